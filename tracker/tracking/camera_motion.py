"""The scene's motion from frame to frame, from corners of the tissue that optical flow follows."""

from collections.abc import Sequence
from math import inf

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.results import Detection

_CORNERS, _FEWEST_CORNERS = 40, 6
_KEY_SECONDS = 0.7  # tissue deforms, so a key frame serves no longer
_LEAST_AGREEMENT = 0.35  # the share of the corners that one motion must explain
_DARK = 20  # in levels out of 255
# In pixels of the grey picture.
_WINDOW = 12
_SHADING = 15
_DEFORMATION = 4.0  # a second
_FIT = 0.8  # a corner that strays further from the scene's motion is on something else
_STILL = 0.15  # a smaller motion may be noise, and waits until it has grown
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03)
_MARGIN = np.ones((_WINDOW + 1, _WINDOW + 1), np.uint8)


class CameraMotion:
    """Measures each frame against a key frame, so that noise does not add up to drift.

    Places are x + iy, in the source's pixels, and a motion (a, b) takes z to az + b: a shift, turn and zoom.
    """

    def __init__(self) -> None:
        self._view: Box | None = None
        self._key = np.zeros((0, 0), np.uint8)
        self._corners = np.zeros((0, 2), np.float32)
        self._since, self._last = -inf, -inf
        self._reported = 1 + 0j, 0j  # the motion since the key frame

    def update(
        self, grey: NDArray[np.uint8], view: Box, detections: Sequence[Detection], time: float
    ) -> NDArray[np.float64] | None:
        """As `FrameResult.camera_motion`. `grey` is a small picture of `view`."""
        motion, agreement, elapsed = None, 0.0, time - self._last
        # Without its broad shading, the picture hardly changes as the light does.
        detail = cv2.addWeighted(grey, 2, cv2.blur(grey, (_SHADING, _SHADING)), -2, 128)
        if view == self._view and len(self._corners) >= _FEWEST_CORNERS:
            motion, agreement = self._measure(detail, view, elapsed)
        self._last = time
        if (
            agreement < 0.6
            or (elapsed > 0.07 and self._reported != (1, 0))
            or time - self._since > _KEY_SECONDS
        ):
            self._key, self._view, self._since, self._reported = detail, view, time, (1, 0)
            self._corners = _tissue_corners(grey, view, detections)
        return motion

    def _measure(
        self, grey: NDArray[np.uint8], view: Box, elapsed: float
    ) -> tuple[NDArray[np.float64] | None, float]:
        pixel = np.array([view.width / grey.shape[1], view.height / grey.shape[0]])
        origin = view[:2] + pixel / 2
        before = self._corners * pixel + origin
        places = before.view(np.complex128)
        a, b = self._reported
        expected = a * places + b
        guess = ((expected.view(np.float64) - origin) / pixel).astype(np.float32)
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            self._key,
            grey,
            self._corners,
            guess,
            winSize=(_WINDOW, _WINDOW),
            maxLevel=1 if elapsed < 0.07 else 3,
            criteria=_STOP,
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        kept = found[:, 0] > 0
        if np.count_nonzero(kept) < _FEWEST_CORNERS:
            return None, 0
        after = moved[kept] * pixel + origin
        fit, agreeing = cv2.estimateAffinePartial2D(
            before[kept],
            after,
            ransacReprojThreshold=(_FIT + _DEFORMATION * min(elapsed, 0.3)) * pixel[1],
            maxIters=50,
            refineIters=1,
        )
        if fit is None or (count := np.count_nonzero(agreeing)) < _FEWEST_CORNERS:
            return None, 0
        agreement = count / len(before)
        if agreement < _LEAST_AGREEMENT:
            return None, 0
        new_a, new_b = complex(*fit[:, 0]), complex(*fit[:, 2])
        if np.abs(new_a * places + new_b - expected).mean() < _STILL * pixel[1]:
            return np.eye(2, 3), agreement
        self._reported = new_a, new_b
        turn = new_a / a
        shift = new_b - turn * b
        return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]]), agreement


def _tissue_corners(
    grey: NDArray[np.uint8], view: Box, detections: Sequence[Detection]
) -> NDArray[np.float32]:
    """(corners, 2), clear of the instruments and of the dark border, which do not move with the scene."""
    tissue = (grey > _DARK).view(np.uint8)
    scale = grey.shape[1] / view.width, grey.shape[0] / view.height
    for detection in detections:
        left, top, right, bottom = detection.box.xyxy
        box = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        for polygon in (box, *detection.outline):
            cv2.fillPoly(tissue, [((polygon - view[:2]) * scale).astype(np.int32)], (0,))
    tissue = cv2.erode(tissue, _MARGIN, borderType=cv2.BORDER_CONSTANT, borderValue=(0,))
    # Spaced out, so that no one patch of glints, or one instrument that was missed, holds most of them.
    corners = cv2.goodFeaturesToTrack(grey, _CORNERS, 0.002, len(grey) / 10, mask=tissue)
    return np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2).astype(np.float32)
