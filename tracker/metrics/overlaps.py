"""Every pair of a true and a reported box that could match: what all the box scores start from."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import paired_iou
from tracker.metrics.matching import equal_pairs
from tracker.metrics.resampling import Floats, Ints, Resampling
from tracker.metrics.timeline import Boxes

# An IoU of exactly Θ counts, even if rounding leaves it a hair short.
ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Overlaps:
    """Pairs are in the order of the truth's rows."""

    truth: Boxes
    found: Boxes
    truth_row: Ints
    found_row: Ints
    iou: Floats

    @classmethod
    def of(cls, truth: Boxes, found: Boxes) -> Overlaps:
        parts = []
        for truth_row, found_row in equal_pairs(truth.slot, found.slot):
            iou = paired_iou(truth.box[truth_row], found.box[found_row])
            parts.append((truth_row[iou > 0], found_row[iou > 0], iou[iou > 0]))
        return cls(truth, found, *map(np.concatenate, zip(*parts, strict=True)))

    def select(self, pairs: NDArray[np.bool_] | Ints) -> Overlaps:
        return replace(
            self, truth_row=self.truth_row[pairs], found_row=self.found_row[pairs], iou=self.iou[pairs]
        )

    def at_least(self, iou: float) -> Overlaps:
        return self.select(self.iou >= iou - ROUNDING)

    def identities(self) -> tuple[Ints, Ints]:
        return self.truth.identity[self.truth_row], self.found.identity[self.found_row]

    def totals(self, resampling: Resampling, values: Floats | None = None) -> Floats:
        """Sums over the pairs, as (1 + draws, tools)."""
        return self.truth.totals(resampling, self.truth_row, values)
