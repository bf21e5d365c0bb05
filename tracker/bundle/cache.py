"""Converted and compiled models, kept for the next run.

They stay in the user's own cache folder, never beside a model: model folders may be read-only, and a
compiled model suits one kind of CPU and must not come from a stranger.
"""

import os
import uuid
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tracker.core.digests import digest

MAX_BYTES = 2 << 30


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tooltrack"


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this key before. A missing or damaged entry is made again."""
    path = cache_folder() / "models" / digest(key.encode())
    with suppress(OSError), path.open("rb", buffering=0) as file:
        checksum, data = file.read(4), file.readall()
        if checksum == _checksum(data):
            with suppress(OSError):
                os.utime(path)
            return data
    data = make()
    with suppress(OSError):  # a full or read-only disk costs only time
        _store(path, data)
    return data


def _store(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not atomic_write, whose writers take turns: the jobs of an array all arrive here together.
    draft = path.with_name(uuid.uuid4().hex)
    try:
        draft.write_bytes(_checksum(data) + data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    total = 0
    for entry in sorted(path.parent.iterdir(), key=os.path.getmtime, reverse=True):
        total += entry.stat().st_size
        if total > MAX_BYTES:
            entry.unlink()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
