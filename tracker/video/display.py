"""From a decoder's frames to the picture that a player shows."""

import copy
from typing import Self, SupportsFloat

import av
import cv2
import numpy as np
from av.video.reformatter import Interpolation, VideoReformatter

from tracker.video.frame import Rgb, Size, quick_resize


class Display:
    """Squares the pixels, removes interlacing, turns and scales. One thread at a time may use it.

    The first frame fixes the size, so that a recording whose size changes keeps one set of coordinates.
    """

    def __init__(self, first: av.VideoFrame, pixel_aspect: SupportsFloat | None) -> None:
        # The display matrix of ISO 14496-12 sends (x, y) to (a·x + c·y, b·x + d·y).
        matrix = first.side_data.get("DISPLAYMATRIX")
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
        self._transposed = abs(b) > abs(a)
        self._mirrored, self._upended = (c < 0, b < 0) if self._transposed else (a < 0, d < 0)
        self.size = self._turned((max(1, round(first.width * float(pixel_aspect or 1))), first.height))
        self._reformatter = VideoReformatter()  # building its filters costs more than using them

    def copy(self) -> Self:
        """One for another thread."""
        other = copy.copy(self)
        other._reformatter = VideoReformatter()
        return other

    def rgb(self, frame: av.VideoFrame, size: Size | None = None) -> Rgb:
        width, height = self._turned(size or self.size)
        # FFmpeg converts three times as fast when it need not also scale.
        converted = self._reformatter.reformat(
            frame, format="rgb24", interpolation=Interpolation.AREA, threads=1
        )
        rgb = np.asarray(converted.to_ndarray(), np.uint8)
        if frame.interlaced_frame:  # keeping one field leaves no combs
            rgb = cv2.resize(rgb[::2], (width, height), interpolation=cv2.INTER_AREA)
        rgb = np.ascontiguousarray(quick_resize(rgb, (width, height)))
        if self._transposed:
            rgb = cv2.transpose(rgb)
        if self._mirrored:
            rgb = cv2.flip(rgb, 1)
        if self._upended:
            rgb = cv2.flip(rgb, 0)
        return rgb

    def _turned(self, size: Size) -> Size:
        return (size[1], size[0]) if self._transposed else size
