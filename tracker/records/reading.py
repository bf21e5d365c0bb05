"""Reads records back whole, with their boxes and masks, which weakly supervised training never reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import NDArray

from tracker.core.boxes import BoxTable
from tracker.core.errors import UserError
from tracker.datasets.masks import decode_mask
from tracker.records.manifest import VideoEntry, read_manifest
from tracker.records.tfrecord import ExampleMessage, read_records


@dataclass(frozen=True, eq=False)
class StoredFrame:
    frame: int  # the source's own index, from 0
    time: float  # seconds since the source's first frame
    size: tuple[int, int]  # the source's width and height, which the boxes refer to
    image: bytes  # a JPEG, perhaps smaller than `size`
    presence: NDArray[np.int64]  # 1, 0 or UNKNOWN for each of the manifest's tools
    truth: BoxTable | None  # None where the boxes are unknown
    mask_png: bytes = b""

    @property
    def mask(self) -> NDArray[np.uint8] | None:
        """The true instrument mask, if there is one: (height, width) of INSTRUMENT, UNLABELLED and 0."""
        return decode_mask(self.mask_png) if self.mask_png else None


def read_frames(records_dir: Path, entry: VideoEntry, tools: Sequence[str] = ()) -> Iterator[StoredFrame]:
    """`tools` are the names to give the boxes, in the manifest's order; by default, the manifest's own."""
    names = np.array(tools or read_manifest(records_dir).tools)
    for record in _records(records_dir, entry):
        try:
            yield _frame(record, names)
        except DecodeError, ValueError, IndexError:
            raise damaged(records_dir / entry.file, "a record is not a labelled frame") from None


def check_file(records_dir: Path, entry: VideoEntry) -> None:
    """Raises unless the video's file has all its frames, with the right checksums."""
    for _ in _records(records_dir, entry):
        pass


def damaged(path: Path, fault: str) -> UserError:
    return UserError(
        f"{path} is damaged: {fault}. "
        "Run the `tooltrack records` command that made it again, which rewrites only damaged files."
    )


def _records(records_dir: Path, entry: VideoEntry) -> Iterator[bytes]:
    path, count = records_dir / entry.file, 0
    if not path.is_file():
        raise damaged(path, "it is missing")
    with path.open("rb") as file:
        try:
            for record in read_records(file):
                count += 1
                if count > entry.frames:
                    break
                yield record
        except ValueError as error:
            raise damaged(path, str(error)) from None
    if count != entry.frames:
        raise damaged(path, f"it does not hold the {entry.frames} frames that the manifest lists")


def _frame(record: bytes, tools: NDArray[np.str_]) -> StoredFrame:
    features = ExampleMessage.FromString(record).features.feature

    def numbers(key: str) -> NDArray[np.int64]:
        return np.array(features[key].int64_list.value, np.int64)

    frame, truth = numbers("frame").item(), None
    if numbers("truth/known").item():
        count = len(numbers("truth/tool"))
        truth = BoxTable(
            np.full(count, frame, np.int64),
            numbers("truth/track_id").reshape(count),
            tools[numbers("truth/tool")],
            np.ones(count),
            np.array(features["truth/box"].float_list.value, np.float64).reshape(count, 4),
        )
    width, height = numbers("size").tolist()
    image, presence = features["image"].bytes_list.value[0], numbers("presence").reshape(len(tools))
    mask = b"".join(features["truth/mask"].bytes_list.value)
    return StoredFrame(frame, numbers("time_us").item() / 1e6, (width, height), image, presence, truth, mask)
