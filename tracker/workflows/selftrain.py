"""Our recipe from end to end: a teacher outlines the tools, and a student learns them in three stages."""

from collections.abc import Mapping
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.training import run_folder
from tracker.training.earlier_runs import earlier_run, run_values
from tracker.training.flagfiles import make_recipe, recipe_values
from tracker.workflows.train import train

STUDENT, EDGES = "student", "edges"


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
    """The values are flags that win over the recipes: `ours/student` and `ours/edges`, then `ours/memory`."""
    plan = [
        ("ours/student", run_dir / STUDENT, student_values),
        ("ours/edges", run_dir / EDGES, student_values),
        ("ours/memory", run_dir, memory_values),
    ]
    if run_folder.holds_work(run_dir):
        if not run_folder.holds_work(run_dir / STUDENT):
            raise UserError(f"{run_dir} holds another run. Choose a new --run_dir.")
        if earlier_run(run_dir):
            del plan[1]  # its last stage began from the first
    stages = [
        (make_recipe(run_values(folder, recipe_values(name), values)), folder)
        for name, folder, values in plan
    ]
    parent = start
    for number, (recipe, folder) in enumerate(stages, 1):
        progress.say(f"Stage {number} of {len(stages)}: {recipe.name}")
        train(
            recipe,
            records_dir,
            folder,
            parent,
            teacher_dir=run_dir / run_folder.TEACHER,
            checkpoint_minutes=checkpoint_minutes,
            int8=int8 and folder == run_dir,
            progress=progress,
        )
        parent = folder / run_folder.BEST
