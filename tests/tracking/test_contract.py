"""What every tracker must do, whatever it is given."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.detections import SIZE, detection
from tracker.tracking.paper import IouTracker, PresenceTracker
from tracker.tracking.tracker import Tracker

detections = st.builds(
    detection,
    x=st.sampled_from([0, 20, 400]) | st.floats(0, 754),
    y=st.sampled_from([0, 380]),
    tool=st.sampled_from(["Grasper", "Hook"]),
    confidence=st.floats(0, 1),
    side=st.sampled_from([0.01, 90, 100]),
)
# Each step is some detections, how many frames they last, and the seconds before each of those.
steps = st.lists(
    st.tuples(
        st.lists(detections, max_size=6), st.integers(1, 12), st.sampled_from([0, 0.02, 0.04, 0.2, 1, 500])
    ),
    max_size=8,
)
every_tracker = pytest.mark.parametrize(
    "make",
    [IouTracker, PresenceTracker, *(lambda fps=fps: Tracker(fps) for fps in (1, 25))],
)


def run(tracker, steps):
    frames, time = [], 0
    for found, repeats, interval in steps:
        for _ in range(repeats):
            time += interval
            frames.append(tracker.update(found, time=time, size=SIZE))
    return frames


@every_tracker
@given(steps)
def test_ids_count_from_one_and_each_is_one_tool_in_the_picture(make, steps):
    tools = {}
    for tracks in run(make(), steps):
        ids = [track.track_id for track in tracks]
        assert ids == sorted(set(ids))
        for track in tracks:
            assert tools.setdefault(track.track_id, track.tool) == track.tool
            x, y, width, height = track.box
            assert 0 <= x < x + width <= SIZE[0] + 1e-9 and 0 <= y < y + height <= SIZE[1] + 1e-9
    assert sorted(tools) == list(range(1, len(tools) + 1))


@every_tracker
@given(steps, steps)
def test_a_reset_leaves_nothing_but_the_count(make, before, after):
    tracker = make()
    used = max((track.track_id for tracks in run(tracker, before) for track in tracks), default=0)
    tracker.reset()
    assert [[(t.track_id - used, t.tool, t.box) for t in tracks] for tracks in run(tracker, after)] == [
        [(t.track_id, t.tool, t.box) for t in tracks] for tracks in run(make(), after)
    ]


@every_tracker
@given(steps)
def test_nothing_is_reported_long_after_the_last_detection(make, steps):
    assert run(make(), [*steps, ([], 8, 0.04)])[-1] == ()
