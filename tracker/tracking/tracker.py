"""Our tracker, for any detector's boxes, any number of tools of a kind, and any frame rate.

It assigns twice. Detections continue the tracks that were seen a moment ago, by motion and direction,
whatever their name. Then each track that has just been confirmed takes over the id of a lost one of its tool,
by place and by the point at which it enters, or gets a new id.
At 1 fps no track was seen a moment ago and a single frame confirms one, so only the second step acts.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from copy import copy
from itertools import count
from math import inf, isfinite
from typing import Any

import lap
import numpy as np
from numpy.typing import ArrayLike

from tracker.core.boxes import Box
from tracker.core.errors import BadArgument
from tracker.core.results import UNKNOWN_TOOL, Detection, FrameResult, TrackedBox
from tracker.tracking.hindsight import Candidate, with_hindsight
from tracker.tracking.track import Sighting, Track

_PATIENCE = 0.07  # seconds: a longer miss ends an unconfirmed track
_EXCHANGE = 1.1  # seconds: a port may hold another tool after a longer absence

# Lengths are in heights of the view, and costs are lengths.
_STEP = 0.15  # how far a detection may lie from where it is expected, plus _STEP_SPEED a second
_STEP_SPEED = 1.0
_JUMP = 0.4  # the same for a lost track that returns
_JUMP_SPEED = 2.0
_BOX_SIDE = 0.25  # of a typical tip, which stands in for a picture's size where that is not given
_RENAMED_COST = 0.1
_UNNAMED_COST = 0.03
_UNCONFIRMED_COST = 0.05
_ABSENCE_COST = 0.1  # a second
_FOLLOW_PORT_COST, _RETURN_PORT_COST = 0.15, 1.0
_OTHER_PORT = 0.8  # as `_port_change` measures it
_USUAL_PORT_CHANGE = 0.3  # what is assumed where a direction is not known
_FOLLOW_GAIN = 3.0
_PAIRING_GAIN = 100.0  # above any cost, so that as many as can be are paired

_WHOLE_BOX = np.ones((1, 1), bool)


class Tracker:
    """Gives ids to the boxes of one video. Use it from one thread at a time.

    The default times lie off the multiples of common frame intervals, so that rounding decides nothing.

    Args:
        fps: About how many frames come in a second.
        confirm_seconds: A new track is reported once it has lasted this long, so that blips are not.
        hold_seconds: After a miss, a track's last box is reported for this long. In a first frame, and with
            frames further apart than this, a track is confirmed at once.
        memory_seconds: A lost track's id waits this long for its tool to return, and at least one frame.
        start_confidence: A less confident box may continue a track, but starts none.
    """

    def __init__(
        self,
        fps: float = 25.0,
        *,
        confirm_seconds: float = 0.155,
        hold_seconds: float = 0.27,
        memory_seconds: float = 3.3,
        start_confidence: float = 0.0,
    ) -> None:
        self._clock = Clock(fps)
        limits = {"confirm_seconds": confirm_seconds, "hold_seconds": hold_seconds}
        limits |= {"memory_seconds": memory_seconds, "start_confidence": start_confidence}
        for name, value in limits.items():
            if not 0 <= value <= (most := 1 if name == "start_confidence" else 3600):
                raise BadArgument(f"{name}={value} is out of range. Give a number from 0 to {most}.")
        self._interval, self._start_confidence = 1 / fps, start_confidence
        self._confirm, self._hold = confirm_seconds, hold_seconds
        self._moment = max(hold_seconds, 0.27)  # detections continue the tracks seen this long ago
        self._memory = max(memory_seconds, hold_seconds, 1.5 / fps)
        self._ids, self._instruments = count(1), count()
        self.reset()

    def reset(self) -> None:
        """Ends every track, as at a cut. Ids keep counting up, so that none is used twice in a video."""
        self._tracks: list[Track] = []
        self._time, self._unit = -inf, 0.0
        self._clock.reset()

    def update(
        self,
        detections: Sequence[Detection] | ArrayLike,
        confidences: ArrayLike | None = None,
        tools: Iterable[Any] | None = None,
        *,
        time: float | None = None,
        size: tuple[int, int] | None = None,
        view: Box | None = None,
    ) -> tuple[TrackedBox, ...]:
        """The tracks in the next frame, by rising id, from the past alone. Call it for empty frames too.

        Args:
            detections: An (N, 4) array of left, top, right and bottom in pixels; or `tracker.Detection`s; or
                a `supervision.Detections`.
            confidences: With an array, N numbers from 0 to 1. By default, 1.
            tools: With an array, N names or class numbers. By default, `Unknown`.
            time: In seconds. By default, 1/fps after the last frame's.
            size: The picture's width and height. Without it, distances are judged by the boxes' own size,
                and boxes are not cut at the picture's edges.
            view: The rectangle round the endoscope's picture, if that is not the whole of it.
        """
        found = _as_detections(detections, confidences, tools)
        time = self._clock.tick(time)
        self._advance(found, time, size, view)
        shown = (t.reported(time, size) for t in self._tracks if t.track_id and time - t.seen <= self._hold)
        return tuple(sorted(filter(None, shown), key=lambda box: box.track_id))

    def track(self, results: Iterable[FrameResult]) -> Generator[FrameResult]:
        """The results of a whole recording, with `tracks` made from their `detections`, in bounded memory.

        Later frames count too. A track is named by its whole stay and reported from its first frame, and a
        held box is dropped if its tool never came back. So results may lag far behind those read.
        """
        past = copy(self)
        past._ids, past._clock = count(1), copy(self._clock)
        past.reset()
        wait = max(self._confirm + self._moment + _PATIENCE, 0.5 * self._interval)
        return with_hindsight(past._candidates(results), self._ids, self._interval, wait, self._memory)

    def _candidates(self, results: Iterable[FrameResult]) -> Iterator[tuple[FrameResult, list[Candidate]]]:
        for result in results:
            self._advance(result.detections if result.in_body else (), result.time, result.size, result.view)
            recent = (t for t in self._tracks if result.in_body and result.time - t.seen <= self._hold)
            boxes = ((track, track.reported(result.time, result.size)) for track in recent)
            yield (
                result,
                [
                    Candidate(t, box, t.detection if t.seen == result.time else None)
                    for t, box in boxes
                    if box
                ],
            )

    def _advance(
        self, detections: Sequence[Detection], time: float, size: tuple[int, int] | None, view: Box | None
    ) -> None:
        self._tracks = [track for track in self._tracks if time - track.seen <= self._memory]
        scale = size[1] if size else 1
        if view := view or (size and Box(0, 0, *size)):
            self._unit = view.height / scale
        else:
            for detection in detections:
                side = (detection.box.width + detection.box.height) / 2 / _BOX_SIDE
                self._unit += 0.05 * (side - self._unit) if self._unit else side
        self._follow([Sighting(detection, time, scale, view) for detection in detections], time)
        self._rename(time)
        # Nothing can have lasted in a first frame, which may be the only one, or in frames far apart.
        self._identify(time, 0 if time - self._time > self._moment else self._confirm)
        self._time = time

    def _follow(self, sightings: list[Sighting], time: float) -> None:
        recent = [track for track in self._tracks if time - track.seen <= self._moment]
        pairs = _best_pairs([[self._follow_gain(track, each) for track in recent] for each in sightings])
        for row, sighting in enumerate(sightings):
            if row in pairs:
                recent[pairs[row]].follow(sighting)
            else:
                self._tracks.append(Track(sighting, self._interval))
        self._tracks = [track for track in self._tracks if track.track_id or time - track.seen <= _PATIENCE]

    def _rename(self, time: float) -> None:
        """An id never changes its tool: a track that proves to be another leaves its id behind as lost."""
        for track in list(self._tracks):
            if track.seen == time and (name := track.better_name()):
                if track.track_id and track.tool != UNKNOWN_TOOL:
                    lost = copy(track)
                    lost.seen -= 2 * self._moment  # too long ago to be continued or reported
                    lost.instrument = None
                    self._tracks.append(lost)
                if track.track_id:
                    track.track_id, track.born = None, time - self._confirm
                track.tool = name

    def _identify(self, time: float, least_age: float) -> None:
        confirmed = [
            track
            for track in self._tracks
            if not track.track_id and track.seen == time and track.born <= time - least_age
        ]
        if not confirmed:
            return
        known = [track for track in self._tracks if track.track_id]
        pairs = _best_pairs([[self._return_gain(lost, track) for lost in known] for track in confirmed])
        returns = []
        for row, track in enumerate(confirmed):
            if row in pairs:
                lost = known[pairs[row]]
                self._tracks.remove(lost)
                track.first_seen = lost.first_seen
                if track.tool in (lost.tool, UNKNOWN_TOOL) or track.may_be(lost.tool):
                    track.tool, track.track_id = lost.tool, lost.track_id
                if track.instrument is None:
                    track.instrument = lost.instrument
                returns.append((lost, track))
            elif track.best_confidence < self._start_confidence:
                continue
            track.track_id = track.track_id or next(self._ids)
            if track.instrument is None:
                track.instrument = next(self._instruments)
        for lost, track in returns:
            self._absorb_misnamed(lost, track)

    def _absorb_misnamed(self, lost: Track, track: Track) -> None:
        """At low rates, a new tool in a track's place for its one missed frame was that track."""
        if not self._moment < track.born - self._time <= _EXCHANGE or self._time - lost.seen > _EXCHANGE:
            return
        for other in self._tracks:
            near = abs(other.centre - (lost.centre + track.centre) / 2) <= _JUMP * self._unit
            alone = lost.seen < other.first_seen == other.seen == self._time
            if (
                alone
                and near
                and other.tool != lost.tool
                and self._port_change(lost, other) < _OTHER_PORT / 2
            ):
                other.instrument = track.instrument
                self._tracks.remove(other)
                return

    def _follow_gain(self, track: Track, sighting: Sighting) -> float:
        distance = abs(sighting.centre - track.expected(sighting.time)) / self._unit
        names = track.tool, sighting.detection.tool
        unnamed = names.count(UNKNOWN_TOOL) == 1
        renamed = names[0] != names[1] and not unnamed
        port = self._port_change(track, sighting)
        # Another name or direction is a flicker only on the very spot, and both together are another tool.
        doubts = renamed + (port > _OTHER_PORT)
        if doubts == 2 or distance > _STEP + (0 if doubts else _STEP_SPEED * (sighting.time - track.seen)):
            return 0
        naming = _RENAMED_COST * renamed + _UNNAMED_COST * unnamed + _UNCONFIRMED_COST * (not track.track_id)
        reshaping = abs(track.extent - sighting.extent) / self._unit
        return max(_FOLLOW_GAIN - distance - reshaping - naming - _FOLLOW_PORT_COST * port, 0.01)

    def _return_gain(self, lost: Track, track: Track) -> float:
        absence = track.seen - lost.seen
        distance = abs(track.centre - lost.expected(track.seen)) / self._unit
        port = self._port_change(lost, track)
        if lost.seen >= track.born or distance > _JUMP + _JUMP_SPEED * absence:
            return 0
        if port > _OTHER_PORT and distance > _STEP:
            return 0
        unnamed = lost.tool != track.tool and not track.may_be(lost.tool)
        # With no name to go by, it must be found again close by, before the tool could have been exchanged.
        if unnamed and (
            UNKNOWN_TOOL not in (lost.tool, track.tool)
            or track.born - lost.seen > _EXCHANGE
            or distance > _JUMP
            or port > _OTHER_PORT
        ):
            return 0
        waiting = _ABSENCE_COST * min(absence, 10)
        moving = distance + abs(track.extent - lost.extent) / self._unit
        return _PAIRING_GAIN - moving - waiting - _RETURN_PORT_COST * port - _RENAMED_COST * unnamed

    def _port_change(self, track: Track, other: Track | Sighting) -> float:
        """From 0, for the same direction and entry point, to 2, for opposite sides of the view."""
        if not track.heading or not other.heading:
            return _USUAL_PORT_CHANGE
        turn = abs(track.heading / abs(track.heading) - other.heading / abs(other.heading))
        if track.entry is None or other.entry is None:
            return turn
        return (turn + min(abs(track.entry - other.entry) / self._unit * 1.5, 2)) / 2


