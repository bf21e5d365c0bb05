"""A sheet with a row for each labelled frame or time, and a column for each tool."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.vocabulary import tool_index
from tracker.datasets.custom import cells
from tracker.datasets.custom.recordings import Recording
from tracker.datasets.labelled import UNKNOWN, Dataset, LabelledVideo, run_lengths
from tracker.formats.columns import frame_numbers
from tracker.formats.table import Table

_LONGEST_STEP = 5.0  # seconds. Labels further apart than this are stills, not a sequence.


def read_frame_sheet(table: Table, recordings: Mapping[Recording, list[int]]) -> Dataset:
    tools, presence, notes = read_presence(table)
    by_frame = table.find(cells.FRAME) is not None
    column = table.column(cells.FRAME if by_frame else cells.TIME)
    if by_frame:
        moments = frame_numbers(table, column).astype(np.float64)
    else:
        moments = np.array([cells.seconds(table, row, column) for row in range(len(table))])

    parts = []
    for recording, listed in recordings.items():
        rows = np.array(listed)
        last = recording.frames - 1 if by_frame else recording.seconds - 1e-6
        for row in rows[moments[rows] > last][:1]:
            length = f"has frames 0 to {last}" if by_frame else f"lasts {recording.seconds:g} s"
            raise table.bad_cell(
                row, column, f"That is past the end of {recording.name}, which {length}. Correct it."
            )
        rows = rows[np.argsort(moments[rows], kind="stable")]
        frames = moments[rows].astype(np.int64) if by_frame else recording.nearest(moments[rows])
        frames, starts = np.unique(frames, return_index=True)
        if by_frame:
            footage = recording.at_frames(frames, table.path)
        else:
            footage = recording.at_times(moments[rows[starts]], table.path)
        parts.append(
            (recording, footage, frames / recording.fps, merged(table, tools, presence, rows, starts))
        )

    step = _usual_step(times for _, _, times, _ in parts)
    videos = tuple(
        LabelledVideo(recording.name, recording.operation, None, footage, labels, run_lengths(times, step))
        for recording, footage, times, labels in parts
    )
    return Dataset(tools, round(1 / step, 3), videos, notes)


def read_presence(table: Table) -> tuple[tuple[str, ...], NDArray[np.int8], tuple[str, ...]]:
    taken = {
        table.find(h)
        for h in (cells.VIDEO, cells.IMAGE, cells.FRAME, cells.TIME, cells.OPERATION, cells.SPLIT)
    }
    columns, notes = {}, []
    for column, name in enumerate(table.header):
        if column in taken or (not name and (column == 0 or not any(table.columns[column]))):
            continue  # the first may be the index that pandas and R write
        if not name:
            raise UserError(f"{table.path}: column {column + 1} has no name. Name its tool, or remove it.")
        meanings = {cell: cells.label(cell) for cell in set(table.columns[column])}
        if None in meanings.values() and not {0, 1} & set(meanings.values()):
            notes.append(f"The column {name!r} holds no labels, and is not taken for a tool.")
            continue
        labels = [meanings[cell] for cell in table.columns[column]]
        if None in labels:
            cure = "Write 1 or 0, TRUE or FALSE, or nothing if unknown; or remove a column that is no tool."
            raise table.bad_cell(labels.index(None), column, cure)
        columns[column] = np.array(labels, np.int8)
    names = {column: cells.tool_name(table.header[column]) for column in columns}
    tools = cells.vocabulary(table, names.values())
    by_tool: dict[int | None, int] = {}
    for column, name in names.items():
        if by_tool.setdefault(tool_index(tools, name), column) != column:
            raise UserError(f"{table.path} has two columns for {name!r}. Remove one.")
    return tools, np.stack([columns[by_tool[tool]] for tool in range(len(tools))], axis=1), tuple(notes)


def merged(
    table: Table,
    tools: tuple[str, ...],
    presence: NDArray[np.int8],
    rows: NDArray[np.intp],
    starts: NDArray[np.intp],
) -> NDArray[np.int8]:
    """One row for each frame, whose own rows begin at `starts`. A known label fills an unknown one."""
    present = np.logical_or.reduceat(presence[rows] == 1, starts)
    absent = np.logical_or.reduceat(presence[rows] == 0, starts)
    for frame, tool in np.argwhere(present & absent)[:1]:
        same = np.split(rows, starts[1:])[frame]
        first, second = sorted(same[presence[same, tool] == value][0] for value in (0, 1))
        raise table.fault(
            second,
            f"it disagrees with row {table.row_numbers[first]} about {tools[tool]} in the same frame. "
            "Correct or remove one.",
        )
    return np.select([present, absent], [1, 0], UNKNOWN).astype(np.int8)


def _usual_step(times: Iterable[NDArray[np.float64]]) -> float:
    steps = np.concatenate([np.diff(video) for video in times]).round(6)
    values, counts = np.unique(steps[steps <= _LONGEST_STEP], return_counts=True)
    return float(values[counts.argmax()]) if len(values) else 1.0
