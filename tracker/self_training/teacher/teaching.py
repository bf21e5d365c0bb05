"""Outlines every frame of the train split, in bounded memory, picking up where an earlier try stopped."""

import zipfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import tee
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.progress import Progress
from tracker.core.tool_facts import ToolFacts
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.teacher.descriptors import DESCRIPTORS, describe
from tracker.self_training.teacher.features import INPUT_SIZE, Extractor, Projection
from tracker.self_training.teacher.notes import notes_path, writing_notes
from tracker.self_training.teacher.outlines import OUTLINE, OUTLINE_SIZE
from tracker.self_training.teacher.settings import Teaching
from tracker.self_training.teacher.teacher import Teacher, rarity
from tracker.training.validation import plain_frames
from tracker.video.images import resize

_PROJECTION_FRAMES = 48
_CHUNK = 128


def teach(
    folder: Path,
    frames: TrainingFrames,
    facts: Sequence[ToolFacts],
    settings: Teaching,
    described: bool,
    progress: Progress,
) -> None:
    """Writes each video's outlines, and its descriptors if `described`, unless `folder` has them."""
    kinds = (OUTLINE, DESCRIPTORS) if described else (OUTLINE,)
    starts = np.cumsum([0, *(video.frames for video in frames.videos)]).tolist()
    pending = [
        (video, range(start, start + video.frames), missing)
        for video, start in zip(frames.videos, starts, strict=False)
        if (missing := [kind for kind in kinds if not notes_path(folder, kind, video).exists()])
    ]
    if pending:
        whole_tools = {index for index, tool in enumerate(facts) if not tool.shaft}
        lone_tools = {index for index, tool in enumerate(facts) if not tool.several}
        labels = frames.labels()
        looker = _Looker(frames, settings.teacher, folder / "features" / "projection.npz")
        sample = _sample(labels, settings.teacher_frames)
        features, thumbnails = _sample_features(folder / "features", looker, sample, progress)
        progress.say(f"Fitting the teacher to {len(sample):,} frames.")
        teacher = Teacher(settings, len(facts), whole_tools, lone_tools, features.shape[-1])
        teacher.fit(features, thumbnails, labels[sample])
        places = {frame: place for place, frame in enumerate(sample.tolist())}
        with progress.task("Outlining tools", sum(video.frames for video, *_ in pending)) as advance:
            for video, numbers, missing in pending:
                unseen = looker.look([frame for frame in numbers if frame not in places])
                with writing_notes(folder, missing, video) as write:
                    for frame in numbers:
                        cells = features[places[frame]] if frame in places else next(unseen)[0]
                        if OUTLINE in missing:
                            write(teacher.outline(cells, labels[frame]))
                        if DESCRIPTORS in missing:
                            write(describe(cells))
                        advance(1)
    for chunk in (folder / "features").glob("[0-9]*.npz"):
        chunk.unlink()


class _Looker:
    def __init__(self, frames: TrainingFrames, weights: str, projection_file: Path) -> None:
        self._frames, self._weights, self._projection_file = frames, weights, projection_file

    @cached_property
    def _extractor(self) -> Extractor:
        return Extractor(self._weights)

    @cached_property
    def _projection(self) -> Projection:
        """Kept, because another machine could find other axes, which would not fit what is stored."""
        if not self._projection_file.exists():
            spread = np.unique(np.linspace(0, len(self._frames) - 1, _PROJECTION_FRAMES).astype(int)).tolist()
            pictures = (rgb for rgb, _ in plain_frames(self._frames, spread, INPUT_SIZE))
            with atomic_write(self._projection_file) as draft:
                np.savez(draft, *Projection.fit(np.stack(list(self._extractor(pictures)))))
        return Projection(*_read(self._projection_file))

    def look(self, numbers: Sequence[int]) -> Iterator[tuple[NDArray[np.float16], NDArray[np.uint8]]]:
        """Each frame's features and thumbnail."""
        project = self._projection
        pictures, again = tee(rgb for rgb, _ in plain_frames(self._frames, numbers, INPUT_SIZE))
        for features, rgb in zip(self._extractor(pictures), again, strict=True):
            yield project(features), resize(rgb, OUTLINE_SIZE)


def _sample(labels: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    chances = rarity(labels) ** 2
    chosen = np.random.default_rng(0).choice(
        len(labels), min(count, len(labels)), False, chances / chances.sum()
    )
    return np.sort(chosen)


def _sample_features(
    folder: Path, looker: _Looker, sample: NDArray[np.int64], progress: Progress
) -> tuple[NDArray[np.float16], NDArray[np.uint8]]:
    """The slow part, so it is kept on disk, in chunks, until the last video is outlined."""
    chunks = [folder / f"{first}.npz" for first in range(0, len(sample), _CHUNK)]
    with progress.task("Looking at frames", len(sample)) as advance:
        for path, first in zip(chunks, range(0, len(sample), _CHUNK), strict=True):
            numbers = sample[first : first + _CHUNK].tolist()
            if not path.exists():
                with atomic_write(path) as draft:
                    np.savez(draft, *zip(*looker.look(numbers), strict=True))
            advance(len(numbers))
    features = np.empty((len(sample), *_read(chunks[0])[0].shape[1:]), np.float16)
    small = np.empty((len(sample), *OUTLINE_SIZE[::-1], 3), np.uint8)
    for path, first in zip(chunks, range(0, len(sample), _CHUNK), strict=True):
        features[first : first + _CHUNK], small[first : first + _CHUNK] = _read(path)
    return features, small


def _read(path: Path) -> list[np.ndarray]:
    try:
        with np.load(path) as stored:
            return list(stored.values())
    except (zipfile.BadZipFile, ValueError, EOFError):
        raise UserError(f"{path} is damaged. Delete {path.parent}, and run the command again.") from None
