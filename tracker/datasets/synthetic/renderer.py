"""Pictures of a scene."""

from math import sin

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.datasets.synthetic.scene import ASPECT, Pose, SyntheticScene
from tracker.datasets.synthetic.tips import TIPS, Points

_LIVER, _FLESH, _FAT = (85, 25, 30), (175, 75, 75), (205, 140, 105)
_SHAFT = np.array([-0.8 - 0.22j, -0.8 + 0.22j, -15 + 0.4j, -15 - 0.4j])
_SHINE = np.array([-0.8 - 0.1j, -0.8 - 0.03j, -15 - 0.05j, -15 - 0.2j])
_SUBPIXEL_BITS = 4


class Renderer:
    """Draws one video, whose tissue and smoke are its own."""

    def __init__(self, scene: SyntheticScene, size: tuple[int, int], random: np.random.Generator) -> None:
        self._scene = scene
        self._size = size
        # Larger than the picture, so that the camera can drift over them.
        self._sheet = size[0] * 3 // 2, size[1] * 3 // 2
        self._tissue, self._fold = _tissue(random, self._sheet), _tissue(random, self._sheet)
        self._smoke = np.dstack([110 + 60 * _clouds(random, self._sheet)] * 3).astype(np.uint8)
        self._phase = random.uniform(0, 100)
        x, y = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
        self._light = np.dstack([255 - 35 * (x**2 + y**2)] * 3).astype(np.uint8)

    def frame(self, time: float) -> NDArray[np.uint8]:
        """RGB."""
        rgb = self._view(self._tissue, 0.1 * time)
        poses = self._scene.all_poses(time)
        for pose in poses:
            self._fill(rgb, pose.place(_SHAFT), (52, 54, 60))
            self._fill(rgb, pose.place(_SHINE), (105, 108, 116))
        for pose in poses:
            tip = TIPS[pose.tool]
            for part in tip.parts:
                self._fill(rgb, pose.place(part), tip.colour)
            for mark in tip.marks:
                self._fill(rgb, pose.place(mark), tuple(level // 2 for level in tip.colour))
        smoke = 0.2 * max(0, sin(0.3 * time + self._phase))
        for burst in self._scene.bursts:
            cover = burst.cover(time)
            if burst.track_id is None:
                smoke = max(smoke, cover)
            for pose in poses:
                if cover and pose.track_id == burst.track_id:
                    self._cover(rgb, pose, cover, time)
        rgb = cv2.addWeighted(rgb, 1 - smoke, self._view(self._smoke, time), smoke, 0)
        return cv2.multiply(rgb, self._light, scale=1 / 255)

    def _cover(self, rgb: NDArray[np.uint8], pose: Pose, cover: float, time: float) -> None:
        angles = np.linspace(0, 2 * np.pi, 48)
        outline = cover * (1.3 + 0.1 * np.sin(3 * angles + self._phase)) * np.exp(1j * angles)
        mask = np.zeros(rgb.shape[:2], np.uint8)
        self._fill(mask, pose.place(outline.astype(complex)), (255,))
        cv2.copyTo(self._view(self._fold, 0.1 * time), mask, rgb)

    def _view(self, sheet: NDArray[np.uint8], drift: float) -> NDArray[np.uint8]:
        centre = (
            self._sheet[0] * (0.5 + 0.15 * sin(drift + self._phase)),
            self._sheet[1] * (0.5 + 0.15 * sin(0.7 * drift + 2 * self._phase)),
        )
        return cv2.getRectSubPix(sheet, self._size, centre)

    def _fill(self, image: NDArray[np.uint8], polygon: Points, colour: tuple[int, ...]) -> None:
        # OpenCV puts whole numbers at the centres of pixels, and boxes put them at the corners.
        pixels = np.column_stack([polygon.real / ASPECT, polygon.imag]) * self._size - 0.5
        corners = np.rint(pixels * 2**_SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(image, [corners], colour, cv2.LINE_AA, _SUBPIXEL_BITS)


def _tissue(random: np.random.Generator, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Patches of liver, flesh and fat, crossed by vessels."""
    kind = _clouds(random, size)
    rgb = np.dstack(
        [np.interp(kind, (0.2, 0.55, 0.9), levels) for levels in zip(_LIVER, _FLESH, _FAT, strict=True)]
    )
    vessels = np.exp(-(((_clouds(random, size) - 0.5) / 0.015) ** 2))
    return (rgb * (1 - vessels[..., None] * (0.15, 0.4, 0.3))).astype(np.uint8)


def _clouds(random: np.random.Generator, size: tuple[int, int]) -> NDArray[np.float32]:
    """Noise from 0 to 1 whose coarse detail outweighs its fine."""
    octaves = [
        cv2.resize(
            random.random((rows, rows * 5 // 3), np.float32) / rows, size, interpolation=cv2.INTER_CUBIC
        )
        for rows in (4, 9, 20, 48)
    ]
    return cv2.normalize(sum(octaves), None, 0, 1, cv2.NORM_MINMAX)
