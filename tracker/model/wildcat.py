"""The paper's head, after WILDCAT (Durand et al. 2017): features to heat maps, and each map to a logit."""

from typing import Any

import keras
from keras import ops


class HeatMaps(keras.layers.Layer):
    """The layer C: (..., channels) -> (..., maps). A map is the mean of `multi_maps` 1×1 filters (§3.1.1)."""

    def __init__(self, maps: int, multi_maps: int = 1, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.maps, self.multi_maps = maps, multi_maps

    def build(self, shape: tuple[int | None, ...]) -> None:
        filters = (self.maps, self.multi_maps)
        small = keras.initializers.RandomNormal(stddev=0.01)
        self.kernel = self.add_weight((shape[-1], *filters), small, name="kernel")
        self.bias = self.add_weight(filters, "zeros", name="bias")

    def call(self, features: Any) -> Any:
        # The mean of the filters' outputs is the output of their mean, and so are the gradients.
        return ops.matmul(features, ops.mean(self.kernel, axis=-1)) + ops.mean(self.bias, axis=-1)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"maps": self.maps, "multi_maps": self.multi_maps}


class WildcatPool(keras.layers.Layer):
    """(..., rows, columns, tools) -> (..., tools): mean of the k highest + alpha × mean of the k lowest."""

    def __init__(self, k: int = 1, alpha: float = 0.6, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.k, self.alpha = k, alpha

    def call(self, maps: Any) -> Any:
        pooled = self._highest(maps)
        return pooled - self.alpha * self._highest(-maps) if self.alpha else pooled

    def _highest(self, maps: Any) -> Any:
        if self.k == 1:
            return ops.max(maps, axis=(-3, -2))
        rows, columns, tools = maps.shape[-3:]
        cells = ops.reshape(maps, (*ops.shape(maps)[:-3], rows * columns, tools))
        return ops.mean(ops.top_k(ops.swapaxes(cells, -1, -2), min(self.k, rows * columns))[0], axis=-1)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"k": self.k, "alpha": self.alpha}
