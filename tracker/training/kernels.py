"""Quicker ways to the numbers that the portable layers give, on TensorFlow's own kernels."""

import keras
import tensorflow as tf

from tracker.model import winograd
from tracker.model.conv_norm import ConvNorm, same_conv
from tracker.model.network import Network


def choose_kernels(network: Network, on_gpu: bool, replicas: int) -> None:
    for layer in network._flatten_layers():
        if isinstance(layer, ConvNorm):
            layer.convolve_same = _gpu_conv if on_gpu else _cpu_conv
            layer.normalize_batch = fused_norm if replicas == 1 else synchronized_norm


def _gpu_conv(x: tf.Tensor, kernel: tf.Tensor, dilation: int) -> tf.Tensor:
    # Keras dilates by copying space to the batch and back, for the sake of the CPU's gradients.
    return tf.nn.conv2d(x, kernel, 1, "SAME", dilations=dilation)


def _cpu_conv(x: tf.Tensor, kernel: tf.Tensor, dilation: int) -> tf.Tensor:
    pays = kernel.shape[0] == 3 and winograd.pays(tuple(x.shape))
    return (winograd.winograd_conv if pays else same_conv)(x, kernel, dilation)


def fused_norm(norm: keras.layers.BatchNormalization, x: tf.Tensor) -> tf.Tensor:
    """What `norm(x, training=True)` does on one replica, in one kernel."""
    y, mean, unbiased = tf.compat.v1.nn.fused_batch_norm(
        x, norm.gamma.value, norm.beta.value, epsilon=norm.epsilon
    )
    _update_statistics(norm, mean, unbiased * (1 - 1 / x.shape[:-1].num_elements()))
    return y


def synchronized_norm(norm: keras.layers.BatchNormalization, x: tf.Tensor) -> tf.Tensor:
    """The same over all replicas, in one all-reduce each way. Keras's makes five."""
    exact = tf.cast(x, tf.float32)
    moments = tf.stack([tf.reduce_mean(power, (0, 1, 2)) for power in (exact, tf.square(exact))])
    replica = tf.distribute.get_replica_context()
    mean, square = tf.unstack(replica.all_reduce("SUM", moments) / replica.num_replicas_in_sync)
    variance = tf.maximum(square - tf.square(mean), 0)
    _update_statistics(norm, mean, variance)
    y = tf.nn.batch_normalization(exact, mean, variance, norm.beta.value, norm.gamma.value, norm.epsilon)
    return tf.cast(y, x.dtype)


def _update_statistics(norm: keras.layers.BatchNormalization, mean: tf.Tensor, variance: tf.Tensor) -> None:
    for moving, value in ((norm.moving_mean, mean), (norm.moving_variance, variance)):
        moving.assign(norm.momentum * moving.value + (1 - norm.momentum) * value)
