"""The teacher's labels of every training frame: making them, in bounded memory, and reading them back.

teacher/                 the fitted teacher
labels/VIDEO.npy         a PSEUDO_LABEL for each frame
descriptors/VIDEO.npy    for feature distillation, DESCRIPTORS for each frame
pseudo_labels.json       the format version
"""

import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import tee
from pathlib import Path
from tokenize import TokenError
from typing import ClassVar

import cv2
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.progress import Progress
from tracker.core.stored import Stored
from tracker.core.tool_facts import ToolFacts
from tracker.records.collection import RecordedVideo
from tracker.records.pipeline import TrainingFrames
from tracker.self_training import shapes
from tracker.self_training.features import (
    COLUMNS,
    DESCRIPTOR_LENGTH,
    INPUT_SIZE,
    ROWS,
    FeatureExtractor,
    Projection,
    descriptors,
)
from tracker.self_training.recipe import Teaching
from tracker.self_training.teacher import (
    Cells,
    Instrument,
    Teacher,
    Weights,
    rarity,
    read_teacher,
    write_teacher,
)
from tracker.self_training.true_boxes import TrueBoxes
from tracker.tracking.view import find_view
from tracker.video.frame import Rgb
from tracker.video.images import decode_image, resize

MOST_INSTRUMENTS = 15
TIP = 128  # added to a pixel of `parts` that is on a tip
PSEUDO_LABEL = np.dtype(
    [
        ("view", np.int32, 4),  # the Box, in the stored picture, that the rest spans
        ("parts", np.uint8, shapes.SIZE[::-1]),  # 0 for background, else the instrument's number, from 1
        ("count", np.int16),
        ("tool", np.int16, MOST_INSTRUMENTS),
        ("sure", np.bool_, MOST_INSTRUMENTS),
        ("point", np.float32, (MOST_INSTRUMENTS, 2)),  # in the pixels of `parts`; NaN with no shaft
        ("direction", np.float32, (MOST_INSTRUMENTS, 2)),
    ]
)
DESCRIPTORS = np.dtype([("cells", np.int8, (ROWS * COLUMNS, DESCRIPTOR_LENGTH))])
DESCRIPTION = "pseudo_labels.json"

_FOLDERS = {PSEUDO_LABEL: "labels", DESCRIPTORS: "descriptors"}
_PROJECTION_FRAMES = 48
_FEATURES = "features"  # the folder, which goes once every frame is labelled
_CHUNK = 128


class Description(Stored):
    CURE: ClassVar[str] = "Delete its folder, and run the command again."

    tools: tuple[str, ...]


class StoredLabels:
    """One kind of note on each frame, numbered as in `TrainingFrames`, and read from disk when asked for."""

    def __init__(self, folder: Path, kind: np.dtype, videos: Sequence[RecordedVideo]) -> None:
        Description.read(folder / DESCRIPTION)
        self._kind, self._videos = kind, videos
        self._paths = [_path(folder, kind, video) for video in videos]
        self._starts = np.cumsum([0, *(video.frames for video in videos)])
        self._offsets = [stored.offset for stored in self.by_video()]

    def by_video(self) -> Iterator[np.memmap]:
        for path, video in zip(self._paths, self._videos, strict=True):
            try:
                stored = np.load(path, mmap_mode="r").reshape(video.frames)
                stored = stored.astype(self._kind, casting="no", copy=False)
            except ValueError, EOFError, TypeError, SyntaxError, TokenError:
                raise UserError(f"{path} is damaged. Delete it, and run the command again.") from None
            yield stored

    def __getitem__(self, frame: int) -> np.void:
        video = int(np.searchsorted(self._starts, frame, side="right")) - 1
        offset = self._offsets[video] + (frame - self._starts[video]) * self._kind.itemsize
        return np.fromfile(self._paths[video], self._kind, 1, offset=offset)[0]


def cropped(rgb: Rgb, view: Sequence[float], size: tuple[int, int]) -> Rgb:
    x, y, width, height = map(int, view)
    return resize(np.ascontiguousarray(rgb[y : y + height, x : x + width]), size)


