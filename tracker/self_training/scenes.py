"""A frame with the teacher's outline on it, and the augmentations that an outline makes possible."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.records.augment import Affine, warp
from tracker.self_training.teacher.features import COLUMNS, ROWS
from tracker.self_training.teacher.outlines import TIP
from tracker.video.frame import Rgb

_MOST_COVERED = 0.2  # of any tip, by a pasted tool
_LEAST_PASTED = 0.7  # of the pasted tool's own tip, which must land in view
_LIT = 16


@dataclass(frozen=True, eq=False)
class Scene:
    rgb: Rgb
    presence: NDArray[np.int64]
    parts: NDArray[np.uint8]  # as in OUTLINE, at the picture's size
    tool: NDArray[np.int16]
    sure: NDArray[np.bool_]
    areas: NDArray[np.float64]  # that each tip would have if all of it were in view
    origin: NDArray[np.float32]  # the cell of the teacher's that each pixel came from, from 1; 0 for none

    @classmethod
    def of(cls, rgb: Rgb, presence: NDArray[np.int64], outline: np.void, place: int = 0) -> "Scene":
        """Scenes that will be mixed need a `place` each, so that their cells are numbered apart."""
        cells = np.arange(ROWS * COLUMNS, dtype=np.float32).reshape(ROWS, COLUMNS) + place * ROWS * COLUMNS
        parts, origin = (
            cv2.resize(image, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            for image in (outline["parts"], cells + 1)
        )
        used = outline["tool"] >= 0
        areas = _tip_areas(parts, used.sum())
        return cls(rgb, presence, parts, outline["tool"][used], outline["sure"][used], areas, origin)

    def seen(self, view: Affine) -> "Scene":
        areas = self.areas * abs(np.linalg.det(view))
        parts, origin = (warp(image, view, smooth=False) for image in (self.parts, self.origin))
        return replace(self, rgb=warp(self.rgb, view), parts=parts, areas=areas, origin=origin)

    def body(self, index: int) -> NDArray[np.bool_]:
        """An instrument's pixels, tip included."""
        return (self.parts & (TIP - 1)) == index + 1

    def tip(self, index: int) -> NDArray[np.bool_]:
        return self.parts == index + 1 + TIP

    def visibility(self) -> NDArray[np.float64]:
        return _tip_areas(self.parts, len(self.tool)) / np.maximum(self.areas, 1)

    def with_pasted(self, donor: "Scene", index: int) -> "Scene":
        """Adds the donor's instrument, shaft and all, unless it would hide a tip or land off the picture.

        A tool then appears in operations and beside tools that it was never filmed with.
        """
        body = donor.body(index)
        number = len(self.tool) + 1
        parts = np.where(body, (donor.parts & TIP) + number, self.parts).astype(np.uint8)
        landed = np.count_nonzero((parts == number + TIP) & self.lit())
        hides = _tip_areas(parts, number - 1) < (1 - _MOST_COVERED) * _tip_areas(self.parts, number - 1)
        if landed < _LEAST_PASTED * donor.areas[index] or hides.any():
            return self
        grown = cv2.dilate(body.view(np.uint8), np.ones((7, 7), np.uint8))
        alpha = cv2.blur(grown.astype(np.float32), (9, 9))
        presence = self.presence.copy()
        presence[donor.tool[index]] = 1
        return Scene(
            cv2.blendLinear(donor.rgb, self.rgb, alpha, 1 - alpha),
            presence,
            parts,
            np.append(self.tool, donor.tool[index]),
            np.append(self.sure, True),
            np.append(self.areas, donor.areas[index]),
            np.where(grown, donor.origin, self.origin),
        )

    def lit(self) -> NDArray[np.bool_]:
        """The endoscope's view, as against its black border."""
        view = np.zeros(self.parts.shape, np.uint8)
        small = cv2.cvtColor(self.rgb[::4, ::4], cv2.COLOR_RGB2GRAY)
        if (bright := cv2.findNonZero((small > _LIT).view(np.uint8))) is not None:
            cv2.fillConvexPoly(view, 4 * cv2.convexHull(bright), 1)
        return view.view(np.bool_)


def _tip_areas(parts: NDArray[np.uint8], count: int) -> NDArray[np.float64]:
    counts = cv2.calcHist([parts], [0], None, [256], [0, 256]).ravel()
    return counts[TIP + 1 : TIP + 1 + count].astype(np.float64)
