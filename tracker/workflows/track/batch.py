"""Tracking a list of recordings. Each one's results appear whole, so a second run does only what is left."""

import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.bundle.store import SavedModel
from tracker.core.errors import UserError
from tracker.core.machine import usable_cores
from tracker.core.progress import SILENT, Progress
from tracker.core.shards import EVERYTHING, Shard
from tracker.formats.description import Request
from tracker.inference.model import Model, open_model
from tracker.video.timing import check_rate
from tracker.workflows.track.inputs import Input, find_inputs
from tracker.workflows.track.job import Finder, Job, ModelFinder, UnusableModel

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.queues import SimpleQueue

# Python's share of a frame runs on one core, so one process cannot keep many busy.
_CORES_A_PROCESS = 2

_Outcome = Path | UserError
_Outcomes = Generator[tuple[Input, _Outcome]]


def track(
    inputs: Sequence[Path],
    output_dir: Path,
    *,
    model: Path | None = None,
    detections: Path | None = None,
    fps: float | None = None,
    start: float | None = None,
    end: float | None = None,
    join: bool = False,
    runtime: str = "auto",
    overlay: bool = False,
    overwrite: bool = False,
    shard: Shard = EVERYTHING,
    progress: Progress = SILENT,
) -> list[Path]:
    """The results folder of each recording. If any is bad, a `UserError` once all the others are done."""
    check_rate(fps)
    if end is not None and end <= (start or 0):
        raise UserError(f"--end, at {end:g} s, is not after the start. Give a later time.")
    everything = find_inputs(inputs, join, progress)
    ours = shard.share(everything)
    job = Job(output_dir, Request(runtime=runtime, fps=fps, start=start or None, end=end), overlay, overwrite)
    if not detections:
        outcomes = _with_model(job, ours, model, progress)
    elif len(everything) > 1:
        raise UserError(f"--detections is of one recording, but there are {len(everything)}. Name one.")
    else:
        from tracker.workflows.track.detections import DetectionsFinder

        outcomes = _in_turn(job, ours, DetectionsFinder(detections, progress), progress)
    done: dict[Input, _Outcome] = {}
    with closing(outcomes):
        for given, outcome in outcomes:
            if isinstance(outcome, UserError):
                if len(ours) == 1:
                    raise outcome
                progress.say(f"{given.stem}: failed; the reason comes at the end.")
            done[given] = outcome
    if faults := [str(done[given]) for given in ours if isinstance(done[given], UserError)]:
        raise UserError("\n  ".join([f"{len(faults)} of {len(ours)} inputs failed.", *faults]))
    if not ours:
        progress.say("This shard has no inputs.")
    return [folder for given in ours if isinstance(folder := done[given], Path)]


def _with_model(job: Job, inputs: Sequence[Input], model: Path | None, progress: Progress) -> _Outcomes:
    load = partial(open_model, runtime=job.request.runtime)
    finder = ModelFinder(SavedModel(model), partial(load, progress=progress))
    processes = min(len(inputs), usable_cores() // _CORES_A_PROCESS)
    # Loading here first converts the model once for all, and says which device it is on.
    if processes > 1 and finder.model.runtime != "tensorflow":
        return _side_by_side(job, inputs, model, partial(load, progress=SILENT), processes, progress)
    return _in_turn(job, inputs, finder, progress)


def _attempt(job: Job, given: Input, finder: Finder, progress: Progress) -> _Outcome:
    try:
        return job.run(given, finder, progress)
    except UnusableModel:
        raise
    except UserError as fault:
        return fault


def _in_turn(job: Job, inputs: Sequence[Input], finder: Finder, progress: Progress) -> _Outcomes:
    return ((given, _attempt(job, given, finder, progress)) for given in inputs)


def _side_by_side(
    job: Job,
    inputs: Sequence[Input],
    model: Path | None,
    load: Callable[[SavedModel], Model],
    processes: int,
    progress: Progress,
) -> _Outcomes:
    """In processes that share out the cores, and end as soon as this one does."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed

    context = multiprocessing.get_context("spawn")  # a fork would lose OpenVINO's threads
    places, (lifeline, held) = context.SimpleQueue(), context.Pipe(duplex=False)
    for place in range(processes):
        places.put(place)
    progress.say(f"Tracking {processes} recordings at a time.")
    pool = ProcessPoolExecutor(processes, context, _Worker.start, (model, load, places, processes, lifeline))
    with pool, closing(held), progress.task("Recordings", len(inputs)) as advance:
        tasks = {pool.submit(_Worker.run, job, given): given for given in inputs}
        for task in as_completed(tasks):
            try:
                outcome, lines = task.result()
            except BrokenExecutor:
                raise UserError(
                    "A tracking process was killed, perhaps for lack of memory. Run the same command again "
                    "to carry on, with more memory or fewer cores."
                ) from None
            for line in lines:
                progress.say(line)
            advance(1)
            yield tasks[task], outcome
        pool.shutdown()


class _Worker(Progress):
    """The state of one process of the pool. It keeps what it has to say until its input is done."""

    finder: ModelFinder

    def __init__(self) -> None:
        self.lines: list[str] = []

    def say(self, text: str) -> None:
        self.lines.append(text)

    @classmethod
    def start(
        cls,
        model: Path | None,
        load: Callable[[SavedModel], Model],
        places: SimpleQueue[int],
        processes: int,
        lifeline: Connection,
    ) -> None:
        def watch() -> None:
            with suppress(EOFError, OSError):
                lifeline.recv()
            os._exit(1)  # the next run sweeps the draft

        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=watch, daemon=True).start()
        if hasattr(os, "sched_setaffinity"):
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(0, cores[places.get() :: processes] or cores)
        cls.finder = ModelFinder(SavedModel(model), load)

    @classmethod
    def run(cls, job: Job, given: Input) -> tuple[_Outcome, list[str]]:
        progress = cls()
        return _attempt(job, given, cls.finder, progress), progress.lines
