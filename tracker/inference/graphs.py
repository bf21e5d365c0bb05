"""OpenVINO graphs, to and from bytes."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from tracker.bundle.checksums import Checksums
from tracker.bundle.exported import FILES, OpenVinoIR
from tracker.core.errors import UserError
from tracker.core.machine import ran_out_of_memory


@cache
def core() -> ov.Core:
    return ov.Core()


def cpu_can(kind: str) -> bool:
    """Whether the CPU has instructions for "INT8" or "BF16"."""
    return kind in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def from_function(function: Any, outputs: Sequence[str]) -> ov.Model:
    """From a `tf.function` with an input signature, whose names and order the graph keeps."""
    # Shared weights would be freed with the Keras network, while the graph still pointed at them.
    graph = ov.convert_model(function.get_concrete_function(), share_weights=False)
    parameters = {port.any_name.removesuffix(":0"): port.get_node() for port in graph.inputs}
    inputs = [spec.name for spec in function.input_signature]
    graph = ov.Model(graph.get_results(), [parameters[name] for name in inputs], "tooltrack")
    for port, name in zip([*graph.inputs, *graph.outputs], [*inputs, *outputs], strict=True):
        port.get_tensor().set_names({name})
    return graph


def to_ir(features: ov.Model, head: ov.Model, origin: Path) -> OpenVinoIR:
    with tempfile.TemporaryDirectory() as scratch:
        for part, graph in (("features", features), ("head", head)):
            ov.save_model(graph, Path(scratch, f"{part}.xml"), compress_to_fp16=False)
        return OpenVinoIR.of({name: Path(scratch, name).read_bytes() for name in FILES}, origin)


def read_graph(ir: OpenVinoIR, part: str) -> ov.Model:
    xml, weights = ir.files[f"{part}.xml"], ir.files[f"{part}.bin"]
    # OpenVINO would take other formats too, and some of those can name files to load.
    if not xml.startswith(b"<?xml"):
        raise damaged(ir, part)
    with loading(ir, part):
        return core().read_model(xml, ov.Tensor(np.frombuffer(weights, np.uint8)))


def read_joined(ir: OpenVinoIR) -> ov.Model:
    """frame -> (maps, logits) as one graph, of a network that has no state."""
    features, head = read_graph(ir, "features"), read_graph(ir, "head")
    made, taken = ([port.partial_shape for port in ports] for ports in (features.outputs, head.inputs))
    if len(made) != 1 or made != taken:
        raise damaged(ir, "head")
    for port in head.get_parameters()[0].output(0).get_target_inputs():
        port.replace_source_output(features.get_results()[0].input_value(0))
    return ov.Model(head.get_results(), features.get_parameters(), "tooltrack")


@contextmanager
def loading(ir: OpenVinoIR, part: str) -> Iterator[None]:
    """Says what OpenVINO's one kind of error means: a bad graph, or too little memory."""
    try:
        yield
    except RuntimeError as error:
        if ran_out_of_memory(error):
            raise MemoryError(f"while loading {ir.origin}") from error
        raise damaged(ir, part) from None


def damaged(ir: OpenVinoIR, part: str) -> UserError:
    return UserError(
        f"{ir.origin / part}.xml is damaged, or needs a later OpenVINO than this one. {Checksums.CURE}"
    )


def multiplications(graph: ov.Model) -> int:
    """The multiply-accumulates of its convolutions, for one frame."""
    return sum(
        math.prod(node.get_output_shape(0)) * math.prod(list(node.get_input_shape(1))[1:])
        for node in graph.get_ops()
        if node.get_type_name() == "Convolution"
    )
