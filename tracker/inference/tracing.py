"""The network as TensorFlow functions of one frame, which every runtime and export starts from."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from tracker.bundle.store import load_network
from tracker.core.errors import UserError
from tracker.inference.graphs import from_function
from tracker.model.network import Network

STATE_NAMES = ("hidden", "memory")


class Tracing:
    """Every tensor has a leading batch axis of 1, and channels last."""

    def __init__(self, folder: Path) -> None:
        if keras.backend.backend() != "tensorflow":
            raise UserError(
                f"Converting {folder}, or running it on TensorFlow, needs Keras's TensorFlow back end. "
                "Unset KERAS_BACKEND."
            )
        self.network: Network = load_network(folder)
        shape = self.network.architecture
        self.frame = tf.TensorSpec((1, shape.height, shape.width, 3), tf.uint8, "frame")
        self.state = [
            tf.TensorSpec(part.shape, tf.float32, name)
            for part, name in zip(self.network.initial_state(1), STATE_NAMES, strict=False)
        ]
        self.output_names = ["maps", "logits", *(f"next_{part.name}" for part in self.state)]

    def parts(self) -> tuple[Any, Any]:
        """frame -> features, and (features, *state) -> (maps, logits, *state)."""
        features = tf.TensorSpec((1, *self.network.grid, self.network.feature_count), tf.float32, "features")
        front = tf.function(lambda frame: self.network.features(frame), [self.frame], autograph=False)
        return front, tf.function(self._head, [features, *self.state], autograph=False)

    def step(self) -> Any:
        """(frame, *state) -> (maps, logits, *state)"""

        def step(frame: Any, *state: Any) -> tuple[Any, ...]:
            return self._head(self.network.features(frame), *state)

        return tf.function(step, [self.frame, *self.state], autograph=False)

    def _head(self, features: Any, *state: Any) -> tuple[Any, ...]:
        maps, logits, state = self.network.head(tf.expand_dims(features, 1), state)
        return tf.squeeze(maps, 1), tf.squeeze(logits, 1), *state


def trace_for_openvino(folder: Path) -> tuple[Any, Any]:
    """The graphs of `Tracing.parts`, made without the GPU, which may be full or at fault."""
    allow_memory_growth()
    with tf.device("CPU"):
        tracing = Tracing(folder)
        front, head = tracing.parts()
        return from_function(front, ["features"]), from_function(head, tracing.output_names)


def allow_memory_growth() -> None:
    """As it starts, TensorFlow would otherwise take all the memory of every GPU, even to work on the CPU."""
    with suppress(RuntimeError):  # too late, if the caller's own program has started it
        for gpu in tf.config.list_physical_devices("GPU"):
            tf.config.experimental.set_memory_growth(gpu, True)
