"""Boxes, in pixels from the top left corner of the picture."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

NO_ID = -1


class Box(NamedTuple):
    """Covers x ≤ column < x + width and y ≤ row < y + height."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def xyxy(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    def scaled(self, across: float, down: float) -> Box:
        return Box(self.x * across, self.y * down, self.width * across, self.height * down)


def intersections(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """The area shared by each of N boxes with each of M, as (N, M)."""
    return _shared(_rows(first)[:, None], _rows(second))


def iou_matrix(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """Intersection over union of each of N boxes with each of M, as (N, M)."""
    return paired_iou(_rows(first)[:, None], _rows(second))


def paired_iou(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    """Box against box, of two (..., 4) arrays that broadcast. Empty boxes score 0."""
    shared = _shared(a, b)
    union = a[..., 2] * a[..., 3] + b[..., 2] * b[..., 3] - shared
    return np.divide(shared, union, out=np.zeros_like(shared), where=union > 0)


def _shared(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    sides = np.minimum(a[..., :2] + a[..., 2:], b[..., :2] + b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    return np.maximum(sides, 0).prod(axis=-1)


def _rows(boxes: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(boxes, np.float64).reshape(-1, 4)


@dataclass(frozen=True, eq=False)
class BoxTable:
    """The boxes of one video, a row each: a tracker's output, or the truth."""

    frame: NDArray[np.int64]  # the source's own index, from 0
    track_id: NDArray[np.int64]  # NO_ID where the source has none
    tool: NDArray[np.str_]  # "" where the source names no tool
    confidence: NDArray[np.float64]
    box: NDArray[np.float64]  # (rows, 4), as in Box

    @classmethod
    def from_rows(cls, rows: list[tuple[int, int, str, float, Box]]) -> BoxTable:
        """From (frame, track_id, tool, confidence, box) rows."""
        frame, track_id, tool, confidence, box = zip(*rows, strict=True) if rows else ((),) * 5
        return cls(
            np.array(frame, np.int64),
            np.array(track_id, np.int64),
            np.array(tool, np.str_),
            np.array(confidence, np.float64),
            _rows(box),
        )

    def __len__(self) -> int:
        return len(self.frame)

    def select(self, rows: NDArray[np.bool_] | NDArray[np.intp] | slice) -> BoxTable:
        return BoxTable(
            self.frame[rows], self.track_id[rows], self.tool[rows], self.confidence[rows], self.box[rows]
        )
