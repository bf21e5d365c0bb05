"""Default fine-tuning: the command on a few frames, and Python, step by step, on four times as many."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.harness import TOOLTRACK, Row, command, seconds
from benchmarks.rivals import race
from benchmarks.rivals.clip import FPS, write_clip
from benchmarks.tracking import MODEL
from tracker.bundle.store import SavedModel
from tracker.core.progress import Progress
from tracker.self_training.recipe import make_recipe
from tracker.training.recipe import recipe_values
from tracker.workflows.records import make_records
from tracker.workflows.train import train

FEW, MANY = 100, 400


class Timing(Progress):
    """The seconds of each task, by the first word of its description."""

    def __init__(self) -> None:
        self.seconds: Counter[str] = Counter()

    @contextmanager
    def task(self, description: str, total: int | None) -> Iterator[Callable[[int], None]]:
        start = time.perf_counter()
        yield lambda units: None
        self.seconds[description.split()[0]] += time.perf_counter() - start


def measure(work: Path) -> list[Row]:
    write_clip(work / "case.mp4", MANY)
    end, sheet = MANY / FPS, work / "labels.csv"
    sheet.write_text(f"video,tool,start,end\ncase,Grasper,0,{end / 2}\ncase,Hook,{end / 2},{end}\n", "utf-8")
    for frames in FEW, MANY:
        make_records("custom", work, work / str(frames), labels=sheet, fps=frames / end)
    parent, timing = SavedModel(Path(MODEL) if MODEL else None), Timing()
    flags = f"--init_from={parent.folder}", f"--records_dir={work / str(FEW)}", f"--run_dir={work / 'few'}"
    cost = command([TOOLTRACK, "train", *flags], race.ENVIRONMENT)
    inherited = parent.card.architecture.model_dump() | parent.card.tracking.model_dump()
    recipe = make_recipe(inherited | recipe_values("ours/finetune"))
    whole = seconds(lambda: train(recipe, [work / str(MANY)], work / "many", parent.folder, progress=timing))
    spent = timing.seconds
    return [
        Row(f"The command on {FEW} frames", cost.seconds, "s"),
        Row("Its peak memory", cost.peak_megabytes, "MB"),
        Row(f"Python on {MANY} frames", whole, "s"),
        Row("Of that, the teacher's features", spent["Looking"], "s"),
        Row("Of that, outlining", spent["Outlining"], "s"),
        Row("Of that, training", spent["Epoch"], "s"),
        Row("Pseudo-labelling", MANY / (spent["Looking"] + spent["Outlining"]), "fps"),
    ]
