"""Momentum, Adam and Muon, on TensorFlow's own kernels, with a scheduled rate for each part of the network.

Keras's optimisers take one rate, and make several passes over the weights for each update.
"""

import math
from collections.abc import Mapping, Sequence

import keras
import tensorflow as tf

from tracker.model.network import BACKBONE
from tracker.training.recipe import Optimization

_ADAM_DECAY = 0.99
_ADAM_EPSILON = 1e-7
_FULL_RATE_INPUTS = 64
_ADAM_STEP = 0.2  # the usual size of its step for one weight, against the rate
_MUON_ROUNDS = 4


class Optimizer:
    """Make it in the strategy's scope."""

    def __init__(self, weights: Mapping[str, keras.Variable], settings: Optimization) -> None:
        self._settings = settings
        learning = {name: weight for name, weight in weights.items() if weight.trainable}
        self.weights = {name: weight.value for name, weight in learning.items()}
        self._moments = ("first",) if settings.optimizer == "momentum" else ("first", "second")
        self.slots = {
            f"{moment}/{name}": tf.Variable(tf.zeros(weight.shape), trainable=False)
            for name, weight in learning.items()
            for moment in self._moments
        }

    def apply(self, gradients: Sequence[tf.Tensor], factor: tf.Tensor, step: tf.Tensor) -> None:
        """Updates this replica's copy of the weights, from gradients already summed over replicas."""
        settings = self._settings
        for (name, weight), gradient in zip(self.weights.items(), gradients, strict=True):
            rate = factor * self._rate(name, weight.shape)
            first, *second = (self.slots[f"{moment}/{name}"].handle for moment in self._moments)
            if settings.optimizer == "muon" and name.startswith(f"{BACKBONE}/") and len(weight.shape) == 4:
                self._muon(weight, self.slots[f"first/{name}"], gradient, rate)
            elif second:
                tf.raw_ops.ResourceApplyAdam(
                    var=weight.handle,
                    m=first,
                    v=second[0],
                    beta1_power=settings.momentum ** (step + 1),
                    beta2_power=_ADAM_DECAY ** (step + 1),
                    lr=rate,
                    beta1=settings.momentum,
                    beta2=_ADAM_DECAY,
                    epsilon=_ADAM_EPSILON,
                    grad=gradient,
                )
            else:
                tf.raw_ops.ResourceApplyMomentum(
                    var=weight.handle, accum=first, lr=rate, grad=gradient, momentum=settings.momentum
                )

    def _muon(self, kernel: tf.Variable, velocity: tf.Variable, gradient: tf.Tensor, rate: tf.Tensor) -> None:
        """Steps equally far along every direction of the momentum, and about as far in all as Adam would."""
        momentum = self._settings.momentum
        moving = momentum * velocity + gradient
        step = orthogonalized(tf.reshape(gradient + momentum * moving, (-1, kernel.shape[-1])))
        length = rate * _ADAM_STEP * math.sqrt(max(step.shape))
        tf.raw_ops.AssignVariableOp(resource=velocity.handle, value=moving)
        tf.raw_ops.AssignSubVariableOp(resource=kernel.handle, value=length * tf.reshape(step, kernel.shape))

    def _rate(self, name: str, shape: tf.TensorShape) -> float:
        settings = self._settings
        if name.startswith("names/") and settings.naming_rate:
            return settings.naming_rate
        if not name.startswith("lstm/"):
            return settings.backbone_rate if name.startswith(f"{BACKBONE}/") else settings.head_rate
        if settings.optimizer != "momentum" and len(shape) == 4 and shape[-1] > 1:
            # Adam moves every weight by about the rate, which saturates gates with thousands of inputs.
            return settings.lstm_rate * min(1, _FULL_RATE_INPUTS / shape[:-1].num_elements())
        return settings.lstm_rate


def orthogonalized(matrix: tf.Tensor) -> tf.Tensor:
    """With its singular values brought near 1, by Muon's Newton-Schulz iteration (Jordan et al. 2024)."""
    if matrix.shape[0] > matrix.shape[1]:
        return tf.transpose(orthogonalized(tf.transpose(matrix)))
    gram = tf.matmul(matrix, matrix, transpose_b=True)
    size = tf.norm(gram) + 1e-20
    # The iteration needs only the small Gram matrix, so the wide one is multiplied once, at the end.
    gram, identity = gram / size, tf.eye(matrix.shape[0])
    product = identity / tf.sqrt(size)
    for _ in range(_MUON_ROUNDS):
        factor = 3.4445 * identity - 4.775 * gram + 2.0315 * gram @ gram
        product, gram = factor @ product, factor @ gram @ factor
    return product @ matrix


def rate_factor(settings: Optimization, step: int, steps_per_epoch: int) -> float:
    """What the rates are multiplied by at `step`, counted from 0."""
    epoch = step // steps_per_epoch
    if settings.schedule == "steps":
        factor = 0.1 ** sum(epoch >= milestone for milestone in settings.milestones)
    elif settings.schedule == "exponential":
        factor = settings.decay**epoch
    else:
        factor = (1 + math.cos(math.pi * step / (settings.epochs * steps_per_epoch))) / 2
    return factor * min(1, (step + 1) / (settings.warmup_steps + 1))
