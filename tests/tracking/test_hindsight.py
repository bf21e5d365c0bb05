import tracemalloc
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.detections import detection, untracked
from tracker.core.errors import UserError
from tracker.tracking.tracker import Tracker


def runs(*parts, fps=25):
    """From (tool or None, frames) parts at one place: the (id, tool) pairs shown, and for how long."""
    found = [[detection(100, tool=tool)] * bool(tool) for tool, frames in parts for _ in range(frames)]
    results = list(Tracker(fps).track(untracked(found, fps)))
    assert [result.frame for result in results] == list(range(len(found)))
    shown = ([(track.track_id, track.tool) for track in result.tracks] for result in results)
    return [(*pairs, len(list(run))) for pairs, run in groupby(shown)]


def test_a_track_runs_from_its_first_detection_to_its_last_and_a_blip_is_dropped():
    parts = (None, 5), ("Hook", 20), (None, 4), ("Hook", 20), (None, 100), ("Hook", 2), (None, 9)
    assert runs(*parts) == [(5,), ((1, "Hook"), 44), (111,)]


def test_later_frames_name_the_earlier_ones():
    assert runs(("Bipolar", 70), ("Grasper", 300), ("Hook", 70), ("Grasper", 20)) == [((1, "Grasper"), 460)]


@pytest.mark.parametrize("fps", [1, 25])
def test_a_tool_that_is_named_only_after_a_minute_is_one_track(fps):
    parts = ("Unknown", 60 * fps), ("Hook", 3 * fps), ("Unknown", 10 * fps)
    assert runs(*parts, fps=fps) == [((1, "Hook"), 73 * fps)]


def test_stray_names_do_not_name_an_unknown_tool():
    assert runs(*[("Unknown", 24), ("Hook", 1)] * 150) == [((1, "Unknown"), 3750)]


def test_a_track_that_has_passed_to_another_tool_is_split_where_it_did():
    assert runs(("Hook", 200), ("Grasper", 200)) == [((1, "Hook"), 200), ((2, "Grasper"), 200)]


def test_at_1_fps_an_exchanged_tool_keeps_its_own_name():
    assert runs(("Hook", 30), ("Clipper", 2), fps=1) == [((1, "Hook"), 30), ((2, "Clipper"), 2)]


def test_at_1_fps_one_frame_of_another_name_within_a_stay_is_mended():
    assert runs(("Hook", 3), ("Clipper", 1), ("Hook", 3), fps=1) == [((1, "Hook"), 7)]
    assert len(runs(("Hook", 3), ("Clipper", 2), ("Hook", 3), fps=1)) == 3


def test_no_tool_is_reported_outside_the_body():
    results = [replace(r, in_body=not 20 <= r.frame < 23) for r in untracked([[detection(0)]] * 40)]
    assert [bool(r.tracks) for r in Tracker().track(results)] == [r.in_body for r in results]


def test_sound_frames_come_before_an_error_and_ids_go_on():
    def breaking():
        yield from untracked([[detection(0)]] * 9)
        raise UserError("cut off")

    tracker, seen = Tracker(), []
    for _ in range(2):
        with pytest.raises(UserError, match="cut off"):
            seen.extend(result.tracks[0].track_id for result in tracker.track(breaking()))
    assert seen == [1] * 9 + [2] * 9


def test_a_name_in_doubt_for_long_does_not_fill_memory():
    results = untracked([detection(0, tool="Unknown")] for _ in range(1200))
    heavy = (replace(result, maps=np.full((50, 50, 2), result.frame, np.float32)) for result in results)
    tracemalloc.start()
    try:
        assert [result.maps[0, 0, 0] for result in Tracker().track(heavy)] == list(range(1200))
        assert tracemalloc.get_traced_memory()[1] < 400 * 20_000
    finally:
        tracemalloc.stop()


found = st.builds(detection, st.sampled_from([0, 40, 400]), tool=st.sampled_from(["Hook", "Bag", "Unknown"]))


@given(
    st.lists(st.tuples(st.lists(found, max_size=3), st.integers(1, 30)), max_size=6),
    st.sampled_from([1, 5, 25]),
)
def test_ids_count_from_one_and_each_is_one_tool(steps, fps):
    frames, tools = [each for each, repeats in steps for _ in range(repeats)], {}
    results = list(Tracker(fps).track(untracked(frames, fps)))
    assert len(results) == len(frames)
    for result in results:
        numbers = [track.track_id for track in result.tracks]
        assert numbers == sorted(set(numbers))
        assert all(tools.setdefault(track.track_id, track.tool) == track.tool for track in result.tracks)
    assert list(tools) == list(range(1, len(tools) + 1))
