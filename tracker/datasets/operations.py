"""Which files show one operation, as far as their folders and names plainly tell.

Where a name could be read either way, the files are kept together: that costs some freedom in choosing a
split, whereas parting them would put one patient on both sides of it.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from tracker.datasets.file_names import name_key, stem_of

_GAP = r"[\s_.#-]*"
_DATE = r"(?:19|20)[0-9]{2}[_.-]?[01][0-9][_.-]?[0-3][0-9](?![0-9])"
_CASE = r"(?:op|operation|case|patient|pat|pt|surgery|procedure|mrn)"
# "case12" or "Patient 3". A letter may stand for the number only at the start of a name: "opA".
_CASE_NAME = re.compile(rf"(?<![a-z]){_CASE}{_GAP}(?:{_DATE}|(?:(?:19|20)[0-9]{{2}}[_.-])?[0-9]+)")
_CASE_FOLDER = re.compile(rf"(?!opt|path){_CASE}(?:[\s_.#-]+[a-z]|[a-rt-z])")
_CASE_LETTER = re.compile(rf"{_CASE_FOLDER.pattern}(?![a-z])")  # "opA_1"
# Folders that sort files by their kind, and those that hold many operations.
_MEDIA = re.compile(
    rf"(?:videos?|movies|clips|recordings|frames|images|pictures|jpegimages|raw|data|left|right"
    rf"|(?:cam|camera|ch|channel|part|disc|disk){_GAP}[0-9]+)"
)
_GROUP = r"(?:hospital|site|cent(?:re|er)|clinic|surgeon|dr|theat(?:re|er)|room|batch|set|study|trial|cohort)"
_COLLECTION = re.compile(
    rf"(?:train|training|val|valid|validation|test|testing|{_CASE}s|surgeries|(?:19|20)[0-9]{{2}}(?:[_.-][0-9]{{2}})?"
    rf"|{_GROUP}{_GAP}(?:[a-z]|[0-9]+|[\s_.-].*)?)"
)
# A number that is no operation's: that of a study or a site, in a data set's name, or a picture format.
_OTHER_NUMBER = re.compile(
    rf"(?<![a-z])(?:{_GROUP}{_GAP}[0-9]{{1,3}}|cholec[a-z]*[0-9]+|m2cai16)(?![0-9])"
    r"|(?<![0-9])(?:[48]k|[23]d|(?:720|1080|2160)[pi])(?![a-z0-9])"
)
# What recorders and cameras call their files.
_RECORDER = re.compile(
    rf"(?:{_GAP}(?:ch|cam|video|clip|part|chunk|segment|rec|mvi|mov|gopr|g[hx]|img|image|picture|photo|frame"
    rf"|dsc|snapshot|[0-9]))*+{_GAP}"
)
_WHOLE_VIDEO = re.compile(rf"video{_GAP}[0-9]{{1,3}}")  # as data sets number their operations
_PART = re.compile(
    rf"(.+?)(?<![a-z]){_GAP}(?:part|chunk|segment|seg|clip){_GAP}[0-9]+(?:{_GAP}of{_GAP}[0-9]+)?"
)
_PIECE = r"[\s_.(-]+(?:(?:video|vid|v|file|take|cam|ch)[\s_.-]*)?[0-9]+\)?"
_NUMBERED = re.compile(rf"(.*?(?:{_DATE}|[0-9])[^0-9]*?)(?:(?:{_PIECE})+|[\s_.-]*(?:left|right))")
_LETTERED = re.compile(r"(.*[0-9])[\s_.-]*[a-h]")
_GOPRO = re.compile(r"(?:gopr|g[hxp][0-9]{2})([0-9]{4})")  # the chapter comes before the recording's number
_NAME_AND_COUNT = re.compile(r"(?![a-z]{1,2}[0-9])([^0-9]*[^\W\d_])[\s_.(-]*([0-9]{1,3})\)?")
_NOBODYS_NAME = re.compile(
    rf"{_RECORDER.pattern}|{_MEDIA.pattern}|{_COLLECTION.pattern}"
    rf"|(?:.*[\s_.-])?(?:{_CASE}|v|vid|video|movie|film|recording|file|sample|subject|seq|sequence|new|old)"
)
_YEAR_OR_DAY = re.compile(rf"[^0-9]*(?:(?:19|20)[0-9]{{2}}{_PIECE}|{_DATE})")
_MOST_PARTS = 9  # a name with more files, such as `hernia_24`, is that of a kind of operation


def operations_of(paths: Sequence[Path], stills: bool = False) -> list[str]:
    """A name for each path, the same for those of one operation.

    `paths` are videos or frame folders or, with `stills`, single pictures. A picture about which nothing
    can be told gets "", whereas such a recording is an operation of its own.
    """
    if not paths:
        return []
    whole = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (resolving a link would change the name)
    root = Path(os.path.commonpath([path.parent for path in whole]))
    places = [tuple(map(name_key, path.parent.relative_to(root).parts)) for path in whole]
    places = [tuple(part for part in place if not _MEDIA.fullmatch(part)) for place in places]
    stems = [name_key(path.stem if stills else stem_of(path)) for path in whole]
    top = name_key(root.name)
    root_is_a_case = _CASE_NAME.fullmatch(top) or _CASE_FOLDER.fullmatch(top)
    own_folders = _folders_of_one_operation(places, stems)
    prefixes = list(map(_without_frame_number, stems)) if stills else _without_part_numbers(stems)
    one_prefix = stills and len(set(prefixes)) == 1 and not re.search("[0-9]", prefixes[0])

    def operation(place: tuple[str, ...], stem: str, prefix: str) -> tuple[str, ...]:
        for depth, folder in enumerate(place, start=1):
            if _names_a_case(folder):
                return place[:depth]
        if case := _CASE_NAME.search(stem) or _CASE_LETTER.match(stem):
            return (*place, stem[: case.end()])
        if root_is_a_case:
            return (top,)
        if place in own_folders:
            return place
        return (*place, prefix) if prefix and not one_prefix else ()

    return ["/".join(operation(*file)) for file in zip(places, stems, prefixes, strict=True)]


def linked(names: Iterable[Iterable[str]]) -> list[int]:
    """For each set of names, the place of the first set to which shared names lead, directly or not."""
    leader: list[int] = []
    first: dict[str, int] = {}

    def root(place: int) -> int:
        while leader[place] != place:
            place = leader[place]
        return place

    for place, own in enumerate(names):
        leader.append(place)
        for name in own:
            earlier, later = sorted((root(first.setdefault(name, place)), root(place)))
            leader[later] = earlier
    return [root(place) for place in range(len(leader))]


def _names_a_case(folder: str) -> bool:
    found = list(_CASE_NAME.finditer(folder))
    is_range = found and re.match(r"\s*(?:-|to)\s*[0-9]{1,3}$", folder[found[0].end() :])  # "case 1-20"
    return (len(found) == 1 and not is_range) or bool(_CASE_FOLDER.fullmatch(folder))


def _folders_of_one_operation(
    places: Sequence[tuple[str, ...]], stems: Sequence[str]
) -> set[tuple[str, ...]]:
    """Those named by a record number or a date, and those whose files' names could be anyone's."""
    folders_with = Counter(stem for _, stem in set(zip(places, stems, strict=True)))
    telling = {
        place
        for place, stem in zip(places, stems, strict=True)
        if folders_with[stem] == 1 and (not _RECORDER.fullmatch(stem) or _WHOLE_VIDEO.match(stem))
    }
    repeating = {place for place, stem in zip(places, stems, strict=True) if folders_with[stem] > 1}
    return {
        place
        for place in set(places)
        if place
        and not _COLLECTION.fullmatch(place[-1])
        and (place not in telling or place in repeating or re.search(rf"[0-9]{{5}}|{_DATE}", place[-1]))
    }


def _without_part_numbers(stems: Sequence[str]) -> list[str]:
    """As `_without_part_number`, and `smith` for `smith_2` if several names each count their few files."""
    counts = defaultdict(set)
    names = {}
    for stem in stems:
        match = _NAME_AND_COUNT.fullmatch(stem)
        if match and not _NOBODYS_NAME.fullmatch(match[1]):
            names[stem] = match[1]
            counts[match[1]].add(int(match[2]))
    counted = {name for name, own in counts.items() if min(own) <= 1 and max(own) <= _MOST_PARTS}
    prefixes = map(_without_part_number, stems)
    return [
        names[stem] if prefix == stem and names.get(stem) in counted and len(counted) > 1 else prefix
        for stem, prefix in zip(stems, prefixes, strict=True)
    ]


def _without_part_number(stem: str) -> str:
    """`vid43` for `vid43_216`, `smith` for `smith part 2`. `video_2`, `2024_017` and `study2_01` stay."""
    if chapter := _GOPRO.fullmatch(stem):
        return f"gopr{chapter[1]}"
    plain = _OTHER_NUMBER.sub(lambda found: "x" * len(found[0]), stem)
    match = _PART.fullmatch(plain) or (
        not _YEAR_OR_DAY.fullmatch(plain) and (_NUMBERED.fullmatch(plain) or _LETTERED.fullmatch(plain))
    )
    return stem[: match.end(1)] if match else stem


def _without_frame_number(stem: str) -> str:
    """`video01` for `video01_001800`, and "" for `img_0001` or a name that ends in no number."""
    match = re.fullmatch(r"(.+?)[\s_.-]+(?:frame[\s_.-]*)?[0-9]+", stem)
    nameless = not match or (_RECORDER.fullmatch(match[1]) and not re.search("[0-9]", match[1]))
    return "" if nameless or not match else match[1]
