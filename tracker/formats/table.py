"""Tables as people save them: delimited text or xlsx, under any title, with blank rows and decimal commas.

table = read_table(path, ["frame", ("tool", "instrument")])
frames = table.integers(table.column("frame"))
"""

import csv
import io
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TABLE_BYTES

Heading = str | tuple[str, ...]  # a column's name, or all the names it may have
_Rows = Iterator[tuple[int, list[str]]]  # each with the number that an editor or a spreadsheet shows

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Excel saves, the surest first
_TITLE_ROWS = 50
_MAX_COLUMNS = 1024
_DECIMAL_MARKS = {",": ".", ";": ",", "\t": ".", "|": ".", " ": "."}  # what usually goes with each separator
_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_FORMULA = re.compile(r"'*(\s*[=+@-]|[\t\r])")


def escape_text(text: str) -> str:
    """For a CSV cell, so that a spreadsheet shows it and does not run it."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


@dataclass(frozen=True, eq=False)
class Table:
    """Columns and rows are asked for by their place, from 0."""

    path: Path
    header: tuple[str, ...]  # "" where a column has no name
    row_numbers: Sequence[int]
    columns: Sequence[Sequence[str]]  # as saved, less the spaces around each cell
    decimal_mark: str
    is_unicode: bool = True  # else it was read as Windows-1252, which no short text tells from its kin

    def __len__(self) -> int:
        return len(self.row_numbers)

    def find(self, heading: Heading) -> int | None:
        """The column with the first of these names that is there, ignoring case, spaces, `-` and `_`."""
        places = _places(self.header, heading)
        if len(places) > 1:
            raise UserError(f"{self.path} has two columns named {self.header[places[0]]!r}. Remove one.")
        return places[0] if places else None

    def column(self, heading: Heading) -> int:
        place = self.find(heading)
        if place is None:
            raise UserError(f"{self.path} has no column named {_names(heading)[0]}. Add one.")
        return place

    def texts(self, column: int) -> list[str]:
        return [unescape_text(cell) for cell in self.columns[column]]

    def numbers(self, column: int, empty: float | None = None) -> NDArray[np.float64]:
        """Finite numbers. An empty cell is a fault, unless `empty` stands in for it."""
        cells = self.columns[column]
        if self.decimal_mark == ".":
            try:
                values = np.array(cells, np.float64)
                if np.isfinite(values).all():
                    return values
            except ValueError:
                pass
        return np.array(
            [self.number(row, column) if cell or empty is None else empty for row, cell in enumerate(cells)],
            np.float64,
        )

    def integers(self, column: int, empty: int | None = None) -> NDArray[np.int64]:
        cells = self.columns[column]
        try:
            return np.array(cells, np.int64)
        except ValueError, OverflowError:
            return np.array(
                [
                    self.integer(row, column) if cell or empty is None else empty
                    for row, cell in enumerate(cells)
                ],
                np.int64,
            )

    def number(self, row: int, column: int) -> float:
        return self._number(row, column, self.decimal_mark)

    def fault(self, row: int, text: str) -> UserError:
        return UserError(f"{self.path}, row {self.row_numbers[row]}: {text}")

    def bad_cell(self, row: int, column: int, cure: str) -> UserError:
        cell = self.columns[column][row]
        return self.fault(row, f"{self.header[column]} is {repr(cell[:60]) if cell else 'empty'}. {cure}")

    def _number(self, row: int, column: int, usual_mark: str | None) -> float:
        cell = self.columns[column][row].replace("−", "-")
        if not _NUMBER.fullmatch(cell) or not math.isfinite(value := float(cell.replace(",", "."))):
            raise self.bad_cell(row, column, "Write a plain number.")
        if (match := _MAYBE_THOUSANDS.fullmatch(cell)) and match[1] not in {usual_mark, *self._proven_marks}:
            raise self.bad_cell(row, column, "That may be decimals or thousands. Do not group digits.")
        return value

    def integer(self, row: int, column: int) -> int:
        value = self._number(row, column, None)
        if not value.is_integer() or abs(value) > 2**53:
            raise self.bad_cell(row, column, "Write a whole number.")
        return int(value)

    @cached_property
    def _proven_marks(self) -> set[str]:
        """Those that some cell can only mean as its decimal mark."""
        cells = {cell for column in self.columns for cell in column}
        clear = "".join(
            cell for cell in cells if _NUMBER.fullmatch(cell) and not _MAYBE_THOUSANDS.fullmatch(cell)
        )
        return {mark for mark in ".," if mark in clear}


def read_table(path: Path, required: Sequence[Heading]) -> Table:
    """The table under the first row that has all the `required` headings."""
    if not path.is_file():
        raise UserError(f"{path} is not a file. Give the path of a CSV, TSV or xlsx table.")
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise UserError(f"{path} is past the limit of {MAX_TABLE_BYTES >> 20} MB for a table. Split it.")
    table = (
        _read_workbook(path, required)
        if path.suffix.lower() in (".xlsx", ".xlsm")
        else _read_text(path, required)
    )
    if table is None:
        names = ", ".join(_names(heading)[0] for heading in required)
        raise UserError(f"{path} has no header row with the columns {names}. Add or correct it.")
    return table


def _read_workbook(path: Path, required: Sequence[Heading]) -> Table | None:
    from tracker.formats.xlsx import read_sheets  # openpyxl is slow to import

    tables = {}
    for name, cells in read_sheets(path).items():
        rows = enumerate(cells, start=1)
        if header := _header(rows, required):
            tables[name] = _table(path, header, rows, ".")
    if len(tables) > 1:
        raise UserError(f"{path} has such a table on several sheets ({', '.join(tables)}). Keep one.")
    return next(iter(tables.values()), None)


def _read_text(path: Path, required: Sequence[Heading]) -> Table | None:
    decoded, encoding = _decode(path.read_bytes(), path)
    text = io.StringIO(decoded, newline=None)
    for separator, mark in _DECIMAL_MARKS.items():
        text.seek(0)
        rows = _split(path, text, separator)
        if header := _header(rows, required):
            return replace(_table(path, header, rows, mark), is_unicode=encoding != "cp1252")
    return None


def decode_text(data: bytes, path: Path) -> str:
    """The text of a file that a person saved. `path` is for the message."""
    return _decode(data, path)[0]


def _decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from charset_normalizer import from_bytes

    # The library's own ranking is made for prose: in a short table, it takes UTF-8 check marks for Latin.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise UserError(f"{path} is not text that can be read. Save it as UTF-8.")
    surest = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding))
    return str(surest), surest.encoding


def _split(path: Path, lines: Iterable[str], separator: str) -> _Rows:
    # A quote that never closes would swallow the rows after it, and this last line with them.
    reader = csv.reader(itertools.chain(lines, ["\n", "\0"]), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\0"):
                if cells != ["\0"]:
                    raise csv.Error("a quote is never closed, or the file is not text")
                continue
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f'{path}, row {number}: {error}. Save it again as "CSV UTF-8".') from None


def _header(rows: _Rows, required: Sequence[Heading]) -> list[str] | None:
    for _, cells in itertools.islice(rows, _TITLE_ROWS):
        if all(_places(cells, heading) for heading in required):
            return [cell.strip() for cell in cells]
    return None


def _table(path: Path, header: list[str], rows: _Rows, decimal_mark: str) -> Table:
    while not header[-1]:
        header.pop()
    width = len(header)
    if width > _MAX_COLUMNS:
        raise UserError(f"{path} has {width} columns, past the limit of {_MAX_COLUMNS}. Remove some.")
    numbers, kept = [], []
    for number, raw in rows:
        cells = tuple(map(str.strip, raw))
        if len(cells) != width:
            if any(cells[width:]):
                raise UserError(
                    f"{path}, row {number}: it has more cells than the header has names. "
                    "Name the column, or put quotes around a cell that holds the separator."
                )
            cells = (cells + ("",) * width)[:width]
        # Joining files repeats their header.
        if any(cells) and (cells[0] != header[0] or list(cells) != header):
            numbers.append(number)
            kept.append(cells)
    columns = list(zip(*kept, strict=True)) or [()] * width
    return Table(path, tuple(map(unescape_text, header)), numbers, columns, decimal_mark)


def _names(heading: Heading) -> tuple[str, ...]:
    return (heading,) if isinstance(heading, str) else heading


def _places(header: Sequence[str], heading: Heading) -> list[int]:
    keys = [heading_key(cell) for cell in header]
    wanted = next((key for key in map(heading_key, _names(heading)) if key in keys), None)
    return [place for place, key in enumerate(keys) if key == wanted]


def heading_key(name: str) -> str:
    """What is left of a heading once case, spaces, brackets, `?`, `-` and `_` are ignored."""
    return re.sub(r"[\s_()\[\]?-]+", "", name).casefold()
