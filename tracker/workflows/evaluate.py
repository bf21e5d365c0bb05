"""Scores a model on a split of some records, through the pipeline that `track` runs."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tracker.bundle.card import ModelCard
from tracker.bundle.store import SavedModel
from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.core.stored import storable
from tracker.core.vocabulary import tool_index
from tracker.datasets.labelled import Split
from tracker.inference.choice import open_runtime
from tracker.inference.evaluation import run_model
from tracker.inference.model import Model
from tracker.metrics.pooling import break_down
from tracker.metrics.presence import precision_recall
from tracker.metrics.scores import METRICS, Metrics
from tracker.records.collection import RecordedVideo, Records, open_records
from tracker.report.examples import ExamplePicker
from tracker.report.figure_data import FIGURE_DATA, FigureData
from tracker.workflows.scored_folder import path_digest, scores_output


def evaluate(
    model: Path | None,
    records_dir: Path | Sequence[Path],
    split: Split,
    output_dir: Path,
    *,
    runtime: str = "auto",
    stored_frames: bool = False,
    reset_state: bool = False,
    reuse: bool = False,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Metrics:
    """Writes metrics.json, and figures.json for `compare`.

    Args:
        model: A run or model folder, or None for the bundled model.
        records_dir: One folder of records, or several, whatever their rates and tools.
        stored_frames: Run on the stored frames alone, even where their video could be tracked right through.
        reset_state: The network forgets its recurrent state at every frame, while tracks carry on.
        reuse: Return the scores in `output_dir` if nothing that made them has changed.
    """
    folders = [records_dir] if isinstance(records_dir, Path) else records_dir
    saved, records = SavedModel(model), open_records(folders)
    card = saved.card
    videos = _videos_to_score(card, records, split)
    channels = {tool: at for tool in records.tools if (at := tool_index(card.tools, tool)) is not None}
    if not channels:
        raise UserError(
            f"{saved.folder} knows {', '.join(card.tools)}; the records label {', '.join(records.tools)}. "
            "Pass a --model that was trained on some of those tools."
        )
    files, lost = ({}, []) if stored_frames else _video_files(videos)
    for fault in lost:
        progress.say(f"{fault} Until then, its stored frames are scored.")
    loaded = Model(card, open_runtime(saved, runtime, progress), stateless=reset_state)

    name = f"{card.name}, state reset" if reset_state else card.name
    data = f"{_data_name(records)} {split}"
    job = {
        "--model": path_digest(model) if model else "bundled",
        "--records_dir": path_digest(*folders),
        "--split": split,
        "--stored_frames": stored_frames,
        "--reset_state": reset_state,
        "--runtime": loaded.runtime,
    }
    inputs = {
        "model": saved.digest,
        "truth": records.digest(split)[:16],
        "split": split,
        "runtime": loaded.runtime,
        "reset_state": str(reset_state).lower(),
        "tracked_videos": str(len(files)),
    }
    # 0.3.0 named the data after its kind of data set, custom or not.
    old_data = f"{records.sources[0].manifest.dataset} {split}"
    with scores_output(output_dir, name, old_data, job, inputs, overwrite) as output:
        if reuse and output.current:
            return Metrics.read(output_dir / METRICS)
        tools = list(channels)
        picker = ExamplePicker(tools, list(channels.values()))
        evaluator = run_model(
            loaded,
            videos,
            tools,
            video_files=files,
            see=lambda video, stored, result: picker.see(
                video.name, stored.image, stored.presence.tolist(), stored.truth, result
            ),
            progress=progress,
        )
        metrics = break_down(evaluator.videos(), tools)
        notes = (
            *_tracking_notes(videos, files, len(lost), stored_frames),
            *metrics.notes,
            *records.notes,
            *_notes(metrics, card, records, split),
        )
        metrics = metrics.model_copy(update={"name": name, "data": data, "notes": notes, "inputs": inputs})
        curves = zip(tools, precision_recall(evaluator.labels, evaluator.probabilities), strict=True)
        figures = FigureData(
            curves={tool: tuple(curve) for tool, curve in curves if curve},
            samples=picker.samples(),
            failures=picker.failures(),
        )
        with output.draft() as draft:
            metrics.write(draft / METRICS)
            figures.write(draft / FIGURE_DATA)
    return metrics


def _data_name(records: Records) -> str:
    """A public data set's own name, or else the folders'."""
    first, *others = records.sources
    if others or first.manifest.dataset == "custom":
        return storable(" + ".join(source.name for source in records.sources))
    return first.manifest.dataset


def _videos_to_score(card: ModelCard, records: Records, split: Split) -> Sequence[RecordedVideo]:
    videos = [video for video in records.split(split) if video.frames]
    folders = ", ".join(str(source.folder) for source in records.sources)
    if not videos:
        raise UserError(
            f"There are no {split} videos in {folders}. "
            f"Pass another --split, or make it with --{split}_videos."
        )
    if split != "train" and (seen := _among(videos, card.operations)):
        raise UserError(
            f"{card.name}, its parent or its teacher was trained on {seen}, so the {split} split "
            f"of {folders} cannot score it. Make records whose --{split}_videos leave those out."
        )
    if split == "test" and (seen := _among(videos, card.validated_on)):
        raise UserError(
            f"The thresholds or the epoch of {card.name} or its parent were chosen on {seen}, so the test "
            f"split of {folders} cannot score it. Make records that put those in --val_videos."
        )
    return videos


def _among(videos: Sequence[RecordedVideo], operations: Sequence[str]) -> str:
    seen = (video for video in videos if not video.identities.isdisjoint(operations))
    return ", ".join(dict.fromkeys(f"{video.name} ({video.operation})" for video in seen))


def _video_files(videos: Sequence[RecordedVideo]) -> tuple[dict[RecordedVideo, Path], list[str]]:
    """The recordings that the records were made from, and what has become of those that are not there."""
    files, lost = {}, []
    for video in videos:
        try:
            if path := video.video_file():
                files[video] = path
        except UserError as error:
            lost.append(str(error))
    return files, lost


def _tracking_notes(
    videos: Sequence[RecordedVideo], files: Collection[RecordedVideo], lost: int, stored_frames: bool
) -> Iterator[str]:
    def named(some: Collection[RecordedVideo]) -> str:
        all_of, part = (Counter(video.source for video in each) for each in (videos, some))
        return ", ".join(
            source if count == all_of[source] else f"{source} ({count} of {all_of[source]})"
            for source, count in part.items()
        )

    if files:
        yield f"The videos of {named(files)} were tracked right through, and scored on their labelled frames."
    if stored := [video for video in videos if video not in files]:
        reason = "as --stored_frames asks" if stored_frames else "as the records name no video for them"
        if lost:
            reason = f"as {lost} of the videos that the records name have gone or changed"
        yield f"Only the stored frames of {named(stored)} were tracked, {reason}."


def _notes(metrics: Metrics, card: ModelCard, records: Records, split: Split) -> Iterator[str]:
    if not metrics.boxed_frames:
        yield (
            f"There is no Table 2 or 3, because the {split} split has no ground-truth boxes. "
            "For Cholec80, make the records with --boxes."
        )
    elif metrics.boxed_frames < metrics.frames:
        yield f"Boxes are scored on the {metrics.boxed_frames:,} of {metrics.frames:,} frames that have them."
    if lacking := [tool for tool in records.tools if tool not in metrics.tools]:
        yield f"The model does not know {', '.join(lacking)}, which every score leaves out."
    if split == "val" and _among(records.split(split), card.validated_on):
        yield "Some of these operations chose the model's thresholds or epoch, so expect less on others."
    if split == "train":
        yield "This is the train split: its scores say little about operations that the model has not seen."
