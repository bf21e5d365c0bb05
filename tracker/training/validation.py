"""The model on held-out frames, with its state carried through each run."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from scipy.special import expit

from tracker.bundle.card import ModelCard
from tracker.core.progress import Progress
from tracker.model.architecture import Architecture
from tracker.model.network import Network
from tracker.records.pipeline import TrainingFrames
from tracker.tracking.field_of_view import FieldOfView
from tracker.tracking.priors import Priors
from tracker.video.images import decode_image, resize

_LONGEST_SAMPLE = 16
_PICTURES = 4


def sample_runs(frames: TrainingFrames, count: int) -> list[range]:
    """All the runs, or pieces of them that hold about `count` frames and are evenly spread."""
    ends = np.cumsum(frames.runs).tolist()
    runs = [range(end - length, end) for end, length in zip(ends, frames.runs, strict=True)]
    if not count or count >= len(frames):
        return runs
    longest = min(_LONGEST_SAMPLE, max(1, count // 4))
    pieces = [run[first : first + longest] for run in runs for first in range(0, len(run), longest)]
    wanted = max(1, round(count * len(pieces) / len(frames)))
    return [pieces[index] for index in np.linspace(0, len(pieces) - 1, wanted).astype(int)]


def plain_frames(
    frames: TrainingFrames, numbers: Sequence[int], size: tuple[int, int]
) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.int64]]]:
    """Each frame at `size`, not augmented, with its labels."""
    dataset = frames.dataset(
        tf.data.Dataset.from_tensor_slices(np.asarray(numbers, np.int64)),
        lambda number: [number],
        lambda _, images, presence: (resize(decode_image(images[0]), size), presence[0]),
        (tf.TensorSpec((*size[::-1], 3), tf.uint8), tf.TensorSpec((None,), tf.int64)),
    )
    with frames.naming_damage():
        yield from dataset.prefetch(4).as_numpy_iterator()


def plain_clips(
    frames: TrainingFrames, count: int, architecture: Architecture
) -> list[tuple[NDArray[np.uint8], NDArray[np.int64]]]:
    """About `count` frames and their labels, as short clips in memory."""
    runs = sample_runs(frames, count)
    stream = plain_frames(frames, [n for run in runs for n in run], (architecture.width, architecture.height))
    clips = [[next(stream) for _ in run] for run in runs]
    return [(np.stack([rgb for rgb, _ in clip]), np.stack([labels for _, labels in clip])) for clip in clips]


@dataclass(frozen=True, eq=False)
class Predictions:
    labels: NDArray[np.int64]  # (frames, tools)
    logits: NDArray[np.float32]
    probabilities: NDArray[np.float64]  # as tracking reports them
    pictures: list[tuple[NDArray[np.uint8], NDArray[np.float32]]]  # a few frames, each with its maps


class Validator:
    def __init__(self, network: Network, card: ModelCard, frames: TrainingFrames, count: int) -> None:
        self._network, self._card, self._frames = network, card, frames
        self._runs = sample_runs(frames, count)
        self._forward = tf.function(lambda rgb, state: network(rgb[None, None], state), autograph=False)

    def __call__(self, stopped: Callable[[], bool], progress: Progress) -> Predictions | None:
        """None if it was stopped."""
        network, starts = self._network, {run.start for run in self._runs}
        numbers = [number for run in self._runs for number in run]
        shown = set(numbers[:: -(-len(numbers) // _PICTURES)])
        frames = plain_frames(
            self._frames, numbers, (network.architecture.width, network.architecture.height)
        )
        labels, logits, probabilities, pictures = [], [], [], []
        with progress.task("Validating", len(numbers)) as advance:
            for number, (rgb, presence) in zip(numbers, frames, strict=True):
                if stopped():
                    return None
                if number in starts:
                    state, priors = network.initial_state(1), Priors(self._card.tracking)
                maps, logit, state = self._forward(rgb, state)
                labels.append(presence)
                logits.append(logit.numpy()[0, 0])
                probabilities.append(expit(logits[-1].astype(np.float64)))
                priors.weigh(maps.numpy()[0, 0], probabilities[-1], FieldOfView(rgb), number / self._card.fps)
                if number in shown:
                    pictures.append((rgb, maps.numpy()[0, 0, ..., : network.tool_count]))
                advance(1)
        return Predictions(np.array(labels), np.array(logits), np.array(probabilities), pictures)
