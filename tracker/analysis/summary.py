"""What a study keeps of each operation: small enough to hold for thousands, and stored between runs."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.figures import Figures, Spans
from tracker.analysis.visits import covered, runs
from tracker.core.stored import Frozen, Stored
from tracker.formats.results import Results

TIMELINE_STEPS = 1000

Lane = tuple[tuple[int, int], ...]  # starts and stops, in steps of a timeline


class ToolSummary(Frozen):
    tool: str
    seconds: float = 0
    entries: int = 0
    path: float = 0
    speed: float | None = None
    smoothness: float | None = None
    lane: Lane = ()


class Summary(Stored):
    """Fields mean what those of `Figures` do."""

    CURE: ClassVar[str] = "Delete it, and run the command again."

    seconds: float
    seconds_in_body: float
    idle_seconds: float
    exchanges: int
    left_share: float | None
    fps: float
    partial: bool
    checked_share: float
    all_named: bool  # a person has named all that is in view, so a tool that is not listed was not there
    view_width: float | None
    model: str
    model_digest: str
    caveats: tuple[str, ...]
    outside: Lane
    tools: tuple[ToolSummary, ...]

    @classmethod
    def of(cls, results: Results, figures: Figures) -> Self:
        tools = [
            ToolSummary(
                tool=each.tool,
                seconds=each.seconds,
                entries=each.entries,
                path=each.path_widths,
                speed=each.speed,
                smoothness=each.smoothness,
                lane=_lane(each.spans, figures),
            )
            for each in figures.tools
        ]
        return cls(
            seconds=figures.seconds,
            seconds_in_body=figures.seconds_in_body,
            idle_seconds=figures.idle_seconds,
            exchanges=figures.exchanges,
            left_share=figures.left_share,
            fps=figures.fps,
            partial=figures.partial,
            checked_share=figures.checked_share,
            all_named=bool(results.review.named[results.in_body].all() and figures.checked_share),
            view_width=figures.view_width,
            model=results.description.model,
            model_digest=results.description.request.model_digest,
            caveats=figures.caveats,
            outside=_lane(figures.outside, figures),
            tools=tuple(tools),
        )


def _lane(spans: Spans, figures: Figures) -> Lane:
    steps: NDArray[np.intp] = np.rint((spans - figures.start) / figures.seconds * TIMELINE_STEPS).astype(
        np.intp
    )
    return tuple((start, stop) for start, stop in runs(covered(steps, TIMELINE_STEPS)).tolist())
