"""What each row of a sheet says of each tool, whichever frames the row is about."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.vocabulary import CHOLEC80_TOOLS, tool_index, tool_key
from tracker.datasets.custom import cells
from tracker.datasets.custom.cells import UNMARKED
from tracker.datasets.labelled import UNKNOWN
from tracker.formats.table import Table

_FIXED_HEADINGS = (
    cells.VIDEO, cells.IMAGE, cells.OPERATION, cells.CASE, cells.SPLIT, cells.FRAME, cells.TIME, cells.START,
    cells.END, cells.DURATION, cells.START_FRAME, cells.END_FRAME, cells.LAST_FRAME, cells.FOLDER_FPS,
    *((name,) for name in cells.REMARKS),
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Rows:
    table: Table
    tools: tuple[str, ...]
    labels: NDArray[np.int8]  # (rows, tools): 1, 0, UNKNOWN or UNMARKED
    by_name: bool  # whether a `tool` column names the tools, or each has a column of its own
    notes: tuple[str, ...]

    @cached_property
    def nameless(self) -> NDArray[np.bool_]:
        """The rows whose `tool` cell is empty."""
        if not self.by_name:
            return np.zeros(len(self.table), bool)
        return np.array([not cell for cell in self.table.columns[self.table.column(cells.TOOL)]])

    def merged(self, rows: NDArray[np.intp], starts: NDArray[np.intp]) -> NDArray[np.int8]:
        """(frames, tools), where the rows about each frame begin at its place in `starts`."""
        labels = self.labels[rows]
        present, absent, unknown = (np.logical_or.reduceat(labels == v, starts) for v in (1, 0, UNKNOWN))
        for frame, tool in np.argwhere(present & absent)[:1]:
            raise self.disagreement(np.split(rows, starts[1:])[frame], tool)
        return settled(present, absent, unknown)

    def disagreement(self, rows: NDArray[np.intp], tool: int) -> UserError:
        """`rows` are all about one frame, and have both a 1 and a 0 for `tool`."""
        first, second = sorted(rows[self.labels[rows, tool] == value][0] for value in (0, 1))
        return self.table.fault(
            second,
            f"it disagrees with row {self.table.row_numbers[first]} about {self.tools[tool]} in the same "
            "frame. Correct or remove one.",
        )


def settled(
    present: NDArray[np.bool_], absent: NDArray[np.bool_], unknown: NDArray[np.bool_]
) -> NDArray[np.int8]:
    """A known label fills an unknown one, and what no row marks is absent."""
    return np.select([present, absent, unknown], [1, 0, UNKNOWN], 0).astype(np.int8)


def read_rows(table: Table, intervals: bool) -> Rows:
    fixed = {table.find(heading) for heading in _FIXED_HEADINGS}
    others = []
    for column, name in enumerate(table.header):
        if name and column not in fixed:
            others.append(column)
        elif not name and column and any(table.columns[column]):  # pandas and R leave the first unnamed
            raise UserError(f"{table.path}: column {column + 1} has no name. Name it, or remove it.")
    named = table.find(cells.TOOL)
    by_name = named is not None and (intervals or not _holds_labels(table, named))
    tools, labels, notes = _by_name(table, others, intervals) if by_name else _by_column(table, others)
    return Rows(table, tools, labels, by_name, (*notes, *cells.near_twins(tools)))


def _holds_labels(table: Table, column: int) -> bool:
    meanings = {cells.label(cell) for cell in set(table.columns[column])}
    return None not in meanings and bool(meanings & {0, 1})


def _by_column(table: Table, others: list[int]) -> tuple[tuple[str, ...], NDArray[np.int8], list[str]]:
    meanings = {column: {cells.label(cell) for cell in set(table.columns[column])} for column in others}
    if (switch := table.find(cells.ROW_SWITCHES)) is not None and meanings[switch] & {0, 1}:
        raise UserError(
            f"{table.path}: the column {table.header[switch]!r} is no tool, and may change what a row means. "
            "Remove it with any rows that should not count, or name it after its tool."
        )
    notes, columns = [], []
    for column in others:
        name = table.header[column]
        if meanings[column] & {0, 1} or tool_index(CHOLEC80_TOOLS, name) is not None:
            columns.append(column)
        else:
            notes.append(f"The column {name!r} holds no labels, and is not taken for a tool.")
    tools = cells.vocabulary(table, (table.header[column] for column in columns))
    ticked = not any(0 in meanings[column] for column in columns)
    labels: dict[int | None, NDArray[np.int8]] = {}
    for column in columns:
        tool = tool_index(tools, table.header[column])
        if tool in labels:
            raise UserError(f"{table.path} has two columns for {table.header[column]!r}. Remove one.")
        labels[tool] = cells.label_column(table, column, ones_are_ticks=ticked)
    if ticks := [name for tool, name in enumerate(tools) if (labels[tool] == UNMARKED).any()]:
        notes.append(f"A blank is taken for absent under {', '.join(ticks)}, where there are only ticks.")
    return tools, np.stack([labels[tool] for tool in range(len(tools))], axis=1), notes


def _by_name(
    table: Table, others: list[int], intervals: bool
) -> tuple[tuple[str, ...], NDArray[np.int8], list[str]]:
    column, stated = table.column(cells.TOOL), table.find(cells.PRESENT)
    texts = table.texts(column)
    named = cells.tools_named(texts)
    tools = cells.vocabulary(table, (name for text in texts for name in named[text] or ()))
    order = {tool_key(tool): place for place, tool in enumerate(tools)}
    places = {text: [order[tool_key(name)] for name in names or ()] for text, names in named.items()}
    said = np.ones(len(table), np.int8)
    if stated is not None and any(table.columns[stated]):
        said = cells.label_column(table, stated)

    # Where absences are listed frame by frame, a tool that a frame's rows omit has not been looked for.
    omitted = UNKNOWN if not intervals and (said == 0).any() else UNMARKED
    labels = np.full((len(table), len(tools)), omitted, np.int8)
    for row, text in enumerate(texts):
        if named[text] is None:
            labels[row] = UNMARKED if said[row] == 0 else UNKNOWN
        elif not named[text]:
            labels[row] = 0
        else:
            labels[row, places[text]] = said[row]

    notes = [_passed_over(table, other) for other in others if other not in (column, stated)]
    if several := sorted(text for text, names in named.items() if names and len(names) > 1):
        notes.append(f"A cell such as {several[0]!r} is taken to name several tools.")
    return tools, labels, list(filter(None, notes))


def _passed_over(table: Table, column: int) -> str:
    """A note that a column is not read. One that says yes of some rows and no of others may undo them."""
    name, meanings = table.header[column], {cells.label(cell) for cell in set(table.columns[column])}
    if _holds_labels(table, column) and len(meanings) > 1:
        raise UserError(
            f"{table.path}: the column {name!r} says yes of some rows and not of others, which may change "
            "what they mean. Name it present if it says whether the tool is in view, or notes if it does not "
            "matter."
        )
    return f"The column {name!r} is not read." if any(table.columns[column]) else ""
