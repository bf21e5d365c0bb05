import cv2
import numpy as np
import pytest

from tests.support.pictures import in_circle, tissue
from tracker.core.boxes import Box
from tracker.core.results import Detection
from tracker.tracking.camera_motion import CameraMotion

VIEW = Box(100, 20, 576, 420)
SCENE = cv2.cvtColor(tissue((1200, 900), grain=22), cv2.COLOR_RGB2GRAY)
POINTS = np.array([(250, 120, 1), (550, 350, 1)], float).T


def pose(time):
    """From the scene to the source's pixels, for a camera that pans, rolls and zooms."""
    matrix = cv2.getRotationMatrix2D((600, 450), 5 * time, 1 + 0.05 * time)
    matrix[:, 2] += (-200 + 70 * np.sin(2 * time), -220 + 25 * time)
    return np.vstack([matrix, (0, 0, 1)])


def filmed(matrix):
    frame = cv2.warpAffine(SCENE, matrix[:2], (676, 440))[20:, 100:]
    return in_circle(cv2.resize(frame, (144, 112), interpolation=cv2.INTER_AREA)[..., None], 72, 0)[
        ..., 0
    ].copy()


@pytest.mark.parametrize("fps", [5, 25])
def test_a_pan_roll_and_zoom_are_measured_inside_a_still_border(fps):
    camera, total = CameraMotion(), np.eye(3)
    assert camera.update(filmed(pose(0)), VIEW, (), 0) is None
    for time in np.arange(1, 2 * fps + 1) / fps:
        total = np.vstack([camera.update(filmed(pose(time)), VIEW, (), time), (0, 0, 1)]) @ total
        np.testing.assert_allclose(total @ POINTS, pose(time) @ np.linalg.inv(pose(0)) @ POINTS, atol=4)


def test_a_frozen_noisy_frame_does_not_move():
    camera, still, random = CameraMotion(), filmed(pose(0)), np.random.default_rng(0)
    frames = ((still + random.normal(0, 2, still.shape)).clip(0, 255).astype(np.uint8) for _ in range(100))
    motions = [camera.update(grey, VIEW, (), index / 25) for index, grey in enumerate(frames)]
    assert (np.array(motions[1:]) == np.eye(2, 3)).all()


def test_an_instrument_that_fills_most_of_the_view_is_left_out():
    camera, outline = CameraMotion(), np.array([(100, 20), (450, 20), (450, 440), (100, 440)], float)
    tool = Detection("Hook", 1, Box(400, 200, 50, 50), np.ones((1, 1), bool), outline=(outline,))
    for index in range(3):
        grey = filmed(pose(0))
        grey[:, :85] = SCENE[:560:5, 5 * index : 5 * index + 425 : 5]
        motion = camera.update(grey, VIEW, [tool], index / 25)
    np.testing.assert_array_equal(motion, np.eye(2, 3))


@pytest.mark.parametrize("change", ["cut", "fog", "view"])
def test_it_is_unknown_where_it_cannot_be_told(change):
    camera, grey = CameraMotion(), filmed(pose(0))
    camera.update(grey, VIEW, (), 0)
    after = {"cut": grey[::-1, ::-1].copy(), "fog": np.full_like(grey, 140), "view": grey}[change]
    assert camera.update(after, VIEW._replace(x=0) if change == "view" else VIEW, (), 0.04) is None
