"""What each row of a sheet says of each tool, whichever frames the row is about."""

from dataclasses import dataclass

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
    nameless: NDArray[np.bool_]  # the rows whose `tool` cell is empty
    notes: tuple[str, ...]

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
    naming = [
        column
        for column in cells.tool_columns(table)
        if (intervals and column == table.find(cells.TOOL)) or _holds_names(table, column)
    ]
    if naming:
        others = [column for column in others if column not in naming]
        tools, labels, notes = _by_name(table, naming, others, intervals)
        nameless = np.array([not any(row) for row in zip(*(table.columns[c] for c in naming), strict=True)])
    else:
        tools, labels, notes = _by_column(table, others)
        nameless = np.zeros(len(table), bool)
    notes += [*cells.doubtful_spellings(table, tools), *cells.near_twins(tools)]
    return Rows(table, tools, labels, bool(naming), nameless, tuple(notes))


def _holds_names(table: Table, column: int) -> bool:
    return any(cells.label(cell) is None for cell in set(table.columns[column]))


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
    table: Table, naming: list[int], others: list[int], intervals: bool
) -> tuple[tuple[str, ...], NDArray[np.int8], list[str]]:
    stated = table.find(cells.PRESENT)
    texts = list(zip(*map(table.texts, naming), strict=True))
    in_cell = cells.tools_named(cell for row in texts for cell in row)
    named = {row: _together([in_cell[cell] for cell in row]) for row in set(texts)}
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

    notes = [_passed_over(table, other) for other in others if other != stated]
    if several := sorted(text for text, names in in_cell.items() if names and len(names) > 1):
        notes.append(f"A cell such as {several[0]!r} is taken to name several tools.")
    if stated is None and (blank := [row for row, text in enumerate(texts) if not any(text)]):
        notes.append(
            f"Where a row names no tool, as row {table.row_numbers[blank[0]]}, what is in view is unknown. "
            "Write none if there is none."
        )
    return tools, labels, list(filter(None, notes))


def _together(lists: list[tuple[str, ...] | None]) -> tuple[str, ...] | None:
    """The tools in a row's cells; None if every cell leaves that open."""
    given = [names for names in lists if names is not None]
    return tuple(name for names in given for name in names) if given else None


def _passed_over(table: Table, column: int) -> str:
    """A note that a column is not read. One that may undo some rows, or change their unit, is refused."""
    name, said = table.header[column], set(table.columns[column])
    meanings = set(map(cells.label, said))
    if column == table.find(cells.UNIT) and not all(map(cells.in_seconds, said)):
        raise UserError(
            f"{table.path}: the column {name!r} is not read. Remove it, and give the unit in the headings, "
            "as start_frame or start (ms)."
        )
    if (
        (_holds_labels(table, column) and len(meanings) > 1)
        or (column == table.find(cells.UNDOING) and 1 in meanings)
        or (column == table.find(cells.STATE) and any(map(cells.says_no, said)))
    ):
        raise UserError(
            f"{table.path}: the column {name!r} says yes or no of its rows, which may change what they mean. "
            "If it says whether the tool is in view, name it present and write 1 or 0. If it does not "
            "matter, name it notes."
        )
    return f"The column {name!r} is not read." if any(table.columns[column]) else ""
