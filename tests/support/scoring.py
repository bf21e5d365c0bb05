"""Boxes to score."""

import numpy as np

from tracker.core.boxes import Box, BoxTable
from tracker.core.results import FrameResult, TrackedBox
from tracker.formats.description import Description
from tracker.formats.results import ResultsWriter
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


def moving(frames, scale=1, speed=1):
    """(frame, box) of a hook that crosses the picture."""
    return [(frame, tuple(scale * side for side in (20 + speed * frame, 40, 60, 50))) for frame in frames]


def write_csv(path, boxes):
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = "".join(f"{frame},1,Hook,{','.join(map(str, box))}\n" for frame, box in boxes)
    path.write_text("frame,track_id,tool,x,y,width,height\n" + rows)
    return path


def write_job(path, boxes, start, stop, size=(854, 480), step=1):
    """A CVAT job, whose track ends after its last box."""
    marks = [(frame, box, 0) for frame, box in boxes] + [(boxes[-1][0] + step, boxes[-1][1], 1)]
    shapes = "".join(
        f'<box frame="{frame}" outside="{outside}" xtl="{x}" ytl="{y}" xbr="{x + w}" ybr="{y + h}"/>'
        for frame, (x, y, w, h), outside in marks
        if frame <= stop
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"<annotations><meta><job><start_frame>{start}</start_frame><stop_frame>{stop}</stop_frame>"
        f"<frame_filter>step={step}</frame_filter></job><original_size><width>{size[0]}</width>"
        f'<height>{size[1]}</height></original_size></meta><track id="0" label="Hook">{shapes}</track>'
        "</annotations>"
    )
    return path


def write_tracked(folder, frames, fps=25, size=(854, 480), **described):
    """Results from {frame: [(tool, box)]}, of a video named after the folder."""
    description = Description(
        source=f"/videos/{folder.name}.mp4",
        size=size,
        fps=fps,
        model="mine",
        tools=TOOLS,
        thresholds=(0.5, 0.5),
        **described,
    )
    with ResultsWriter(folder, description) as writer:
        for frame, found in frames.items():
            tracks = tuple(
                TrackedBox(tool, 0.9, Box(*box), np.ones((2, 2), bool), number)
                for number, (tool, box) in enumerate(found, 1)
            )
            presence = {tool: 0.9 if tool in dict(found) else 0.1 for tool in TOOLS}
            writer.write(FrameResult(frame, frame / fps, size, presence, np.zeros((1, 1, 2)), (), tracks))
    return folder


def hooks(boxes):
    return {frame: [("Hook", box)] for frame, box in boxes}
