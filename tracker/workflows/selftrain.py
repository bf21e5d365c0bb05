"""Our recipe from end to end: a teacher outlines the tools, a student learns them, then gains a memory."""

from collections.abc import Mapping
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.training import run_folder
from tracker.training.earlier_runs import run_values
from tracker.training.flagfiles import make_recipe, recipe_values
from tracker.workflows.train import train

STUDENT = "student"


def selftrain(
    records_dir: Path,
    run_dir: Path,
    student_values: Mapping[str, object],
    memory_values: Mapping[str, object],
    start: Path | None = None,
    *,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> None:
    """The values are flags that win over the recipes `ours/student` and `ours/memory`."""
    student = make_recipe(run_values(run_dir / STUDENT, recipe_values("ours/student"), student_values))
    memory = make_recipe(run_values(run_dir, recipe_values("ours/memory"), memory_values))
    if run_folder.holds_work(run_dir) and not run_folder.holds_work(run_dir / STUDENT):
        raise UserError(f"{run_dir} holds another run. Choose a new --run_dir.")
    stages = [(student, run_dir / STUDENT, start), (memory, run_dir, run_dir / STUDENT / run_folder.BEST)]
    for number, (recipe, folder, parent) in enumerate(stages, 1):
        progress.say(f"Stage {number} of 2: {recipe.name}")
        train(
            recipe,
            records_dir,
            folder,
            parent,
            teacher_dir=run_dir / run_folder.TEACHER,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8 and recipe is memory,
            progress=progress,
        )
