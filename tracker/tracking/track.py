"""What is known of one instrument from its detections so far. Places are x + iy, in picture heights."""

from cmath import phase, rect
from collections import defaultdict
from math import degrees, exp, inf, radians

import numpy as np

from tracker.core.boxes import Box
from tracker.core.results import UNKNOWN_TOOL, Detection, Polygon, TrackedBox

UNKNOWN_WEIGHT = 0.25  # failing to name a tool is weaker evidence than naming it

# Seconds in which each estimate forgets all but 1/e of its past.
_PLACE_SECONDS = 0.05
_SHAPE_SECONDS = 0.1
_VELOCITY_SECONDS = 0.2
_COAST_SECONDS = 1.5
_ENTRY_SECONDS = 0.5
_NAME_SECONDS = 1.0
# To rename a track, a rival needs this many times the support of its name, plus so many confident seconds.
_RENAME_RATIO = 3.0
_RENAME_SECONDS = 0.25
_TIP_JITTER = 0.02  # a tip that has moved further is believed at once
_OUTLINE_JITTER = 0.012  # an outline that has moved further has really moved


class Sighting:
    """A detection at a time, in a picture that is `scale` pixels high and shows the endoscope's `view`."""

    def __init__(self, detection: Detection, time: float, scale: float, view: Box | None) -> None:
        self.detection, self.time, self.scale = detection, time, scale
        x, y, width, height = detection.box
        self.extent = complex(width, height) / scale
        self.centre = complex(x, y) / scale + self.extent / 2
        self.tip = None if detection.tip is None else complex(*detection.tip) / scale
        self.heading = 0j if detection.angle is None else rect(1, radians(detection.angle))
        self.entry = None  # where its shaft crosses the edge of the view
        if self.heading and view:
            start = scale * (self.centre if self.tip is None else self.tip)
            left, top, right, bottom = view.xyxy
            across, down = self.heading.real, self.heading.imag
            length = min(
                (start.real - (left if across > 0 else right)) / across if across else inf,
                (start.imag - (top if down > 0 else bottom)) / down if down else inf,
            )
            self.entry = (start - max(length, 0) * self.heading) / scale


