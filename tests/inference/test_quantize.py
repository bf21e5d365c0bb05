import numpy as np
import openvino as ov
from hypothesis import given
from hypothesis import strategies as st

from tracker.bundle.exported import read_ir
from tracker.inference import graphs
from tracker.inference.quantize import WEIGHT_STEPS, balanced_rounding, quantize_features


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


def test_dense_layers_and_what_follows_them_stay_float():
    op, random = ov.opset13, np.random.default_rng(0)
    frame = op.parameter([1, 3, 8, 8])
    kernel, dense = (random.normal(size=shape).astype(np.float32) for shape in ((4, 3, 1, 1), (8, 8)))
    features = op.convolution(frame, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
    logits = op.multiply(op.matmul(op.relu(features), dense, False, False), features)
    int8 = quantize_features(ov.Model([logits], [frame]), list(random.random((4, 3, 8, 8), np.float32)))
    quantizers = [node for node in int8.get_ops() if node.get_type_name() == "FakeQuantize"]
    fed = {
        port.get_node().get_type_name() for node in quantizers for port in node.output(0).get_target_inputs()
    }
    assert fed == {"Convolution"}
