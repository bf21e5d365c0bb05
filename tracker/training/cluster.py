"""The devices and machines that a run trains on."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf

from tracker.core import machine
from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.model.network import Network
from tracker.training.kernels import choose_kernels
from tracker.training.supplier import Batch

_GPU_TRIAL = """
import tensorflow as tf
tf.config.set_soft_device_placement(False)
for gpu in tf.config.list_logical_devices("GPU"):
    with tf.device(gpu.name):
        tf.nn.relu(tf.nn.conv2d(tf.ones((1, 8, 8, 4)), tf.ones((3, 3, 4, 4)), 1, "SAME") + 1).numpy()
"""


class Cluster:
    """Several machines where TF_CONFIG is set; else as many GPUs as share `lanes` evenly; else the CPU."""

    def __init__(self, lanes: int, precision: str = "auto", progress: Progress = SILENT) -> None:
        self._lanes, self.chief = lanes, True
        gpus, obstacle = _working_gpus()
        if obstacle:
            progress.say(obstacle)
        if several_machines():
            self.strategy, self.chief = _meet_workers()
        else:
            devices = tf.config.list_logical_devices("GPU")
            count = max((count for count in range(1, len(devices) + 1) if lanes % count == 0), default=1)
            self.strategy = (
                tf.distribute.MirroredStrategy(devices[:count]) if count > 1 else tf.distribute.get_strategy()
            )
        self._replicas, self._on_gpu = self.strategy.num_replicas_in_sync, bool(gpus)
        if lanes % self._replicas:
            raise UserError(
                f"--batch_size={lanes} cannot be shared by {self._replicas} replicas. Use a multiple of it."
            )
        details = [tf.config.experimental.get_device_details(gpu) for gpu in gpus]
        self.precision = _fastest_precision(details) if precision == "auto" else precision
        # Replicas exchange batch statistics in the middle of a step, which is therefore left uncompiled.
        self.compiles = self._on_gpu and self._replicas == 1
        if self.chief:
            cores = machine.usable_cores()
            device = f"the CPU ({cores} core{'s' * (cores > 1)})"
            if gpus:
                device = f"the GPU ({details[0].get('device_name', 'of an unknown kind')})"
            replicas = f"{self._replicas} replica{'s' * (self._replicas > 1)}"
            progress.say(f"Training on {device} with {replicas}, in {self.precision}.")

    def anyone(self, sync_flag: bool = False) -> bool:
        """Waits for every worker to get here, and says whether `sync_flag` is true on any of them."""
        vote = float(sync_flag)
        votes = self.strategy.experimental_distribute_values_from_function(lambda _: tf.constant(vote))
        return bool(self.strategy.reduce("SUM", votes, axis=None) > 0)

    def from_chief(self, values: Sequence[np.ndarray]) -> list[np.ndarray]:
        """The chief's float32 `values`, on every worker. All must call this together."""

        def share(context: tf.distribute.experimental.ValueContext) -> list[tf.Tensor]:
            first = context.replica_id_in_sync_group == 0
            return [tf.constant(value if first else np.zeros_like(value)) for value in values]

        shares = self.strategy.experimental_distribute_values_from_function(share)
        return [self.strategy.reduce("SUM", each, axis=None).numpy() for each in shares]

    def adapt(self, network: Network) -> None:
        choose_kernels(network, self._on_gpu, self._replicas)

    def batches(self, clips: Callable[[range], tf.data.Dataset]) -> Iterator[Batch]:
        """Gives each replica the same lanes at every step. `clips` makes the data of one machine's lanes."""
        lanes, replicas = self._lanes, self._replicas

        def share(context: tf.distribute.InputContext) -> tf.data.Dataset:
            count = lanes // context.num_input_pipelines
            first = context.input_pipeline_id * count
            return (
                clips(range(first, first + count)).batch(lanes // replicas, drop_remainder=True).prefetch(2)
            )

        return iter(self.strategy.distribute_datasets_from_function(share))


def several_machines() -> bool:
    return bool(os.environ.get("TF_CONFIG"))


@cache
def _working_gpus() -> tuple[list[tf.config.PhysicalDevice], str]:
    """The GPUs to train on or, if there is one that cannot be used, a sentence that says why."""
    os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
    if not tf.config.get_visible_devices("GPU"):
        lacking = machine.has_nvidia_gpu() and not machine.has_cuda_libraries()
        return [], machine.NO_CUDA_LIBRARIES if lacking else ""
    # In another process, since TensorFlow cannot give up a GPU that it has touched.
    trial = subprocess.run([sys.executable, "-c", _GPU_TRIAL], capture_output=True, errors="replace")
    if trial.returncode:
        with suppress(RuntimeError):  # the caller's own program is using the GPU, so it works
            tf.config.set_visible_devices([], "GPU")
            reason = trial.stderr.strip().rpartition("\n")[2][:200]
            return [], f"TensorFlow lists a GPU, but cannot run on it ({reason}). Using the CPU instead."
    return tf.config.get_visible_devices("GPU"), ""


def _fastest_precision(gpus: list[dict[str, Any]]) -> str:
    if gpus:
        native = all(details.get("compute_capability", (0, 0)) >= (8, 0) for details in gpus)
    else:
        native = machine.has_bfloat16()
    return "mixed_bfloat16" if native else "float32"


@cache
def _meet_workers() -> tuple[tf.distribute.Strategy, bool]:
    """The strategy, and whether this is the chief. It can be made only once, before TensorFlow has run."""
    try:
        config = json.loads(os.environ["TF_CONFIG"])
        first = "chief" if "chief" in config["cluster"] else "worker"
        chief = (config["task"]["type"], int(config["task"]["index"])) == (first, 0)
        return tf.distribute.MultiWorkerMirroredStrategy(), chief
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"TF_CONFIG is not valid ({error!r}). It must look like "
            '{"cluster": {"worker": ["a:12345", "b:12345"]}, "task": {"type": "worker", "index": 0}}.'
        ) from None


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except tf.errors.ResourceExhaustedError:
        raise UserError(
            "The memory or the disk is full. Free some, or start a run with a lower --batch_size."
        ) from None
    except tf.errors.UnavailableError, tf.errors.AbortedError, tf.errors.CancelledError:
        raise UserError("Another worker has stopped. Start them all again, and the run carries on.") from None
