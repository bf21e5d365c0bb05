"""Finds the file that a cell of a sheet names. A cell is only compared with names, never opened as a path."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tracker.video.folder import list_folders, list_images

_DEPTH = 6


class FileIndex:
    """Files or folders under `folder`, by their name or any tail of their path, with or without a suffix."""

    def __init__(self, folder: Path, paths: Iterable[Path]) -> None:
        self._exact: dict[str, list[Path]] = defaultdict(list)
        self._loose: dict[str, list[Path]] = defaultdict(list)
        for path in paths:
            *parents, name = path.relative_to(folder).parts or (path.name,)
            for last in {name, stem_of(path)}:
                self._exact["/".join([*parents, last])].append(path)
                for start in range(len(parents) + 1):
                    self._loose[name_key("/".join([*parents[start:], last]))].append(path)

    def find(self, name: str) -> list[Path]:
        """All that fit. A path from the folder, spelt exactly, wins over the others."""
        return self._exact.get(name) or self._loose.get(name_key(name), [])


def name_key(name: str) -> str:
    """What is left of a name once its case, its Unicode form and the kind of its slashes are ignored."""
    key = unicodedata.normalize("NFKC", name).casefold().replace("\\", "/").removeprefix("./").rstrip("/")
    return key.lstrip("0") or "0" if key.isdecimal() else key  # a spreadsheet turns 007 into 7


def stem_of(path: Path) -> str:
    return path.name if path.is_dir() else path.stem


def image_files(folder: Path, depth: int = _DEPTH) -> list[Path]:
    """The images in `folder` and below it."""
    children = list_folders(folder) if depth else []
    return [*list_images(folder), *(path for child in children for path in image_files(child, depth - 1))]
