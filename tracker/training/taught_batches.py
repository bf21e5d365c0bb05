"""The clips of a student, which also learns from a teacher's notes."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import numpy as np
import tensorflow as tf
from numpy.random import Generator
from numpy.typing import NDArray

from tracker.records import augment
from tracker.records.manifest import Manifest
from tracker.records.pipeline import TrainingFrames
from tracker.records.schema import UNKNOWN
from tracker.training.batches import CLIP, DONORS, Batches
from tracker.training.dense_targets import EXTRA_TARGETS, dense_targets
from tracker.training.mimic import mimic_targets
from tracker.training.obstructions import close_to_tissue, cut_by_edge, through_trocar
from tracker.training.recipe import Recipe
from tracker.training.scenes import Scene
from tracker.training.teacher.descriptors import DESCRIPTORS, LENGTH
from tracker.training.teacher.notes import Notes
from tracker.training.teacher.outlines import OUTLINE, trusted
from tracker.video.frame import Rgb

_PASTES = 2
_PLACINGS = 3
_WORKING_CUTS = 0.3  # against other tools: the camera follows a working tool, so it is seldom at the edge
_MOST_KEPT_FRAMES, _MOST_KEPT_BYTES = 4000, 600e6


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
        tools = manifest.tools
        self._working = recipe.tracking.working(tools)
        whole = recipe.teaching.indices("whole_tools", tools)
        self._strict = sorted(set(range(len(tools))) - whole) if self._settings.cut_tips else []
        sure = np.concatenate(
            [np.where(trusted(each, self._working), each["tool"], -1) for each in self._outlines.by_video()]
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
        random = self._random(DONORS, item)
        count = random.binomial(_PASTES, self._settings.paste) if self._donors else 0
        kinds = [self._donors[random.integers(len(self._donors))] for _ in range(count)]
        return [tuple(kind[random.integers(len(kind))]) for kind in kinds]

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> tuple[np.ndarray, ...]:
        clip, random = self._clip(item), self._random(CLIP, item)
        numbers = self._frames_of(item)
        scenes = [
            Scene.of(self._decode(frame, images[place]), presence[place], self._outline(frame), place)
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
                scene = (through_trocar if random.random() < 0.5 else close_to_tissue)(scene, random)
            scene = self._cut(scene.seen(view), random)
            frames[step] = self._finish(scene.rgb, clip, random)
            targets[step], labels[step] = dense_targets(scene, self._grid, self._strict)
            shown.append(scene)
        return frames, labels, np.array(clip.fresh), targets, *self._described(shown, numbers)

    def _outline(self, frame: int) -> np.void:
        outline = self._outlines[frame]
        outline["sure"] = trusted(outline, self._working)
        return outline

    def _cut(self, scene: Scene, random: Generator) -> Scene:
        if not self._strict:
            return scene
        whole_tips = np.flatnonzero(
            scene.sure & np.isin(scene.tool, self._strict) & (scene.visibility() > 0.9)
        )
        if not len(whole_tips):
            return scene
        index = random.choice(whole_tips)
        chance = self._settings.cut_tips * (_WORKING_CUTS if scene.tool[index] in self._working else 1)
        return cut_by_edge(scene, index, random) if random.random() < chance else scene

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