def make_pseudo_labels(
    folder: Path,
    frames: TrainingFrames,
    facts: Sequence[ToolFacts],
    settings: Teaching,
    parent: tuple[Weights, Sequence[int | None]] | None,
    described: bool,
    progress: Progress,
) -> None:
    """Writes what `folder` lacks, picking up where an earlier try stopped.

    `parent` is a teacher to start from, with the place of each tool among its own. `described` asks for
    descriptors too.
    """
    kinds = (PSEUDO_LABEL, DESCRIPTORS) if described else (PSEUDO_LABEL,)
    starts = np.cumsum([0, *(video.frames for video in frames.videos)]).tolist()
    pending = [
        (video, range(start, start + video.frames))
        for video, start in zip(frames.videos, starts, strict=False)
        if not all(_path(folder, kind, video).exists() for kind in kinds)
    ]
    if not pending:
        shutil.rmtree(folder / _FEATURES, ignore_errors=True)
        return
    Description(tools=frames.tools).write(folder / DESCRIPTION)
    labels, fitted = frames.labels(), read_teacher(folder)
    start = (fitted, range(len(facts))) if fitted else parent
    source = _FeatureSource(frames, settings.teacher, folder / _FEATURES, start and start[0])
    teacher = Teacher(facts, source.projection.matrix.shape[1], settings.tip_length)
    if start:
        teacher.inherit(*start)
    if not fitted:
        sample = _sample(labels, settings.teacher_frames)
        features, pictures = source.keep(sample, progress)
        progress.say(f"Fitting the teacher to {len(sample):,} frames.")
        teacher.fit(features, pictures, labels[sample], settings.teacher_steps)
        write_teacher(folder, teacher.weights() | source.weights())
    unlisted = np.flatnonzero((labels < 0).all(axis=0)).tolist()
    with progress.task("Outlining instruments", sum(video.frames for video, _ in pending)) as advance:
        for video, numbers in pending:
            boxes = TrueBoxes(video, frames.tools, facts) if settings.learn_boxes else None
            with ExitStack() as stack:
                files = {}
                for kind in kinds:
                    draft = stack.enter_context(atomic_write(_path(folder, kind, video)))
                    files[kind] = stack.enter_context(draft.open("wb"))
                    header = {"descr": kind.descr, "fortran_order": False, "shape": (video.frames,)}
                    np.lib.format.write_array_header_1_0(files[kind], header)
                for frame, (cells, rgb, view) in zip(numbers, source.of(numbers), strict=True):
                    found = teacher.label(cells, rgb, labels[frame], unlisted)
                    if boxes:
                        found = boxes.corrected(found, Box(*view), rgb)
                    files[PSEUDO_LABEL].write(_packed(found, view).tobytes())
                    if described:
                        files[DESCRIPTORS].write(descriptors(cells).tobytes())
                    advance(1)
    shutil.rmtree(folder / _FEATURES, ignore_errors=True)


def _path(folder: Path, kind: np.dtype, video: RecordedVideo) -> Path:
    # Two folders of records may each have a video of one name.
    return folder / _FOLDERS[kind] / f"{video.path.stem}-{digest(video.entry.digest.encode())[:8]}.npy"


def _packed(found: Sequence[Instrument], view: NDArray[np.int32]) -> np.ndarray:
    found = sorted(found, key=lambda each: not each.sure)[:MOST_INSTRUMENTS]
    label = np.zeros((), PSEUDO_LABEL)
    label["view"], label["count"] = view, len(found)
    # Small ones go on top, and a bag beneath all, so that a grasper shows in front of it.
    for index in sorted(range(len(found)), key=lambda at: (bool(found[at].pose), -found[at].body.sum())):
        each = found[index]
        label["parts"][each.body], label["parts"][each.tip] = index + 1, index + 1 + TIP
        label["tool"][index], label["sure"][index] = each.tool, each.sure
        label["point"][index], label["direction"][index] = each.pose[:2] if each.pose else (np.nan, np.nan)
    return label


