"""Learning the teacher's features, beside its outlines."""

from typing import Any

import keras
import numpy as np
from keras import ops
from numpy.typing import NDArray

from tracker.self_training.compositing import Composite
from tracker.self_training.features import DESCRIPTOR_LENGTH

_INSTRUMENT_WEIGHT = 5  # against a cell of tissue
_DARK = 30


class FeatureHead(keras.layers.Layer):
    """A head that only training has. It reads the teacher's descriptors from the backbone's last two stages.

    A few operations teach a backbone shortcuts, such as a tool's name from the liver behind it. Having to
    describe every cell as DINOv2 does leaves less room for them.
    """

    def __init__(self, widths: tuple[int, ...], dtype: str, seed: int) -> None:
        super().__init__(name="feature_head", dtype=dtype)
        # A teacher that has just been fitted has moved the global generator; one read from disk has not.
        start = keras.initializers.GlorotUniform(seed)
        self.middle, self.deep = (
            keras.layers.Dense(DESCRIPTOR_LENGTH, kernel_initializer=start, name=name, dtype=dtype)
            for name in ("middle", "deep")
        )
        self.build(widths)

    def build(self, widths: tuple[int, ...]) -> None:
        self.middle.build((None, widths[-2]))
        self.deep.build((None, widths[-1]))

    def call(self, middle: Any, deep: Any) -> Any:
        coarse = ops.image.resize(ops.cast(self.deep(deep), "float32"), tuple(middle.shape[1:3]))
        return coarse + ops.cast(self.middle(middle), "float32")


def feature_targets(
    frame: Composite, descriptors: NDArray[np.int8], grid: tuple[int, ...]
) -> dict[str, np.ndarray]:
    """The row of `descriptors` that each cell shows, and how much the cell counts."""
    rows, columns = (
        ((np.arange(cells) + 0.5) * pixels / cells).astype(int)
        for cells, pixels in zip(grid, frame.parts.shape, strict=True)
    )
    origin, parts, rgb = (image[np.ix_(rows, columns)] for image in (frame.origin, frame.parts, frame.rgb))
    weight = np.where(parts, _INSTRUMENT_WEIGHT, rgb.max(axis=-1) > _DARK) * (origin > 0)
    return {
        "descriptors": descriptors[origin.astype(int) - 1],
        "descriptor_weight": weight.astype(np.float32),
    }


def feature_loss(guesses: Any, descriptors: Any, weight: Any) -> Any:
    """One minus the cosine, averaged over each frame's cells by their weights, and summed over frames."""
    descriptors = ops.reshape(ops.cast(descriptors, "float32"), guesses.shape)
    weight = ops.reshape(weight, guesses.shape[:-1])
    cosine = ops.sum(ops.normalize(guesses) * ops.normalize(descriptors), axis=-1)
    return ops.sum(ops.sum(weight * (1 - cosine), axis=(1, 2)) / (ops.sum(weight, axis=(1, 2)) + 10))
