"""Random changes to a picture that leave its labels as they are."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from pydantic import Field

from tracker.core.stored import Frozen
from tracker.video.frame import Rgb, Size

PATCH = 16
Affine = NDArray[np.float64]  # 3×3, from a picture's pixels to the changed picture's


class Augmentation(Frozen):
    flip: bool = Field(default=False, description="Mirror half of the runs, left to right.")
    rotation: float = Field(default=0, ge=0, le=180, description="Largest rotation, in degrees.")
    zoom: float = Field(default=0, ge=0, lt=1, description="Largest change of scale, as a fraction.")
    shift: float = Field(default=0, ge=0, le=0.5, description="Largest shift, as a fraction of the picture.")
    colour: float = Field(
        default=0, ge=0, le=1, description="Strength of changes to brightness, contrast and tint."
    )
    blur: float = Field(default=0, ge=0, le=1, description="Share of the frames that are blurred or hazed.")
    masked_frames: float = Field(
        default=0, ge=0, le=1, description="Share of the frames that get patch masking."
    )
    masked_patches: float = Field(
        default=0.5, ge=0, le=1, description="Chance that each 16×16 patch of those is hidden."
    )
    still_motion: float = Field(
        default=0,
        ge=0,
        le=0.5,
        description="Fill a short clip by moving its last frame, by up to this fraction a step.",
    )


def random_view(settings: Augmentation, size: Size, random: Generator) -> Affine:
    view = _similarity(size, random, settings.rotation, settings.zoom, settings.shift)
    mirror = np.array([[-1, 0, size[0] - 1], [0, 1, 0], [0, 0, 1]])
    return view @ mirror if settings.flip and random.random() < 0.5 else view


def random_motion(settings: Augmentation, size: Size, random: Generator) -> Affine:
    """One step of a camera. Most are small, as at 25 frames a second; a few are as large as at 1."""
    reach = settings.still_motion * random.random() ** 2
    return _similarity(size, random, 60 * reach, reach / 2, reach)


def _similarity(size: Size, random: Generator, degrees: float, zoom: float, shift: float) -> Affine:
    angle, scale, across, down = random.uniform(-1, 1, 4)
    centre = ((size[0] - 1) / 2, (size[1] - 1) / 2)
    matrix = cv2.getRotationMatrix2D(centre, angle * degrees, 1 + scale * zoom)
    matrix[:, 2] += (across * shift * size[0], down * shift * size[1])
    return np.vstack([matrix, (0, 0, 1)])


def warp(picture: np.ndarray, view: Affine, smooth: bool = True) -> np.ndarray:
    """What comes into view is black, like an endoscope's border."""
    if np.array_equal(view, np.eye(3)):
        return picture
    interpolation = cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST
    return cv2.warpAffine(picture, view[:2], picture.shape[1::-1], flags=interpolation)


def recolour(rgb: Rgb, settings: Augmentation, random: Generator) -> Rgb:
    if not settings.colour:
        return rgb
    brightness, contrast, saturation, *tint = settings.colour * random.uniform(-1, 1, 6)
    grey = np.full((3, 3), 1 / 3)
    mixing = np.exp(0.8 * brightness + 0.25 * np.array(tint))[:, None] * (
        grey + np.exp(0.8 * saturation) * (np.eye(3) - grey)
    )
    curve = 255 * np.linspace(0, 1, 256) ** np.exp(0.5 * contrast)
    return cv2.LUT(cv2.transform(rgb, mixing), curve.round().astype(np.uint8))


def degrade(rgb: Rgb, settings: Augmentation, random: Generator) -> Rgb:
    """A fast tool or a dirty lens (blur), or smoke (haze)."""
    if random.random() >= settings.blur:
        return rgb
    if random.random() < 0.6:
        across, down = random.integers(1, max(3, rgb.shape[1] // 45), 2)
        return cv2.blur(rgb, (int(across) | 1, int(down) | 1))
    density = cv2.resize(random.uniform(0, 0.5, (3, 4)).astype(np.float32), rgb.shape[1::-1])
    return cv2.blendLinear(rgb, np.full_like(rgb, random.integers(110, 200)), 1 - density, density)


def mask_patches(rgb: Rgb, settings: Augmentation, fill: Rgb, random: Generator) -> Rgb:
    """Hides patches behind `fill`, a picture of the mean colour (§3.1.1)."""
    if random.random() >= settings.masked_frames:
        return rgb
    height, width = rgb.shape[:2]
    hidden = random.random((-(-height // PATCH), -(-width // PATCH))) < settings.masked_patches
    mask = hidden.view(np.uint8).repeat(PATCH, axis=1).repeat(PATCH, axis=0)[:height, :width]
    return cv2.copyTo(fill, mask, rgb.copy())
