"""Where a frame shows nothing. A network that was only ever shown tools finds some there too."""

from functools import cached_property
from math import ceil

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box

_COLUMNS, _ROWS = 64, 36
# In levels out of 255. Black borders stay under 5; the dullest tip that we measured deviates by 4.9.
_BLACK = 10
_FLAT_DEVIATION = 3.0
_LEAST_LIT_BOX = 0.4
_LEAST_LIT_FRAME = 0.03  # a recorder that has no signal may still draw a caption


class FieldOfView:
    """Judges one frame by a thumbnail, in which noise is averaged down."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        self._rgb = rgb

    @cached_property
    def _thumbnail(self) -> np.ndarray:
        sampled = cv2.resize(self._rgb, (2 * _COLUMNS, 2 * _ROWS), interpolation=cv2.INTER_LINEAR)
        return cv2.resize(sampled, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA)

    @cached_property
    def blank(self) -> bool:
        return _flat(self._thumbnail) or _lit_share(self._thumbnail) < _LEAST_LIT_FRAME

    @property
    def depth(self) -> NDArray[np.float32]:
        return depth_in_view(self._thumbnail)

    def shows(self, box: Box, size: tuple[int, int]) -> bool:
        """Whether there is anything to see in a box, which is in the pixels of a source of `size`."""
        cells = box.scaled(_COLUMNS / size[0], _ROWS / size[1])
        inside = self._crop(cells, margin=0)
        # With a margin, a tip of one colour still stands out from what is around it.
        if not inside.size or _flat(self._crop(cells, margin=2)):
            return False
        return _lit_share(inside) >= _LEAST_LIT_BOX

    def _crop(self, cells: Box, margin: int) -> NDArray[np.uint8]:
        x, y, width, height = cells
        return self._thumbnail[
            max(0, int(y) - margin) : max(0, ceil(y + height) + margin),
            max(0, int(x) - margin) : max(0, ceil(x + width) + margin),
        ]


def depth_in_view(thumbnail: NDArray[np.uint8]) -> NDArray[np.float32]:
    """How far each pixel is from the edge of what the endoscope shows."""
    brightness = cv2.blur(thumbnail.max(axis=-1), (3, 3))
    border = min(float(np.median(brightness[[2, 2, -3, -3], [2, -3, 2, -3]])), 30)
    view = np.zeros(np.add(brightness.shape, 2), np.uint8)
    if (lit := cv2.findNonZero((brightness > border + 8).astype(np.uint8))) is not None:
        cv2.fillConvexPoly(view, cv2.convexHull(lit) + 1, 1)
    return cv2.distanceTransform(view, cv2.DIST_L2, 3)[1:-1, 1:-1]


def _lit_share(rgb: NDArray[np.uint8]) -> float:
    lit = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY) > _BLACK
    return int(np.count_nonzero(lit)) / lit.size


def _flat(rgb: NDArray[np.uint8]) -> bool:
    return bool(cv2.meanStdDev(rgb)[1].max() < _FLAT_DEVIATION)
