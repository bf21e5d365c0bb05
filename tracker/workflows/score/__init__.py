"""Scores any tracker's output against true boxes or a label sheet. No model is involved."""

from collections.abc import Sequence
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.stored import storable
from tracker.datasets.labelled import Split
from tracker.metrics.pooling import break_down
from tracker.metrics.scores import METRICS, Metrics
from tracker.workflows.score.alignment import Frames
from tracker.workflows.score.boxes import against_boxes
from tracker.workflows.score.inputs import Inputs
from tracker.workflows.score.sheet import against_sheet, is_sheet
from tracker.workflows.scored_folder import path_digest, scores_output


def score(
    truth: Path | Sequence[Path],
    tracks: Path | Sequence[Path],
    output_dir: Path,
    *,
    name: str = "",
    split: Split | None = None,
    frames: Frames = "auto",
    corrected: bool = False,
    check: bool = True,
    overwrite: bool = False,
) -> Metrics:
    """Writes metrics.json, with all the videos pooled.

    Args:
        truth: A label sheet; or files of boxes, folders of such files, or folders of records.
        tracks: Files of boxes, folders of such files, or folders that `track` wrote.
        name: The tracker's, for its row in `compare`. By default, that of `tracks`.
        split: Which part of records (by default, test) or of a sheet (by default, all) is the truth.
        frames: Which frames' boxes to score. "auto" takes those that both sides cover.
        corrected: Score results with a person's corrections, and not as they were tracked.
        check: Refuse boxes that would agree far better in other units, or numbered another way.
    """
    truths, found = ([paths] if isinstance(paths, Path) else list(paths) for paths in (truth, tracks))
    inputs = Inputs(split, corrected)
    if any(map(is_sheet, truths)):
        if len(truths) > 1 or frames != "auto" or not check:
            raise UserError("A label sheet is scored alone, with no other --truth, --frames or --nocheck.")
        videos, tools = against_sheet(truths[0], found, inputs)
    else:
        videos, tools = against_boxes(truths, found, inputs, frames, check)
    if corrected and not inputs.has_results:
        raise UserError(
            "--corrected has no effect: no --tracks is a folder that `track` wrote. Leave it out."
        )
    name, data = storable(name) or _short_name(found), " ".join([_short_name(truths), *filter(None, [split])])
    job = {"--truth": path_digest(*truths), "--tracks": path_digest(*found), "--split": split}
    job |= {"--frames": frames, "--corrected": str(corrected).lower()}
    digests = {**inputs.digests(), "frames": frames}
    with scores_output(output_dir, name, data, job, digests, overwrite) as output:
        metrics = break_down(videos, tools)
        notes = (*inputs.notes(len(videos)), *metrics.notes)
        metrics = metrics.model_copy(update={"name": name, "data": data, "notes": notes, "inputs": digests})
        with output.draft() as draft:
            metrics.write(draft / METRICS)
    return metrics


def _short_name(paths: Sequence[Path]) -> str:
    """A file's with its folder, since most such files are called tracks.csv or gt.txt."""
    first = paths[0].absolute()
    name = first.name if first.is_dir() else str(Path(first.parent.name, first.name))
    return storable(name) + (f" and {len(paths) - 1} more" if paths[1:] else "")
