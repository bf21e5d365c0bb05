"""The form in which a labelled frame is stored: a JPEG no larger than the paper's input."""

import io
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from tracker.video.images import read_image, resize

LARGEST = (854, 480)
QUALITY = 95


def stored_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, LARGEST[0] / size[0], LARGEST[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def as_jpeg(rgb: NDArray[np.uint8]) -> bytes:
    size = rgb.shape[1], rgb.shape[0]
    if stored_size(size) != size:
        rgb = resize(rgb, stored_size(size))
    _, data = cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, QUALITY])
    return bytes(data)


def image_as_jpeg(path: Path) -> tuple[tuple[int, int], bytes]:
    """The image's size, and its bytes: untouched where it is already a JPEG that will do."""
    if path.suffix.lower() in (".jpg", ".jpeg"):
        data = path.read_bytes()
        if size := _size_if_fit_to_keep(data):
            return size, data
    rgb = read_image(path)
    return (rgb.shape[1], rgb.shape[0]), as_jpeg(rgb)


def _size_if_fit_to_keep(data: bytes) -> tuple[int, int] | None:
    try:
        with Image.open(io.BytesIO(data), formats=["JPEG"]) as image:
            size = image.size
            # TensorFlow's decoder ignores the orientation tag, and stops training at a cut-off file.
            upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
            if image.mode != "RGB" or not upright or stored_size(size) != size:
                return None
            image.draft("RGB", (1, 1))
            image.load()
    except OSError, Image.DecompressionBombError:
        return None
    return size
