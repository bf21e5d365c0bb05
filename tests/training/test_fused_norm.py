import keras
import numpy as np
import tensorflow as tf

from tracker.training.kernels import fused_norm


def test_outputs_gradients_and_statistics_are_those_of_keras():
    random = np.random.default_rng(0)
    x, upstream = (tf.constant(random.normal(2, 3, (2, 3, 4, 5)), tf.float32) for _ in range(2))
    start = list(random.uniform(0.5, 2, (4, 5)))

    def outcome(normalize):
        norm = keras.layers.BatchNormalization(momentum=0.9, epsilon=1e-5)
        norm.build(x.shape)
        norm.set_weights(start)
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = normalize(norm, x)
        return [y, *tape.gradient(y, [x, norm.gamma.value, norm.beta.value], upstream), *norm.get_weights()]

    stock = outcome(lambda norm, x: norm(x, training=True))
    for found, expected in zip(outcome(fused_norm), stock, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-4)
