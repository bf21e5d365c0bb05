"""Brings one video's truth and tracks to the same picture size and the same frames, or says why it cannot."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np

from tracker.core.errors import UserError
from tracker.formats.annotation_file import Annotations
from tracker.metrics.boxes import BoxedVideo, evenly_spaced_runs
from tracker.metrics.mismatch import find_mismatch, is_turned, usual_step
from tracker.metrics.resampling import Ints
from tracker.workflows.score.inputs import VideoBoxes

Frames = Literal["auto", "all", "truth", "tracks", "both"]
Note = Callable[[str], None]

_SHOWS_A_STEP = 3  # frames: fewer say nothing of how a file was sampled
_SHOWS_A_GRID = 5
_MANY_FRAMES = 25


def align(truth: VideoBoxes, tracks: VideoBoxes, frames: Frames, check: bool, note: Note) -> BoxedVideo:
    pair = f"{truth.path} and {tracks.path}" + (f", for {truth.name}," if truth.named else "")
    true, found = truth.boxes, _to_size(tracks.boxes, truth.boxes.size, pair, note)
    if check:
        _check_units(true, found, pair)
    chosen = {
        "auto": lambda: _covered_by_both(true, found, pair, note),
        "all": lambda: np.union1d(true.frame, found.frame),
        "truth": lambda: np.unique(true.frame),
        "tracks": lambda: np.unique(found.frame),
        "both": lambda: np.intersect1d(true.frame, found.frame),
    }
    scored = chosen[frames]()
    return BoxedVideo(true, found, found, scored, evenly_spaced_runs(scored))


def _to_size(found: Annotations, size: tuple[int, int] | None, pair: str, note: Note) -> Annotations:
    if not size or not found.size or size == found.size:
        return found
    sizes = "the truth is drawn on {}×{}, and the tracks on {}×{}".format(*size, *found.size)
    if is_turned(size, found.size):
        raise UserError(f"{pair} do not fit: {sizes}. One is turned, or of another video.")
    note(f"The boxes are scaled to one size: {sizes}.")
    return replace(found, box=found.box * np.tile(np.divide(size, found.size), 2), size=size)


def _check_units(true: Annotations, found: Annotations, pair: str) -> None:
    if len(true) and len(found) and true.in_fractions != found.in_fractions:
        side = "truth" if true.in_fractions else "tracks"
        raise UserError(
            f"{pair} are in different units: no box of the {side} is larger than 1, as if in fractions of "
            "the picture. Give both in pixels."
        )
    if change := find_mismatch(true, found):
        stated = ""
        if "scaled" in change and true.size and not found.size:
            stated = (
                " The truth's original_size is {}×{}, and the tracks do not give their size.".format(
                    *true.size
                )
                + " The folder that `tooltrack track` wrote does, if given as --tracks."
            )
        raise UserError(
            f"{pair} barely agree, but would if {change}.{stated} Correct that, or pass --nocheck to score "
            "them as they are."
        )


def _covered_by_both(true: Annotations, found: Annotations, pair: str, note: Note) -> Ints:
    """A file covers the frames that it says it does. One that does not say is judged by its boxes."""
    boxed, reported = np.unique(true.frame), np.unique(found.frame)
    truth_frames, track_frames = true.covered, found.covered
    samples = (
        boxed if truth_frames is None else truth_frames,
        reported if track_frames is None else track_frames,
    )
    true_step, track_step = map(_step, samples)
    if true_step > 1 and track_step > 1 and (truth_frames is None or track_frames is None):
        _check_same_samples(*samples, min(true_step, track_step), pair)

    if truth_frames is None and true_step > track_step > 0:
        truth_frames = boxed
        note(
            f"The truth has boxes about {true_step} frames apart, so only the frames where it has one are "
            "scored. If the frames between are empty, pass --frames=all."
        )
    scored = np.union1d(boxed, reported) if truth_frames is None else truth_frames
    if track_frames is None and track_step > true_step > 0:
        track_frames = _sampled_by_tracker(scored, reported, track_step, note)

    if track_frames is not None:
        shared = np.intersect1d(scored, track_frames)
        if len(scored) and not len(shared):
            raise UserError(
                f"{pair} have no frame in common: the truth covers {_listed(scored)}, and the tracks "
                f"{_listed(track_frames)}. Check the rate, and whether both count from 0."
            )
        if found.covered is not None and len(shared) < len(scored):
            note(f"Only {len(shared):,} of the truth's {len(scored):,} frames were tracked, and are scored.")
        scored = shared
    if truth_frames is None:
        _check_empty_frames(np.intersect1d(boxed, scored), np.intersect1d(reported, scored), pair, note)
    elif true.covered is not None and (outside := len(np.setdiff1d(reported, scored))):
        note(
            f"The tracks have boxes in {outside:,} frames that the truth does not cover, which are left out."
        )
    return scored


def _step(frames: Ints) -> int:
    """0 where there are too few to tell."""
    return usual_step(frames) if len(frames) >= _SHOWS_A_STEP else 0


def _sampled_by_tracker(scored: Ints, reported: Ints, step: int, note: Note) -> Ints | None:
    """A tracker that seldom finds anything has sparse boxes too, but not on an even grid of frames."""
    if len(reported) < _SHOWS_A_GRID or (np.diff(reported) % step).any():
        note(
            f"The tracks have boxes about {step} frames apart, and the frames between count as missed. "
            "If the tracker skipped them, pass --frames=tracks."
        )
        return None
    note(
        f"The tracks have boxes only every {step} frames, so only those frames are scored. "
        "If the tracker saw the frames between, pass --frames=all."
    )
    return scored[(scored - reported[0]) % step == 0]


def _check_same_samples(boxed: Ints, reported: Ints, step: int, pair: str) -> None:
    """Two sampled files whose frames pass each other would count every box there as both missed and false."""
    lone, other = np.setdiff1d(boxed, reported), np.setdiff1d(reported, boxed)
    if not len(lone) or not len(other):
        return
    following = np.searchsorted(other, lone)
    neighbours = other[np.clip([following - 1, following], 0, len(other) - 1)]
    nearest = neighbours[np.abs(neighbours - lone).argmin(axis=0), np.arange(len(lone))]
    passing = np.flatnonzero(np.abs(nearest - lone) <= step / 2)
    if len(passing) >= max(_SHOWS_A_STEP, len(boxed) / 10):
        raise UserError(
            f"{pair} are sampled on different frames: the truth has frame {lone[passing[0]]} where the "
            f"tracks have {nearest[passing[0]]}. The rates differ, as 29.97 fps does from 30, or the "
            "numbering does. Track every frame, or pass --frames=both to score only where both have a box."
        )


def _check_empty_frames(boxed: Ints, reported: Ints, pair: str, note: Note) -> None:
    """A frame with no true box may be empty, or may never have been looked at."""
    empty = len(np.setdiff1d(reported, boxed))
    if len(boxed) and empty >= _MANY_FRAMES and empty > len(boxed):
        raise UserError(
            f"{pair} cover different frames: the truth has boxes in {len(boxed):,}, and the tracks in "
            f"{empty:,} more. Pass --frames=truth if nobody looked at those, or --frames=all if empty."
        )
    if len(boxed) and empty:
        note(
            f"The truth has no box in {empty:,} frames where the tracks have one, and they count as empty. "
            "If nobody looked at them, pass --frames=truth."
        )


def _listed(frames: Ints) -> str:
    return ", ".join(map(str, frames[:3])) + ("…" if len(frames) > 3 else "") or "none"
