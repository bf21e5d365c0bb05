"""The paper's method: augmented clips, and a loss on their presence labels."""

from collections.abc import Sequence

import keras
import numpy as np
import tensorflow as tf
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.model.losses import presence_loss
from tracker.model.network import Network, Outputs
from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.order import Clip, ClipOrder
from tracker.records.pipeline import TrainingFrames
from tracker.records.schema import UNKNOWN
from tracker.training.recipe import Recipe
from tracker.training.supplier import Batch
from tracker.video.frame import Rgb
from tracker.video.images import decode_image, resize

# Keep the random streams of one seed apart.
CLIP, VIEW, COLOUR, DONORS = range(1, 5)


class Batches:
    """A `Supplier`."""

    def __init__(self, frames: TrainingFrames, records: Records, recipe: Recipe) -> None:
        self._frames, self._settings = frames, recipe.augmentation
        settings, architecture = recipe.optimization, recipe.architecture
        longest = (settings.longest_run or len(frames)) if architecture.recurrent else 1
        runs = [min(longest, run - first) for run in frames.runs for first in range(0, run, longest)]
        self.order = ClipOrder(runs, settings.unroll, settings.batch_size, settings.seed)
        self._size = (architecture.width, architecture.height)
        self._fill = np.full((*self._size[::-1], 3), np.round(records.mean_colour), np.uint8)
        self._specs = {
            "frames": tf.TensorSpec((settings.unroll, *self._fill.shape), tf.uint8),
            "presence": tf.TensorSpec((settings.unroll, len(records.tools)), tf.int64),
            "fresh": tf.TensorSpec((), tf.bool),
        }
        self.steps_per_pass, self._class_weights = self.order.steps_per_pass, class_weights(records)

    def make_weights(self, network: Network) -> list[keras.Variable]:
        return []

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        return {"presence": presence_loss(outputs.logits, batch["presence"], self._class_weights)}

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
        return resize(decode_image(image), self._size)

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


def class_weights(records: Records) -> NDArray[np.float32]:
    """Equation 2: the median of the tools' frequencies in the train split, over each tool's own."""
    counts = np.sum([video.counts(records.tools)[0] for video in records.split("train")], axis=0)
    missing = [tool for tool, count in zip(records.tools, counts, strict=True) if not count]
    if missing:
        raise UserError(
            f"No frame of the train split shows {', '.join(missing)}. "
            "Make the records again with --train_videos naming a video that does."
        )
    return (np.median(counts) / counts).astype(np.float32)
