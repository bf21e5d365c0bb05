"""Tracked results beside a sheet of presence labels. No video is opened."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tracker.core.digests import file_digest
from tracker.core.errors import UserError
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import tool_index
from tracker.datasets.custom import cells
from tracker.datasets.custom.sheet import FrameLabels, Timeline, read_sheet
from tracker.formats.results import Results
from tracker.formats.table import read_table
from tracker.metrics.pooling import ScoredVideo
from tracker.metrics.resampling import Ints
from tracker.metrics.tool_use import LabelledFrames
from tracker.workflows.score.inputs import Inputs, results_folders, some

_FARTHEST = 0.5  # seconds between a label and the tracked frame that answers for it
_LONGEST = 24 * 3600  # seconds that a recording may last, where only a part was tracked


def is_sheet(path: Path) -> bool:
    """A table that names videos or pictures, and has no boxes."""
    if not path.is_file() or path.suffix.lower() in (".xml", ".zip", ".json"):
        return False
    try:
        table = read_table(path, [cells.VIDEO + cells.IMAGE])
    except UserError:
        return False
    return table.find(("width", "w")) is None or table.find("x") is None


def against_sheet(path: Path, tracks: Sequence[Path], inputs: Inputs) -> tuple[list[ScoredVideo], list[str]]:
    """The videos to score, and the tools that both the sheet and the results have."""
    sheet, tracked = read_sheet(path), _by_recording(tracks, inputs)
    inputs.record("truth", file_digest(path))
    timelines = {name: _timeline(results) for name, results in tracked.items()}
    labelled, untracked = sheet.labels_for(timelines)
    _check_joined(path, tracked, untracked)
    if inputs.split:
        labelled = {name: labels for name, labels in labelled.items() if labels.split == inputs.split}
    if not labelled:
        part = f"The {inputs.split} split of " if inputs.split else ""
        raise UserError(
            f"{part}{path} labels none of the tracked recordings: "
            f"{some([Path(name).name for name in tracked])}. Name them in its video column."
        )
    unlabelled = [results.folder.name for name, results in tracked.items() if name not in labelled]
    for names, lack in ((untracked, "were not tracked"), (unlabelled, "have no labels")):
        if names and not inputs.split:
            inputs.note(f"These {lack}, and are left out: {some(names)}.")

    if trained := [tracked[name].folder.name for name, labels in labelled.items() if labels.split == "train"]:
        inputs.note(f"The sheet has {some(trained)} in its train split. To leave that out, pass --split.")

    vocabularies = [tracked[name].description.tools for name in labelled]
    tools = [tool for tool in sheet.tools if all(tool_index(own, tool) is not None for own in vocabularies)]
    if not tools:
        raise UserError(
            f"{path} labels {', '.join(sheet.tools)}; the results have {', '.join(vocabularies[0])}. "
            "Spell the tools as presence.csv does."
        )
    if lacking := [tool for tool in sheet.tools if tool not in tools]:
        inputs.note(f"The model does not know {', '.join(lacking)}, which every score leaves out.")
    for note in sheet.notes:
        inputs.note(note)

    columns, videos = [sheet.tools.index(tool) for tool in tools], []
    for name, labels in labelled.items():
        results = tracked[name]
        frames = _beside(labels, columns, results, tools, inputs)
        if len(frames.labels):
            videos.append(ScoredVideo(path.name, labels.operation or results.folder.name, frames))
    if not videos:
        raise UserError(f"No frame that {path} labels was tracked. Track those parts, at a higher --fps.")
    return videos, tools


def _by_recording(tracks: Sequence[Path], inputs: Inputs) -> dict[str, Results]:
    tracked: dict[str, Results] = {}
    for given in tracks:
        folders = list(results_folders(given))
        if not folders:
            raise UserError(
                f"{given} holds no results of `tooltrack track`, which a label sheet needs for their times. "
                "Give the --output_dir of `track`, or a folder in it."
            )
        for folder in folders:
            results = inputs.results(folder)
            earlier = tracked.setdefault(results.description.source.replace("\\", "/"), results)
            if earlier.folder.resolve() != folder.resolve():
                raise UserError(f"{earlier.folder} and {folder} are of one recording. Score each apart.")
    return tracked


def _check_joined(sheet: Path, tracked: dict[str, Results], untracked: Sequence[str]) -> None:
    named = {Path(name).stem for name in untracked}
    for results in tracked.values():
        if later := [Path(part).name for part in results.description.parts[1:] if Path(part).stem in named]:
            raise UserError(
                f"{sheet} labels {later[0]} by its own clock, but {results.folder} joins it to other files. "
                "Track them again without --join."
            )


def _timeline(results: Results) -> Timeline:
    described = results.description
    if described.partial or described.request.end is not None:
        return Timeline(described.fps, round(_LONGEST * described.fps), _LONGEST)
    return Timeline(described.fps, described.source_frames, results.end)


def _beside(
    labels: FrameLabels, columns: Sequence[int], results: Results, tools: Sequence[str], inputs: Inputs
) -> LabelledFrames:
    kept, place = _nearest_tracked(labels, results, inputs)
    frames, tracks = results.frames[place], results.tracks
    channels = [tool_index(results.description.tools, tool) or 0 for tool in tools]
    names = [*(results.description.tools[channel] for channel in channels), UNKNOWN_TOOL]
    reported = np.column_stack([np.isin(frames, tracks.frame[tracks.tool == name]) for name in names])
    run = np.repeat(np.arange(len(labels.runs)), labels.runs)[kept] + kept - np.arange(len(kept))
    return LabelledFrames(
        labels=labels.presence[kept][:, columns],
        probabilities=results.presence[place][:, channels],
        reported=reported[:, :-1],
        unnamed=reported[:, -1],
        seconds=np.full(len(kept), labels.step),
        run=run,
    )


def _nearest_tracked(labels: FrameLabels, results: Results, inputs: Inputs) -> tuple[Ints, Ints]:
    """The labelled frames that were tracked, or nearly; and the place of each among the frames tracked."""
    fps, name = results.description.fps, results.folder.name
    wanted, have = (
        (labels.times, results.times) if labels.by_time else (labels.frames / fps, results.frames / fps)
    )
    if not len(have):
        inputs.note("No frame was tracked.", name)
        return np.empty(0, np.int64), np.empty(0, np.int64)
    place = np.searchsorted((have[1:] + have[:-1]) / 2, wanted)
    apart, a_frame = np.abs(have[place] - wanted), 1 / fps - 1e-6
    request = results.description.request
    cut = results.description.partial or request.start or request.end is not None
    inside = (
        (wanted > have[0] - a_frame) & (wanted < have[-1] + a_frame) if cut else np.ones(len(wanted), bool)
    )
    kept = inside & (apart <= max(_FARTHEST, a_frame / 2) + 1e-6)
    if cut:
        inputs.note(
            f"Only seconds {results.times[0]:.0f} to {results.end:.0f} were tracked, and are scored.", name
        )
    if skipped := (inside & ~kept).sum():
        inputs.note(f"{skipped:,} labelled frames are left out, as no frame near them was tracked.", name)
    if (apart[kept] >= a_frame).any():
        inputs.note(
            f"Labelled frames that were skipped take the nearest tracked, within {_FARTHEST} s.", name
        )
    return np.flatnonzero(kept), place[kept]
