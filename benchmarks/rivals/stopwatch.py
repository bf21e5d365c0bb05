"""Times a contestant from within. It needs only Python, as the peer has an environment of its own."""

import json
import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

MARK = "stopwatch: "


class Stopwatch:
    def __init__(self) -> None:
        self._ends: list[float] = []
        self._stages: list[Counter[str]] = []
        self._current: Counter[str] = Counter()

    def add(self, name: str, seconds: float) -> None:
        self._current[name] += seconds

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.add(name, time.perf_counter() - start)

    def each[Item](self, name: str, items: Iterable[Item]) -> Iterator[Item]:
        """Counts the wait for each item as a stage."""
        start = time.perf_counter()
        for item in items:
            self.add(name, time.perf_counter() - start)
            yield item
            start = time.perf_counter()

    def frame_done(self) -> None:
        self._ends.append(time.time())
        self._stages.append(self._current)
        self._current = Counter()

    def report(self) -> None:
        # Unlike ru_maxrss, this does not start from the parent's peak.
        kilobytes = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
        print(MARK + json.dumps({"ends": self._ends, "stages": self._stages, "megabytes": kilobytes / 1024}))
