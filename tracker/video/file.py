"""A video file."""

import math
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer

from tracker.core.errors import UserError
from tracker.video.decoding import CONTAINERS, DECODER_OPTIONS, decode, frame_rate, stamp, video_stream
from tracker.video.display import Display
from tracker.video.frame import BrokenVideo, Frame, Size, check_size
from tracker.video.timing import Clock, Sampler
from tracker.video.truncation import is_cut_off

VIDEO_SUFFIXES = frozenset({
    ".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".m2v", ".vob", ".ts", ".mts", ".m2ts",
    ".wmv", ".asf", ".flv", ".mxf", ".ogv", ".3gp", ".dv", ".y4m", ".h264", ".264", ".h265", ".hevc",
    ".mjpeg",
})  # fmt: skip


@dataclass(frozen=True, eq=False)
class Decoded:
    """A frame that is not yet RGB: converting can cost as much as decoding, and may not be needed."""

    index: int  # the source's own, from 0
    time: float
    frame: av.VideoFrame
    display: Display


class VideoFile:
    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.path = path
        self.frames_read = 0
        with open_video(path) as (container, stream):
            first = next(_sound_frames(path, container, stream))
            self.size = Display(first, stream.sample_aspect_ratio).size
            check_size(path, self.size)
            self.native_fps = frame_rate(stream)
            count = stream.frames or round((container.duration or 0) / av.time_base * self.native_fps)
        self.fps = Sampler(self.native_fps, fps).fps
        self.frame_count = math.ceil(count * (self.fps / self.native_fps)) or None

    def frames(self, size: Size | None = None) -> Generator[Frame, None, None]:
        sampler = Sampler(self.native_fps, self.fps)
        with closing(self.decoded()) as frames:
            for each in frames:
                self.frames_read = each.index + 1
                if sampler.keeps(each.time):
                    yield Frame(each.index, each.time, self.size, each.display.rgb(each.frame, size))

    def decoded(self) -> Generator[Decoded, None, None]:
        """Every frame, whatever the rate asked for."""
        clock, display = Clock(self.native_fps), None
        with open_video(self.path) as (container, stream):
            stream.codec_context.thread_type = "AUTO"
            for index, frame in enumerate(_sound_frames(self.path, container, stream)):
                display = display or Display(frame, stream.sample_aspect_ratio)
                yield Decoded(index, clock.time(stamp(frame, stream)), frame, display)


@contextmanager
def open_video(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    try:
        container = av.open(
            f"file:{path.absolute()}",  # or a name like "http:a.mp4" would be taken for an address
            options=DECODER_OPTIONS,
            # Made-up timestamps come out of order where AVI holds B-frames.
            container_options={"format_whitelist": CONTAINERS, "fflags": "-genpts"},
        )
    except PermissionError:
        raise UserError(f"{path} may not be read. Check its permissions.") from None
    except av.FFmpegError:
        raise UserError(
            f"{path} is not a video, or is too damaged to open. Check that it plays; "
            "for a playlist, name the videos themselves."
        ) from None
    with container:
        yield container, video_stream(container, path)


def _sound_frames(path: Path, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
    count, fault = 0, None
    try:
        for frame in decode(container, stream):
            if frame is not None:
                count += 1
                yield frame
            elif count:  # before that, it is a recording that began between two key frames
                fault = "a frame is damaged"
                break
    except av.FFmpegError as error:
        fault = error.strerror
    if not count:
        raise UserError(f"{path} holds no frames. Check that it plays, or copy it again.")
    if is_cut_off(path, container.format.name):
        fault = "it is cut off"
    if fault:
        raise BrokenVideo(f"{path} breaks after {count} frames: {fault}. Copy it again, or repair it.")
