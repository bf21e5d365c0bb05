"""Following another detector's boxes, in place of a model's."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.digests import file_digest
from tracker.core.errors import UserError
from tracker.core.limits import MAX_BOXES_IN_FRAME, MAX_TOOLS
from tracker.core.progress import Progress
from tracker.core.results import UNKNOWN_TOOL, Detection, FrameResult
from tracker.formats.annotation_file import Annotations
from tracker.formats.box_file import read_boxes
from tracker.formats.description import Description, Request
from tracker.formats.tracks_csv import TrackTable
from tracker.tracking.camera_motion import CameraMotion
from tracker.tracking.tracker import Tracker
from tracker.tracking.view import SteadyView
from tracker.video.frame import Frame, Size, Source

_UNNAMED = "Instrument"  # the one tool of a file that names none
_THRESHOLD = 0.5
_MOTION_SIZE = 144, 112
_WHOLE_BOX = np.ones((1, 1), bool)
_NO_MAPS = np.zeros((1, 1, 0), np.float32)
_FRAMES_TO_SHOW_A_STEP = 5


class DetectionsFinder:
    """The file's own ids are ignored. A tool's presence is the confidence of its best box."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress
        boxes = read_boxes(path)
        _check(path, boxes)
        self.digest = file_digest(path)[:16]
        self._drawn_on = boxes.size
        named = sorted(set(boxes.tool.tolist()) - {"", UNKNOWN_TOOL})
        self._tools = tuple(named or [_UNNAMED])
        tool = np.where(boxes.tool == "", UNKNOWN_TOOL if named else _UNNAMED, boxes.tool)
        self._boxes = replace(TrackTable.without_tips(boxes), tool=tool).select(
            np.argsort(boxes.frame, kind="stable")
        )

    def describe(self, source: str, size: Size, fps: float, request: Request) -> Description:
        return Description(
            source=source,
            size=size,
            fps=fps,
            model="detections",
            tools=self._tools,
            thresholds=(_THRESHOLD,) * len(self._tools),
            request=request,
        )

    def track(self, source: Source, frames: Iterable[Frame]) -> Generator[FrameResult]:
        boxed = np.unique(self._boxes.frame)
        steps = np.diff(boxed)
        step = 1
        # A detector that ran on one frame in several says nothing of the others.
        if len(boxed) >= _FRAMES_TO_SHOW_A_STEP and steps.min() > 1:
            step = int(np.median(steps[steps < 1.5 * steps.min()]))
            looked_at = _frames_looked_at(boxed, step, source.native_count)
            frames = (frame for frame in frames if frame.index in looked_at)
            self._progress.say(f"{self._path} has boxes on one frame in {step}, so only those are tracked.")
        used, views = 0, deque[Box]()
        for result in Tracker(min(source.fps, source.native_fps / step)).track(self._results(frames, views)):
            used += bool(result.detections)
            yield replace(result, view=views.popleft())
        if not source.stopped and boxed[-1] >= source.frames_read:
            raise UserError(
                f"{self._path} has boxes on frame {boxed[-1]}, but {source.path} ends at frame "
                f"{source.frames_read - 1}. Check that it is of this recording, and counts frames from 0."
            )
        if not used:
            raise UserError(
                f"{self._path} has no box within the picture on the frames tracked. Check that it is of "
                "this recording, and leave out --fps, --start and --end."
            )
        if used < len(boxed):
            self._progress.say(f"Of the {len(boxed)} frames with boxes in {self._path}, {used} were tracked.")

    def _results(self, frames: Iterable[Frame], views: deque[Box]) -> Iterator[FrameResult]:
        """The views are kept from the tracker, since this detector may find tools outside them."""
        camera, steady = CameraMotion(), SteadyView()
        for frame in frames:
            detections = tuple(self._detections(frame))
            view = steady.update(frame.size, frame.time, frame.rgb)
            views.append(view)
            grey = cv2.cvtColor(frame.scaled(_MOTION_SIZE, view), cv2.COLOR_RGB2GRAY)
            motion = camera.update(grey, view, detections, frame.time)
            presence = {
                tool: max((each.confidence for each in detections if each.tool == tool), default=0.0)
                for tool in self._tools
            }
            yield FrameResult(
                frame.index, frame.time, frame.size, presence, _NO_MAPS, detections, (), camera_motion=motion
            )

    def _detections(self, frame: Frame) -> Iterator[Detection]:
        first, stop = np.searchsorted(self._boxes.frame, [frame.index, frame.index + 1]).tolist()
        boxes, scale = (
            self._boxes.select(slice(first, stop)),
            np.divide(frame.size, self._drawn_on or frame.size),
        )
        for tool, confidence, box in zip(
            boxes.tool.tolist(), boxes.confidence.tolist(), boxes.box.tolist(), strict=True
        ):
            edges = np.clip(Box(*box).scaled(*scale).xyxy, 0, frame.size * 2).tolist()
            left, top, right, bottom = edges
            if right > left and bottom > top:
                yield Detection(tool, confidence, Box(left, top, right - left, bottom - top), _WHOLE_BOX)


def _check(path: Path, boxes: Annotations) -> None:
    fault = None
    if not len(boxes):
        fault = "holds no boxes. Give the detector's output for this recording"
    elif boxes.in_fractions:
        fault = "gives boxes in fractions of the picture. Give them in pixels"
    elif boxes.confidence.min() < 0 or boxes.confidence.max() > 1:
        fault = "has a confidence outside 0 to 1. Give probabilities, or leave them out"
    elif np.unique(boxes.frame, return_counts=True)[1].max() > MAX_BOXES_IN_FRAME:
        fault = f"has over {MAX_BOXES_IN_FRAME} boxes in one frame. Drop the least confident"
    elif len(np.unique(boxes.tool)) > MAX_TOOLS:
        fault = f"names over {MAX_TOOLS} tools. Keep the surgical ones"
    if fault:
        raise UserError(f"{path} {fault}.")


def _frames_looked_at(boxed: NDArray[np.int64], step: int, count: int) -> set[int]:
    """Those with boxes, and those at `step` in the stretches without."""
    edges = [int(boxed[0]) % step, *boxed.clip(max=2 * count + step).tolist(), count + step // 2]
    between = (frame for start, stop in pairwise(edges) for frame in range(start, stop - step // 2, step))
    return {*boxed.tolist(), *between}
