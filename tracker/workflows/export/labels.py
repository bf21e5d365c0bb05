"""What a person has checked, as a sheet of intervals for `records`.

A row says that a tool is present, or absent, from `start` up to `end`. A row with no tool says that nothing
else is known there. An empty `end` is the end of the video.
"""

import csv
import math
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.outputs import single_file
from tracker.core.vocabulary import tool_index
from tracker.datasets.custom.cells import tools_named
from tracker.formats.description import Description
from tracker.formats.results import DESCRIPTION, Results
from tracker.formats.table import escape_text
from tracker.video.address import live_address
from tracker.workflows.export.request import Request, all_tools

Span = tuple[float, float]  # seconds, up to but not including the second, which may be infinite


@dataclass(frozen=True)
class _Checked:
    """One recording's labels, as spans, which take little room however many recordings there are."""

    description: Description
    present: dict[str, list[Span]]
    absent: dict[str, list[Span]]
    named: list[Span]  # every instrument in view is named, so any other tool is absent
    unknown: list[Span]

    @classmethod
    def of(cls, results: Results) -> _Checked:
        description, review = results.description, results.review
        to_the_end = not description.partial and description.request.end is None
        edges = np.append(results.times, math.inf if to_the_end else results.end)
        labels = dict(zip(review.tools, review.labels(review.tools).T, strict=True))
        return cls(
            description,
            {tool: _spans(column == 1, edges) for tool, column in labels.items()},
            {tool: _spans(column == 0, edges) for tool, column in labels.items()},
            _spans(review.named, edges),
            _spans(np.r_[True, ~review.named, True], np.r_[0, edges, math.inf]),  # and what was not tracked
        )

    def rows(self, tools: Sequence[str]) -> Iterator[tuple[Span, str, int | None]]:
        own = list(self.present)
        yield from ((span, "", None) for span in self.unknown)
        for tool in tools:
            at = tool_index(own, tool)
            present, absent = (
                ([], self.named) if at is None else (self.present[own[at]], self.absent[own[at]])
            )
            yield from ((span, tool, 1) for span in present)
            yield from ((span, tool, 0) for span in absent)


def write(request: Request) -> list[Path]:
    recordings = _checked_recordings(request)
    descriptions = [Description.read(folder / DESCRIPTION) for folder in request.folders]
    names = _names([file for each in descriptions if not live_address(each.source) for file in _files(each)])
    tools = all_tools(recording.present for recording in recordings)
    rows = [row for recording in recordings for row in _rows(recording, tools, names)]
    columns = ["video", "tool", "start", "end", "present"]
    columns += [name for name in ("operation", "folder_fps") if any(row[name] for row in rows)]
    # Without the byte-order mark, Excel misreads every name that is not ASCII.
    with (
        single_file(request.output, request.overwrite) as draft,
        draft.open("w", encoding="utf-8-sig", newline="") as file,
    ):
        sheet = csv.DictWriter(file, columns, extrasaction="ignore", lineterminator="\n")
        sheet.writeheader()
        sheet.writerows(rows)
    return [request.output]


def _checked_recordings(request: Request) -> list[_Checked]:
    recordings, unchecked = [], []
    holders: dict[str, Path] = {}
    for folder in request.folders:
        results = request.read(folder)
        description = results.description
        if not results.review.checked.any():
            unchecked.append(folder.resolve().name)
        elif live_address(description.source):
            request.progress.say(f"{folder} is left out: it was tracked live, so no video has its frames.")
        elif (twin := holders.setdefault(description.source, folder)) != folder:
            raise UserError(
                f"{twin} and {folder} are both checks of {description.source}. Export one of them."
            )
        else:
            recordings.append(_Checked.of(results))
    if not recordings:
        raise UserError(
            "No recording has a checked stretch, and only those become labels. "
            "Mark some as checked in `tooltrack review`."
        )
    if unchecked:
        request.progress.say(f"Left out, with nothing checked: {', '.join(unchecked)}.")
    return recordings


def _rows(recording: _Checked, tools: Sequence[str], names: dict[Path, str]) -> Iterator[dict[str, object]]:
    """Each file of a joined recording gets its own rows, by its own clock."""
    description, files = recording.description, _files(recording.description)
    starts = description.part_starts or (0.0,)
    intervals = sorted(recording.rows(tools), key=lambda row: row[0])
    # `records` takes "Clip, large" for two tools, unless it is in quotes.
    cells = {tool: tool if read == (tool,) else f'"{tool}"' for tool, read in tools_named(tools).items()}
    for file, first, last in zip(files, starts, [*starts[1:], math.inf], strict=False):
        inside = [row for row in intervals if min(row[0][1], last) - max(row[0][0], first) > 1e-5]
        if not any(tool for _, tool, _ in inside):
            continue
        is_folder = file.is_dir() or not (file.exists() or file.suffix)
        for (start, end), tool, present in inside:
            yield {
                "video": escape_text(names[file]),
                "tool": escape_text(cells.get(tool, "")),
                "start": _seconds(max(start, first) - first),
                "end": _seconds(end - first) if end < last - 1e-5 else "",
                "present": present,
                "operation": escape_text(names[files[0]]) if len(files) > 1 else "",
                "folder_fps": f"{description.fps:.12g}" if is_folder else "",
            }


def _files(description: Description) -> list[Path]:
    return [Path(part) for part in description.parts or [description.source]]


def _names(files: Sequence[Path]) -> dict[Path, str]:
    """A file's own name or, where two share one, its path from the folder that holds them all."""
    counts = Counter(file.name.casefold() for file in set(files))
    root = os.path.commonpath([file.parent for file in files]) if max(counts.values()) > 1 else ""
    return {
        file: file.name if counts[file.name.casefold()] == 1 else file.relative_to(root).as_posix()
        for file in files
    }


def _spans(flags: NDArray[np.bool_], edges: NDArray[np.float64]) -> list[Span]:
    """The runs of `flags`. `edges` has the time at which each flag begins, then the end of the last."""
    runs = edges[np.flatnonzero(np.diff(np.r_[0, flags, 0]))].reshape(-1, 2).tolist()
    return [(start, end) for start, end in runs if start < end]


def _seconds(time: float) -> str:
    return f"{time:.6f}".rstrip("0").rstrip(".")
