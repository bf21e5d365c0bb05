"""Finding the recordings in a folder, and which of them are the parts of one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.video.file import VIDEO_SUFFIXES, open_video
from tracker.video.folder import list_files, list_folders, list_images, numeric_order
from tracker.video.images import IMAGE_SUFFIXES

# Documents, sound, stills and recorders' side files, some of which FFmpeg would open as video.
_NEVER_VIDEO = IMAGE_SUFFIXES | {
    ".txt", ".md", ".log", ".csv", ".tsv", ".xls", ".xlsx", ".json", ".jsonl", ".xml", ".yaml", ".yml",
    ".ini", ".cfg", ".html", ".pdf", ".doc", ".docx", ".db", ".py", ".sh", ".srt", ".vtt", ".wav", ".mp3",
    ".m4a", ".aac", ".heic", ".heif", ".avif", ".jfif", ".thm", ".lrv",
}  # fmt: skip
_MOST_SNAPSHOTS = 50  # beside a video; more are taken for a recording of their own
_SNAPSHOT_FOLDER = re.compile(r"(?:snapshot|screenshot|still|photo|thumbnail)s?", re.IGNORECASE)
_MOST_COVERS = 3  # beside folders of frames
_NAMED = 5  # in a message


def list_videos(folder: Path, progress: Progress = SILENT) -> list[Path]:
    """The video files in a folder, in numeric order. One with an unusual suffix is known by its content."""
    suffixes = {path.suffix.lower() for path in folder.iterdir()} - _NEVER_VIDEO
    files = list_files(folder, suffixes)
    videos = [path for path in files if path.suffix.lower() in VIDEO_SUFFIXES or _opens(path)]
    if others := [path.name for path in files if path not in videos]:
        more = f" and {len(others) - _NAMED} more" if len(others) > _NAMED else ""
        progress.say(
            f"Leaving out what does not open as video in {folder}: {', '.join(others[:_NAMED])}{more}."
        )
    return videos


def _opens(path: Path) -> bool:
    try:
        with open_video(path):
            return True
    except UserError, OSError:
        return False


def find_recordings(
    folder: Path,
    progress: Progress = SILENT,
    skip: Callable[[Path], bool] = lambda _: False,
    above: tuple[Path, ...] = (),
) -> Iterator[Path]:
    """The videos and frame folders at any depth, but for the folders to `skip`. It says what it leaves out.

    A folder that cannot be listed is given too, so that opening it names the fault.
    """
    try:
        if skip(folder):
            return
        images, held, inner = list_images(folder), list_videos(folder, progress), list_folders(folder)
    except OSError:
        yield folder
        return
    above = (*above, folder.resolve())
    for path in inner:
        if path.resolve() not in above:  # a link back up would never end
            held += find_recordings(path, progress, skip, above)
    has_video = any(not path.is_dir() for path in held)
    for path in inner if has_video else ():
        if path in held and _SNAPSHOT_FOLDER.fullmatch(path.name) and _holds_few_images(path):
            held.remove(path)
            progress.say(f"Leaving out the images in {path}, as snapshots of the recordings beside it.")
    strays = _MOST_SNAPSHOTS if has_video else _MOST_COVERS if held else 0
    stems = {path.stem for path in held}
    if sum(image.stem not in stems for image in images) > strays:  # those named as a video are thumbnails
        yield folder
    elif images:
        progress.say(
            f"Leaving out the images in {folder} ({len(images)}), as snapshots of the recordings there."
        )
    yield from held


def _holds_few_images(folder: Path) -> bool:
    try:
        return len(list_images(folder)) <= _MOST_SNAPSHOTS
    except OSError:
        return False


def numbered_series(videos: Sequence[Path], progress: Progress = SILENT) -> list[list[Path]]:
    """Groups one folder's videos by recording, each in order, given that some are a recorder's parts.

    Names that differ only in their last number are a series. If no two do, as where each file is named
    after its time, then names that differ only in their numbers are.
    """
    for numbers in (r"[\W_]*[0-9]+\)?(?=[^0-9]*$)", r"[\W_]*[0-9]+"):
        series = defaultdict(list)
        for path in sorted(videos, key=numeric_order):
            series[re.sub(numbers, "", path.stem).casefold(), path.suffix.lower()].append(path)
        if len(series) < len(videos):
            break
    for parts in series.values():
        _point_out_gaps(parts, progress)
    return list(series.values())


def _point_out_gaps(parts: Sequence[Path], progress: Progress) -> None:
    numbered = [(int(found[-1]), path) for path in parts if (found := re.findall("[0-9]+", path.stem))]
    for (number, path), (following, other) in pairwise(numbered):
        if 1 < following - number < 10:  # a longer step is a time, not a count
            progress.say(f"A file may be missing between {path} and {other.name}.")
