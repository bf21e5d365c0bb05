"""A video file."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer

from tracker.core.errors import UserError
from tracker.video.decoding import CONTAINERS, DECODER_OPTIONS, decode, frame_rate, stamp, video_stream
from tracker.video.dicom import embedded_video
from tracker.video.display import Display
from tracker.video.frame import BrokenVideo, Chooser, Frame, Size, Source, check_size
from tracker.video.skipping import CannotSkip, can_skip, decode_chosen
from tracker.video.timing import Clock
from tracker.video.truncation import is_cut_off

VIDEO_SUFFIXES = frozenset({
    ".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".m2v", ".vob", ".ts", ".mts", ".m2ts",
    ".wmv", ".asf", ".flv", ".mxf", ".ogv", ".3gp", ".dv", ".y4m", ".h264", ".264", ".h265", ".hevc",
    ".mjpeg", ".m2t", ".mpv", ".mpe", ".m1v", ".f4v", ".3g2", ".mjpg", ".265", ".nut", ".ivf", ".qt",
})  # fmt: skip


@dataclass(frozen=True, eq=False)
class Decoded:
    """A frame that is not yet RGB: converting can cost as much as decoding, and may not be needed."""

    index: int  # the source's own, from 0
    time: float
    frame: av.VideoFrame
    display: Display


class VideoFile(Source):
    def __init__(self, path: Path, fps: float | None = None) -> None:
        with open_video(path) as (container, stream):
            first = next(_sound_frames(path, container, stream))
            self._display = Display(first, stream.sample_aspect_ratio)
            check_size(path, self._display.size)
            rate = frame_rate(stream)
            count = stream.frames or round((container.duration or 0) / av.time_base * rate)
            self._can_skip = can_skip(container, stream) and not _is_cut_off(path, container)
        super().__init__(path, self._display.size, rate, count, fps)

    def read(self, choose: Chooser, size: Size | None, sparse: bool) -> Generator[Frame]:
        display = self._display.copy()
        with closing(self._chosen(choose, sparse)) as frames:
            for index, time, frame in frames:
                yield Frame(index, time, self.size, display.rgb(frame, size))

    def _chosen(self, choose: Chooser, sparse: bool) -> Generator[tuple[int, float, av.VideoFrame]]:
        # Should skipping fail, a second pass takes over, and `choose` must not be asked twice.
        asked, owed = 0, set()

        def once(index: int, time: float) -> bool | None:
            nonlocal asked
            if index < asked:
                return index in owed
            chosen = choose(index, time)
            asked += chosen is not None
            if chosen:
                owed.add(index)
            return chosen

        if sparse and self._can_skip:
            with suppress(CannotSkip), open_video(self.path) as (container, stream):
                stream.codec_context.thread_type = "AUTO"
                for index, time, frame in decode_chosen(container, stream, Clock(self.native_fps), once):
                    owed.remove(index)
                    yield index, time, frame
                return
        reached = 0
        try:
            with closing(self.decoded()) as frames:
                for each in frames:
                    chosen, reached = once(each.index, each.time), each.index + 1
                    if chosen is None:
                        return
                    if chosen:
                        owed.remove(each.index)
                        yield each.index, each.time, each.frame
        except BrokenVideo:
            self.frames_read = reached
            raise

    def decoded(self) -> Generator[Decoded]:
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
            _address(path),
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


def _address(path: Path) -> str:
    address = f"file:{path.absolute()}"  # or a name like "http:a.mp4" would be taken for an address
    span = embedded_video(path)
    return f"subfile,,start,{span[0]},end,{span[1]},,:{address}" if span else address


def _is_cut_off(path: Path, container: InputContainer) -> bool:
    span = embedded_video(path)
    return span[1] > path.stat().st_size if span else is_cut_off(path, container.format.name)


def _sound_frames(path: Path, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
    count, fault = 0, None
    try:
        for frame in decode(container.demux(stream), stream):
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
    if _is_cut_off(path, container):
        fault = "it is cut off"
    if fault:
        raise BrokenVideo(f"{path} breaks after {count} frames: {fault}. Copy it again, or repair it.")
