"""Tells tracks that are poor from tracks that are good but in other units, or numbered another way."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tracker.core.boxes import BoxTable, paired_iou
from tracker.metrics.matching import equal_pairs
from tracker.metrics.resampling import Ints

_SAMPLE = 300  # boxes
_FEWEST = 4  # matches that could not be chance
_GOOD = 0.4  # the share of boxes with a partner, in files that plainly belong together
_RATES = (2, 3, 4, 5, 6, 10, 12, 15, 20, 24, 25, 30, 50, 60)
_RATE_PAIRS = ((25, 30), (30, 25), (24, 25), (25, 24), (24, 30), (30, 24))
_SCALES = (1.5, 2, 2.25, 3, 4)


def find_mismatch(truth: BoxTable, tracks: BoxTable) -> str | None:
    """A phrase such as "the truth's frames were 1 later", under which the files would agree far better.

    None if they agree as they are, or if nothing helps. Both are in order of frame.
    """
    if min(len(truth), len(tracks)) < _FEWEST:
        return None
    sides = {"the truth's": (_sample(truth), tracks), "the tracks'": (_sample(tracks), truth)}
    now, _ = max(_agreement(*pair) for pair in sides.values())
    if now >= _GOOD:
        return None
    readings = (
        (_agreement(changed, other), f"{whose} {change}")
        for whose, (sample, other) in sides.items()
        for change, changed in _readings(sample, other)
    )
    (best, _), phrase = max(readings, key=lambda reading: reading[0])
    return phrase if best >= max(_GOOD, 2 * now + 0.2) else None


def is_turned(size: tuple[int, int], other: tuple[int, int]) -> bool:
    """Whether one picture is upright and the other on its side, which no scaling mends."""
    return (size[0] - size[1]) * (other[0] - other[1]) < 0


def usual_step(frames: Ints) -> int:
    """The median distance between rising frames. A tool stays in view, so that is how they were sampled."""
    return int(np.quantile(np.diff(frames), 0.5, method="lower")) if len(frames) > 1 else 1


def _sample(boxes: BoxTable) -> BoxTable:
    return boxes.select(slice(None, None, -(-len(boxes) // _SAMPLE)))


def _agreement(sample: BoxTable, other: BoxTable) -> tuple[float, float]:
    """The share of `sample` that a box of `other` overlaps by half, of any tool; and the mean IoU."""
    best = np.zeros(len(sample))
    for row, partner in equal_pairs(sample.frame, other.frame):
        np.maximum.at(best, row, paired_iou(sample.box[row], other.box[partner]))
    matches = int((best >= 0.5).sum())
    return matches / len(sample) if matches >= _FEWEST else 0, float(best.mean())


def _readings(sample: BoxTable, other: BoxTable) -> Iterator[tuple[str, BoxTable]]:
    """The mistakes that people make, each undone. The simplest come first, and win a tie."""
    frame, corner, sides = sample.frame, sample.box[:, :2], sample.box[:, 2:]
    for shift, way in ((-1, "1"), (1, "0")):
        change = f"frames were moved by {shift:+}, as when they count from {way} and the others do not"
        yield change, replace(sample, frame=frame + shift)
    for rate in dict.fromkeys((usual_step(np.unique(other.frame)), *_RATES)):
        for first in (0, 1) if rate > 1 else ():
            cause = (
                "the others count milliseconds" if rate == 40 else "they count seconds or sampled pictures"
            )
            yield (
                f"frames were multiplied by {rate}, as when {cause}",
                replace(sample, frame=(frame - first) * rate),
            )
    for own, theirs in _RATE_PAIRS:
        change = f"frames were counted at {theirs} fps and not {own}, as in a converted video"
        yield change, replace(sample, frame=np.rint(frame * theirs / own).astype(np.int64))
    yield "x and y were swapped", replace(sample, box=sample.box[:, [1, 0, 3, 2]])
    change = "width and height were read as a box's right and bottom"
    yield change, replace(sample, box=np.hstack([corner, np.maximum(sides - corner, 0)]))
    yield "x and y were read as a box's centre", replace(sample, box=np.hstack([corner - sides / 2, sides]))
    scales = [(scale, scale) for scale in (*_SCALES, *(1 / scale for scale in _SCALES))]
    if (shared := np.isin(other.frame, frame)).any():
        ours, others = (np.median(box[:, :2] + box[:, 2:], axis=0) for box in (sample.box, other.box[shared]))
        scales += [tuple(others / ours)] if (ours > 0).all() else []
    for across, down in scales:
        change = f"boxes were scaled by {across:.3g} across and {down:.3g} down, as for another picture size"
        yield change, replace(sample, box=sample.box * (across, down, across, down))
