"""Masks as polygons: JSON Lines, one line for each row of tracks.csv, in order of frame."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Self

import cv2
import numpy as np
import pydantic

from tracker.core.boxes import iou_matrix
from tracker.core.errors import UserError
from tracker.core.limits import MAX_DESCRIPTION_BYTES, MAX_FRAME_SIDE
from tracker.core.results import Detection, Polygon, TrackedBox
from tracker.core.stored import Frozen, first_fault

_Pixels = Annotated[float, pydantic.Field(ge=-4 * MAX_FRAME_SIDE, le=4 * MAX_FRAME_SIDE)]
_Polygons = list[Annotated[list[tuple[_Pixels, _Pixels]], pydantic.Field(min_length=3)]]

_SAME_BOX_IOU = 0.5


def outline(detection: Detection) -> list[Polygon]:
    """The outer edge of each piece of a mask."""
    rows, columns = detection.mask.shape
    # OpenCV traces the centres of edge cells. Doubling the cells first lets it reach their corners.
    doubled = detection.mask.astype(np.uint8).repeat(2, 0).repeat(2, 1)
    contours, _ = cv2.findContours(doubled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    x, y, width, height = detection.box
    polygons = []
    for contour in contours:
        corners = (contour + 1) // 2
        # Turns staircases into slopes, without flattening a piece only a few cells across.
        across = min(cv2.boundingRect(corners)[2:]) - 1
        tolerance = min(across / 10, max(1, across / 100))
        corners = cv2.approxPolyDP(corners, tolerance, True)[:, 0]
        if len(corners) >= 3:
            polygons.append(corners * (width / columns, height / rows) + (x, y))
    return polygons


class MaskedBox(Frozen):
    """One line. It repeats its row of tracks.csv, so that it can be drawn from this file alone."""

    frame: int
    track_id: int
    tool: str
    confidence: float
    box: tuple[_Pixels, _Pixels, _Pixels, _Pixels]
    polygons: _Polygons  # of the tip
    tip: tuple[_Pixels, _Pixels] | None = None
    angle: float | None = None
    outline: _Polygons = pydantic.Field(default_factory=list)  # of the whole instrument

    @classmethod
    def of(cls, frame: int, track: TrackedBox) -> Self:
        x, y, width, height = map(float, track.box)
        # Rounding the edges, not the sides, keeps a box inside the picture.
        left, top, right, bottom = (round(edge, 2) for edge in (x, y, x + width, y + height))
        return cls(
            frame=frame,
            track_id=track.track_id,
            tool=track.tool,
            confidence=round(float(track.confidence), 4),
            box=(left, top, round(right - left, 2), round(bottom - top, 2)),
            polygons=[_corners(polygon) for polygon in outline(track)],
            tip=None if track.tip is None else (round(float(track.tip[0]), 2), round(float(track.tip[1]), 2)),
            angle=None if track.angle is None else round(float(track.angle) % 360, 1) % 360,
            outline=[_corners(polygon) for polygon in track.outline if len(polygon) >= 3],
        )


def _corners(polygon: Polygon) -> list[tuple[float, float]]:
    return (np.rint(np.multiply(polygon, 10, dtype=np.float64)) / 10).tolist()


def mask_of(track_id: int, box: Sequence[float], masks: Sequence[MaskedBox]) -> MaskedBox | None:
    """Which of its frame's masks a row has. It goes by the box, since a person may have changed the id."""
    for mask in masks:
        if mask.track_id == track_id and mask.box == tuple(box):
            return mask
    overlaps = iou_matrix([box], [mask.box for mask in masks])[0]
    return masks[overlaps.argmax()] if overlaps.max(initial=0) >= _SAME_BOX_IOU else None


def read_masks(path: Path, unfinished: bool = False) -> Iterator[MaskedBox]:
    """With `unfinished`, a last line that has no end is left out."""
    cure = "Track the video again with --overwrite."
    if not path.is_file():
        raise UserError(f"{path} does not exist. {cure}")
    with path.open("rb") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_DESCRIPTION_BYTES), b""), 1):
            try:
                if line.strip() and (line.endswith(b"\n") or not unfinished):
                    yield MaskedBox.model_validate_json(line)
            except pydantic.ValidationError as error:
                raise UserError(
                    f"{path} is damaged at line {number} ({first_fault(error)}). {cure}"
                ) from None


class MaskCursor:
    """Walks a masks file beside a video, holding one frame's masks at a time."""

    def __init__(self, path: Path, unfinished: bool = False) -> None:
        self._masks = read_masks(path, unfinished)
        self._next = next(self._masks, None)

    def at(self, frame: int) -> list[MaskedBox]:
        """Ask for each frame once, in rising order."""
        found = []
        while self._next and self._next.frame <= frame:
            if self._next.frame == frame:
                found.append(self._next)
            self._next = next(self._masks, None)
        return found
