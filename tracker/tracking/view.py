"""Finds the endoscope's picture in a frame that may also hold bars, borders, captions and side panels."""

from math import inf

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box

Picture = NDArray[np.uint8]  # (height, width, 3), RGB

_LAYERS = 6  # of surround, such as a panel, bars, and the dark round the endoscope's circle
_CELLS = 100  # on a thumbnail's shorter side
_STROKE = np.ones((5, 5), np.uint8)  # in cells: anything thinner is text, or a line
_TINTED = 6  # pixels
_SMALLEST_SIDE = 0.25  # of the frame's shorter side: less is a lit patch in a dark frame
# In levels out of 255.
_FLAT = 3  # a surround varies by no more than this
_LIT = 7  # the picture differs from its surround by more than this
_DARK = 40  # the dark round a circle is no brighter than this
_SHARP = 20  # a real edge of the picture is a step this high; fading light makes none
_SAME_EDGES, _SAME_COLOURS = 0.6, 0.7  # the halves of a 3D recording correlate better than this

_LOOK_SECONDS, _DOUBT_SECONDS = 0.95, 0.15  # between looks at a video, when it is steady and when it is not
_SHRINK_SECONDS = 0.7  # a smaller view must hold for this long
_TRIAL_SECONDS = 0.5  # for which a first view, which glare may have widened, can shrink at once
_JITTER = 0.015  # of the view's height
# A look's vote for 3D or against it, and the most that either side can lead by. Smoke or a near instrument
# often hides that the halves show one scene, while they seldom seem to by chance.
_FOR_3D, _AGAINST_3D, _SUREST_3D, _SUREST_2D = 2, -1, 10, -5


def find_view(rgb: Picture) -> Box:
    """The rectangle round the endoscope's picture, in whole pixels. It is the whole frame if that is blank.

    Surrounds of one flat colour are peeled off in turn, each time keeping the largest thing that they
    surround. So the same picture gives the same rectangle whatever it is set in. Of a side-by-side 3D
    recording, it is the left eye's picture.
    """
    return _search(rgb)[0]


def _search(rgb: Picture) -> tuple[Box, bool]:
    """The view, and whether it is one of a side-by-side pair."""
    left, top, right, bottom = 0, 0, rgb.shape[1], rgb.shape[0]
    smallest, stereo = _SMALLEST_SIDE * min(right, bottom), False
    for _ in range(_LAYERS):
        if not stereo and _side_by_side(rgb[top:bottom, left:right]):
            right, stereo = (left + right) // 2, True
        picture = rgb[top:bottom, left:right]
        for colour in _surround_colours(picture):
            x0, y0, x1, y1 = _inside(picture, colour)
            if min(x1 - x0, y1 - y0) >= smallest and (y1 - y0, x1 - x0) != picture.shape[:2]:
                left, top, right, bottom = left + x0, top + y0, left + x1, top + y1
                break
        else:
            break
    return Box(left, top, right - left, bottom - top), stereo


class SteadyView:
    """One video's view. It grows at once to take in more picture, and shrinks to sharp edges that last."""

    def __init__(self) -> None:
        self._size = 0, 0
        self._sides: list[float] = []  # left, top, right and bottom; none while every frame has been blank
        self._smaller: list[float] = []
        self._since = self._next_look = self._trial_end = -inf
        self._votes = 0

    @property
    def stereo(self) -> bool:
        """Whether the recording is side-by-side 3D, so that the view is its left eye's."""
        return self._votes > 0

    def update(self, size: tuple[int, int], time: float, rgb: Picture) -> Box:
        """The view in a source of `size`. `rgb` is the whole frame at any scale, and is seldom looked at."""
        if size != self._size:
            self._size, self._sides, self._next_look, self._votes = size, [], -inf, 0
        if time >= self._next_look:
            self._look(rgb, time)
            steady = self._sides and not self._smaller and time >= self._trial_end
            self._next_look = time + (_LOOK_SECONDS if steady else _DOUBT_SECONDS)
        left, top, right, bottom = map(round, self._sides or (0, 0, *size))
        return Box(left, top, max(1, right - left), max(1, bottom - top))

    def _look(self, rgb: Picture, time: float) -> None:
        box, stereo = _search(rgb)
        if box[2:] == rgb.shape[1::-1] and _blank(rgb):
            return
        was_stereo = self.stereo
        self._votes = min(max(self._votes + (_FOR_3D if stereo else _AGAINST_3D), _SUREST_2D), _SUREST_3D)
        if stereo != self.stereo:
            return
        across, down = self._size[0] / rgb.shape[1], self._size[1] / rgb.shape[0]
        found = box.scaled(across, down).xyxy
        jitter = _JITTER * (found[3] - found[1])
        if not self._sides or stereo != was_stereo:
            self._sides, self._trial_end = list(found), time + _TRIAL_SECONDS
        smaller = self._sides.copy()
        for side, inwards in enumerate((1, 1, -1, -1)):
            step = inwards * (found[side] - self._sides[side])
            midway = (found[side] + self._sides[side]) / 2 / (across, down)[side % 2]
            if step < -jitter and _lit(rgb, box, side, midway):
                self._sides[side] = smaller[side] = found[side]
            elif step > jitter and _sharp(rgb, box, side):
                smaller[side] = found[side]
        if smaller == self._sides or time < self._trial_end:
            self._sides, self._smaller = smaller, []
        elif not self._smaller or np.abs(np.subtract(smaller, self._smaller)).max() > jitter:
            self._smaller, self._since = smaller, time
        elif time - self._since >= _SHRINK_SECONDS:
            self._sides, self._smaller = smaller, []


