"""Gathers a model's results frame by frame, keeping only the numbers that the scores need."""

from collections.abc import Iterable, Sequence
from dataclasses import fields

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tracker.core.boxes import NO_ID, Box, BoxTable
from tracker.core.results import UNKNOWN_TOOL, Detection, FrameResult, TrackedBox
from tracker.core.vocabulary import tool_key
from tracker.metrics.boxes import BoxedVideo
from tracker.metrics.masks import MaskComparison
from tracker.metrics.pooling import ScoredVideo, pool
from tracker.metrics.resampling import Floats
from tracker.metrics.scores import Scores
from tracker.metrics.tool_use import LabelledFrames

ROWS_AT_ONCE = 1024

_Row = tuple[int, int, str, float, Box]


class Evaluator:
    """Call `start_video`, then `add` for each of its labelled frames, and so on for every video."""

    def __init__(self, tools: Sequence[str]) -> None:
        self.tools = tuple(tools)
        self._videos: list[_Video] = []

    def start_video(self, source: str, operation: str, frames: int, fps: float) -> None:
        """`frames` will follow, each standing for 1/`fps` seconds."""
        self._videos.append(_Video(source, operation, self.tools, frames, fps))

    def add(
        self,
        run: int,
        labels: ArrayLike,
        result: FrameResult,
        truth: BoxTable | None = None,
        masks: MaskComparison | None = None,
    ) -> None:
        """The video's next frame. `run` counts the gaps before it; `truth` is None if it is unknown."""
        self._videos[-1].add(run, labels, result, truth, masks)

    @property
    def labels(self) -> NDArray[np.int8]:
        """(frames, tools): 1, 0, or negative where unknown."""
        return np.concatenate([video.presence.labels for video in self._videos])

    @property
    def probabilities(self) -> Floats:
        """(frames, tools)."""
        return np.concatenate([video.presence.probabilities for video in self._videos])

    def videos(self) -> list[ScoredVideo]:
        return [video.scored() for video in self._videos]

    def scores(self) -> Scores:
        """Of all the frames together, without confidence intervals."""
        return pool(self.videos(), self.tools)


class _Video:
    def __init__(self, source: str, operation: str, tools: Sequence[str], frames: int, fps: float) -> None:
        shape = frames, len(tools)
        self.presence = LabelledFrames(
            np.empty(shape, np.int8),
            np.empty(shape),
            np.empty(shape, bool),
            np.empty(frames, bool),
            np.full(frames, 1 / fps),
            np.empty(frames, np.int64),
        )
        self._source, self._operation, self._keys = source, operation, [tool_key(tool) for tool in tools]
        self._count = 0
        self._boxed: list[int] = []  # the frames whose boxes are known, by their place among those added
        self._truth, self._detections, self._tracks = _Rows(), _Rows(), _Rows()
        self._masks: list[MaskComparison] = []

    def add(
        self,
        run: int,
        labels: ArrayLike,
        result: FrameResult,
        truth: BoxTable | None,
        masks: MaskComparison | None,
    ) -> None:
        at, presence = self._count, self.presence
        self._count += 1
        probabilities = {tool_key(tool): probability for tool, probability in result.presence.items()}
        tracked = {tool_key(track.tool) for track in result.tracks}
        presence.labels[at], presence.run[at] = labels, run
        presence.probabilities[at] = [probabilities[key] for key in self._keys]
        presence.reported[at] = [key in tracked for key in self._keys]
        presence.unnamed[at] = tool_key(UNKNOWN_TOOL) in tracked
        if masks:
            self._masks.append(masks)
        if truth is not None:
            self._add_boxes(at, truth, result)

    def _add_boxes(self, at: int, truth: BoxTable, result: FrameResult) -> None:
        # Where nobody said whether a tool is there, a box on it is neither right nor wrong.
        unknown = {key for key, label in zip(self._keys, self.presence.labels[at], strict=True) if label < 0}
        unknown.difference_update(map(tool_key, truth.tool.tolist()))

        def rows(found: Iterable[Detection]) -> list[_Row]:
            return [
                (
                    at,
                    each.track_id if isinstance(each, TrackedBox) else NO_ID,
                    each.tool,
                    each.confidence,
                    each.box,
                )
                for each in found
                if tool_key(each.tool) not in unknown
            ]

        true = zip(truth.track_id.tolist(), truth.tool.tolist(), truth.box.tolist(), strict=True)
        self._boxed.append(at)
        self._truth.extend((at, track, tool, 1, Box(*box)) for track, tool, box in true)
        self._detections.extend(rows(result.detections))
        self._tracks.extend(rows(result.tracks))

    def scored(self) -> ScoredVideo:
        boxes = None
        if self._boxed:
            frames = np.array(self._boxed, np.int64)
            # Frames whose boxes are unknown part the runs further.
            run = self.presence.run[frames] + frames - np.arange(len(frames))
            tables = self._truth.table(), self._detections.table(), self._tracks.table()
            boxes = BoxedVideo(*tables, frames, run)
        return ScoredVideo(self._source, self._operation, self.presence, boxes, self._masks)


class _Rows:
    """A growing BoxTable. Rows are packed into arrays now and then, as tuples take five times the room."""

    def __init__(self) -> None:
        self._packed: list[BoxTable] = []
        self._loose: list[_Row] = []

    def extend(self, rows: Iterable[_Row]) -> None:
        self._loose += rows
        if len(self._loose) >= ROWS_AT_ONCE:
            self._packed.append(BoxTable.from_rows(self._loose))
            self._loose = []

    def table(self) -> BoxTable:
        parts = [*self._packed, BoxTable.from_rows(self._loose)]
        columns = ([getattr(part, column.name) for part in parts] for column in fields(BoxTable))
        self._packed, self._loose = [BoxTable(*map(np.concatenate, columns))], []
        return self._packed[0]
