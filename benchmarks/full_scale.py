"""An epoch's input and an evaluation at Cholec80's real length, on small made-up frames."""

import sys
from pathlib import Path

from benchmarks.harness import TOOLTRACK, Cost, Row, command
from benchmarks.records import write_full_scale_cholec80
from benchmarks.scoring import MAKE_MODEL
from tracker.workflows.records import make_records

EPOCH = """
import pathlib, sys, tracker
from tracker.records.collection import open_records
from tracker.records.pipeline import TrainingFrames
from tracker.training.batches import Batches
from tracker.training.recipe import shipped_recipe

records = open_records([pathlib.Path(sys.argv[1])])
recipe = shipped_recipe("paper/r_cl_c", height=32, width=32)
batches = Batches(TrainingFrames(records.split("train"), records.tools), records, recipe)
clips = batches.dataset(0, range(1)).take(batches.order.steps_per_pass)
print(sum(int((clip["presence"][:, 0] >= 0).sum()) for clip in clips.as_numpy_iterator()))
"""


def measure(work: Path) -> list[Row]:
    command([sys.executable, "-c", MAKE_MODEL, work / "model"])
    command([sys.executable, "-c", f"import tracker; tracker.load({str(work / 'model')!r})"], _cache(work))
    (few_epoch, few_scores), (epoch, scores) = (
        _costs(work, name, numbers)
        for name, numbers in (("tenth", range(5, 81, 10)), ("whole", range(1, 81)))
    )
    return [
        Row(f"An epoch's input, {int(epoch.output.split()[-1]):,} frames", epoch.seconds, "s"),
        Row(
            "Its peak memory, against that of a tenth",
            epoch.peak_megabytes / few_epoch.peak_megabytes,
            "×",
            "flat",
        ),
        Row("`evaluate` on the test split's 73,992 frames, with a tiny network", scores.seconds, "s"),
        Row(
            "Its peak memory, against that of a tenth",
            scores.peak_megabytes / few_scores.peak_megabytes,
            "×",
            "flat",
        ),
    ]


def _costs(work: Path, name: str, numbers: range) -> tuple[Cost, Cost]:
    records = work / f"{name}-records"
    make_records("cholec80", write_full_scale_cholec80(work / name, numbers), records)
    flags = f"--model={work / 'model'}", f"--records_dir={records}", f"--output_dir={work / name}-scores"
    return command([sys.executable, "-c", EPOCH, records]), command(
        [TOOLTRACK, "evaluate", *flags], _cache(work)
    )


def _cache(work: Path) -> dict[str, str]:
    return {"XDG_CACHE_HOME": str(work)}
