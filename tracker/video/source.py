"""Opening a recording: a video file, a folder of frames, or several of those in a row."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from tracker.core.errors import UserError
from tracker.video.file import VideoFile
from tracker.video.folder import FrameFolder, list_images
from tracker.video.frame import Chooser, Frame, Size, Source
from tracker.video.images import IMAGE_SUFFIXES
from tracker.video.timing import check_rate

__all__ = ["JoinedSource", "Source", "open_joined", "open_source"]


def open_source(path: Path | str, fps: float | None = None) -> Source:
    """`fps` is the rate at which to take a video's frames (default: all), or the rate of a frame folder."""
    check_rate(fps)
    path = Path(path)
    if path.is_dir():
        return FrameFolder(path, list_images(path), fps)
    if not path.is_file():
        fault = "is not an ordinary file" if path.exists() else "does not exist"
        raise UserError(f"{path} {fault}. Give a video, or a folder of frames.")
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return FrameFolder(path, [path], fps)
    return VideoFile(path, fps)


def open_joined(paths: Sequence[Path], fps: float | None = None) -> Source:
    """As `open_source`, for the parts of one recording, in order."""
    parts = [open_source(path, fps) for path in paths]
    return JoinedSource(parts, fps) if len(parts) > 1 else parts[0]


class JoinedSource(Source):
    """Frames and times run on from each part to the next."""

    def __init__(self, parts: Sequence[Source], fps: float | None) -> None:
        first = parts[0]
        for part in parts:
            if part.size != first.size:
                raise UserError(
                    f"{part.path} is {part.size[0]}×{part.size[1]}, but {first.path} is "
                    f"{first.size[0]}×{first.size[1]}. Join only the files of one recording."
                )
        count = sum(part.native_count for part in parts)
        super().__init__(first.path, first.size, first.native_fps, count, fps)
        self.parts = parts
        self.part_starts: list[float] = []  # in seconds, as far as the last pass reached
        self.fps_assumed = any(part.fps_assumed for part in parts)

    def read(self, choose: Chooser, size: Size | None, sparse: bool) -> Generator[Frame]:
        def shifted(first: int, start: float, index: int, time: float) -> bool | None:
            return choose(first + index, start + time)

        first, start, self.part_starts = 0, 0.0, []
        for part in self.parts:
            self.part_starts.append(round(start, 6))
            try:
                with closing(part.taken(partial(shifted, first, start), size, sparse)) as frames:
                    for frame in frames:
                        yield replace(frame, index=first + frame.index, time=start + frame.time)
            finally:  # a part that breaks takes back frames that it had counted
                self.frames_read = first + part.frames_read
            if part.stopped:
                return
            first, start = self.frames_read, start + part.seconds_read
