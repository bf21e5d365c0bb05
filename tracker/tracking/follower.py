"""One video's way from the network's outputs to detections and tracks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tracker.core.results import Detection, TrackedBox
from tracker.tracking.assignment import AssignmentTracker
from tracker.tracking.base import Tracker
from tracker.tracking.field_of_view import FieldOfView
from tracker.tracking.instances import find_instances
from tracker.tracking.otsu import find_peaks
from tracker.tracking.paper import IouTracker, PresenceTracker
from tracker.tracking.priors import Priors
from tracker.tracking.settings import TrackingSettings


class Follower:
    """Runs the localiser and the tracker that `settings` name, on frames that come at about `fps`."""

    def __init__(
        self, settings: TrackingSettings, tools: Sequence[str], thresholds: Sequence[float], fps: float
    ) -> None:
        self._tools = tools
        self._thresholds = thresholds
        self._localizer = settings.localizer
        trackers: dict[str, Tracker] = {
            "iou": IouTracker(),
            "presence": PresenceTracker(),
            "assignment": AssignmentTracker(fps),
        }
        self._tracker = trackers[settings.tracker]
        self._priors = Priors(settings)

    def update(
        self,
        maps: NDArray[np.float32],
        presence: NDArray[np.floating],
        rgb: NDArray[np.uint8],
        size: tuple[int, int],
        time: float,
    ) -> tuple[tuple[Detection, ...], tuple[TrackedBox, ...]]:
        """The next frame's detections and tracks, in the pixels of a source of `size` (width, height).

        `maps` is (rows, columns, channels) and `rgb` is what the network saw. `presence` holds its
        probabilities, which the priors change in place.
        """
        view = FieldOfView(rgb)
        maps = self._priors.weigh(maps, presence, view, time)
        if self._localizer == "otsu":
            detections = find_peaks(maps, presence, self._thresholds, self._tools, size)
        elif view.blank:
            self._tracker.update([], rgb, size, time)  # time passes, but not even a held box is reported
            return (), ()
        else:
            found = find_instances(maps, presence, self._thresholds, self._tools, size)
            detections = [detection for detection in found if view.shows(detection.box, size)]
        return tuple(detections), tuple(self._tracker.update(detections, rgb, size, time))

    def reset(self) -> None:
        """Ends every track, as at a gap. Ids keep counting up."""
        self._tracker.reset()
        self._priors.reset()
