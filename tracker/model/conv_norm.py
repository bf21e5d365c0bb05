"""A convolution and its batch norm."""

from collections.abc import Callable
from typing import Any

import keras
from keras import ops

EPSILON = 1e-5  # the ImageNet weights', not Keras's


def same_conv(x: Any, kernel: Any, dilation: int) -> Any:
    return ops.conv(x, kernel, padding="same", dilation_rate=dilation)


class ConvNorm(keras.layers.Layer):
    """(batch, rows, columns, channels) -> (batch, ⌈rows / stride⌉, ⌈columns / stride⌉, filters).

    Outside training the norm is folded into the kernel, which halves the time on a CPU; scale and
    offset can still learn then. With `odd`, a stride of 2 samples the odd positions, not the even.
    """

    def __init__(
        self,
        filters: int,
        size: int,
        stride: int = 1,
        dilation: int = 1,
        odd: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.filters, self.size, self.stride, self.dilation, self.odd = filters, size, stride, dilation, odd
        self.norm = keras.layers.BatchNormalization(
            momentum=0.9, epsilon=EPSILON, name="norm", dtype=self.dtype_policy
        )
        # Quicker ways to the same numbers, which training chooses for its hardware.
        self.convolve_same: Callable[[Any, Any, int], Any] = same_conv
        self.normalize_batch: Callable[[Any, Any], Any] = lambda norm, x: norm(x, training=True)

    def build(self, shape: tuple[int | None, ...]) -> None:
        self.kernel = self.add_weight(
            (self.size, self.size, shape[-1], self.filters), "he_normal", name="kernel", autocast=False
        )
        self.norm.build((None, None, None, self.filters))

    def call(self, x: Any, training: bool = False) -> Any:
        if training and self.trainable:
            return self.normalize_batch(self.norm, self._convolve(x, self.kernel))
        kernel, offset = self.folded()
        return self._convolve(x, kernel) + ops.cast(offset, x.dtype)

    def folded(self) -> tuple[Any, Any]:
        """The kernel and the bias of one convolution that does the work of both."""
        norm = self.norm
        scale = norm.gamma * ops.rsqrt(norm.moving_variance + EPSILON)
        return self.kernel * scale, norm.beta - norm.moving_mean * scale

    def _convolve(self, x: Any, kernel: Any) -> Any:
        kernel = ops.cast(kernel, x.dtype)
        if self.stride == 1:
            return self.convolve_same(x, kernel, self.dilation)
        return ops.conv(self.padded(x), kernel, strides=self.stride)

    def padded(self, x: Any) -> Any:
        """Keras's `same` pads unevenly before a stride, which would shift the ImageNet weights by a pixel."""
        before, after = (self.size // 2 * self.dilation + shift for shift in (-self.odd, self.odd))
        if before < 0:
            x, before = x[:, 1:, 1:], 0
        if after:
            x = ops.pad(x, [(0, 0), (before, after), (before, after), (0, 0)])
        return x

    def get_config(self) -> dict[str, Any]:
        names = ("filters", "size", "stride", "dilation", "odd")
        return super().get_config() | {name: getattr(self, name) for name in names}
