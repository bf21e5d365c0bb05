import shutil

import numpy as np
import pytest

from tests.support.datasets import (
    SIZE,
    contents,
    number_in,
    numbered,
    numbered_video,
    save_image,
    stored,
    write_cholec80,
)
from tests.support.records import write_voc
from tracker.core.errors import UserError
from tracker.datasets.cholec80 import read_labels
from tracker.datasets.identity import CHOLEC80_SECONDS
from tracker.video.images import decode_image
from tracker.video.source import open_source
from tracker.workflows.records import make_records


def test_the_real_labels_give_the_published_counts(real_data):
    labels = [read_labels(path)[1] for path in sorted((real_data / "cholec80/tool_annotations").iterdir())]
    train, val, test = (np.concatenate(part) for part in (labels[:40], labels[40:50], labels[50:]))
    assert (len(train), len(val), len(test)) == (86_304, 24_202, 73_992)
    assert train.sum(axis=0).tolist() == [56_800, 4_106, 48_437, 1_624, 3_217, 5_384, 5_760]
    assert [len(video) for video in labels] == list(CHOLEC80_SECONDS.values())


@pytest.mark.parametrize("layout", ["frames", "videos"])
def test_each_label_meets_its_own_frame(tmp_path, layout):
    manifest = make_records("cholec80", write_cholec80(tmp_path / "data", layout=layout), tmp_path / "out")
    assert [(v.operation, v.split, v.runs) for v in manifest.videos] == [
        ("cholec80/1", "train", (3,)),
        ("cholec80/41", "val", (3,)),
        ("cholec80/70", "test", (3,)),
    ]
    frames = stored(tmp_path / "out", "video41")
    assert [(f.frame, number_in(f), f.time, f.presence.argmax(), f.truth) for f in frames] == [
        (25 * second, 25 * second, second, second, None) for second in range(3)
    ]


def test_both_layouts_give_the_same_bytes(tmp_path):
    videos = write_cholec80(tmp_path / "videos", [1], layout="videos")
    shutil.copytree(videos / "tool_annotations", tmp_path / "frames/tool_annotations")
    for n, frame in enumerate(open_source(videos / "videos/video01.mp4", 1).frames(), start=1):
        save_image(tmp_path / f"frames/frames/video01/video01_{n:06}.png", frame.rgb)
    make_records("cholec80", videos, tmp_path / "a")
    make_records("cholec80", tmp_path / "frames", tmp_path / "b")
    assert contents(tmp_path / "a")["video01.tfrecord"] == contents(tmp_path / "b")["video01.tfrecord"]


def test_a_large_frame_is_scaled_to_fit_and_keeps_its_source_size(tmp_path):
    data = write_cholec80(tmp_path / "data", [1], seconds=1)
    save_image(data / "frames/video01/video01_000001.png", np.full((1080, 1920, 3), (200, 90, 10), np.uint8))
    manifest = make_records("cholec80", data, tmp_path / "out")
    (frame,) = stored(tmp_path / "out", "video01")
    assert (frame.size, decode_image(frame.image).shape) == ((1920, 1080), (480, 853, 3))
    assert manifest.mean_colour == pytest.approx((200, 90, 10), abs=2)


def test_a_few_videos_beside_many_labels_are_a_subset(tmp_path):
    data = write_cholec80(tmp_path / "data", range(1, 6))
    for number in (2, 3, 5):
        shutil.rmtree(data / f"frames/video{number:02}")
    assert [v.name for v in make_records("cholec80", data, tmp_path / "out").videos] == ["video01", "video04"]


