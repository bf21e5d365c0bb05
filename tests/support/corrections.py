"""Made-up model outputs, and edits to them as the review page would make them."""

import numpy as np

from tests.support.videos import SIZE
from tracker.core.boxes import BoxTable
from tracker.formats import results
from tracker.formats.corrected import Corrector, ModelOutput, apply_corrections
from tracker.formats.corrections import CORRECTIONS, Corrections, recording_key
from tracker.review.commands import Command, carry_out

SECONDS, FPS = 12, 25


def model_output(tracks, rate=FPS, tools=("Grasper", "Hook"), shift=0, outside=(0, 0), fps=FPS):
    """`tracks` are (id, tool, start, end, y), in seconds and pixels. Every box drifts to the right."""
    frames = np.arange(0, SECONDS * FPS, FPS // rate)
    times = frames / FPS
    in_body = (times < outside[0]) | (times >= outside[1])
    rows = [
        (frame, id_, tool, 0.9, (10 + 8 * time + shift, y + shift, 20, 16))
        for frame, time in zip(frames[in_body], times[in_body], strict=True)
        for id_, tool, start, end, y in tracks
        if start <= time < end
    ]
    table = BoxTable.from_rows(rows)
    presence = np.stack([0.1 + 0.8 * np.isin(frames, table.frame[table.tool == tool]) for tool in tools], 1)
    sizes, scale = np.tile(SIZE, (len(frames), 1)), FPS / fps
    thresholds = (0.5,) * len(tools)
    return ModelOutput(
        tools, thresholds, fps, frames, times * scale, SECONDS * scale, sizes, in_body, presence, table
    )


def command(action, times, during=None, track=None, into=None, **rest):
    """`during` is in seconds. A track is (id, tool)."""
    tracks = {key: {"id": it[0], "tool": it[1]} for key, it in (("track", track), ("into", into)) if it}
    steps = during and np.searchsorted(times, np.subtract(during, 1e-6)).tolist()
    return Command(action=action, steps=steps, **tracks, **rest)


def edit(output, *commands, recording="r"):
    """The corrections that some (action, settings) make, having been through JSON."""
    corrector = Corrector(output, output.fps)
    steps = [carry_out(command(action, output.times, **rest), corrector) for action, rest in commands]
    corrections = Corrections(recording=recording, fps=output.fps, steps=steps)
    corrections = Corrections.model_validate_json(corrections.model_dump_json())
    assert summary(corrector.result(), output) == summary(apply_corrections(output, corrections), output)
    return corrections


def correct(folder, *commands):
    """Stores the corrections that some (action, settings) make to a results folder, and reads it again."""
    raw = results.read_results(folder, corrected=False)
    corrections = edit(results.model_output(raw), *commands, recording=recording_key(raw.description))
    corrections.write(folder / CORRECTIONS)
    return results.read_results(folder)


def stretches(flags, output):
    edges = np.append(output.times, output.end).round(3)
    return [
        tuple(span) for span in edges[np.flatnonzero(np.diff(np.r_[0, flags, 0]))].reshape(-1, 2).tolist()
    ]


def summary(corrected, output):
    """Each track's (tool, stretches), in order of id; each tool's stays; and what is checked or outside."""
    tracks, review = corrected.tracks, corrected.review
    keys = sorted(set(zip(tracks.track_id.tolist(), tracks.tool.tolist(), strict=True)))
    frames = [tracks.frame[(tracks.track_id == id_) & (tracks.tool == tool)] for id_, tool in keys]
    found = {
        "tracks": [
            (tool, *stretches(np.isin(output.frames, each), output))
            for (_, tool), each in zip(keys, frames, strict=True)
        ],
        "stays": [
            (tool, *stretches(flags, output))
            for tool, flags in zip(review.tools, review.stays.T, strict=True)
            if flags.any()
        ],
        "checked": stretches(review.checked, output),
        "outside": stretches(~corrected.in_body, output),
    }
    return {key: value for key, value in found.items() if value}
