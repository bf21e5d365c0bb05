"""From stored frames to the augmented clips that a step learns from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.records import augment
from tracker.records.manifest import Manifest
from tracker.records.order import Clip, ClipOrder
from tracker.records.pipeline import TrainingFrames
from tracker.records.schema import UNKNOWN
from tracker.training.recipe import Recipe
from tracker.video.frame import Rgb
from tracker.video.images import decode_image, resize

# Keep the random streams of one seed apart.
CLIP, VIEW, COLOUR, DONORS = range(1, 5)


class Batch(NamedTuple):
    frames: tf.Tensor  # (lanes, unroll, height, width, 3)
    presence: tf.Tensor  # (lanes, unroll, tools); UNKNOWN on padded steps
    fresh: tf.Tensor  # (lanes,): whether to forget the state first
    targets: tf.Tensor | None = None  # with a teacher: (lanes, unroll, rows, columns, channels)
    descriptors: tf.Tensor | None = None  # with --mimic_weight: what `mimic_targets` gives each frame


class Batches:
    """Every clip is a function of the seed, step and lane, so a resumed run sees what it would have."""

    def __init__(self, frames: TrainingFrames, manifest: Manifest, recipe: Recipe) -> None:
        self._frames, self._settings = frames, recipe.augmentation
        settings, architecture = recipe.optimization, recipe.architecture
        longest = (settings.longest_run or len(frames)) if architecture.recurrent else 1
        runs = [min(longest, run - first) for run in frames.runs for first in range(0, run, longest)]
        self.order = ClipOrder(runs, settings.unroll, settings.batch_size, settings.seed)
        self._size = (architecture.width, architecture.height)
        self._fill = np.full((*self._size[::-1], 3), np.round(manifest.mean_colour), np.uint8)
        self._specs: tuple[tf.TensorSpec, ...] = (
            tf.TensorSpec((settings.unroll, *self._fill.shape), tf.uint8),
            tf.TensorSpec((settings.unroll, len(manifest.tools)), tf.int64),
            tf.TensorSpec((), tf.bool),
        )

    def dataset(self, first_step: int, lanes: range) -> tf.data.Dataset:
        """The clips of some of the lanes, from `first_step` on."""
        width = self.order.lanes
        items = tf.data.Dataset.counter(first_step).flat_map(
            lambda step: tf.data.Dataset.range(step * width + lanes.start, step * width + lanes.stop)
        )
        return self._frames.dataset(items, self._frames_of, self._prepare, self._specs)

    def _frames_of(self, item: int) -> Sequence[int]:
        clip = self._clip(item)
        return range(clip.first, clip.first + clip.length)

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> tuple[np.ndarray, ...]:
        clip, random = self._clip(item), self._random(CLIP, item)
        pictures = [self._picture(image) for image in images]
        frames, labels = self._padding()
        for step, (source, view) in enumerate(self._views(clip, random)):
            frames[step] = self._finish(augment.warp(pictures[source], view), clip, random)
            labels[step] = presence[source]
        return frames, labels, np.array(clip.fresh)

    def _clip(self, item: int) -> Clip:
        return self.order.clip(*divmod(item, self.order.lanes))

    def _random(self, stream: int, number: int) -> Generator:
        return np.random.default_rng([self.order.seed, stream, number])

    def _picture(self, image: bytes) -> Rgb:
        return resize(decode_image(image), self._size)

    def _padding(self) -> tuple[Rgb, NDArray[np.int64]]:
        return np.zeros(self._specs[0].shape, np.uint8), np.full(self._specs[1].shape, UNKNOWN)

    def _views(self, clip: Clip, random: Generator) -> list[tuple[int, augment.Affine]]:
        """For each step, a frame and how it is seen. A run keeps its view, as its state carries on."""
        view = augment.random_view(self._settings, self._size, self._random(VIEW, clip.run))
        views = [(source, view) for source in range(clip.length)]
        while self._settings.still_motion and len(views) < self.order.unroll:
            view = augment.random_motion(self._settings, self._size, random) @ view
            views.append((clip.length - 1, view))
        return views

    def _finish(self, rgb: Rgb, clip: Clip, random: Generator) -> Rgb:
        rgb = augment.recolour(rgb, self._settings, self._random(COLOUR, clip.run))
        return augment.mask_patches(
            augment.degrade(rgb, self._settings, random), self._settings, self._fill, random
        )
