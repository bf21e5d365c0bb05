"""Which cells show any instrument, shaft included."""

import cv2
import numpy as np
from numpy.typing import NDArray

_LIT = 30  # out of 255
_SEED_SHARE = 0.06
_COLOUR_WEIGHT = 0.1
_FIRST_SHARE = 0.08
_RIDGE = 0.3
_FIXED_ROUNDS, _FREE_ROUNDS = 2, 3


def fit_foreground(
    features: NDArray[np.floating], thumbnails: NDArray[np.uint8], evidence: NDArray[np.bool_]
) -> NDArray[np.float32]:
    """Weights, then a bias, that take a cell's features to about 1 on an instrument and 0 elsewhere.

    The first guess is noisy: the cells that are `evidence` for the presence labels, and, more weakly,
    each frame's least red cells, which still serve when a tool is in every frame.
    A linear map cannot follow the noise; fitted again and again to its own answer, it settles on the
    one direction in which DINOv2 sets instruments apart.
    """
    rows, columns = features.shape[1:3]
    colours = np.stack([cv2.resize(rgb, (columns, rows), interpolation=cv2.INTER_AREA) for rgb in thumbnails])
    rgb = colours.reshape(len(colours), -1, 3).astype(np.float32)
    redness = np.where(rgb.max(axis=-1) > _LIT, (rgb[..., 0] - rgb[..., 1]) / (rgb.sum(axis=-1) + 1), 1)
    pale = redness < np.quantile(redness, _SEED_SHARE, axis=1, keepdims=True)
    chosen: np.ndarray = (evidence.ravel() + _COLOUR_WEIGHT * pale.ravel()).astype(np.float32)

    cells = np.ones((len(chosen), features.shape[-1] + 1), np.float32)
    cells[:, :-1] = features.reshape(len(chosen), -1)
    penalty = np.diag([_RIDGE * len(cells)] * features.shape[-1] + [0])
    solver = np.linalg.inv(cells.T @ cells + penalty).astype(np.float32)
    for round_ in range(_FIXED_ROUNDS + _FREE_ROUNDS):
        scores = cells @ (solver @ (chosen @ cells))
        chosen = scores > np.quantile(scores, 1 - _FIRST_SHARE)
        if round_ >= _FIXED_ROUNDS:
            chosen = _two_means(scores, chosen)
    return solver @ (chosen @ cells)


def _two_means(scores: NDArray[np.float32], high: NDArray[np.bool_]) -> NDArray[np.bool_]:
    for _ in range(10):
        if high.all() or not high.any():
            break
        high = scores > (scores[high].mean() + scores[~high].mean()) / 2
    return high
