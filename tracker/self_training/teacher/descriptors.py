"""The teacher's features, cut short enough to store for every frame, for a student to mimic."""

import numpy as np
from numpy.typing import NDArray

from tracker.self_training.teacher.features import COLUMNS, ROWS

LENGTH = 96
DESCRIPTORS = np.dtype([("cells", np.int8, (ROWS * COLUMNS, LENGTH))])


def describe(features: NDArray[np.float16]) -> np.ndarray:
    """One frame's DESCRIPTORS: the main components of each cell, of which only the direction is kept."""
    main = features.reshape(ROWS * COLUMNS, -1)[:, ::-1][:, :LENGTH].astype(np.float32)
    stored = np.zeros((), DESCRIPTORS)
    stored["cells"][:, : main.shape[1]] = np.rint(
        127 * main / (np.abs(main).max(axis=1, keepdims=True) + 1e-9)
    )
    return stored
