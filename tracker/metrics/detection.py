"""Scores of boxes, whatever their ids: the paper's localisation, F1, pairs of one tool, and AP50."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tracker.metrics.matching import fullest_matching, uncontested
from tracker.metrics.overlaps import Overlaps
from tracker.metrics.resampling import Floats, Resampling, mean_over_tools, ranked_counts, ratio, with_total

RIGHT_IOU = 0.5
FOUND_IOU = 0.3
RECALLS = np.linspace(0, 1, 101)


def localization_accuracy(overlaps: Overlaps, resampling: Resampling) -> Floats:
    """Table 2: of the frames with a true box of a tool, the share where its surest box is right (§5.2).

    As (1 + draws, tools).
    """
    truth, found = overlaps.truth, overlaps.found
    order = np.lexsort((-found.confidence, found.slot))
    most_confident = order[np.unique(found.slot[order], return_index=True)[1]]
    right = most_confident[np.isin(most_confident, overlaps.at_least(RIGHT_IOU).found_row)]
    annotated = np.unique(truth.slot, return_index=True)[1]
    return ratio(found.totals(resampling, right), truth.totals(resampling, annotated))


def detection_scores(overlaps: Overlaps, resampling: Resampling) -> dict[str, Floats]:
    """The fields of `scores.Instances`, as (1 + draws, tools + 1); the last column pools the tools."""
    truth, near = overlaps.truth, overlaps.at_least(FOUND_IOU)
    matches = near.select(fullest_matching(near.truth_row, near.found_row, near.iou))
    hits = with_total(matches.totals(resampling))
    true, reported = with_total(truth.totals(resampling)), with_total(overlaps.found.totals(resampling))

    _, first, slot, count = np.unique(truth.slot, return_index=True, return_inverse=True, return_counts=True)
    complete = np.bincount(slot[matches.truth_row], minlength=len(count)) == count
    with_two = with_total(truth.totals(resampling, first[count > 1]))
    both = with_total(truth.totals(resampling, first[(count > 1) & complete]))

    ap50 = _ap50(overlaps, resampling)
    return {
        "f1": ratio(2 * hits, true + reported),
        "precision": ratio(hits, reported),
        "recall": ratio(hits, true),
        "ap50": np.column_stack([ap50, mean_over_tools(ap50)]),
        "both_found": ratio(both, with_two),
        "frames_with_two": with_two,
    }


def _ap50(overlaps: Overlaps, resampling: Resampling) -> Floats:
    """COCO's: the mean, over 101 recalls, of the best precision at that recall or more."""
    found, hit = overlaps.found, _greedy_hits(overlaps.at_least(0.5))
    true = overlaps.truth.totals(resampling)
    # The real frames are scored apart, at every threshold, in one unit.
    exact = replace(resampling, unit=np.zeros_like(resampling.unit), weights=np.ones((1, 1)))
    precision = np.full(true.shape, np.nan)
    for tool in np.flatnonzero(true[0]):
        rows = found.tool == tool
        for draws in (resampling, exact):
            hits, reports = ranked_counts(found.confidence[rows], hit[rows], found.frame[rows], draws)
            best = np.maximum.accumulate((hits / np.maximum(reports, 1))[:, ::-1], axis=1)[:, ::-1]
            recall = hits / np.maximum(true[: len(hits), tool, None], 1)
            reached = np.searchsorted(RECALLS, recall, side="right")
            precision[: len(hits), tool] = (np.diff(reached, prepend=0) * best).sum(axis=1) / len(RECALLS)
    return np.where(true > 0, precision, np.nan)


def _greedy_hits(near: Overlaps) -> NDArray[np.bool_]:
    """Which reported boxes get a true one, when the most confident chooses first."""
    hit, taken = np.zeros(len(near.found), bool), set()
    alone = uncontested(near.truth_row, near.found_row)
    hit[near.found_row[alone]] = True
    rest = near.select(~alone)
    rest = rest.select(np.lexsort((-rest.iou, rest.found_row, -near.found.confidence[rest.found_row])))
    for truth_row, found_row in zip(rest.truth_row.tolist(), rest.found_row.tolist(), strict=True):
        if not hit[found_row] and truth_row not in taken:
            hit[found_row] = True
            taken.add(truth_row)
    return hit
