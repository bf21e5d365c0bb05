"""The whole product on made-up surgery: records, both stages of training, evaluation and tracking."""

from dataclasses import dataclass
from pathlib import Path

from tracker.core.progress import SILENT, Progress
from tracker.datasets.synthetic import draw_dataset
from tracker.metrics.scores import Metrics
from tracker.training.recipe import Recipe, recipe_values
from tracker.training.run_folder import BEST
from tracker.workflows.evaluate import evaluate
from tracker.workflows.records import make_records
from tracker.workflows.report import report
from tracker.workflows.track import track
from tracker.workflows.train import train


@dataclass(frozen=True)
class Demo:
    evaluations: dict[str, Metrics]  # on held-out videos, by what was scored; the final model is last
    runs: Path
    overlay: Path
    report: Path


def demo(output_dir: Path, progress: Progress = SILENT) -> Demo:
    records, baseline, final = (
        output_dir / "records",
        output_dir / "runs/baseline",
        output_dir / "runs/conv_lstm",
    )
    progress.say("1/5 Drawing a synthetic data set in Cholec80's layout, and making its records")
    data = draw_dataset(output_dir / "data", progress=progress)
    make_records("cholec80", data.folder, records, boxes=data.boxes, progress=progress)
    progress.say("2/5 Training the baseline, from presence labels alone")
    first = Recipe.from_flags(recipe_values("demo/baseline"))
    train(first, [records], baseline, int8=False, progress=progress)
    progress.say("3/5 Training a ConvLSTM on it")
    second = Recipe.from_flags(first.architecture.model_dump() | recipe_values("demo/conv_lstm"))
    train(second, [records], final, baseline / BEST, int8=False, progress=progress)
    progress.say("4/5 Scoring on held-out videos")
    evaluations = {
        title: evaluate(
            run,
            records,
            "test",
            output_dir / folder,
            stored_frames=True,
            reset_state=stateless,
            progress=progress,
        )
        for title, run, folder, stateless in (
            ("Baseline", baseline, "evaluation-baseline", False),
            ("ConvLSTM, state reset at every frame", final, "evaluation-reset", True),
            ("ConvLSTM", final, "evaluation", False),
        )
    }
    progress.say("5/5 Tracking a clip")
    [results] = track([data.clip], output_dir / "tracks", model=final, overlay=True, progress=progress)
    return Demo(evaluations, final.parent, results / "overlay.mp4", report(results, progress=progress))
