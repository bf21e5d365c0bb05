"""One graph, compiled for this CPU."""

import io
import os
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from tracker.bundle.cache import cached
from tracker.bundle.exported import OpenVinoIR
from tracker.inference.graphs import core, loading, read_graph, read_joined

Arrays = Sequence[NDArray[Any]]


class Compiled:
    """Runs up to `streams` calls side by side, which share `threads` between them. Safe across threads.

    `part` is "features", "head", or "joined" for both as one graph.
    """

    def __init__(self, ir: OpenVinoIR, part: str, precision: str, threads: int, streams: int = 1) -> None:
        settings = {
            "INFERENCE_PRECISION_HINT": precision,
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "ENABLE_HYPER_THREADING": True,
            # Pinned threads could not step aside for the decoder, or for another job on the machine.
            "ENABLE_CPU_PINNING": False,
        }
        self._model = None

        def build() -> bytes:
            graph = read_joined(ir) if part == "joined" else read_graph(ir, part)
            self._model = core().compile_model(graph, "CPU", settings)
            blob = io.BytesIO()
            self._model.export_model(blob)
            return blob.getvalue()

        with loading(ir, "features" if part == "joined" else part):
            blob = cached(repr((ir.digest, part, settings, _machine())), build)
            if self._model is None:
                self._model = core().import_model(ov.Tensor(np.frombuffer(blob, np.uint8)), "CPU", settings)
            self.input_shapes = [tuple(port.shape) for port in self._model.inputs]
            self.output_shapes = [tuple(port.shape) for port in self._model.outputs]
        self._new_request = self._model.create_infer_request
        self._idle: list[ov.InferRequest] = []

    def __call__(self, *inputs: NDArray[Any]) -> Arrays:
        request = self._take()
        outputs: Arrays = request.infer(inputs).to_tuple()
        self._idle.append(request)
        return outputs

    def start(self, *inputs: NDArray[Any]) -> Callable[[], Arrays]:
        """Returns at once, with the call that waits for the outputs."""
        request = self._take()
        request.start_async(inputs)

        def finish() -> Arrays:
            request.wait()
            outputs = [tensor.data.copy() for tensor in request.output_tensors]
            self._idle.append(request)
            return outputs

        return finish

    def _take(self) -> ov.InferRequest:
        try:
            return self._idle.pop()
        except IndexError:
            return self._new_request()


def _machine() -> list[object]:
    """What a compiled model depends on. A cluster's different machines often share one home folder."""
    cpu = [core().get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    return [ov.__version__, *cpu, os.environ.get("ONEDNN_MAX_CPU_ISA")]
