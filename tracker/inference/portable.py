"""A network for other programs: (frame, *state) -> (maps, logits, *next_state), in float32."""

import importlib.util
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import tensorflow as tf

from tracker.core.errors import UserError
from tracker.inference import graphs
from tracker.inference.tracing import Tracing, allow_memory_growth
from tracker.video.images import resize

CHECKED_FRAMES = 4
TOLERANCE = 1e-3  # of the largest value in an output
ONNX_OPSET = 17

Run = Callable[[dict[str, Any]], Mapping[str, Any]]  # inputs to outputs, both by name


def write_portable(model: Path, to: str, folder: Path) -> float:
    """Writes into `folder`, reads that back, and returns its largest relative difference from Keras."""
    write = {"saved_model": _saved_model, "onnx": _onnx, "openvino": _openvino}[to]
    allow_memory_growth()
    with tf.device("CPU"):  # a GPU rounds float32 products to ten bits
        tracing = Tracing(model)
        difference = _difference(tracing, write(tracing, folder))
    if not difference <= TOLERANCE:
        raise UserError(
            f"As {to}, {model} differs from Keras by {difference:.2g}, so nothing was written. "
            "Choose another format with --to."
        )
    return difference


def _saved_model(tracing: Tracing, folder: Path) -> Run:
    # Keras's own export would also trace `call`, for frames of no known shape.
    module = tf.Module()
    module.weights = [weight.value for weight in tracing.network.weights]
    tf.saved_model.save(module, str(folder), signatures=_named(tracing))
    loaded = tf.saved_model.load(str(folder))
    return lambda inputs: loaded.signatures["serving_default"](**inputs)


def _onnx(tracing: Tracing, folder: Path) -> Run:
    if not importlib.util.find_spec("tf2onnx"):
        raise UserError("--to=onnx needs tf2onnx. Install tooltrack's onnx extra, or `pip install tf2onnx`.")
    import tf2onnx

    logging.getLogger("tf2onnx").setLevel(logging.ERROR)
    function, path = _named(tracing), folder / "model.onnx"
    tf2onnx.convert.from_function(function, function.input_signature, ONNX_OPSET, output_path=str(path))
    return _compiled(path)


def _openvino(tracing: Tracing, folder: Path) -> Run:
    graph = graphs.from_function(tracing.step(), tracing.output_names)
    ov.save_model(graph, folder / "model.xml", compress_to_fp16=False)
    return _compiled(folder / "model.xml")


def _named(tracing: Tracing) -> Any:
    step = tracing.step()

    def named(*inputs: Any) -> dict[str, Any]:
        return dict(zip(tracing.output_names, step.python_function(*inputs), strict=True))

    return tf.function(named, step.input_signature, autograph=False)


def _compiled(path: Path) -> Run:
    run: Run = graphs.core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return run


def _difference(tracing: Tracing, run: Run) -> float:
    """Between `run`, a frame at a time with its state fed back, and Keras on the whole sequence."""
    _, height, width, _ = tracing.frame.shape
    blotches = np.random.default_rng(0).integers(0, 256, (CHECKED_FRAMES, 12, 16, 3), np.uint8)
    frames = np.stack([resize(rgb, (width, height)) for rgb in blotches])
    maps, logits, last = tracing.network(frames[None], tracing.network.initial_state(1))
    state = {part.name: np.zeros(part.shape, np.float32) for part in tracing.state}
    pairs = []
    for index, rgb in enumerate(frames):
        outputs = run({"frame": rgb[None], **state})
        state = {name: outputs[f"next_{name}"] for name in state}
        pairs += [(outputs["maps"], maps[:, index]), (outputs["logits"], logits[:, index])]
    pairs += zip(state.values(), last, strict=True)
    return float(np.max([np.abs(ours - true).max() / max(np.abs(true).max(), 1e-3) for ours, true in pairs]))
