"""A 3×3 convolution by Winograd's F(2×2, 3×3) (Lavin and Gray 2016): 16 products where the plain way has 36.

It is all matrix products, and so are its gradients. Training on a CPU gains by that; a GPU's library
already knows the method.
"""

from math import prod
from typing import Any

import numpy as np
from keras import ops

_INPUT = np.array([[1, 0, -1, 0], [0, 1, 1, 0], [0, -1, 1, 0], [0, 1, 0, -1]])
_KERNEL = np.array([[2, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]]) / 2
_OUTPUT = np.array([[1, 1, 1, 0], [0, 1, -1, -1]])
# A 4×4 tile is taken as four 2×2 quarters, so its pixels come in this order.
_BY_QUARTER = np.arange(16).reshape(2, 2, 2, 2).transpose(0, 2, 1, 3).ravel()
# With fewer, the transforms cost more than the products that they save.
_LEAST_CHANNELS, _LEAST_PIXELS = 256, 512


def pays(shape: tuple[int, ...]) -> bool:
    """For an input of this shape."""
    return shape[-1] >= _LEAST_CHANNELS and prod(shape[:-1]) >= _LEAST_PIXELS


def winograd_conv(x: Any, kernel: Any, dilation: int = 1) -> Any:
    """(batch, rows, columns, channels) -> (batch, rows, columns, filters), as with `same` padding."""
    batch, rows, columns, channels = x.shape
    filters, d = kernel.shape[-1], dilation
    down, across = -(-rows // (2 * d)), -(-columns // (2 * d))
    x = ops.pad(x, [(0, 0), (d, (2 * down + 1) * d - rows), (d, (2 * across + 1) * d - columns), (0, 0)])
    x = ops.transpose(ops.reshape(x, (-1, 2, d, across + 1, 2, d * channels)), (1, 4, 0, 2, 3, 5))
    x = ops.reshape(x, (4 * batch, down + 1, d, across + 1, d * channels))
    quarter = (4 * batch, down, d, across, d * channels)
    tiles = ops.stack([ops.slice(x, (0, row, 0, column, 0), quarter) for row in (0, 1) for column in (0, 1)])
    products = ops.matmul(
        ops.reshape(_mix(np.kron(_INPUT, _INPUT)[:, _BY_QUARTER], tiles), (16, -1, channels)),
        ops.reshape(_mix(np.kron(_KERNEL, _KERNEL), kernel), (16, channels, filters)),
    )
    y = ops.reshape(_mix(np.kron(_OUTPUT, _OUTPUT), products), (2, 2, batch * down, d, across, d * filters))
    y = ops.reshape(ops.transpose(y, (2, 0, 3, 4, 1, 5)), (batch, 2 * down * d, 2 * across * d, filters))
    return ops.slice(y, (0, 0, 0, 0), (batch, rows, columns, filters))


def _mix(matrix: np.ndarray, planes: Any) -> Any:
    return ops.matmul(ops.cast(matrix, planes.dtype), ops.reshape(planes, (matrix.shape[1], -1)))
