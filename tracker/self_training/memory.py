"""Teaches a ConvLSTM to see through smoke, blur and brief occlusion what its parent sees without them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tracker.records import augment
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.compositing import Composite, close_to_tissue
from tracker.self_training.distillation import CLEAN, ParentBatches, mixed
from tracker.self_training.recipe import StudentRecipe
from tracker.training.batches import CLIP, COLOUR, DONORS, Batches
from tracker.training.cluster import Cluster
from tracker.training.transfer import Parent


class MemoryBatches(ParentBatches):
    """Clips of consecutive frames, twice: as they are for the parent, and spoilt for the child."""

    def __init__(
        self,
        frames: TrainingFrames,
        records: Records,
        recipe: StudentRecipe,
        parent: Parent,
        cluster: Cluster,
    ) -> None:
        super().__init__(frames, records, recipe, parent, cluster)
        self._specs[CLEAN] = self._specs["frames"]

    def _frames_of(self, item: int) -> Sequence[int]:
        return Batches._frames_of(self, item)

    def _prepare(
        self, item: int, images: Sequence[bytes], presence: NDArray[np.int64]
    ) -> dict[str, np.ndarray]:
        clip, random = self._clip(item), self._random(CLIP, item)
        pictures, (clean, known) = [self._picture(image) for image in images], self._padding()
        spoilt, views = clean.copy(), self._views(clip, random)
        first, last = np.sort(random.integers(1, len(views) + 1, 2))
        hidden = range(first, last + 1) if random.random() < self._student.paste else ()
        for step, (source, view) in enumerate(views):
            rgb = augment.warp(pictures[source], view)
            clean[step] = rgb = augment.recolour(rgb, self._settings, self._random(COLOUR, clip.run))
            if step in hidden:
                same = self._random(DONORS, item)
                rgb = mixed(rgb, close_to_tissue(Composite.unlabelled(clean[0]), same).rgb, same)
            # A shake of one pixel, which the parent does not see, rewards a steady tip.
            rgb = np.roll(rgb, random.integers(-1, 2, 2), (0, 1))
            spoilt[step], known[step] = augment.degrade(rgb, self._settings, random), 0
            spoilt[step] = augment.mask_patches(spoilt[step], self._settings, self._fill, random)
        return {"frames": spoilt, CLEAN: clean, "presence": known, "fresh": np.array(clip.fresh)}
