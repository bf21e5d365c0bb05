"""The output folder of `evaluate` and `score`."""

import os
from importlib.metadata import version
from pathlib import Path

from tracker.core.digests import digest
from tracker.core.outputs import Inputs, Output, Receipt
from tracker.metrics.scores import METRICS, Metrics
from tracker.report.figure_data import FIGURE_DATA


def scores_output(folder: Path, name: str, data: str, job: Inputs, inputs: Inputs, overwrite: bool) -> Output:
    """Scores follow a change of `inputs`, but another `job` must ask.

    Scores that have no receipt are taken for this job's if they are those of `name` on `data`.
    """

    def infer() -> Receipt | None:
        if not (folder / METRICS).exists():
            return None
        earlier = Metrics.read(folder / METRICS)
        if (earlier.name, earlier.data) != (name, data):
            return None
        return Receipt.inferred(job, {}, [METRICS, FIGURE_DATA])

    sources = {**inputs, "release": version("tooltrack")}
    return Output(folder, METRICS, job=job, sources=sources, overwrite=overwrite, infer=infer)


def path_digest(*paths: Path) -> str:
    """Says which files or folders a job is about, whatever they hold now, without giving their names away."""
    return digest(b"\0".join(sorted(os.fsencode(path.resolve()) for path in paths)))[:16]
