"""Records from videos against decoding alone, and records at Cholec80's real scale."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.harness import TOOLTRACK, Cost, Row, command
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.identity import CHOLEC80_SECONDS, CHOLEC80_SIZE
from tracker.datasets.synthetic.renderer import Renderer
from tracker.datasets.synthetic.scene import script_scene

REAL_LABELS = Path(__file__).parents[2] / "shared/data/cholec80/tool_annotations"

_LOOP_SECONDS = 4
_BITS_A_PIXEL = 6  # a second: 2.5 Mbit/s at 854×480, a little under the mean of 70 GB in 51 hours

# As many videos at once as there are cores, each with FFmpeg's own threads, as `records` does it.
_DECODE = """
import os, sys, av
from concurrent.futures import ThreadPoolExecutor
def decode(path):
    with av.open(path) as container:
        container.streams.video[0].thread_type = "AUTO"
        return sum(1 for _ in container.decode(video=0))
with ThreadPoolExecutor(os.cpu_count()) as pool:
    print(sum(pool.map(decode, sys.argv[1:])))
"""


def measure(work: Path) -> list[Row]:
    return [
        *_scale(work),
        *_videos(work / "480p", CHOLEC80_SIZE, seconds=400),
        *_videos(work / "1080p", (1920, 1080), seconds=100),
    ]


def write_full_scale_cholec80(
    folder: Path, numbers: Iterable[int] = CHOLEC80_SECONDS, size: tuple[int, int] = (96, 64)
) -> Path:
    """Cholec80 as frames, at its real length: 184,498 labels, each on a small made-up picture.

    The labels are the real ones where those are beside the checkout, and otherwise random.
    """
    for number in numbers:
        name, random = f"video{number:02}", np.random.default_rng(number)
        labels = _write_labels(folder, number, CHOLEC80_SECONDS[number])
        if REAL_LABELS.is_dir():
            shutil.copyfile(REAL_LABELS / labels.name, labels)
        first = folder / "frames" / name / f"{name}_000001.png"
        first.parent.mkdir(parents=True)
        cv2.imwrite(str(first), cv2.resize(random.integers(0, 256, (4, 6, 3), np.uint8), size))
        for image in range(2, CHOLEC80_SECONDS[number] + 1):
            os.link(first, f"{first.parent}/{name}_{image:06}.png")
    return folder


def _scale(work: Path) -> list[Row]:
    tenth = range(5, 81, 10)
    share = sum(CHOLEC80_SECONDS[number] for number in tenth) / sum(CHOLEC80_SECONDS.values())
    small = _records(write_full_scale_cholec80(work / "tenth", tenth), "cholec80")
    whole = _records(write_full_scale_cholec80(work / "whole"), "cholec80")
    again = _records(work / "whole", "cholec80")
    return [
        Row("Records of 80 videos and 184,498 small frames", whole.seconds, "s"),
        Row("The same again, which only checks them", again.seconds, "s"),
        Row(
            "Their time a frame, against that of 8 videos",
            whole.seconds * share / small.seconds,
            "×",
            "≤ 1.1×",
        ),
        Row("Their peak memory", whole.peak_megabytes, "MB"),
        Row(
            "Their peak memory, against that of 8 videos",
            whole.peak_megabytes / small.peak_megabytes,
            "×",
            "flat",
        ),
    ]


def _videos(folder: Path, size: tuple[int, int], seconds: int) -> list[Row]:
    videos = [folder / "videos" / f"video{number:02}.mp4" for number in (1, 2)]
    videos[0].parent.mkdir(parents=True)
    loop = _write_loop(folder / "loop.mp4", size)
    for number, video in enumerate(videos, start=1):
        _repeat(loop, video, seconds // _LOOP_SECONDS)
        _write_labels(folder, number, seconds)
    sheet = folder / "intervals.csv"
    sheet.write_text("video,tool,start,end\nvideo01,Stapler,0:10,0:20\nvideo02,Stapler,5,30\n")

    decoding = command([sys.executable, "-c", _DECODE, *videos]).seconds
    costs = {
        "Cholec80's labels": _records(folder, "cholec80"),
        "a sheet of intervals": _records(
            folder, "custom", f"--labels={sheet}", "--train_videos=video01,video02"
        ),
    }
    return [
        Row(
            f"Records from {size[1]}p videos and {labels}, against decoding alone",
            cost.seconds / decoding,
            "×",
            "≤ 1.3×",
        )
        for labels, cost in costs.items()
    ]


def _records(data: Path, dataset: str, *flags: str) -> Cost:
    places = [f"--data_dir={data}", f"--output_dir={data}-{dataset}"]
    return command([TOOLTRACK, "records", f"--dataset={dataset}", *places, *flags])


def _write_labels(folder: Path, number: int, seconds: int) -> Path:
    path = folder / "tool_annotations" / f"video{number:02}-tool.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    presence = np.random.default_rng(number).random((seconds, len(CHOLEC80_TOOLS))) < 0.2
    rows = np.column_stack([25 * np.arange(seconds), presence])
    np.savetxt(path, rows, "%d", "\t", header="\t".join(["Frame", *CHOLEC80_TOOLS]), comments="")
    return path


def _write_loop(path: Path, size: tuple[int, int]) -> Path:
    """At Cholec80's bit rate for each pixel, which is what sets the cost of decoding."""
    random = np.random.default_rng(0)
    renderer = Renderer(script_scene(random, _LOOP_SECONDS), CHOLEC80_SIZE, random)
    with av.open(str(path), "w") as output:
        stream = output.add_stream("libx264", 25, {"preset": "veryfast"})
        stream.codec_context.width, stream.codec_context.height = size
        stream.codec_context.bit_rate = _BITS_A_PIXEL * size[0] * size[1]
        for index in range(25 * _LOOP_SECONDS):
            output.mux(stream.encode(av.VideoFrame.from_ndarray(renderer.frame(index / 25), "rgb24")))
        output.mux(stream.encode(None))
    return path


def _repeat(loop: Path, path: Path, times: int) -> None:
    with av.open(str(loop)) as first, av.open(str(path), "w") as output:
        stream = output.add_stream_from_template(first.streams.video[0])
        length = first.streams.video[0].duration
        for turn in range(times):
            with av.open(str(loop)) as source:
                for packet in source.demux(video=0):
                    if length and packet.pts is not None and packet.dts is not None:
                        packet.pts, packet.dts = packet.pts + turn * length, packet.dts + turn * length
                        packet.stream = stream
                        output.mux(packet)
