"""Atomic writes, and the locks that keep a file to one writer at a time."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import filelock

from tracker.core.errors import UserError


@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """Yields a path to make a file or a folder at, which becomes `target` if the block succeeds."""
    with private_draft(target) as draft:
        yield draft
        flush(draft)
        displaced = target.with_name(f".old.{target.name}")
        if draft.is_dir() and target.is_dir():
            remove(displaced)
            target.rename(displaced)
        draft.replace(target)
        remove(displaced)


@contextmanager
def private_draft(target: Path) -> Iterator[Path]:
    """A free path beside `target`, cleared afterwards. Another process that wants it waits for its turn."""
    # Keeps the suffix, from which libraries choose a format. A killed run's draft is swept by the next.
    draft = target.with_name(f".draft.{target.name}")
    with _locked(draft.with_name(f"{draft.name}.lock"), wait=True):
        remove(draft)
        try:
            yield draft
        finally:
            remove(draft)


@contextmanager
def sole_writer(folder: Path, name: str = "") -> Iterator[None]:
    """Keeps other processes from writing `folder`, or its part `name`. The lock dies with its process."""
    path = folder / (f".{name}.lock" if name else ".lock")
    try:
        with _locked(path, wait=False):
            yield
    except filelock.Timeout as error:
        if Path(error.lock_file).name != path.name:
            raise
        raise Busy(
            f"Another process is writing {folder / name}. Wait for it to end, or write elsewhere."
        ) from None


class Busy(UserError):
    """Another process holds the lock."""


@contextmanager
def _locked(path: Path, wait: bool) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path)
    lock.acquire(blocking=wait)
    try:
        yield
    finally:
        # While it is still held: filelock gives up a lock on a file that has gone, so no two can win.
        with suppress(OSError):  # Windows refuses, and there filelock removes it
            path.unlink()
        lock.release()


def append(files: Sequence[BinaryIO], texts: Sequence[str]) -> None:
    """Adds each text to its unbuffered file or, where the disk fills, adds nothing to any."""
    ends = [file.tell() for file in files]
    try:
        for file, text in zip(files, texts, strict=True):
            data = text.encode()
            while data:
                data = data[file.write(data) :]
    except OSError:
        for file, end in zip(files, ends, strict=True):
            file.truncate(end)
        raise


def flush(path: Path) -> None:
    """Returns once a file, or every file in a folder, is on the disk."""
    for each in [path, *path.rglob("*")]:
        if each.is_file():
            with each.open("r+b") as file:
                os.fsync(file.fileno())


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
