"""Figures as CSV, for a spreadsheet, R or pandas. An empty cell is "not known"."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tracker.analysis.figures import Figures
from tracker.analysis.study import Column, Study
from tracker.core.vocabulary import canonical_name
from tracker.formats.plain_csv import csv_line
from tracker.formats.table import escape_text

_TOOL_HEADER = (
    "tool",
    "seconds_in_view",
    "share_in_view",
    "entries",
    "path_length_pixels",
    "path_length_image_widths",
    "first_seen_seconds",
    "last_seen_seconds",
    "results",
    "speed",
    "smoothness",
)
_EVENT_HEADER = ("operation", "tool", "start", "end", "seconds", "side", "replaces", "path", "track_ids")
_LATE_FIGURES = ("left_share", "smoothness")  # after all the others, whose order scripts may rely on


def number(value: float | None, decimals: int) -> str:
    return "" if value is None else f"{value:z.{decimals}f}"


def completeness(partial: bool) -> str:
    return "partial" if partial else "complete"


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Escapes the header. A caller escapes the cells that are text."""
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(map(csv_line, [[escape_text(name) for name in header], *rows]))


def write_tool_table(path: Path, figures: Figures) -> None:
    """report.csv: a row for each tool."""
    rows = [
        [
            escape_text(each.tool),
            number(each.seconds, 2),
            number(each.share, 4),
            each.entries,
            number(each.path_pixels, 0),
            number(each.path_widths, 3),
            number(each.spans.min() if len(each.spans) else None, 2),
            number(each.spans.max() if len(each.spans) else None, 2),
            completeness(figures.partial),
            number(each.speed, 4),
            number(each.smoothness, 2),
        ]
        for each in figures.tools
    ]
    write_csv(path, _TOOL_HEADER, rows)


def write_events(path: Path, operation: str, figures: Figures) -> None:
    """One operation's part of events.csv: a row for each stay."""
    rows = [
        [
            escape_text(operation),
            escape_text(canonical_name(stay.tool)),
            *(number(seconds, 2) for seconds in (stay.start, stay.end, stay.end - stay.start)),
            stay.side or "",
            escape_text(canonical_name(stay.replaces or "")),
            number(stay.path if stay.boxes else None, 3),
            " ".join(str(track_id) for track_id in stay.track_ids if track_id >= 0),
        ]
        for stay in figures.stays
    ]
    write_csv(path, _EVENT_HEADER, rows)


def join_events(path: Path, parts: Iterable[Path]) -> None:
    write_csv(path, _EVENT_HEADER, [])
    with path.open("ab") as file:
        for part in parts:
            file.write(part.read_bytes().partition(b"\n")[2])


def write_operations(path: Path, study: Study) -> None:
    """operations.csv: a row for each operation, which ends with its metadata."""
    operations = study.operations
    figures = sorted(study.columns, key=lambda column: column.figure in _LATE_FIGURES)
    columns = [
        ("operation", [escape_text(name) for name in study.names]),
        *map(_formatted, figures),
        ("results", [completeness(each.partial) for each in operations]),
        ("checked_share", [number(each.checked_share, 4) for each in operations]),
        ("model", [escape_text(model) for model in study.models]),
        ("fps", [number(each.fps, 2) for each in operations]),
        ("view_width", [number(each.view_width, 3) for each in operations]),
        ("caveats", [" ".join(each.caveats) for each in operations]),
    ]
    for heading, cells in study.metadata.columns if study.metadata else ():
        columns.append((heading, [cell if _is_negative(cell) else escape_text(cell) for cell in cells]))
    header: list[str] = []
    for name, _ in columns:
        while name in header:  # the sheet may have a column named `seconds` too
            name += "_"
        header.append(name)
    write_csv(path, header, zip(*(cells for _, cells in columns), strict=True))


def _formatted(column: Column) -> tuple[str, list[str]]:
    return column.name, [number(value, column.decimals) for value in column.values]


def _is_negative(cell: str) -> bool:
    return bool(re.fullmatch(r"-[0-9]*\.?[0-9]+", cell))
