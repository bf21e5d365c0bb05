"""Pictures of an endoscope's view, with a caption in a colour that tissue never has."""

import cv2
import numpy as np

INK = (40, 255, 40)


def tissue(size):
    blotches = np.random.default_rng(0).integers((120, 30, 30), (220, 90, 90), (9, 16, 3), np.uint8)
    return cv2.resize(blotches, size, interpolation=cv2.INTER_CUBIC)


def round_view(size=(480, 270), radius=0.62, surround=(0, 0, 0)):
    """The picture, and where its view is. `radius` is in picture heights."""
    x, y = np.meshgrid(np.arange(size[0]) - size[0] / 2, np.arange(size[1]) - size[1] / 2)
    view = np.hypot(x, y) < radius * size[1]
    return np.where(view[..., None], tissue(size), surround).astype(np.uint8), view


def captioned(rgb, view, text, place, plate=None):
    """Writes only outside the view, so that a long caption runs right up to it."""
    written = rgb.copy()
    if plate:
        cv2.rectangle(written, *plate, INK, cv2.FILLED)
    cv2.putText(written, text, place, cv2.FONT_HERSHEY_SIMPLEX, 0.7, (0, 0, 0) if plate else INK, 2)
    return np.where(view[..., None], rgb, written)


def ink(rgb):
    """How many pixels are greenish."""
    return int(np.count_nonzero(rgb[..., 1].astype(int) > rgb[..., 0].astype(int) + 40))
