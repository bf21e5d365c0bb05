"""What is known of tools besides what the network sees in one frame."""

from math import exp, inf

import numpy as np
from numpy.typing import NDArray

from tracker.tracking.field_of_view import FieldOfView
from tracker.tracking.settings import TrackingSettings

_MOST_PULL = 2.0  # in logits, so that a clear frame is believed at once
_SUREST = 30.0  # beyond this logit, a probability in float64 is too near 0 or 1 to invert


class Priors:
    """Each is off unless `settings` asks for it.

    A blank frame shows no tool, though the paper's localiser takes the network at its word.
    Tools stay for seconds on end, so each one's logit is drawn towards its last.
    """

    def __init__(self, settings: TrackingSettings) -> None:
        self._seconds = settings.presence_seconds
        self._minds_blanks = settings.localizer == "instances"
        self.reset()

    def reset(self) -> None:
        self._logits, self._time = np.zeros(1), -inf

    def weigh(
        self, maps: NDArray[np.float32], presence: NDArray[np.floating], view: FieldOfView, time: float
    ) -> NDArray[np.float32]:
        """Changes the probabilities in place, and returns maps that agree with them."""
        if self._minds_blanks and view.blank:
            presence[:] = 0
            self.reset()
            return maps
        if not self._seconds:
            return maps
        with np.errstate(divide="ignore"):
            logits = (np.log(presence) - np.log1p(-presence)).clip(-_SUREST, _SUREST)
        kept = exp(-max(time - self._time, 0) / self._seconds)
        pull = (kept * (self._logits - logits)).clip(-_MOST_PULL, _MOST_PULL)
        self._logits, self._time = logits + pull, time
        presence[:] = 1 / (1 + np.exp(-self._logits))
        return maps + np.pad(pull, (0, maps.shape[-1] - len(pull))).astype(np.float32)
