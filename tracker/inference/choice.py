"""From the name of a runtime, or `auto`, to one that is ready to run a model."""

from functools import cache
from pathlib import Path

from tracker.bundle.cache import cached
from tracker.bundle.exported import FILES, Export, OpenVinoIR, read_export, read_ir
from tracker.bundle.store import SavedModel
from tracker.core import machine
from tracker.core.errors import UserError
from tracker.core.progress import Progress
from tracker.inference import RUNTIMES, graphs
from tracker.inference.openvino_runtime import OpenVinoRuntime
from tracker.inference.runtime import Runtime


class _GpuFailed(UserError):
    """TensorFlow lists a GPU, but cannot run the network on it."""


def open_runtime(saved: SavedModel, name: str, progress: Progress) -> Runtime:
    """Tells `progress` which device and precision it has taken."""
    if name not in RUNTIMES:
        raise UserError(f"There is no runtime {name!r}. Choose from {', '.join(RUNTIMES)}.")
    export = read_export(saved.folder, saved.fingerprint)
    if name in ("auto", "tensorflow") and _has_gpu(progress):
        try:
            return _on_gpu(saved, progress)
        except _GpuFailed as fault:
            if name == "tensorflow":
                raise UserError(f"{fault} Free the GPU, or choose the runtime auto.") from None
            progress.say(f"{fault} Using the CPU instead.")
    runtime: Runtime
    if name == "tensorflow":
        from tracker.inference.tensorflow_runtime import TensorFlowRuntime

        runtime, how = TensorFlowRuntime(saved.folder), "float32, with TensorFlow"
    else:
        name = _fastest(export) if name == "auto" else name
        runtime, how = _on_openvino(saved, export, name, progress), f"{name}, with OpenVINO"
    cores = machine.usable_cores()
    progress.say(f"Running {saved.card.name} on the CPU ({cores} core{'s' * (cores > 1)}) in {how}.")
    return runtime


def _has_gpu(progress: Progress) -> bool:
    """Asks TensorFlow last, so that a machine on which it could use no GPU never waits for it to load."""
    if not machine.has_nvidia_gpu():
        return False
    if machine.has_cuda_libraries():
        from tracker.inference.tensorflow_runtime import visible_gpus

        if visible_gpus():
            return True
    progress.say(machine.NO_CUDA_LIBRARIES)
    return False


def _on_gpu(saved: SavedModel, progress: Progress) -> Runtime:
    from tracker.inference import tensorflow_runtime

    try:
        device = tensorflow_runtime.gpu_name(tensorflow_runtime.visible_gpus()[0])
        runtime = tensorflow_runtime.TensorFlowRuntime(saved.folder)
    except Exception as error:  # CUDA's faults come as many types. One that is not the GPU's comes again.
        tensorflow_runtime.give_up_gpus()
        lines = str(error).strip().splitlines() or [type(error).__name__]
        reason = next((line for line in reversed(lines) if "[[" not in line), lines[0]).strip(" \t.")
        raise _GpuFailed(f"The GPU could not run the model ({reason[:200]}).") from None
    progress.say(f"Running {saved.card.name} on the GPU ({device}) in float32, with TensorFlow.")
    return runtime


def _fastest(export: Export | None) -> str:
    """Of the precisions that are known to be accurate."""
    # On ARM, OpenVINO lists int8 but only simulates it, in float and more slowly than float.
    if export and export.check.passed and graphs.cpu_can("INT8") and not machine.is_arm():
        return "int8"
    return "bfloat16" if graphs.cpu_can("BF16") and not machine.is_arm() else "float32"


def _on_openvino(saved: SavedModel, export: Export | None, name: str, progress: Progress) -> Runtime:
    folder, stored = saved.folder, export.forms if export else ()
    if name == "bfloat16" and not graphs.cpu_can("BF16"):
        raise UserError("This CPU has no bfloat16 instructions. Choose the runtime auto or float32.")
    if name == "int8" and "int8" not in stored:
        raise UserError(
            f"{folder} has no int8 form, which training makes for its best model as it ends. "
            "Choose the runtime auto, or run the training command again to finish it."
        )
    if name == "int8":
        ir = read_ir(folder, "int8")
    elif "float" in stored:
        ir = read_ir(folder, "float")
    else:
        ir = _converted(folder, saved.fingerprint, progress)
    return OpenVinoRuntime(name, ir, saved.card)


def _converted(folder: Path, network: str, progress: Progress) -> OpenVinoIR:
    from importlib import metadata

    @cache
    def convert() -> OpenVinoIR:
        progress.say(f"Converting {folder} for this CPU, which is done once.")
        from tracker.inference.tracing import trace_for_openvino

        return graphs.to_ir(*trace_for_openvino(folder), folder)

    def file(name: str) -> bytes:
        return cached(repr([network, versions, name]), lambda: convert().files[name])

    versions = metadata.version("tooltrack"), metadata.version("openvino")
    return OpenVinoIR.of({name: file(name) for name in FILES}, folder)
