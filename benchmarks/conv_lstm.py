"""What a ConvLSTM adds on real runs of frames: beside its baseline, and beside itself with its state reset.

TOOLTRACK_BENCHMARK_CONV_LSTM  a baseline's run, then the runs that started from it, separated by commas
TOOLTRACK_BENCHMARK_RECORDS    records, separated by commas; the long runs of their val and test splits count

Without both, nothing is measured. Each difference has a 95% interval, from the same resamples of both sides.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from unittest import mock

import cv2
import numpy as np

from benchmarks.harness import Row
from tracker.bundle.store import SavedModel
from tracker.core.progress import SILENT
from tracker.inference.choice import open_runtime
from tracker.inference.model import Model
from tracker.metrics.evaluator import Evaluator
from tracker.metrics.pooling import pool
from tracker.metrics.resampling import DRAWS, Resampling
from tracker.records.collection import RecordedVideo, open_records
from tracker.video.frame import Frame
from tracker.video.images import decode_image
from tracker.video.source import open_source

RUNS, RECORDS = (os.environ.get(f"TOOLTRACK_BENCHMARK_{name}", "") for name in ("CONV_LSTM", "RECORDS"))
SHORTEST_RUN = 5  # labelled frames
HIDDEN_SECONDS = 0.2
SCORES = {
    "presence.f1": "presence F1",
    "presence.map": "mAP",
    "localization.mean": "localisation",
    "tracking.0.3.mota": "MOTA at 0.3",
}
JITTER = "jitter"


def measure(work: Path) -> list[Row]:
    if not (RUNS and RECORDS):
        return []
    records = open_records([Path(each) for each in RECORDS.split(",")])
    videos = [*records.split("val"), *records.split("test")]
    saved = [SavedModel(Path(run)) for run in RUNS.split(",")]
    plain, *runtimes = (open_runtime(each, "auto", SILENT) for each in saved)
    baseline = Model(saved[0].card.model_copy(update={"tracking": saved[1].card.tracking}), plain)
    rows = []
    for every_frame, occluded in product((False, True), repeat=2):
        setting = f"{'every frame' if every_frame else '1 fps'}{', occluded' * occluded}"
        clips = [video for video in videos if video.video_file() or not every_frame]
        without = _draws(baseline, clips, every_frame, occluded)
        rows += [_row(f"{setting}: the baseline", score, draws) for score, draws in without.items()]
        for each, runtime in zip(saved[1:], runtimes, strict=True):
            own, reset = (
                _draws(Model(each.card, runtime, stateless), clips, every_frame, occluded)
                for stateless in (False, True)
            )
            for (rival, theirs), score in product({"the baseline": without, "reset": reset}.items(), own):
                what = f"{setting}: {each.card.name} less {rival}"
                rows.append(_row(what, score, own[score] - theirs[score]))
    return rows


def _row(what: str, score: str, draws: np.ndarray) -> Row:
    if score == JITTER:
        return Row(f"{what}: {JITTER}", draws[0], "pixels")
    low, high = np.nanquantile(100 * draws[1:], [0.025, 0.975])
    return Row(f"{what}: {SCORES[score]} [{low:.1f}, {high:.1f}]", 100 * draws[0], "points")


def _draws(
    model: Model, videos: Sequence[RecordedVideo], every_frame: bool, occluded: bool
) -> dict[str, np.ndarray]:
    """Each score on the real frames, then on each resample. Jitter is the median jerk of a tip or a box."""
    evaluator, jerks = Evaluator(model.card.tools), []
    for video in videos:
        frames = video.read(model.card.tools)
        runs = [run for length in video.runs if len(run := list(islice(frames, length))) >= SHORTEST_RUN]
        if runs:
            evaluator.start_video(video.source, video.operation, sum(map(len, runs)), video.fps)
        for number, run in enumerate(runs):
            pictures = (Frame(each.frame, each.time, each.size, decode_image(each.image)) for each in run)
            fps, labelled, places = video.fps, {each.frame: each for each in run}, {}
            if every_frame:
                source = open_source(video.video_file())
                fps, pictures = source.fps, source.frames_at(range(run[0].frame, run[-1].frame + 1))
            hidden = [each.time for each in run[1::2]] * occluded
            for result in model.stream(fps).track(_occluded(pictures, hidden)):
                if stored := labelled.get(result.frame):
                    evaluator.add(number, stored.presence, result, stored.truth)
                for each in reversed(result.detections):
                    places[each.tool, result.frame] = complex(*(each.tip or each.box.centre))
            jerks += [
                abs(places[tool, frame - 1] - 2 * place + places[tool, frame + 1])
                for (tool, frame), place in places.items()
                if (tool, frame - 1) in places and (tool, frame + 1) in places
            ]
    draws = {}
    with mock.patch.object(Resampling, "intervals", lambda _, scores: draws.update(scores) or {}):
        pool(evaluator.videos(), model.card.tools, DRAWS)
    jitter = {JITTER: np.median(jerks, keepdims=True)} if every_frame else {}
    return {score: draws[score] for score in SCORES if score in draws} | jitter


def _occluded(frames: Iterable[Frame], times: Sequence[float]) -> Iterator[Frame]:
    """For a moment up to each of `times`, a disc of the picture's own colour hides a part of its middle."""
    for frame in frames:
        if time := next((each for each in times if -1e-3 < each - frame.time < HIDDEN_SECONDS), None):
            height, width = frame.rgb.shape[:2]
            x, y = np.random.default_rng(round(time)).uniform(0.3, 0.7, 2) * (width, height)
            colour = cv2.mean(frame.rgb[height // 4 : -height // 4, width // 4 : -width // 4])
            frame = replace(
                frame, rgb=cv2.circle(frame.rgb.copy(), (int(x), int(y)), height // 3, colour, -1)
            )
        yield frame
