"""The clip that every contestant gets: H.264 at 25 fps, like Cholec80's videos."""

import math
import os
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import av
import numpy as np

from tracker.datasets.synthetic.renderer import Renderer
from tracker.datasets.synthetic.scene import script_scene
from tracker.video.file import VIDEO_SUFFIXES
from tracker.video.folder import list_files
from tracker.video.frame import Rgb, Size
from tracker.video.source import open_source
from tracker.video.writer import VideoWriter

SIZE = 854, 480
FPS = 25
CLIPS = os.environ.get("TOOLTRACK_BENCHMARK_CLIPS", "")


def write_clip(path: Path, count: int, size: Size = SIZE) -> Path:
    with VideoWriter(path, FPS) as writer:
        for rgb in islice((_real if CLIPS else _made_up)(count, size), count):
            writer.write(rgb)
    return path


def first_clip() -> Path | None:
    return list_files(Path(CLIPS), VIDEO_SUFFIXES)[0] if CLIPS else None


def repeat_clip(clip: Path, path: Path, count: int) -> Path:
    """`count` frames of `clip` played over and over, in its own encoding and at no cost."""
    with av.open(clip) as source, av.open(path, "w") as output:
        stream = source.streams.video[0]
        packets = [
            (bytes(each), each.pts, each.dts, each.is_keyframe) for each in source.demux(stream) if each.size
        ]
        target, ticks = (
            output.add_stream_from_template(stream),
            round(1 / stream.average_rate / stream.time_base),
        )
        period = packets[-1][2] - packets[0][2] + ticks
        for number in range(count):
            lap, place = divmod(number, len(packets))
            data, shown, decoded, is_keyframe = packets[place]
            packet = av.Packet(data)
            packet.stream, packet.time_base, packet.is_keyframe = target, stream.time_base, is_keyframe
            packet.pts, packet.dts, packet.duration = shown + lap * period, decoded + lap * period, ticks
            output.mux(packet)
    return path


def _real(count: int, size: Size) -> Iterator[Rgb]:
    """An equal part of each clip, as a view with no tool is cheaper to track."""
    clips = list_files(Path(CLIPS), VIDEO_SUFFIXES)
    for clip in cycle(clips):
        frames = open_source(clip).frames(size)
        yield from (frame.rgb for frame in islice(frames, math.ceil(count / len(clips))))


def _made_up(count: int, size: Size) -> Iterator[Rgb]:
    random = np.random.default_rng(0)
    painter = Renderer(script_scene(random, 60 + count / FPS), size, random)
    return (painter.frame(5 + index / FPS) for index in range(count))
