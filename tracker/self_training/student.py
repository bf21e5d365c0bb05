"""Supplies the training loop with a student's batches and losses."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.core.maps import Maps
from tracker.model.network import Network, Outputs
from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.order import ClipOrder
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.compositing import Composite, close_to_tissue, through_trocar
from tracker.self_training.features import DESCRIPTOR_LENGTH
from tracker.self_training.mimicry import FeatureHead, feature_loss, feature_targets
from tracker.self_training.pseudo_labels import DESCRIPTORS, PSEUDO_LABEL, StoredLabels
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.targets import blank_targets, dense_losses, dense_targets, naming_loss
from tracker.training.batches import CLIP, DONORS, Batches
from tracker.training.supplier import Batch
from tracker.training.transfer import Parent
from tracker.video.frame import Rgb, quick_resize
from tracker.video.images import decode_image

_PASTES = 2
_PLACINGS = 3
_NEW_TOOL_PULL = 0.0001  # against the pull on the weights of a known tool that is well shown
_WELL_SHOWN = 100  # frames
_MOST_KEPT_BYTES = 800e6


class StudentBatches(Batches):
    """The paper's clips with targets from the pseudo-labels in `folder`, and other tools pasted in."""

    def __init__(
        self,
        frames: TrainingFrames,
        records: Records,
        recipe: StudentRecipe,
        parent: Parent | None,
        folder: Path,
        network: Network,
    ) -> None:
        super().__init__(frames, records, recipe, parent.card.tools if parent else ())
        self._anchors = _anchors(network, frames, parent) if parent else []
        self._labels, self._grid = StoredLabels(folder, PSEUDO_LABEL, frames.videos), network.grid
        self._student, self._seed = recipe.student, recipe.optimization.seed
        self._shown = np.repeat(np.arange(len(frames)), repeats(frames, recipe.student.most_repeats))
        if not recipe.architecture.recurrent:
            self.order = ClipOrder([1] * len(self._shown), 1, self.order.lanes, self.order.seed)
            self.steps_per_pass = self.order.steps_per_pass
        else:
            self._shown = np.arange(len(frames))
        sure = np.concatenate([np.where(each["sure"], each["tool"], -1) for each in self._labels.by_video()])
        self._donors = [np.argwhere(sure == tool) for tool in np.unique(sure[sure >= 0])]
        self._blank: dict[str, np.ndarray] = blank_targets(self._grid, len(frames.tools))
        self._descriptors = None
        if recipe.student.mimic_weight:
            self._descriptors = StoredLabels(folder, DESCRIPTORS, frames.videos)
            cells = tuple(math.ceil(side / network.backbone.strides[1]) for side in self._size[::-1])
            self._blank["descriptors"] = np.zeros((*cells, DESCRIPTOR_LENGTH), np.int8)
            self._blank["descriptor_weight"] = np.zeros(cells, np.float32)
        for name, blank in self._blank.items():
            self._specs[name] = tf.TensorSpec((self.order.unroll, *blank.shape), blank.dtype)
        # Pasting decodes a few pictures for each one learnt from. A small split is decoded only once.
        self._keeps = len(frames) * self._fill.nbytes <= _MOST_KEPT_BYTES
        self._kept: dict[int, Rgb] = {}

    def make_weights(self, network: Network) -> list[keras.Variable]:
        if not self._descriptors:
            return []
        self._feature_head = FeatureHead(network.backbone.widths, network.dtype_policy.name, self._seed)
        return self._feature_head.weights

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        losses = {"presence": self._student.presence_weight * super().losses(batch, outputs)["presence"]}
        losses |= dense_losses(Maps.of(outputs.maps, outputs.logits.shape[-1]), batch)
        if self._student.names_only:
            losses["names"] = naming_loss(outputs.names, batch)
        if self._descriptors:
            guesses = self._feature_head(*outputs.stages[1:])
            unlike = feature_loss(guesses, batch["descriptors"], batch["descriptor_weight"])
            losses["features"] = self._student.mimic_weight * unlike
        if self._student.anchor_weight and self._anchors:
            drift = tf.add_n([tf.reduce_sum(pull * tf.square(now - was)) for now, was, pull in self._anchors])
            losses["anchor"] = self._student.anchor_weight * math.prod(outputs.logits.shape[:2]) * drift
        return losses

    def _frames_of(self, item: int) -> Sequence[int]:
        return [*self._shown[super()._frames_of(item)].tolist(), *(frame for frame, _ in self._pastes(item))]

    def _pastes(self, item: int) -> list[tuple[int, int]]:
        """Frames, and an instrument of each. Every tool is as likely as any other."""
        random = self._random(DONORS, item)
        count = random.binomial(_PASTES, self._student.paste) if self._donors else 0
        kinds = [self._donors[random.integers(len(self._donors))] for _ in range(count)]
        return [tuple(kind[random.integers(len(kind))]) for kind in kinds]

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> dict[str, np.ndarray]:
        clip, random, numbers = self._clip(item), self._random(CLIP, item), self._frames_of(item)
        sources = [self._composite(frame, images[at], presence[at], at) for at, frame in enumerate(numbers)]
        sources, donors = sources[: clip.length], sources[clip.length :]
        for donor, (_, index) in zip(donors, self._pastes(item), strict=True):
            for _ in range(_PLACINGS):
                placed = donor.seen(augment.random_view(self._settings, self._size, random))
                pasted = [each.with_pasted(placed, index) for each in sources]
                if pasted[0] is not sources[0]:
                    break
            sources = pasted
        frames, labels = self._padding()
        batch = {name: np.repeat(blank[None], len(frames), axis=0) for name, blank in self._blank.items()}
        for step, (source, view) in enumerate(self._views(clip, random)):
            frame = sources[source]
            if random.random() < self._student.empty_views:
                frame = (through_trocar if random.random() < 0.5 else close_to_tissue)(frame, random)
            frame = frame.seen(view)
            frames[step] = self._finish(frame.rgb, clip, random)
            targets, labels[step] = dense_targets(frame, self._grid)
            if self._descriptors:
                cells = np.concatenate([self._descriptors[number]["cells"] for number in numbers])
                targets |= feature_targets(frame, cells, self._blank["descriptor_weight"].shape)
            for name, target in targets.items():
                batch[name][step] = target
        return batch | {"frames": frames, "presence": labels, "fresh": np.array(clip.fresh)}

    def _composite(self, frame: int, image: bytes, presence: NDArray[np.int64], place: int) -> Composite:
        label, picture = self._labels[frame], self._kept.get(frame)
        if picture is None:
            x, y, width, height = label["view"]
            picture = quick_resize(decode_image(image)[y : y + height, x : x + width], self._size)
            if self._keeps:
                self._kept[frame] = picture
        return Composite.of(picture, presence, label, place)


