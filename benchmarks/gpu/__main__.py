"""Times the programs that `benchmarks.gpu.export` wrote: `python -m benchmarks.gpu FOLDER`.

It is for a machine with a GPU and JAX, which carries the same compiler as TensorFlow. The inputs are random,
and nothing is trained.
"""

import json
import re
import sys
import time
from pathlib import Path

import jax
import jax.extend
import jax.numpy as jnp
import numpy as np

REPEATS = 20
TYPES = {"i1": bool, "ui8": np.uint8, "i8": np.int8, "i32": np.int32, "i64": np.int64, "f32": np.float32}


def arguments(program):
    """Small positive numbers, which suit weights, variances and targets alike."""
    signature = re.search(r"@main\((.*?)\) ->", program, re.DOTALL)[1]
    random = np.random.default_rng(0)
    for *sides, kind in (each.split("x") for each in re.findall(r"%\w+: tensor<(\w+)>", signature)):
        most = {"ui8": 255, "f32": 0.002}.get(kind, 2)
        yield jnp.asarray(np.asarray(random.uniform(0, most, [int(side) for side in sides]), TYPES[kind]))


def seconds_a_step(program):
    client = jax.extend.backend.get_backend()
    options = jax.extend.backend.get_compile_options(1, 1)
    step, inputs = client.compile_and_load(program, client.devices()[:1], options), list(arguments(program))
    # A step overwrites its weights, so each gets a copy of its own.
    first, *copies = jax.block_until_ready([[jnp.copy(each) for each in inputs] for _ in range(REPEATS + 1)])
    assert all(np.isfinite(each).all() for each in step.execute(first))
    start = time.perf_counter()
    for each in copies:
        jax.block_until_ready(step.execute(each))
    return (time.perf_counter() - start) / REPEATS


jax.config.update("jax_enable_x64", True)
folder = Path(sys.argv[1])
print(jax.devices()[0].device_kind)
print("\n| Recipe | A step | Frames a second | Input, a frame | Cores to feed it |\n|---|--:|--:|--:|--:|")
for name, cost in json.loads((folder / "inputs.json").read_text()).items():
    seconds = seconds_a_step((folder / f"{name.replace('/', '.')}.mlir").read_text())
    rate, fed = cost["frames"] / seconds, cost["core_seconds_a_frame"]
    cells = f"{1000 * seconds:.1f} ms", f"{rate:,.0f}", f"{1000 * fed:.1f} ms"
    print(f"| `{name}` | {' | '.join(cells)} | {fed * rate:.0f} |", flush=True)
