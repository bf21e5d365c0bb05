"""Which operation each recording shows, and its split, where the sheet says."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from tracker.datasets.custom import cells
from tracker.datasets.labelled import LabelledVideo, Split
from tracker.formats.table import Heading, Table

T = TypeVar("T")

_SPLITS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "dev"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def operation_name(cell: str) -> str:
    """One spelling for `Cholec80/01` and `cholec80/1`."""
    name = " ".join(unicodedata.normalize("NFC", cell).casefold().split())
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", name)


def with_stated(table: Table, rows: Sequence[int], video: LabelledVideo) -> LabelledVideo:
    """The video with the operation and the split that its `rows` give it, if they do."""
    split = _stated(table, rows, cells.SPLIT, lambda cell: _SPLITS.get(cell.casefold()), video.name)
    operation = _stated(table, rows, cells.OPERATION, operation_name, video.name) or video.operation
    aliases = tuple(sorted({video.operation, *video.aliases} - {operation}))
    return replace(video, split=split, operation=operation, aliases=aliases)


def _stated(
    table: Table, rows: Sequence[int], heading: Heading, meaning: Callable[[str], T | None], name: str
) -> T | None:
    """What all of `rows` that are filled in say under `heading`."""
    column = table.find(heading)
    if column is None:
        return None
    first: dict[T, int] = {}
    for cell, row in {table.columns[column][row]: row for row in reversed(rows)}.items():
        if cell:
            if (value := meaning(cell)) is None:
                raise table.bad_cell(row, column, "Write train, val or test.")
            first[value] = min(row, first.get(value, row))
    if len(first) > 1:
        earlier, later = sorted(first.values())[:2]
        cure = (
            f"Row {table.row_numbers[earlier]} has {table.columns[column][earlier]!r} for {name}, "
            "which can have only one. Correct either."
        )
        raise table.bad_cell(later, column, cure)
    return next(iter(first), None)
