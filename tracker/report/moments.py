"""The moments at which the tracker is most likely to be wrong, leaving out what a person has settled."""

import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.visits import OCCLUSION_SECONDS, frame_edges, runs
from tracker.core.boxes import iou_matrix
from tracker.core.outputs import as_written
from tracker.core.results import UNKNOWN_TOOL
from tracker.formats.masks import read_masks
from tracker.formats.results import MASKS, TRACKS, Results
from tracker.formats.trajectories import Trajectory, trajectories

MAX_MOMENTS = 12
_APART_SECONDS = 2.0  # one look covers whatever else happens to a tool this close by
_BRIEF_SECONDS = 0.5
_SAME_PLACE_IOU = 0.3
_LEAP_WIDTHS = 0.25
_DOUBT_MARGIN = 0.15  # of probability, on either side of a tool's threshold

Flags = NDArray[np.bool_]
Edges = NDArray[np.float64]


@dataclass(frozen=True)
class Moment:
    time: float
    tool: str
    reason: str
    weight: float  # ranks the moments of one kind


def moments_to_check(results: Results, quick: bool = False) -> list[Moment]:
    """In order of time. With `quick`, the masks are read only if tracks.csv may have been edited."""
    untouched = quick and as_written(results.folder, TRACKS)
    moments = ranked_moments(results, None if untouched else model_boxes(results))
    return sorted(moments, key=lambda moment: moment.time)


def model_boxes(results: Results) -> dict[str, list[int]] | None:
    """The frames on which the model itself boxed each tool. Editing tracks.csv leaves these in the masks."""
    if not (results.folder / MASKS).exists():
        return None
    frames: dict[str, list[int]] = {}
    for mask in read_masks(results.folder / MASKS, results.description.unfinished):
        frames.setdefault(mask.tool, []).append(mask.frame)
    return frames


def ranked_moments(results: Results, original: dict[str, list[int]] | None) -> list[Moment]:
    """The worst first. The kinds take turns, so that no one kind fills the list.

    `original` is from `model_boxes`.
    """
    edges, review, checked = frame_edges(results), results.review, results.review.checked
    edited = _edited(results, original)
    edited_ids = set(results.tracks.track_id[review.edited_rows].tolist())
    tracks = trajectories(results)
    untouched = [
        track
        for track in tracks
        if track.track_id not in edited_ids and not edited[track.tool][track.steps].all()
    ]
    kinds = (
        unnamed_moments(results, tracks),
        _handovers(untouched, edges),
        _presence_faults(results, edges, edited, unsure=False),
        _leaps(untouched, edges, results.sizes),
        _brief(untouched, edges, edited),
        _presence_faults(results, edges, edited, unsure=True),
    )
    ranked = [
        sorted(
            (moment for moment in kind if not checked[np.searchsorted(edges, moment.time)]),
            key=lambda moment: -moment.weight,
        )
        for kind in kinds
    ]
    chosen: list[Moment] = []
    for moment in filter(None, chain.from_iterable(zip_longest(*ranked))):
        if not any(
            moment.tool == each.tool and abs(moment.time - each.time) < _APART_SECONDS for each in chosen
        ):
            chosen.append(moment)
        if len(chosen) == MAX_MOMENTS:
            break
    return chosen


def _edited(results: Results, original: dict[str, list[int]] | None) -> dict[str, Flags]:
    """For each tool, the frames at which a person has decided it, by a correction or in tracks.csv."""
    review, tracks = results.review, results.tracks
    edited = dict(zip(review.tools, (review.settled & ~review.checked[:, None]).T, strict=True))
    edited.setdefault(UNKNOWN_TOOL, np.zeros_like(review.checked))
    if original is not None:
        for tool in edited:
            now = np.isin(results.frames, tracks.frame[tracks.tool == tool])
            edited[tool] = edited[tool] | (now != np.isin(results.frames, original.get(tool, [])))
    return edited


