"""The bootstrap. Every score is worked out at once for the real frames (row 0) and for each resample."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tracker.metrics.scores import Interval, Score

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

DRAWS = 1000
ENOUGH_OPERATIONS = 10
FEWEST_RUNS = 20
MOST_UNITS = 1000
# Resamples look at this many thresholds at most, so their cost does not grow with the data.
LEVELS = 1000


@dataclass(frozen=True, eq=False)
class Resampling:
    unit: Ints  # for each frame, the operation or run that it is drawn with
    weights: Floats  # (1 + draws, units): how often each is drawn
    description: str

    @classmethod
    def of(cls, operation: Ints, run: Ints, draws: int = DRAWS) -> Resampling:
        """From a number for each frame's operation, and one for its run. Frames are in order of both."""
        starts, kind = np.diff(operation, prepend=-1) != 0, "operations"
        if starts.sum() < ENOUGH_OPERATIONS:
            starts, kind = starts | (np.diff(run, prepend=-1) != 0), "runs of frames"
            # An unbroken video is a single run, and resampling that alone would show no spread.
            place = np.arange(len(run))
            within_run = place - np.maximum.accumulate(place * starts)
            starts = within_run % max(1, len(run) // FEWEST_RUNS) == 0
        found = max(1, int(starts.sum()))
        units = min(found, MOST_UNITS)
        drawn = np.random.default_rng(0).multinomial(units, np.full(units, 1 / units), draws)
        return cls(
            (starts.cumsum() - 1) * units // found, np.vstack([np.ones(units), drawn]), f"{units} {kind}"
        )

    def totals(self, frame: Ints, column: Ints, columns: int, values: Floats | None = None) -> Floats:
        """Sums `values` (by default, counts) of things in these frames, as (1 + draws, columns)."""
        units = self.weights.shape[1]
        sums = np.bincount(self.unit[frame] * columns + column, values, units * columns)
        return self.weights @ sums.reshape(units, columns)

    def intervals(self, scores: dict[str, Floats]) -> dict[str, Interval]:
        intervals = {}
        for name, values in scores.items():
            drawn = values[1:][np.isfinite(values[1:])]
            if len(drawn) and self.weights.shape[1] > 1:
                low, high = np.quantile(drawn, [0.025, 0.975])
                intervals[name] = Interval(low=low, high=high, resampled=self.description)
        return intervals


def end_to_end(runs: Sequence[Ints], operations: Sequence[str] = ()) -> tuple[Ints, Ints]:
    """The operation and the run of each frame of some videos, as rising numbers.

    `runs` has, for each video, a number for each frame that changes at every gap. Videos of one operation
    are neighbours; with no `operations`, each is its own.
    """
    video = np.repeat(np.arange(len(runs)), [len(each) for each in runs])
    starts = (np.diff(video, prepend=-1) != 0) | (np.diff(np.concatenate(runs), prepend=-1) != 0)
    return np.unique(operations, return_inverse=True)[1][video] if operations else video, starts.cumsum()


def ranked_counts(
    confidence: Floats, hit: NDArray[np.bool_], frame: Ints, resampling: Resampling
) -> tuple[Floats, Floats]:
    """The hits, and all reports, at or above each threshold, falling: both (1 + draws, thresholds)."""
    levels = np.unique(-confidence[hit])
    if len(levels) > LEVELS and len(resampling.weights) > 1:
        levels = levels[np.linspace(0, len(levels) - 1, LEVELS).round().astype(int)]
    level = np.searchsorted(levels, -confidence)
    hits = resampling.totals(frame[hit], level[hit], len(levels) + 1)
    reports = resampling.totals(frame, level, len(levels) + 1)
    return hits.cumsum(axis=1), reports.cumsum(axis=1)


def ratio(above: ArrayLike, below: Floats) -> Floats:
    """NaN where there is nothing to divide by."""
    return np.asarray(above) / np.where(below > 0, below, np.nan)


def mean_over_tools(scores: Floats) -> Floats:
    return ratio(np.nansum(scores, axis=-1), np.isfinite(scores).sum(axis=-1))


def with_total(counts: Floats) -> Floats:
    """Appends, as a last column, the sum over tools."""
    return np.concatenate([counts, counts.sum(axis=-1, keepdims=True)], axis=-1)


def score(value: float) -> Score:
    return float(value) if np.isfinite(value) else None
