"""From the network's outputs for each frame of one video to what is reported of that frame."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, exp, inf

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.maps import Maps
from tracker.core.results import Detection, FrameResult
from tracker.core.tool_facts import ToolFacts
from tracker.tracking.camera_motion import CameraMotion
from tracker.tracking.instances import find_instances
from tracker.tracking.paper import find_peaks
from tracker.tracking.settings import TrackingSettings

_MOST_PULL = 2.0  # in logits, so that a clear frame is believed at once
_BODY_SECONDS = 0.25  # in which the in-body score forgets all but 1/e of its past
_SUREST_BODY = 4.0  # in logits, so that the camera is never slow to be seen to leave
_GREY_ROWS = 112
_THUMBNAIL = 64, 36  # in which noise is averaged down
# In levels out of 255. Black borders stay under 5; the dullest tip that we measured deviates by 4.9.
_BLACK = 10
_FLAT_DEVIATION = 3.0
_LEAST_LIT_BOX = 0.4
_LEAST_LIT_FRAME = 0.03  # a recorder that has no signal may still draw a caption


class PostProcessor:
    """Smooths over time, runs the localiser that `settings` names, and measures the camera's motion."""

    def __init__(
        self,
        settings: TrackingSettings,
        tools: Sequence[str],
        thresholds: Sequence[float],
        facts: Sequence[ToolFacts],
    ) -> None:
        self._settings, self._tools, self._thresholds, self._facts = settings, tools, thresholds, facts
        self.reset()

    def reset(self) -> None:
        """Forgets the past, as at a cut."""
        self._logits, self._logits_time = np.zeros(1), -inf
        self._body, self._body_time = 0.0, -inf
        self._camera = CameraMotion()

    def update(
        self,
        maps: NDArray[np.float32],
        logits: NDArray[np.floating],
        rgb: NDArray[np.uint8],
        *,
        index: int,
        time: float,
        size: tuple[int, int],
        view: Box | None = None,
    ) -> FrameResult:
        """The next frame's result, but for its tracks, in the pixels of a source of `size` (width, height).

        `rgb` is what the network saw: the source's `view`, or all of it. It gave `maps`, (rows, columns,
        channels), and each tool's logit.
        """
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        if (shrink := min(grey.shape) // _GREY_ROWS) > 1:
            grey = cv2.resize(grey, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        thumbnail = cv2.resize(grey, _THUMBNAIL, interpolation=cv2.INTER_AREA)
        scores = Maps.of(maps, len(self._tools)).in_body
        body_logit = None if scores is None else float(scores[0, 0])
        in_body = _shows(thumbnail, thumbnail, _LEAST_LIT_FRAME) and self._in_body(body_logit, time)
        heat_maps, seen = maps[..., : len(self._tools)], view or Box(0, 0, *size)
        if in_body:
            maps, logits = self._smoothed(maps, logits.astype(np.float64), time)
            # In float32, every logit above 17 would give 1, and ties cost average precision.
            presence = np.exp(-np.logaddexp(0, -logits))
            detections = self._detections(maps, presence, thumbnail, seen)
            motion = self._camera.update(grey, seen, detections, time)
        else:
            presence, detections, motion = np.zeros(len(self._tools)), (), None
            self._logits_time, self._camera = -inf, CameraMotion()
        chances = dict(zip(self._tools, presence.tolist(), strict=True))
        return FrameResult(index, time, size, chances, heat_maps, detections, (), in_body, view, motion)

    def _in_body(self, logit: float | None, time: float) -> bool:
        if logit is None:
            return True
        logit = min(max(logit, -_SUREST_BODY), _SUREST_BODY)
        kept = exp(-max(time - self._body_time, 0) / _BODY_SECONDS)
        # The last answer counts too, so that a score near the threshold does not flicker.
        bias = kept * (0.5 if self._body > 0 else -0.5)
        self._body, self._body_time = kept * self._body + (1 - kept) * (logit + bias), time
        return self._body > 0

    def _smoothed(
        self, maps: NDArray[np.float32], logits: NDArray[np.float64], time: float
    ) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
        """Tools stay for seconds on end, so each one's logit and map are drawn towards its last logit."""
        if not (seconds := self._settings.presence_seconds):
            return maps, logits
        kept = exp(-max(time - self._logits_time, 0) / seconds)
        pull = np.minimum(np.maximum(kept * (self._logits - logits), -_MOST_PULL), _MOST_PULL)
        self._logits, self._logits_time = logits + pull, time
        pulls = np.zeros(maps.shape[-1], np.float32)
        pulls[: len(pull)] = pull
        return maps + pulls, self._logits

    def _detections(
        self,
        maps: NDArray[np.float32],
        presence: NDArray[np.floating],
        thumbnail: NDArray[np.uint8],
        view: Box,
    ) -> tuple[Detection, ...]:
        size = round(view.width), round(view.height)
        if self._settings.localizer == "otsu":
            found = find_peaks(maps, presence, self._thresholds, self._tools, size)
        else:
            found = find_instances(
                Maps.of(maps, len(self._tools)), self._thresholds, self._tools, self._facts, size
            )
            found = [each for each in found if _has_content(thumbnail, each.box, size)]
        return tuple(_shifted(each, view.x, view.y) for each in found) if view.x or view.y else tuple(found)


def _shifted(detection: Detection, x: float, y: float) -> Detection:
    box, tip = detection.box, detection.tip
    return replace(
        detection,
        box=Box(box.x + x, box.y + y, box.width, box.height),
        tip=tip and (tip[0] + x, tip[1] + y),
        outline=tuple(polygon + np.array([x, y]) for polygon in detection.outline),
    )


def _has_content(thumbnail: NDArray[np.uint8], box: Box, size: tuple[int, int]) -> bool:
    """A network that was only ever shown tools finds some on a black border too."""
    left, top, right, bottom = box.scaled(_THUMBNAIL[0] / size[0], _THUMBNAIL[1] / size[1]).xyxy
    # With a margin, a tip of one colour still stands out from what is around it.
    inside, around = (
        thumbnail[max(0, int(top) - by) : ceil(bottom) + by, max(0, int(left) - by) : ceil(right) + by]
        for by in (0, 2)
    )
    return bool(inside.size) and _shows(inside, around, _LEAST_LIT_BOX)


def _shows(inside: NDArray[np.uint8], around: NDArray[np.uint8], least_lit: float) -> bool:
    lit = np.count_nonzero(inside > _BLACK) >= least_lit * inside.size
    return bool(lit and cv2.meanStdDev(around)[1][0, 0] >= _FLAT_DEVIATION)
