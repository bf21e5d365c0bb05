"""Still pictures."""

import io
import warnings
from pathlib import Path

import cv2
import numpy as np

from tracker.core.errors import UserError
from tracker.video.frame import Rgb, Size, check_size

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".ppm", ".pgm"})
# Pillow would otherwise also open formats that start another program, such as PostScript.
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "PPM")


def read_image(path: Path) -> Rgb:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}). Check the path.") from None
    return decode_image(data, name=str(path))


def decode_image(data: bytes, name: str = "An image") -> Rgb:
    """The picture as a viewer shows it: upright, in 8-bit colour. `name` is for messages."""
    from PIL import Image, ImageOps  # tracking a video file never needs it

    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        check_size(name, image.size)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
            return cv2.cvtColor((np.asarray(image) >> 8).astype(np.uint8), cv2.COLOR_GRAY2RGB)
        return np.array(image if image.mode == "RGB" else image.convert("RGB"))
    except Image.DecompressionBombError:
        raise UserError(f"{name} is far past the limit on a frame's size. Scale it down.") from None
    except OSError, SyntaxError, ValueError:
        raise UserError(f"{name} is damaged or is not an image. Copy it again, or remove it.") from None


def resize(rgb: Rgb, size: Size) -> Rgb:
    """Shrinks by averaging areas, and enlarges by interpolating."""
    height, width = rgb.shape[:2]
    if (width, height) == size:
        return rgb
    shrinking = size[0] * size[1] < width * height
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
