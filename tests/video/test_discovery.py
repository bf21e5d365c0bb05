from pathlib import Path

import pytest

from tests.support.videos import write_frames, write_video
from tracker.core.progress import Progress
from tracker.video.discovery import find_recordings, numbered_series


class Said(Progress, list):
    say = list.append


def found(folder):
    said = Said()
    return [path.relative_to(folder).as_posix() for path in find_recordings(folder, said)], " ".join(said)


def test_a_video_is_found_whatever_its_suffix_and_the_rest_is_named(tmp_path):
    for name in "a.mp4", "b.m2t", "c.dcm", "d":
        write_video(tmp_path / name, 20, container="mpegts")
    (tmp_path / "scan.dcm").write_bytes(bytes(128) + b"DICM")
    (tmp_path / "notes.txt").write_text("notes")
    names, said = found(tmp_path)
    assert names == ["a.mp4", "b.m2t", "c.dcm", "d"] and "scan.dcm" in said and "notes" not in said


@pytest.mark.parametrize("video", ["op/video.mp4", "op/films/video.mp4"])
@pytest.mark.parametrize(("images", "frames"), [(4, []), (60, ["op"])])
def test_images_never_take_the_place_of_a_video(tmp_path, video, images, frames):
    write_video(tmp_path / video, 2)
    write_frames(tmp_path / "op", [f"IMG_{number}.jpg" for number in range(images)], (8, 8))
    names, said = found(tmp_path)
    assert names == [*frames, video] and ("snapshots" in said) == (not frames)


def test_a_folder_of_snapshots_beside_a_video_is_no_recording(tmp_path):
    write_video(tmp_path / "op/VIDEO/1.mp4", 2)
    for folder in "op/STILL", "op/frames", "other/stills":
        write_frames(tmp_path / folder, [f"{number}.jpg" for number in range(4)], (8, 8))
    names, said = found(tmp_path)
    assert names == ["op/frames", "op/VIDEO/1.mp4", "other/stills"] and "STILL" in said


@pytest.mark.parametrize(
    "series",
    [
        [["ch1_video_2.mp4", "ch1_video_3.mp4"], ["ch2_video_1.mp4"]],
        [["case1_9.mp4", "case1_10.mp4"], ["case2_1.mp4", "case2_2.mp4"]],
        [["op.mp4", "op (2).mp4"], ["other.mp4"]],
        [["09-45-00.mp4", "10-00-00.mp4", "10-15-00.mp4"]],
        [["a1.mkv"], ["a1.mp4", "a2.mp4"]],
    ],
)
def test_a_recorders_files_are_grouped_in_order(series):
    said = Said()
    groups = numbered_series([Path(name) for names in series for name in reversed(names)], said)
    assert [[path.name for path in paths] for paths in groups] == series and not said


def test_a_missing_part_is_pointed_out():
    numbered_series([Path("a1.mp4"), Path("a3.mp4")], said := Said())
    assert said == ["A file may be missing between a1.mp4 and a3.mp4."]
