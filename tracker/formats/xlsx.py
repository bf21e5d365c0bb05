"""The cells of an Excel workbook, as text."""

import datetime
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TABLE_BYTES

_MAX_CELLS = 20_000_000
_EXCEL_ROWS = 1 << 20
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s[^>]*?\bref=["']([A-Z]{1,3}[0-9]+:[A-Z]{1,3}[0-9]+)""")
_UNSET = "\0"  # which XML cannot hold


def read_sheets(path: Path) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_TABLE_BYTES:
                raise ValueError(f"it unpacks to more than the limit of {MAX_TABLE_BYTES >> 20} MB")
        sheets = _sheets(path, results=False)
        if any(cell.startswith("=") for rows in sheets.values() for row in rows for cell in row):
            return {
                # A script's workbook has no results in it, and its "formula" may be just a name.
                name: [
                    [typed if result == _UNSET else result for typed, result in zip(*pair, strict=False)]
                    for pair in zip(sheets[name], rows, strict=True)
                ]
                for name, rows in _sheets(path, results=True).items()
            }
        return sheets
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise UserError(f"{path} cannot be read as xlsx ({error}). Save it again, or as CSV.") from None


def _sheets(path: Path, results: bool) -> dict[str, list[list[str]]]:
    sheets: dict[str, list[list[str]]] = {}
    count = 0
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False):
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = sheets[sheet.title] = []
            for row in sheet.iter_rows():
                count += len(row)
                if count > _MAX_CELLS or len(rows) == _EXCEL_ROWS:
                    raise ValueError(f"it is past the limit of {_MAX_CELLS:,} cells or {_EXCEL_ROWS:,} rows")
                rows.append([_text(cell, _UNSET if results else "") for cell in row])
            _fill_merged(rows, _merged_ranges(sheet), _MAX_CELLS - count)
    return sheets


def _merged_ranges(sheet: Any) -> list[tuple[int, int, int, int]]:
    """Left, top, right and bottom, from 1. A sheet that is only streamed does not offer them."""
    with sheet._get_source() as source:
        return [range_boundaries(found.decode()) for found in _MERGED.findall(source.read())]


def _fill_merged(rows: list[list[str]], ranges: list[tuple[int, int, int, int]], room: int) -> None:
    """A merged cell's value holds in all its rows and columns, but makes no empty row a full one."""
    for left, top, right, bottom in ranges:
        room -= max(0, min(bottom, len(rows)) - top + 1) * (right - left + 1)
        if room < 0:
            raise ValueError(f"its merged cells are past the limit of {_MAX_CELLS:,} cells")
        if top > len(rows) or left > len(rows[top - 1]):
            continue
        value = rows[top - 1][left - 1]
        for row in rows[top - 1 : bottom]:
            if any(cell not in ("", _UNSET) for cell in (*row[: left - 1], *row[right:])):  # so not a title
                row += [""] * (right - len(row))
                row[left - 1 : right] = [value] * (right - left + 1)


def _text(cell: Any, unset: str) -> str:
    value = cell.value
    if value is None:
        return unset if cell.data_type == "n" else ""
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if not isinstance(value, datetime.timedelta):
        return str(value)
    minutes, seconds = divmod(value.total_seconds(), 60)
    clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}"
    # Excel takes a typed 1:30 for an hour and a half, but still shows 1:30, which is what was meant.
    return clock if not seconds and "s" not in cell.number_format.lower() else f"{clock}:{seconds:09.6f}"
