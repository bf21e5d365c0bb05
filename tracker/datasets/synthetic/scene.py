"""Where the tools of a synthetic video are at any time, and which can be seen.

Places are x + iy, in picture heights from the top left corner. Tools come, go and hide between whole
seconds, so that in a labelled frame each is plainly there or plainly not.
"""

from collections import Counter
from dataclasses import dataclass
from math import pi, sin

import numpy as np

from tracker.core.boxes import Box
from tracker.datasets.synthetic.tips import TIPS, Points

ASPECT = 5 / 3
TIP_RADIUS = 0.2
_SLIDE_SECONDS = 0.9
_FADE_SECONDS = 0.25


@dataclass(frozen=True)
class Pose:
    """One tool at one moment."""

    track_id: int
    tool: str
    centre: complex
    heading: complex  # of length 1, from the shaft towards the tip
    hidden: bool  # by smoke, tissue or another tip; it keeps its label and its box

    def place(self, points: Points) -> Points:
        """Points of a `Tip`, in the picture."""
        return self.centre + TIP_RADIUS * self.heading * points

    def box(self, size: tuple[int, int]) -> Box:
        """The tip's box, cut at the edges of a picture of `size`."""
        outline = self.place(np.concatenate(TIPS[self.tool].parts))
        x, y = np.clip(outline.real / ASPECT, 0, 1), np.clip(outline.imag, 0, 1)
        return Box(*map(float, (x.min(), y.min(), np.ptp(x), np.ptp(y)))).scaled(*size)


@dataclass(frozen=True)
class Stay:
    """A tool's time in view, from the second `first` to the second `last`."""

    tool: str
    first: int
    last: int
    port: complex  # outside the picture; the shaft pivots on it
    anchor: complex
    reach: complex  # how far the tip swings from its anchor, across and down
    periods: tuple[float, float]
    phases: tuple[float, float]

    def centre(self, time: float) -> complex:
        across, down = (
            sin(2 * pi * time / p + phase) for p, phase in zip(self.periods, self.phases, strict=True)
        )
        working = self.anchor + complex(self.reach.real * across, self.reach.imag * down)
        withdrawn = _ease(max(self.first - time, time - self.last) / _SLIDE_SECONDS)
        return working + 0.9 * withdrawn * (self.port - working)


@dataclass(frozen=True)
class Burst:
    """Thick smoke over everything, or a fold of tissue over the tip of `track_id`."""

    first: int
    last: int
    track_id: int | None

    def cover(self, time: float) -> float:
        """From 0 to 1, at which nothing shows through."""
        return 1 - _ease(max(self.first - time, time - self.last) / _FADE_SECONDS - 1)


@dataclass(frozen=True)
class SyntheticScene:
    stays: tuple[Stay, ...]  # track ids count these from 1
    bursts: tuple[Burst, ...]

    def poses(self, time: float) -> list[Pose]:
        """The tools whose tip has its centre in the picture."""
        return [
            pose
            for pose in self.all_poses(time)
            if 0 <= pose.centre.real <= ASPECT and 0 <= pose.centre.imag <= 1
        ]

    def all_poses(self, time: float) -> list[Pose]:
        """From the back to the front, with those that are sliding in or out."""
        covered = {burst.track_id for burst in self.bursts if burst.cover(time) > 0.8}
        poses: list[Pose] = []
        for track_id, stay in reversed(list(enumerate(self.stays, 1))):
            if stay.first - _SLIDE_SECONDS < time < stay.last + _SLIDE_SECONDS:
                centre = stay.centre(time)
                behind = any(abs(centre - pose.centre) < TIP_RADIUS for pose in poses)
                heading = (centre - stay.port) / abs(centre - stay.port)
                poses.append(
                    Pose(track_id, stay.tool, centre, heading, behind or bool(covered & {None, track_id}))
                )
        return poses[::-1]


def script_scene(random: np.random.Generator, seconds: int, crossing: bool = False) -> SyntheticScene:
    """Tools take turns on the left and on the right, never two of a kind; a minute shows all seven.

    With `crossing` there are two graspers instead, which keep passing over each other.
    """
    stays = _crossing_graspers(random, seconds) if crossing else _turns(random, seconds)
    return SyntheticScene(tuple(stays), tuple(_bursts(random, seconds, stays)))


def _turns(random: np.random.Generator, seconds: int) -> list[Stay]:
    stays: list[Stay] = []
    free_from = [int(second) for second in random.permutation([0, int(random.integers(1, 6))])]
    while (first := min(free_from)) < seconds:
        side = free_from.index(first)
        # A tool that came straight back could not be told from one that never left.
        resting = [tool for tool in TIPS if all(stay.last < first - 2 for stay in stays if stay.tool == tool)]
        turns = Counter(stay.tool for stay in stays)
        tool = min(map(str, random.permutation(resting)), key=turns.__getitem__)
        last = first + int(random.integers(8, 13))
        anchor = complex(ASPECT * (0.25 + side / 2), 0.5)
        periods, phases = random.uniform(20, 32, 2), random.uniform(0, 2 * pi, 2)
        stays.append(
            Stay(tool, first, last, _port(random, side), anchor, 0.19 + 0.27j, (*periods,), (*phases,))
        )
        free_from[side] = last + int(random.integers(2, 6))
    return stays


def _crossing_graspers(random: np.random.Generator, seconds: int) -> list[Stay]:
    stays = []
    for side in (0, 1):
        periods, phases = random.uniform(4, 9, 2), random.uniform(0, 2 * pi, 2)
        anchor = complex(ASPECT / 2, 0.5)
        stays.append(
            Stay("Grasper", 0, seconds, _port(random, side), anchor, 0.55 + 0.15j, (*periods,), (*phases,))
        )
    return stays


def _port(random: np.random.Generator, side: int) -> complex:
    return complex(ASPECT + 0.5 if side else -0.5, random.uniform(-0.4, 1.4))


def _bursts(random: np.random.Generator, seconds: int, stays: list[Stay]) -> list[Burst]:
    """Each hides only tools that were seen just before and stay throughout, so memory can fill them in."""
    bursts = []
    first = int(random.integers(3, 8))
    while first < seconds:
        last = first + int(random.random() < 0.4)
        near = {n: stay for n, stay in enumerate(stays, 1) if stay.first <= last and stay.last >= first - 1}
        known = [n for n, stay in near.items() if stay.first <= first - 2 and stay.last >= last]
        if len(known) == len(near) and random.random() < 0.7:
            bursts.append(Burst(first, last, None))
        elif known:
            bursts.append(Burst(first, last, int(random.choice(known))))
        first = last + int(random.integers(5, 10))
    return bursts


def _ease(progress: float) -> float:
    """0 up to 0, 1 from 1 on, and smooth between."""
    progress = min(max(progress, 0.0), 1.0)
    return progress**2 * (3 - 2 * progress)
