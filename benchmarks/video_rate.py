"""The overlay, and evaluation at video rate: through the command and Python, on a short and a long video."""

from functools import partial
from pathlib import Path

from benchmarks.harness import QUICK, TOOLTRACK, Row, command, seconds
from benchmarks.rivals import race
from benchmarks.rivals.clip import FPS, repeat_clip, write_clip
from benchmarks.tracking import MODEL
from tracker.workflows.evaluate import evaluate
from tracker.workflows.track import track

SHORT, LONG = (25, 50) if QUICK else (400, 4000)


def measure(work: Path) -> list[Row]:
    clip, model = write_clip(work / "clip.mp4", SHORT), Path(MODEL) if MODEL else None
    rows = []
    for frames in SHORT, LONG:
        (folder := work / str(frames)).mkdir()
        video, records = _labelled_video(folder, clip, frames)
        tracks, scores = folder / "tracks", folder / "scores"
        tracking = partial(
            _tooltrack, "track", video, f"--model={MODEL}", f"--output_dir={tracks}", "--overwrite"
        )
        if frames == SHORT:  # a first run compiles the model, and a first call loads libraries
            tracking()
            evaluate(model, records, "test", scores)
        flags = f"--model={MODEL}", f"--records_dir={records}", f"--output_dir={scores}", "--overwrite"
        alone = tracking()
        costs = {
            "Tracking with the overlay, by the command": tracking("--overlay"),
            "Tracking with the overlay, in Python": seconds(
                partial(track, [video], tracks, model=model, overlay=True, overwrite=True)
            ),
            f"Evaluation at {FPS} fps, by the command": _tooltrack("evaluate", *flags),
            f"Evaluation at {FPS} fps, in Python": seconds(
                partial(evaluate, model, records, "test", scores, overwrite=True)
            ),
        }
        for name, cost in costs.items():
            rows += [
                Row(
                    f"{name}, {frames:,} frames: speed, against playing", frames / FPS / cost, "×", "over 1×"
                ),
                Row(f"{name}, {frames:,} frames: time, against `track` alone", cost / alone, "×"),
            ]
    return rows


def _labelled_video(folder: Path, clip: Path, frames: int) -> tuple[Path, Path]:
    """A video, and records with a made-up label for each of its frames."""
    (videos := folder / "videos").mkdir()
    video, sheet, records = (
        repeat_clip(clip, videos / "case.mp4", frames),
        folder / "labels.csv",
        folder / "records",
    )
    half = frames / FPS / 2
    sheet.write_text(f"video,tool,start,end\ncase,Grasper,0,{half}\ncase,Hook,{half},{2 * half}\n", "utf-8")
    flags = f"--data_dir={videos}", f"--labels={sheet}", f"--fps={FPS}", "--test_videos=case"
    _tooltrack("records", "--dataset=custom", *flags, f"--output_dir={records}")
    return video, records


def _tooltrack(*arguments: object) -> float:
    return command([TOOLTRACK, *arguments], race.ENVIRONMENT).seconds
