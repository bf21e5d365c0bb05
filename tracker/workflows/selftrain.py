"""Our recipe from end to end: a teacher outlines the tools, and a student learns them in two stages."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.self_training.recipe import STAGES, make_recipe
from tracker.self_training.supplier import TEACHER
from tracker.training import run_folder
from tracker.training.recipe import recipe_values
from tracker.workflows.train import train


def selftrain(
    records_dirs: Sequence[Path],
    run_dir: Path,
    values: Mapping[str, Mapping[str, object]],
    start: Path | None = None,
    *,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> None:
    """`values` has the flags that win over each stage's recipe. The last stage's folder is `run_dir`."""
    run_folder.refuse_retired_run(run_dir)
    if run_folder.holds_work(run_dir) and not run_folder.holds_work(run_dir / STAGES[0]):
        raise UserError(f"{run_dir} holds another run. Choose a new --run_dir.")
    stages = [
        (
            make_recipe({**recipe_values(f"ours/{stage}"), **values[stage]}),
            run_dir if stage == STAGES[-1] else run_dir / stage,
        )
        for stage in STAGES
    ]
    parent = start
    for number, (recipe, folder) in enumerate(stages, 1):
        progress.say(f"Stage {number} of {len(stages)}: {recipe.name}")
        train(
            recipe,
            records_dirs,
            folder,
            parent,
            teacher_dir=run_dir / TEACHER,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8 and folder == run_dir,
            progress=progress,
        )
        parent = folder / run_folder.BEST
