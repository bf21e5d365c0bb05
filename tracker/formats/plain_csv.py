"""Quick reading of the CSV files that `track` writes, for as long as they keep the form that it gave them."""

import csv
import io
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TABLE_BYTES
from tracker.formats.table import Heading, Table, read_table, unescape_text

_KINDS = {"frame": np.int64, "track_id": np.int64, "in_body": np.int64, "tool": object}


def csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def parse_table[Parsed](
    path: Path,
    headers: Sequence[Sequence[str]],
    required: Sequence[Heading],
    parse: Callable[[Table], Parsed],
    unfinished: bool = False,
) -> Parsed:
    """`parse` of the table. A file that starts with one of `headers` is first tried on NumPy's C parser.

    With `unfinished`, a last line that has no end is left out.
    """
    if path.is_file() and path.stat().st_size <= MAX_TABLE_BYTES:
        data = path.read_bytes()
        for header in headers:
            if data.startswith(csv_line(header).encode()):
                with suppress(ValueError, UserError):  # `read_table` copes, or names the row at fault
                    return parse(_plain(path, header, data[: data.rfind(b"\n") + 1] if unfinished else data))
    return parse(read_table(path, required))


def optional_numbers(table: Table, names: Sequence[str]) -> NDArray[np.float64]:
    """As (rows, names), with NaN where a cell is empty or a column is missing."""
    columns = [table.find(name) for name in names]
    empty = np.full(len(table), math.nan)
    return np.stack([empty if each is None else table.numbers(each, empty=math.nan) for each in columns], 1)


class _PlainTable(Table):
    """Its columns are arrays, with NaN for an empty cell."""

    def numbers(self, column: int, empty: float | None = None) -> NDArray[np.float64]:
        values = np.array(self.columns[column], np.float64)
        if (empty is None and np.isnan(values).any()) or np.isinf(values).any():
            raise ValueError("not a number")
        return values if empty is None else np.where(np.isnan(values), empty, values)

    def bad_cell(self, row: int, column: int, cure: str) -> UserError:
        return UserError(cure)


def _plain(path: Path, header: Sequence[str], data: bytes) -> Table:
    body = data.partition(b"\n")[2]
    if b'"' in body:
        raise ValueError("a quoted cell may hold commas")
    body = body.replace(b",,", b",nan,").replace(b",,", b",nan,").replace(b",\n", b",nan\n")
    kinds = np.dtype([(str(place), _KINDS.get(name, np.float64)) for place, name in enumerate(header)])
    rows = np.empty(0, kinds)
    if body.strip():
        rows = np.loadtxt(io.BytesIO(body), kinds, delimiter=",", comments=None, ndmin=1, encoding="utf-8")
    columns: list[Any] = [
        rows[name].tolist() if rows[name].dtype == object else rows[name] for name in kinds.names or ()
    ]
    if any(isinstance(cells, list) and "nan" in cells for cells in columns):
        raise ValueError("an empty text")
    return _PlainTable(path, tuple(map(unescape_text, header)), range(len(rows)), columns, ".")
