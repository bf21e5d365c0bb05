"""Runs a model over labelled records as `track` would, for validation and for `evaluate`."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.core.results import FrameResult
from tracker.datasets.masks import INSTRUMENT, UNLABELLED
from tracker.inference.model import Model
from tracker.metrics.evaluator import Evaluator
from tracker.metrics.masks import MaskComparison, compare_masks
from tracker.records.collection import RecordedVideo, sample_runs
from tracker.records.reading import StoredFrame
from tracker.video.frame import Frame
from tracker.video.images import decode_image

_Frames = Iterator[tuple[int, StoredFrame]]  # each with the number of its run
_Results = Iterator[tuple[int, StoredFrame, FrameResult]]


def run_model(
    model: Model,
    videos: Sequence[RecordedVideo],
    tools: Sequence[str],
    *,
    video_files: Mapping[RecordedVideo, Path] | None = None,
    most_frames: int = 0,
    see: Callable[[RecordedVideo, StoredFrame, FrameResult], None] | None = None,
    progress: Progress = SILENT,
) -> Evaluator:
    """The model's results on the labelled frames, ready to score. Nothing is written.

    Args:
        tools: Those to score. The model must know each; a video that lacks one has it unknown.
        video_files: Recordings to track right through, at their own rate, in place of their stored frames.
        most_frames: About how many frames to score, in short pieces that are evenly spread; 0 for all.
        see: Called with each frame that is scored.
    """
    evaluator, chosen = Evaluator(tools), sample_runs(videos, most_frames)
    total = sum(len(run) for runs in chosen.values() for run in runs)
    with progress.task(f"Evaluating {model.card.name}", total) as advance:
        for video, runs in chosen.items():
            evaluator.start_video(video.source, video.operation, sum(map(len, runs)), video.fps)
            frames, path = _frames_in(runs, video.read(tools)), (video_files or {}).get(video)
            results = _track_file(model, path, frames) if path else _track_stored(model, video, runs, frames)
            for run, stored, result in results:
                if not np.isfinite(list(result.presence.values())).all():
                    raise UserError(
                        f"{model.card.name} gives scores that are not numbers. Train or copy it again."
                    )
                evaluator.add(run, stored.presence, result, stored.truth, _masks(model, stored, result))
                if see:
                    see(video, stored, result)
                advance(1)
    return evaluator


def _frames_in(runs: Sequence[range], frames: Iterable[StoredFrame]) -> _Frames:
    """Reads to the end, where the reader checks the file's length."""
    numbers = {place: number for number, run in enumerate(runs) for place in run}
    return ((numbers[place], frame) for place, frame in enumerate(frames) if place in numbers)


def _track_stored(model: Model, video: RecordedVideo, runs: Sequence[range], frames: _Frames) -> _Results:
    def decoded(run: _Frames) -> Iterator[Frame]:
        for _, each in run:
            rgb = decode_image(each.image, f"Frame {each.frame} of {video.path}")
            yield Frame(each.frame, each.time, each.size, rgb)

    # The records are read twice over, since a result may wait for any number of later frames.
    stream, ahead = model.stream(video.fps), _frames_in(runs, video.read(()))
    by_run = itertools.groupby(ahead, lambda pair: pair[0])
    results = (result for _, run in by_run for result in stream.track(decoded(run)))
    for (number, stored), result in zip(frames, results, strict=True):
        yield number, stored, result


def _track_file(model: Model, path: Path, frames: _Frames) -> _Results:
    with closing(model.track(path)) as results:
        for number, stored in frames:
            result = next((each for each in results if each.frame == stored.frame), None)
            if result is None:
                raise UserError(
                    f"{path} ends before its labelled frame {stored.frame}. Make the records again."
                )
            yield number, stored, result


def _masks(model: Model, stored: StoredFrame, result: FrameResult) -> MaskComparison | None:
    if stored.mask is None:
        return None
    shaftless = {
        tool for tool, facts in zip(model.card.tools, model.card.facts, strict=True) if not facts.shaft
    }
    instruments = [track for track in result.tracks if track.tool not in shaftless]
    true, labelled = stored.mask == INSTRUMENT, stored.mask != UNLABELLED
    return compare_masks(true, labelled, decode_image(stored.image), instruments)
