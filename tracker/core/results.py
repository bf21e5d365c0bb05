"""What the pipeline finds in a frame."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box

if TYPE_CHECKING:
    import supervision

UNKNOWN_TOOL = "Unknown"  # the name of an instrument that the model finds but cannot name

Point = tuple[float, float]  # x and y, in the source's pixels
Polygon = NDArray[np.float64]  # (corners, 2): x and y, in the source's pixels


@dataclass(frozen=True, eq=False)
class Detection:
    """One tool in one frame, in the source's pixels."""

    tool: str
    confidence: float
    box: Box  # round the tip, or round the whole of a tool that has no shaft
    mask: NDArray[np.bool_]  # spans the box exactly, at a resolution of its own
    # The working point, and the way that the tool points, in degrees clockwise from the right, from 0 to 360.
    # Both are None for a tool with no shaft, and from a model that does not find them.
    tip: Point | None = field(default=None, kw_only=True)
    angle: float | None = field(default=None, kw_only=True)
    # The whole instrument, shaft included. Empty from a model that finds only tips.
    outline: tuple[Polygon, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, eq=False)
class TrackedBox(Detection):
    """A detection that a tracker has given an identity. Ids count from 1 within a video."""

    track_id: int


@dataclass(frozen=True, eq=False)
class FrameResult:
    """All that is reported of one frame."""

    frame: int  # the source's own index, from 0
    time: float  # seconds since the first frame
    size: tuple[int, int]  # the source's width and height
    presence: dict[str, float]  # a probability for each tool, in the model's order
    maps: NDArray[np.float32]  # (rows, columns, tools) logits, spanning the view
    detections: tuple[Detection, ...]  # before the tracker drops any
    tracks: tuple[TrackedBox, ...]
    in_body: bool = True  # no tool is reported while the camera is outside
    view: Box | None = None  # the rectangle round the endoscope's picture; None for the whole frame
    # (2, 3): takes a point of the scene from its place in the last frame processed to its place in this one,
    # in the source's pixels. None where the camera's motion is not known, as in a first frame.
    camera_motion: NDArray[np.float64] | None = None

    @cached_property
    def heat_maps(self) -> NDArray[np.float32]:
        """(rows, columns, tools) logits, spanning the whole picture. Outside the view, each is least."""
        if self.view is None:
            return self.maps
        x, y, width, height = self.view
        down = _resampling(self.size[1], y, height, self.maps.shape[0])
        across = _resampling(self.size[0], x, width, self.maps.shape[1])
        least = self.maps.min(axis=(0, 1))
        return across @ np.tensordot(down, self.maps - least, 1) + least

    def to_supervision(self, whole: bool = False) -> supervision.Detections:
        """The tracks for Roboflow's supervision: their tips or, with `whole`, the whole instruments."""
        from tracker.core.to_supervision import to_supervision

        return to_supervision(self, whole)


def _resampling(whole: int, start: float, length: float, cells: int) -> NDArray[np.float32]:
    """(more cells, cells) weights, from cells that span a part of a line to like ones that span all of it."""
    count = round(cells * whole / length)
    places = ((np.arange(count)[:, None] + 0.5) * whole / count - start) * cells / length
    weights = 1 - np.abs(places.clip(0.5, cells - 0.5) - 0.5 - np.arange(cells))
    return (weights.clip(0) * (places >= 0) * (places <= cells)).astype(np.float32)
