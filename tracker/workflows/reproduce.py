"""The whole paper: records, its seven models, and its three tables."""

from collections.abc import Mapping
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.records.manifest import MANIFEST
from tracker.training.cluster import several_machines
from tracker.training.recipe import shipped_recipe
from tracker.training.run_folder import BEST
from tracker.workflows.compare import compare
from tracker.workflows.evaluate import evaluate
from tracker.workflows.train import train

BASELINES = ("r_c_m1", "r_c_m1_mask", "r_c_m4", "r_c_m4_mask")
CONV_LSTMS = ("r_c_cl", "r_cl_c", "r_cl")
PARENT = "r_c_m1_mask"  # §3.1.2


def reproduce(
    records_dir: Path,
    output_dir: Path,
    recipes: str,
    values: Mapping[str, object],
    *,
    int8: bool = True,
    checkpoint_minutes: float = 10,
    progress: Progress = SILENT,
) -> list[Path]:
    """Returns the tables and figures, Markdown first. `values` win over the recipes in the set `recipes`."""
    if several_machines():
        raise UserError("`reproduce` runs on one machine. Unset TF_CONFIG, or run `train` for each model.")
    planned = {}
    for name in (*BASELINES, *CONV_LSTMS):
        given = {flag: value for flag, value in values.items() if flag != "unroll" or name in CONV_LSTMS}
        planned[name] = shipped_recipe(f"{recipes}/{name}", **given)
    runs, evaluations = output_dir / "runs", output_dir / "evaluations"
    for number, (name, recipe) in enumerate(planned.items(), 1):
        progress.say(f"Model {number} of {len(planned)}: {name}")
        parent = runs / PARENT / BEST if name in CONV_LSTMS else None
        train(
            recipe,
            [records_dir],
            runs / name,
            parent,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8,
            progress=progress,
        )
        scores = evaluations / name / "metrics.json"
        if not scores.exists() or scores.stat().st_mtime < (records_dir / MANIFEST).stat().st_mtime:
            evaluate(runs / name, records_dir, "test", scores.parent, overwrite=True, progress=progress)
    return compare([evaluations / name for name in planned], output_dir / "tables")
