"""How tips moved against the tissue, with the camera's motion and the tracker's jitter taken out.

Places are x + iy, in picture widths. An operation may have thousands of visits, so they are laid end to end
and worked on all at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.visits import ROUNDING, Visits, covered, runs
from tracker.formats.results import Results

SAMPLES_A_SECOND = 5  # whatever the rate of tracking, so that the rate does not change the figures
TICK = 1 / SAMPLES_A_SECOND

_JITTER_WIDTHS = 0.01  # a detour smaller than this is never movement; a shaft is 5 to 10 times it
_WANDER_BOXES = 0.15  # a model's tip strays over a still tool by up to this share of the box's side
_REAL_WANDERS = 1.5  # a leg of this many is movement
_FASTEST = 2.0  # widths a second: a faster step is the tracker's, from one thing to another
_SPIKE_WIDTHS = 0.04
_BLIND_SECONDS = 1.0
_LONGEST_LEG = 100  # samples, which bounds the rounds of `_corners`
_JERK_SAMPLES = 10  # the window of smoothness: jerk grows with duration, so only equal windows compare
_JERK_WIDTHS = 0.1  # in a window with less path than this, the jerk is mostly noise

Places = NDArray[np.complex128]
Times = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Motion:
    # For each step of a tip from one sample to the next.
    visit: NDArray[np.intp]
    start: Times
    seconds: Times  # that it stands for: a tick, with its share of the visit's two ends
    widths: NDArray[np.float64]
    # For each window in which a tip moved enough to judge.
    window_visit: NDArray[np.intp]
    smoothness: NDArray[np.float64]  # log dimensionless jerk


def measure_motion(results: Results, visits: Visits) -> Motion:
    samples = _samples(*_against_tissue(results, visits)) if len(visits.first) else None
    if not (samples and len(samples[0])):
        nobody, nothing = np.empty(0, np.intp), np.empty(0)
        return Motion(nobody, nothing, nothing, nothing, nobody, nothing)
    visit, time, place = samples
    joined = np.diff(visit) == 0
    place = _without_spikes(place, joined)
    joined &= np.abs(np.diff(place)) <= _FASTEST * TICK + _SPIKE_WIDTHS
    place = _smoothed(place, joined)
    size = np.bincount(visits.visit, visits.size) / np.bincount(visits.visit)
    widths = _without_jitter(place, joined, np.maximum(_JITTER_WIDTHS, _WANDER_BOXES * size)[visit])
    windows, smoothness = _log_dimensionless_jerk(place, widths, joined)

    # Before its first sample and after its last, a visit is taken to go at its mean speed.
    owner, times = visit[:-1][joined], results.times[visits.step]
    seconds = (times[visits.last] - times[visits.first])[owner] / (np.bincount(visit)[owner] - 1)
    return Motion(
        owner, time[:-1][joined], seconds, widths[joined] * seconds / TICK, visit[windows], smoothness
    )


def _against_tissue(results: Results, visits: Visits) -> tuple[NDArray[np.intp], Times, Places]:
    """The visit, time and place of a tip on every frame of its visit, hidden or not.

    A place is the sum of the tip's moves, each from where the camera's motion alone would have put it.
    """
    first, last = visits.step[visits.first], visits.step[visits.last]
    visit, step = _ranges(first, last + 1)
    shift = np.cumsum(last + 1 - first) - (last + 1)
    tip = np.interp(np.arange(len(step)), visits.step + shift[visits.visit], visits.tip)
    (xx, xy, x), (yx, yy, y) = _camera_motion(results)[step[1:]].transpose(1, 2, 0)
    was = tip[:-1]
    carried = (xx * was.real + xy * was.imag + x) + 1j * (yx * was.real + yy * was.imag + y)
    moves = (tip[1:] - carried) / results.sizes[step[1:], 0]
    return visit, results.times[step], np.append(0, np.cumsum(moves))


def _camera_motion(results: Results) -> NDArray[np.float64]:
    """A camera that is lost for a moment, as in a blur, carries on. One lost for longer stands still."""
    motion, times = results.camera_motion.reshape(-1, 6).copy(), results.times
    lost = np.isnan(motion.sum(axis=1))
    motion[lost] = np.eye(2, 3).ravel()
    gaps = runs(lost)
    gaps = gaps[(gaps[:, 0] > 0) & (gaps[:, 1] < len(lost))]
    brief = covered(gaps[times[gaps[:, 1]] - times[gaps[:, 0]] <= _BLIND_SECONDS], len(lost))
    for entry in motion.T if brief.any() else ():
        entry[brief] = np.interp(times[brief], times[~lost], entry[~lost])
    return motion.reshape(-1, 2, 3)


def _samples(visit: NDArray[np.intp], time: Times, place: Places) -> tuple[NDArray[np.intp], Times, Places]:
    """At each tick of the recording's own clock, so that every rate of tracking gives the same samples."""
    first = np.flatnonzero(np.diff(visit, prepend=-1))
    start, end = time[first], time[np.append(first[1:], len(time)) - 1]
    lowest, highest = np.ceil((start - ROUNDING) / TICK), np.floor((end + ROUNDING) / TICK)
    sampled, tick = _ranges(lowest.astype(np.intp), highest.astype(np.intp) + 1)
    at = tick.astype(np.float64) * TICK
    shift = np.cumsum(end - start + 1) - end
    return sampled, at, np.interp(at + shift[sampled], time + shift[visit], place)


