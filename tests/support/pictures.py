"""Made-up tissue, as an endoscope and a recorder frame it."""

import cv2
import numpy as np


def tissue(size=(426, 240), seed=0, grain=9):
    shades = np.random.default_rng(seed).uniform(0.4, 1.2, (size[1] // grain, size[0] // grain, 1))
    return cv2.resize((shades * (190, 90, 80)).astype(np.uint8), size, interpolation=cv2.INTER_CUBIC)


def in_circle(rgb, radius=150, border=(0, 0, 0)):
    height, width = rgb.shape[:2]
    circle = cv2.circle(np.zeros((height, width), np.uint8), (width // 2, height // 2), radius, 1, cv2.FILLED)
    return np.where(circle[..., None], rgb, border).astype(np.uint8)


def framed(rgb, left=0, top=0, right=0, bottom=0, colour=(0, 0, 0)):
    return cv2.copyMakeBorder(rgb, top, bottom, left, right, cv2.BORDER_CONSTANT, value=colour)
