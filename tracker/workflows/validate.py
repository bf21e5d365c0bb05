"""Validation during training: held-out frames take the path that `track` takes, on the live network."""

from collections.abc import Callable
from functools import partial

import numpy as np
import tensorflow as tf

from tracker.bundle.card import ModelCard
from tracker.core.progress import Progress
from tracker.inference.runtime import State, Step
from tracker.inference.stream import Stream
from tracker.model.network import Network
from tracker.records.pipeline import TrainingFrames
from tracker.training.validation import Predictions, plain_frames, sample_runs
from tracker.video.frame import Rgb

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


def validate(
    runtime: LiveRuntime,
    card: ModelCard,
    frames: TrainingFrames,
    count: int,
    progress: Progress,
    stopped: Callable[[], bool],
) -> Predictions | None:
    """What tracking reports of about `count` of the frames, or all for 0. None if it was stopped."""
    runs = sample_runs(frames, count)
    numbers = [number for run in runs for number in run]
    shown = set(numbers[:: -(-len(numbers) // _PICTURES)])
    pending = plain_frames(frames, numbers, (card.architecture.width, card.architecture.height))
    labels, probabilities, pictures = [], [], []
    with progress.task("Validating", len(numbers)) as advance:
        for run in runs:
            stream = Stream(card, runtime, frames.video_of(run.start).fps)
            for number, (rgb, presence) in zip(run, pending, strict=False):
                if stopped():
                    return None
                result = stream.update(rgb)
                labels.append(presence)
                probabilities.append([result.presence[tool] for tool in card.tools])
                if number in shown:
                    pictures.append((rgb, result.heat_maps))
                advance(1)
    return Predictions(np.array(labels), np.array(probabilities), pictures)
