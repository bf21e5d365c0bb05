"""The tables and the page of many operations. Only those whose results have changed are read again."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote

from tracker.analysis.figures import DEFINITIONS, analyse
from tracker.analysis.study import Study
from tracker.analysis.summary import Summary
from tracker.analysis.tables import join_events, write_events, write_operations
from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import remove
from tracker.core.machine import usable_cores
from tracker.core.outputs import Output
from tracker.core.progress import SILENT, Progress
from tracker.core.stored import storable
from tracker.formats.metadata import read_metadata
from tracker.formats.results import DESCRIPTION, TRACKS, read_results, results_digest
from tracker.report.study_page import write_study_page
from tracker.video.folder import list_folders
from tracker.workflows.report import PAGE, write_report

INDEX = "index.html"
OPERATIONS = "operations.csv"
EVENTS = "events.csv"

_KEPT = ".figures"  # a folder for each operation, with its summary and its events
_SUMMARY = "summary.json"
_LINKED = "linked"  # an empty file: the operation's own page was written with these figures
_MOST_WORKERS = 4  # each may take a few hundred MB
_WORKERS_BYTES = 20 << 20  # of tracks. With less to read, starting processes costs more than it saves.


@dataclass(frozen=True)
class _Outcome:
    remade: bool = False
    fault: str | None = None  # why the operation is left out
    page_fault: str | None = None


def holds_one_operation(folder: Path) -> bool:
    return (folder / DESCRIPTION).exists() or (folder / TRACKS).exists()


def report_study(
    folder: Path,
    output_dir: Path | None = None,
    *,
    metadata: Path | None = None,
    group_by: str | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Path:
    """The page's path. An operation that cannot be read is left out, and raises once the rest are written."""
    output_dir = output_dir or folder
    folders = [each for each in list_folders(folder) if holds_one_operation(each)] if folder.is_dir() else []
    if not folders:
        raise UserError(f"{folder} holds no results. Give a folder that `tooltrack track` wrote.")
    if group_by and not metadata:
        raise UserError("--group_by names a column of a sheet. Give the sheet with --metadata=FILE.")
    if metadata:
        read_metadata(
            metadata, [storable(each.name) for each in folders], group_by
        )  # refuses before the work
    job = {"the folder of results": digest(os.fsencode(_relative(folder, output_dir)))}
    with Output(output_dir, "study", job=job, overwrite=overwrite) as output:
        outcomes = dict(zip(folders, _summarise_all(folders, output_dir, overwrite, progress), strict=True))
        left_out = {storable(each.name): outcome.fault for each, outcome in outcomes.items() if outcome.fault}
        for fault in left_out.values():
            progress.say(fault)
        read = [each for each in folders if not outcomes[each].fault]
        if not read:
            raise UserError(f"None of the results in {folder} could be read.")
        kept = [output_dir / _KEPT / each.name for each in read]
        for stale in set((output_dir / _KEPT).iterdir()) - set(kept):
            remove(stale)
        names = [storable(each.name) for each in read]
        sheet = read_metadata(metadata, names, group_by) if metadata else None
        study = Study(names, [Summary.read(each / _SUMMARY) for each in kept], sheet)
        links = [
            None if outcomes[each].page_fault else f"{quote(os.fsencode(each.name))}/{PAGE}" for each in read
        ]
        with output.draft() as draft:
            write_operations(draft / OPERATIONS, study)
            join_events(draft / EVENTS, (each / EVENTS for each in kept))
            write_study_page(draft / INDEX, study, links, list(left_out))
    for each in read:
        if outcomes[each].page_fault:
            progress.say(f"{each.name} has no link to its own page. {outcomes[each].page_fault}")
    if sheet and sheet.unlisted:
        progress.say(f"{metadata} has no row for {_some(sheet.unlisted)}.")
    if sheet and sheet.untracked:
        progress.say(f"{metadata} names {_some(sheet.untracked)}, with no results in {folder}.")
    remade = sum(outcome.remade for outcome in outcomes.values())
    progress.say(f"Operations: {remade} measured, {len(read) - remade} unchanged.")
    if left_out:
        raise UserError(f"{output_dir / INDEX} is written, but without {_some(list(left_out))}.")
    return output_dir / INDEX


def _relative(folder: Path, start: Path) -> str:
    folder, start = folder.resolve(), start.resolve()
    return os.path.relpath(folder, start) if folder.anchor == start.anchor else str(folder)


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def _summarise_all(
    folders: Sequence[Path], output_dir: Path, overwrite: bool, progress: Progress
) -> Iterator[_Outcome]:
    summarise = partial(_summarise, output_dir=output_dir, overwrite=overwrite)
    size = sum((each / TRACKS).stat().st_size for each in folders if (each / TRACKS).is_file())
    workers = min(usable_cores(), _MOST_WORKERS, len(folders)) if size > _WORKERS_BYTES else 1
    with (
        progress.task("Measuring operations", len(folders)) as advance,
        ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool,
    ):
        for outcome in (pool.map if workers > 1 else map)(summarise, folders):
            advance(1)
            yield outcome


def _summarise(folder: Path, output_dir: Path, overwrite: bool) -> _Outcome:
    """Keeps an operation's figures for later runs, and writes its own page, unless both are current."""
    own_dir = output_dir / folder.name
    try:
        sources = {"results": results_digest(folder), "definitions": DEFINITIONS}
        with Output(output_dir / _KEPT / folder.name, sources=sources, overwrite=True) as output:
            if (
                output.current
                and (output.folder / _LINKED).exists()
                and (own_dir / PAGE).exists()
                and not overwrite
            ):
                return _Outcome()
            results = read_results(folder)
            figures, page_fault = analyse(results), None
            try:
                write_report(results, figures, own_dir, overwrite=overwrite, quick=True)
            except (UserError, OSError) as error:
                page_fault = str(error)
            with output.draft() as draft:
                Summary.of(results, figures).write(draft / _SUMMARY)
                write_events(draft / EVENTS, storable(folder.name), figures)
                if not page_fault:
                    (draft / _LINKED).touch()
            return _Outcome(remade=True, page_fault=page_fault)
    except (UserError, OSError) as error:
        return _Outcome(fault=str(error))
