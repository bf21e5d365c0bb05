"""What a model of whole instruments adds to its decoder: their names, and whether it sees surgery at all."""

from typing import Any

import keras
from keras import ops

_SUREST = 8.0  # the in-body logit of a frame that is just like the training frames


class Names(keras.layers.Layer):
    """Features at several scales, fine to coarse -> (batch, rows, columns, tools), at the finest.

    Each is the logit that an instrument there is that tool. A tool's weights are its own, so that one can be
    learnt or added with no effect on the others.
    """

    def __init__(self, tools: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.tools = tools

    def build(self, widths: tuple[int, ...]) -> None:
        self.kernels = [
            self.add_weight((width, self.tools), "zeros", name=f"{scale}_kernel")
            for scale, width in zip(("fine", "middle", "deep"), widths, strict=True)
        ]
        self.bias = self.add_weight((self.tools,), keras.initializers.Constant(-1), name="bias")

    def call(self, scales: tuple[Any, ...]) -> Any:
        fine, middle, deep = (ops.matmul(x, kernel) for x, kernel in zip(scales, self.kernels, strict=True))
        coarse = middle + ops.image.resize(deep, tuple(middle.shape[1:3]))
        return fine + self.bias + ops.image.resize(coarse, tuple(fine.shape[1:3]))

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"tools": self.tools}


def both(first: Any, second: Any) -> Any:
    """The logit of the product of two logits' probabilities."""
    return first - ops.softplus(ops.softplus(first) - second)


class InBody(keras.layers.Layer):
    """The mean features of frames, (batch, features) -> (batch,): the logit that each shows surgery.

    It falls with the Mahalanobis distance from the training frames (Lee et al. 2018), so it needs no picture
    of anything else. Until `whitening` is fitted, every frame is in the body.
    """

    def build(self, shape: tuple[int | None, ...]) -> None:
        self.mean = self.add_weight(shape[-1:], "zeros", trainable=False, name="mean")
        self.whitening = self.add_weight(2 * shape[-1:], "zeros", trainable=False, name="whitening")

    def call(self, features: Any) -> Any:
        whitened = ops.matmul(features - self.mean, self.whitening)
        return _SUREST * (1 - ops.sum(whitened * whitened, axis=-1))
