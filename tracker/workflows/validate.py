"""Validation during training: held-out frames take the path that `track` takes, on the live network."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import tensorflow as tf

from tracker.core.progress import Progress
from tracker.core.results import FrameResult
from tracker.inference.evaluation import run_model
from tracker.inference.model import Model
from tracker.inference.runtime import State, Step
from tracker.model.network import Network
from tracker.records.collection import RecordedVideo
from tracker.records.reading import StoredFrame
from tracker.training.validation import Predictions
from tracker.video.frame import Rgb
from tracker.video.images import decode_image

_PICTURES = 4


class LiveRuntime:
    """A `Runtime` whose weights are those of a network that is still learning."""

    name = "tensorflow"
    depth = 1

    def __init__(self, network: Network) -> None:
        self._network = network
        self._forward = tf.function(lambda rgb, state: network(rgb[None, None], state), autograph=False)

    def initial_state(self) -> State:
        return self._network.initial_state(1)

    def step(self, rgb: Rgb, state: State) -> Step:
        maps, logits, state = self._forward(rgb, state)
        return Step(maps.numpy()[0, 0], logits.numpy()[0, 0], state)

    def begin(self, rgb: Rgb) -> Callable[[State], Step]:
        return partial(self.step, rgb)


class _Stopped(Exception):
    pass


def validate(
    model: Model, videos: Sequence[RecordedVideo], count: int, progress: Progress, stopped: Callable[[], bool]
) -> Predictions | None:
    """What tracking reports of about `count` of the frames, or all for 0. None if it was stopped."""
    frames = sum(video.frames for video in videos)
    spacing, numbers, pictures = ceil(min(count or frames, frames) / _PICTURES), itertools.count(), []

    def see(video: RecordedVideo, stored: StoredFrame, result: FrameResult) -> None:
        if stopped():
            raise _Stopped
        if next(numbers) % spacing == 0:
            pictures.append((decode_image(stored.image), result.heat_maps))

    try:
        found = run_model(model, videos, model.card.tools, most_frames=count, see=see, progress=progress)
    except _Stopped:
        return None
    presence = found.scores().presence
    assert presence
    return Predictions(found.labels, found.probabilities, presence, pictures)
