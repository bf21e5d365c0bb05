"""Tool presence as tracking reports it: precision, recall and F1, seconds, entries and confusions."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from tracker.core.results import UNKNOWN_TOOL
from tracker.metrics.presence import presence_intervals, score_presence
from tracker.metrics.resampling import Floats, Ints, Resampling, end_to_end, ratio, score, with_total
from tracker.metrics.scores import Interval, PresenceScores, ToolUse

Bools = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class LabelledFrames:
    """The labels of some frames, in order, beside what was reported in them."""

    labels: NDArray[np.int8]  # (frames, tools): 1, 0, or negative where unknown
    probabilities: Floats  # (frames, tools)
    reported: Bools  # (frames, tools): whether a track has that name
    unnamed: Bools  # (frames,): whether a track is `Unknown`
    seconds: Floats  # (frames,): how long each stands for
    run: Ints  # (frames,): a number that changes at every gap

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))


def score_tool_use(
    videos: Sequence[LabelledFrames], operations: Sequence[str], tools: Sequence[str], draws: int
) -> tuple[PresenceScores, dict[str, Interval]]:
    """`operations` names each video's. With no `draws` there are no confidence intervals."""
    frames = LabelledFrames.joined(videos)
    operation, run = end_to_end([video.run for video in videos], operations)
    resampling = Resampling.of(operation, run, draws)
    known, true = frames.labels >= 0, frames.labels > 0
    reported = frames.reported & known

    def count(marks: Bools) -> Floats:
        frame, tool = np.nonzero(marks)
        return with_total(resampling.totals(frame, tool, len(tools)))

    hits, shown, reports, absences = map(count, (true & reported, true, reported, known & ~true))
    # With no frame that lacks the tool, no report could be wrong.
    precision, f1 = ratio(hits, reports * (absences > 0)), ratio(2 * hits, (shown + reports) * (absences > 0))
    recall = ratio(hits, shown)

    follows = (np.diff(run) == 0)[:, None] & known[:-1] & known[1:]
    true_entries, reported_entries = ((follows & each[1:] & ~each[:-1]).sum(0) for each in (true, reported))
    wrong = np.column_stack([reported & ~true, frames.unnamed])
    confusions = (true & ~reported).T.astype(np.float32) @ wrong
    names = [*tools, UNKNOWN_TOOL]
    use = {
        tool: ToolUse(
            precision=score(precision[0, at]),
            recall=score(recall[0, at]),
            f1=score(f1[0, at]),
            true_frames=shown[0, at],
            reported_frames=reports[0, at],
            false_alarms=reports[0, at] - hits[0, at],
            true_seconds=frames.seconds[true[:, at]].sum().round(3),
            reported_seconds=frames.seconds[reported[:, at]].sum().round(3),
            true_entries=int(true_entries[at]),
            reported_entries=int(reported_entries[at]),
            mistaken_for={
                names[other]: int(confusions[at, other])
                for other in np.argsort(-confusions[at], kind="stable")
                if confusions[at, other]
            },
        )
        for at, tool in enumerate(tools)
    }
    pooled = {"f1": score(f1[0, -1]), "precision": score(precision[0, -1]), "recall": score(recall[0, -1])}
    ranked = score_presence(frames.labels, frames.probabilities, tools)
    intervals = presence_intervals(frames.labels, frames.probabilities, resampling) if draws else {}
    return (
        ranked.model_copy(update={**pooled, "reported": use}),
        resampling.intervals({"presence.f1": f1[:, -1]}) | intervals,
    )
