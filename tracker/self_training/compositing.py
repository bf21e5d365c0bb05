"""A frame with its pseudo-label, and the augmentations that outlines make possible."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.records.augment import Affine, warp
from tracker.self_training.features import COLUMNS, ROWS
from tracker.self_training.pseudo_labels import TIP
from tracker.video.frame import Rgb

_MOST_COVERED = 0.2  # of any tip, by a pasted tool
_LEAST_PASTED = 0.7  # of the pasted tool's own tip, which must land in view
_LIT = 16

INSTRUMENT = np.dtype(
    [
        ("tool", np.int16),
        ("sure", np.bool_),
        ("area", np.float64),  # that its tip would have if all of it were in view
        ("point", np.float64, 2),  # in the picture's pixels; NaN for a tool with no shaft
        ("direction", np.float64, 2),
    ]
)


@dataclass(frozen=True, eq=False)
class Composite:
    rgb: Rgb
    presence: NDArray[np.int64]
    parts: NDArray[np.uint8]  # as in PSEUDO_LABEL, at the picture's size
    instruments: np.ndarray  # of INSTRUMENT
    origin: NDArray[np.float32]  # the cell of the teacher's that each pixel came from, from 1; 0 for none

    @classmethod
    def of(cls, rgb: Rgb, presence: NDArray[np.int64], label: np.void, place: int = 0) -> Composite:
        """Frames that will be mixed need a `place` each, so that their cells are numbered apart."""
        cells = np.arange(ROWS * COLUMNS, dtype=np.float32).reshape(ROWS, COLUMNS) + place * ROWS * COLUMNS
        parts, origin = (
            cv2.resize(image, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            for image in (label["parts"], cells + 1)
        )
        count, scale = int(label["count"]), np.divide(parts.shape, label["parts"].shape)[::-1]
        instruments = np.zeros(count, INSTRUMENT)
        for name, factor in (("tool", 1), ("sure", 1), ("point", scale), ("direction", scale)):
            instruments[name] = label[name][:count] * factor
        instruments["area"] = _tip_areas(parts, count)
        return cls(rgb, presence, parts, instruments, origin)

    @classmethod
    def unlabelled(cls, rgb: Rgb) -> Composite:
        parts, nothing = np.zeros(rgb.shape[:2], np.uint8), np.zeros(0, INSTRUMENT)
        return cls(rgb, np.zeros(0, np.int64), parts, nothing, parts.astype(np.float32))

    def seen(self, view: Affine) -> Composite:
        moved, linear = self.instruments.copy(), view[:2, :2].T
        moved["area"] *= abs(np.linalg.det(view))
        moved["point"] = (moved["point"] - 0.5) @ linear + view[:2, 2] + 0.5
        moved["direction"] = moved["direction"] @ linear
        parts, origin = (warp(image, view, smooth=False) for image in (self.parts, self.origin))
        return replace(self, rgb=warp(self.rgb, view), parts=parts, instruments=moved, origin=origin)

    def body(self, index: int) -> NDArray[np.bool_]:
        """An instrument's pixels, tip included."""
        return (self.parts & (TIP - 1)) == index + 1

    def tip(self, index: int) -> NDArray[np.bool_]:
        return self.parts == index + 1 + TIP

    def visibility(self) -> NDArray[np.float64]:
        """The share of each instrument's tip that is in view."""
        return _tip_areas(self.parts, len(self.instruments)) / np.maximum(self.instruments["area"], 1)

    def with_pasted(self, donor: Composite, index: int) -> Composite:
        """Adds the donor's instrument, shaft and all, unless it would hide a tip or land off the picture.

        A tool then appears in operations and beside tools that it was never filmed with.
        """
        body, added = donor.body(index), donor.instruments[index]
        number = len(self.instruments) + 1
        parts = cv2.copyTo((donor.parts & TIP) + np.uint8(number), body.view(np.uint8), self.parts.copy())
        landed = np.count_nonzero((parts == number + TIP) & self.lit())
        hides = _tip_areas(parts, number - 1) < (1 - _MOST_COVERED) * _tip_areas(self.parts, number - 1)
        if landed < _LEAST_PASTED * added["area"] or hides.any():
            return self
        # With a rim of the donor's own tissue, the seam does not give the outline away.
        grown = cv2.dilate(body.view(np.uint8), np.ones((9, 9), np.uint8))
        alpha = cv2.blur(grown.astype(np.float32), (7, 7))
        presence = self.presence.copy()
        presence[added["tool"]] = 1
        return Composite(
            cv2.blendLinear(donor.rgb, self.rgb, alpha, 1 - alpha),
            presence,
            parts,
            np.append(self.instruments, added),
            cv2.copyTo(donor.origin, grown, self.origin.copy()),
        )

    def lit(self) -> NDArray[np.bool_]:
        """The endoscope's view, as against its black border."""
        view = np.zeros(self.parts.shape, np.uint8)
        small = cv2.cvtColor(self.rgb[::4, ::4], cv2.COLOR_RGB2GRAY)
        if (bright := cv2.findNonZero((small > _LIT).view(np.uint8))) is not None:
            cv2.fillConvexPoly(view, 4 * cv2.convexHull(bright), 1)
        return view.view(np.bool_)


def close_to_tissue(scene: Composite, random: Generator) -> Composite:
    """The part of the picture with the least of any instrument, enlarged to fill the endoscope's view."""
    corners = random.uniform((0.2, 0), (0.4, 0.6), (6, 2)) * scene.parts.shape[::-1]
    views = [np.array([[2.5, 0, -2.5 * x], [0, 2.5, -2.5 * y], [0, 0, 1]]) for x, y in corners]
    close = scene.seen(min(views, key=lambda view: np.count_nonzero(warp(scene.parts, view, smooth=False))))
    lit = scene.lit()
    return replace(close, rgb=close.rgb * lit[..., None], parts=close.parts * lit, origin=close.origin * lit)


def through_trocar(scene: Composite, random: Generator) -> Composite:
    """As from inside a port: a smooth, shiny wall, with a hole that shows a little of the scene."""
    height, width = scene.parts.shape
    centre = random.uniform((0.3, 0.05), (0.7, 0.95)) * (width, height)
    radius = random.uniform(0, 0.42) * height
    across, down = np.meshgrid(np.arange(width) - centre[0], np.arange(height) - centre[1])
    distance = np.hypot(across, down).astype(np.float32)
    rings = np.interp(
        distance,
        np.sort(random.uniform(0, 0.7 * width, 9)),
        1 - random.random() ** 2 * random.uniform(0, 0.7, 9),
    )
    light = cv2.resize(
        random.uniform(0.4, 1.4, (random.integers(2, 4), 3)),
        (width, height),
        interpolation=cv2.INTER_CUBIC,
    )
    colour = random.uniform(70, 200) * random.uniform(0.9, 1.1, 3)
    wall = np.clip((rings * light)[..., None] * colour, 0, 255).astype(np.uint8)
    alpha = np.clip((distance - radius) / random.uniform(1, 8), 0, 1).astype(np.float32) * scene.lit()
    rgb = cv2.blendLinear(wall, scene.rgb, alpha, 1 - alpha)
    hole = distance < radius
    return replace(scene, rgb=rgb, parts=scene.parts * hole, origin=scene.origin * hole)


def _tip_areas(parts: NDArray[np.uint8], count: int) -> NDArray[np.float64]:
    counts = cv2.calcHist([parts], [0], None, [count + 1], [TIP + 1, TIP + 2 + count]).ravel()
    return counts[:count].astype(np.float64)
