"""What this process has to work with: cores, memory and GPUs. Nothing here imports a heavy library."""

import ctypes
import errno
import os
import platform
import sys
from pathlib import Path

from tracker.core.errors import UserError

NO_CUDA_LIBRARIES = (
    "This machine has an NVIDIA GPU, but not the CUDA libraries that TensorFlow needs for it. "
    "`pip install 'tensorflow[and-cuda]'` adds them."
)

# How C++, OpenCV, OpenVINO and TensorFlow say it, since none of them raises MemoryError.
_NO_MEMORY = ("bad_alloc", "bad allocation", "Insufficient memory", "Failed to allocate", "OOM when alloc")
# A library or a thread that does not fit. With no limit on the address space, these have other causes.
_NO_ADDRESS_SPACE = ("failed to map segment", "can't start new thread", "Resource temporarily unavailable")


def usable_cores() -> int:
    """Follows `taskset` and Slurm, where the system has such a thing."""
    return os.process_cpu_count() or 1


def is_arm() -> bool:
    return platform.machine().lower().startswith(("arm", "aarch"))


def has_bfloat16() -> bool:
    """Whether the CPU has the instructions that make training in it quick. Only Linux is asked."""
    description = Path("/proc/cpuinfo")
    return description.is_file() and "avx512_bf16" in description.read_text()


def has_nvidia_gpu() -> bool:
    """Whether NVIDIA's driver offers a card. TensorFlow can use one only on Linux."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return bool(driver.cuInit(0) == 0)  # it fails with no card, or if CUDA_VISIBLE_DEVICES hides them all


def has_cuda_libraries() -> bool:
    """Whether CUDA's runtime and cuDNN are installed, by pip, by conda or on the system."""
    from ctypes.util import find_library

    folders = [
        *(folder for place in sys.path for folder in Path(place).glob("nvidia/*/lib")),
        Path(sys.prefix, "lib"),
        *map(Path, filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))),
    ]
    return all(
        any(any(folder.glob(f"lib{name}.so.*")) for folder in folders) or find_library(name)
        for name in ("cudart", "cudnn")
    )


def address_space_limit() -> int | None:
    """In bytes, as set by `ulimit -v` or by a cluster's scheduler."""
    if sys.platform == "win32":
        return None
    import resource

    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    return None if limit == resource.RLIM_INFINITY else limit


def ran_out_of_memory(error: BaseException | None) -> bool:
    """Whether that is the cause of `error`, or of an error that was being handled when it was raised."""
    signs = _NO_MEMORY + (_NO_ADDRESS_SPACE if address_space_limit() else ())
    while error:
        if isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOMEM):
            return True
        if not isinstance(error, UserError) and any(sign in str(error) for sign in signs):
            return True
        error = error.__context__
    return False