class Clock:
    """The times of frames that come at about `fps`, whether or not the caller gives them."""

    def __init__(self, fps: float) -> None:
        if not 0 < fps < inf:
            raise BadArgument(f"fps={fps} is not a frame rate. Give the frames a second, such as 25.")
        self._interval = 1 / fps
        self.time, self._earliest = -self._interval, -inf

    def reset(self) -> None:
        """Lets the next time be an earlier one."""
        self._earliest = -inf

    def tick(self, time: float | None) -> float:
        if time is None:
            time = round(self.time + self._interval, 12)
        elif not isfinite(time) or time < self._earliest:
            raise BadArgument(
                f"time={time} does not follow the last frame's, {self.time:g}. Give frames in order, "
                "and call reset() after seeking."
            )
        self.time = self._earliest = float(time)
        return self.time


def _best_pairs(gains: list[list[float]]) -> dict[int, int]:
    """Pairs rows with columns, each at most once, for the greatest total gain. Only positive gains pair."""
    if not gains or not gains[0]:
        return {}
    columns = lap.lapjv(-np.maximum(gains, 0.0), extend_cost=True, return_cost=False)[0].tolist()
    return {row: column for row, column in enumerate(columns) if column >= 0 and gains[row][column] > 0}


def _as_detections(boxes: Any, confidences: Any, tools: Any) -> Sequence[Detection]:
    if hasattr(boxes, "class_id"):  # supervision's
        boxes, confidences, tools = boxes.xyxy, boxes.confidence, boxes.data.get("class_name", boxes.class_id)
    elif isinstance(boxes, Sequence) and all(isinstance(each, Detection) for each in boxes):
        return [each for each in boxes if each.box.width > 0 and each.box.height > 0]
    elif isinstance(boxes, Sequence):
        boxes = [each.xyxy if isinstance(each, Box) else each for each in boxes]
    try:
        corners = np.asarray(boxes, float)
        scores = np.asarray(confidences, float) if confidences is not None else np.ones(corners.shape[:1])
    except TypeError, ValueError:
        raise BadArgument("Boxes and confidences must be numbers. Give an (N, 4) array of boxes.") from None
    if not corners.size:
        return []
    if corners.shape[1:] != (4,):
        raise BadArgument(f"Boxes must have the shape (N, 4), not {corners.shape}. Give confidences apart.")
    names = [UNKNOWN_TOOL] * len(corners) if tools is None else [str(tool) for tool in tools]
    if scores.shape != (len(corners),) or len(names) != len(corners):
        raise BadArgument(f"There are {len(corners)} boxes. Give as many confidences, and as many tools.")
    found = []
    for (left, top, right, bottom), score, name in zip(
        corners.tolist(), map(float, scores), names, strict=True
    ):
        if not (-inf < left <= right < inf and -inf < top <= bottom < inf):
            raise BadArgument(f"{left, top, right, bottom} is not a box. Give left, top, right and bottom.")
        if not 0 <= score <= 1:
            raise BadArgument(f"{score} is not a confidence. Give a number from 0 to 1.")
        if left < right and top < bottom:  # a detector may cut a box to nothing at the picture's edge
            found.append(Detection(name, score, Box(left, top, right - left, bottom - top), _WHOLE_BOX))
    return found
