"""Finds the file that a cell of a sheet names. A cell is only compared with names, never opened as a path."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tracker.video.folder import list_folders, list_images

_DEPTH = 6


class FileIndex:
    """Files or folders, by their name or any tail of their path, with or without a suffix."""

    def __init__(self, folder: Path | None, paths: Iterable[Path]) -> None:
        """`paths` are inside `folder`. With no folder they are only names, which need not exist."""
        self._folder = folder
        self._exact: dict[str, Path] = {}
        self._tails: dict[str, list[Path]] = defaultdict(list)
        for path in paths:
            self._exact[self.relative(path)] = path
            *parents, name = self.relative(path).split("/")
            for last in {name, stem_of(path) if folder else path.stem}:
                for start in range(len(parents) + 1):
                    self._tails[name_key("/".join([*parents[start:], last]))].append(path)
        self._own_name = f"/{name_key(folder.resolve().name)}/" if folder else None

    def relative(self, path: Path) -> str:
        inside = path.relative_to(self._folder) if self._folder else path
        return inside.as_posix() if inside.parts else path.resolve().name

    def find(self, name: str) -> list[Path]:
        """All that fit. The whole path, spelt exactly, wins."""
        if name in self._exact:
            return [self._exact[name]]
        key = name_key(name)
        if key not in self._tails and self._own_name and self._own_name in f"/{key}":
            key = f"/{key}".rpartition(self._own_name)[2]  # a path from further up, or from another computer
        return self._tails.get(key, [])


def name_key(name: str) -> str:
    """What is left of a name once its case, its Unicode form and the kind of its slashes are ignored."""
    key = unicodedata.normalize("NFKC", name).casefold().replace("\\", "/").removeprefix("./").rstrip("/")
    return key.lstrip("0") or "0" if key.isdecimal() else key  # a spreadsheet turns 007 into 7


def stem_of(path: Path) -> str:
    return (path.name or path.resolve().name) if path.is_dir() else path.stem


def image_files(folder: Path, depth: int = _DEPTH) -> list[Path]:
    """The images in `folder` and below it."""
    children = list_folders(folder) if depth else []
    return [*list_images(folder), *(path for child in children for path in image_files(child, depth - 1))]
