import numpy as np
import pytest

from tests.support.datasets import SIZE, number_in, numbered, numbered_video, save_image, stored
from tracker.core.errors import UserError
from tracker.workflows.records import make_records

SHEET = "image,operation,split,Hook\nb.png,Op/02,val,1\na,op/1,Training,0\nframes/c.png,op/1,train,\n"


@pytest.fixture
def records(tmp_path):
    for number, name in enumerate("abc"):
        save_image(tmp_path / f"data/frames/{name}.png", numbered(number))

    def make(sheet=SHEET, **options):
        (tmp_path / "labels.csv").write_text(sheet)
        return make_records(
            "custom", tmp_path / "data", tmp_path / "out", labels=tmp_path / "labels.csv", **options
        )

    return make


def mask(scale=1):
    values = np.zeros((SIZE[1] // scale, SIZE[0] // scale), np.uint8)
    values[: 8 // scale], values[-4 // scale :] = 255, 128
    return values


def test_an_operations_pictures_make_one_video_in_which_none_follows_another(records, tmp_path):
    assert [(v.operation, v.split, v.runs) for v in records().videos] == [
        ("op/1", "train", (1, 1)),
        ("op/2", "val", (1,)),
    ]
    assert [(number_in(f), *f.presence) for f in stored(tmp_path / "out", "op/1")] == [(0, 0), (2, -1)]


def test_pictures_of_no_known_operation_are_divided_only_as_the_sheet_says(records):
    assert [(v.split, v.frames) for v in records("image,Hook\na,1\nb,0\nc,1").videos] == [("train", 3)]
    manifest = records("image,Hook,split\na,1,train\nb,0,train\nc,1,val", overwrite=True)
    assert [(v.split, v.frames) for v in manifest.videos] == [("train", 2), ("val", 1)]


def test_masks_are_stored_at_their_pictures_size(records, tmp_path):
    save_image(tmp_path / "data/masks/a.png", mask(scale=2))
    save_image(tmp_path / "data/masks/b_mask.png", (mask() == 255).astype(np.uint8))
    assert [video.masked_frames for video in records(masks=tmp_path / "data/masks").videos] == [1, 1]
    (first, second), (third,) = stored(tmp_path / "out", "op/1"), stored(tmp_path / "out", "op/2")
    assert np.array_equal(first.mask, mask())
    assert second.mask is None
    assert np.array_equal(third.mask, (mask() == 255) * 255)


@pytest.mark.parametrize("name", ["v/000002.png", "v_2.png"])
def test_the_mask_of_a_videos_frame_is_named_by_its_number(records, tmp_path, name):
    numbered_video(tmp_path / "data/v.mp4", 3)
    save_image(tmp_path / "data/masks" / name, mask())
    records("video,frame,Hook\nv,0,0\nv,2,1", masks=tmp_path / "data/masks")
    assert [frame.mask is None for frame in stored(tmp_path / "out", "v")] == [True, False]


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("a", mask() // 2, "not an instrument mask"),
        ("a", mask().T, "its picture is 64×32"),
        ("z", mask(), "no mask of"),
    ],
)
def test_a_wrong_mask_is_refused(records, tmp_path, name, values, message):
    save_image(tmp_path / f"masks/{name}.png", values)
    with pytest.raises(UserError, match=message):
        records(masks=tmp_path / "masks")


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        (SHEET + "z,op/1,train,1", {}, "row 5.*no such picture"),
        (SHEET.replace("Op/02", "op/1"), {}, "row 3.*must share a split"),
        (SHEET + "a,op/1,train,1", {}, "row 5: it disagrees with row 3"),
        (SHEET, {"fps": 2}, "--fps goes with videos"),
    ],
)
def test_mistakes_are_named(records, sheet, options, message):
    with pytest.raises(UserError, match=message):
        records(sheet, **options)
