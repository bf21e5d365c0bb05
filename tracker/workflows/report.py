"""The page and the figures of one tracked operation."""

import os
from functools import partial
from importlib import metadata
from pathlib import Path

from tracker.analysis.figures import DEFINITIONS, Figures, analyse
from tracker.analysis.tables import write_tool_table
from tracker.core.digests import digest
from tracker.core.outputs import Inputs, Output, Receipt
from tracker.core.progress import SILENT, Progress
from tracker.formats.results import Results, read_results
from tracker.report.page import operation_id, write_page
from tracker.workflows.playback import film_addresses, find_film, find_footage, point_to

PAGE = "report.html"
FIGURES = "report.csv"

_COPYING_SECONDS = 2  # by which a copy of a folder may change the order of its files' times


def report(
    folder: Path,
    output_dir: Path | None = None,
    *,
    video: Path | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Path:
    """The page's path. `video` is the recording, if it has moved since it was tracked."""
    results = read_results(folder)
    page = write_report(
        results, analyse(results), output_dir or folder, video=video, overwrite=overwrite, progress=progress
    )
    if results.description.fps_assumed:
        progress.say(f"{results.description.fps:g} fps was assumed for these frames, and the report says so.")
    if results.description.partial:
        progress.say(f"{folder} holds partial results, and the report says so.")
    return page


def write_report(
    results: Results,
    figures: Figures,
    output_dir: Path,
    *,
    video: Path | None = None,
    overwrite: bool = False,
    quick: bool = False,
    progress: Progress = SILENT,
) -> Path:
    """As `report`. With `quick`, no video is converted, and a page that must be made has no outlines."""
    footage = find_footage(results, video)
    # In the results' own folder, a report is of whatever was last tracked there.
    own = output_dir.resolve() == results.folder.resolve()
    job = {"the operation": None if own else operation_id(results.description)}
    release = metadata.version("tooltrack"), DEFINITIONS
    sources: dict[str, object] = {
        "results": [results.digest, results.review.edits],  # an edit may have been saved since they were read
        "video": footage and digest(footage.digest.encode() + os.fsencode(footage.paths[0].name)),
        "release": release,
    }

    infer = partial(_without_receipt, output_dir, job) if own else None
    output = partial(Output, output_dir, "report", job=job, overwrite=overwrite, infer=infer)
    if quick and (overwrite or not output(sources=sources).check()):
        sources["quick"] = True
    with output(sources=sources) as made:
        film = find_film(results, footage, output_dir, convert=not quick, progress=progress)
        way = point_to(footage, results, output_dir)
        addresses = film_addresses(film, output_dir) if film else []
        direct = film and footage and film.path == footage.paths[0]
        pointer = way.name if direct and way else None
        if overwrite or not made.current:
            with made.draft() as draft:
                write_tool_table(draft / FIGURES, figures)
                write_page(
                    draft / PAGE, results, figures, film, addresses=addresses, pointer=pointer, quick=quick
                )

    if footage and footage.stand_in:
        progress.say(
            f"{footage.paths[0]} is not the very file that was tracked. Check that the boxes fit it."
        )
    if film and not direct:
        progress.say(
            f"The page plays a copy made for browsers, {film.path}. To send the page, send that too."
        )
    elif film and not way and not output_dir.resolve().is_relative_to(film.path.resolve().parent):
        progress.say(
            f"{output_dir} holds neither the video nor its path. To play it, choose {film.path} in the page, "
            "or put the two side by side."
        )
    elif not film and not footage:
        progress.say(
            f"The recording that was tracked is not at {results.description.source}, nor near the results, "
            "so the page has no video. Run this command again with --video=PATH."
        )
    return output_dir / PAGE


def _without_receipt(folder: Path, job: Inputs) -> Receipt | None:
    """A report from 0.3.0, which wrote the figures just before the page: later figures have been edited."""
    page, figures = folder / PAGE, folder / FIGURES
    if not (page.is_file() and figures.is_file() and b"Made by tooltrack" in page.read_bytes()):
        return None
    edited = figures.stat().st_mtime > page.stat().st_mtime + _COPYING_SECONDS
    return Receipt.inferred(job, {}, [PAGE, FIGURES], editable=[FIGURES] * edited)