def _blank(rgb: Picture) -> bool:
    """Whether most of a frame is one colour."""
    pixels = cv2.resize(rgb, (32, 18)).reshape(-1, 3).astype(int)
    return bool(np.mean(np.abs(pixels - np.median(pixels, axis=0)).max(axis=1) > _LIT) < 0.3)


def _sharp(rgb: Picture, box: Box, side: int) -> bool:
    """Whether a side of a box is a step, along a tenth of it at least."""
    reach = max(2, box.height / 60)
    before, after = (_line(rgb, box, side, box.xyxy[side] + by) for by in (-reach, reach))
    return bool(np.mean(np.abs(before.astype(int) - after).max(axis=-1) > _SHARP) > 0.1)


def _lit(rgb: Picture, box: Box, side: int, place: float) -> bool:
    """Whether a line across a box holds more than the glow that a bright scene casts on its border."""
    return bool(np.mean(_line(rgb, box, side, place).max(axis=-1) > _DARK) > 0.1)


def _line(rgb: Picture, box: Box, side: int, place: float) -> Picture:
    """Pixels of the column or row at `place`, along the left (0), top, right or bottom (3) of a box."""
    left, top, right, bottom = map(int, box.xyxy)
    lines = rgb[:, left:right:2] if side % 2 else rgb[top:bottom:2].swapaxes(0, 1)
    return lines[min(max(int(place), 0), len(lines) - 1)]


def _side_by_side(picture: Picture) -> bool:
    """Whether the halves show one scene. Only upright edges count, since bars and bands give level ones.

    Colours must agree too, as the few edges of a blurred picture often match by chance.
    """

    def likeness(image: np.ndarray, top: int, bottom: int) -> float:
        left, right = image[top:bottom, 24:72], image[top - 2 : bottom + 2, 104:184]
        return cv2.matchTemplate(right, left, cv2.TM_CCOEFF_NORMED).max() if left.std() > 3 else 0

    small = cv2.resize(cv2.resize(picture, (384, 128)), (192, 64))
    grey = cv2.blur(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), (3, 3))
    edges = cv2.Sobel(grey, cv2.CV_32F, 1, 0).clip(-40, 40)
    return bool(likeness(edges, 16, 48) > _SAME_EDGES and likeness(small, 8, 56) > _SAME_COLOURS)


