"""The whole paper: records, its seven models, and its three tables."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.training.cluster import several_machines
from tracker.training.recipe import Recipe, shipped_recipe
from tracker.training.run_folder import BEST
from tracker.workflows.compare import compare
from tracker.workflows.evaluate import evaluate
from tracker.workflows.train import train

BASELINES = ("r_c_m1", "r_c_m1_mask", "r_c_m4", "r_c_m4_mask")
CONV_LSTMS = ("r_c_cl", "r_cl_c", "r_cl")
PARENT = "r_c_m1_mask"  # §3.1.2


def plan(recipes: str, values: Mapping[str, object]) -> dict[str, Recipe]:
    """The seven recipes of the set `recipes`, by name. `values` win over them."""
    baseline_values = {flag: value for flag, value in values.items() if flag != "unroll"}
    return {
        name: shipped_recipe(f"{recipes}/{name}", **(values if name in CONV_LSTMS else baseline_values))
        for name in (*BASELINES, *CONV_LSTMS)
    }


def reproduce(
    records_dirs: Sequence[Path],
    output_dir: Path,
    planned: Mapping[str, Recipe],
    *,
    int8: bool = True,
    checkpoint_minutes: float = 10,
    progress: Progress = SILENT,
) -> list[Path]:
    """Trains and scores the models of a `plan`. Returns the tables and figures, Markdown first."""
    if several_machines():
        raise UserError("`reproduce` runs on one machine. Unset TF_CONFIG, or run `train` for each model.")
    runs, evaluations, faults = output_dir / "runs", output_dir / "evaluations", {}
    for number, (name, recipe) in enumerate(planned.items(), 1):
        progress.say(f"Model {number} of {len(planned)}: {name}")
        parent = runs / PARENT / BEST if name in CONV_LSTMS else None
        faults[name] = train(
            recipe,
            records_dirs,
            runs / name,
            parent,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8,
            progress=progress,
        )
        # The paper scores one frame a second, and so runs on no others.
        evaluate(
            runs / name,
            records_dirs,
            "test",
            evaluations / name,
            stored_frames=True,
            reuse=True,
            overwrite=True,
            progress=progress,
        )
    for name, fault in faults.items():
        if fault:
            progress.say(f"{name} {fault}")
    return compare([evaluations / name for name in planned], output_dir / "tables")
