"""Tracks that also use a recording's later frames. Each frame waits until no later one could change it."""

import pickle
from collections import Counter, deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from math import inf
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from tracker.core.errors import UserError
from tracker.core.results import UNKNOWN_TOOL, Detection, FrameResult, TrackedBox
from tracker.tracking.track import Track, evidence

# In confident seconds. A name that leads by this much is settled. A rival that then gains as much shows that
# the track has passed to another instrument, so it is split where the rival began.
_DECISIVE = 4.0
_NAMED = 1.5  # so much of any names, close together, rules out `Unknown`
_FRAMES_IN_MEMORY = 200


class Candidate(NamedTuple):
    """A track in one frame, which may yet prove to be a blip."""

    track: Track
    box: TrackedBox
    detection: Detection | None  # None where the box is held through a miss


_Waiting = tuple[FrameResult, list[tuple[int, TrackedBox]]]  # with each box's instrument


class _Stay:
    """The evidence for one instrument's name."""

    def __init__(self) -> None:
        self.seen = -inf
        self._totals: Counter[str] = Counter()  # until the name is settled
        self._named = 0.0
        self._rivals: dict[str, tuple[float, float]] = {}  # after that: each one's gain, and since when
        self._parts: deque[tuple[float, str]] = deque()  # the start and name of each settled part
        self._track_id: int | None = None  # of the first of those

    def vote(self, tool: str, weight: float, time: float) -> None:
        self.seen = time
        if not self._parts:
            self._totals[tool] += weight  # type: ignore[assignment]
            if self._named < _NAMED:
                self._named = max(0, self._named + (-weight if tool == UNKNOWN_TOOL else weight))
            *_, second, best = sorted(
                [0, 0, *(n for name, n in self._totals.items() if name != UNKNOWN_TOOL)]
            )
            if best - second >= _DECISIVE and self._named >= _NAMED:
                self.end()
        elif tool in (self._parts[-1][1], UNKNOWN_TOOL):
            self._rivals = {
                name: (n - weight, since) for name, (n, since) in self._rivals.items() if n > weight
            }
        else:
            gain, since = self._rivals.get(tool, (0, time))
            self._rivals[tool] = gain + weight, since
            if gain + weight >= _DECISIVE:
                self._parts.append((since, tool))
                self._rivals = {}

    def end(self) -> None:
        """Settles the name on the evidence so far."""
        self._rivals = {}
        if not self._parts:
            unknown = self._totals.pop(UNKNOWN_TOOL, 0)
            named = self._totals and (self._named >= _NAMED or self._totals.total() >= unknown)
            self._parts.append((-inf, self._totals.most_common(1)[0][0] if named else UNKNOWN_TOOL))

    def settled(self, time: float) -> bool:
        return bool(self._parts) and all(time < since for _, since in self._rivals.values())

    def named(self, box: TrackedBox, time: float, ids: Iterator[int]) -> TrackedBox:
        while len(self._parts) > 1 and self._parts[1][0] <= time:
            self._parts.popleft()
            self._track_id = None
        self._track_id = self._track_id or next(ids)
        return replace(box, tool=self._parts[0][1], track_id=self._track_id)


def with_hindsight(
    frames: Iterator[tuple[FrameResult, list[Candidate]]],
    ids: Iterator[int],
    interval: float,
    confirmation: float,
    memory: float,
) -> Generator[FrameResult]:
    """The results, with their tracks. A recording that breaks gives all its sound frames before the error.

    Within `confirmation` seconds a track is confirmed or ends; within `memory` a lost one returns or ends.
    """
    unconfirmed: deque[tuple[FrameResult, list[Candidate]]] = deque()
    stays: dict[int, _Stay] = {}
    ended: dict[int, _Stay] = {}  # those that frames in the backlog may still show

    def admit(result: FrameResult, candidates: list[Candidate]) -> None:
        boxes: dict[int, TrackedBox] = {}
        for track, box, detection in candidates:
            if (key := track.instrument) is not None and detection:
                stay = stays.get(key) or stays.setdefault(key, _Stay())
                stay.vote(detection.tool, evidence(detection, interval), result.time)
                boxes[key] = box
            elif key in stays:
                boxes.setdefault(key, box)
        backlog.append((result, list(boxes.items())))
        end(result.time - memory)

    def end(time: float) -> None:
        for key in [key for key, stay in stays.items() if stay.seen < time]:
            stays[key].end()
            ended[key] = stays.pop(key)

    def release() -> Iterator[FrameResult]:
        while waiting := backlog.first():
            result, boxes = waiting
            time = result.time
            if any(k in stays and not (stays[k].seen >= time and stays[k].settled(time)) for k, _ in boxes):
                return
            backlog.drop_first()
            known = ((stays.get(key) or ended.get(key), box) for key, box in boxes)
            tracks = [stay.named(box, time, ids) for stay, box in known if stay and stay.seen >= time]
            while ended and ended[key := next(iter(ended))].seen < time:
                del ended[key]
            yield replace(result, tracks=tuple(sorted(tracks, key=lambda box: box.track_id)))

    fault = None
    with closing(_Backlog()) as backlog:
        try:
            for frame in frames:
                unconfirmed.append(frame)
                while frame[0].time - unconfirmed[0][0].time > confirmation:
                    admit(*unconfirmed.popleft())
                yield from release()
        except UserError as error:
            fault = error
        for frame in unconfirmed:
            admit(*frame)
        end(inf)
        yield from release()
    if fault:
        raise fault


class _Backlog:
    """A queue whose far end waits in a nameless temporary file, as a name can stay in doubt for minutes."""

    def __init__(self) -> None:
        self._near: deque[_Waiting] = deque()
        self._file: IO[bytes] | None = None
        self._read = self._written = 0

    def append(self, waiting: _Waiting) -> None:
        if self._read == self._written and len(self._near) < _FRAMES_IN_MEMORY:
            self._near.append(waiting)
            return
        self._file = self._file or TemporaryFile()  # noqa: SIM115
        self._file.seek(self._written)
        pickle.dump(waiting, self._file, pickle.HIGHEST_PROTOCOL)
        self._written = self._file.tell()

    def first(self) -> _Waiting | None:
        if not self._near and self._file and self._read < self._written:
            self._file.seek(self._read)
            self._near.append(pickle.load(self._file))
            self._read = self._file.tell()
            if self._read == self._written:
                self._read = self._written = 0
        return self._near[0] if self._near else None

    def drop_first(self) -> None:
        self._near.popleft()

    def close(self) -> None:
        if self._file:
            self._file.close()
