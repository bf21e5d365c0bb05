"""The devices and machines that a run trains on."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import keras
import tensorflow as tf

from tracker.core.errors import UserError
from tracker.model.conv_norm import ConvNorm
from tracker.model.network import Network
from tracker.training.supplier import Batch


class Cluster:
    """Several machines where TF_CONFIG is set; else as many GPUs as share `lanes` evenly; else the CPU."""

    def __init__(self, lanes: int) -> None:
        self._lanes, self.chief = lanes, True
        if several_machines():
            self.strategy, self.chief = _meet_workers()
            if lanes % (replicas := self.strategy.num_replicas_in_sync):
                raise UserError(
                    f"--batch_size={lanes} cannot be shared by {replicas} replicas. Use a multiple of it."
                )
            return
        gpus = tf.config.list_logical_devices("GPU")
        count = max((count for count in range(1, len(gpus) + 1) if lanes % count == 0), default=1)
        self.strategy = (
            tf.distribute.MirroredStrategy(gpus[:count]) if count > 1 else tf.distribute.get_strategy()
        )

    def anyone(self, wish: bool = False) -> bool:
        """Waits for every worker to get here, and says whether any of them has the wish."""
        votes = self.strategy.experimental_distribute_values_from_function(lambda _: tf.constant(float(wish)))
        return bool(self.strategy.reduce("SUM", votes, axis=None) > 0)

    def adapt(self, network: Network) -> None:
        """Makes batch statistics those of the whole batch, and chooses the quickest kernels for a CPU."""
        alone, on_cpu = self.strategy.num_replicas_in_sync == 1, not tf.config.list_physical_devices("GPU")
        for layer in network._flatten_layers():
            if isinstance(layer, ConvNorm):
                layer.norm.synchronized, layer.use_winograd = not alone, on_cpu
                if alone and on_cpu:
                    layer.normalize_batch = fused_norm

    def batches(self, clips: Callable[[range], tf.data.Dataset]) -> Iterator[Batch]:
        """Gives each replica the same lanes at every step. `clips` makes the data of one machine's lanes."""
        lanes, replicas = self._lanes, self.strategy.num_replicas_in_sync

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
    except (tf.errors.UnavailableError, tf.errors.AbortedError, tf.errors.CancelledError):
        raise UserError("Another worker has stopped. Start them all again, and the run carries on.") from None


def dtype_policy(precision: str) -> str:
    if precision != "auto":
        return precision
    if gpus := tf.config.list_physical_devices("GPU"):
        details = [tf.config.experimental.get_device_details(gpu) for gpu in gpus]
        native = all(detail.get("compute_capability", (0, 0)) >= (8, 0) for detail in details)
    else:
        description = Path("/proc/cpuinfo")
        native = description.is_file() and "avx512_bf16" in description.read_text()
    return "mixed_bfloat16" if native else "float32"


def fused_norm(norm: keras.layers.BatchNormalization, x: tf.Tensor) -> tf.Tensor:
    """What `norm(x, training=True)` does, on one replica, in one pass over the batch."""
    y, mean, unbiased = tf.compat.v1.nn.fused_batch_norm(
        x, norm.gamma.value, norm.beta.value, epsilon=norm.epsilon
    )
    variance = unbiased * (1 - 1 / x.shape[:-1].num_elements())
    for moving, value in ((norm.moving_mean, mean), (norm.moving_variance, variance)):
        moving.assign(norm.momentum * moving.value + (1 - norm.momentum) * value)
    return y
