import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.datasets import number_in, numbered, numbered_video, save_image, stored
from tracker.core.boxes import iou_matrix
from tracker.core.errors import UserError
from tracker.datasets.cholect50 import read_cholect50
from tracker.datasets.cholectrack20 import read_cholectrack20
from tracker.datasets.identity import recognise_cholec80
from tracker.datasets.m2cai16 import read_m2cai16
from tracker.workflows.records import make_records

NO_BOX = (-1, -1, -1, -1)


def write_json(path, annotations):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"annotations": annotations}))


def triplet(instrument, box=NO_BOX):
    return [1, instrument, 1.0, *box, *[-1] * 8]


def test_cholect50(tmp_path):
    box = (0.25, 0.5, 0.5, 0.25)
    write_json(tmp_path / "labels/VID06.json", {10: [triplet(2, box)] * 2, 2: [triplet(-1)], 3: [triplet(0)]})
    write_json(tmp_path / "labels/VID92.json", {2: [triplet(-1)], 3: [triplet(5)]})
    for video in ("VID06", "VID92"):
        for second in (2, 3, 10):
            save_image(tmp_path / f"videos/{video}/{second:06}.png", numbered(second))
    manifest = make_records("CholecT50", tmp_path, tmp_path / "out")
    assert "SpecimenBag" not in manifest.tools
    assert [(v.operation, v.split, v.runs, v.boxed_frames) for v in manifest.videos] == [
        ("cholec80/6", "test", (2, 1), 2),
        ("cholect50/92", "train", (2,), 0),
    ]
    empty, unboxed, boxed = stored(tmp_path / "out", "VID06")
    assert (len(empty.truth), empty.presence.sum(), unboxed.truth, unboxed.presence[0]) == (0, 0, None, 1)
    assert (boxed.frame, number_in(boxed), boxed.truth.box.tolist()) == (250, 10, [[16, 16, 32, 8]])


def test_real_cholect50_boxes_fall_on_m2cai16s_of_the_same_operation_and_frame(real_data):
    others = {v.operation: v.truth for v in read_m2cai16(real_data / "m2cai16-tool-locations").videos}
    overlaps = [
        iou_matrix(box.box, [b.box for b in others[video.operation][frame] if b.tool == box.tool]).max(
            initial=0
        )
        for video in read_cholect50(real_data / "cholect50").videos
        for frame, boxes in video.truth.items()
        for box in boxes
    ]
    assert len(overlaps) == 374
    assert sum(overlap > 0.8 for overlap in overlaps) > 360


@pytest.mark.parametrize(("tracks", "track_id"), [(None, 3), ("intracorporeal", 2), ("intraoperative", 1)])
def test_cholectrack20(tmp_path, tracks, track_id):
    ids = {"intraoperative_track": 1, "intracorporeal_track": 2, "visibility_track": 3}
    annotations = {26: [{"instrument": 6, "tool_bbox": [-0.125, 0.5, 0.625, 0.25], **ids}], 51: [], 101: []}
    write_json(tmp_path / "Training/VID02/VID02.json", annotations)
    write_json(tmp_path / "Testing/VID111/VID111.json", annotations)
    for key in annotations:
        save_image(tmp_path / f"Training/VID02/Frames/{key:06}.png", numbered(key - 1))
    numbered_video(tmp_path / "Testing/VID111/vid111.mp4", 110)
    manifest = make_records("cholectrack20", tmp_path, tmp_path / "out", tracks=tracks)
    assert [(v.operation, v.split, v.runs, v.boxed_frames) for v in manifest.videos] == [
        ("cholec80/2", "train", (2, 1), 3),
        ("cholect50/111", "test", (4,), 3),
    ]
    unlabelled = stored(tmp_path / "out", "VID111")[2]
    assert (number_in(unlabelled), unlabelled.truth, set(unlabelled.presence)) == (75, None, {-1})
    for video in manifest.videos:
        frames = [frame for frame in stored(tmp_path / "out", video.name) if frame.truth is not None]
        assert [(f.frame, number_in(f)) for f in frames] == [(25, 25), (50, 50), (100, 100)]
        truth = frames[0].truth
        assert (truth.tool[0], truth.track_id[0]) == ("SpecimenBag", track_id)
        assert truth.box.tolist() == [[0, 16, 32, 8]]


