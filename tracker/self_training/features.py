"""What the teacher sees of the endoscope's view: a short vector of DINOv2 features for each cell."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.model.dinov2 import PATCH, dinov2_features
from tracker.model.pretrained import Tensors, read_pretrained
from tracker.video.frame import Rgb

ROWS, COLUMNS = 24, 32
INPUT_SIZE = (COLUMNS * PATCH, ROWS * PATCH)
COMPONENTS = 192
DESCRIPTOR_LENGTH = 96  # the components that are stored for a student to learn
Features = NDArray[np.float32]


def signature_of(tensors: Tensors) -> NDArray[np.float32]:
    """What tells these weights from others, whose features would not suit a stored teacher."""
    return np.ravel(tensors.get("embeddings.cls_token", ()))


class FeatureExtractor:
    def __init__(self, weights: str) -> None:
        tensors = read_pretrained(weights, "teacher")
        self.signature = signature_of(tensors)
        depth = sum(name.endswith("norm1.weight") for name in tensors)
        blocks = (depth - depth // 4, depth)  # the earlier one keeps edges sharper
        try:
            self._function = tf.function(
                lambda images: dinov2_features(images, tensors, blocks), autograph=False
            ).get_concrete_function(tf.TensorSpec((1, *INPUT_SIZE[::-1], 3), tf.uint8))
        except KeyError, ValueError:
            raise UserError(
                f"--teacher={weights} is not a DINOv2 model. Try facebook/dinov2-small."
            ) from None
        self._compiled = None
        if not tf.config.get_visible_devices("GPU"):
            import openvino

            self._compiled = openvino.compile_model(
                openvino.convert_model(self._function, share_weights=False),
                "CPU",
                {"PERFORMANCE_HINT": "THROUGHPUT"},
            )

    def __call__(self, frames: Iterable[Rgb]) -> Iterator[Features]:
        """For each frame of INPUT_SIZE, in order, (ROWS, COLUMNS, features)."""
        if self._compiled is None:
            yield from (self._function(tf.constant(rgb[None])).numpy() for rgb in frames)
            return
        count = self._compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        idle = [self._compiled.create_infer_request() for _ in range(count)]
        busy: list[Any] = []

        def collect() -> Features:
            idle.append(busy.pop(0))
            idle[-1].wait()
            return idle[-1].get_output_tensor().data.copy()

        for rgb in frames:
            if not idle:
                yield collect()
            busy.append(idle.pop())
            busy[-1].start_async(rgb[None])
        while busy:
            yield collect()


class Projection(NamedTuple):
    """The main components, half whitened, so that small heads learn quickly from them."""

    mean: Features
    matrix: Features

    @classmethod
    def fit(cls, features: Features) -> Projection:
        cells = features.reshape(-1, features.shape[-1])
        mean = cells.mean(axis=0)
        variances, axes = np.linalg.eigh((cells - mean).T @ (cells - mean) / len(cells))
        spread = np.sqrt(np.maximum(variances[-COMPONENTS:], 1e-6))
        return cls(mean, (axes[:, -COMPONENTS:] / np.sqrt(spread * spread.mean())).astype(np.float32))

    def __call__(self, features: Features) -> NDArray[np.float16]:
        flat = (features.reshape(-1, len(self.mean)) - self.mean) @ self.matrix
        return flat.reshape(*features.shape[:-1], -1).astype(np.float16)


def descriptors(features: NDArray[np.float16]) -> NDArray[np.int8]:
    """(cells, DESCRIPTOR_LENGTH): the direction of each cell's main components, from projected features."""
    main = features.reshape(ROWS * COLUMNS, -1)[:, ::-1][:, :DESCRIPTOR_LENGTH].astype(np.float32)
    scaled = np.rint(127 * main / (np.abs(main).max(axis=1, keepdims=True) + 1e-9)).astype(np.int8)
    return np.pad(scaled, ((0, 0), (0, DESCRIPTOR_LENGTH - scaled.shape[1])))
