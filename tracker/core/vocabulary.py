"""Tool names, and when two spellings mean one tool."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from tracker.core.errors import UserError

CHOLEC80_TOOLS = ("Grasper", "Bipolar", "Hook", "Scissors", "Clipper", "Irrigator", "SpecimenBag")


def tool_key(name: str) -> str:
    """What is left of a name once its case, its Unicode form, spaces, `-` and `_` are ignored."""
    # With the dashes that word processors put in, and the invisible marks that come with pasted text.
    key = re.sub(
        r"[\s_\u2010-\u2014\u00ad\u200b-\u200f\ufeff-]+", "", unicodedata.normalize("NFKC", name)
    ).casefold()
    return "specimenbag" if key == "bag" else key


def tool_index(tools: Sequence[str], name: str) -> int | None:
    """Where `tools` holds `name`, under any spelling."""
    key = tool_key(name)
    return next((index for index, tool in enumerate(tools) if tool_key(tool) == key), None)


def listed_tools(tools: Sequence[str], names: str, flag: str, optional: Sequence[str]) -> set[int]:
    """The indices of a flag's `names`, separated by commas. Only `optional` ones may be missing."""
    found = {name: tool_index(tools, name) for name in names.split(",") if name.strip()}
    for name, index in found.items():
        if index is None and name not in optional:
            raise UserError(f"--{flag} names {name!r}. The tools are {', '.join(tools)}.")
    return {index for index in found.values() if index is not None}


def distinct_tools(names: Iterable[str]) -> list[str]:
    """Each tool once, as it is first spelt."""
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(tool_key(name), name)
    return list(spellings.values())


def canonical_name(name: str) -> str:
    """Cholec80's spelling for one of its tools, and the user's own for any other."""
    index = tool_index(CHOLEC80_TOOLS, name)
    # macOS and Windows store an accented letter differently.
    return unicodedata.normalize("NFC", " ".join(name.split())) if index is None else CHOLEC80_TOOLS[index]
