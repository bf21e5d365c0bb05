"""Frames and their boxes for other trainers, with each operation wholly in train or in val."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import BoxTable
from tracker.core.errors import UserError
from tracker.core.outputs import Output
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import tool_index
from tracker.datasets.operations import operations_of
from tracker.datasets.splits import share_operations
from tracker.formats.description import Description
from tracker.formats.results import Results, results_digest
from tracker.formats.yolo import write_data_yaml, write_example
from tracker.video.address import live_address
from tracker.video.source import Source
from tracker.workflows.export.request import Request, all_tools
from tracker.workflows.recording import open_recording

_DEFAULT_FPS = 1.0  # frames closer than this teach a detector next to nothing more


@dataclass(frozen=True)
class _Sample:
    """The frames taken from one recording."""

    folder: Path
    description: Description
    source: Source
    frames: NDArray[np.int64]
    boxes: BoxTable
    checked: int  # how many of the frames

    @property
    def prefix(self) -> str:
        """Of its files' names, which would give away a folder's if they were made from the recording's."""
        return self.description.request.source_digest[:8]


def write(request: Request) -> list[Path]:
    if request.output.is_file():
        raise UserError(f"--output={request.output} is a file, but --to=yolo writes a folder. Name one.")
    fps = request.fps or _DEFAULT_FPS
    with Output(
        request.output,
        job={"--part": request.part or "tip", "--fps": fps, "--checked_only": request.checked_only},
        sources={"results": sorted(map(results_digest, request.folders))},
        overwrite=request.overwrite,
        cure="Pass --overwrite to replace it, or write elsewhere.",
    ) as output:
        if output.current and not request.overwrite:
            request.progress.say(f"{request.output} is up to date.")
        else:
            with output.draft() as draft:
                _write_data_set(request, _samples(request, fps), draft)
    return [request.output]


def _samples(request: Request, fps: float) -> list[_Sample]:
    samples: dict[str, _Sample] = {}
    for folder in request.folders:
        results = request.read(folder)
        if live_address(results.description.source):
            request.progress.say(f"{folder} is left out: it was tracked live, so no video has its frames.")
            continue
        steps = _usable_steps(results, request.checked_only, fps)
        if not len(steps):
            request.progress.say(f"{folder} is left out: none of its frames can be used.")
            continue
        frames, tracks = results.frames[steps], request.boxed(results).tracks
        source = open_recording(results)
        if source is None:
            raise UserError(
                f"{results.description.source} is missing or has changed, and the frames of {folder} come "
                "from it. Put it back, or beside the results."
            )
        boxes, checked = tracks.select(np.isin(tracks.frame, frames)), results.review.checked[steps].sum()
        sample = _Sample(folder, results.description, source, frames, boxes, int(checked))
        if (twin := samples.setdefault(sample.prefix, sample)) is not sample:
            raise UserError(f"{twin.folder} and {folder} are results of one recording. Export one of them.")
    if not samples:
        raise UserError(
            "There is no frame to export. One must be inside the body, have a name and a box for every "
            f"instrument{', and be checked' * request.checked_only}. Use `tooltrack review` to see to that."
        )
    return list(samples.values())


def _usable_steps(results: Results, checked_only: bool, fps: float) -> NDArray[np.intp]:
    """The first usable frame of every 1/`fps` of a second, by its place among the frames processed.

    A trainer takes whatever has no box for background, so every instrument in view needs a box and a name.
    """
    tracks, review = results.tracks, results.review
    unnamed = np.isin(results.frames, tracks.frame[tracks.tool == UNKNOWN_TOOL])
    usable = results.in_body & ~unnamed & ~review.stays.any(axis=1) & (review.checked | (not checked_only))
    steps = np.flatnonzero(usable)
    slots = np.floor((results.times[steps] + 1e-4) * fps)  # stored times are rounded
    return steps[np.unique(slots, return_index=True)[1]]


def _splits(samples: Sequence[_Sample], tools: Sequence[str]) -> list[str]:
    names = operations_of([Path(sample.description.source) for sample in samples])
    owners = np.unique(names, return_inverse=True)[1]
    counts, frames = np.zeros((owners.max() + 1, len(tools))), np.zeros(owners.max() + 1)
    for owner, sample in zip(owners, samples, strict=True):
        counts[owner] += np.bincount(_classes(sample.boxes, tools), minlength=len(tools))
        frames[owner] += len(sample.frames)
    splits: list[str] = [*share_operations(counts, ["train", "val"])]
    if len(splits) > 1 and "val" not in splits:  # Ultralytics cannot do without one
        splits[frames.argmin()] = "val"
    return [splits[owner] for owner in owners]


def _classes(boxes: BoxTable, tools: Sequence[str]) -> NDArray[np.intp]:
    names, places = np.unique(boxes.tool, return_inverse=True)
    return np.array([tool_index(tools, name) for name in names.tolist()], np.intp)[places]


def _write_data_set(request: Request, samples: Sequence[_Sample], folder: Path) -> None:
    tools = all_tools(sample.description.tools for sample in samples)
    splits = _splits(samples, tools)
    write_data_yaml(folder, tools)
    with request.progress.task("Writing frames", sum(len(sample.frames) for sample in samples)) as advance:
        for sample, split in zip(samples, splits, strict=True):
            boxes, classes = sample.boxes, _classes(sample.boxes, tools)
            with closing(sample.source.frames_at(sample.frames.tolist())) as frames:
                for frame in frames:
                    rows = slice(*np.searchsorted(boxes.frame, [frame.index, frame.index + 1]))
                    name = f"{sample.prefix}_{frame.index:06d}"
                    write_example(folder, split, name, frame.rgb, classes[rows].tolist(), boxes.box[rows])
                    advance(1)
            request.progress.say(
                f"{sample.folder}: {len(sample.frames):,} frames, {sample.checked:,} of them checked, "
                f"as {split}/{sample.prefix}_*"
            )
    if "val" not in splits:
        request.progress.say(
            "This is all one operation, so val is empty. Export another with it to fill val."
        )
