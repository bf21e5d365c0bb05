"""A head that only training has. It reads the teacher's features back out of the student's ResNet.

A few operations teach a ResNet shortcuts, such as a tool's name from the liver behind it. Having to
describe every cell as DINOv2 does leaves less room for them.
"""

from typing import Any

import keras
import numpy as np
from keras import ops
from numpy.typing import NDArray

from tracker.self_training.scenes import Scene
from tracker.self_training.teacher.descriptors import LENGTH

_INSTRUMENT_WEIGHT = 5  # against a cell of tissue
_DARK = 30


class Mimic(keras.layers.Layer):
    """The outputs of ResNet stages 3 and 4 -> (batch, rows, columns, LENGTH), at stage 3's size."""

    def __init__(self, widths: tuple[int, ...], dtype: str, seed: int) -> None:
        super().__init__(name="mimic", dtype=dtype)
        # A teacher that has just been fitted has moved the global generator; one read from disk has not.
        start = keras.initializers.GlorotUniform(seed)
        self.middle, self.deep = (
            keras.layers.Dense(LENGTH, kernel_initializer=start, name=name, dtype=dtype)
            for name in ("middle", "deep")
        )
        self.build(widths)

    def build(self, widths: tuple[int, ...]) -> None:
        self.middle.build((None, widths[-2]))
        self.deep.build((None, widths[-1]))

    def call(self, middle: Any, deep: Any) -> Any:
        coarse = ops.image.resize(self.deep(deep), tuple(middle.shape[1:3]))
        return ops.cast(coarse, "float32") + ops.cast(self.middle(middle), "float32")


def mimic_targets(scene: Scene, descriptors: NDArray[np.int8], grid: tuple[int, int]) -> NDArray[np.int8]:
    """(rows, columns, LENGTH + 1): the row of `descriptors` that each cell shows, then the cell's weight."""
    rows, columns = (
        ((np.arange(cells) + 0.5) * pixels / cells).astype(int)
        for cells, pixels in zip(grid, scene.parts.shape, strict=True)
    )
    origin, parts, rgb = (image[np.ix_(rows, columns)] for image in (scene.origin, scene.parts, scene.rgb))
    weight = np.where(parts, _INSTRUMENT_WEIGHT, rgb.max(axis=-1) > _DARK) * (origin > 0)
    return np.dstack([descriptors[origin.astype(int) - 1], weight.astype(np.int8)])


def mimic_loss(guesses: Any, targets: Any) -> Any:
    """One minus the cosine, averaged over each frame's cells by their weights, and summed over frames."""
    targets = ops.reshape(ops.cast(targets, "float32"), (*guesses.shape[:-1], -1))
    cosine = ops.sum(ops.normalize(guesses) * ops.normalize(targets[..., :-1]), axis=-1)
    weight = targets[..., -1]
    return ops.sum(ops.sum(weight * (1 - cosine), axis=(1, 2)) / (ops.sum(weight, axis=(1, 2)) + 10))
