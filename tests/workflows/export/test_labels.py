"""Each sheet goes through the reader of `records`, since what counts is the labels that come out there."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.support.operations import write_operation
from tests.support.videos import picture, write_frames, write_video
from tracker.datasets.custom import read_custom
from tracker.formats.corrections import Stay

BOX = 16, 16, 32, 24
FPS = 5


def track(root, name, tracks, frames=range(40), source=None, shade=0, **described):
    """Eight seconds. `tracks` are (tool, first frame, the frame after the last)."""
    source = source or write_video(
        root / "videos" / f"{name}.mp4", pictures=[picture(index) + shade for index in range(40)], fps=FPS
    )
    rows = [(at, id_, tool, BOX) for id_, (tool, *span) in enumerate(tracks, 1) for at in range(*span)]
    folder = root / "out" / name.replace("/", "_")
    write_operation(folder, rows, frames, fps=FPS, source=source, **described)
    return folder


@pytest.fixture
def labels(tooltrack, tmp_path):
    """For each video and tool, a character for each second: 1, 0, or . for unknown."""

    def export_and_read(*folders):
        sheet = tmp_path / "labels.csv"
        status, _, export_and_read.said = tooltrack("export", *folders, "--to=labels", f"--output={sheet}")
        assert status == 0, export_and_read.said
        data_set, found = read_custom(tmp_path / "videos", sheet), {}
        for video in data_set.videos:
            with ThreadPoolExecutor(1) as pool:
                seconds = [round(each.time) for each in video.footage.pictures(pool)]
            grid = np.full((8, len(data_set.tools)), -1)
            grid[seconds] = video.presence
            columns = ("".join("01."[label] for label in column) for column in grid.T)
            found[video.name] = dict(zip(data_set.tools, columns, strict=True))
        export_and_read.videos = data_set.videos
        return found

    return export_and_read


def test_only_checked_stretches_are_known(tmp_path, correct, labels):
    folder = track(tmp_path, "a", [("Hook", 0, 15), ("Grasper", 10, 40), ("Unknown", 30, 35)])
    correct(folder, Stay(span=(2, 8), tool="Grasper", present=False), (1, 4), (5, 8))
    # The false alarm teaches, though no grasper is left. Beside an unnamed instrument, nothing is absent.
    assert labels(folder) == {"a": {"Grasper": ".000.0.0", "Hook": ".110.0.0"}}


def test_a_whole_folder_shares_its_new_tools_and_leaves_out_the_unchecked(tmp_path, correct, labels):
    first, second, _ = (track(tmp_path, name, [("Hook", 0, 10)], shade=at) for at, name in enumerate("abc"))
    correct(first, Stay(span=(3, 5), tool="=Stapler", present=True), (0, 8))
    correct(second, (1, 3))
    (tmp_path / "out" / "index.html").touch()
    expected = {
        "a": {"Grasper": "00000000", "Hook": "11000000", "=Stapler": "00011000"},
        "b": {"Grasper": ".00.....", "Hook": ".10.....", "=Stapler": ".00....."},
    }
    assert labels(tmp_path / "out") == expected
    assert "nothing checked: c." in labels.said
    assert labels(*sorted((tmp_path / "out").iterdir())) == expected
    assert "'=Stapler" in (tmp_path / "labels.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("frames", "described", "hook"),
    [
        (range(0, 40, 5), {"source_frames": 40}, "00111100"),
        (range(15, 40), {}, "...11100"),
        (range(20), {"fault": "It broke."}, "0011...."),
    ],
    ids=["sampled", "from a start", "partial"],
)
def test_what_was_not_tracked_is_not_known(tmp_path, correct, labels, frames, described, hook):
    folder = track(tmp_path, "a", [("Hook", 10, 30)], frames, **described)
    correct(folder, (0, 8))
    assert labels(folder)["a"]["Hook"] == hook


def test_videos_of_one_name_are_told_apart(tmp_path, correct, labels):
    track(tmp_path, "case1/video", [], shade=1)
    correct(track(tmp_path, "case2/video", [("Hook", 0, 5)]), (0, 2))
    assert labels(tmp_path / "out") == {"case2/video.mp4": {"Grasper": "00......", "Hook": "10......"}}


def test_a_frame_folder_keeps_the_rate_that_it_was_tracked_at(tmp_path, correct, labels):
    source = write_frames(tmp_path / "videos" / "a", [f"{index}.png" for index in range(40)])
    correct(track(tmp_path, "a", [("Hook", 10, 30)], source=source), (0, 7))
    assert labels(tmp_path / "out")["a"]["Hook"] == "0011110."


def test_the_files_of_a_joined_recording_have_their_own_clocks(tmp_path, correct, labels):
    first, second = (
        write_video(tmp_path / "videos" / f"{name}.mp4", count, fps=FPS)
        for name, count in (("before", 25), ("after", 15))
    )
    joined = {"parts": (str(first), str(second)), "part_starts": (0, 5)}
    correct(track(tmp_path, "a", [("Hook", 15, 30)], source=first, **joined), (2, 7))
    found = labels(tmp_path / "out")
    assert (found["before"]["Hook"], found["after"]["Hook"]) == ("..011...", "10......")
    assert len({video.operation for video in labels.videos}) == 1


def test_no_sheet_is_written_from_nothing_or_from_two_opinions(tooltrack, tmp_path, correct):
    folder = track(tmp_path, "a", [("Hook", 0, 5)])
    command = "export", tmp_path / "out", "--to=labels", f"--output={tmp_path}/labels.csv"
    assert "tooltrack review" in tooltrack(*command)[2]
    for each in folder, track(tmp_path, "b", [], source=tmp_path / "videos" / "a.mp4"):
        correct(each, (0, 8))
    assert "Export one of them" in tooltrack(*command)[2]
    assert not (tmp_path / "labels.csv").exists()


@pytest.mark.parametrize("name", ["Clip, large", "Hook/Grasper", "None", "Pinça; 5 mm"])
def test_a_tools_name_comes_back_whole(tmp_path, correct, labels, name):
    correct(track(tmp_path, "a", []), Stay(span=(0, 1), tool=name, present=True), (0, 2))
    assert labels(tmp_path / "out")["a"] == {"Grasper": "00......", "Hook": "00......", name: "10......"}
