"""Which frames make up each training step. The order depends on nothing but the seed and the step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Clip(NamedTuple):
    """Consecutive frames of one run, numbered through all the videos of a split."""

    first: int
    length: int  # less than the unroll at the end of a run
    run: int  # tells this pass over this run from every other
    fresh: bool  # the clip before it in its lane is not its past


class ClipOrder:
    """Endless passes over some runs of frames, in `lanes` lanes that each carry their own state.

    A pass shuffles the runs, cuts them into clips, and gives each lane an equal stretch, so no lane
    waits for a longer video. The last stretch is filled up from the start of the pass. Runs that are not
    `used` are passed over.
    """

    def __init__(
        self, runs: Sequence[int], unroll: int, lanes: int, seed: int, used: ArrayLike = True
    ) -> None:
        self._runs = np.asarray(runs, np.int64)
        self._starts = np.cumsum(self._runs) - self._runs
        self._clip_counts = -(-self._runs // unroll) * np.asarray(used)
        self.unroll, self.lanes, self.seed = unroll, lanes, seed
        self.steps_per_pass = -(-int(self._clip_counts.sum()) // lanes)
        self._shuffled = lru_cache(maxsize=2)(self._shuffle)

    def clip(self, step: int, lane: int) -> Clip:
        number, place = divmod(step, self.steps_per_pass)
        order, ends = self._shuffled(number)
        index = (lane * self.steps_per_pass + place) % int(ends[-1])
        rank = int(np.searchsorted(ends, index, side="right"))
        run = int(order[rank])
        offset = int(index - ends[rank] + self._clip_counts[run]) * self.unroll
        return Clip(
            first=int(self._starts[run]) + offset,
            length=min(self.unroll, int(self._runs[run]) - offset),
            run=number * len(self._runs) + run,
            fresh=offset == 0 or place == 0,
        )

    def _shuffle(self, number: int) -> tuple[np.ndarray, np.ndarray]:
        order = np.random.default_rng([self.seed, number]).permutation(len(self._runs))
        return order, np.cumsum(self._clip_counts[order])
