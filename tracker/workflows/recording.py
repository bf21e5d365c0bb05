"""Finding and opening again the recording that some results were tracked from."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

from tracker.formats.description import Description
from tracker.formats.results import Results
from tracker.video.digest import joined_digest
from tracker.video.frame import BrokenVideo, Frame, Size
from tracker.video.source import Source, open_joined

_LEVELS = 4  # of folders above the results, and above the recording, that may have moved with them


def find_recording(results: Results, given: Path | None = None) -> list[Path] | None:
    """The tracked file, or each part of a joined one. None if it is not found, or was a live stream.

    It looks where the recording was, then near the results, as both may have moved together. With `given`,
    it looks only there: at the recording, its first part, or the folder that holds it. What it finds must
    have the tracked content, so that neither a replaced file nor a stranger's description brings in
    another video.
    """
    description = results.description
    stored = description.parts or (description.source,)
    names = [(PureWindowsPath if path[1:3] == ":\\" else Path)(path).parts[1:] for path in stored]
    if given:
        roots = [given, given.parent]
        candidates = [[given]]
    else:
        roots = [results.folder.resolve(), *results.folder.resolve().parents][:_LEVELS]
        candidates = [[Path(path) for path in stored]]
    for depth in range(1, _LEVELS + 1):
        candidates += [[root.joinpath(*name[-depth:]) for name in names] for root in roots]
    return next((paths for paths in candidates if _is_tracked(paths, description)), None)


def open_recording(results: Results, given: Path | None = None) -> Source | None:
    """What `find_recording` finds, as one source at the rate that was tracked."""
    paths = find_recording(results, given)
    return open_joined(paths, results.description.request.fps) if paths else None


def tracked_frames(
    source: Source, results: Results, size: Size | None = None, only: Sequence[int] | None = None
) -> Iterator[Frame]:
    """The frames that were processed, or `only` those of them, scaled to `size`."""
    indices = results.frames.tolist() if only is None else only
    with closing(source.frames_at(indices, size)) as frames:
        try:
            yield from frames
        except BrokenVideo:
            if not results.description.partial:  # else the results stop there too, and say so
                raise


def _is_tracked(paths: Sequence[Path], description: Description) -> bool:
    with suppress(OSError, ValueError):
        return all(map(Path.exists, paths)) and joined_digest(paths) == description.request.source_digest
    return False
