"""presence.csv: a row for each frame processed, with a probability for each tool."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.results import FrameResult
from tracker.core.vocabulary import tool_index
from tracker.formats.columns import frame_numbers, rows_by_frame
from tracker.formats.plain_csv import parse_table
from tracker.formats.table import Table, escape_text


@dataclass(frozen=True, eq=False)
class Presence:
    frames: NDArray[np.int64]  # rising
    times: NDArray[np.float64]
    probabilities: NDArray[np.float64]  # (frames, tools)


def presence_header(tools: Sequence[str]) -> list[str]:
    return ["frame", "time", *map(escape_text, tools)]


def presence_line(result: FrameResult) -> str:
    return ("%d,%.6f" + ",%.6f" * len(result.presence) + "\n") % (
        result.frame,
        result.time,
        *result.presence.values(),
    )


def read_presence(path: Path, tools: Sequence[str], unfinished: bool = False) -> Presence:
    """The columns of `tools`, in that order."""
    parse = partial(_presence, tools=tools)
    return parse_table(path, [presence_header(tools)], ["frame", "time"], parse, unfinished)


def _presence(table: Table, tools: Sequence[str]) -> Presence:
    unclaimed = list(table.header)

    def claim(name: str) -> int:  # the first not yet taken, since a tool may itself be called "Frame"
        column = tool_index(unclaimed, name)
        column = table.column(name) if column is None else column
        unclaimed[column] = ""
        return column

    frames, times = frame_numbers(table, claim("frame")), table.numbers(claim("time"))
    columns = [claim(tool) for tool in tools]
    probabilities = np.stack([table.numbers(column) for column in columns], axis=1)
    for row, tool in np.argwhere((probabilities < 0) | (probabilities > 1))[:1]:
        raise table.bad_cell(row, columns[tool], "Write a probability, from 0 to 1.")
    order = rows_by_frame(table, frames)
    return Presence(frames[order], times[order], probabilities[order])
