"""One video's way through a model."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice, repeat, starmap
from operator import length_hint
from typing import NamedTuple

import numpy as np

from tracker.bundle.card import ModelCard
from tracker.core.boxes import Box
from tracker.core.errors import BadArgument
from tracker.core.limits import MAX_FRAME_SIDE
from tracker.core.results import FrameResult
from tracker.inference.runtime import Runtime, State, Step
from tracker.tracking.paper import IouTracker, PresenceTracker
from tracker.tracking.postprocessing import PostProcessor
from tracker.tracking.tracker import Clock, Tracker
from tracker.tracking.view import SteadyView
from tracker.video.frame import Frame, Rgb

# Frames that go through each step together. Taken one at a time, each step finds that the network has
# emptied the processor's caches.
_BURST = 8


class _Input(NamedTuple):
    """A frame, with only what the network sees of its picture."""

    index: int  # type: ignore[assignment]
    time: float
    size: tuple[int, int]
    view: Box | None
    rgb: Rgb


class Stream:
    """Owns the recurrent state and the tracks of one video. Use it from one thread at a time."""

    def __init__(self, card: ModelCard, runtime: Runtime, fps: float, stateless: bool = False) -> None:
        self._stateless = stateless
        self._clock, self._runtime, self._index = Clock(fps), runtime, -1
        self._input_size = card.architecture.width, card.architecture.height
        self._crops = card.architecture.crop_to_view
        self._post_processor = PostProcessor(card.tracking, card.tools, card.thresholds, card.facts)
        papers = {"iou": IouTracker, "presence": PresenceTracker}.get(card.tracking.tracker)
        self._tracker = papers() if papers else Tracker(fps)
        self.reset()

    def update(self, rgb: Rgb, time: float | None = None) -> FrameResult:
        """The result for the next frame, as soon as possible.

        `rgb` is a uint8 array, (height, width, 3), of any size. `time` is in seconds, and by default
        1/fps after the last frame's.
        """
        _check(rgb)
        frame = Frame(self._index + 1, self._clock.tick(time), (rgb.shape[1], rgb.shape[0]), rgb)
        return self._tracked(self._alone(frame))

    def follow(self, frames: Iterable[Frame]) -> Generator[FrameResult]:
        """What `update` would give for each frame, with reading, network and tracking overlapped.

        `frames` is read a few frames ahead, on another thread.
        """
        with closing(self._detected(frames)) as results:
            yield from map(self._tracked, results)

    def track(self, frames: Iterable[Frame]) -> Generator[FrameResult]:
        """Like `follow`, for a whole recording: it starts afresh, and tracks use the later frames too.

        A result waits until its tracks' names are settled, which usually takes some seconds of video.
        """
        self.reset()
        with closing(self._detected(frames, _BURST)) as results:
            yield from self._tracker.track(results)

    def reset(self) -> None:
        """Forgets the past, as at a cut or a gap. Frame numbers and track ids keep counting up."""
        self._state, self._view = self._runtime.initial_state(), SteadyView()
        self._clock.reset()
        self._post_processor.reset()
        self._tracker.reset()

    def _detected(self, frames: Iterable[Frame], burst: int = 1) -> Generator[FrameResult]:
        # A stream that is called again, or with one frame, is being fed short runs. Their first frame has
        # nothing to overlap with, so it gets every core. A whole video is spared compiling for that.
        short = self._index >= 0 or length_hint(frames) == 1
        frames = iter(frames)
        for frame in islice(frames, short):
            self._clock.tick(frame.time)
            yield self._alone(frame)
        begun = _bursts(map(self._begun, _in_bursts(map(self._input, frames), burst)), burst)
        with closing(_prefetch(begun, max(2, self._runtime.depth // burst))) as bursts:
            for each in bursts:
                yield from _in_bursts(starmap(self._finished, each), burst)

    def _alone(self, frame: Frame) -> FrameResult:
        seen = self._input(frame)
        return self._result(seen, self._runtime.step(seen.rgb, self._state))

    def _begun(self, seen: _Input) -> tuple[_Input, Callable[[State], Step]]:
        return seen, self._runtime.begin(seen.rgb)

    def _finished(self, seen: _Input, finish: Callable[[State], Step]) -> FrameResult:
        self._clock.tick(seen.time)
        return self._result(seen, finish(self._state))

    def _input(self, frame: Frame) -> _Input:
        _check(frame.rgb)
        found = self._view.update(frame.size, frame.time, frame.rgb)
        view = found if self._crops or self._view.stereo else None  # no model is shown both eyes
        small = np.ascontiguousarray(frame.scaled(self._input_size, view))
        return _Input(frame.index, frame.time, frame.size, view, small)

    def _result(self, seen: _Input, step: Step) -> FrameResult:
        self._state, self._index = self._state if self._stateless else step.state, seen.index
        return self._post_processor.update(
            step.maps, step.logits, seen.rgb, index=seen.index, time=seen.time, size=seen.size, view=seen.view
        )

    def _tracked(self, result: FrameResult) -> FrameResult:
        tracks = self._tracker.update(result.detections, time=result.time, size=result.size, view=result.view)
        return replace(result, tracks=tracks) if result.in_body else result


def _bursts[Item](items: Iterator[Item], size: int) -> Iterator[list[Item]]:
    """Lists of up to `size` items. Those before an error are given first."""
    burst: list[Item] = []
    try:
        for item in items:
            burst.append(item)
            if len(burst) == size:
                yield burst
                burst = []
    except Exception:
        yield burst
        raise
    yield burst


def _in_bursts[Item](items: Iterator[Item], size: int) -> Iterator[Item]:
    return chain.from_iterable(_bursts(items, size))


def _prefetch[Item](items: Iterator[Item], depth: int) -> Generator[Item]:
    """The same items, none of them None, made up to `depth` early on a thread. Errors come in turn."""
    reader = ThreadPoolExecutor(1, "prefetch")
    try:
        coming = reader.map(next, repeat(items), repeat(None), buffersize=depth)
        while (item := next(coming)) is not None:
            yield item
    finally:
        reader.shutdown(cancel_futures=True)


def _check(rgb: Rgb) -> None:
    if not isinstance(rgb, np.ndarray):
        cure = "Check that it was read." if rgb is None else "Convert it, as with numpy.asarray(image)."
        raise BadArgument(f"A frame must be a NumPy array, not {type(rgb).__name__}. {cure}")
    if rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise BadArgument(
            f"A frame must have the shape (height, width, 3), not {rgb.shape}. Give one RGB picture, "
            "with its channels last and no alpha."
        )
    if rgb.dtype != np.uint8:
        raise BadArgument(
            f"A frame must be uint8, not {rgb.dtype}. Scale it to 0..255, then call astype(numpy.uint8)."
        )
    if max(rgb.shape) > MAX_FRAME_SIDE:
        raise BadArgument(
            f"A frame of shape {rgb.shape} is past the limit of {MAX_FRAME_SIDE} a side. Scale it down."
        )
