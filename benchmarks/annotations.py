"""Exports and the report against the tracking that they follow, and on a 40-minute operation."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.harness import TOOLTRACK, Row, command, seconds
from benchmarks.rivals.clip import FPS, repeat_clip, write_clip
from benchmarks.tracking import FRAMES, MODEL
from tracker.core.boxes import Box, BoxTable
from tracker.core.results import FrameResult, TrackedBox
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.formats.cvat import read_cvat
from tracker.formats.description import Description, Request
from tracker.formats.mot import read_mot
from tracker.formats.results import Results, ResultsWriter
from tracker.formats.tracks_csv import TrackTable
from tracker.video.digest import recording_digest
from tracker.video.source import open_source
from tracker.video.writer import VideoWriter

LONG_FRAMES = 40 * 60 * FPS
OUTPUTS = {"mot": "mot.txt", "coco": "coco.json", "cvat": "cvat.xml", "label_studio": "tasks.json"}


def measure(work: Path) -> list[Row]:
    def track(source: Path) -> float:
        flags = f"--model={MODEL}", f"--output_dir={work}/out", "--overwrite"
        return command([TOOLTRACK, "track", source, *flags]).seconds

    clip = write_clip(work / "clip.mp4", FRAMES, (854, 480))
    folder = _write_frames(work / "frames", clip)
    track(write_clip(work / "one.mp4", 1, (854, 480)))  # a model's first run also compiles it
    tracking = track(clip)
    rows = [
        Row(f"{name}, against tracking the clip", cost / tracking, "×", "under 1×")
        for name, cost in _commands(work / "out" / "clip")
    ]
    tracking = track(folder)
    encoding = command([TOOLTRACK, "report", work / "out" / "frames"]).seconds
    rows.append(
        Row("`report` with re-encoding, against tracking the frames", encoding / tracking, "×", "under 1×")
    )

    results = made_up_results(work / "out" / "long", long_video(work / "long.mp4"))
    _save(results)
    size = f"40 minutes, {len(results.tracks):,} boxes"
    rows += [Row(f"{name}, {size}", cost, "s") for name, cost in _commands(results.folder)]
    return [
        *rows,
        Row(f"The page, {size}", (results.folder / "report.html").stat().st_size / 1e6, "MB"),
        Row(f"Reading MOTChallenge, {size}", seconds(lambda: read_mot(results.folder / OUTPUTS["mot"])), "s"),
        Row(f"Reading CVAT, {size}", seconds(lambda: read_cvat(results.folder / OUTPUTS["cvat"])), "s"),
    ]


def _commands(folder: Path) -> Iterator[tuple[str, float]]:
    for to, name in OUTPUTS.items():
        cost = command([TOOLTRACK, "export", folder, f"--to={to}", f"--output={folder / name}"])
        yield f"`export --to={to}`", cost.seconds
    yield "`report`", command([TOOLTRACK, "report", folder]).seconds


def long_video(path: Path) -> Path:
    """40 minutes of tiny H.264, for the cost of encoding one second."""
    second = path.with_stem("second")
    with VideoWriter(second, FPS) as writer:
        for frame in range(FPS):
            writer.write(np.full((54, 96, 3), (90 + 2 * frame, 30, 30), np.uint8))
    return repeat_clip(second, path, LONG_FRAMES)


def made_up_results(folder: Path, video: Path) -> Results:
    """Tools that come and go, each about as often as in Cholec80, and wander while they are in view."""
    random, frames = np.random.default_rng(0), np.arange(LONG_FRAMES)
    presence = np.full((LONG_FRAMES, len(CHOLEC80_TOOLS)), 0.02)
    visits = []
    for tool, count in enumerate((70, 6, 50, 3, 5, 7, 6)):
        for start in random.integers(0, LONG_FRAMES, count):
            seen = frames[start : start + 1 + int(random.exponential(800))]
            phase = random.uniform(0, 7, 2) + seen[:, None] / random.uniform(20, 90, 2)
            corner = random.uniform((180, 110), (560, 280)) + (110, 70) * np.sin(phase)
            visits.append((seen, tool, np.hstack([corner, np.tile((120, 90), (len(seen), 1))]).round(2)))
            presence[seen, tool] = 0.9
    visits.sort(key=lambda visit: visit[0][0])
    seen, tools, boxes = zip(*visits, strict=True)
    lengths = list(map(len, seen))
    tracks = BoxTable(
        np.concatenate(seen),
        np.repeat(np.arange(len(visits)) + 1, lengths),
        np.repeat(np.take(CHOLEC80_TOOLS, tools), lengths),
        np.full(sum(lengths), 0.9),
        np.concatenate(boxes),
    )
    description = Description(
        source=str(video),
        size=(854, 480),
        fps=FPS,
        model="made-up",
        tools=CHOLEC80_TOOLS,
        thresholds=(0.5,) * len(CHOLEC80_TOOLS),
        request=Request(source_digest=recording_digest(video)),
        frames=LONG_FRAMES,
        source_frames=LONG_FRAMES,
    )
    tracks = TrackTable.without_tips(tracks.select(np.argsort(tracks.frame, kind="stable")))
    view = np.ones(LONG_FRAMES, bool), np.full((LONG_FRAMES, 2, 3), np.nan), np.full((LONG_FRAMES, 4), np.nan)
    return Results(folder, description, tracks, frames, frames / FPS, presence, *view)


def _save(results: Results) -> None:
    description, tracks = results.description, results.tracks
    mask = cv2.circle(np.zeros((15, 15), np.uint8), (7, 7), 7, 1, cv2.FILLED) > 0
    firsts = np.searchsorted(tracks.frame, np.arange(LONG_FRAMES + 1))
    with ResultsWriter(results.folder, description) as writer:
        for frame, chances in enumerate(results.presence.tolist()):
            found = tuple(
                TrackedBox(str(tracks.tool[row]), 0.9, Box(*tracks.box[row]), mask, int(tracks.track_id[row]))
                for row in range(firsts[frame], firsts[frame + 1])
            )
            presence = dict(zip(description.tools, chances, strict=True))
            maps = np.zeros((1, 1, len(presence)), np.float32)
            writer.write(FrameResult(frame, frame / FPS, description.size, presence, maps, found, found))


def _write_frames(folder: Path, clip: Path) -> Path:
    folder.mkdir()
    for frame in open_source(clip).frames():
        cv2.imwrite(str(folder / f"{frame.index}.jpg"), frame.rgb[..., ::-1])
    return folder