def repeats(frames: TrainingFrames, most: int) -> NDArray[np.int64]:
    """How often a pass shows each frame. Another operation teaches more than another frame of one."""
    operations = [video.operation for video in frames.videos for _ in range(video.frames)]
    counts = Counter(operations)
    sizes = np.array([counts[operation] for operation in operations])
    return np.sqrt(np.median(sizes) / sizes).round().clip(1, most).astype(np.int64)


def _anchors(
    network: Network, frames: TrainingFrames, parent: Parent
) -> list[tuple[tf.Variable, np.ndarray, np.ndarray]]:
    """Each weight that learns, with its value now and how hard it is drawn back to that.

    The fewer frames show a known tool, the harder: it has mostly negatives to learn from, which would teach
    the model never to report it.
    """
    shown = np.sum([video.counts(frames.tools)[0] for video in frames.videos], axis=0)
    new = np.array([place is None for place in parent.places(frames.tools)])
    by_tool = np.where(new, _NEW_TOOL_PULL, np.maximum(_WELL_SHOWN / (shown + 1), 1) ** 2).astype(np.float32)
    return [
        (weight.value, weight.numpy(), by_tool if name.startswith("names/") else np.ones((), np.float32))
        for name, weight in network.named_weights().items()
        if weight.trainable
    ]