def _sample(labels: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    chances = rarity(labels) ** 2
    random = np.random.default_rng(0)
    return np.sort(random.choice(len(labels), min(count, len(labels)), False, chances / chances.sum()))


class _FeatureSource:
    """Gives frames' features, their views at `shapes.SIZE`, and where those views are."""

    def __init__(self, frames: TrainingFrames, weights: str, folder: Path, teacher: Weights | None) -> None:
        self._frames, self._folder, self._teacher = frames, folder, teacher
        self._extractor = FeatureExtractor(weights)
        self._kept: dict[int, tuple[np.ndarray, ...]] = {}
        if teacher and not np.array_equal(teacher["signature"], self._extractor.signature):
            raise UserError(
                f"--teacher={weights} is not the one that --init_from was taught by. Give that one."
            )

    def weights(self) -> dict[str, np.ndarray]:
        return {"signature": self._extractor.signature, **self.projection._asdict()}

    @cached_property
    def projection(self) -> Projection:
        """Kept, because another machine could find other axes, which would not fit what is stored."""
        if self._teacher:
            return Projection(*(self._teacher[name] for name in Projection._fields))
        path = self._folder / "projection.npz"
        if not path.exists():
            spread = np.unique(np.linspace(0, len(self._frames) - 1, _PROJECTION_FRAMES).astype(int))
            features = list(self._extractor(each["rgb"] for each in self._views(spread.tolist())))
            with atomic_write(path) as draft:
                np.savez(draft, *Projection.fit(np.stack(features)))
        return Projection(*_read(path))

    def of(self, numbers: Sequence[int]) -> Iterator[tuple[np.ndarray, ...]]:
        views, again = tee(self._views([number for number in numbers if number not in self._kept]))
        new = zip(self._extractor(each["rgb"] for each in views), again, strict=True)
        for number in numbers:
            if number in self._kept:
                yield self._kept[number]
            else:
                features, each = next(new)
                small = cv2.resize(each["rgb"], shapes.SIZE, interpolation=cv2.INTER_AREA)
                yield self.projection(features), small, each["view"]

    def keep(self, sample: NDArray[np.int64], progress: Progress) -> tuple[Cells, NDArray[np.uint8]]:
        """The slow part, so it stays in memory, and on disk until the last video is labelled."""
        features = np.empty((len(sample), ROWS, COLUMNS, self.projection.matrix.shape[1]), np.float16)
        pictures = np.empty((len(sample), *shapes.SIZE[::-1], 3), np.uint8)
        views = np.empty((len(sample), 4), np.int32)
        with progress.task("Looking at frames", len(sample)) as advance:
            for first in range(0, len(sample), _CHUNK):
                path, chunk = self._folder / f"{first}.npz", slice(first, first + _CHUNK)
                if not path.exists():
                    with atomic_write(path) as draft:
                        np.savez(draft, *zip(*self.of(sample[chunk].tolist()), strict=True))
                features[chunk], pictures[chunk], views[chunk] = _read(path)
                advance(len(sample[chunk]))
        self._kept = dict(zip(sample.tolist(), zip(features, pictures, views, strict=True), strict=True))
        return features, pictures

    def _views(self, numbers: Sequence[int]) -> Iterator[dict[str, np.ndarray]]:
        def prepare(_: int, images: Sequence[bytes], presence: object) -> dict[str, np.ndarray]:
            rgb = decode_image(images[0])
            view = find_view(rgb)
            return {"rgb": cropped(rgb, view, INPUT_SIZE), "view": np.array(view, np.int32)}

        specs = {
            "rgb": tf.TensorSpec((*INPUT_SIZE[::-1], 3), tf.uint8),
            "view": tf.TensorSpec((4,), tf.int32),
        }
        items = tf.data.Dataset.from_tensor_slices(np.asarray(numbers, np.int64))
        dataset = self._frames.dataset(items, lambda number: [number], prepare, specs)
        yield from dataset.prefetch(4).as_numpy_iterator()


def _read(path: Path) -> list[np.ndarray]:
    try:
        with np.load(path) as stored:
            return list(stored.values())
    except zipfile.BadZipFile, ValueError, EOFError:
        raise UserError(f"{path} is damaged. Delete {path.parent}, and run the command again.") from None
