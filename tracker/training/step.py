"""One step of training, on every replica."""

from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from tracker.model.network import Network, State
from tracker.training.optimizer import Optimizer
from tracker.training.recipe import Optimization
from tracker.training.supplier import Batch, Supplier


class Outcome(NamedTuple):
    losses: dict[str, float]
    sync_flags: list[bool]  # each true if it was true on any worker


class Stepper:
    """Holds all that a step changes: the weights, the optimiser, and each lane's state."""

    def __init__(
        self,
        strategy: tf.distribute.Strategy,
        network: Network,
        settings: Optimization,
        supplier: Supplier,
        compiled: bool = False,
    ) -> None:
        self._strategy, self._network, self._settings = strategy, network, settings
        self._supplier = supplier
        with strategy.scope():
            weights = network.named_weights()
            weights |= {weight.path: weight for weight in supplier.make_weights(network)}
            self.optimizer = Optimizer(weights, settings)
        self.variables = weights | self.optimizer.slots
        self._state: State = ()
        self.set_state([np.asarray(part) for part in network.initial_state(settings.batch_size)])
        self.compiled = compiled  # by XLA
        self._run: Any = None

    def __call__(self, batch: Batch, step: int, factor: float, sync_flags: list[bool]) -> Outcome:
        """`sync_flags` travel with the gradients, so that workers agree on when to save and when to stop."""
        if not self._run:
            # Ahead of the call, or TensorFlow takes several short runs for one function that keeps retracing.
            self.traced(batch, len(sync_flags))
        numbers = (tf.constant(value, tf.float32) for value in (step, factor, sync_flags))
        try:
            losses, votes, self._state = self._run(batch, self._state, *numbers)
        except tf.errors.InvalidArgumentError, tf.errors.UnimplementedError, tf.errors.InternalError:
            if not self.compiled:
                raise
            # XLA could not compile it, so nothing has changed yet.
            self.compiled, self._run = False, None
            return self(batch, step, factor, sync_flags)
        return Outcome({name: float(loss) for name, loss in losses.items()}, (votes.numpy() > 0).tolist())

    def traced(self, batch: Batch, flag_count: int) -> Any:
        """The step's graph, for batches like this one."""
        numbers = (tf.TensorSpec(shape) for shape in ((), (), (flag_count,)))
        self._run = tf.function(self._on_all_replicas, autograph=False, jit_compile=self.compiled)
        return self._run.get_concrete_function(batch, self._state, *numbers)

    def state(self) -> list[np.ndarray]:
        """Every lane's state. All workers must call this together."""
        return [self._strategy.gather(part, 0).numpy() for part in self._state]

    def set_state(self, state: list[np.ndarray]) -> None:
        def share(context: tf.distribute.experimental.ValueContext) -> State:
            replica, replicas = context.replica_id_in_sync_group, context.num_replicas_in_sync
            return tuple(tf.constant(np.split(part, replicas)[replica]) for part in state)

        self._state = self._strategy.experimental_distribute_values_from_function(share) if state else ()

    def _on_all_replicas(self, *arguments: object) -> tuple[dict[str, tf.Tensor], tf.Tensor, State]:
        losses, votes, state = self._strategy.run(self._on_one_replica, arguments)
        return (*self._strategy.experimental_local_results((losses, votes))[0], state)

    def _on_one_replica(
        self,
        batch: Batch,
        state: State,
        step: tf.Tensor,
        factor: tf.Tensor,
        sync_flags: tf.Tensor,
    ) -> tuple[dict[str, tf.Tensor], tf.Tensor, State]:
        settings, weights = self._settings, self.optimizer.weights
        replica = tf.distribute.get_replica_context()
        state = tuple(tf.where(batch["fresh"][:, None, None, None], 0.0, part) for part in state)
        labelled = tf.reduce_sum(tf.cast(tf.reduce_any(batch["presence"] >= 0, axis=-1), tf.float32))
        frames = tf.maximum(replica.all_reduce("SUM", labelled), 1.0)
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            tape.watch(list(weights.values()))
            outputs = self._network.forward(batch["frames"], state, settings.batch_statistics)
            losses = {name: loss / frames for name, loss in self._supplier.losses(batch, outputs).items()}
            if settings.l2:
                squares = [
                    tf.nn.l2_loss(weight) for name, weight in weights.items() if name.endswith("kernel")
                ]
                losses["l2"] = settings.l2 * tf.add_n(squares) / replica.num_replicas_in_sync
            total = tf.add_n(list(losses.values()))
        gradients = tape.gradient(total, list(weights.values()))
        gradients, losses, votes = _sum_over_replicas((gradients, losses, sync_flags))
        self.optimizer.apply(gradients, factor, step)
        return losses, votes, outputs.state


def _sum_over_replicas(tensors: Any) -> Any:
    """Any nest of float32 tensors, in one all-reduce."""
    replica, parts = tf.distribute.get_replica_context(), tf.nest.flatten(tensors)
    if replica.num_replicas_in_sync == 1:
        return tensors
    total = replica.all_reduce("SUM", tf.concat([tf.reshape(part, [-1]) for part in parts], 0))
    sums = tf.split(total, tf.stack([tf.size(part) for part in parts]), num=len(parts))
    return tf.nest.pack_sequence_as(
        tensors, [tf.reshape(each, tf.shape(part)) for each, part in zip(sums, parts, strict=True)]
    )
