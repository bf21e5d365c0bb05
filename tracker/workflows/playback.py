"""Finding the video for a page, and leading the page to it without naming a folder."""

import math
import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.outputs import Output
from tracker.core.progress import SILENT, Progress
from tracker.formats.results import Results
from tracker.report.page import operation_id
from tracker.report.playback import Film, copy_origin, plays_as_it_is, write_copy
from tracker.video.digest import joined_digest, recording_digest
from tracker.video.source import open_joined, open_source
from tracker.workflows.recording import find_recording

_POINTERS = {False: ".report-video.css", True: ".report-stand-in.css"}
_LENGTH_SECONDS = 1.0  # by which a converted recording's length may differ


@dataclass(frozen=True)
class Footage:
    """The files that a page's pictures come from."""

    paths: list[Path]
    digest: str
    stand_in: bool  # given by the user, and not the very recording that was tracked


def find_footage(results: Results, given: Path | None = None) -> Footage | None:
    """`given`, or else the tracked recording, where it was tracked or last seen."""
    tracked = results.description.request.source_digest
    seen = _last_seen(results.folder, stand_in=not tracked)
    for place in [given] if given else [None, *seen]:
        paths = find_recording(results, place)
        # Given another file, the search also finds the tracked one beside it, which is not what was meant.
        if paths and (not given or given.is_dir() or given.resolve() == paths[0].resolve()):
            return Footage(paths, joined_digest(paths), stand_in=False)
    if given:
        _check_stand_in(given, results)
    elif seen and not tracked:  # a live stream has only the recording that was last given for it
        given = seen[0]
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


def point_to(footage: Footage | None, results: Results, folder: Path) -> Path | None:
    """Leaves the footage's path in a hidden style sheet, which a page may load, so that it need hold no path.

    Only among the results, which hold the path anyway. Any other folder may be passed on whole, and an
    archive of it would take along a path, or follow a link to the video.
    """
    if not (footage and footage.stand_in):
        with Output(folder, "stand-in", overwrite=True) as output:
            output.discard()
        (folder / _POINTERS[True]).unlink(missing_ok=True)
    home = folder.resolve()
    if not footage or len(footage.paths) > 1 or not footage.paths[0].is_file():
        return None
    if home != results.folder.resolve():
        return None
    video, pointer = footage.paths[0].resolve(), folder / _POINTERS[footage.stand_in]
    ways = [_address(os.path.relpath(video, home))] if video.anchor == home.anchor else []
    addresses = " ".join([*ways, video.as_uri()])
    with atomic_write(pointer) as draft:
        draft.write_text(f':root {{ --video: "{addresses}"; }}\n', encoding="ascii")
    return pointer


def film_addresses(film: Film, folder: Path) -> list[str]:
    """Where a page in `folder` should look, in turn. No address holds a folder's name."""
    video, home = film.path.resolve(), folder.resolve()
    ways = [os.path.relpath(video, home)] if video.parent in home.parents else []
    return [_address(way) for way in (*ways, film.path.name)]


def _address(way: str) -> str:
    return quote(os.fsencode(Path(way).as_posix()))


def _last_seen(folder: Path, stand_in: bool) -> list[Path]:
    """The files that `point_to` has pointed to from a folder."""
    pointer = folder / _POINTERS[stand_in]
    text = pointer.read_text("ascii", "replace") if pointer.is_file() else ""
    addresses = text.partition('"')[2].partition('"')[0].split()
    paths = [folder / url2pathname(urlsplit(address).path) for address in addresses]
    return [path.resolve() for path in paths if path.is_file()]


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
