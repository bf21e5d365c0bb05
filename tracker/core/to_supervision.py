"""A frame's tracks as the `Detections` of Roboflow's supervision, which is an optional dependency."""

import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.results import FrameResult, Polygon, TrackedBox

if TYPE_CHECKING:
    import supervision

_SUBPIXEL_BITS = 4


def to_supervision(result: FrameResult, whole: bool = False) -> supervision.Detections:
    """Boxes and masks cover the tips or, with `whole`, the instruments that have an outline.

    `class_id` counts the tools in the order of `result.presence`, and `Unknown` comes after them.
    """
    if not importlib.util.find_spec("supervision"):
        raise UserError("to_supervision needs supervision. Install tooltrack's supervision extra.")
    import supervision

    tracks, (width, height) = result.tracks, result.size
    classes = {tool: number for number, tool in enumerate(result.presence)}
    boxes = np.array([track.box.xyxy for track in tracks], np.float32).reshape(-1, 4)
    masks = np.zeros((len(tracks), height, width), np.uint8)
    for box, mask, track in zip(boxes, masks, tracks, strict=True):
        if whole and track.outline:
            corners = np.concatenate(track.outline).clip(0, result.size)
            box[:] = *corners.min(axis=0), *corners.max(axis=0)
            _fill(mask, track.outline)
        else:
            _paste(mask, track)
    return supervision.Detections(
        xyxy=boxes,
        mask=masks.view(bool),
        confidence=np.array([track.confidence for track in tracks], np.float32),
        class_id=np.array([classes.get(track.tool, len(classes)) for track in tracks], int),
        tracker_id=np.array([track.track_id for track in tracks], int),
        data={
            "class_name": np.array([track.tool for track in tracks], str),
            "tip": np.array([track.tip or (np.nan, np.nan) for track in tracks], float).reshape(-1, 2),
            "angle": np.array([track.angle for track in tracks], float),
        },
    )


def _fill(picture: NDArray[np.uint8], polygons: Sequence[Polygon]) -> None:
    for polygon in polygons:  # OpenCV counts from the centre of the first pixel, and we from its corner
        corners = np.rint((polygon - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(picture, [corners], 1, shift=_SUBPIXEL_BITS)


def _paste(picture: NDArray[np.uint8], track: TrackedBox) -> None:
    """Each pixel whose centre is in the box takes the nearest cell of the track's mask."""
    x, y, width, height = track.box
    rows = _cells(picture.shape[0], y, height, track.mask.shape[0])
    columns = _cells(picture.shape[1], x, width, track.mask.shape[1])
    picture[np.ix_(rows[0], columns[0])] = track.mask[np.ix_(rows[1], columns[1])]


def _cells(pixels: int, start: float, length: float, cells: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    offsets = np.arange(pixels) + 0.5 - start
    inside = np.flatnonzero((offsets >= 0) & (offsets < length))
    return inside, (offsets[inside] / length * cells).astype(np.intp)
