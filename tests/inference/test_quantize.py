import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tracker.bundle.exported import read_ir
from tracker.inference import graphs
from tracker.inference.quantize import WEIGHT_STEPS, balanced_rounding


def kernels(graph):
    """The stored weights of each convolution."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Convolution":
            source = node.input_value(1).get_node()
            while source.get_type_name() != "Constant":
                source = source.input_value(0).get_node()
            yield source.data


@given(st.integers(0, 1000), st.sampled_from([1, 3, 7]))
def test_rounding_errors_cancel_within_a_window(seed, size):
    kernel = np.random.default_rng(seed).normal(size=(4, 16, size, size)).astype(np.float32)
    step = np.abs(kernel).max(axis=(1, 2, 3), keepdims=True) / WEIGHT_STEPS
    error = (balanced_rounding(kernel) - kernel) / step
    assert np.abs(error).max() < 1
    assert np.quantile(np.abs(error.sum(axis=(2, 3))), 0.85) <= 0.501


def test_a_dead_filter_stays_zero():
    assert not balanced_rounding(np.zeros((2, 3, 3, 3), np.float32)).any()


def test_nncf_keeps_our_rounding_within_seven_bits(folder):
    exact, int8 = (graphs.read_graph(read_ir(folder, name), "features") for name in ("float", "int8"))
    stem = next(kernels(exact))
    step = np.abs(stem).max(axis=(1, 2, 3), keepdims=True) / WEIGHT_STEPS
    assert np.abs(next(kernels(int8)) - balanced_rounding(stem) / step).max() <= 0.501
    assert all(kernel.dtype == np.int8 and np.abs(kernel).max() <= 64 for kernel in kernels(int8))
