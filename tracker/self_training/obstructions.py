"""Views in which tools are hidden. A data set that was chosen to show tools has too few."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from tracker.records.augment import warp
from tracker.self_training.scenes import Scene


def close_to_tissue(scene: Scene, random: Generator) -> Scene:
    """The part of the picture with the least of any instrument, enlarged to fill the endoscope's view."""
    corners = random.uniform((0.2, 0), (0.4, 0.6), (6, 2)) * scene.parts.shape[::-1]
    views = [np.array([[2.5, 0, -2.5 * x], [0, 2.5, -2.5 * y], [0, 0, 1]]) for x, y in corners]
    close = scene.seen(min(views, key=lambda view: np.count_nonzero(warp(scene.parts, view, smooth=False))))
    lit = scene.lit()
    return replace(close, rgb=close.rgb * lit[..., None], parts=close.parts * lit, origin=close.origin * lit)


def through_trocar(scene: Scene, random: Generator) -> Scene:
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
