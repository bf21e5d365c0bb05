"""Fills a folder of records, so that a killed job resumes and the jobs of an array share the work.

Each video gets a receipt, saying what it was made from, just before its file appears.
The manifest appears once every video has both.
"""

import errno
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import filelock

from tracker.core.digests import digest, file_digest
from tracker.core.errors import UserError
from tracker.core.files import sole_writer, whole
from tracker.core.stored import differences, storable
from tracker.datasets.labelled import Dataset, LabelledVideo, Picture, Split
from tracker.datasets.video_frames import VideoFrames, sampled_digest
from tracker.records.manifest import (
    MANIFEST,
    RECEIPTS,
    Manifest,
    Origin,
    Receipt,
    SourceVideo,
    VideoEntry,
    mean_colour,
    read_manifest,
    receipt_path,
)
from tracker.records.reading import check_file
from tracker.records.writer import file_name, write_video


@dataclass(frozen=True, eq=False)
class Job:
    """One video to write."""

    video: LabelledVideo
    split: Split
    origin: Origin

    @classmethod
    def plan(cls, dataset: Dataset, video: LabelledVideo, split: Split) -> "Job":
        masks = [(frame, file_digest(path)) for frame, path in sorted(video.masks.items())]
        origin = Origin(
            tools=dataset.tools,
            labelled_frames=len(video.presence),
            checksum_of_labels=_checksum(video.presence.tobytes() + repr(video.runs).encode()),
            checksum_of_boxes=_checksum(
                repr(sorted(video.truth.items())).encode() + b"*" * video.boxes_throughout
            ),
            checksum_of_footage=_checksum(video.footage.signature()),
            checksum_of_masks=_checksum(repr(masks).encode()) if masks else "",
        )
        return cls(video, split, origin)

    @property
    def file(self) -> str:
        return file_name(self.video.name)

    def described(self, entry: VideoEntry) -> VideoEntry:
        """The entry with what can change while the file stays as it is."""
        video, source = self.video, None
        if isinstance(video.footage, VideoFrames):
            path = video.footage.path
            source = SourceVideo(path=storable(str(path.resolve())), digest=sampled_digest(path))
        news = {
            "operation": video.operation,
            "aliases": video.aliases,
            "split": self.split,
            "video_file": source,
        }
        return entry.model_copy(update=news)


class RecordsFolder:
    def __init__(self, path: Path, name: str, dataset: Dataset, jobs: Sequence[Job]) -> None:
        self._path, self._name, self._dataset = path, name, dataset
        self._jobs = {job.file: job for job in jobs}
        self._receipts = path / RECEIPTS
        self._receipts.mkdir(parents=True, exist_ok=True)
        self._turn = filelock.FileLock(self._receipts / ".lock")

    def claim(self, overwrite: bool) -> None:
        """Refuses a folder that holds other records or, if asked, removes those that no longer apply."""
        with self._turn:
            conflicts = self._conflicts()
            if conflicts and not overwrite:
                more = f" (and {len(conflicts) - 1} more files differ)" if len(conflicts) > 1 else ""
                raise UserError(
                    f"{self._path} holds other records: {next(iter(conflicts.values()))}{more}. "
                    "Choose another --output_dir, or pass --overwrite to replace what differs."
                )
            for file in [MANIFEST, *conflicts] if conflicts else []:
                (self._path / file).unlink(missing_ok=True)
                self._receipt(file).unlink(missing_ok=True)

    def holds(self, job: Job) -> bool:
        """Whether the video is written, and undamaged."""
        entry = self._entry(job)
        if entry is None:
            return False
        try:
            check_file(self._path, entry)
        except UserError:
            return False
        return True

    def write(self, job: Job, pictures: Iterable[Picture | None]) -> None:
        try:
            with sole_writer(self._receipts, job.file), whole(self._path / job.file) as draft:
                with draft.open("wb") as file:
                    entry = write_video(job.video, job.split, pictures, file)
                Receipt(origin=job.origin, entry=entry).write(self._receipt(job.file))
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise UserError(
                f"There is no room for {self._path / job.file} ({error.strerror}). Free some space and run "
                "the command again: the videos already written are kept."
            ) from None

    def finish(self) -> Manifest | None:
        """Writes the manifest, unless some videos are left to other shards."""
        with self._turn:
            entries = [job.described(entry) for job in self._jobs.values() if (entry := self._entry(job))]
            if len(entries) < len(self._jobs):
                return None
            manifest = Manifest(
                dataset=self._name,
                tools=self._dataset.tools,
                fps=self._dataset.fps,
                mean_colour=mean_colour(entries),
                videos=tuple(entries),
            )
            manifest.write(self._path / MANIFEST)
            return manifest

    def _receipt(self, file: str) -> Path:
        return receipt_path(self._path, file)

    def _entry(self, job: Job) -> VideoEntry | None:
        if not ((self._path / job.file).is_file() and self._receipt(job.file).is_file()):
            return None
        receipt = Receipt.read(self._receipt(job.file))
        return receipt.current_entry() if receipt.origin == job.origin else None

    def _conflicts(self) -> dict[str, str]:
        """The files that this command would not have written, each with the reason."""
        conflicts = {}
        for path in sorted(self._path.glob("[!.]*.tfrecord")):
            job = self._jobs.get(path.name)
            if job is None:
                conflicts[path.name] = f"{path.name} is not among the videos now asked for"
            elif not self._receipt(path.name).is_file():
                conflicts[path.name] = f"nothing says how {path.name} was made"
            elif changes := differences(Receipt.read(self._receipt(path.name)).origin, job.origin):
                conflicts[path.name] = f"for {job.video.name}, {'; '.join(changes)}"
            elif (split := Receipt.read(self._receipt(path.name)).entry.split) != job.split:
                conflicts[path.name] = f"for {job.video.name}, split was {split!r}, now {job.split!r}"
        if (self._path / MANIFEST).exists():
            try:
                listed = {entry.file: entry for entry in read_manifest(self._path).videos}
            except UserError as error:
                conflicts[MANIFEST] = str(error).removesuffix(Manifest.CURE).rstrip(". ")
            else:
                if changed := sorted(listed.keys() ^ self._jobs.keys()):
                    conflicts[MANIFEST] = f"its list of videos differs in {', '.join(changed[:5])}"
        return conflicts


def _checksum(data: bytes) -> str:
    return digest(data)[:12]
