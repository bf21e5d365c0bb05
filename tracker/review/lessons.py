"""The unchecked stretches of an operation from which the model would learn the most."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tracker.analysis.visits import frame_edges, runs
from tracker.core.results import UNKNOWN_TOOL
from tracker.formats.results import Results
from tracker.report.moments import ranked_moments, unnamed_moments

MAX_LESSONS = 12
_SECONDS = 10.0  # short enough to watch closely, and long enough for a tool to be seen from several sides
_LEAD_SECONDS = 2.0  # before the moment itself
_RARE_SHARE = 0.1  # of the operation


@dataclass(frozen=True)
class Lesson:
    steps: tuple[int, int]  # the stretch: its first frame's place among those processed, and its stop
    step: int  # the frame to look at first
    tool: str  # "" where no tool stands out
    reason: str


def find_lessons(results: Results, original: dict[str, list[int]] | None) -> list[Lesson]:
    """The best first, and no two overlap. There is one for as long as a frame is unchecked.

    `original` is from `moments.model_boxes`.
    """
    edges, free = frame_edges(results), ~results.review.checked
    lessons: list[Lesson] = []

    def add(step: int, tool: str, reason: str) -> None:
        spans = runs(free)
        low, high = spans[np.searchsorted(spans[:, 0], step, side="right") - 1].tolist()
        start = min(edges[step] - _LEAD_SECONDS, edges[high] - _SECONDS)
        first = max(low, int(np.searchsorted(edges, start)))
        stop = int(np.clip(np.searchsorted(edges, edges[first] + _SECONDS), step + 1, high))
        # A sliver left beside the stretch would come back as a lesson of its own.
        first = low if edges[first] - edges[low] < _LEAD_SECONDS else first
        stop = high if edges[high] - edges[stop] < _LEAD_SECONDS else stop
        free[first:stop] = False
        lessons.append(Lesson((first, stop), step, tool, reason))

    for time, tool, reason in _leads(results, original):
        step = int(np.searchsorted(edges, time))
        if free[step] and len(lessons) < MAX_LESSONS:
            add(step, tool, reason)
    while free.any() and len(lessons) < MAX_LESSONS:
        spans = runs(free & results.in_body if (free & results.in_body).any() else free)
        first, stop = spans[np.diff(edges[spans]).argmax()]
        start = max(edges[first], (edges[first] + edges[stop] - _SECONDS) / 2)
        add(min(int(np.searchsorted(edges, start)), stop - 1), "", "It shows the model another view.")
    return lessons


def _leads(results: Results, original: dict[str, list[int]] | None) -> Iterator[tuple[float, str, str]]:
    """Instruments with no name; then tools of which nothing is checked yet, by turns with likely mistakes."""
    for moment in sorted(unnamed_moments(results), key=lambda moment: -moment.weight):
        yield moment.time, moment.tool, moment.reason
    mistakes = [each for each in ranked_moments(results, original) if each.tool != UNKNOWN_TOOL]
    rare = list(_rare_tools(results))
    for turn in range(max(len(mistakes), len(rare))):
        yield from rare[turn : turn + 1]
        yield from ((each.time, each.tool, each.reason) for each in mistakes[turn : turn + 1])


def _rare_tools(results: Results) -> Iterator[tuple[float, str, str]]:
    """The longest stay of each new kind or seldom seen tool, until some of its time is checked."""
    review, edges = results.review, frame_edges(results)
    for tool, in_view in zip(review.tools, review.in_view.T, strict=True):
        new = tool in review.new_tools
        if in_view.any() and (new or in_view.mean() < _RARE_SHARE) and not (in_view & review.checked).any():
            spans = edges[runs(in_view)]
            kind = "A new kind of tool" if new else "Seldom in view"
            yield float(spans[np.diff(spans).argmax(), 0]), tool, f"{kind}, and none of it is checked yet."
