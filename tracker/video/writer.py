"""Writing H.264 in MP4, which every browser and player shows."""

from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import cv2
from av.video.reformatter import ColorRange

from tracker.core.files import atomic_write
from tracker.video.frame import Rgb
from tracker.video.images import resize

_TIME_BASE = Fraction(1, 90_000)  # in which 24, 25, 29.97, 30, 50 and 60 fps are exact
_BT601 = 6  # AVCOL_SPC_SMPTE170M, the matrix of OpenCV's conversion


class VideoWriter:
    """A context manager. The file appears, whole, when the block ends. The first frame fixes the size."""

    def __init__(self, path: Path, fps: float, quick: bool = False) -> None:
        """`quick` gives up a little of the picture's quality for speed."""
        self._quick = quick
        self._path = path
        self._fps = fps
        self._count = 0
        self._ticks = -1

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            draft = stack.enter_context(atomic_write(self._path))
            self._container = stack.enter_context(
                av.open(f"file:{draft.absolute()}", "w", "mp4", container_options={"movflags": "+faststart"})
            )
            self._stream = self._container.add_stream("libx264", Fraction(self._fps).limit_denominator(1001))
            self._stack = stack.pop_all()
        return self

    def write(self, rgb: Rgb, time: float | None = None) -> None:
        """`time` is in seconds. Without it, frames are evenly spaced."""
        if not self._count:
            self._configure(rgb.shape[1], rgb.shape[0])
        rgb = resize(rgb, self._size)
        odd_width, odd_height = self._size[0] % 2, self._size[1] % 2
        if odd_width or odd_height:  # 4:2:0 needs even sides, and padding moves no pixel
            rgb = cv2.copyMakeBorder(rgb, 0, odd_height, 0, odd_width, cv2.BORDER_REPLICATE)
        frame = av.VideoFrame.from_numpy_buffer(cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420), "yuv420p")
        seconds = self._count / self._fps if time is None else time
        self._ticks = max(round(seconds / _TIME_BASE), self._ticks + 1)
        frame.pts, frame.time_base = self._ticks, _TIME_BASE
        self._encode(frame)
        self._count += 1

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error:
            self._stack.__exit__(kind, error, trace)
            return
        with self._stack:
            self._encode(None)

    def _configure(self, width: int, height: int) -> None:
        self._size = width, height
        codec = self._stream.codec_context
        codec.width, codec.height = width + width % 2, height + height % 2
        codec.pix_fmt, codec.colorspace, codec.color_range = "yuv420p", _BT601, ColorRange.MPEG
        codec.time_base = self._stream.time_base = _TIME_BASE
        codec.thread_type = "FRAME"
        # Above 720p, only the quickest preset leaves two cores the time to track as well.
        quick = self._quick or width * height > 1280 * 720
        preset, quality = ("ultrafast", "24") if quick else ("superfast", "21")
        # With B-frames, MP4 gets the length of a video of varying rate wrong.
        codec.options = {"preset": preset, "crf": quality, "bf": "0"}

    def _encode(self, frame: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = round(1 / self._fps / _TIME_BASE)  # only the last frame's is kept
            self._container.mux(packet)
