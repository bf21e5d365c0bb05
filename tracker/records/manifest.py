"""What a folder of records holds."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np
from pydantic import Field

from tracker.core.digests import digest, file_digest
from tracker.core.limits import MAX_TOOLS
from tracker.core.stored import Frozen, Stored
from tracker.datasets.labelled import Split

MANIFEST = "manifest.json"
ENTRIES = ".receipts"


class SourceVideo(Frozen):
    """The video file that some records were taken from."""

    path: str  # absolute
    digest: str  # of its length and of samples of its bytes


class VideoEntry(Frozen):
    name: str
    operation: str  # the same under every data set's name for the video, such as cholec80/70
    split: Split
    file: str = Field(pattern=r"^[^/\\]+\.tfrecord$")  # in the manifest's folder
    runs: tuple[int, ...]  # lengths of the stretches of consecutive frames, in order; a gap follows each
    positives: tuple[int, ...]  # for each tool, the frames that show it
    negatives: tuple[int, ...]  # and those known not to; the rest are unknown
    boxed_frames: int  # frames whose boxes are known, even if there are none
    mean_colour: tuple[float, float, float]  # RGB, 0 to 255
    # Since format 2.
    masked_frames: int = 0
    digest: str = ""  # of its labels, pictures, boxes and masks
    labels_digest: str = ""  # of its presence labels alone
    aliases: tuple[str, ...] = ()  # what the footage is known as where no sheet names its operation
    video_file: SourceVideo | None = None

    @property
    def frames(self) -> int:
        return sum(self.runs)

    @property
    def identities(self) -> frozenset[str]:
        """Two videos that share one of these show the same operation."""
        return frozenset({self.operation, *self.aliases})


class Manifest(Stored):
    CURE: ClassVar[str] = "Make the records with `tooltrack records`, and pass their folder as --records_dir."

    format_version: int = 2
    dataset: str
    tools: tuple[str, ...] = Field(min_length=1, max_length=MAX_TOOLS)
    fps: float = Field(gt=0)  # labelled frames a second, within a run
    mean_colour: tuple[float, float, float]  # of the train split
    videos: tuple[VideoEntry, ...]

    def split(self, name: Split) -> tuple[VideoEntry, ...]:
        return tuple(video for video in self.videos if video.split == name)


class Origin(Frozen):
    """All that the bytes of a video's file depend on."""

    tools: tuple[str, ...]
    labelled_frames: int
    checksum_of_labels: str
    checksum_of_boxes: str
    checksum_of_footage: str
    checksum_of_masks: str = ""


class StoredEntry(Stored):
    """A video's entry, kept with its file until the last of the jobs that share a folder lists them all."""

    CURE: ClassVar[str] = "Delete it and its video's records, and run the command again."

    format_version: int = 2
    origin: Origin
    entry: VideoEntry

    def completed(self) -> VideoEntry:
        """The entry with its digests. In format 1 the origin stands in for gigabytes of content."""
        content = self.entry.digest or digest(self.origin.model_dump_json().encode())
        return self.entry.model_copy(
            update={"digest": content, "labels_digest": self.origin.checksum_of_labels}
        )


def entry_path(records_dir: Path, file: str) -> Path:
    return records_dir / ENTRIES / f"{file}.json"


def read_manifest(records_dir: Path) -> Manifest:
    manifest = Manifest.read(records_dir / MANIFEST)
    if manifest.format_version > 1:
        return manifest
    videos = tuple(_from_format_1(records_dir, entry) for entry in manifest.videos)
    return manifest.model_copy(update={"format_version": 2, "videos": videos})


def mean_colour(videos: Sequence[VideoEntry]) -> tuple[float, float, float]:
    """Of the train split or, if that is empty, of all."""
    train = [video for video in videos if video.split == "train"] or videos
    colour = np.average([v.mean_colour for v in train], axis=0, weights=[v.frames for v in train])
    red, green, blue = colour.round(3).tolist()
    return red, green, blue


def _from_format_1(records_dir: Path, entry: VideoEntry) -> VideoEntry:
    stored, path = entry_path(records_dir, entry.file), records_dir / entry.file
    if stored.is_file():
        known = StoredEntry.read(stored).completed()
        return entry.model_copy(update={"digest": known.digest, "labels_digest": known.labels_digest})
    content = file_digest(path) if path.is_file() else ""  # a copy that left out the hidden folder
    return entry.model_copy(update={"digest": content, "labels_digest": content})
