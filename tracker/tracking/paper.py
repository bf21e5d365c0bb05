"""The paper's post-processing (§3.1): one box for each tool that is present, and its two trackers."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from math import sqrt

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box, iou_matrix
from tracker.core.results import Detection, FrameResult, TrackedBox

_PAPER_PIXELS = 854 * 480
_PAPER_DISC_RADIUS = 12
_LEAST_IOU = 0.5


def find_peaks(
    maps: NDArray[np.float32],
    presence: NDArray[np.floating],
    thresholds: Sequence[float],
    tools: Sequence[str],
    size: tuple[int, int],
) -> list[Detection]:
    """A box round the peak of each (rows, columns) map of a frame, in the pixels of a source of `size`."""
    width, height = size
    # Maps are far coarser than the paper's frames, so more pixels than those would only cost time.
    shrink = min(1.0, sqrt(_PAPER_PIXELS / (width * height)))
    working = max(1, round(width * shrink)), max(1, round(height * shrink))
    detections = []
    for index, tool in enumerate(tools):
        if presence[index] >= thresholds[index]:
            box, mask = _peak_component(maps[..., index], working)
            box = box.scaled(width / working[0], height / working[1])
            detections.append(Detection(tool, float(presence[index]), box, mask))
    return detections


def _peak_component(heat_map: NDArray[np.float32], size: tuple[int, int]) -> tuple[Box, NDArray[np.bool_]]:
    resized = cv2.resize(np.ascontiguousarray(heat_map, np.float32), size, interpolation=cv2.INTER_LINEAR)
    # Closing leaves the maximum where it is, and bytes would tie it with its neighbours.
    row, column = divmod(int(resized.argmax()), size[0])
    # Otsu works on 256 levels anyway, and closing is several times faster on bytes.
    levels = cv2.normalize(resized, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    closed = cv2.morphologyEx(levels, cv2.MORPH_CLOSE, _disc(_disc_radius(size)))
    _, regions = cv2.threshold(closed, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    *_, (x, y, width, height) = cv2.floodFill(regions, None, (column, row), 2, flags=8)
    return Box(x, y, width, height), regions[y : y + height, x : x + width] == 2


def _disc_radius(size: tuple[int, int]) -> int:
    return round(_PAPER_DISC_RADIUS * sqrt(size[0] * size[1] / _PAPER_PIXELS))


@cache
def _disc(radius: int) -> NDArray[np.uint8]:
    """A true disc; OpenCV's MORPH_ELLIPSE is rounded outwards."""
    steps = np.arange(-radius, radius + 1)
    return (steps[:, None] ** 2 + steps**2 <= radius**2).astype(np.uint8)


class PresenceTracker:
    """For the ConvLSTM models (§3.1.2): a track lasts for as long as its tool is present."""

    def __init__(self) -> None:
        self._ids = count(1)
        self._live: dict[str, TrackedBox] = {}

    def update(self, detections: Sequence[Detection], **frame: object) -> tuple[TrackedBox, ...]:
        """As `Tracker.update`, though neither time nor size matters."""
        candidates: dict[str, list[Detection]] = {}
        for detection in sorted(detections, key=lambda detection: -detection.confidence):
            candidates.setdefault(detection.tool, []).append(detection)
        previous, self._live = self._live, {}
        for tool, instances in candidates.items():
            if tool not in previous:
                self._live[tool] = _identified(instances[0], next(self._ids))
            elif successor := self._successor(previous[tool], instances):
                self._live[tool] = _identified(successor, previous[tool].track_id)
        return tuple(sorted(self._live.values(), key=lambda track: track.track_id))

    def track(self, results: Iterable[FrameResult]) -> Generator[FrameResult]:
        """As `Tracker.track`, though later frames change nothing."""
        self.reset()
        for result in results:
            yield replace(result, tracks=self.update(result.detections))

    def reset(self) -> None:
        self._live = {}

    def _successor(self, track: TrackedBox, instances: list[Detection]) -> Detection | None:
        """Which of its tool's instances, listed by falling confidence, continues a track."""
        return instances[0]


class IouTracker(PresenceTracker):
    """The baseline (§3.1.1): a box that strays from the last one is dropped, and its track ends."""

    def _successor(self, track: TrackedBox, instances: list[Detection]) -> Detection | None:
        overlaps = iou_matrix([track.box], [instance.box for instance in instances])[0]
        return instances[overlaps.argmax()] if overlaps.max() >= _LEAST_IOU else None


def _identified(detection: Detection, track_id: int) -> TrackedBox:
    return TrackedBox(**vars(detection), track_id=track_id)
