"""tracks.csv: a row for each box, in the source's pixels from the top left."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID, BoxTable
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.vocabulary import canonical_name, tool_index
from tracker.formats.columns import box_numbers, frame_numbers
from tracker.formats.masks import MaskedBox
from tracker.formats.plain_csv import csv_line, optional_numbers, parse_table
from tracker.formats.table import Heading, Table, escape_text, unescape_text

_BOX = ("x", "y", "width", "height")
_TIP = ("tip_x", "tip_y", "angle")
HEADER = ("frame", "time", "track_id", "tool", "confidence", *_BOX, *_TIP)
# As other programs head them.
BOX_HEADINGS: tuple[Heading, ...] = ("x", "y", ("width", "w"), ("height", "h"))
_TOOL_HEADING = ("tool name", "instrument", "class name", "label", "class", "category")


@dataclass(frozen=True, eq=False)
class TrackTable(BoxTable):
    """Boxes with their tips, which are NaN for a tool that has none."""

    tip: NDArray[np.float64]  # (rows, 2): x and y
    angle: NDArray[np.float64]  # the way that the tool points, in degrees clockwise from the right

    @classmethod
    def without_tips(cls, boxes: BoxTable) -> TrackTable:
        columns = boxes.frame, boxes.track_id, boxes.tool, boxes.confidence, boxes.box
        return cls(*columns, np.full((len(boxes), 2), np.nan), np.full(len(boxes), np.nan))

    def select(self, rows: NDArray[np.bool_] | NDArray[np.intp] | slice) -> TrackTable:
        return TrackTable(**{field.name: getattr(self, field.name)[rows] for field in fields(self)})


def track_row(time: float, track: MaskedBox) -> list[object]:
    return list(next(csv.reader([track_line(time, track)])))


def track_line(time: float, track: MaskedBox) -> str:
    x, y, width, height = track.box
    tip = f"{track.tip[0]:.2f},{track.tip[1]:.2f}" if track.tip else ","
    angle = "" if track.angle is None else f"{track.angle:.1f}"
    return (
        f"{track.frame},{time:.6f},{track.track_id},{_tool_cell(track.tool)},{track.confidence:.4f},"
        f"{x:.2f},{y:.2f},{width:.2f},{height:.2f},{tip},{angle}\n"
    )


@lru_cache(MAX_TOOLS)
def _tool_cell(tool: str) -> str:
    return csv_line([escape_text(tool)])[:-1]


def read_tracks(path: Path, tools: Sequence[str] | None = None, unfinished: bool = False) -> TrackTable:
    """In order of frame. Only the frame and the box must be there, so that any tracker's file will do.

    Given `tools`, every row must name one of them, and gets its spelling.
    """
    headers = HEADER, HEADER[: -len(_TIP)]
    return parse_table(path, headers, ["frame", *BOX_HEADINGS], partial(_tracks, tools=tools), unfinished)


def _tracks(table: Table, tools: Sequence[str] | None) -> TrackTable:
    frames = frame_numbers(table, table.column("frame"))
    box = box_numbers(table, [table.column(side) for side in BOX_HEADINGS])
    ids, confidence = table.find(("track_id", "id")), table.find(("confidence", "conf", "score"))
    tips = optional_numbers(table, _TIP)
    tracks = TrackTable(
        frames,
        np.full(len(table), NO_ID) if ids is None else table.integers(ids, empty=NO_ID),
        _tool_names(table, tools),
        np.ones(len(table)) if confidence is None else table.numbers(confidence, empty=1),
        box,
        tips[:, :2],
        tips[:, 2],
    )
    return tracks.select(np.argsort(frames, kind="stable"))


def _tool_column(table: Table) -> int | None:
    """Under another heading than `tool`, only a column of words will do: numbers may be any program's."""
    others = (table.find(heading) for heading in _TOOL_HEADING)
    named = (
        each for each in others if each is not None and re.search(r"[^\W\d]", "".join(table.columns[each]))
    )
    return next(named, None) if (own := table.find("tool")) is None else own


def _tool_names(table: Table, tools: Sequence[str] | None) -> NDArray[np.str_]:
    column = table.column("tool") if tools else _tool_column(table)
    if column is None:
        return np.full(len(table), "")
    cells = table.columns[column]
    names: dict[str, str] = {}
    for cell in dict.fromkeys(cells):
        if len(cell) > MAX_TOOL_NAME or len(names) > MAX_TOOLS:
            cure = f"The limit is {MAX_TOOLS} tools, with names of up to {MAX_TOOL_NAME} characters."
            raise table.bad_cell(cells.index(cell), column, cure)
        names[cell] = canonical_name(unescape_text(cell))
        if tools:
            index = tool_index(tools, names[cell])
            if index is None:
                raise table.bad_cell(
                    cells.index(cell), column, f"Write one of {', '.join(dict.fromkeys(tools))}."
                )
            names[cell] = tools[index]
    places = {cell: place for place, cell in enumerate(names)}
    return np.array(list(names.values()), np.str_)[np.fromiter(map(places.get, cells), np.intp, len(cells))]
