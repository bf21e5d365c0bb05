"""`score`, `evaluate` and `compare`, on a small input and on one ten times its size."""

import sys
from pathlib import Path

import cv2
import motmetrics
import numpy as np

from benchmarks.harness import TOOLTRACK, Row, command, seconds
from tracker.core.boxes import Box, iou_matrix
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.labelled import LabelledVideo, Picture, TrueBox
from tracker.formats.tracks_csv import HEADER, read_tracks
from tracker.records.manifest import MANIFEST, Manifest
from tracker.records.writer import file_name, write_video
from tracker.workflows.score import score

SCORED_FRAMES = 100_000
EVALUATED_FRAMES = 20_000
VIDEO_FRAMES = 1000
SIDE = 32  # so small a network leaves the evaluation's own costs in view

MAKE_MODEL = f"""
import pathlib, sys
from tracker.bundle.card import ModelCard
from tracker.bundle.store import save_model
from tracker.model.network import Network

card = ModelCard(
    name="small", tools={CHOLEC80_TOOLS}, architecture=dict(height={SIDE}, width={SIDE}, output_stride=32),
    tracking={{}}, thresholds=[0, 0, 1, 1, 1, 1, 1], fps=1, operations=[],
)
save_model(pathlib.Path(sys.argv[1]), card, Network(card.architecture, 7))
"""


def measure(work: Path) -> list[Row]:
    return [*_evaluate(work), *_score(work)]


def _evaluate(work: Path) -> list[Row]:
    command([sys.executable, "-c", MAKE_MODEL, work / "model"])
    costs = []
    for frames in (10, EVALUATED_FRAMES // 10, EVALUATED_FRAMES):  # the first converts the model
        flags = [f"--model={work / 'model'}", f"--records_dir={_records(work / f'records{frames}', frames)}"]
        arguments = [TOOLTRACK, "evaluate", *flags, f"--output_dir={work / str(frames)}"]
        costs.append(command(arguments, {"XDG_CACHE_HOME": str(work)}))
    _, small, large = costs
    evaluations = [work / str(frames) for frames in (EVALUATED_FRAMES // 10, EVALUATED_FRAMES)]
    compare = command([TOOLTRACK, "compare", *evaluations, f"--output_dir={work / 'comparison'}"])
    return [
        Row(f"`evaluate` on {EVALUATED_FRAMES:,} frames, with a tiny network", large.seconds, "s"),
        Row("`evaluate`, ten times the frames: time", large.seconds / small.seconds, "×", "at most 11×"),
        Row(
            "`evaluate`, ten times the frames: memory",
            large.peak_megabytes / small.peak_megabytes,
            "×",
            "flat",
        ),
        Row(
            "`compare`, against its two evaluations",
            compare.seconds / (small.seconds + large.seconds),
            "×",
            "under 1×",
        ),
    ]


def _records(folder: Path, frames: int) -> Path:
    folder.mkdir()
    random, videos = np.random.default_rng(0), []
    jpegs = [
        cv2.imencode(".jpg", each)[1].tobytes()
        for each in random.integers(0, 256, (50, SIDE, SIDE, 3), np.uint8)
    ]
    for first in range(0, frames, VIDEO_FRAMES):
        name, length = f"video{first}", min(VIDEO_FRAMES, frames - first)
        presence = (random.random((length, 7)) < 0.2).astype(np.int8)
        truth = {
            frame: tuple(TrueBox(tool, Box(0.1, 0.1, 0.8, 0.8)) for tool in np.flatnonzero(shown).tolist())
            for frame, shown in enumerate(presence)
        }
        video = LabelledVideo(name, name, "test", None, presence, (length,), truth)
        pictures = (Picture(frame, frame, (SIDE, SIDE), jpegs[frame % 50]) for frame in range(length))
        with (folder / file_name(name)).open("wb") as file:
            videos.append(write_video(video, "test", pictures, file))
    manifest = Manifest(dataset="noise", tools=CHOLEC80_TOOLS, fps=1, mean_colour=(0, 0, 0), videos=videos)
    manifest.write(folder / MANIFEST)
    return folder


def _score(work: Path) -> list[Row]:
    sizes = SCORED_FRAMES // 10, SCORED_FRAMES
    files = [(_boxes(work / f"truth{n}.csv", n, 0), _boxes(work / f"tracks{n}.csv", n, 1)) for n in sizes]
    score(*files[0], work / "warm")
    small, large = (seconds(lambda pair=pair: score(*pair, work / pair[0].stem)) for pair in files)
    truth, tracks = files[-1]
    whole = command([TOOLTRACK, "score", f"--truth={truth}", f"--tracks={tracks}", f"--output_dir={work}"])
    return [
        Row(f"`score` on {SCORED_FRAMES:,} frames of three boxes, with start-up", whole.seconds, "s"),
        Row("`score`, ten times the boxes and ids: time", large / small, "×", "at most 11×"),
        Row(
            "All of `score`, faster than motmetrics' CLEAR MOT at one Θ",
            seconds(lambda: _motmetrics(*files[0])) / small,
            "×",
        ),
    ]


def _boxes(path: Path, frames: int, seed: int) -> Path:
    """Two graspers that keep crossing, and a hook. Ids change every two seconds or so."""
    random, lines = np.random.default_rng(seed), [",".join(HEADER[:9])]
    for index, tool in enumerate(("Grasper", "Grasper", "Hook")):
        frame = np.flatnonzero(random.random(frames) < 0.95)
        track = 3 * np.cumsum(random.random(len(frame)) < 0.02) + index
        x = 400 + 300 * np.sin(frame / 40 + 3 * index) + random.normal(0, 10, len(frame))
        rows = zip(
            frame.tolist(), track.tolist(), random.random(len(frame)).tolist(), x.tolist(), strict=True
        )
        lines += [
            f"{at},{at / 25},{who},{tool},{sure:.4f},{left:.2f},200,120,90" for at, who, sure, left in rows
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def _motmetrics(truth: Path, tracks: Path) -> None:
    true, found = read_tracks(truth), read_tracks(tracks)
    accumulator = motmetrics.MOTAccumulator(auto_id=True)
    for frame in np.union1d(true.frame, found.frame):
        first, second = (
            each.select(slice(*each.frame.searchsorted([frame, frame + 1]))) for each in (true, found)
        )
        iou = iou_matrix(first.box, second.box) * (first.tool[:, None] == second.tool)
        accumulator.update(first.track_id, second.track_id, np.where(iou >= 0.5, 1 - iou, np.nan))
    motmetrics.metrics.create().compute(accumulator, ["mota", "motp"])
