"""Our recipe from end to end: a teacher, a student that learns from it, and a thin copy of that."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.machine import has_bfloat16, usable_cores
from tracker.core.progress import SILENT, Progress
from tracker.records.collection import open_records
from tracker.self_training.recipe import make_recipe
from tracker.self_training.stage import PSEUDO_LABELS
from tracker.training import run_folder
from tracker.training.cluster import several_machines
from tracker.training.recipe import Recipe
from tracker.training.transfer import Parent
from tracker.workflows.side_by_side import compare_with_parent
from tracker.workflows.train import train

_FEWEST_STEPS, _MOST_STEPS, _STEPS_AN_EPOCH = 2000, 30_000, 1000
_PASSES = {"student": 40, "thin": 20}
_CORE_SECONDS = {"teacher": 0.17, "student": 0.04, "thin": 0.055}  # a frame, in bfloat16
_IN_FLOAT32 = 3.3  # times as long


def selftrain(
    records_dirs: Sequence[Path],
    run_dir: Path,
    stages: Mapping[str, Mapping[str, object]],
    start: Path | None = None,
    *,
    renames: Mapping[str, str] | None = None,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> str | None:
    """`stages` has each stage's flags, in order. If the last one's model is not ready, returns why.

    A stage that has no `epochs` is sized to the data. The last stage's folder is `run_dir`.
    """
    run_folder.refuse_retired_run(run_dir)
    *earlier, last = stages
    if earlier and run_folder.holds_work(run_dir) and not run_folder.holds_work(run_dir / earlier[0]):
        raise UserError(f"{run_dir} holds another run. Choose a new --run_dir.")
    records = open_records(records_dirs)
    frames = sum(video.frames for video in records.split("train"))
    recipes = {stage: sized(stage, values, frames) for stage, values in stages.items()}
    progress.say(estimate(recipes, frames))
    parent, fault, loss = start, None, None
    for number, (stage, recipe) in enumerate(recipes.items(), 1):
        progress.say(f"Stage {number} of {len(recipes)}: {stage}")
        folder = run_dir if stage == last else run_dir / stage
        fault = train(
            recipe,
            records_dirs,
            folder,
            parent,
            renames=renames if parent == start else None,
            baseline=Parent.read(start, renames or {}) if start and stage == last else None,
            labels_dir=run_dir / PSEUDO_LABELS,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8,
            progress=progress,
        )
        if stage == "thin" and parent and records.split("val") and not several_machines():
            loss = compare_with_parent(folder, Parent.read(parent, {}), records, progress, distilled=True)
        parent = folder / run_folder.BEST
    return fault or loss


def sized(stage: str, values: Mapping[str, object], frames: int) -> Recipe:
    """A fixed number of passes over `frames`, within bounds on the steps, unless `values` sets the epochs."""
    if "epochs" in values:
        return make_recipe(values)
    settings = make_recipe(values).optimization
    steps = _PASSES[stage] * frames / (settings.batch_size * settings.unroll)
    per_epoch = settings.steps_per_epoch or _STEPS_AN_EPOCH
    epochs = round(min(max(steps, _FEWEST_STEPS), _MOST_STEPS) / _STEPS_AN_EPOCH)
    return make_recipe({**values, "epochs": epochs, "steps_per_epoch": per_epoch})


def estimate(recipes: Mapping[str, Recipe], frames: int) -> str:
    seconds, cores = frames * _CORE_SECONDS["teacher"], usable_cores()
    for stage, recipe in recipes.items():
        each = recipe.optimization
        seen = each.epochs * (each.steps_per_epoch * each.batch_size * each.unroll or frames)
        seconds += seen * _CORE_SECONDS[stage]
    seconds *= 1 if has_bfloat16() else _IN_FLOAT32
    return (
        f"From the start, {frames:,} frames take roughly {seconds / cores / 3600:.1f} hours on this "
        "machine's CPU. Each step says how long it has left."
    )
