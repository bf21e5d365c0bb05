import os

import pytest

from tests.support.corrections import correct
from tests.support.operations import write_operation
from tracker.core.outputs import Output
from tracker.formats.results import TRACKS, read_results
from tracker.report.moments import MAX_MOMENTS, moments_to_check


def still(track_id, frames, tool="Hook", x=10):
    return [(frame, track_id, tool, (x, 10, 20, 20)) for frame in frames]


def chances(value):
    return {(frame, "Hook"): value for frame in range(10, 20)}


def test_steady_tracks_raise_nothing(tmp_path):
    rows = still(1, range(20)) + still(2, range(20, 30), x=100)
    assert moments_to_check(write_operation(tmp_path, rows, range(30), fps=10)) == []


@pytest.mark.parametrize(
    ("rows", "presence", "reason"),
    [
        (still(1, range(8), "Grasper") + still(2, range(10, 30)), None, "One name may be wrong"),
        (still(1, range(8)) + still(2, range(10, 30)), None, "may be one instrument"),
        (still(1, range(10)) + still(1, range(10, 30), x=90), None, "jumps 50%"),
        (still(1, [10, 11]), None, "lasts only 0.2 s"),
        (still(1, range(10, 30), "Unknown"), None, "cannot name, for 2.0 s"),
        ([], chances(0.9), "present for 1.0 s, but has no box"),
        ([], chances(0.45), "unsure"),
    ],
)
def test_each_kind_is_found_at_its_time(tmp_path, rows, presence, reason):
    (moment,) = moments_to_check(write_operation(tmp_path, rows, range(30), fps=10, presence=presence))
    assert (moment.time, moment.tool) == (1, rows[-1][2] if rows else "Hook")
    assert reason in moment.reason


def test_a_common_kind_does_not_crowd_out_a_rare_one(tmp_path):
    flickers = [row for frame in range(5, 100, 5) for row in still(frame, [frame], "Grasper", x=100)]
    moments = moments_to_check(write_operation(tmp_path, flickers, range(100), fps=1, presence=chances(0.9)))
    assert len(moments) == MAX_MOMENTS
    assert [moment.time for moment in moments if moment.tool == "Hook"] == [10]
    assert moments == sorted(moments, key=lambda moment: moment.time)


@pytest.fixture
def mistaken(tmp_path):
    """A grasper that turns into a hook, which seems present a little longer than it has a box."""
    rows = still(1, range(8), "Grasper") + still(2, range(10, 20))
    results = write_operation(
        tmp_path, rows, range(30), fps=10, presence={(n, "Hook"): 0.9 for n in range(10, 28)}
    )
    assert moments_to_check(results)
    return tmp_path


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("name", ["Grasper", None])
def test_a_track_renamed_or_deleted_in_the_file_is_settled(mistaken, name, quick):
    Output(mistaken).record([TRACKS])
    lines = (mistaken / TRACKS).read_text().splitlines(keepends=True)
    edited = [line.replace("Hook", name) if name else line * ("Hook" not in line) for line in lines]
    (mistaken / TRACKS).write_text("".join(edited))
    os.utime(mistaken / TRACKS, (0, 0))
    assert moments_to_check(read_results(mistaken), quick) == []


@pytest.mark.parametrize(
    ("action", "settings"),
    [
        ("rename", {"track": (2, "Hook"), "name": "Stapler"}),
        ("delete", {"track": (2, "Hook")}),
        ("join", {"track": (2, "Hook"), "into": (1, "Grasper")}),
        ("check", {"during": (0.9, 3)}),
        ("outside", {"during": (0.9, 3)}),
    ],
)
def test_what_a_person_has_corrected_or_checked_is_settled(mistaken, action, settings):
    assert moments_to_check(correct(mistaken, (action, settings))) == []
