"""Fills a folder of records, so that a killed job resumes and the jobs of an array share the work.

Each video is an output of its own: its file, and its entry for the manifest. The manifest is another,
which appears once every video is current.
"""

import errno
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import filelock

from tracker.core.digests import digest, file_digest
from tracker.core.errors import UserError
from tracker.core.outputs import Inputs, Output, Receipt
from tracker.core.stored import storable
from tracker.datasets.image_files import ImageFiles, fingerprint
from tracker.datasets.labelled import Dataset, LabelledVideo, Picture, Split
from tracker.datasets.video_frames import VideoFrames, sampled_digest
from tracker.records.manifest import (
    ENTRIES,
    MANIFEST,
    Manifest,
    Origin,
    SourceVideo,
    StoredEntry,
    VideoEntry,
    entry_path,
    mean_colour,
    read_manifest,
)
from tracker.records.reading import check_file
from tracker.records.writer import file_name, write_video


@dataclass(frozen=True, eq=False)
class Job:
    """One video to write."""

    video: LabelledVideo
    split: Split
    origin: Origin
    sources: Inputs

    @classmethod
    def plan(cls, dataset: Dataset, video: LabelledVideo, split: Split) -> Job:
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
        # The signature of images is their sizes, which uncompressed ones all share.
        images = list(video.footage.files().values()) if isinstance(video.footage, ImageFiles) else []
        return cls(video, split, origin, {"images": fingerprint(images)})

    @property
    def file(self) -> str:
        return file_name(self.video.name)

    def described(self, entry: VideoEntry) -> VideoEntry:
        """The entry, with what can change while the file stays as it is."""
        video, source = self.video, None
        if isinstance(video.footage, VideoFrames):
            path = video.footage.path
            source = SourceVideo(path=storable(str(path.resolve())), digest=sampled_digest(path))
        news = {"operation": video.operation, "aliases": video.aliases, "split": self.split}
        return entry.model_copy(update=news | {"video_file": source})


class RecordsFolder:
    def __init__(self, path: Path, name: str, dataset: Dataset, jobs: Sequence[Job], overwrite: bool) -> None:
        self._path, self._name, self._dataset, self._jobs = path, name, dataset, jobs
        self._overwrite = overwrite
        (path / ENTRIES).mkdir(parents=True, exist_ok=True)
        self._turn = filelock.FileLock(path / ENTRIES / ".lock")  # which shards wait for

    def claim(self) -> None:
        """Refuses a folder that holds other records or, if asked, removes those that no longer apply."""
        with self._turn:
            manifest = self._manifest(None)
            manifest.check()
            asked = {job.file for job in self._jobs}
            strays = [path for path in sorted(self._path.glob("[!.]*.tfrecord")) if path.name not in asked]
            if strays and not self._overwrite:
                raise UserError(
                    f"{self._path} holds other records: {strays[0].name} is not among the videos now asked "
                    f"for. {Output.cure}"
                )
            due = [job for job in self._jobs if not self._video(job).check()]
            if strays or any(self._overwrite or entry_path(self._path, job.file).exists() for job in due):
                manifest.discard()  # it would describe files that are about to change
            for path in strays:
                with Output(self._path, path.name, overwrite=True) as stray:
                    stray.discard()
                path.unlink(missing_ok=True)
                entry_path(self._path, path.name).unlink(missing_ok=True)

    def write(self, job: Job, pictures: Iterable[Picture | None]) -> bool:
        """Returns False, without reading `pictures`, if the video is already there and undamaged."""
        try:
            with self._video(job) as output:
                if output.current and self._is_whole(job):
                    return False
                output.overwrite |= output.current  # nobody edits records: a changed file is a damaged one
                with output.draft() as draft:
                    with (draft / job.file).open("wb") as file:
                        entry = write_video(job.video, job.split, pictures, file)
                    StoredEntry(origin=job.origin, entry=entry).write(entry_path(draft, job.file))
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise UserError(
                f"There is no room for {self._path / job.file} ({error.strerror}). Free some space and run "
                "the command again: the videos already written are kept."
            ) from None
        return True

    def finish(self) -> Manifest | None:
        """Writes the manifest, unless some videos are left to other shards."""
        with self._turn:
            if not all(self._video(job).check() for job in self._jobs):
                return None
            entries = tuple(job.described(self._entry(job)) for job in self._jobs)
            manifest = Manifest(
                dataset=self._name,
                tools=self._dataset.tools,
                fps=self._dataset.fps,
                mean_colour=mean_colour(entries),
                videos=entries,
            )
            with self._manifest(manifest) as output, output.draft() as draft:
                manifest.write(draft / MANIFEST)
            return manifest

    def _entry(self, job: Job) -> VideoEntry:
        return StoredEntry.read(entry_path(self._path, job.file)).completed()

    def _is_whole(self, job: Job) -> bool:
        try:
            check_file(self._path, self._entry(job))
        except UserError:
            return False
        return True

    def _video(self, job: Job) -> Output:
        entry = entry_path(self._path, job.file)

        def infer() -> Receipt | None:
            if not entry.is_file():
                return None
            files = [job.file, entry.relative_to(self._path).as_posix()]
            return Receipt.inferred(_video_job(StoredEntry.read(entry).origin), job.sources, files)

        asked = _video_job(job.origin)
        return Output(
            self._path, job.file, job=asked, sources=job.sources, overwrite=self._overwrite, infer=infer
        )

    def _manifest(self, content: Manifest | None) -> Output:
        def infer() -> Receipt | None:
            if not (self._path / MANIFEST).exists():
                return None
            old = read_manifest(self._path)
            splits = {video.name: video.split for video in old.videos}
            return Receipt.inferred(_manifest_job(old.dataset, old.fps, splits), {}, [MANIFEST])

        job = _manifest_job(self._name, self._dataset.fps, {job.video.name: job.split for job in self._jobs})
        return Output(
            self._path,
            MANIFEST,
            job=job,
            sources={"content": content},
            overwrite=self._overwrite,
            infer=infer,
        )


def _video_job(origin: Origin) -> Inputs:
    return {
        "the list of tools": origin.tools,
        "a label": origin.checksum_of_labels,
        "a box": origin.checksum_of_boxes,
        "a mask": origin.checksum_of_masks,
        "the footage": origin.checksum_of_footage,
    }


def _manifest_job(dataset: str, fps: float, splits: dict[str, Split]) -> Inputs:
    members = {
        f"the {split} split": ", ".join(sorted(name for name in splits if splits[name] == split))
        for split in get_args(Split)
    }
    return {"--dataset": dataset, "the rate": round(float(fps), 6), **members}


def _checksum(data: bytes) -> str:
    return digest(data)[:12]