def _ranges(starts: NDArray[np.intp], stops: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Several ranges, end to end: which one each number is from, and the numbers."""
    which = np.repeat(np.arange(len(starts)), stops - starts)
    return which, np.arange(len(which)) + (stops - np.cumsum(stops - starts))[which]


def _windows(joined: NDArray[np.bool_], steps: int) -> NDArray[np.intp]:
    """The samples that are followed by this many joined steps."""
    count = np.append(0, np.cumsum(joined))
    return np.flatnonzero(count[steps:] - count[:-steps] == steps)


def _without_spikes(place: Places, joined: NDArray[np.bool_]) -> Places:
    """One sample far from its neighbours, while the tip is otherwise calm, is a slip of the tracker."""
    middle = _windows(joined, 4) + 2
    earlier, before, here, after, later = (place[middle + offset] for offset in range(-2, 3))
    between = (before + after) / 2
    calm = np.abs([before - earlier, (after - before) / 2, later - after]).max(axis=0)
    spike = np.abs(here - between) > np.maximum(_SPIKE_WIDTHS, 2 * calm)
    place = place.copy()
    place[middle[spike]] = between[spike]
    return place


def _smoothed(place: Places, joined: NDArray[np.bool_]) -> Places:
    """By Savitzky and Golay's five-point parabola, which keeps 99% of a swing that takes two seconds."""
    first = _windows(joined, 4)
    smooth = place.copy()
    smooth[first + 2] = place[first[:, None] + np.arange(5)] @ (np.array([-3, 12, 17, 12, -3]) / 35)
    return smooth


def _without_jitter(
    place: Places, joined: NDArray[np.bool_], wander: NDArray[np.float64]
) -> NDArray[np.float64]:
    """The length of each step, along a route of straight legs.

    Legs are first drawn as loosely as a still tip may `wander`, which tells rest from movement. Those that
    go somewhere are then drawn closely, since a chord falls short of its arc.
    """
    cut = ~(np.append(False, joined) & np.append(joined, False))
    cut[::_LONGEST_LEG] = True
    corner = _corners(place, cut, wander)
    leg = np.cumsum(corner) - 1
    reach = np.append(np.abs(np.diff(place[corner])), 0)[leg]
    never_moved = (cut[corner] & np.roll(cut[corner], -1))[leg] & (reach <= wander)
    corner = _corners(place, corner, np.where(reach > _REAL_WANDERS * wander, _JITTER_WIDTHS, np.inf))
    ends = np.flatnonzero(corner)
    # Halving the chords that dwarf the jitter wins back most of what is still lost.
    corner[((ends[:-1] + ends[1:]) // 2)[np.abs(np.diff(place[ends])) > 4 * _JITTER_WIDTHS]] = True
    return np.abs(np.diff(_straightened(place, corner))) * ~never_moved[:-1]


def _straightened(place: Places, corner: NDArray[np.bool_]) -> Places:
    return np.interp(np.arange(len(place)), np.flatnonzero(corner), place[corner])


def _corners(place: Places, corner: NDArray[np.bool_], slack: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Adds corners until the tip goes straight from each to the next at an even speed, to within `slack`.

    This is Douglas and Peucker's method, with distances taken at equal times. Unlike more smoothing, it gives
    a still tip no path, and keeps the full reach of a moving one.
    """
    while True:
        error = np.abs(place - _straightened(place, corner))
        worst = np.maximum.reduceat(error, np.flatnonzero(corner))[np.cumsum(corner) - 1]
        new = (error == worst) & (error > slack) & ~corner
        if not new.any():
            return corner
        corner = corner | new


def _log_dimensionless_jerk(
    place: Places, widths: NDArray[np.float64], joined: NDArray[np.bool_]
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """-ln(duration⁵ / path² × the integral of squared jerk), with the first sample of each window."""
    first = _windows(joined, _JERK_SAMPLES)
    path = widths[first[:, None] + np.arange(_JERK_SAMPLES)].sum(axis=1)
    first, path = first[path >= _JERK_WIDTHS], path[path >= _JERK_WIDTHS]
    jerk = np.diff(place[first[:, None] + np.arange(_JERK_SAMPLES + 1)], 3) / TICK**3
    dimensionless = (_JERK_SAMPLES * TICK) ** 6 * np.mean(np.abs(jerk) ** 2, axis=1) / path**2
    return first, np.log(1 / np.maximum(dimensionless, 1))  # an even glide has no jerk, and scores 0
