"""Held-out frames, what a model makes of them, and the thresholds that suit it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import tensorflow as tf
from numpy.typing import ArrayLike, NDArray

from tracker.metrics.scores import PresenceScores
from tracker.records.collection import sample_runs
from tracker.records.pipeline import TrainingFrames
from tracker.training.batches import network_input
from tracker.video.frame import Size

DEFAULT_THRESHOLD = 0.5  # §3.1.1
_CANDIDATES = np.linspace(0.2, 0.8, 61)
_BLUR = 0.08
_HALF_TRUSTED = 40  # frames that show the tool


def plain_frames(
    frames: TrainingFrames, numbers: Sequence[int], size: Size, crop: bool = False
) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.int64]]]:
    """Each frame's `network_input`, not augmented, with its labels."""
    dataset = frames.dataset(
        tf.data.Dataset.from_tensor_slices(np.asarray(numbers, np.int64)),
        lambda number: [number],
        lambda _, images, presence: {"rgb": network_input(images[0], size, crop), "presence": presence[0]},
        {"rgb": tf.TensorSpec((*size[::-1], 3), tf.uint8), "presence": tf.TensorSpec((None,), tf.int64)},
    )
    with frames.naming_damage():
        for frame in dataset.prefetch(4).as_numpy_iterator():
            yield frame["rgb"], frame["presence"]


def plain_clips(
    frames: TrainingFrames, count: int, size: Size, crop: bool = False
) -> list[tuple[NDArray[np.uint8], NDArray[np.int64]]]:
    """About `count` frames and their labels, as short clips in memory."""
    starts = dict(
        zip(frames.videos, accumulate((each.frames for each in frames.videos), initial=0), strict=False)
    )
    chosen = sample_runs(frames.videos, count).items()
    runs = [[starts[video] + place for place in run] for video, own in chosen for run in own]
    stream = plain_frames(frames, [n for run in runs for n in run], size, crop)
    clips = [[next(stream) for _ in run] for run in runs]
    return [(np.stack([rgb for rgb, _ in clip]), np.stack([labels for _, labels in clip])) for clip in clips]


@dataclass(frozen=True, eq=False)
class Predictions:
    """What tracking reports of the held-out frames."""

    labels: NDArray[np.integer]  # (frames, tools)
    probabilities: NDArray[np.float64]
    scores: PresenceScores
    pictures: list[tuple[NDArray[np.uint8], NDArray[np.float32]]]  # a few frames, each with its maps

    def chance(self) -> float:
        """The mAP that ranking the frames at random gives on average, over the tools that have a score."""
        scored = self.labels[:, [score is not None for score in self.scores.per_tool.values()]]
        shown, known = (scored == 1).sum(axis=0), (scored >= 0).sum(axis=0)
        # The tool's share of the frames, and more if they are few, as a hit counts in its own precision.
        harmonic = np.cumsum(1 / np.arange(1, known.max() + 1))[known - 1]
        return float(np.mean((harmonic + (known - harmonic) * (shown - 1) / (known - 1)) / known))

    def cross_entropy(self) -> float:
        """Of the known labels, summed over the tools and averaged over the frames."""
        right = np.where(self.labels == 1, self.probabilities, 1 - self.probabilities)[self.labels >= 0]
        return float(-np.log(right.clip(1e-7)).sum() / len(self.labels))


# Takes a function that says whether to stop, and gives None if it did.
Validator = Callable[[Callable[[], bool]], Predictions | None]


def choose_thresholds(
    labels: NDArray[np.integer], probabilities: NDArray[np.floating], defaults: ArrayLike = DEFAULT_THRESHOLD
) -> tuple[float, ...]:
    """For each tool, the threshold with the best F1 on presence labels.

    A small validation set gives a ragged curve, so each frame counts as a blur round its probability,
    and the curve is tilted towards the tool's default by the worth of one frame. Its best point is then
    trusted only as far as the tool has frames.
    """
    thresholds = []
    starts = np.broadcast_to(defaults, labels.shape[1:])
    for label, probability, default in zip(labels.T, probabilities.T, starts, strict=True):
        reported = 1 / (1 + np.exp((_CANDIDATES[:, None] - probability[label >= 0]) / (_BLUR / 2)))
        shown = label[label >= 0] > 0
        count = max(1, shown.sum())
        f1 = 2 * reported[:, shown].sum(axis=1) / (reported.sum(axis=1) + count)
        tilt = ((_CANDIDATES - default) / (_CANDIDATES[-1] - DEFAULT_THRESHOLD)) ** 2 / count
        best = _CANDIDATES[np.argmax(f1 - tilt)]
        thresholds.append(round(float(default + (best - default) * count / (count + _HALF_TRUSTED)), 2))
    return tuple(thresholds)
