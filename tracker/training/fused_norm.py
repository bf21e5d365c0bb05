"""Batch norm on TensorFlow's fused kernel. Keras's makes many passes over the batch, in float32."""

import keras
import tensorflow as tf


def fused_norm(norm: keras.layers.BatchNormalization, x: tf.Tensor) -> tf.Tensor:
    """What `norm(x, training=True)` does, on one replica."""
    y, mean, unbiased = tf.compat.v1.nn.fused_batch_norm(
        x, norm.gamma.value, norm.beta.value, epsilon=norm.epsilon
    )
    variance = unbiased * (1 - 1 / x.shape[:-1].num_elements())
    for moving, value in ((norm.moving_mean, mean), (norm.moving_variance, variance)):
        moving.assign(norm.momentum * moving.value + (1 - norm.momentum) * value)
    return y
