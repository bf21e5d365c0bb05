import numpy as np
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.core.machine import has_bfloat16
from tracker.model.conv_norm import same_conv
from tracker.model.winograd import winograd_conv


def value_and_gradients(convolve, x, kernel, upstream):
    with tf.GradientTape() as tape:
        tape.watch([x, kernel])
        y = convolve(x, kernel)
    return [np.asarray(part, np.float32) for part in (y, *tape.gradient(y, [x, kernel], upstream))]


def random_case(batch, rows, columns, channels, filters):
    random = np.random.default_rng(0)
    shapes = (batch, rows, columns, channels), (3, 3, channels, filters), (batch, rows, columns, filters)
    return [tf.constant(random.normal(size=shape), tf.float32) for shape in shapes]


@settings(max_examples=25, deadline=None)
@given(st.integers(1, 3), st.integers(1, 11), st.integers(1, 11), st.sampled_from([1, 2, 4]))
def test_it_is_the_plain_convolution_and_so_are_its_gradients(batch, rows, columns, dilation):
    case = random_case(batch, rows, columns, 3, 5)
    plain = value_and_gradients(lambda x, k: same_conv(x, k, dilation), *case)
    ours = value_and_gradients(lambda x, k: winograd_conv(x, k, dilation), *case)
    for found, expected in zip(ours, plain, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-4)


def test_bfloat16_is_within_a_hundredth():
    case = random_case(2, 7, 12, 64, 64)
    exact = value_and_gradients(winograd_conv, *case)
    rounded = value_and_gradients(winograd_conv, *(tf.cast(part, tf.bfloat16) for part in case))
    most = 0.01 if has_bfloat16() else 0.015  # where it is only emulated, sums are rounded more often
    for found, expected in zip(rounded, exact, strict=True):
        assert np.linalg.norm(found - expected) < most * np.linalg.norm(expected)
