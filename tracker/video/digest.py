"""Whether a recording is still the one that was tracked."""

from collections.abc import Sequence
from pathlib import Path

from tracker.core.digests import digest
from tracker.video.folder import list_images

_SAMPLE_BYTES = 1 << 20


def recording_digest(path: Path) -> str:
    """Changes with the content, without reading hours of video: every file's length, and both ends."""
    files = [file for file in (list_images(path) if path.is_dir() else [path]) if file.is_file()]
    sizes = [file.stat().st_size for file in files]
    ends = _sample(files[0], 0) + _sample(files[-1], max(0, sizes[-1] - _SAMPLE_BYTES)) if files else b""
    return digest(str(sizes).encode() + ends)[:16]


def joined_digest(paths: Sequence[Path]) -> str:
    """Of the parts of one recording, in order."""
    digests = [recording_digest(path) for path in paths]
    return digests[0] if len(digests) == 1 else digest(" ".join(digests).encode())[:16]


def _sample(path: Path, start: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(_SAMPLE_BYTES)
