"""Reported outlines and tips against true masks, which mark whole instruments and name none."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.results import Detection
from tracker.metrics.resampling import Floats, ratio, score
from tracker.metrics.scores import MaskScores, TipScores

Bools = NDArray[np.bool_]

# Lengths are in picture widths.
NEAR_TIP = 0.05
_EDGE = 0.015  # how near the view's edge a mask must come to enter there
_ONE_ENTRY = 0.08  # contacts with the edge that are nearer than this, such as two jaws', are one
_SHORTEST = 0.03  # a piece that reaches less far into the view is a sliver
_LIT = 32  # of 255: the black round an endoscope's view stays under this
_SUBPIXEL_BITS = 4


@dataclass(frozen=True, eq=False)
class MaskComparison:
    """One frame."""

    shared: int  # pixels
    true: int
    reported: int
    tip_distances: Floats  # from each far end to the nearest tip; infinite where the frame reports none


def compare_masks(
    true: Bools, labelled: Bools, rgb: NDArray[np.uint8], instruments: Sequence[Detection]
) -> MaskComparison:
    """`true` and `labelled` are (height, width) of the source; `rgb` is its picture, at any scale.

    Where a detection has no tip, its box's centre stands in.
    """
    height, width = true.shape
    found = labelled & paint(instruments, width, height)
    tips = np.reshape([each.tip or each.box.centre for each in instruments], (-1, 2))
    distances = np.linalg.norm(far_ends(true, rgb)[:, None] - tips, axis=2).min(axis=1, initial=np.inf)
    return MaskComparison(int((found & true).sum()), int(true.sum()), int(found.sum()), distances / width)


def score_masks(frames: Sequence[MaskComparison]) -> tuple[MaskScores, TipScores]:
    shared, true, reported = np.sum([(each.shared, each.true, each.reported) for each in frames], 0, float)
    distances = np.concatenate([each.tip_distances for each in frames])
    measured, count = distances[np.isfinite(distances)], np.array(len(distances), float)
    masks = MaskScores(
        iou=score(float(ratio(shared, true + reported - shared))),
        precision=score(float(ratio(shared, reported))),
        recall=score(float(ratio(shared, true))),
        frames=len(frames),
    )
    tips = TipScores(
        median_distance=float(np.median(measured)) if len(measured) else None,
        without_tip=score(float(ratio(len(distances) - len(measured), count))),
        found=score(float(ratio((distances <= NEAR_TIP).sum(), count))),
        far_ends=len(distances),
    )
    return masks, tips


def far_ends(true: Bools, rgb: NDArray[np.uint8]) -> Floats:
    """The point of each piece of a mask that is farthest from where it enters the view, as (pieces, 2).

    Pieces that show no one tip are left out: those that never meet the view's edge, that meet it twice (two
    instruments that touch, or a shaft that crosses), or whose far end is at the edge too.
    """
    width = true.shape[1]
    depth = _depth_in_view(true, rgb) / width
    count, piece = cv2.connectedComponents(true.astype(np.uint8))
    reach = np.ones((round(_ONE_ENTRY * width) | 1,) * 2, np.uint8)
    ends = []
    for number in range(1, count):
        inside = piece == number
        contact = inside & (depth <= _EDGE)
        if cv2.connectedComponents(cv2.dilate(contact.astype(np.uint8), reach))[0] != 2:  # one, and the rest
            continue
        pixels = np.argwhere(inside)
        row, column = pixels[np.linalg.norm(pixels - np.argwhere(contact).mean(axis=0), axis=1).argmax()]
        if depth[row, column] >= _SHORTEST:
            ends.append((column + 0.5, row + 0.5))
    return np.reshape(ends, (-1, 2))


def paint(instruments: Sequence[Detection], width: int, height: int) -> Bools:
    """Their outlines on a picture of the source's size. For one that has none, its tip's mask."""
    canvas = np.zeros((height, width), np.uint8)
    for each in instruments:
        if not each.outline:
            canvas[_spread(each.mask, each.box, width, height)] = 1
        for polygon in each.outline:
            # OpenCV counts from the centre of the first pixel, and fills an overlap only in separate calls.
            corners = np.round((polygon - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
            cv2.fillPoly(canvas, [corners], (1,), shift=_SUBPIXEL_BITS)
    return canvas > 0


def _spread(mask: Bools, box: Box, width: int, height: int) -> Bools:
    """A mask that spans `box`, on a whole picture."""

    def cells(pixels: int, start: float, length: float, count: int) -> NDArray[np.intp]:
        return np.searchsorted(np.linspace(start, start + length, count + 1), np.arange(pixels) + 0.5)

    rows = cells(height, box.y, box.height, mask.shape[0])
    return np.pad(mask, 1)[np.ix_(rows, cells(width, box.x, box.width, mask.shape[1]))]


def _depth_in_view(true: Bools, rgb: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Each pixel's distance from the edge of the view: the convex hull of what is lit or is an instrument.

    Tracking finds the view too, but the truth must not move when tracking changes.
    """
    brightest = cv2.resize(np.maximum(np.maximum(rgb[..., 0], rgb[..., 1]), rgb[..., 2]), true.shape[::-1])
    lit = cv2.morphologyEx((brightest > _LIT).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    contours, _ = cv2.findContours(lit | true, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    view = np.zeros(true.shape, np.uint8)
    if contours:
        cv2.fillConvexPoly(view, cv2.convexHull(np.concatenate(contours)), (1,))
    return np.asarray(cv2.distanceTransform(np.pad(view, 1), cv2.DIST_L2, 5)[1:-1, 1:-1], np.float32)
