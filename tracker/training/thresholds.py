"""The probability at which each tool counts as present."""

import numpy as np
from numpy.typing import NDArray

DEFAULT = 0.5  # §3.1.1
_CANDIDATES = np.linspace(0.2, 0.8, 61)
_BLUR = 0.08
_HALF_TRUSTED = 40  # frames that show the tool


def choose_thresholds(labels: NDArray[np.int64], probabilities: NDArray[np.floating]) -> tuple[float, ...]:
    """For each tool, the threshold with the best F1 on presence labels.

    A small validation set gives a ragged curve, so each frame counts as a blur round its probability,
    and the curve is tilted towards the default by the worth of one frame. Its best point is then trusted
    only as far as the tool has frames.
    """
    thresholds = []
    for label, probability in zip(labels.T, probabilities.T, strict=True):
        reported = 1 / (1 + np.exp((_CANDIDATES[:, None] - probability[label >= 0]) / (_BLUR / 2)))
        shown = label[label >= 0] > 0
        count = max(1, shown.sum())
        f1 = 2 * reported[:, shown].sum(axis=1) / (reported.sum(axis=1) + count)
        tilt = ((_CANDIDATES - DEFAULT) / (_CANDIDATES[-1] - DEFAULT)) ** 2 / count
        best = _CANDIDATES[np.argmax(f1 - tilt)]
        thresholds.append(round(float(DEFAULT + (best - DEFAULT) * count / (count + _HALF_TRUSTED)), 2))
    return tuple(thresholds)
