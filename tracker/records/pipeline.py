"""The tf.data pipeline that training reads: any frames of a split, in any order, without their boxes."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.core.machine import usable_cores
from tracker.records.collection import RecordedVideo
from tracker.records.reading import check_file, damaged
from tracker.records.schema import TRAINING_FEATURES, UNKNOWN
from tracker.records.tfrecord import FRAMING_BYTES, read_records, skip_record

_LABELS_AT_ONCE = 64


class TrainingFrames:
    """The frames of some videos, numbered through them all. Only their offsets are held in memory.

    Presence labels are in the order of `tools`, and UNKNOWN for a tool that a video's folder lacks.
    """

    def __init__(self, videos: Sequence[RecordedVideo], tools: Sequence[str]) -> None:
        self.videos, self.tools = tuple(videos), tuple(tools)
        self._columns = [video.columns(tools) for video in videos]
        self.runs = [length for video in videos for length in video.runs]
        self._video = np.repeat(np.arange(len(videos)), [video.frames for video in videos])
        self._offset = np.fromiter((offset for video in videos for offset in self._offsets(video)), np.int64)

    def __len__(self) -> int:
        return len(self._offset)

    def video_of(self, frame: int) -> RecordedVideo:
        return self.videos[self._video[frame]]

    def labels(self) -> NDArray[np.int64]:
        """Every frame's presence labels, as (frames, tools)."""
        dataset = self.dataset(
            tf.data.Dataset.range(-(-len(self) // _LABELS_AT_ONCE)),
            lambda item: range(len(self))[item * _LABELS_AT_ONCE :][:_LABELS_AT_ONCE],
            lambda _, images, presence: {"presence": presence},
            {"presence": tf.TensorSpec((None, None), tf.int64)},
        )
        return np.concatenate([some["presence"] for some in dataset.as_numpy_iterator()])

    def dataset(
        self,
        items: tf.data.Dataset,
        frames_of: Callable[[int], Sequence[int]],
        prepare: Callable[[int, Sequence[bytes], NDArray[np.int64]], Mapping[str, np.ndarray]],
        specs: Mapping[str, tf.TensorSpec],
    ) -> tf.data.Dataset:
        """For each number in `items`, in order: `prepare(number, JPEGs, presence)` of `frames_of(number)`.

        `specs` describes the named arrays that `prepare` returns.
        `prepare` runs on several threads. It is NumPy and OpenCV, which warp a picture several times
        faster than TensorFlow does on a CPU.
        """

        def read(item: int) -> np.ndarray:
            return np.array([self._record(frame) for frame in frames_of(int(item))], object)

        def in_order(item: int, images: Sequence[bytes], presence: NDArray[np.int64]) -> list[np.ndarray]:
            columns = np.array([self._columns[self._video[frame]] for frame in frames_of(int(item))])
            labels = np.where(columns < 0, UNKNOWN, np.take_along_axis(presence, columns, axis=1))
            prepared = prepare(int(item), images, labels)
            return [prepared[name] for name in specs]

        def load(item: tf.Tensor) -> dict[str, tf.Tensor]:
            parsed = tf.io.parse_example(
                tf.ensure_shape(tf.numpy_function(read, [item], tf.string), [None]), TRAINING_FEATURES
            )
            outputs = tf.numpy_function(
                in_order,
                [item, parsed["image"], parsed["presence"]],
                [spec.dtype for spec in specs.values()],
            )
            return {
                name: tf.ensure_shape(output, spec.shape)
                for (name, spec), output in zip(specs.items(), tf.nest.flatten(outputs), strict=True)
            }

        options = tf.data.Options()
        options.autotune.enabled = False  # its thread can miss the signal to stop, and hang
        return items.map(load, num_parallel_calls=usable_cores() + 1, deterministic=True).with_options(
            options
        )

    @contextmanager
    def naming_damage(self) -> Iterator[None]:
        """Turns a failure inside tf.data into the name of the damaged file, if there is one."""
        try:
            yield
        except tf.errors.InvalidArgumentError, tf.errors.UnknownError, tf.errors.OutOfRangeError:
            for video in self.videos:
                check_file(video.folder, video.entry)
            raise

    def _record(self, frame: int) -> bytes:
        with self.video_of(frame).path.open("rb") as file:
            return next(read_records(file, int(self._offset[frame])))

    def _offsets(self, video: RecordedVideo) -> Iterator[int]:
        path, offset = video.path, 0
        if not path.is_file():
            raise damaged(path, "it is missing")
        with path.open("rb", buffering=0) as file:
            size = os.fstat(file.fileno()).st_size
            for _ in range(video.frames):
                if offset + FRAMING_BYTES > size:
                    raise damaged(path, "it ends early")
                yield offset
                offset = skip_record(file, offset)
        if offset != size:
            raise damaged(path, f"it does not hold the {video.frames} frames that the manifest lists")
