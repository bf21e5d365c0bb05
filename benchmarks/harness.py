"""What every benchmark shares: a row of results, and ways to time a call or a command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

TOOLTRACK = str(Path(sys.executable).with_name("tooltrack"))
QUICK = bool(os.environ.get("TOOLTRACK_BENCHMARK_QUICK"))  # a few frames, whose figures mean nothing


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    unit: str  # "×" for a ratio within this run
    target: str = ""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float
    output: str


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


# A child's peak memory starts at its parent's, so a bare interpreter stands between this process and it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{time.perf_counter() - start} {usage.ru_maxrss / 1024}")
sys.exit(bool(status))
"""


def command(arguments: Sequence[object], environment: Mapping[str, str] | None = None) -> Cost:
    """Runs a command to its end, start-up included."""
    ended = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, **(environment or {})},
    )
    if ended.returncode:
        raise RuntimeError(f"{arguments} failed:\n{ended.stdout}")
    output, _, figures = ended.stdout.rstrip("\n").rpartition("\n")
    elapsed, megabytes = map(float, figures.split())
    return Cost(elapsed, megabytes, output)