def test_cholectrack20_as_released(tmp_path):
    ids = {"intraoperative_track": 1, "intracorporeal_track": 2, "visibility_track": 3}
    tools = [
        {"instrument": 0, "tool_bbox": NO_BOX, **ids},
        {"instrument": 2, "tool_bbox": [0, 0, 1, 1], **ids},
    ]
    for video in ("Training/VID31", "Validation/VID30", "Validation/VID110"):
        write_json(tmp_path / video / f"{video.partition('/')[2]}.json", {26: tools})
    save_image(tmp_path / "Validation/VID110/Frames/000026.png", numbered(25))
    assert "VID30 is used only if you name it" in read_cholectrack20(tmp_path).notes[0]
    assert [video.name for video in make_records("cholectrack20", tmp_path, tmp_path / "out").videos] == [
        "VID110"
    ]
    (frame,) = stored(tmp_path / "out", "VID110")
    assert (frame.presence[:3].tolist(), frame.truth.tool.tolist()) == ([1, 0, 1], ["Hook"])
    save_image(tmp_path / "Training/VID31/Frames/000026.png", numbered(25))
    named = make_records("cholectrack20", tmp_path, tmp_path / "named", splits={"train": ["VID31"]})
    assert [video.name for video in named.videos] == ["VID31", "VID110"]


def test_cholec80_boxes(tmp_path):
    (tmp_path / "ROI_Labels.csv").write_text(
        "Surgery_num;Dir;FrameName;NumBBox_inFrame;ToolName;BBox_X;BBox_Y;BBox_Width;BBox_Height\n"
        "41;elsewhere;Video_41_00002.png;1;Bag ;1;2;3;4\n41;elsewhere;Video_41_00002.png;2;Grasper;5;6;7;8\n"
    )
    for number in (1, 2):
        save_image(tmp_path / f"Images/Video_41/Video_41_{number:05}.png", numbered(number))
    (video,) = make_records("Cholec80-Boxes", tmp_path, tmp_path / "out").videos
    assert (video.operation, video.runs) == ("cholec80/41", (2,))
    empty, boxed = stored(tmp_path / "out", "video41")
    assert (len(empty.truth), number_in(boxed), boxed.presence.tolist()) == (0, 2, [1, 0, 0, 0, 0, 0, 1])
    assert boxed.truth.box.tolist() == [[5, 6, 7, 8], [1, 2, 3, 4]]
    shutil.rmtree(tmp_path / "Images")
    with pytest.raises(UserError, match=r"Video_41_00002\.png has labels, but is missing"):
        make_records("cholec80_boxes", tmp_path, tmp_path / "other")


@pytest.mark.parametrize("text", ["", "[" * 100_000, '{"annotations": {"1": [[0, 9, 0, 0, 0, 0, 0]]}}'])
def test_bad_json_is_named(tmp_path, text):
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels/VID01.json").write_text(text)
    with pytest.raises(UserError, match=r"VID01\.json"):
        read_cholect50(tmp_path)


@given(st.dictionaries(st.integers(-1, 9), st.lists(st.lists(st.integers(-1, 6) | st.floats(), min_size=6))))
def test_any_triplets_give_labels_or_a_message(tmp_path, annotations):
    write_json(tmp_path / "labels/VID01.json", annotations)
    try:
        (video,) = read_cholect50(tmp_path).videos
    except UserError as error:
        assert "VID01.json" in str(error)
    else:
        assert sum(video.runs) == len(video.presence) == len(annotations)


@pytest.mark.parametrize(
    ("name", "frames", "fps", "size", "number"),
    [
        ("video01", 43_326, 25, (1920, 1080), 1),
        ("VID70", 1195, 1, (320, 180), 70),
        ("renamed", 43_326, 25, (854, 480), 1),
        ("renamed", 43_327, 25, (854, 480), None),
        ("video1", 9000, 25, (854, 480), None),
    ],
)
def test_cholec80_videos_are_recognised_among_a_users(name, frames, fps, size, number):
    assert recognise_cholec80(name, frames, fps, size) == number
