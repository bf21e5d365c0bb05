"""What must not be seen in a shared video: time outside the body, and all round the endoscope's view."""

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.analysis.visits import covered, frame_edges, runs
from tracker.formats.results import Results
from tracker.tracking.view import find_view
from tracker.video.frame import Rgb

OUTSIDE = "outside the body"
NEAR_OUTSIDE = "next to time outside the body"
UNCHECKED = "not checked, and the model cannot tell the inside of the body"

_MARGIN_SECONDS = 0.5  # a model may be late to see the camera leave, or early to see it return
_SHORTEST_SECONDS = 2.0  # a briefer spell inside, between two outside, is more likely the model's mistake

_ROWS = 180  # of the thumbnail in which a view's shape is found
# In its pixels.
_STROKE = np.ones((3, 3), np.uint8)
_DISC = 14  # the radius of what must fit in the view: more than half the height of any line of text
_RIM = 3  # goes too, since a caption that touches the view may reach this far into its shape
# In levels out of 255.
_DARK, _LIT, _FLAT = 40, 10, 4
_TRIPLES = np.random.default_rng(0).random((3, 200))  # fixed, so that the same video gives the same file

Mask = NDArray[np.uint8]  # 1 where the picture is kept


def blanked_frames(results: Results) -> dict[str, NDArray[np.bool_]]:
    """For each reason, the frames processed that are blanked for it. No frame has two reasons."""
    edges, outside, checked = frame_edges(results), ~results.in_body, results.review.checked
    spans = edges[runs(outside)]
    gaps = np.stack([spans[:-1, 1], spans[1:, 0]], axis=1)
    doubted = np.concatenate(
        [spans + np.array([-_MARGIN_SECONDS, _MARGIN_SECONDS]), gaps[np.diff(gaps)[:, 0] < _SHORTEST_SECONDS]]
    )
    near = covered(np.searchsorted(results.times, doubted), len(outside))
    unjudged = np.full(len(outside), not results.description.finds_outside)
    unsure = ~outside & ~checked
    return {OUTSIDE: outside, NEAR_OUTSIDE: unsure & near & ~unjudged, UNCHECKED: unsure & unjudged}


class SurroundBlanker:
    """Blackens all but the endoscope's view. Each frame is judged, since a recorder's layout can change."""

    def __init__(self) -> None:
        self._shape: Mask | None = None
        self._mask = np.zeros((0, 0), np.uint8)
        self.share = 1.0  # of the last frame, that was blanked

    def __call__(self, rgb: Rgb) -> Rgb:
        shape = view_shape(rgb)
        if not self._still_fits(shape):
            self._shape = shape
            # From the frame's edge too, since a caption may fill the gap between that and the view.
            rim = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * _RIM + 1,) * 2)
            inner = cv2.erode(shape, rim, borderType=cv2.BORDER_CONSTANT, borderValue=(0,))
            smooth = cv2.resize(cv2.blur(inner * 255, (3, 3)), rgb.shape[1::-1])
            self._mask = (smooth > 127).view(np.uint8)
            self.share = 1 - float(self._mask.mean())
        return cv2.copyTo(rgb, self._mask)

    def _still_fits(self, shape: Mask) -> bool:
        """Keeps the edge from trembling, for as long as the rim covers what has changed."""
        if self._shape is None or self._shape.shape != shape.shape:
            return False
        grown = cv2.dilate(shape, _STROKE)
        return not (self._shape > grown).any() and bool(self._shape.sum() >= 0.97 * shape.sum())


def view_shape(rgb: Rgb) -> Mask:
    """The endoscope's view, on a thumbnail: what is lit and solid, within its rectangle and its circle."""
    scale = _ROWS / min(rgb.shape[:2])
    small = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)
    left, top, right, bottom = (round(scale * side) for side in find_view(rgb).xyxy)
    shape = np.zeros(small.shape[:2], np.uint8)
    shape[top:bottom, left:right] = _solid(_lit(small[top:bottom, left:right]))
    return shape


def _lit(picture: Rgb) -> Mask:
    """What differs from the surround, whose colour shows in the corners."""
    lit = np.ones(picture.shape[:2], np.uint8)
    side = max(2, min(picture.shape[:2]) // 30)
    colours = set()
    for rows in (picture[:side], picture[-side:]):
        for corner in (rows[:, :side], rows[:, -side:]):
            pixels = corner.reshape(-1, 3).astype(int)
            colour = np.sort(pixels, axis=0)[len(pixels) // 2]
            flat = np.mean(np.abs(pixels - colour).max(axis=1) <= _FLAT) > 0.5
            if colour.max() <= _DARK or (flat and colour[0] <= colour[1:].min() + 12):
                colours.add(tuple(colour.tolist()))
    for each in colours:
        low, high = np.subtract(each, _LIT) * (max(each) > _DARK), np.add(each, _LIT)
        lit[cv2.inRange(picture, low, high) > 0] = 0
    return lit


def _solid(lit: Mask) -> Mask:
    """A view is convex, so what lies between its solid parts is kept, however dark it is."""
    contours = cv2.findContours(
        cv2.morphologyEx(lit, cv2.MORPH_OPEN, _STROKE), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )[0]
    shape = np.zeros_like(lit)
    largest = max(map(cv2.contourArea, contours), default=0)
    cv2.drawContours(shape, [each for each in contours if cv2.contourArea(each) >= largest / 4], -1, 1, -1)
    # An opening by a disc, which distances make quick.
    centres = cv2.distanceTransform(np.pad(shape, 1), cv2.DIST_L2, 5)[1:-1, 1:-1] > _DISC
    if not centres.any():
        return np.zeros_like(lit)
    shape &= cv2.distanceTransform((~centres).view(np.uint8), cv2.DIST_L2, 5) <= _DISC + 1
    shape &= _circle(shape)
    if shape.any():
        cv2.fillConvexPoly(shape, cv2.convexHull(cv2.findNonZero(shape)), 1)
    return shape


def _circle(shape: Mask) -> Mask:
    """The circle that much of the shape's outline follows, which cuts off a label that touches the view.

    With no such circle, everything.
    """
    height, width = shape.shape
    x, y = np.concatenate(cv2.findContours(shape, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0])[::2, 0].T
    points = (x + 1j * y)[(x > 1) & (y > 1) & (x < width - 2) & (y < height - 2)]
    if len(points) < _ROWS / 8:
        return np.ones_like(shape)
    a, b, c = points[(_TRIPLES * len(points)).astype(int)]
    with np.errstate(all="ignore"):  # three points on a line have no circle
        ratio = (c - a) / (b - a)
        centres = a + (b - a) * (ratio - np.abs(ratio) ** 2) / (2j * ratio.imag)
        radii, distances = np.abs(centres - a), np.abs(points - centres[:, None])
        central = np.abs(centres - complex(width, height) / 2) < 0.2 * width
        plausible = central & (radii > 0.4 * min(height, width))
        support = np.mean(np.abs(distances - radii[:, None]) < 1.2, axis=1) * plausible
    best = support.argmax()
    if support[best] < 0.35:
        return np.ones_like(shape)
    centre = round(centres[best].real), round(centres[best].imag)
    return cv2.circle(np.zeros_like(shape), centre, round(radii[best]) + 1, 1, cv2.FILLED)
