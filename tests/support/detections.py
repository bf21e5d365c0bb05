"""Detections for the trackers' tests and benchmark."""

import numpy as np

from tracker.core.boxes import Box, BoxTable
from tracker.core.results import Detection, FrameResult
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.synthetic.scene import script_scene
from tracker.metrics.boxes import BoxedVideo, score_boxes

SIZE = (854, 480)
MASK = np.ones((4, 4), bool)


def detection(x, y=200, tool="Grasper", confidence=0.95, side=100, angle=None):
    return Detection(tool, confidence, Box(x, y, side, side), MASK, angle=angle)


def follow(tracker, frames, fps=25):
    """The tracks of each frame, from the detections of each."""
    return [tracker.update(found, time=index / fps, size=SIZE) for index, found in enumerate(frames)]


def untracked(frames, fps=25):
    """Results that hold the detections of each frame, for `Tracker.track`."""
    for index, found in enumerate(frames):
        yield FrameResult(index, index / fps, SIZE, {}, np.zeros((1, 1, 1), np.float32), tuple(found), ())


def ids(frames):
    return [[track.track_id for track in tracks] for tracks in frames]


def crossing_video(seed, seconds, fps, directed=False):
    """For each frame of crossing graspers: the true boxes by id, and a fallible detector's detections."""
    random = np.random.default_rng(seed)
    scene, video = script_scene(random, seconds, crossing=True), []
    for index in range(seconds * fps):
        poses, found = scene.poses(index / fps), []
        for pose in poses:
            if not pose.hidden and random.random() > 0.05:
                box = Box(*(pose.box(SIZE) + random.normal(0, 6, 4)).tolist())
                tool = "Grasper" if random.random() > 0.05 else "Bipolar"
                angle = (np.angle(pose.heading, deg=True) + random.normal(0, 10)) % 360
                if random.random() < 0.05:
                    angle = random.uniform(0, 360)
                found.append(
                    Detection(tool, random.uniform(0.6, 1), box, MASK, angle=angle if directed else None)
                )
        if random.random() < 0.05:
            x, y, angle = random.uniform(0, (750, 380, 360)).tolist()
            found.append(detection(x, y, confidence=0.6, angle=angle if directed else None))
        video.append(({pose.track_id: pose.box(SIZE) for pose in poses}, found))
    return video


def score_tracks(frames, video):
    """The CLEAR scores at IoU 0.5 of each frame's tracks in a `crossing_video`, whatever their names."""
    truth = [(i, key, "Grasper", 1, box) for i, (boxes, _) in enumerate(video) for key, box in boxes.items()]
    rows = [
        (i, t.track_id, "Grasper", t.confidence, t.box) for i, tracks in enumerate(frames) for t in tracks
    ]
    table, numbers = BoxTable.from_rows(rows), np.arange(len(video))
    scored = BoxedVideo(BoxTable.from_rows(truth), table, table, numbers, 0 * numbers)
    return score_boxes([scored], CHOLEC80_TOOLS, draws=0).tracking["0.5"]
