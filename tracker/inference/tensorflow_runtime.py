"""The network on TensorFlow, for GPUs. The state stays on the device."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from tracker.inference.runtime import State, Step
from tracker.inference.tracing import Tracing, allow_memory_growth
from tracker.video.frame import Rgb


def visible_gpus() -> list[Any]:
    return list(tf.config.get_visible_devices("GPU"))


def gpu_name(gpu: Any) -> str:
    return str(tf.config.experimental.get_device_details(gpu).get("device_name", gpu.name))


def give_up_gpus() -> None:
    """After a GPU has failed to start, TensorFlow tries it again even for work on the CPU."""
    with suppress(RuntimeError):  # it did start
        tf.config.set_visible_devices([], "GPU")


class TensorFlowRuntime:
    name = "tensorflow"
    depth = 4

    def __init__(self, folder: Path) -> None:
        allow_memory_growth()
        self._tracing = Tracing(folder)
        self._features, self._head = (part.get_concrete_function() for part in self._tracing.parts())
        # A GPU that is full, or newer than this build of TensorFlow, fails only when it is given work.
        self.step(np.zeros(self._tracing.frame.shape[1:], np.uint8), self.initial_state())

    def initial_state(self) -> State:
        return self._tracing.network.initial_state(1)

    def step(self, rgb: Rgb, state: State) -> Step:
        return self.begin(rgb)(state)

    def begin(self, rgb: Rgb) -> Callable[[State], Step]:
        return partial(self._finish, self._features(tf.constant(rgb[None])))

    def _finish(self, features: tf.Tensor, state: State) -> Step:
        maps, logits, *after = self._head(features, *state)
        return Step(maps.numpy()[0], logits.numpy()[0], tuple(after))
