"""Supplies the training loop with a parent model's outputs to copy. It reads no label."""

import math
from collections.abc import Sequence
from typing import Any

import cv2
import keras
import numpy as np
import tensorflow as tf
from keras import ops
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.bundle.store import load_network
from tracker.core.maps import Maps
from tracker.model.network import Network, Outputs
from tracker.model.pruning import prune
from tracker.model.resnet import ResNet18
from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.compositing import Composite, close_to_tissue, through_trocar
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.student import repeats
from tracker.self_training.targets import dense_losses, naming_loss
from tracker.training.batches import CLIP, DONORS, Batches
from tracker.training.cluster import Cluster
from tracker.training.supplier import Batch
from tracker.training.transfer import Parent
from tracker.video.frame import Rgb

_PRUNING_PIXELS = 480 * 288 * 224
_MOST_KEPT_BYTES = 1500e6
_INSTRUMENT_WEIGHT = 4  # that a cell on an instrument adds to a weight of 1
_PEAK_CELLS = 30  # about what the probabilities round one tip add up to


class ParentBatches(Batches):
    """Frames at random, some mixed with another. The parent sees each inside the step, as the child does."""

    def __init__(
        self,
        frames: TrainingFrames,
        records: Records,
        recipe: StudentRecipe,
        parent: Parent,
        cluster: Cluster,
    ) -> None:
        super().__init__(frames, records, recipe, parent.card.tools)
        self._student, self._folder, self._cluster = recipe.student, parent.folder, cluster
        # A second of video counts once, however many frames of it are stored.
        rates = [min(max(video.fps, 1), run) for video in frames.videos for run in video.runs]
        chances = np.cumsum(repeats(frames, recipe.student.most_repeats) / np.repeat(rates, frames.runs))
        self._chances = chances / chances[-1]
        self._keeps = len(frames) * self._fill.nbytes <= _MOST_KEPT_BYTES
        self._kept: dict[int, Rgb] = {}

    def make_weights(self, network: Network) -> list[keras.Variable]:
        self._parent = load_network(self._folder, network.dtype_policy.name)
        self._cluster.adapt(self._parent)
        return []

    def prune_into(self, network: Network) -> None:
        """Starts a thin backbone from the parent's, on frames like those that it will learn from."""
        wide, thin = load_network(self._folder).backbone, Network(network.architecture, 1).backbone
        assert isinstance(wide, ResNet18) and isinstance(thin, ResNet18)
        count = min(len(self._frames), max(1, _PRUNING_PIXELS // math.prod(self._size)))
        clips = self.dataset(0, range(self.order.lanes)).take(count).as_numpy_iterator()
        prune(wide, thin, np.stack([clip["frames"][0] for clip in clips]))
        weights = network.named_weights()
        for weight, value in zip(thin.weights, self._cluster.from_chief(thin.get_weights()), strict=True):
            weights[weight.path.split("network/", 1)[1]].assign(value)

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        parent = self._parent.forward(batch["frames"], (), False)
        ours, theirs = (Maps.of(each.maps, outputs.logits.shape[-1]) for each in (outputs, parent))
        targets = _targets(theirs)
        losses = dense_losses(ours, targets) | {"names": naming_loss(outputs.names, targets)}
        wrong = ops.binary_crossentropy(ops.sigmoid(parent.logits), outputs.logits, from_logits=True)
        losses["presence"] = self._student.presence_weight * ops.sum(wrong)
        if not self._student.mimic_weight:
            return losses
        masks = ops.maximum(targets["tip_mask"], targets["body_mask"])
        weight = 1 + _INSTRUMENT_WEIGHT * ops.reshape(masks, (-1, *masks.shape[2:], 1))
        width = self._parent.architecture.decoder_filters
        layers = ((*each.stages[1:], each.features[..., :width]) for each in (outputs, parent))
        unlike = sum(_unexplained(own, wanted, weight) for own, wanted in zip(*layers, strict=True))
        return losses | {"features": self._student.mimic_weight * unlike}

    def _frames_of(self, item: int) -> Sequence[int]:
        random = self._random(DONORS, item)
        count = 1 + (random.random() < self._student.paste)
        return [int(frame) for frame in np.searchsorted(self._chances, random.random(count))]

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> dict[str, np.ndarray]:
        clip, random = self._clip(item), self._random(CLIP, item)
        rgb, *others = (self._seen(*each, random) for each in zip(self._frames_of(item), images, strict=True))
        for other in others:
            rgb = _mixed(rgb, other, random)
        # The loop takes a frame with no known label for padding.
        known = np.zeros_like(presence[:1])
        return {"frames": self._finish(rgb, clip, random)[None], "presence": known, "fresh": np.array(True)}

    def _seen(self, frame: int, image: bytes, random: Generator) -> Rgb:
        if (rgb := self._kept.get(frame)) is None:
            rgb = self._picture(image)
            if self._keeps:
                self._kept[frame] = rgb
        if random.random() < self._student.empty_views:
            change = through_trocar if random.random() < 0.5 else close_to_tissue
            rgb = change(Composite.unlabelled(rgb), random).rgb
        return augment.warp(rgb, augment.random_view(self._settings, self._size, random))


def _mixed(first: Rgb, second: Rgb, random: Generator) -> Rgb:
    """Each picture in some large, soft patches, so that tools meet tissue and tools of other operations."""
    field = random.normal(size=(2, 3)).astype(np.float32)
    field = cv2.resize(field - field.mean(), first.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    alpha = np.clip(0.5 + 4 * field, 0, 1)
    return cv2.blendLinear(first, second, alpha, 1 - alpha)


def _targets(parent: Maps) -> dict[str, Any]:
    """As `blank_targets` names them."""
    targets = {
        name: ops.sigmoid(getattr(parent, name)) for name in ("heat", "instrument", "tip_mask", "body_mask")
    }
    weight = targets["instrument"] / _PEAK_CELLS
    return targets | {
        "sides": ops.exp(ops.minimum(parent.sides, 6)),
        "point": parent.point,
        "direction": parent.direction,
        "box_weight": weight,
        "pose_weight": weight,
    }


def _unexplained(ours: Any, theirs: Any, weight: Any) -> Any:
    """The squared error as a share of the squared features, by cells' weights, summed over frames."""
    ours, theirs = ops.cast(ours, "float32"), ops.cast(theirs, "float32")
    weight = ops.image.resize(weight, tuple(ours.shape[1:3]))
    error, whole = (ops.sum(weight * ops.square(each), axis=(1, 2, 3)) for each in (ours - theirs, theirs))
    return ops.sum(error / (whole + 1))
