"""The page of many operations: a table, their timelines side by side, and plots by group."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tracker.analysis.study import Column, Study
from tracker.analysis.summary import TIMELINE_STEPS, Lane
from tracker.report.colours import tool_hexes
from tracker.report.page import clock, render, ticks
from tracker.video.folder import numeric_order

_FEWEST_FOR_QUARTILES = 5
_GOLDEN = 0.618034  # its multiples spread dots evenly across a strip, however many there are


@dataclass(frozen=True)
class Strip:
    """One group's values. Places are per cent of the plot's width, and of the strip's height."""

    group: str
    dots: list[tuple[float, float, int]]  # with the operation's place in the study
    quartiles: tuple[float, float] | None
    median: float | None
    median_text: str


@dataclass(frozen=True)
class Plot:
    column: Column
    strips: list[Strip]
    ends: tuple[str, str]


def write_study_page(path: Path, study: Study, links: Sequence[str | None], left_out: Sequence[str]) -> None:
    """`links` are the addresses of the operations' pages. `left_out` names results that are damaged."""
    seen = [tool for tool in study.tools if any(use[tool].seconds for use in study.uses if tool in use)]
    columns = [column for column in study.columns if column.tool is None or column.tool in seen]
    groups, longest = _groups(study), max(each.seconds for each in study.operations)
    caveats: dict[str, list[str]] = {}
    for name, operation in zip(study.names, study.operations, strict=True):
        for caveat in operation.caveats:
            caveats.setdefault(caveat, []).append(name)
    text = render(
        "study.html",
        styles=("base.css", "study.css"),
        scripts=("study.js",),
        study=study,
        links=links,
        left_out=left_out,
        caveats=caveats,
        tools=seen,
        colours=tool_hexes(study.tools),
        columns=columns,
        plots=[_plot(column, groups) for column in columns],
        longest=longest,
        ticks=ticks(longest),
        steps=TIMELINE_STEPS,
        shown=_shown,
        lane_path=_lane_path,
    )
    path.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def _groups(study: Study) -> dict[str, list[int]]:
    """The places of each group's operations, with those that have no group last."""
    if not study.metadata or not study.metadata.groups:
        return {"All": list(range(len(study.names)))}
    groups = study.metadata.groups
    names = sorted(
        set(groups), key=lambda name: (not name, numeric_order(Path(f"_{name.replace('/', ' ')}")))
    )
    return {name: [place for place, group in enumerate(groups) if group == name] for name in names}


def _plot(column: Column, groups: Mapping[str, list[int]]) -> Plot:
    known = [value for value in column.values if value is not None]
    low, high = _scale(column, min(known, default=0), max(known, default=0))

    def across(value: float) -> float:
        return round(100 * (value - low) / (high - low), 1)

    strips = []
    for group, places in groups.items():
        values = {place: value for place in places if (value := column.values[place]) is not None}
        dots: list[tuple[float, float, int]] = [
            (across(value), round(20 + 60 * ((0.5 + count * _GOLDEN) % 1)), place)
            for count, (place, value) in enumerate(values.items())
        ]
        if not values:
            strips.append(Strip(group, [], None, None, _shown(column, None)))
            continue
        lower, median, upper = np.quantile(list(values.values()), (0.25, 0.5, 0.75)).tolist()
        quartiles = (across(lower), across(upper)) if len(values) >= _FEWEST_FOR_QUARTILES else None
        strips.append(Strip(group, dots, quartiles, across(median), _shown(column, median)))
    return Plot(column, strips, (_shown(column, low), _shown(column, high)))


def _scale(column: Column, least: float, most: float) -> tuple[float, float]:
    """From zero, but for a logarithm."""
    if least < 0:
        return math.floor(least), math.floor(most) + 1
    return 0, 1 if column.unit == "share" else most or 1


def _shown(column: Column, value: float | None) -> str:
    if value is None:
        return "–"
    if column.unit == "s":
        return clock(value)
    if column.unit == "share":
        return f"{value:.0%}"
    return f"{value:z,.{column.decimals - 1}f}" if column.decimals else f"{value:g}"


def _lane_path(lane: Lane, row: float) -> str:
    """An SVG path of level strokes."""
    return "".join(f"M{start} {row:g}H{stop}" for start, stop in lane)
