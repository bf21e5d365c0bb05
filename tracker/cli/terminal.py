"""What the user sees: results on standard output; progress and complaints on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from tracker.core.progress import Progress

LOG_SECONDS = 30  # between lines of progress, where there is no terminal to draw a bar on


def show(text: str) -> None:
    # As standard error does: a file's name or the paper's Θ may not be in the terminal's encoding.
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
    sys.stdout.flush()


def warn(text: str) -> None:
    sys.stderr.write(text + "\n")
    sys.stderr.flush()


class TerminalProgress(Progress):
    def say(self, text: str) -> None:
        warn(text)

    @contextmanager
    def task(self, description: str, total: int | None) -> Iterator[Callable[[int], None]]:
        if not sys.stderr.isatty():
            yield _LoggedTask(description, total).advance
            return
        from rich import console, progress

        bars = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=console.Console(stderr=True),
            refresh_per_second=4,
            transient=True,
            redirect_stdout=False,
        )
        with bars:
            bar = bars.add_task(description, total=total)
            yield lambda units: bars.advance(bar, units)


class _LoggedTask:
    """Progress for a log file: a line now and then, and none from a task that is soon over."""

    def __init__(self, description: str, total: int | None) -> None:
        self._description, self._total, self._done = description, total, 0
        self._logged = time.monotonic()
        # The pace counts from the first advance, which holds the start-up and all that an earlier try did.
        self._first: tuple[float, int] | None = None

    def advance(self, units: int) -> None:
        self._done += units
        now = time.monotonic()
        start, before = self._first = self._first or (now, self._done)
        if now - self._logged < LOG_SECONDS:
            return
        self._logged = now
        if self._total and before < self._done <= self._total:
            left = timedelta(
                seconds=round((now - start) * (self._total - self._done) / (self._done - before))
            )
            warn(f"{self._description}: {self._done:,} of {self._total:,}, about {left} left")
        else:
            warn(f"{self._description}: {self._done:,} so far")
