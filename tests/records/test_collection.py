import shutil
from pathlib import Path

import pytest

from tests.support.datasets import numbered, numbered_video, save_image, write_cholec80
from tracker.core.errors import UserError
from tracker.records.collection import open_records, sample_runs
from tracker.records.manifest import Manifest
from tracker.workflows.records import make_records

RELEASED = Path(__file__).parents[1] / "released/records"
BOXES = "frame,time,track_id,tool,score,x,y,width,height\n0,0,4,hook,1,8,4,16,8\n"


@pytest.fixture
def records(tmp_path):
    for shade, name in enumerate("abc"):
        numbered_video(tmp_path / f"videos/{name}.mp4", 3, 80 * shade)

    def make(name, sheet, **options):
        (tmp_path / "labels.csv").write_text(sheet)
        make_records(
            "custom", tmp_path / "videos", tmp_path / name, labels=tmp_path / "labels.csv", **options
        )
        return tmp_path / name

    return make


def test_folders_of_other_rates_and_tools_open_together(records):
    first = records("one/records", "video,frame,Hook,Needle holder\na,0,1,0\na,1,0,1")
    second = records("two/records", "video,frame,Grasper,needle_holder\nb,0,0,1")
    both = open_records([first, second, first / "../records"])
    assert both.tools == ("Hook", "Needle holder", "Grasper")
    assert [(video.source, video.fps) for video in both.split("train")] == [
        ("one/records", 25),
        ("two/records", 1),
    ]
    assert [[f.presence.tolist() for f in v.read(both.tools)] for v in both.videos] == [
        [[1, 0, -1], [0, 1, -1]],
        [[-1, 1, 0]],
    ]
    assert [counts.tolist() for counts in both.videos[1].counts(both.tools)] == [[0, 1, 0], [0, 0, 1]]


def test_an_operation_that_one_folder_holds_out_is_trained_on_in_none(records):
    first = records("one", "video,frame,p,operation,split\na,0,1,x,train\nb,0,1,x,train\nc,0,1,y,train")
    second = records("two", "video,frame,p,split\na,0,1,test")
    both = open_records([first, second])
    assert [(video.source, video.name, video.split) for video in both.videos] == [
        ("one", "c", "train"),
        ("two", "a", "test"),
    ]
    assert "b of one is left out of train" in both.notes[1]


def test_a_label_that_moves_changes_the_digest_though_the_counts_stay(records):
    before = open_records([records("one", "video,frame,p\na,0,1\na,1,0")])
    copy = open_records([records("copy", "video,frame,p\na,0,1\na,1,0")])
    after = open_records([records("one", "video,frame,p\na,0,0\na,1,1", overwrite=True)])
    for truth in (True, False):
        assert copy.digest(truth=truth) == before.digest(truth=truth) != after.digest(truth=truth)


def test_boxes_of_a_training_video_are_kept_and_count_only_as_truth(records, tmp_path):
    (tmp_path / "boxes").mkdir()
    (tmp_path / "boxes/a.csv").write_text(BOXES)
    plain = open_records([records("plain", "video,frame,Hook\na,0,1")])
    boxed = open_records([records("boxed", "video,frame,Hook\na,0,1", boxes=tmp_path / "boxes")])
    (frame,) = boxed.split("train")[0].read(["HOOK"])
    assert (frame.truth.tool.tolist(), frame.truth.box.tolist()) == (["HOOK"], [[8, 4, 16, 8]])
    assert plain.digest("train") != boxed.digest("train")
    assert plain.digest("train", truth=False) == boxed.digest("train", truth=False)


def test_the_video_is_found_until_it_changes(records, tmp_path):
    (video,) = open_records([records("one", "video,frame,p\na,0,1")]).videos
    assert video.video_file() == (tmp_path / "videos/a.mp4").resolve()
    numbered_video(tmp_path / "videos/a.mp4", 4)
    with pytest.raises(UserError, match="has changed"):
        video.video_file()


def test_records_of_a_published_set_in_format_1_are_current(tmp_path):
    data, out = write_cholec80(tmp_path / "data", [1]), tmp_path / "out"
    manifest = make_records("cholec80", data, out)
    for receipt in out.glob(".*.receipt"):  # which 0.3.0 did not write
        receipt.unlink()
    assert make_records("cholec80", data, out) == manifest


def test_a_changed_image_of_the_same_size_is_written_again(records, tmp_path):
    digests = set()
    for number in (1, 2):
        save_image(tmp_path / "videos/frames/1.bmp", numbered(number))
        digests.add(open_records([records("one", "video,frame,p\nframes,0,1")]).digest())
    assert len(digests) == 2


@pytest.mark.parametrize("hidden_files", [True, False])
def test_records_of_format_1_open(tmp_path, hidden_files):
    shutil.copytree(
        RELEASED / "records", tmp_path / "old", ignore=None if hidden_files else shutil.ignore_patterns(".*")
    )
    old = open_records([tmp_path / "old"])
    assert [(v.name, v.split, v.video_file()) for v in old.videos] == [
        ("a", "train", None),
        ("b", "val", None),
    ]
    assert [frame.presence.tolist() for frame in old.videos[0].read(old.tools)] == [[1, 0], [0, -1]]
    assert len({video.entry.digest for video in old.videos} - {""}) == 2


def test_records_of_format_1_are_current_until_a_label_changes(tmp_path):
    sample = shutil.copytree(RELEASED, tmp_path / "sample")
    out, labels = sample / "records", sample / "labels.csv"
    before, inode = open_records([out]), (out / "a.tfrecord").stat().st_ino
    make_records("custom", sample / "frames", out, labels=labels)
    assert Manifest.read(out / "manifest.json").format_version == 2
    assert (open_records([out]).digest(), (out / "a.tfrecord").stat().st_ino) == (before.digest(), inode)
    labels.write_text(labels.read_text().replace("a,0,1,0", "a,0,1,1"))
    with pytest.raises(UserError, match="a label has changed"):
        make_records("custom", sample / "frames", out, labels=labels)
    make_records("custom", sample / "frames", out, labels=labels, overwrite=True)
    assert open_records([out]).digest("train") != before.digest("train")
    assert open_records([out]).digest("val") == before.digest("val")


def test_unlabelled_frames_do_not_crowd_the_labelled_out_of_a_sample(records, tmp_path):
    numbered_video(tmp_path / "videos/long.mp4", 100, 0)
    dense = records("dense", "video,frame,split,Hook\na,0,val,1\na,1,val,0\na,2,val,1\n")
    sparse = records("sparse", "video,frame,split,Hook\nlong,0,val,1\nlong,99,val,0\n", fps=25)
    videos = open_records([dense, sparse]).split("val")
    assert [video.frames for video in videos] == [3, 100]
    assert [sum(map(len, runs)) for runs in sample_runs(videos, 11).values()] == [3, 8]
