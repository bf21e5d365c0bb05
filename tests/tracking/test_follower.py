import cv2
import numpy as np
import pytest

from tracker.tracking.follower import Follower
from tracker.tracking.settings import TrackingSettings

SIZE = (280, 160)
PICTURE = cv2.resize(np.random.default_rng(0).integers(40, 220, (16, 28, 3), np.uint8), SIZE)


def maps(column):
    """A hook at a column of the middle row, and no grasper."""
    y, x = np.mgrid[:16, :28]
    hook = 14 * np.exp(-((x - column) ** 2 + (y - 8) ** 2) / 8) - 7
    return np.dstack([np.full_like(hook, -7), hook]).astype(np.float32)


def follower(fps=1, **settings):
    return Follower(TrackingSettings(**settings), ("Grasper", "Hook"), (0.5, 0.5), fps)


@pytest.mark.parametrize(
    ("tracker", "expected"),
    [("iou", [[1], [], [], [2]]), ("presence", [[1], [1], [], [2]]), ("assignment", [[1], [1], [], [1]])],
)
def test_the_settings_choose_the_tracker(tracker, expected):
    stream, ids = follower(tracker=tracker), []
    for time, (column, hook) in enumerate([(6, 0.9), (20, 0.9), (20, 0.1), (20, 0.9)]):
        detections, tracks = stream.update(maps(column), np.array([0.1, hook]), PICTURE, SIZE, time)
        assert [each.box.centre for each in detections] == [pytest.approx((10 * column + 5, 85))] * (
            hook > 0.5
        )
        ids.append([track.track_id for track in tracks])
    assert ids == expected
    stream.reset()
    assert stream.update(maps(20), np.array([0.1, 0.9]), PICTURE, SIZE, 4)[1][0].track_id == ids[-1][0] + 1


def test_the_papers_localiser_takes_the_network_at_its_word():
    presence = np.array([0.1, 0.9])
    assert len(follower().update(maps(6), presence, 0 * PICTURE, SIZE, 0)[1]) == 1
    assert presence[1] == 0.9


def test_a_blank_frame_has_no_boxes_and_no_presence():
    presence = np.array([0.1, 0.9])
    assert follower(localizer="instances").update(maps(6), presence, 0 * PICTURE, SIZE, 0) == ((), ())
    assert not presence.any()


def test_a_doubtful_frame_keeps_its_box_only_if_the_tool_was_just_seen():
    stream = follower(presence_seconds=2)
    stream.update(maps(6), np.array([0.1, 0.99]), PICTURE, SIZE, 0)
    assert stream.update(maps(6), np.array([0.1, 0.4]), PICTURE, SIZE, 1)[0]
    stream.reset()
    assert not stream.update(maps(6), np.array([0.1, 0.4]), PICTURE, SIZE, 2)[0]
