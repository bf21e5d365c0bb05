"""Finding the video for a page, and leading the page to it without naming a folder."""

import math
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.outputs import Output
from tracker.core.progress import SILENT, Progress
from tracker.formats.results import Results
from tracker.report.page import operation_id
from tracker.report.playback import Film, copy_origin, plays_as_it_is, write_copy
from tracker.video.digest import joined_digest, recording_digest
from tracker.video.source import open_joined, open_source
from tracker.workflows.recording import find_recording

_LINK = ".report-"  # then a digest and a suffix. Hidden, so that `track` never takes it for a recording.
_LENGTH_SECONDS = 1.0  # by which a converted recording's length may differ


@dataclass(frozen=True)
class Footage:
    """The files that a page's pictures come from."""

    paths: list[Path]
    digest: str
    stand_in: bool  # given by the user, and not the very recording that was tracked


def find_footage(results: Results, folder: Path, given: Path | None = None) -> Footage | None:
    """`given`, or else the tracked recording. `folder` is the page's, and may link to where it was last."""
    tracked = results.description.request.source_digest
    linked = [link.resolve() for link in _links(folder) if link.is_file()]
    for place in [given] if given else [None, *linked]:
        paths = find_recording(results, place)
        # Given another file, the search also finds the tracked one beside it, which is not what was meant.
        if paths and (not given or given.is_dir() or given.resolve() == paths[0].resolve()):
            return Footage(paths, joined_digest(paths), stand_in=False)
    if given:
        _check_stand_in(given, results)
    elif linked and not tracked:  # a live stream has only the recording that was last given for it
        given = linked[0]
    return Footage([given], recording_digest(given), stand_in=True) if given else None


def find_film(
    results: Results, footage: Footage | None, folder: Path, convert: bool = True, progress: Progress = SILENT
) -> Film | None:
    """The footage itself if browsers play it; or else a copy in `folder`, made if `convert` allows."""
    description, stand_in = results.description, bool(footage and footage.stand_in)
    source = open_joined(footage.paths, description.request.fps) if footage else None
    if source and plays_as_it_is(source, results):
        return Film(source.path, stand_in=stand_in)

    pictures = footage.digest if footage else description.request.source_digest
    copy = folder / f"report-{pictures[:8] if stand_in else operation_id(description)}.mp4"
    sources = {"recording": pictures, "times": digest(results.times.tobytes())}
    # Apart, so that a stand-in never takes the place of the tracked recording's copy.
    with Output(folder, "stand-in" if stand_in else "playback", sources=sources, overwrite=True) as output:
        if not output.current or copy.is_symlink():
            if not (source and convert):
                return None
            with output.draft() as draft:
                write_copy(source, results, draft / copy.name, progress)
    return Film(copy, copy_origin(results), stand_in)


def link_footage(footage: Footage | None, folder: Path) -> Path | None:
    """Leaves a hidden link in `folder` to footage that is one file, and clears earlier stand-ins."""
    if not (footage and footage.stand_in):
        with Output(folder, "stand-in", overwrite=True) as output:
            output.discard()
    if not footage or len(footage.paths) > 1 or not footage.paths[0].is_file():
        return None
    target = footage.paths[0].resolve()
    link = folder / f"{_LINK}{'given' if footage.stand_in else footage.digest[:8]}{target.suffix.lower()}"
    if link.exists() and target == folder.resolve() / link.name:  # a hard link, and all that is left
        return link
    for old in _links(folder):
        if not footage.stand_in or old.stem == link.stem:
            old.unlink()
    with suppress(OSError, ValueError):
        link.symlink_to(os.path.relpath(target, folder.resolve()))
    if not link.exists():
        with suppress(OSError):  # Windows lets few users make symbolic links
            link.hardlink_to(target)
    return link if link.exists() else None


def film_addresses(film: Film, link: Path | None, folder: Path) -> list[str]:
    """Where a page in `folder` should look, in turn. No address holds a folder's name."""
    video, home = film.path.parent.resolve(), folder.resolve()
    names = [link.name] if link and link.samefile(film.path) else []
    if video in home.parents:
        names.append("../" * (home.parents.index(video) + 1) + film.path.name)
    return [quote(os.fsencode(name)) for name in (*names, film.path.name)]


def _links(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{_LINK}*"))


def _check_stand_in(video: Path, results: Results) -> None:
    """A converted recording will do, but not one of another shape or length."""
    description, source = results.description, open_source(video, results.description.request.fps)
    (width, height), tracked = source.size, description.size
    cure = "Give the recording that was tracked."
    if not math.isclose(width / height, tracked[0] / tracked[1], rel_tol=0.02):
        raise UserError(
            f"--video={video} is {width}×{height}, but {results.folder} was tracked at "
            f"{tracked[0]}×{tracked[1]}. {cure}"
        )
    seconds, slack = source.native_count / source.native_fps, _LENGTH_SECONDS + 0.01 * results.end
    too_long = seconds > results.end + slack and not (description.partial or description.request.end)
    # A recording of a live stream starts and stops when its recorder does.
    if description.request.source_digest and seconds and (too_long or seconds < results.end - slack):
        raise UserError(
            f"--video={video} lasts {seconds:.0f} s, but {results.folder} was tracked to "
            f"{results.end:.0f} s. {cure}"
        )
