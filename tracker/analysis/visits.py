"""An operation's boxes, sorted into visits: stretches in which one track is followed without a break."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID
from tracker.formats.results import Results

OCCLUSION_SECONDS = 2.0  # a track that is missing for longer has left the view, and enters again
ROUNDING = 1e-4  # of a second: more than a stored time loses, and less than any frame lasts


@dataclass(frozen=True, eq=False)
class Visits:
    """The boxes of a visit are in order of time, and those of the next visit follow."""

    # For each visit.
    first: NDArray[np.intp]  # its first box
    last: NDArray[np.intp]
    tool: NDArray[np.intp]  # a place in the results' tools
    track_id: NDArray[np.int64]
    # For each box.
    visit: NDArray[np.intp]
    step: NDArray[np.intp]  # its frame's place among the frames processed
    tip: NDArray[np.complex128]  # x + iy in pixels; the box's centre, in a visit that has no tip
    angle: NDArray[np.float64]  # in degrees, or NaN
    size: NDArray[np.float64]  # the side of a square of the box's area, in picture widths


def frame_edges(results: Results) -> NDArray[np.float64]:
    """A processed frame stands for the time until the next. The last ends when the recording does."""
    return np.append(results.times, results.end)


def runs(flags: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The start and stop of each run of true values, as (runs, 2)."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def covered(spans: NDArray[np.intp], length: int) -> NDArray[np.bool_]:
    """The reverse of `runs`, for spans that may overlap."""
    starts, stops = (np.bincount(ends.clip(0, length), minlength=length + 1) for ends in spans.T)
    return np.cumsum(starts - stops)[:length] > 0


def find_visits(results: Results) -> Visits:
    tracks, edges = results.tracks, frame_edges(results)
    by_name = np.argsort(results.tools)
    tool = by_name[np.searchsorted(results.tools, tracks.tool, sorter=by_name)]
    order = np.lexsort((tracks.frame, tool, tracks.track_id))
    tool, ids, step = (
        tool[order],
        tracks.track_id[order],
        np.searchsorted(results.frames, tracks.frame[order]),
    )
    starts = np.ones(len(order), bool)
    absence = edges[step[1:]] - edges[step[:-1] + 1]
    starts[1:] = (np.diff(ids) != 0) | (np.diff(tool) != 0) | (absence > OCCLUSION_SECONDS + ROUNDING)
    starts |= ids == NO_ID
    first, visit = np.flatnonzero(starts), np.cumsum(starts) - 1
    last = np.flatnonzero(np.roll(starts, -1))
    centre = _points(tracks.box[:, :2] + tracks.box[:, 2:] / 2)[order]
    tip = _with_gaps_filled(_points(tracks.tip)[order], centre, visit)
    size = np.sqrt(tracks.box[order, 2:].prod(axis=1)) / results.sizes[step, 0]
    return Visits(first, last, tool[first], ids[first], visit, step, tip, tracks.angle[order], size)


def _points(pairs: NDArray[np.float64]) -> NDArray[np.complex128]:
    return pairs[:, 0] + 1j * pairs[:, 1]


def _with_gaps_filled(
    tip: NDArray[np.complex128], centre: NDArray[np.complex128], visit: NDArray[np.intp]
) -> NDArray[np.complex128]:
    """A tip that is lost keeps its place in the box, since a hop to the centre would count as movement."""
    rows, found = np.arange(len(tip)), ~np.isnan(tip)
    before = np.maximum.accumulate(np.where(found, rows, 0))
    after = np.minimum.accumulate(np.where(found, rows, len(rows) - 1)[::-1])[::-1]
    offset = np.zeros_like(tip)
    for nearest in (after, before):
        offset = np.where(found[nearest] & (visit[nearest] == visit), (tip - centre)[nearest], offset)
    return centre + offset
