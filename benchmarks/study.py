"""`report` on 200 operations of 40 minutes at 25 fps. TOOLTRACK_BENCHMARK_OPERATIONS sets another number."""

import os
import shutil
from pathlib import Path

import cv2
import numpy as np

from benchmarks.annotations import LONG_FRAMES, long_video
from benchmarks.harness import QUICK, TOOLTRACK, Row, command
from benchmarks.rivals.clip import FPS, SIZE
from tracker.core.boxes import Box
from tracker.core.machine import usable_cores
from tracker.core.outputs import Output
from tracker.core.results import FrameResult, TrackedBox
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.formats.description import Description, Request
from tracker.formats.results import TRACKS, ResultsWriter
from tracker.video.digest import recording_digest

OPERATIONS = int(os.environ.get("TOOLTRACK_BENCHMARK_OPERATIONS", 3 if QUICK else 200))


def measure(work: Path) -> list[Row]:
    write_operation(work / "one", long_video(work / "long.mp4"), 500 if QUICK else LONG_FRAMES)
    Output(work / "one").record([TRACKS])  # as `track` does, which spares the report reading the masks
    names = [f"case{number}" for number in range(OPERATIONS)]
    for name in names:  # links, to spare the disk; the report does not know that they are alike
        shutil.copytree(work / "one", work / "out" / name, copy_function=os.link)
    sheet = work / "sheet.csv"
    sheet.write_text(
        "operation,site\n" + "".join(f"{name},{place % 3}\n" for place, name in enumerate(names))
    )
    report = [TOOLTRACK, "report", work / "out", f"--metadata={sheet}", "--group_by=site"]
    first = command(report)
    tracks = work / "out" / names[0] / TRACKS
    lines = tracks.read_text().splitlines(keepends=True)
    tracks.unlink()
    tracks.write_text("".join(lines[:-1]))
    second = command(report)
    processes = 1 + min(usable_cores(), 4)
    return [
        Row(
            f"`report` on {OPERATIONS} operations of {len(lines) - 1:,} boxes",
            first.seconds,
            "s",
            "under 120 s",
        ),
        Row(f"The largest process × {processes}", first.peak_megabytes * processes, "MB", "under 1,000 MB"),
        Row("Again with one changed, against the first run", second.seconds / first.seconds, "×"),
        Row("The page", (work / "out" / "index.html").stat().st_size / 1e6, "MB"),
    ]


def write_operation(folder: Path, video: Path, frames: int, seed: int = 0) -> None:
    """Two hands that change tools and wander, with jitter, a drifting camera, and frequent new ids."""
    random = np.random.default_rng(seed)
    description = Description(
        source=str(video),
        size=SIZE,
        fps=FPS,
        model="made-up",
        finds_outside=True,
        tools=CHOLEC80_TOOLS,
        thresholds=(0.5,) * len(CHOLEC80_TOOLS),
        request=Request(source_digest=recording_digest(video)),
    )
    mask = cv2.circle(np.zeros((15, 15), np.uint8), (7, 7), 7, 1, cv2.FILLED) > 0
    in_body = (np.arange(frames) + random.integers(20_000)) % 20_000 > 800
    found: list[list[TrackedBox]] = [[] for _ in range(frames)]
    for hand, tools in enumerate((["Grasper"], ["Hook"] * 6 + list(CHOLEC80_TOOLS[1:]))):
        start, track_id = 0, hand + 1
        while start < frames:
            tool, steps = str(random.choice(tools)), start + np.arange(1 + int(random.exponential(1500)))
            swing = np.sin(random.uniform(0, 7, 2) + steps[:, None] / random.uniform(10, 60, 2))
            tips = (300 + 250 * hand, 240) + 100 * swing + random.normal(0, 2, swing.shape)
            for step, (x, y) in zip(steps.tolist(), tips.tolist(), strict=True):
                track_id += 2 * (step % 150 == 0)
                if step < frames and in_body[step]:
                    box, angle = Box(x - 60, y - 45, 120, 90), 20 + 140 * hand
                    found[step].append(TrackedBox(tool, 0.9, box, mask, track_id, tip=(x, y), angle=angle))
            start, track_id = steps[-1] + int(random.exponential(300)) + 1, track_id + 2
    with ResultsWriter(folder, description) as writer:
        for frame, tracks in enumerate(map(tuple, found)):
            presence = dict.fromkeys(CHOLEC80_TOOLS, 0.02) | {track.tool: 0.9 for track in tracks}
            motion = np.array([[1, 0, np.sin(frame / 40)], [0, 1, np.cos(frame / 70)]])
            result = frame, frame / FPS, SIZE, presence, np.zeros((1, 1, 7), np.float32), tracks, tracks
            writer.write(FrameResult(*result, in_body=bool(in_body[frame]), camera_motion=motion))
