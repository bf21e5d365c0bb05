"""Scores any tracker's file against the truth. No model is involved."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from tracker.core.boxes import NO_ID, BoxTable
from tracker.core.digests import file_digest
from tracker.core.errors import UserError
from tracker.core.limits import MAX_BOXES_IN_FRAME
from tracker.core.stored import storable
from tracker.core.vocabulary import distinct_tools
from tracker.formats.box_file import read_boxes
from tracker.metrics.boxes import BoxedVideo, evenly_spaced_runs
from tracker.metrics.pooling import ScoredVideo, break_down
from tracker.metrics.scores import METRICS, Metrics
from tracker.workflows.scored_folder import path_digest, scores_output

ANY_TOOL = "Any"
_FARTHEST = 1e9  # pixels; much further, and areas overflow

Frames = Literal["all", "truth", "tracks"]


def score(
    truth: Path, tracks: Path, output_dir: Path, *, frames: Frames = "all", overwrite: bool = False
) -> Metrics:
    """Writes metrics.json. `frames` other than "all" scores only the frames where that file has a box."""
    true, found = _read(truth), _read(tracks)
    inputs = {"truth": file_digest(truth)[:16], "tracks": file_digest(tracks)[:16], "frames": frames}
    job = {"--truth": path_digest(truth), "--tracks": path_digest(tracks), "--frames": frames}
    with scores_output(output_dir, _short_name(tracks), _short_name(truth), job, inputs, overwrite) as output:
        notes = list(_sparse_notes(true, found)) if frames == "all" else []
        sides = {"truth": true, "tracks": found}
        notes += [f"There are no boxes in the {side}." for side, boxes in sides.items() if not len(boxes)]
        if unnamed := [side for side, boxes in sides.items() if "" in boxes.tool]:
            notes.append(f"There are no tool names in the {' or '.join(unnamed)}, so any box may match any.")
            true, found = _without_tools(true), _without_tools(found)
        if NO_ID in found.track_id:
            notes.append(
                "The tracks have boxes without ids, which are linked by least total centre distance."
            )
        tools = _tools(true, found)
        if len(true) and (extra := tools[len(_tools(true)) :]):
            notes.append(f"The truth has no box of {', '.join(extra)}, so each such box is a false positive.")
        chosen = {"all": np.append(true.frame, found.frame), "truth": true.frame, "tracks": found.frame}
        scored = np.unique(chosen[frames])
        video = BoxedVideo(true, found, found, scored, evenly_spaced_runs(scored))
        metrics = break_down([ScoredVideo("", "", boxes=video)], tools or [ANY_TOOL])
        metrics = metrics.model_copy(
            update={
                "name": _short_name(tracks),
                "data": _short_name(truth),
                "notes": (*metrics.notes, *notes),
                "inputs": inputs,
            }
        )
        with output.draft() as draft:
            metrics.write(draft / METRICS)
    return metrics


def _read(path: Path) -> BoxTable:
    boxes = read_boxes(path)
    frames, counts = np.unique(boxes.frame, return_counts=True)
    if counts.max(initial=0) > MAX_BOXES_IN_FRAME:
        raise UserError(
            f"{path} has {counts.max():,} boxes in {_frame(frames[counts.argmax()])}, past the limit of "
            f"{MAX_BOXES_IN_FRAME:,}. Check its frame numbers, or drop the least confident boxes."
        )
    for frame in boxes.frame[(np.abs(boxes.box) > _FARTHEST).any(axis=1)][:1]:
        raise UserError(f"{path} has a box far beyond any picture in {_frame(frame)}. Give boxes in pixels.")
    nameless = boxes.frame[boxes.tool == ""]
    if 0 < len(nameless) < len(boxes):
        raise UserError(f"{path} names no tool for a box in {_frame(nameless[0])}. Name every box, or none.")
    if (row := _repeated_id(boxes)) is not None:
        raise UserError(
            f"{path} has two boxes with the id {boxes.track_id[row]} in {_frame(boxes.frame[row])}. "
            "Give each its own id, and keep one video to a file."
        )
    return boxes


def _frame(index: int) -> str:
    return f"frame {index} (counting from 0)"


def _repeated_id(boxes: BoxTable) -> int | None:
    """A row whose id another box of its tool has in the same frame."""
    keys = np.stack([np.unique(boxes.tool, return_inverse=True)[1], boxes.track_id, boxes.frame])
    order = np.lexsort(keys)
    repeats = order[1:][~np.diff(keys[:, order]).any(axis=0)]
    return next(iter(repeats[boxes.track_id[repeats] != NO_ID]), None)


def _without_tools(boxes: BoxTable) -> BoxTable:
    pooled = replace(boxes, tool=np.full(len(boxes), ANY_TOOL))
    if _repeated_id(pooled) is None:
        return pooled
    # This tracker counts ids afresh for each tool.
    tool, track = (np.unique(column, return_inverse=True)[1] for column in (boxes.tool, boxes.track_id))
    return replace(pooled, track_id=np.where(boxes.track_id == NO_ID, NO_ID, tool * len(boxes) + track))


def _tools(*tables: BoxTable) -> list[str]:
    return distinct_tools(name for table in tables for name in np.unique(table.tool).tolist())


def _sparse_notes(true: BoxTable, found: BoxTable) -> Iterator[str]:
    """A file that covers only every n-th frame looks like one in which the other frames are empty."""
    steps = {
        side: np.diff(frames).min()
        for side, boxes in (("truth", true), ("tracks", found))
        if len(frames := np.unique(boxes.frame)) > 2
    }
    for side, step in steps.items():
        if step > min(steps.values()):
            yield (
                f"Boxes are at least {step} frames apart in the {side}, and frames between count as empty. "
                f"If they were never looked at, pass --frames={side}."
            )


def _short_name(path: Path) -> str:
    """With its folder, since most such files are called tracks.csv or gt.txt."""
    return storable(str(Path(path.absolute().parent.name, path.name)))
