"""What people type in a label sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.vocabulary import CHOLEC80_TOOLS, canonical_name, tool_index, tool_key
from tracker.datasets.labelled import UNKNOWN
from tracker.formats.table import Table


def _with_units(*names: str) -> tuple[str, ...]:
    return tuple(
        f"{name} {unit}".strip()
        for name in names
        for unit in ("", "s", "sec", "seconds", "mm:ss", "hh:mm:ss")
    )


VIDEO = ("video", "video name", "video id", "file", "file name")
IMAGE = ("image", "image name", "image file", "image path", "picture")
OPERATION = ("operation", "operation id", "surgery", "surgery id", "case", "case id", "patient", "patient id")
SPLIT = ("split", "subset", "set")
FRAME = ("frame", "frame number", "frame index")
TIME = _with_units("time", "timestamp")
TOOL = ("tool", "tool name", "instrument")
START = _with_units("start", "start time", "from")
END = _with_units("end", "end time", "stop", "to")

# With TRUE and FALSE as Excel writes them in German, French, Spanish, Italian, Portuguese and Dutch.
LABELS = {
    **dict.fromkeys(
        ("1", "true", "yes", "y", "x", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar"), 1
    ),
    **dict.fromkeys(("0", "false", "no", "n", "falsch", "faux", "falso", "onwaar"), 0),
    **dict.fromkeys(("", "?", "na", "n/a", "#n/a", "nan"), UNKNOWN),
}
_CLOCK = re.compile(r"(?:([0-9]{1,4}):(?=[0-5]?[0-9]:))?([0-9]{1,6}):([0-5][0-9](?:[.,][0-9]+)?|[0-9])")


def label(cell: str) -> int | None:
    """1, 0 or UNKNOWN; None if the cell is no label."""
    return LABELS.get(re.sub(r"^([01])[.,]0+$", r"\1", cell).casefold())


def seconds(table: Table, row: int, column: int) -> float:
    cell = table.columns[column][row]
    if clock := _CLOCK.fullmatch(cell):
        time = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", "."))
    elif re.fullmatch(r"[0-9.,]*[0-9][0-9.,]*([eE][+-]?[0-9]+)?", cell):
        time = table.number(row, column)
    else:
        raise table.bad_cell(row, column, "Write a time in seconds, as mm:ss or as hh:mm:ss.")
    return round(time, 6)  # so that 1:01.1 and 61.1 are one number


def tool_name(cell: str) -> str:
    """macOS and Windows store an accented letter differently."""
    return unicodedata.normalize("NFC", cell)


def vocabulary(table: Table, names: Iterable[str]) -> tuple[str, ...]:
    """Cholec80's tools in its order, then others by name, however the sheet's rows or columns are ordered."""
    commonest_last = reversed(Counter(sorted(names)).most_common())
    spellings = {tool_key(name): canonical_name(name) for name, _ in commonest_last}
    if not spellings:
        raise UserError(f"{table.path} names no tool. Add a column of labels for each, or rows of intervals.")
    if len(spellings) > MAX_TOOLS:
        raise UserError(
            f"{table.path} names {len(spellings)} tools, past the limit of {MAX_TOOLS}. Merge some."
        )
    if len(longest := max(spellings.values(), key=len)) > MAX_TOOL_NAME:
        raise UserError(
            f"{table.path} names a tool {longest[:20]!r}…, past the limit of {MAX_TOOL_NAME} characters. "
            "Shorten it."
        )
    known = [tool for tool in CHOLEC80_TOOLS if tool_key(tool) in spellings]
    others = [name for _, name in sorted(spellings.items()) if tool_index(CHOLEC80_TOOLS, name) is None]
    return (*known, *others)
