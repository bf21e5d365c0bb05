"""The clips of a student, which also learns from a teacher's notes."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.model.network import Network, Outputs
from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.records.schema import UNKNOWN
from tracker.self_training.dense_targets import EXTRA_TARGETS, dense_targets
from tracker.self_training.losses import dense_losses
from tracker.self_training.mimic import Mimic, mimic_loss, mimic_targets
from tracker.self_training.obstructions import close_to_tissue, through_trocar
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.scenes import Scene
from tracker.self_training.teacher.descriptors import DESCRIPTORS, LENGTH
from tracker.self_training.teacher.notes import Notes
from tracker.self_training.teacher.outlines import OUTLINE
from tracker.training.batches import CLIP, DONORS, Batches
from tracker.training.supplier import Batch
from tracker.video.frame import Rgb

_PASTES = 2
_PLACINGS = 3
_MOST_KEPT_FRAMES, _MOST_KEPT_BYTES = 4000, 600e6


class TaughtBatches(Batches):
    """The same clips with a teacher's targets, and with other frames' tools pasted in."""

    def __init__(
        self,
        frames: TrainingFrames,
        records: Records,
        recipe: StudentRecipe,
        teacher_dir: Path,
        grid: tuple[int, int],
    ) -> None:
        super().__init__(frames, records, recipe)
        self._outlines, self._grid = Notes(teacher_dir, OUTLINE, frames.videos), grid
        self._student, self._seed = recipe.student, recipe.optimization.seed
        sure = np.concatenate(
            [np.where(each["sure"], each["tool"], -1) for each in self._outlines.by_video()]
        )
        self._donors = [np.argwhere(sure == tool) for tool in np.unique(sure[sure >= 0])]
        self._specs["targets"] = tf.TensorSpec(
            (self.order.unroll, *grid, len(records.tools) + EXTRA_TARGETS), tf.float32
        )
        # Pasting decodes a few pictures for each one learnt from. A small split is decoded only once.
        self._keeps = len(frames) <= min(_MOST_KEPT_FRAMES, _MOST_KEPT_BYTES / self._fill.nbytes)
        self._kept: dict[int, Rgb] = {}
        self._descriptors = None
        if recipe.student.mimic_weight:
            self._descriptors = Notes(teacher_dir, DESCRIPTORS, frames.videos)
            stride = min(16, recipe.architecture.output_stride)
            cells = (ceil(side / stride) for side in self._size[::-1])
            self._specs["descriptors"] = tf.TensorSpec((self.order.unroll, *cells, LENGTH + 1), tf.int8)

    def make_weights(self, network: Network) -> list[keras.Variable]:
        if not self._descriptors:
            return []
        self._mimic = Mimic(network.backbone.widths, network.dtype_policy.name, self._seed)
        return self._mimic.weights

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        losses = {"presence": self._student.presence_weight * super().losses(batch, outputs)["presence"]}
        losses |= dense_losses(outputs.maps, batch["targets"], outputs.logits.shape[-1])
        if self._descriptors:
            unlike = mimic_loss(self._mimic(*outputs.stages[1:]), batch["descriptors"])
            losses["mimic"] = self._student.mimic_weight * unlike
        return losses

    def _frames_of(self, item: int) -> Sequence[int]:
        return [*super()._frames_of(item), *(frame for frame, _ in self._pastes(item))]

    def _pastes(self, item: int) -> list[tuple[int, int]]:
        """Frames, and an instrument of each. Every tool is as likely as any other."""
        random = self._random(DONORS, item)
        count = random.binomial(_PASTES, self._student.paste) if self._donors else 0
        kinds = [self._donors[random.integers(len(self._donors))] for _ in range(count)]
        return [tuple(kind[random.integers(len(kind))]) for kind in kinds]

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> dict[str, np.ndarray]:
        clip, random = self._clip(item), self._random(CLIP, item)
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
        targets = np.zeros(self._specs["targets"].shape, np.float32)
        targets[..., :-EXTRA_TARGETS] = UNKNOWN
        shown = []
        for step, (source, view) in enumerate(self._views(clip, random)):
            scene = scenes[source]
            if random.random() < self._student.empty_views:
                scene = (through_trocar if random.random() < 0.5 else close_to_tissue)(scene, random)
            scene = scene.seen(view)
            frames[step] = self._finish(scene.rgb, clip, random)
            targets[step], labels[step] = dense_targets(scene, self._grid)
            shown.append(scene)
        named = {"frames": frames, "presence": labels, "fresh": np.array(clip.fresh), "targets": targets}
        return named | self._described(shown, numbers)

    def _decode(self, frame: int, image: bytes) -> Rgb:
        picture = self._kept[frame] if frame in self._kept else self._picture(image)
        if self._keeps:
            self._kept[frame] = picture
        return picture

    def _described(self, scenes: Sequence[Scene], numbers: Sequence[int]) -> dict[str, np.ndarray]:
        """What is to be mimicked, if anything, in scenes that were made from these frames."""
        if not self._descriptors:
            return {}
        cells = np.concatenate([self._descriptors[frame]["cells"] for frame in numbers])
        targets = np.zeros(self._specs["descriptors"].shape, np.int8)
        targets[: len(scenes)] = [mimic_targets(scene, cells, targets.shape[1:3]) for scene in scenes]
        return {"descriptors": targets}
