"""A light top-down path from a backbone's deep stages back to stride 8."""

from typing import Any

import keras
from keras import ops


class Decoder(keras.layers.Layer):
    """The outputs of stages 2, 3 and 4 -> (batch, rows, columns, filters), at stage 2's size."""

    def __init__(self, filters: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.filters = filters

        def conv(name: str, width: int, size: int) -> keras.layers.Conv2D:
            return keras.layers.Conv2D(width, size, padding="same", name=name, dtype=self.dtype_policy)

        wide = 2 * filters
        self.from_deep, self.from_middle = conv("from_deep", wide, 1), conv("from_middle", wide, 1)
        self.mix, self.narrow = conv("mix", wide, 3), conv("narrow", filters, 3)
        self.from_fine, self.refine = conv("from_fine", filters, 1), conv("refine", filters, 3)

    def build(self, shapes: tuple[tuple[int | None, ...], ...]) -> None:
        for layer, shape in zip((self.from_fine, self.from_middle, self.from_deep), shapes, strict=True):
            layer.build(shape)
        for layer, source in (
            (self.mix, self.from_deep),
            (self.narrow, self.mix),
            (self.refine, self.narrow),
        ):
            layer.build((None, None, None, source.filters))

    def call(self, stages: tuple[Any, ...]) -> Any:
        fine, middle, deep = stages
        x = _merge(self.from_deep(deep), self.from_middle(middle))
        x = _merge(self.narrow(ops.relu(self.mix(x))), self.from_fine(fine))
        return ops.relu(self.refine(x))

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"filters": self.filters}


def _merge(coarse: Any, fine: Any) -> Any:
    # XLA cannot compile the gradient of a resize from bfloat16.
    enlarged = ops.image.resize(ops.cast(coarse, "float32"), tuple(fine.shape[1:3]))
    return ops.relu(ops.cast(enlarged, fine.dtype) + fine)
