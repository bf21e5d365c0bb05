"""What the pipeline finds in a frame."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box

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
    frame: int  # the source's own index, from 0
    time: float  # seconds since the first frame
    size: tuple[int, int]  # the source's width and height
    presence: dict[str, float]  # a probability for each tool, in the model's order
    heat_maps: NDArray[np.float32]  # (rows, columns, tools) logits, spanning the whole picture
    detections: tuple[Detection, ...]  # before the tracker drops any
    tracks: tuple[TrackedBox, ...]
    in_body: bool = True  # no tool is reported while the camera is outside
    view: Box | None = None  # the rectangle round the endoscope's picture; None for the whole frame
    # (2, 3): takes a point of the scene from its place in the last frame processed to its place in this one,
    # in the source's pixels. None where the camera's motion is not known, as in a first frame.
    camera_motion: NDArray[np.float64] | None = None
