"""Our model beside YOLO11n, in its fastest form and in its default one. Every ratio is from this one run.

YOLO is untrained, so its tracker costs it nothing.

TOOLTRACK_BENCHMARK_MODEL    a model to use in place of the bundled one, such as thin
TOOLTRACK_BENCHMARK_CLIPS    a folder of real clips to use in place of made-up ones
TOOLTRACK_BENCHMARK_PEER     where to keep the peer's environment, in place of tooltrack's cache folder
TOOLTRACK_BENCHMARK_LARGE    the model that ours was distilled from; with the next, it adds rows on accuracy
TOOLTRACK_BENCHMARK_RECORDS  records to compare the two on, separated by commas; their val split is used
TOOLTRACK_BENCHMARK_QUICK    set it to check, on a few frames, that everything runs
"""

import json
import os
import sys
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.harness import QUICK, TOOLTRACK, Cost, Row, command
from benchmarks.rivals import peer, race
from benchmarks.rivals.clip import first_clip, repeat_clip, write_clip
from benchmarks.tracking import MODEL

LARGE, RECORDS = (os.environ.get(f"TOOLTRACK_BENCHMARK_{name}", "") for name in ("LARGE", "RECORDS"))
ROUNDS = 1 if QUICK else 3  # the contestants take turns, and a figure is the median of the rounds
FRAMES, LONG, OPERATION = (12, 60, 100) if QUICK else (400, 2400, 15_000)
ALLOWED_LOSS = {"presence F1": 1, "localisation": 2, "mask IoU": 3}  # points

DECODE = """
import av, sys
with av.open(sys.argv[1]) as container:
    container.streams.video[0].thread_type = "AUTO"
    for frame in container.decode(video=0):
        pass
"""


def measure(work: Path) -> list[Row]:
    clip = write_clip(work / "clip.mp4", FRAMES)
    return [*_against_the_peer(work, clip), *_one_frame_a_second(work, clip), *_accuracy(work)]


def _against_the_peer(work: Path, clip: Path) -> list[Row]:
    track, few = partial(_track, work), write_clip(work / "few.mp4", 4)
    one, long = write_clip(work / "one.mp4", 1), repeat_clip(clip, work / "long.mp4", LONG)

    def ours_serial(video: Path) -> race.Lap:
        return race.run(sys.executable, "run_ours", MODEL, "auto", video, "serial")

    peer.prepare(few)
    # A first run compiles networks and byte code, and reads libraries from the disk.
    track(one), track(few), ours_serial(few)
    peer.ultralytics(few), peer.int8(few, "serial"), peer.int8(few, "overlapped")

    rounds = []
    for _ in range(ROUNDS):
        short_run, long_run = track(clip), track(long)
        yolo_short, yolo_long = (peer.int8(video, "overlapped") for video in (clip, long))
        ultralytics, ours, yolo = peer.ultralytics(clip), ours_serial(clip), peer.int8(clip, "serial")
        # What more frames add to the whole process: results come late and in bursts, so cannot be timed.
        our_fps = (LONG - FRAMES) / (long_run.seconds - short_run.seconds)
        yolo_fps = max((LONG - FRAMES) / (yolo_long.seconds - yolo_short.seconds), yolo.fps)
        steady = "Steady state of `track`, outlines and files included"
        rounds.append([
            Row(
                f"{steady}, against YOLO11n's network in int8, overlapped",
                our_fps / yolo_fps, "×", "2× or more",
            ),
            Row(
                f"The whole command on {FRAMES} frames, against Ultralytics' default",
                ultralytics.seconds / short_run.seconds, "×", "11× or more",
            ),
            Row(
                "Median latency of one frame, against that of YOLO11n in int8",
                median(ours.latencies) / median(yolo.latencies), "×", "at most 0.6×",
            ),
            Row("Peak memory of the command", long_run.peak_megabytes, "MB", "at most 300 MB"),
            Row("Start-up: the command on a video of one frame", track(one).seconds, "s", "at most 0.6 s"),
            Row(steady, our_fps, "fps"),
            Row("Steady state of YOLO11n in int8, overlapped", yolo_fps, "fps"),
        ])  # fmt: skip
    medians = [
        Row(same[0].what, median(row.value for row in same), same[0].unit, same[0].target)
        for same in zip(*rounds, strict=True)
    ]
    return [
        *medians,
        *race.figures("tooltrack, a frame at a time", ours),
        *race.figures("YOLO11n in int8, a frame at a time", yolo),
        *race.figures("Ultralytics", ultralytics),
    ]


def _one_frame_a_second(work: Path, clip: Path) -> list[Row]:
    """Both sides are whole processes. Without B-frames, a decoder can skip next to nothing."""
    videos = {"a clip as it was given": first_clip(), "H.264 without B-frames": clip}
    rows = []
    for name, video in videos.items():
        if video:
            long = repeat_clip(video, work / f"operation{len(rows)}{video.suffix}", OPERATION)
            ratio = median(
                _track(work, long, "--fps=1").seconds
                / command([sys.executable, "-c", DECODE, long], race.ENVIRONMENT).seconds
                for _ in range(ROUNDS)
            )
            what = f"`--fps=1` on {OPERATION:,} frames of {name}, against only decoding them all"
            rows.append(Row(what, ratio, "×", "at most 1.1×"))
    return rows


def _accuracy(work: Path) -> list[Row]:
    if not (LARGE and RECORDS):
        return []

    def scores(model: str, runtime: str) -> list[float | None]:
        flags = f"--model={model}", f"--runtime={runtime}", f"--output_dir={work / runtime}"
        command([TOOLTRACK, "evaluate", f"--records_dir={RECORDS}", "--split=val", *flags], race.ENVIRONMENT)
        metrics = json.loads((work / runtime / "metrics.json").read_text(encoding="utf-8"))
        places = ("presence", "f1"), ("localization", "mean"), ("masks", "iou")
        return [(metrics.get(group) or {}).get(name) for group, name in places]

    pairs = zip(ALLOWED_LOSS.items(), scores(LARGE, "float32"), scores(MODEL, "auto"), strict=True)
    return [
        Row(
            f"Val {name} given up to the large model in float32",
            100 * (large - ours),
            "points",
            f"at most {most}",
        )
        for (name, most), large, ours in pairs
        if large is not None and ours is not None
    ]


def _track(work: Path, video: Path, *flags: str) -> Cost:
    arguments = video, f"--model={MODEL}", f"--output_dir={work}/out", "--overwrite", *flags
    return command([TOOLTRACK, "track", *arguments], race.ENVIRONMENT)