def unnamed_moments(results: Results, tracks: Sequence[Trajectory] | None = None) -> Iterator[Moment]:
    """One for each `Unknown` track, at its first unchecked frame, weighed by its unchecked seconds."""
    edges, checked = frame_edges(results), results.review.checked
    durations = np.diff(edges)
    for track in trajectories(results) if tracks is None else tracks:
        if track.tool == UNKNOWN_TOOL and len(steps := track.steps[~checked[track.steps]]):
            seconds = float(durations[steps].sum())
            reason = f"#{track.track_id} is an instrument that the model cannot name, for {seconds:.1f} s."
            yield Moment(float(edges[steps[0]]), track.tool, reason, seconds)


def _handovers(tracks: Sequence[Trajectory], edges: Edges) -> Iterator[Moment]:
    """A track that starts where another has just ended is often the same instrument."""
    by_end = sorted(tracks, key=lambda track: track.steps[-1])
    ends = [edges[track.steps[-1] + 1] for track in by_end]
    for new in tracks:
        time = float(edges[new.steps[0]])
        recent = by_end[bisect.bisect_left(ends, time - OCCLUSION_SECONDS) : bisect.bisect_right(ends, time)]
        if not recent:
            continue
        overlaps = iou_matrix(new.boxes.box[0], [old.boxes.box[-1] for old in recent])[0]
        if overlaps.max() >= _SAME_PLACE_IOU:
            old = recent[overlaps.argmax()]
            renamed = old.tool != new.tool
            doubt = "One name may be wrong." if renamed else "They may be one instrument."
            reason = f"#{new.track_id} starts where {old.tool} #{old.track_id} just ended. {doubt}"
            yield Moment(time, new.tool, reason, renamed + float(overlaps.max()))


def _presence_faults(
    results: Results, edges: Edges, edited: dict[str, Flags], unsure: bool
) -> Iterator[Moment]:
    """Runs of frames in which a tool's probability is near its threshold, or else above it with no box."""
    description, review = results.description, results.review
    for column, (tool, threshold) in enumerate(zip(description.tools, description.thresholds, strict=True)):
        chances = results.presence[:, column]
        if unsure:
            flags = np.abs(chances - threshold) < min(_DOUBT_MARGIN, threshold / 2, (1 - threshold) / 2)
            reason = "For {:.1f} s the model is unsure whether it is there."
        else:
            flags = (chances >= threshold) & ~review.in_view[:, column]
            reason = "Seems present for {:.1f} s, but has no box."
        # A run that leads up to a deleted track is the same mistake, and is settled with it.
        spans = runs((flags & results.in_body & ~review.checked) | edited[tool])
        for first, stop in spans[np.diff(edges[spans])[:, 0] > _BRIEF_SECONDS].tolist():
            if not edited[tool][first:stop].any():
                seconds = float(edges[stop] - edges[first])
                yield Moment(float(edges[first]), tool, reason.format(seconds), seconds)


def _leaps(tracks: Sequence[Trajectory], edges: Edges, sizes: NDArray[np.int64]) -> Iterator[Moment]:
    for track in tracks:
        centres = track.boxes.box[:, :2] + track.boxes.box[:, 2:] / 2
        moves = np.linalg.norm(np.diff(centres, axis=0), axis=1) / sizes[track.steps[1:], 0]
        for place in np.flatnonzero((moves > _LEAP_WIDTHS) & ~track.ends[:-1]):
            reason = f"#{track.track_id} jumps {moves[place]:.0%} of the picture's width between two frames."
            yield Moment(float(edges[track.steps[place + 1]]), track.tool, reason, float(moves[place]))


def _brief(tracks: Sequence[Trajectory], edges: Edges, edited: dict[str, Flags]) -> Iterator[Moment]:
    for track in tracks:
        first, stop = track.steps[0], track.steps[-1] + 1
        seconds = float(edges[stop] - edges[first])
        if seconds >= _BRIEF_SECONDS and len(track.steps) > 1:
            continue
        # The recording or a person may have cut it short, and not the tracker.
        if first > 0 and stop < len(edges) - 1 and not edited[track.tool][[first - 1, stop]].any():
            reason = f"#{track.track_id} lasts only {seconds:.2g} s. It may not be there at all."
            yield Moment(float(edges[first]), track.tool, reason, 1 - float(track.boxes.confidence.mean()))