class Track:
    def __init__(self, sighting: Sighting, interval: float) -> None:
        """`interval` is the time from one frame to the next."""
        self.track_id: int | None = None  # until it is confirmed
        self.instrument: int | None = None  # like the id, but it outlasts a change of name
        self.detection = sighting.detection
        self.tool, self.best_confidence = self.detection.tool, self.detection.confidence
        self.born = self.seen = sighting.time
        self.first_seen = sighting.time  # with the lost tracks that it has taken over
        self.centre, self.heading, self.entry = sighting.centre, sighting.heading, sighting.entry
        self.extent, self._tip, self._scale = sighting.extent, sighting.tip, sighting.scale
        self._outline = self.detection.outline
        self._interval = interval
        self._velocity = 0j
        self._support: dict[str, float] = defaultdict(float)
        self._vote(0)

    def expected(self, time: float) -> complex:
        """Where the box should be. Hands keep turning, so its velocity counts for less and less."""
        return self.centre + self._velocity * _COAST_SECONDS * _gain(time - self.seen, _COAST_SECONDS)

    def follow(self, sighting: Sighting) -> None:
        elapsed = max(sighting.time - self.seen, self._interval / 2)  # timestamps can repeat
        place, shape = _gain(elapsed, _PLACE_SECONDS), _gain(elapsed, _SHAPE_SECONDS)
        drift = self.expected(sighting.time) - self.centre
        step = drift + place * (sighting.centre - self.centre - drift)
        self.centre += step
        self._velocity += _gain(elapsed, _VELOCITY_SECONDS) * (step / elapsed - self._velocity)
        self.extent += shape * (sighting.extent - self.extent)
        # The tip does not coast: overshooting each turn would lengthen its path at high frame rates.
        moved = 0 if self._tip is None or sighting.tip is None else abs(sighting.tip - self._tip)
        self._tip = _towards(self._tip, sighting.tip, max(place, min(1, moved / _TIP_JITTER)))
        self.heading += shape * (sighting.heading - self.heading) if self.heading else sighting.heading
        self.entry = _towards(self.entry, sighting.entry, _gain(elapsed, _ENTRY_SECONDS)) or self.entry
        self.seen, self.detection, self._scale = sighting.time, sighting.detection, sighting.scale
        self._outline = _steadied(self.detection.outline, self._outline, place, _OUTLINE_JITTER * self._scale)
        self.best_confidence = max(self.best_confidence, self.detection.confidence)
        self._vote(elapsed)

    def _vote(self, elapsed: float) -> None:
        unknown = self.detection.tool == UNKNOWN_TOOL
        if unknown and self.tool != UNKNOWN_TOOL:
            return
        kept = exp(-elapsed / _NAME_SECONDS)
        for tool in self._support:
            self._support[tool] *= kept
        self._support[self.detection.tool] += evidence(self.detection, self._interval)

    def may_be(self, tool: str) -> bool:
        """Whether the detections say nearly as much for a tool as for the track's own."""
        return tool != UNKNOWN_TOOL and 2 * self._support.get(tool, 0) > self._support[self.tool]

    def better_name(self) -> str | None:
        """Another tool, if the detections say so. Once the track is reported, they must insist."""
        rival, needed = self.detection.tool, self._support[self.tool]
        if self.track_id is not None:
            needed = _RENAME_RATIO * needed + _RENAME_SECONDS
        return rival if rival != UNKNOWN_TOOL and self._support[rival] > needed else None

    def reported(self, time: float, size: tuple[int, int] | None) -> TrackedBox | None:
        """In pixels, within a picture of `size`; None if it lies outside. Until confirmed, its id is 0."""
        scale, centre = self._scale, self.expected(time)
        start, end = (centre - self.extent / 2) * scale, (centre + self.extent / 2) * scale
        left, top, right, bottom = start.real, start.imag, end.real, end.imag
        point = None if self._tip is None else (self._tip + centre - self.centre) * scale
        tip = None if point is None else (point.real, point.imag)
        if size:
            left, top, right, bottom = (
                max(left, 0.0),
                max(top, 0.0),
                min(right, size[0]),
                min(bottom, size[1]),
            )
            tip = tip and (min(max(tip[0], 0.0), size[0]), min(max(tip[1], 0.0), size[1]))
        if right <= left or bottom <= top:
            return None
        return TrackedBox(
            self.tool,
            self.detection.confidence,
            Box(left, top, right - left, bottom - top),
            self.detection.mask,
            self.track_id or 0,
            tip=tip,
            angle=None if self.detection.angle is None else (degrees(phase(self.heading)) + 360) % 360,
            outline=self._outline,
        )


def evidence(detection: Detection, interval: float) -> float:
    """What a detection says for its name, in confident seconds."""
    return interval * detection.confidence * (UNKNOWN_WEIGHT if detection.tool == UNKNOWN_TOOL else 1)


def _gain(elapsed: float, time_constant: float) -> float:
    return 1 - exp(-max(elapsed, 0) / time_constant)


def _towards(old: complex | None, new: complex | None, gain: float) -> complex | None:
    return new if old is None or new is None else old + gain * (new - old)


def _steadied(
    outline: tuple[Polygon, ...], last: tuple[Polygon, ...], gain: float, reach: float
) -> tuple[Polygon, ...]:
    """Draws each corner towards the last outline, if that is within `reach` pixels."""
    if len(outline) != 1 or len(last) != 1:
        return outline
    corners = np.ascontiguousarray(outline[0], np.float64).view(np.complex128)
    starts = np.ascontiguousarray(last[0], np.float64).view(np.complex128)[:, 0]
    sides = np.concatenate((starts[1:], starts[:1])) - starts + 1e-9
    offsets = corners - starts
    offsets -= np.minimum(np.maximum((offsets / sides).real, 0), 1) * sides
    nearest = offsets[np.arange(len(corners)), np.abs(offsets).argmin(axis=1), None]
    return ((corners - (1 - gain) * nearest * (np.abs(nearest) < reach)).view(np.float64),)
