"""When frames happen, and which to keep at a lower rate."""

import math

from tracker.core.errors import UserError

_TICK = 1e-3  # Matroska and FLV round timestamps to this
_NEARLY_WHOLE = 0.002  # NTSC's rates are a thousandth short


class Clock:
    """Turns a recording's timestamps into seconds since its first frame, which always rise."""

    def __init__(self, fps: float) -> None:
        self._step = 1 / fps
        self._origin: float | None = None
        self._time = -self._step

    def time(self, stamp: float | None) -> float:
        expected = self._time + self._step
        if stamp is None:  # a bare H.264 stream has none
            self._time = expected
            return self._time
        # Recorders that join files restart their stamps.
        if self._origin is None or stamp - self._origin < self._time - 1.5 * self._step:
            self._origin = stamp - expected
        time = stamp - self._origin
        self._time = time if time > self._time else self._time + _TICK
        return self._time


class Sampler:
    """Keeps the first frame of each 1/`wanted` of a second; or all, if the source is no faster than that.

    Where that is all but every nth frame, as 1 fps is of 29.97, it is exactly every nth, which labelling
    tools need. It keeps none before `start`.
    """

    def __init__(
        self, native: float, wanted: float | None, start: float | None = None, end: float | None = None
    ) -> None:
        self.fps = min(native, wanted or native)
        stride = round(native / self.fps)
        self._least_gap = 0.0
        if 1e-9 < abs(stride * self.fps / native - 1) < _NEARLY_WHOLE:
            self.fps, self._least_gap = native / stride, (stride - 0.5) / native
        self._all = self.fps == native
        self._start, self._end = start or 0, math.inf if end is None else end
        self._slot, self._kept = -1, -math.inf

    def keeps(self, time: float) -> bool:
        time += _TICK / 2 - self._start
        if self._all or time < 0:
            return time >= 0
        previous, self._slot = self._slot, math.floor(time * self.fps + 1e-9)
        keeps = time - self._kept >= self._least_gap if self._least_gap else self._slot > previous
        self._kept = time if keeps else self._kept
        return keeps

    def is_past(self, time: float) -> bool:
        return time + _TICK / 2 >= self._end


def check_rate(fps: float | None, flag: str = "fps") -> None:
    if fps is not None and not 1e-3 <= fps <= 1e3:
        raise UserError(f"--{flag}={fps:g} is not a frame rate. Give a number from 0.001 to 1000.")
