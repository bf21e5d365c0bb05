"""Table 1: average precision of tool presence (§5.1).

Labels and probabilities are (frames, tools). A label is 1, 0, or negative where it is unknown.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import average_precision_score, precision_recall_curve

from tracker.metrics.resampling import Floats, Ints, Resampling, mean_over_tools, ranked_counts, ratio
from tracker.metrics.scores import Interval, PresenceScores, Score, mean_score

CURVE_POINTS = 400


def average_precision(labels: ArrayLike, probabilities: ArrayLike) -> list[Score]:
    """For each tool; None for one that no frame shows, or that every frame does."""
    return [
        float(average_precision_score(shown, probability)) if _can_rank(shown) else None
        for _, shown, probability in _known(labels, probabilities)
    ]


def score_presence(labels: ArrayLike, probabilities: ArrayLike, tools: Sequence[str]) -> PresenceScores:
    per_tool = average_precision(labels, probabilities)
    return PresenceScores(map=mean_score(per_tool), per_tool=dict(zip(tools, per_tool, strict=True)))


def presence_intervals(
    labels: ArrayLike, probabilities: ArrayLike, resampling: Resampling
) -> dict[str, Interval]:
    per_tool = []
    for frame, shown, probability in _known(labels, probabilities):
        hits, reports = ranked_counts(probability, shown, frame, resampling)
        area = np.diff(hits, prepend=0) * hits / np.maximum(reports, 1)
        per_tool.append(ratio(area.sum(axis=1), hits[:, -1] * (reports[:, -1] > hits[:, -1])))
    return resampling.intervals({"presence.map": mean_over_tools(np.stack(per_tool, axis=1))})


def precision_recall(labels: ArrayLike, probabilities: ArrayLike) -> list[list[tuple[float, float]]]:
    """For each tool, (recall, precision) points with recall rising; none for a tool that has no score."""
    curves: list[list[tuple[float, float]]] = []
    for _, shown, probability in _known(labels, probabilities):
        if not _can_rank(shown):
            curves.append([])
            continue
        precision, recall, _ = precision_recall_curve(shown, probability)
        points = np.column_stack([recall, precision])[::-1]
        _, first = np.unique(np.ceil(points[:, 0] * CURVE_POINTS), return_index=True)
        kept = np.union1d(first, [points[:, 0].argmax()])
        curves.append([(x, y) for x, y in points[kept].round(4).tolist()])
    return curves


def _can_rank(shown: NDArray[np.bool_]) -> bool:
    """With no frame that lacks the tool, any probabilities at all would score 1."""
    return bool(shown.any() and not shown.all())


def _known(labels: ArrayLike, probabilities: ArrayLike) -> Iterator[tuple[Ints, NDArray[np.bool_], Floats]]:
    for label, probability in zip(np.asarray(labels).T, np.asarray(probabilities).T, strict=True):
        frame = np.flatnonzero(label >= 0)
        yield frame, label[frame] > 0, probability[frame].astype(np.float64)
