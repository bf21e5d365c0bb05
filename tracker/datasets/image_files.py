"""Labelled frames that are image files."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.datasets.jpeg import image_as_jpeg
from tracker.datasets.labelled import MissingFootage, Picture
from tracker.video.folder import list_images

_AT_ONCE = 32
_SAMPLED_IMAGES = 64


class ImageFiles:
    def __init__(
        self, folder: Path, names: Sequence[str], frames: Sequence[int] | NDArray[np.int64], fps: float
    ) -> None:
        """`fps` is the rate at which `frames` count."""
        self._folder = folder
        self._names = np.array([os.fsencode(name) for name in names])  # a fifth of the memory of a list
        self._frames = np.asarray(frames, np.int64)
        self._fps = float(fps)

    def size(self) -> tuple[int, int]:
        return self._picture(0).size

    def pictures(self, pool: Executor) -> Iterator[Picture]:
        rows = range(len(self._frames))
        for start in rows[::_AT_ONCE]:
            yield from pool.map(self._picture, rows[start : start + _AT_ONCE])

    def files(self) -> dict[int, Path]:
        """Each frame's image."""
        names = map(os.fsdecode, self._names)
        return {frame: self._folder / name for frame, name in zip(self._frames.tolist(), names, strict=True)}

    def signature(self) -> bytes:
        # Sizes and not dates, so that a job may resume from a fresh copy of the data.
        digest = hashlib.sha256(repr(self._fps).encode())
        for row, frame in enumerate(self._frames.tolist()):
            digest.update(f"{frame}:{self._path(row).stat().st_size},".encode())
        return digest.digest()

    def _path(self, row: int) -> Path:
        path = self._folder / os.fsdecode(self._names[row])
        if not path.is_file():
            raise MissingFootage(f"{path} has labels, but is missing").error()
        return path

    def _picture(self, row: int) -> Picture:
        frame = int(self._frames[row])
        return Picture(frame, frame / self._fps, *image_as_jpeg(self._path(row)))


def fingerprint(images: Sequence[Path]) -> str:
    """A digest of how many images there are, and of some of them, whatever they are called."""
    digest = hashlib.sha256(str(len(images)).encode())
    for image in images[:: max(1, len(images) // _SAMPLED_IMAGES)]:
        digest.update(image.read_bytes())
    return digest.hexdigest()


def last_number(name: str) -> int | None:
    """12 for `video01_000012.png`."""
    match = re.search(r"([0-9]{1,12})\.[A-Za-z]+$", name)
    return int(match[1]) if match else None


def numbered_images(folder: Path) -> dict[int, str]:
    """The names of the images in `folder`, if it exists, by the number that each ends in."""
    images: dict[int, str] = {}
    for path in list_images(folder) if folder.is_dir() else ():
        number = last_number(path.name)
        if number is not None and images.setdefault(number, path.name) != path.name:
            raise UserError(f"{path} and {images[number]} have the same number. Remove one.")
    return images
