"""A report that can be passed on: a folder that plays anywhere, and says nothing of where it came from."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.figures import analyse
from tracker.analysis.tables import write_tool_table
from tracker.analysis.visits import frame_edges, runs
from tracker.core.errors import UserError
from tracker.core.outputs import Output
from tracker.core.progress import SILENT, Progress
from tracker.formats.description import Description
from tracker.formats.results import Results, read_results
from tracker.report.blanking import UNCHECKED, SurroundBlanker, blanked_frames
from tracker.report.page import clock, write_page
from tracker.report.playback import Film, film_size
from tracker.video.source import Source
from tracker.video.writer import VideoWriter
from tracker.workflows.recording import open_recording, tracked_frames
from tracker.workflows.report import FIGURES, PAGE

VIDEO = "video.mp4"
README = "README.txt"
WATCH_IT = (
    "A person must still watch the video once, from start to end, before it is passed on. "
    "The model can miss a moment outside the body, and text within the endoscope's view is not blanked."
)

_FILES = (PAGE, FIGURES, VIDEO, README)
_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # what a file manager leaves in a folder that it opens
_FILE_TIME = 946_728_000  # noon on 1 January 2000: a report is often made on the day of the operation
_MOST_SAID = 12


def share(
    folder: Path,
    target: Path,
    *,
    video: Path | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Path:
    """The shared page's path. `video` is the recording, if it has moved since it was tracked."""
    results = read_results(folder)
    figures = analyse(results)
    _check_target(target)
    source = _recording(results, video)
    blanked = blanked_frames(results)
    hidden = np.any(list(blanked.values()), axis=0)
    if source and hidden.all() and blanked[UNCHECKED].any():
        raise UserError(
            f"The model that made {folder} cannot tell when the camera is outside the body, so none of the "
            "video is safe to share. Track it with the bundled model, or mark the time outside the body in "
            "`tooltrack review` and the rest as checked."
        )
    # No receipt, since its digests would tie the folder to the recording.
    cure = "Pass --overwrite to replace it, or give --share another folder."
    with (
        Output(target, overwrite=overwrite, cure=cure, keep_receipt=False) as output,
        output.draft() as draft,
    ):
        if source:
            surround = _write_video(draft / VIDEO, source, results, hidden, progress)
            film, lines = Film(draft / VIDEO, figures.start), _listing(results, blanked, surround)
        else:
            film, lines = None, ["The whole video: this was a live stream, of which no picture was kept."]
        anonymous = replace(results, description=_anonymous(results.description))
        write_page(draft / PAGE, anonymous, figures, film, addresses=[VIDEO], name="Operation")
        write_tool_table(draft / FIGURES, figures)
        (draft / README).write_text(_readme(lines), encoding="utf-8")
    for name in _CLUTTER if source else (*_CLUTTER, VIDEO):
        (target / name).unlink(missing_ok=True)
    for path in (*target.iterdir(), target):
        os.utime(path, (_FILE_TIME, _FILE_TIME))
    more = [f"And {len(lines) - _MOST_SAID} more, in {README}."] if len(lines) > _MOST_SAID else []
    progress.say("\n  ".join(["Blanked:", *lines[:_MOST_SAID], *more]))
    if folder.resolve().name.casefold() in target.resolve().name.casefold():
        progress.say(
            f"The name that you gave {target} holds the recording's. Rename it before you pass it on."
        )
    progress.say(WATCH_IT)
    return target / PAGE


def _check_target(target: Path) -> None:
    """Whatever else was in the folder would be passed on with it."""
    if target.exists() and not target.is_dir():
        raise UserError(f"{target} is not a folder. Give --share a new or empty folder.")
    for path in sorted(target.iterdir()) if target.exists() else ():
        if path.name not in (*_FILES, *_CLUTTER) or (path.name == VIDEO and not (target / README).exists()):
            raise UserError(
                f"{target} holds other files, such as {path.name}. Give --share a new or empty folder."
            )


def _recording(results: Results, video: Path | None) -> Source | None:
    """None for a live stream. No other copy will do, since what to blank is known frame by frame."""
    source = open_recording(results, video)
    if source is None and video:
        raise UserError(
            f"--video={video} is not the recording that was tracked, so it is not known what to blank in it. "
            "Give that recording, or track this one."
        )
    if source is None and results.description.request.source_digest:
        raise UserError(f"The recording of {results.folder} has moved or changed. Give it with --video=PATH.")
    return source


def _anonymous(description: Description) -> Description:
    """Made afresh from what is known to be harmless. Even a model's name is a user's own text."""
    harmless = (
        "format_version",
        "size",
        "size_changes",
        "fps",
        "fps_assumed",
        "tools",
        "thresholds",
        "finds_outside",
        "frames",
        "source_frames",
        "partial",
        "unfinished",
    )
    return Description(
        source="", model="not named", **{name: getattr(description, name) for name in harmless}
    )


def _write_video(
    path: Path, source: Source, results: Results, hidden: NDArray[np.bool_], progress: Progress
) -> float | None:
    """New pictures of the tracked frames alone, so that no tag, sound or unjudged frame comes along.

    Returns the share of a picture that is usually blanked round the view, or None if none is shown.
    """
    (width, height), blanker, shares = film_size(source), SurroundBlanker(), []
    black = np.zeros((height, width, 3), np.uint8)
    frames = tracked_frames(source, results, (width, height), results.frames[~hidden].tolist())
    with (
        progress.task("Blanking the video", len(hidden)) as advance,
        VideoWriter(path, len(hidden) / (results.end - results.times[0])) as writer,
    ):
        for time, is_hidden in zip((results.times - results.times[0]).tolist(), hidden, strict=True):
            frame = None if is_hidden else next(frames, None)
            writer.write(blanker(frame.rgb) if frame else black, time)
            shares += [blanker.share] if frame else []
            advance(1)
    return float(np.median(shares)) if shares else None


def _listing(results: Results, blanked: Mapping[str, NDArray[np.bool_]], surround: float | None) -> list[str]:
    edges = frame_edges(results)
    spans = sorted(
        (start, end, reason)
        for reason, flags in blanked.items()
        for start, end in edges[runs(flags)].tolist()
    )
    lines = [f"{clock(start, 1)} to {clock(end, 1)}: {reason}." for start, end, reason in spans]
    if surround is None:
        return lines
    around = f"All round the endoscope's view: usually {surround:.0%} of the picture."
    return [around, *(lines or ["No stretch of time, since none was found to be outside the body."])]


def _readme(blanked: list[str]) -> str:
    return (
        f"Open {PAGE} in a browser. It works offline, as long as these files stay together.\n"
        f"{FIGURES} has its figures.\n\n"
        "This folder holds no file name, path, date, tag or sound of the recording.\n\n"
        + "\n  ".join(["Blanked:", *blanked])
        + f"\n\n{WATCH_IT}\n"
    )
