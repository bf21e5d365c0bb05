"""Tools stay for seconds on end, so what was just seen can settle a frame that is in doubt."""

from math import exp, inf

import numpy as np
from numpy.typing import NDArray

_MOST_PULL = 2.0  # in logits, so that a clear frame is believed at once
_SUREST = 30.0  # beyond this logit, a probability in float64 is too near 0 or 1 to invert


class Persistence:
    """Draws each tool's logit towards its last one, which fades to 1/e in `seconds`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.reset()

    def reset(self) -> None:
        self._logits, self._time = np.zeros(1), -inf

    def steady(self, presence: NDArray[np.floating], time: float) -> NDArray[np.float64]:
        """Changes the probabilities in place, and returns what it added to their logits."""
        with np.errstate(divide="ignore"):
            logits = (np.log(presence) - np.log1p(-presence)).clip(-_SUREST, _SUREST)
        kept = exp(-max(time - self._time, 0) / self._seconds)
        pull = (kept * (self._logits - logits)).clip(-_MOST_PULL, _MOST_PULL)
        self._logits, self._time = logits + pull, time
        presence[:] = 1 / (1 + np.exp(-self._logits))
        return pull
