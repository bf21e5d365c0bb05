"""A sheet with a row for each operation, and whatever a study knows of it: surgeon, grade, site."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from tracker.core.errors import UserError
from tracker.formats.table import Table, read_table

MAX_GROUPS = 30

_KEY = ("operation", "video", "recording", "file", "filename", "stem", "case", "name", "id")


@dataclass(frozen=True)
class Metadata:
    """Each list has an item for each operation asked for, which is empty where the sheet has no row."""

    columns: list[tuple[str, list[str]]]  # by heading; numbers have a decimal point
    unlisted: list[str]  # operations that have no row
    untracked: list[str]  # rows that match no operation
    group_by: str | None = None
    groups: list[str] | None = None


def read_metadata(path: Path, operations: Sequence[str], group_by: str | None = None) -> Metadata:
    table = read_table(path, [_KEY])
    key = table.column(_KEY)
    names = table.texts(key)
    rows, untracked = _rows(table, key, operations)
    if not rows:
        raise UserError(
            f"{path} names none of the operations in its column {table.header[key]}. "
            f"Write each as its folder is named, such as {operations[0]!r}."
        )

    def by_operation(cells: Sequence[str]) -> list[str]:
        return [cells[rows[name]] if name in rows else "" for name in operations]

    columns = [
        (heading, by_operation(_cells(table, column)))
        for column, heading in enumerate(table.header)
        if heading and column != key
    ]
    lists = [name for name in operations if name not in rows], [names[row] for row in untracked]
    if group_by is None:
        return Metadata(columns, *lists)
    column = table.find(group_by)
    if column is None:
        headings = ", ".join(filter(None, table.header))
        raise UserError(f"--group_by={group_by} is not a column of {path}. Choose from {headings}.")
    spellings: dict[str, str] = {}
    groups = [spellings.setdefault(_folded(cell), cell) for cell in by_operation(_cells(table, column))]
    if len(spellings.keys() - {""}) > MAX_GROUPS:
        raise UserError(
            f"--group_by={group_by} has {len(spellings)} values, past the limit of {MAX_GROUPS} groups. "
            "Add a column with broader groups."
        )
    return Metadata(columns, *lists, table.header[column], groups)


def _rows(table: Table, key: int, operations: Sequence[str]) -> tuple[dict[str, int], list[int]]:
    """The row of each operation that has one, and the rows that name none."""
    match, untracked = _matcher(operations), []
    rows: dict[str, int] = {}
    for row, name in enumerate(table.texts(key)):
        found = match(name) if name else []
        if len(found) > 1:
            raise table.bad_cell(row, key, f"That could be {' or '.join(found[:2])}. Write it in full.")
        if not found:
            untracked += [row] if name else []
            continue
        first = rows.setdefault(found[0], row)
        if any(cells[first] != cells[row] for column, cells in enumerate(table.columns) if column != key):
            raise table.fault(row, f"{found[0]} is also on row {table.row_numbers[first]}. Keep one row.")
    return rows, untracked


def _matcher(operations: Sequence[str]) -> Callable[[str], list[str]]:
    """Finds operations by the strictest of the ways in which people write them."""
    forms: tuple[Callable[[str], str], ...] = str, _folded, _unpadded
    indices: list[dict[str, list[str]]] = [defaultdict(list) for _ in forms]
    for form, index in zip(forms, indices, strict=True):
        for operation in operations:
            index[form(operation)].append(operation)

    def match(name: str) -> list[str]:
        file = PureWindowsPath(name)  # which takes either slash
        # Only a suffix such as .mp4 is dropped: case 1.2 is not case 1.
        stem = file.stem if re.fullmatch(r"\.\d?[a-zA-Z]\w{0,3}", file.suffix) else file.name
        tries = (
            index.get(form(text))
            for form, index in zip(forms, indices, strict=True)
            for text in (name, file.name, stem)
        )
        return next(filter(None, tries), [])

    return match


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _unpadded(text: str) -> str:
    """A spreadsheet saves 007 as 7."""
    return text.lstrip("0") if text.isdecimal() else _folded(text)


def _cells(table: Table, column: int) -> list[str]:
    cells = table.texts(column)
    if any("," in cell for cell in cells):
        with suppress(UserError):  # it is text, or could be read two ways, and stays as it is
            table.numbers(column, empty=0)
            return [cell.replace(",", ".") for cell in cells]
    return cells
