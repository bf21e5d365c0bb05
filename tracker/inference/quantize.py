"""A network's convolutions in int8, with ranges taken from real frames."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import nncf
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from tracker.inference.openvino_runtime import OpenVinoRuntime
from tracker.video.frame import Rgb

HOLD = 3  # steps on each calibration frame
WEIGHT_STEPS = 63.5  # from zero to a filter's largest weight, in NNCF's 7 bits


def quantize_features(graph: ov.Model, frames: Sequence[Rgb]) -> ov.Model:
    """Dense layers cost little and give logits, so they stay float, with all that follows from them."""
    keep: dict[str, None] = {}
    for node in graph.get_ordered_ops():
        kind, sources = node.get_type_name(), (port.get_node() for port in node.input_values())
        follows = "Convolution" not in kind and any(each.get_friendly_name() in keep for each in sources)
        if kind == "MatMul" or (follows and kind != "Result"):
            keep[node.get_friendly_name()] = None
    return _quantize(graph, [[rgb[None]] for rgb in frames], list(keep))


def quantize_head(graph: ov.Model, frames: Sequence[Rgb], reference: OpenVinoRuntime) -> ov.Model:
    """Only the ConvLSTM's full convolutions. Its gates and memory, the maps and the pooling stay float."""
    nodes = graph.get_ops()
    samples, state = [], reference.initial_state()
    if not state or not any(node.get_type_name() == "Convolution" for node in nodes):
        return graph
    for rgb in frames:
        # A view lasts in real video, so the state gets further from zero than in a run of stills.
        features = reference.front(rgb)
        for _ in range(HOLD):
            state = reference.finish(features, state).state
        samples.append([*features, *state])
    untouched = ("Convolution", "Constant", "Parameter", "Result")
    keep = [node.get_friendly_name() for node in nodes if node.get_type_name() not in untouched]
    return _quantize(graph, samples, keep)


def balanced_rounding(kernel: NDArray[np.float32]) -> NDArray[np.float32]:
    """Puts (filters, channels, rows, columns) on NNCF's grid so that the errors in each window cancel.

    Neighbouring cells are alike, so the sum of a window's errors is what counts (SQuant, Guo et al. 2022).
    """
    windows = kernel.reshape(*kernel.shape[:2], -1)
    largest = np.abs(windows).max(axis=(1, 2), keepdims=True)
    step = np.maximum(largest, 1e-30) / WEIGHT_STEPS
    nearest = (windows / step).round()
    error = windows / step - nearest
    owed = error.sum(axis=-1, keepdims=True).round()
    rank = np.argsort(-error * np.sign(owed), axis=-1).argsort(axis=-1)  # the closest calls first
    levels = np.clip(nearest + np.sign(owed) * (rank < np.abs(owed)), -int(WEIGHT_STEPS), int(WEIGHT_STEPS))
    # NNCF takes its grid from each filter's largest weight, so that one stays as it is.
    return np.where(np.abs(windows) == largest, windows, levels * step).reshape(kernel.shape)


def _quantize(graph: ov.Model, samples: list[Any], keep: list[str]) -> ov.Model:
    graph = graph.clone()
    for node in graph.get_ops():
        if node.get_type_name() == "Convolution":
            kernel = balanced_rounding(node.input_value(1).get_node().data)
            node.input(1).replace_source_output(ov.opset13.constant(kernel).output(0))
    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(io.StringIO()):  # its progress bars have no switch
        return nncf.quantize(
            graph,
            nncf.Dataset(samples),
            subset_size=len(samples),
            ignored_scope=nncf.Scope(names=keep, validate=False),
            # Without VNNI, a CPU adds pairs of products in 16 bits, which 8-bit weights would overflow.
            # Balanced rounding leaves no bias to correct, and correcting it all the same adds error.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
            ),
        )
