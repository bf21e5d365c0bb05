"""The paper's method: augmented clips, and a loss on their presence labels."""

from collections.abc import Collection, Sequence
from pkgutil import resolve_name

import keras
import numpy as np
import tensorflow as tf
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.vocabulary import tool_index
from tracker.model.network import Network, Outputs
from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.order import Clip, ClipOrder
from tracker.records.pipeline import TrainingFrames
from tracker.records.schema import UNKNOWN
from tracker.tracking.view import find_view
from tracker.training.recipe import LOSSES, Recipe
from tracker.training.supplier import Batch
from tracker.video.frame import Rgb, Size
from tracker.video.images import decode_image, resize

# Keep the random streams of one seed apart.
CLIP, VIEW, COLOUR, DONORS = range(1, 5)


class Batches:
    """A `Supplier`, for the tools of `frames`. `inherited` are those that a parent model knows."""

    def __init__(
        self, frames: TrainingFrames, records: Records, recipe: Recipe, inherited: Collection[str] = ()
    ) -> None:
        self._frames, self._settings = frames, recipe.augmentation
        settings, architecture = recipe.optimization, recipe.architecture
        longest = (settings.longest_run or len(frames)) if architecture.recurrent else 1
        shortest = settings.shortest_run if architecture.recurrent else 1
        if (most := max(frames.runs)) < shortest:
            raise UserError(f"--shortest_run={shortest} leaves nothing: the longest has {most} frames.")
        cuts = [(run, first) for run in frames.runs for first in range(0, run, longest)]
        pieces, used = (
            [min(longest, run - first) for run, first in cuts],
            [run >= shortest for run, _ in cuts],
        )
        self.order = ClipOrder(pieces, settings.unroll, settings.batch_size, settings.seed, used)
        self._size = (architecture.width, architecture.height)
        self._crops = architecture.crop_to_view
        self._fill = np.full((*self._size[::-1], 3), np.round(records.mean_colour), np.uint8)
        self._specs = {
            "frames": tf.TensorSpec((settings.unroll, *self._fill.shape), tf.uint8),
            "presence": tf.TensorSpec((settings.unroll, len(frames.tools)), tf.int64),
            "fresh": tf.TensorSpec((), tf.bool),
        }
        self.steps_per_pass = self.order.steps_per_pass
        self._class_weights = class_weights(records, frames.tools, inherited)
        self._presence_loss = resolve_name(LOSSES[settings.loss])

    def make_weights(self, network: Network) -> list[keras.Variable]:
        return []

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        return {"presence": self._presence_loss(outputs.logits, batch["presence"], self._class_weights)}

    def dataset(self, first_step: int, lanes: range) -> tf.data.Dataset:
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
    ) -> dict[str, np.ndarray]:
        clip, random = self._clip(item), self._random(CLIP, item)
        pictures = [self._picture(image) for image in images]
        frames, labels = self._padding()
        for step, (source, view) in enumerate(self._views(clip, random)):
            frames[step] = self._finish(augment.warp(pictures[source], view), clip, random)
            labels[step] = presence[source]
        return {"frames": frames, "presence": labels, "fresh": np.array(clip.fresh)}

    def _clip(self, item: int) -> Clip:
        return self.order.clip(*divmod(item, self.order.lanes))

    def _random(self, stream: int, number: int) -> Generator:
        return np.random.default_rng([self.order.seed, stream, number])

    def _picture(self, image: bytes) -> Rgb:
        return network_input(image, self._size, self._crops)

    def _padding(self) -> tuple[Rgb, NDArray[np.int64]]:
        return np.zeros(self._specs["frames"].shape, np.uint8), np.full(
            self._specs["presence"].shape, UNKNOWN
        )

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


def network_input(jpeg: bytes, size: Size, crop: bool = False) -> Rgb:
    """A stored picture at `size`. With `crop`, only the endoscope's view in it."""
    rgb = decode_image(jpeg)
    if crop:
        x, y, width, height = map(int, find_view(rgb))
        rgb = rgb[y : y + height, x : x + width]
    return resize(rgb, size)


def class_weights(
    records: Records, tools: Sequence[str] = (), inherited: Collection[str] = ()
) -> NDArray[np.float32]:
    """Equation 2: the median of the tools' frequencies in the train split, over each tool's own.

    `tools` are by default the records'. One that no frame shows must be `inherited`, and then weighs 1.
    """
    tools = tools or records.tools
    counts = np.sum([video.counts(tools)[0] for video in records.split("train")], axis=0)
    unseen = [tool for tool, count in zip(tools, counts, strict=True) if not count]
    if missing := [tool for tool in unseen if tool_index(list(inherited), tool) is None]:
        raise UserError(
            f"No frame of the train split shows {', '.join(missing)}. "
            "Make the records again with --train_videos naming a video that does, or from a sheet without it."
        )
    weights, seen = np.ones(len(tools), np.float32), counts > 0
    if seen.any():
        weights[seen] = np.median(counts[seen]) / counts[seen]
    return weights
