"""What people type in a label sheet: headings, labels, times and the names of tools."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.vocabulary import CHOLEC80_TOOLS, canonical_name, tool_index, tool_key
from tracker.datasets.labelled import UNKNOWN
from tracker.formats.table import Table, heading_key, unescape_text

# Absent only because nothing says otherwise, so that any other row about the same frame wins.
UNMARKED = -2

_UNITS = {
    "": 1,
    "s": 1,
    "sec": 1,
    "seconds": 1,
    "mm:ss": 1,
    "hh:mm:ss": 1,
    "ms": 1e-3,
    "min": 60,
    "minutes": 60,
}


def _with_units(*names: str) -> tuple[str, ...]:
    return tuple(f"{name} {unit}".strip() for name in names for unit in _UNITS)


VIDEO = ("video", "video name", "video id", "file", "file name")
IMAGE = ("image", "image name", "image file", "image path", "picture")
OPERATION = ("operation", "operation id")
CASE = ("surgery", "surgery id", "case", "case id", "patient", "patient id")  # stand in for OPERATION
FOLDER_FPS = ("folder fps",)
SPLIT = ("split", "subset")
FRAME = ("frame", "frame number", "frame index")
TIME = _with_units("time", "timestamp", "timecode")
TOOL = ("tool", "tool name", "instrument", "tools", "instruments")
PRESENT = ("present", "presence", "is present", "visible", "in view")
UNIT = ("unit", "units", "time unit")
START = _with_units("start", "start time", "from", "begin", "begin time", "start timecode")
END = _with_units("end", "end time", "stop", "to", "end timecode")
DURATION = _with_units("duration")
START_FRAME = ("start frame", "frame start", "from frame", "first frame")
END_FRAME = ("end frame", "frame end", "to frame", "stop frame")
LAST_FRAME = ("last frame",)  # which, unlike an end, is in the interval
UNDOING = ("absent", "exclude", "excluded", "ignore", "skip", "deleted")
ROW_SWITCHES = (*PRESENT, *UNDOING, "valid", "include", "checked", "reviewed", "verified", "uncertain")
STATE = ("state", "status", "event", "action", "visibility", "label", "value", "count")
REMARKS = (
    "notes",
    "note",
    "comment",
    "comments",
    "remark",
    "remarks",
    "annotator",
    "id",
    "index",
    "row",
    "phase",
)

# "ü" and "û" are a check mark and a cross in Wingdings, and reach a file as those letters.
_CHECKS, _CROSSES = set("✓✔☑✅√🗸●•■+*vü"), set("✗✘×☒❌✖û")
_DASHES = set("-–—−")
# With TRUE, FALSE, yes and no in German, French, Spanish, Italian, Portuguese and Dutch.
_LABELS = {
    **dict.fromkeys(("1", "true", "yes", "y", "present", "x", *_CHECKS, *_CROSSES), 1),
    **dict.fromkeys(("wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar"), 1),
    **dict.fromkeys(("ja", "oui", "sí", "si", "sì", "sim", "visible"), 1),
    **dict.fromkeys(("nein", "non", "não", "nee", "not visible", "not present"), 0),
    **dict.fromkeys(("0", "false", "no", "n", "absent", "☐", "falsch", "faux", "falso", "onwaar"), 0),
    **dict.fromkeys(("", "?", "na", "n/a", "#n/a", "nan", "unknown", *_DASHES), UNKNOWN),
}
_LEAVING = {"out", "off", "exit", "exits", "leave", "leaves", "stop", "end", "removed", "hidden", "deleted"}
_TOOL_COLUMN = re.compile(r"(?:left|right|first|second|third|other)?(?:tool|instrument)(?:[0-9]|left|right)?")
_CLOCK = re.compile(r"(?:([0-9]{1,4}):(?=[0-5]?[0-9]:))?([0-9]{1,6}):([0-5][0-9](?:[.,][0-9]+)?|[0-9])")
_TIMECODE = re.compile(r"([0-9]{1,2}):([0-5][0-9]):([0-5][0-9])([:;])([0-9]{2,3})")
# Not a mark inside brackets, nor a comma before a digit: "Forceps (long, curved)" and "Trocar, 10 mm".
_LIST_MARK = r"(?:[;|]|\s\+\s|,(?!\s*[0-9]))(?![^(]{0,200}\))"
_LITERAL = re.compile(r"""\[\s*(?:(['"])[^'"]+\1\s*,?\s*)*\]""")  # a list, as pandas saves one
_CODE = re.compile(r"^[=+@-]|<")  # a formula or markup, whose punctuation makes no list
_NO_TOOL = {"none", "notool", "notools", "nothing", ""}  # as keys: a lone dash has the last
_SIMILAR = 0.85
# What other alphabets become in Windows-1252: a run of accents, or a sign inside a word ("Imad³o").
_GARBLED = re.compile(r"[\xa1-\xff]{3}|[a-z][£¥¯³¹¿][a-z]")


def label(cell: str) -> int | None:
    """1, 0 or UNKNOWN; None if the cell is no label."""
    return _LABELS.get(_plain(unescape_text(cell)))


def says_no(cell: str) -> bool:
    """Whether a cell of a STATE column may mean that its row's tool is not in view."""
    return label(cell) == 0 or _plain(cell) in _LEAVING


def in_seconds(cell: str) -> bool:
    return _UNITS.get(_plain(cell)) == 1


def tool_columns(table: Table) -> list[int]:
    """The columns that may name a row's tools: `tool`, and such as `tool 2` or `left instrument`."""
    main = table.find(TOOL)
    names = enumerate(map(heading_key, table.header))
    return [column for column, name in names if column == main or _TOOL_COLUMN.fullmatch(name)]


def label_column(table: Table, column: int, ones_are_ticks: bool = False) -> NDArray[np.int8]:
    """1, 0, UNKNOWN or, for a blank among nothing but ticks, UNMARKED.

    A 1 is a tick only if `ones_are_ticks`: whoever writes 0 elsewhere in the sheet means unknown by a blank.
    """
    cells = table.texts(column)
    plain = {cell: _plain(cell) for cell in set(cells)}
    meanings = {text: _LABELS.get(text) for text in plain.values()}
    if None in meanings.values():
        row = next(row for row, cell in enumerate(cells) if meanings[plain[cell]] is None)
        cure = "Write 1 or 0, TRUE or FALSE, or nothing if unknown; or remove a column that is no tool."
        raise table.bad_cell(row, column, cure)
    marks = {text for text, meaning in meanings.items() if meaning == 1}
    crosses = marks & (_CROSSES | {"x"} if marks & _CHECKS else _CROSSES)
    if crosses and marks - crosses - {"x"}:  # beside another mark, a cross says no
        if "x" in crosses and "" in meanings:
            row = next(row for row, cell in enumerate(cells) if plain[cell] == "x")
            raise table.bad_cell(
                row, column, "Among check marks and blanks that may mean either. Write 1 or 0."
            )
        meanings |= dict.fromkeys(crosses, 0)
    elif 0 not in meanings.values() and marks and (dashes := _DASHES & meanings.keys()):
        meanings |= dict.fromkeys(dashes, 0)  # beside a 0, a dash is unknown
    elif 0 not in meanings.values() and (ones_are_ticks or (marks and marks <= {"x", *_CHECKS, *_CROSSES})):
        meanings[""] = UNMARKED
    return np.array([meanings[plain[cell]] for cell in cells], np.int8)


def _plain(cell: str) -> str:
    return re.sub(r"^([01])[.,]0+$", r"\1", cell).casefold().removesuffix("\ufe0f")  # which makes an emoji


def seconds(table: Table, row: int, column: int, fps: float) -> float:
    """A time, in seconds. `fps` is the rate at which a timecode counts frames."""
    cell = table.columns[column][row]
    if clock := _CLOCK.fullmatch(cell):
        time = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", "."))
    elif code := _TIMECODE.fullmatch(cell):
        minutes, nominal = int(code[1]) * 60 + int(code[2]), max(1, round(fps))
        if int(code[5]) >= nominal:
            cure = f"A timecode's last part counts frames, and this video has {fps:g} a second. Correct it."
            raise table.bad_cell(row, column, cure)
        # Drop-frame timecode, marked by ";", skips two numbers in thirty in all but every tenth minute.
        skipped = 2 * (nominal // 30) * (minutes - minutes // 10) if code[4] == ";" and nominal != fps else 0
        time = ((minutes * 60 + int(code[3])) * nominal + int(code[5]) - skipped) / fps
    elif re.fullmatch(r"[0-9.,]*[0-9][0-9.,]*([eE][+-]?[0-9]+)?", cell):
        heading = heading_key(table.header[column])
        time = table.number(row, column) * next(
            (_UNITS[unit] for unit in ("ms", "min", "minutes") if heading.endswith(unit)), 1
        )
    else:
        raise table.bad_cell(row, column, "Write a time in seconds, as mm:ss, hh:mm:ss or hh:mm:ss:ff.")
    return round(time, 6)  # so that 1:01.1 and 61.1 are one number


def tools_named(cells: Iterable[str]) -> dict[str, tuple[str, ...] | None]:
    """The tools that each cell of a `tool` column lists: none for "none", and None if it leaves that open."""
    listed = {cell: _listed(cell) for cell in set(cells)}
    known = {tool_key(name) for names in (*listed.values(), CHOLEC80_TOOLS) for name in names}

    def tools(cell: str) -> tuple[str, ...] | None:
        if label(cell) == UNKNOWN and cell not in _DASHES:
            return None
        if len(cell) > 2 and cell[0] == cell[-1] == '"':  # quotes keep a name whole
            return (cell[1:-1],)
        found: list[str] = []
        for name in listed[cell]:
            # "Suction/irrigation" is one tool, unless the sheet also has each alone.
            parts = _parts(r"[+/&\n]|\band\b", name)
            found += parts if parts and all(tool_key(part) in known for part in parts) else [name]
        return tuple(name for name in found if tool_key(name) not in _NO_TOOL)

    return {cell: tools(cell) for cell in listed}


def _listed(cell: str) -> list[str]:
    if _LITERAL.fullmatch(cell):
        return re.split("['\"]", cell)[1::2]
    return [cell] if _CODE.search(cell) else _parts(_LIST_MARK, cell)


def _parts(separator: str, text: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def vocabulary(table: Table, names: Iterable[str]) -> tuple[str, ...]:
    """Cholec80's tools in its order, then others by name, however the sheet's rows or columns are ordered."""
    commonest_last = reversed(Counter(sorted(map(canonical_name, names))).most_common())
    spellings = {tool_key(name): name for name, _ in commonest_last}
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


def doubtful_spellings(table: Table, tools: Iterable[str]) -> Iterator[str]:
    """A note of the names that depend on the sheet's code page. Those that it has garbled are refused."""
    doubtful = [] if table.is_unicode else [tool for tool in tools if not tool.isascii()]
    cure = 'save the sheet as "CSV UTF-8" or xlsx.'
    if garbled := next(filter(_GARBLED.search, doubtful), None):
        raise UserError(f"{table.path} is in another code page, so a tool reads {garbled!r}: {cure}")
    if doubtful:
        names = ", ".join(map(repr, doubtful[:5]))
        yield f"The sheet is not UTF-8, and is read as Windows-1252. If {names} is misspelt, {cure}"


def near_twins(tools: Collection[str]) -> Iterator[str]:
    """A note for each name that may be a misspelling of another of `tools`, or of one of Cholec80's."""
    names = {tool_key(name): name for name in CHOLEC80_TOOLS}
    for tool in tools:
        key = tool_key(tool)
        # Names that differ in a number are sizes or models of a tool.
        others = [other for other in names if re.findall("[0-9]+", other) == re.findall("[0-9]+", key)]
        if key not in names and (close := difflib.get_close_matches(key, others, 1, _SIMILAR)):
            yield f"{tool!r} and {names[close[0]]!r} are taken for two tools. If one, spell them alike."
        names[key] = tool
        words = {tool_key(word) for word in re.split(r"[\s+/&]+", tool)} - {key}
        if inside := next((other for other in tools if tool_key(other) in words), None):
            yield f"{tool!r} is taken for one tool, apart from {inside!r}. If it is a list, use commas."


def operation_name(cell: str) -> str:
    """One spelling for `Cholec80/01` and `cholec80/1`."""
    name = " ".join(unicodedata.normalize("NFC", cell).casefold().split())
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", name)