@pytest.mark.parametrize(
    "missing", ["frames/video41", "frames/video41/video41_000002.png", "tool_annotations/video41-tool.txt"]
)
def test_a_missing_file_is_named_unless_its_video_is_left_out(tmp_path, missing):
    data = write_cholec80(tmp_path / "data")
    (data / missing).rename(tmp_path / "gone")
    with pytest.raises(UserError, match=missing):
        make_records("cholec80", data, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert len(make_records("cholec80", data, tmp_path / "out", splits={"val": []}).videos) == 2


@pytest.mark.parametrize(("count", "fault"), [(50, "only 50 frames"), (130, "more than 100 frames")])
def test_a_video_that_does_not_fit_its_labels_is_named(tmp_path, count, fault):
    data = write_cholec80(tmp_path / "data", [1], layout="none")
    numbered_video(data / "videos/video01.mp4", count)
    with pytest.raises(UserError, match=f"video01.mp4 has {fault}.*video01-tool.txt"):
        make_records("cholec80", data, tmp_path / "out")
    assert contents(tmp_path / "out") == {}


@pytest.mark.parametrize("extra", [0, 5])
def test_images_numbered_another_way_are_refused(tmp_path, extra):
    data = write_cholec80(tmp_path / "data", [1])
    save_image(data / f"frames/video01/video01_{extra:06}.png", numbered(0))
    with pytest.raises(UserError, match="numbered 1 to 3"):
        make_records("cholec80", data, tmp_path / "out")


@pytest.mark.parametrize("row", ["75 2 0 0 0 0 0 0", "76 1 0 0 0 0 0 0", "25 1 0 0 0 0 0 0", "75 1 0"])
def test_a_bad_row_is_named(tmp_path, row):
    path = write_cholec80(tmp_path, [1], layout="none") / "tool_annotations/video01-tool.txt"
    path.write_text(path.read_text() + row.replace(" ", "\t"))
    with pytest.raises(UserError, match="row 5"):
        read_labels(path)


def test_columns_go_by_name(tmp_path):
    path = tmp_path / "labels.txt"
    path.write_text("specimen-bag,hook,frame,GRASPER,Bipolar,Scissors,Clipper,Irrigator\n1,1,0,0,0,0,0,0")
    assert read_labels(path)[1].tolist() == [[0, 0, 1, 0, 0, 0, 1]]


def test_m2cai16_boxes_are_rescaled_onto_their_video_and_change_no_label(tmp_path):
    write_voc(tmp_path / "boxes/Annotations/v04_000025.xml", (32, 16), [("Hook", (4, 2, 8, 6))])
    make_records("cholec80", write_cholec80(tmp_path / "data"), tmp_path / "out", boxes=tmp_path / "boxes")
    before, boxed, after = stored(tmp_path / "out", "video70")
    assert before.truth is after.truth is None
    assert (boxed.truth.tool.tolist(), boxed.truth.box.tolist()) == (["Hook"], [[8, 4, 16, 12]])
    assert boxed.presence.tolist() == [0, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("numbers", [(1, 2), (2, 3), (25, 50), (26, 51)])
def test_cholec80_boxes_attach_under_any_numbering(tmp_path, numbers):
    (tmp_path / "ROI_Labels.csv").write_text(
        "Surgery_num;FrameName;ToolName;BBox_X;BBox_Y;BBox_Width;BBox_Height\n"
        f"41;Video_41_{numbers[0]:05}.png;Bipolar;427;0;427;240\n41;Video_41_{numbers[1]:05}.png;Hook;0;0;9;9"
    )
    make_records("cholec80", write_cholec80(tmp_path / "data"), tmp_path / "out", boxes=tmp_path)
    first, second, third = stored(tmp_path / "out", "video41")
    assert first.truth is None
    assert second.truth.box.tolist() == [[SIZE[0] / 2, 0, SIZE[0] / 2, SIZE[1] / 2]]
    assert third.truth.tool.tolist() == ["Hook"]


def test_a_file_of_tracks_gives_its_video_boxes(tmp_path):
    data = write_cholec80(tmp_path / "data")
    with pytest.raises(UserError, match="holds no boxes"):
        make_records("cholec80", data, tmp_path / "out", boxes=tmp_path)
    (tmp_path / "video70.csv").write_text("frame,track_id,tool,x,y,width,height\n25,7,bag,1,2,3,4")
    manifest = make_records("cholec80", data, tmp_path / "out", boxes=tmp_path)
    assert [video.boxed_frames for video in manifest.videos] == [0, 0, 1]
    truth = stored(tmp_path / "out", "video70")[1].truth
    assert (truth.tool[0], truth.track_id[0], truth.box.tolist()) == ("SpecimenBag", 7, [[1, 2, 3, 4]])
