"""Boxes to score."""

import numpy as np

from tracker.core.boxes import Box, BoxTable
from tracker.core.results import FrameResult, TrackedBox
from tracker.metrics.boxes import BoxedVideo, evenly_spaced_runs, score_boxes
from tracker.metrics.scores import Metrics

TOOLS = ("Grasper", "Hook")


def table(*rows):
    """From (frame, id, x[, tool[, confidence]]). Boxes are 10 by 10: a shift d has IoU (10-d)/(10+d)."""
    rows = [(*row, *("Grasper", 1.0)[len(row) - 3 :]) for row in rows]
    return BoxTable.from_rows(
        [(frame, track, tool, confidence, (x, 0, 10, 10)) for frame, track, x, tool, confidence in rows]
    )


def video(truth, tracks, frames=None):
    frames = np.union1d(truth.frame, tracks.frame) if frames is None else np.array(frames)
    return BoxedVideo(truth, tracks, tracks, frames, evenly_spaced_runs(frames))


def scored(truth, tracks, frames=None):
    return Metrics(tools=TOOLS, **dict(score_boxes([video(truth, tracks, frames)], TOOLS, draws=0)))


def crowd(seed, frames=25, objects=6):
    """Truth and tracks that overlap each other heavily, with misses, false alarms and changes of id."""
    random = np.random.default_rng(seed)
    place, ids = random.uniform(0, 12, (objects, 2)), np.arange(2 * objects)
    truth, tracks = [], []
    for frame in range(frames):
        place = place + random.normal(0, 1, place.shape)
        if random.random() < 0.3:
            ids = random.permutation(ids)
        for index in range(objects):
            tool, box = TOOLS[index % 3 == 0], np.array([*place[index], 20, 20])
            if random.random() < 0.8:
                truth.append((frame, index, tool, 1, box))
            for track, chance in ((ids[index], 0.8), (ids[objects + index], 0.2)):
                if random.random() < chance:
                    tracks.append((frame, track, tool, random.random(), box + random.normal(0, 2, 4)))
    return BoxTable.from_rows(truth), BoxTable.from_rows(tracks)


def frame_by_frame(truth, tracks, tool):
    """Yields one tool's truth and tracks in each frame."""
    for frame in np.union1d(truth.frame, tracks.frame):
        yield tuple(side.select((side.frame == frame) & (side.tool == tool)) for side in (truth, tracks))


def frame_result(frame, presence, boxes, first_id=1):
    """Of an 80 by 40 picture, from (tool, x) boxes."""
    found = tuple(
        TrackedBox(tool, 0.9, Box(x, 0, 10, 10), np.ones((2, 2), bool), track_id)
        for track_id, (tool, x) in enumerate(boxes, first_id)
    )
    maps = np.random.default_rng(frame).random((4, 8, len(presence)), np.float32)
    return FrameResult(frame, frame, (80, 40), presence, maps, found, found)
