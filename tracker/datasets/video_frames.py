"""Labelled frames that are inside a video file."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.datasets.jpeg import as_jpeg
from tracker.datasets.labelled import Picture
from tracker.video.file import VideoFile
from tracker.video.frame import Rgb

_SAMPLES, _SAMPLE_BYTES = 16, 1 << 16


def sampled_digest(path: Path, prefix: bytes = b"") -> str:
    """Of a file's length and a megabyte from all through it: hours of video take no longer than seconds."""
    length = path.stat().st_size
    digest = hashlib.sha256(prefix + str(length).encode())
    with path.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(length * sample // _SAMPLES)
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()


def _picture(index: int, time: float, rgb: Rgb) -> Picture:
    # Scaled as an image file is, and not in the decoder, so that both give the same bytes.
    return Picture(index, time, (rgb.shape[1], rgb.shape[0]), as_jpeg(rgb))


@dataclass(frozen=True, eq=False)
class VideoFrames:
    """Some frames of a video file."""

    path: Path
    moments: NDArray[np.number]  # ascending

    @cached_property
    def _video(self) -> VideoFile:
        return VideoFile(self.path)

    def size(self) -> tuple[int, int]:
        return self._video.size

    def signature(self) -> bytes:
        self.size()  # so that a file that is no video is refused before any work starts
        return bytes.fromhex(sampled_digest(self.path, self.moments.tobytes()))


@dataclass(frozen=True, eq=False)
class FramesByIndex(VideoFrames):
    labels: Path  # for messages
    fps: float | None = None  # where the data set defines a frame's time by its index
    most_frames: int | None = None  # where the labels are meant to cover the whole video

    def pictures(self, pool: Executor) -> Iterator[Picture]:
        wanted, found = self.moments.tolist(), 0
        too_far = [self.most_frames] if self.most_frames else []  # asked for only to learn whether it exists
        with closing(self._video.frames_at(wanted + too_far)) as frames:
            for frame in frames:
                if frame.index in too_far:
                    raise self._misfit(f"has more than {self.most_frames} frames")
                found += 1
                time = frame.index / self.fps if self.fps else frame.time
                yield _picture(frame.index, time, frame.rgb)
        if found < len(wanted):
            raise self._misfit(f"has only {self._video.frames_read} frames")

    def _misfit(self, fault: str) -> UserError:
        return UserError(
            f"{self.path} {fault}, but its labels in {self.labels} end at frame {self.moments[-1]}. "
            "Check that both are whole and belong together."
        )


@dataclass(frozen=True, eq=False)
class FramesByTime(VideoFrames):
    """The frame on show at each time, give or take half a frame. In a stall, times may share one."""

    def pictures(self, pool: Executor) -> Iterator[Picture | None]:
        taken, slack = -1, 0.5 / self._video.native_fps
        with closing(self._video.decoded()) as frames:
            shown, following = next(frames), next(frames, None)
            for time in self.moments.tolist():
                while following and following.time - time < min(slack, time - shown.time):
                    shown, following = following, next(frames, None)
                is_new = shown.index > taken
                yield _picture(shown.index, shown.time, shown.display.rgb(shown.frame)) if is_new else None
                taken = shown.index
