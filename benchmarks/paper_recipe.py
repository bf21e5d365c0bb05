"""Whether the paper's first recipe learns: `paper/r_c_m1` at 224×128 for 7 epochs, on real frames.

TOOLTRACK_BENCHMARK_M2CAI16 is the folder of m2cai16-tool-locations. Without it, nothing is measured.
"""

import os
from pathlib import Path

from benchmarks.harness import QUICK, Row
from tracker.training.recipe import shipped_recipe
from tracker.workflows.evaluate import evaluate
from tracker.workflows.records import make_records
from tracker.workflows.train import train

DATA = os.environ.get("TOOLTRACK_BENCHMARK_M2CAI16", "")
SMALL = {"width": 224, "height": 128, "epochs": 7, "milestones": "5,6"}
A_FEW_FRAMES = {"epochs": 1, "steps_per_epoch": 1, "batch_size": 2, "val_frames": 4}


def measure(work: Path) -> list[Row]:
    if not DATA:
        return []
    records, run = work / "records", work / "run"
    make_records("m2cai16", Path(DATA), records)
    train(
        shipped_recipe("paper/r_c_m1", **SMALL | (A_FEW_FRAMES if QUICK else {})), [records], run, int8=False
    )
    scores = evaluate(run, records, "val" if QUICK else "test", work / "scores", stored_frames=True)
    return [
        Row(
            "paper/r_c_m1 at 224×128 for 7 epochs: presence mAP on test",
            scores.presence.map,
            "",
            "0.70 or more",
        )
    ]