def _surround_colours(picture: Picture) -> list[tuple[int, ...]]:
    """The flat colours that fill a side of the picture, outermost first: that one fills its side best."""
    colours: dict[tuple[int, ...], float] = {}
    for lines in (picture, picture[::-1], picture.swapaxes(0, 1), picture.swapaxes(0, 1)[::-1]):
        # Recorders tint the outermost lines, so those count only where a bar is that thin.
        for line in lines[min(_TINTED, len(lines) - 1), ::4], lines[0, ::4]:
            colour = np.sort(line, axis=0, kind="stable")[len(line) // 2].astype(int)
            flat = np.mean(np.abs(line - colour).max(axis=1) <= _FLAT)
            red, green, blue = key = tuple(colour.tolist())
            if flat >= 0.5 and not (red > _DARK and red > min(green, blue) + 12):  # not tissue
                colours[key] = max(flat, colours.get(key, 0))
                break
    # Panels lie outside the dark, so the brighter colour wins a tie.
    return sorted(
        colours, key=lambda colour: (max(colour) > _DARK, colours[colour], max(colour)), reverse=True
    )


def _contrast(picture: Picture, colour: tuple[int, ...]) -> NDArray[np.uint8]:
    red, green, blue = cv2.split(cv2.absdiff(picture, (*colour, 0)))
    return np.maximum(np.maximum(red, green), blue)


def _inside(picture: Picture, colour: tuple[int, ...]) -> list[int]:
    """The left, top, right and bottom of the largest thing that `colour` surrounds."""
    height, width = picture.shape[:2]
    cell = max(1.0, min(height, width) / _CELLS)
    columns, rows = round(width / cell), round(height / cell)
    contrast = _contrast(cv2.resize(picture, (columns, rows)), colour)
    shape = _largest_shape(contrast > _LIT)
    if not shape.any():
        return [0, 0, 0, 0]
    shape = _without_panel(_without_panel(shape).T).T
    across = picture.swapaxes(0, 1)
    left, top, right, bottom = (
        _edge(picture, colour, shape),
        _edge(across, colour, shape.T),
        width - _edge(picture[:, ::-1], colour, shape[:, ::-1]),
        height - _edge(across[:, ::-1], colour, shape.T[:, ::-1]),
    )
    # Tissue that fades into the dark has no edge, and is never quite flat.
    x, y, w, h = cv2.boundingRect(shape.astype(np.uint8))
    margins = contrast[:, :x], contrast[:y], contrast[:, x + w :], contrast[y + h :]
    sides, box = [left, top, right, bottom], Box(left, top, right - left, bottom - top)
    for side, (margin, whole) in enumerate(zip(margins, (0, 0, width, height), strict=True)):
        if np.count_nonzero(margin > 1) > margin.size / 2 and not _sharp(picture, box, side):
            sides[side] = whole
    return sides


def _largest_shape(lit: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The largest solid region, with the large parts that a black shaft has cut from it."""
    solid = cv2.morphologyEx(
        lit.view(np.uint8), cv2.MORPH_OPEN, _STROKE, borderType=cv2.BORDER_CONSTANT, borderValue=(0,)
    )
    shapes = sorted(
        cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea
    )
    kept = np.zeros_like(solid)
    for shape in shapes:
        x, y, width, height = cv2.boundingRect(shapes[-1])
        left, top, across, down = cv2.boundingRect(shape)
        overlaps = x < left + across and left < x + width and y < top + down and top < y + height
        if overlaps and cv2.contourArea(shape) >= 0.15 * cv2.contourArea(shapes[-1]):
            cv2.drawContours(kept, [shape], 0, (1,), cv2.FILLED)
    return kept.view(np.bool_)


def _without_panel(shape: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Cuts off a second picture that touches the first, where the height drops sheer from the full one."""
    heights = (len(shape) - shape.argmax(axis=0) - shape[::-1].argmax(axis=0)) * shape.any(axis=0)
    full = np.flatnonzero(heights >= 0.9 * heights.max())
    first, last = full[0], full[-1]
    shape = shape.copy()
    if last - first > np.count_nonzero(heights) / 2:
        if first >= 2 and heights[first - 2] < 0.7 * heights[first]:
            shape[:, :first] = False
        if last + 2 < len(heights) and heights[last + 2] < 0.7 * heights[last]:
            shape[:, last + 1 :] = False
    return shape


def _edge(picture: Picture, colour: tuple[int, ...], shape: NDArray[np.bool_]) -> int:
    """The first column of `picture` that belongs to `shape`, which is at a thumbnail's resolution."""
    down, across = picture.shape[0] / shape.shape[0], picture.shape[1] / shape.shape[1]
    first = int(shape.any(axis=0).argmax())
    rows = np.flatnonzero(shape[:, first : first + 3].any(axis=1))
    start = max(0, int((first - 2) * across))
    strip = picture[int(rows[0] * down) : int((rows[-1] + 1) * down), start : int((first + 3) * across)]
    contrast = _contrast(np.ascontiguousarray(strip), colour)
    if len(rows) > 0.8 * np.count_nonzero(shape.any(axis=1)):  # a straight edge
        profile = contrast.mean(axis=0)
    else:  # a circle, of which only a short stretch is outermost
        profile = np.sort(contrast, axis=0, kind="stable")[-min(len(contrast), round(6 * down))]
    # Compression rings beside an edge, in proportion to its height.
    lit = profile > max(_LIT, 0.3 * profile[-1])
    # The innermost rise, so that a caption beyond a gap is left out.
    rises = np.flatnonzero(lit[1:] & ~lit[:-1])
    if len(rises):
        return start + int(rises[-1]) + 1
    return start + int(np.diff(profile.astype(float)).argmax()) + 1 if start else 0


def depth_in_view(thumbnail: NDArray[np.uint8]) -> NDArray[np.float32]:
    """How far each pixel is from the edge of what the endoscope shows."""
    brightness = cv2.blur(thumbnail.max(axis=-1), (3, 3))
    border = min(float(np.median(brightness[[2, 2, -3, -3], [2, -3, 2, -3]])), 30)
    view = np.zeros(np.add(brightness.shape, 2), np.uint8)
    if (lit := cv2.findNonZero((brightness > border + 8).astype(np.uint8))) is not None:
        cv2.fillConvexPoly(view, cv2.convexHull(lit) + 1, 1)
    return cv2.distanceTransform(view, cv2.DIST_L2, 3)[1:-1, 1:-1]
