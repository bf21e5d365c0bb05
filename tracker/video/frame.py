"""A decoded picture, and the interface of the recordings that give them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.errors import UserError
from tracker.core.limits import MAX_FRAME_SIDE
from tracker.video.timing import Sampler

Size = tuple[int, int]  # width, height
Rgb = NDArray[np.uint8]  # (height, width, 3)
# Is asked once of each frame's index and time, in order: whether to take it, or None to stop before it.
Chooser = Callable[[int, float], bool | None]

_STEEPEST_SHRINK = 2.3  # past this, interpolation leaves out enough pixels to differ from averaging them


@dataclass(frozen=True, eq=False)
class Frame:
    index: int  # the source's own, from 0
    time: float  # seconds since the first frame
    size: Size  # of the source as a player shows it, whatever `rgb` has been scaled to
    rgb: Rgb

    def scaled(self, size: Size, view: Box | None = None) -> Rgb:
        """The picture, or the part of it that `view` covers in the source's pixels, scaled to `size`."""
        rgb = self.rgb
        if view:
            across, down = rgb.shape[1] / self.size[0], rgb.shape[0] / self.size[1]
            left, top, right, bottom = (max(0, round(edge)) for edge in view.scaled(across, down).xyxy)
            rgb = rgb[top:bottom, left:right]
        elif size[0] * size[1] < rgb.shape[0] * rgb.shape[1]:
            # Models that see the whole frame learnt from averaged areas, and lose boxes to any aliasing.
            rgb = quick_resize(rgb, (2 * size[0], 2 * size[1]))
        return quick_resize(rgb, size)


def quick_resize(rgb: Rgb, size: Size) -> Rgb:
    """Within about a level of averaging areas, and several times as fast: it halves, then interpolates."""
    while (sides := rgb.shape[1::-1]) != tuple(size):
        step = [
            side // 2 if side > _STEEPEST_SHRINK * goal else goal
            for side, goal in zip(sides, size, strict=True)
        ]
        rgb = cv2.resize(rgb, step, interpolation=cv2.INTER_LINEAR)
    return rgb


class BrokenVideo(UserError):
    """A recording that cannot be read to its end. The frames given before this was raised are sound."""


class Source(ABC):
    """A recording. `fps` is the rate at which to take its frames (default: all)."""

    def __init__(self, path: Path, size: Size, native_fps: float, count: int, fps: float | None) -> None:
        self.path = path
        self.size = size  # as a player shows the first frame
        self.native_fps = native_fps  # the mean, where it varies
        self.native_count = count  # of frames, going by a header that may be wrong; 0 if unknown
        self.fps_assumed = False
        self.fps = Sampler(native_fps, fps).fps  # of the frames that `frames` gives
        self._asked_fps = fps
        # How far the last pass reached, with the frames that it left out, and whether it was told to stop.
        self.frames_read, self.seconds_read, self.stopped = 0, 0.0, False

    @property
    def frame_count(self) -> int | None:
        """How many `frames` should give."""
        return self.count_between(None, None)

    def count_between(self, start: float | None, end: float | None) -> int | None:
        seconds = min(self.native_count / self.native_fps, end or math.inf) - (start or 0)
        return max(0, math.ceil(seconds * self.fps - 1e-6)) or None

    def frames(
        self, size: Size | None = None, start: float | None = None, end: float | None = None
    ) -> Generator[Frame]:
        """From `start` seconds up to, but not at, `end`, scaled to `size`.

        Raises `BrokenVideo` after the last sound frame of a bad file.
        """
        sampler = Sampler(self.native_fps, self._asked_fps, start, end)
        sparse = self.fps < self.native_fps or bool(start)
        return self.taken(
            lambda _, time: None if sampler.is_past(time) else sampler.keeps(time), size, sparse
        )

    def frames_at(self, indices: Sequence[int], size: Size | None = None) -> Generator[Frame]:
        """The frames with these indices, whatever the rate asked for."""
        wanted = set(indices)
        last = max(wanted, default=-1)
        return self.taken(
            lambda index, _: None if index > last else index in wanted, size, len(wanted) <= last
        )

    def taken(self, choose: Chooser, size: Size | None, sparse: bool) -> Generator[Frame]:
        """One pass. `sparse` says that many frames will be left out."""

        def counted(index: int, time: float) -> bool | None:
            chosen = choose(index, time)
            if chosen is None:
                self.stopped = True
            else:
                self.frames_read, self.seconds_read = index + 1, time + 1 / self.native_fps
            return chosen

        self.frames_read, self.seconds_read, self.stopped = 0, 0.0, False
        yield from self.read(counted, size, sparse)

    @abstractmethod
    def read(self, choose: Chooser, size: Size | None, sparse: bool) -> Generator[Frame]:
        """The frames chosen."""


def check_size(name: object, size: Size) -> None:
    if max(size) > MAX_FRAME_SIDE:
        raise UserError(
            f"{name} is {size[0]}×{size[1]}, past the limit of {MAX_FRAME_SIDE} pixels a side. Scale it down."
        )
