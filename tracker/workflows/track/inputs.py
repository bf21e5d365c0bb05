"""From the paths that a user gives to the recordings that they mean, and the output folder of each."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import Busy, sole_writer
from tracker.core.outputs import RECEIPT
from tracker.core.progress import SILENT, Progress
from tracker.core.stored import storable
from tracker.formats.description import Description
from tracker.formats.results import DESCRIPTION, MASKS
from tracker.video.discovery import find_recordings, numbered_series
from tracker.video.folder import numeric_order

_MAX_STEM_BYTES = 230  # file systems allow 255, and a draft's name is longer


@dataclass(frozen=True)
class Input:
    """One recording to track."""

    paths: tuple[Path, ...]  # as the user wrote them: several, for a joined recording
    stem: str
    first_of_stem: bool  # in the whole command, so that every shard agrees on who gets the plain name

    def __str__(self) -> str:
        more = len(self.paths) - 1
        return f"{self.paths[0]} and {more} more" if more else str(self.paths[0])

    @property
    def identities(self) -> tuple[str, ...]:
        """The same however the paths are spelt."""
        return tuple(map(_identity, self.paths))

    @property
    def unique_stem(self) -> str:
        key = self.identities[0] + "+" * (len(self.paths) > 1)
        return f"{self.stem}-{digest(key.encode())[:8]}"


def find_inputs(paths: Sequence[Path], join: bool = False, progress: Progress = SILENT) -> list[Input]:
    """Each once. A path that holds none is kept, to be refused in its turn without stopping the others."""
    found: dict[str, Path] = {}
    for given in paths:
        within = find_recordings(given, progress, _holds_results) if os.path.isdir(given) else []  # noqa: PTH112
        for path in list(within) or [given]:
            found.setdefault(_identity(path), path)
    recordings = list(found.values())
    named = _joined(recordings, paths, progress) if join else [([path], _name(path)) for path in recordings]
    inputs, stems = [], set()
    for parts, name in named:
        # Leading dots would hide the results or, from "...mp4", put them outside the output folder.
        stem = os.fsencode(name.lstrip("."))[:_MAX_STEM_BYTES].decode(errors="ignore") or "video"
        key = unicodedata.normalize("NFC", stem).casefold()  # as macOS and Windows compare names
        inputs.append(Input(tuple(parts), stem, key not in stems))
        stems.add(key)
    return inputs


def _joined(
    recordings: Sequence[Path], given: Sequence[Path], progress: Progress
) -> list[tuple[list[Path], str]]:
    """The parts and name of each operation: those that were named are one, and so is a folder's series."""
    named: list[Path] = []
    folders: dict[Path, list[Path]] = defaultdict(list)
    for path in recordings:
        (named if path in given else folders[path.parent]).append(path)
    # A shell's wildcard puts 10 before 2. Any other order is the user's own.
    if len({path.parent for path in named}) == 1 and named == sorted(named):
        named.sort(key=numeric_order)
    operations = [(named, _shared_name(named))] if named else []
    for folder, paths in folders.items():
        series = numbered_series([path for path in paths if not path.is_dir()], progress)
        series += [[path] for path in paths if path.is_dir()]
        alone = len(series) == 1 and len(series[0]) > 1
        operations += [(parts, _name(folder) if alone else _shared_name(parts)) for parts in series]
    for parts, name in operations:
        if len(parts) > 1:
            progress.say(f"Joining as {name}: {', '.join(path.name for path in parts)}")
    return operations


def _shared_name(parts: Sequence[Path]) -> str:
    names = [_name(path) for path in parts]
    if len(names) == 1:
        return names[0]
    shared = os.path.commonprefix(names)  # noqa: RUF071 (letter by letter is what is meant)
    return re.sub(r"[\W_]*[0-9]*$", "", shared, count=1) or names[0]


def _name(path: Path) -> str:
    named = Path(os.path.abspath(path))  # noqa: PTH100 (resolving a link would change the name)
    return named.name if os.path.isdir(path) else named.stem  # noqa: PTH112 (pathlib can raise)


def _identity(path: Path) -> str:
    return storable(os.path.realpath(path))


def _holds_results(folder: Path) -> bool:
    """Its overlay is no input."""
    return (folder / MASKS).exists()


@contextmanager
def output_folder(output_dir: Path, given: Input, content: str, overwrite: bool) -> Iterator[Path]:
    """OUT/<stem>, or a name of the input's own if that is another's. It is ours during the block.

    `content` is the recording's digest, by which its results are known after it has moved.
    """
    plain, unique = output_dir / given.stem, output_dir / given.unique_stem
    with ExitStack() as locks:
        try:
            locks.enter_context(sole_writer(output_dir, f"{unique.name}.name"))
        except Busy:
            raise Busy(
                f"Another process is tracking {given} into {output_dir}. Wait for it to end."
            ) from None
        if unique.exists() or not _may_use(plain, given, content, overwrite):
            yield unique
            return
        # Whoever holds this lock has another recording, since we hold the lock on ours.
        try:
            locks.enter_context(sole_writer(output_dir, f"{plain.name}.name"))
            free = _may_use(plain, given, content, overwrite)  # they may have finished since we looked
        except Busy:
            free = False
        yield plain if free else unique


def _may_use(folder: Path, given: Input, content: str, overwrite: bool) -> bool:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return given.first_of_stem
    if not (folder / DESCRIPTION).exists() and (folder / RECEIPT).exists():
        return given.first_of_stem  # a kill while its files were being replaced
    if not _holds_results(folder) and not (folder / DESCRIPTION).exists():
        return False  # the user's own, perhaps the very frames being tracked
    try:
        earlier = Description.read(folder / DESCRIPTION)
    except UserError:
        if not _holds_results(folder) or not given.first_of_stem:
            return False
        if overwrite:
            return True
        raise
    if earlier.source == given.identities[0]:
        return bool(earlier.parts) == (len(given.paths) > 1)
    return earlier.request.source_digest == content and not os.path.exists(earlier.source)  # noqa: PTH110
