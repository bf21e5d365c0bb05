"""Finds the videos in what `score` is given, and keeps account of what it read and assumed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from tracker.core.boxes import BoxTable
from tracker.core.digests import digest, file_digest
from tracker.core.errors import UserError
from tracker.core.stored import storable
from tracker.datasets.labelled import Split
from tracker.formats.annotation_file import Annotations
from tracker.formats.box_file import BOX_SUFFIXES, read_videos
from tracker.formats.coco_reader import is_coco, read_coco
from tracker.formats.corrections import CORRECTIONS
from tracker.formats.mot import LABELS
from tracker.formats.results import DESCRIPTION, TRACKS, Results, read_results
from tracker.metrics.scores import METRICS
from tracker.records.collection import open_records
from tracker.records.manifest import MANIFEST
from tracker.report.figure_data import FIGURE_DATA
from tracker.video.folder import list_files, list_folders

Side = Literal["truth", "tracks"]

_DEPTH = 4  # of folders within the one given
_IN_A_VIDEOS_FOLDER = (TRACKS, "gt/gt.txt", "gt.txt", "annotations.xml")
# What may lie among files of boxes, and is none.
_OTHER_FILES = {LABELS, METRICS, FIGURE_DATA, "operations.csv", "events.csv"}


@dataclass(frozen=True, eq=False)
class VideoBoxes:
    name: str
    path: Path  # for messages
    boxes: Annotations
    operation: str | None = None
    named: bool = True  # by its file's content, and not only after the file


class Inputs:
    def __init__(self, split: Split | None, corrected: bool) -> None:
        self.split = split
        self._corrected = corrected
        self.has_results = False  # whether any of the tracks are a folder that `track` wrote
        self._digests: dict[Side, list[str]] = {"truth": [], "tracks": []}
        self._notes: dict[str, list[str]] = defaultdict(list)

    def note(self, text: str, video: str = "") -> None:
        self._notes[storable(text)].append(video)

    def notes(self, videos: int) -> Iterator[str]:
        """Each once, after the names of its videos unless it is true of all `videos`."""
        for text, names in self._notes.items():
            yield text if len(names) >= videos or not all(names) else f"{some(names)}: {text}"

    def record(self, side: Side, content: str) -> None:
        """Adds the digest of something that was read."""
        self._digests[side].append(content)

    def digests(self) -> dict[str, str]:
        return {
            side: (parts[0] if len(parts) == 1 else digest(" ".join(parts).encode()))[:16]
            for side, parts in self._digests.items()
        }

    def results(self, folder: Path, side: Side = "tracks") -> Results:
        corrected = self._corrected or side == "truth"
        results = read_results(folder, corrected=corrected)
        self.record(side, results.digest)
        self.has_results |= side == "tracks"
        if side == "tracks" and (folder / CORRECTIONS).exists():
            left_out = "The tracks are scored without a person's corrections; --corrected applies them."
            self.note("The tracks include a person's corrections." if corrected else left_out, folder.name)
        return results

    def boxes(self, path: Path, side: Side, answering: Path | None = None) -> list[VideoBoxes]:
        """The videos of a file or a folder. `answering` is the truth, whose ids COCO results refer to."""
        if side == "truth" and (path / MANIFEST).is_file():
            return list(self._in_records(path))
        if side == "truth" and self.split:
            raise UserError(f"--split is for records and label sheets, and {path} is neither. Leave it out.")
        if not path.is_dir():
            return list(self._in_file(path, side, path.stem, answering))
        videos = list(self._in_folder(path, side, "", answering))
        if not videos:
            raise UserError(
                f"{path} holds no boxes. Give a folder that `tooltrack track` wrote, "
                "or one with a file for each video."
            )
        return videos

    def _in_folder(self, folder: Path, side: Side, name: str, answering: Path | None) -> Iterator[VideoBoxes]:
        for own in (folder / file for file in _IN_A_VIDEOS_FOLDER):
            if own.is_file():
                yield from self._in_file(own, side, name or folder.resolve().name, answering)
                return
        prefix = f"{name}/" if name else ""
        for file in list_files(folder, set(BOX_SUFFIXES)):
            if file.name not in _OTHER_FILES:
                yield from self._in_file(file, side, prefix + file.stem, answering)
        for child in list_folders(folder) if prefix.count("/") < _DEPTH else ():
            yield from self._in_folder(child, side, prefix + child.name, answering)

    def _in_file(self, path: Path, side: Side, name: str, answering: Path | None) -> Iterator[VideoBoxes]:
        if path.name == TRACKS and name == path.stem:
            name = path.resolve().parent.name
        if path.name == TRACKS and (path.parent / DESCRIPTION).is_file() and path.is_file():
            results = self.results(path.parent, side)
            size = None if results.description.size_changes else results.description.size
            yield VideoBoxes(
                storable(name), path, Annotations.of(results.tracks, results.frames, size), named=False
            )
            return
        if side == "tracks" and is_coco(path):
            videos = read_coco(path, answering if answering and is_coco(answering) else None, as_tracks=True)
        else:
            videos = read_videos(path)
        self.record(side, file_digest(path))
        for own, boxes in videos.items():
            yield VideoBoxes(storable(own or name), path, boxes, named=bool(own))

    def _in_records(self, folder: Path) -> Iterator[VideoBoxes]:
        records, split = open_records([folder]), self.split or "test"
        videos = [video for video in records.split(split) if video.entry.boxed_frames]
        if not videos:
            raise UserError(
                f"The {split} split of {folder} has no true boxes. Pass another --split or --truth."
            )
        self.record("truth", records.digest(split))
        for video in videos:
            known = [
                (at.frame, at.size, at.truth) for at in video.read(records.tools) if at.truth is not None
            ]
            frames, sizes, tables = zip(*known, strict=True)
            boxes = BoxTable(
                *map(np.concatenate, zip(*(vars(table).values() for table in tables), strict=True))
            )
            size = sizes[0] if len(set(sizes)) == 1 else None
            yield VideoBoxes(
                video.name, folder, Annotations.of(boxes, np.array(frames), size), video.operation
            )


def results_folders(path: Path, depth: int = _DEPTH) -> Iterator[Path]:
    """The folders that `track` wrote, at `path` or under it."""
    if path.name == TRACKS and path.is_file():
        path = path.parent
    if (path / DESCRIPTION).is_file():
        yield path
    elif path.is_dir() and depth:
        for child in list_folders(path):
            yield from results_folders(child, depth - 1)


def some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if names[5:] else "")
