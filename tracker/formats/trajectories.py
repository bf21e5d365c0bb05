"""A video's results as exports and reports need them: track by track."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID, BoxTable
from tracker.formats.results import Results


@dataclass(frozen=True, eq=False)
class Trajectory:
    track_id: int
    tool: str
    boxes: BoxTable  # in order of frame
    steps: NDArray[np.intp]  # where each box's frame stands among the frames processed
    ends: NDArray[np.bool_]  # whether the next frame processed lacks this track


def trajectories(results: Results) -> list[Trajectory]:
    """In order of id. Labelling tools give a track one name, so a track that is renamed comes in parts."""
    tracks = results.tracks
    if not len(tracks):
        return []
    tracks = tracks.select(np.lexsort((tracks.frame, tracks.tool, tracks.track_id)))
    steps = np.searchsorted(results.frames, tracks.frame)
    ids, tools = tracks.track_id, tracks.tool
    last = np.append((ids[1:] != ids[:-1]) | (tools[1:] != tools[:-1]) | (ids[1:] == NO_ID), True)
    ends = last | np.append(np.diff(steps) > 1, True)
    stops = (np.flatnonzero(last) + 1).tolist()
    return [
        Trajectory(int(ids[rows.start]), str(tools[rows.start]), tracks.select(rows), steps[rows], ends[rows])
        for rows in map(slice, [0, *stops], stops, strict=False)
    ]
