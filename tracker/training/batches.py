"""From stored frames to the augmented clips that a step learns from."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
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
from tracker.training.dense_targets import EXTRA_TARGETS, dense_targets
from tracker.training.mimic import mimic_targets
from tracker.training.recipe import Recipe
from tracker.training.scenes import Scene
from tracker.training.teacher.descriptors import DESCRIPTORS, LENGTH
from tracker.training.teacher.notes import Notes
from tracker.training.teacher.outlines import OUTLINE
from tracker.video.frame import Rgb
from tracker.video.images import decode_image, resize

_PASTES = 2
_PLACINGS = 3
_MOST_KEPT_FRAMES, _MOST_KEPT_BYTES = 4000, 600e6
# Keep the random streams of one seed apart.
_CLIP, _VIEW, _COLOUR, _DONORS = range(1, 5)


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
        clip, random = self._clip(item), self._random(_CLIP, item)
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
        view = augment.random_view(self._settings, self._size, self._random(_VIEW, clip.run))
        views = [(source, view) for source in range(clip.length)]
        while self._settings.still_motion and len(views) < self.order.unroll:
            view = augment.random_motion(self._settings, self._size, random) @ view
            views.append((clip.length - 1, view))
        return views

    def _finish(self, rgb: Rgb, clip: Clip, random: Generator) -> Rgb:
        rgb = augment.recolour(rgb, self._settings, self._random(_COLOUR, clip.run))
        return augment.mask_patches(
            augment.degrade(rgb, self._settings, random), self._settings, self._fill, random
        )


class TaughtBatches(Batches):
    """The same clips with a teacher's targets, and with other frames' tools pasted in."""

    def __init__(
        self,
        frames: TrainingFrames,
        manifest: Manifest,
        recipe: Recipe,
        teacher_dir: Path,
        grid: tuple[int, int],
    ) -> None:
        super().__init__(frames, manifest, recipe)
        self._outlines, self._grid = Notes(teacher_dir, OUTLINE, frames.videos), grid
        sure = np.concatenate(
            [np.where(each["sure"], each["tool"], -1) for each in self._outlines.by_video()]
        )
        self._donors = [np.argwhere(sure == tool) for tool in np.unique(sure[sure >= 0])]
        self._specs += (
            tf.TensorSpec((self.order.unroll, *grid, len(manifest.tools) + EXTRA_TARGETS), tf.float32),
        )
        # Pasting decodes a few pictures for each one learnt from. A small split is decoded only once.
        self._keeps = len(frames) <= min(_MOST_KEPT_FRAMES, _MOST_KEPT_BYTES / self._fill.nbytes)
        self._kept: dict[int, Rgb] = {}
        self._descriptors = None
        if recipe.optimization.mimic_weight:
            self._descriptors = Notes(teacher_dir, DESCRIPTORS, frames.videos)
            stride = min(16, recipe.architecture.output_stride)
            cells = (ceil(side / stride) for side in self._size[::-1])
            self._specs += (tf.TensorSpec((self.order.unroll, *cells, LENGTH + 1), tf.int8),)

    def _frames_of(self, item: int) -> Sequence[int]:
        return [*super()._frames_of(item), *(frame for frame, _ in self._pastes(item))]

    def _pastes(self, item: int) -> list[tuple[int, int]]:
        """Frames, and an instrument of each. Every tool is as likely as any other."""
        random = self._random(_DONORS, item)
        count = random.binomial(_PASTES, self._settings.paste) if self._donors else 0
        kinds = [self._donors[random.integers(len(self._donors))] for _ in range(count)]
        return [tuple(kind[random.integers(len(kind))]) for kind in kinds]

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> tuple[np.ndarray, ...]:
        clip, random = self._clip(item), self._random(_CLIP, item)
        numbers = self._frames_of(item)
        scenes = [
            Scene.of(self._decode(frame, images[place]), presence[place], self._outlines[frame], place)
            for place, frame in enumerate(numbers)
        ]
        scenes, donors = scenes[: clip.length], scenes[clip.length :]
        for donor, (_, index) in zip(donors, self._pastes(item), strict=True):
            for _ in range(_PLACINGS):
                placed = donor.seen(augment.random_view(self._settings, self._size, random))
                pasted = [scene.with_pasted(placed, index) for scene in scenes]
                if pasted[0] is not scenes[0]:
                    break
            scenes = pasted
        frames, labels = self._padding()
        targets = np.zeros(self._specs[3].shape, np.float32)
        targets[..., :-EXTRA_TARGETS] = UNKNOWN
        shown = []
        for step, (source, view) in enumerate(self._views(clip, random)):
            scene = scenes[source]
            if random.random() < self._settings.empty_views:
                scene = (
                    scene.through_trocar(random) if random.random() < 0.5 else scene.close_to_tissue(random)
                )
            scene = scene.seen(view)
            frames[step] = self._finish(scene.rgb, clip, random)
            targets[step], labels[step] = dense_targets(scene, self._grid)
            shown.append(scene)
        return frames, labels, np.array(clip.fresh), targets, *self._described(shown, numbers)

    def _decode(self, frame: int, image: bytes) -> Rgb:
        picture = self._kept[frame] if frame in self._kept else self._picture(image)
        if self._keeps:
            self._kept[frame] = picture
        return picture

    def _described(self, scenes: Sequence[Scene], numbers: Sequence[int]) -> list[NDArray[np.int8]]:
        """What is to be mimicked, if anything, in scenes that were made from these frames."""
        if not self._descriptors:
            return []
        cells = np.concatenate([self._descriptors[frame]["cells"] for frame in numbers])
        targets = np.zeros(self._specs[4].shape, np.int8)
        targets[: len(scenes)] = [mimic_targets(scene, cells, targets.shape[1:3]) for scene in scenes]
        return [targets]
