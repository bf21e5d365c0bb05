"""What a method gives the training loop: named batches, and the losses on them."""

from typing import Protocol

import keras
import tensorflow as tf

from tracker.model.network import Network, Outputs

Batch = dict[str, tf.Tensor]


class Supplier(Protocol):
    @property
    def steps_per_pass(self) -> int:
        """How many steps see the data once."""

    def dataset(self, first_step: int, lanes: range) -> tf.data.Dataset:
        """Without end, from `first_step` on, a clip for each of `lanes` in turn, which the loop batches.

        A clip must depend on nothing but its step and lane, so that a resumed run sees what it would have.
        It is a dict of whatever the losses need, and at least:
        frames: uint8 (unroll, height, width, 3).
        presence: (unroll, tools), negative where unknown. A frame with no known label counts as padding.
        fresh: a bool; whether the lane's recurrent state is forgotten first.
        """

    def make_weights(self, network: Network) -> list[keras.Variable]:
        """Weights that only training needs. They learn at --head_rate, and go into checkpoints by path."""

    def losses(self, batch: Batch, outputs: Outputs) -> dict[str, tf.Tensor]:
        """Named losses, each summed over the batch. The loop divides them by its frames and adds them."""
