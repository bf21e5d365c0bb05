"""From a labelled data set to a folder of records."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from tracker.core.files import sole_writer
from tracker.core.machine import usable_cores
from tracker.core.progress import SILENT, Progress
from tracker.core.shards import EVERYTHING, Shard
from tracker.datasets.catalogue import dataset_name, read_dataset
from tracker.datasets.labelled import Picture, Split
from tracker.datasets.splits import assign_splits
from tracker.records.folder import Job, RecordsFolder
from tracker.records.manifest import Manifest


def make_records(
    dataset: str,
    data_dir: Path,
    output_dir: Path,
    *,
    labels: Path | None = None,
    boxes: Path | None = None,
    masks: Path | None = None,
    tracks: str | None = None,
    fps: float | None = None,
    folder_fps: float | None = None,
    splits: Mapping[Split, Sequence[str]] | None = None,
    shard: Shard = EVERYTHING,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Manifest | None:
    """Writes what is missing or damaged. Returns None while other shards have videos left to write."""
    dataset = dataset_name(dataset)
    data = read_dataset(
        dataset,
        data_dir,
        labels=labels,
        boxes=boxes,
        masks=masks,
        tracks=tracks,
        fps=fps,
        folder_fps=folder_fps,
    )
    assigned = assign_splits(data.videos, splits or {})
    for note in data.notes:
        progress.say(note)
    if left_out := [video.name for video in data.videos if video.name not in assigned]:
        progress.say(f"In no split, and so left out: {', '.join(left_out)}.")
    jobs = [Job.plan(data, v, assigned[v.name]) for v in data.videos if v.name in assigned]

    with sole_writer(output_dir, f"shard-{shard.index}-of-{shard.count}" if shard.count > 1 else ""):
        folder = RecordsFolder(output_dir, dataset, data, jobs, overwrite)
        folder.claim()
        _write(folder, shard.share(jobs), progress)
        return folder.finish()


def _write(folder: RecordsFolder, jobs: Sequence[Job], progress: Progress) -> None:
    """A video to a core. Decoders and encoders release the interpreter's lock, so threads will do."""
    stopping = threading.Event()

    def pictures(job: Job) -> Iterator[Picture | None]:
        for picture in job.video.footage.pictures(helpers):
            if stopping.is_set():
                raise InterruptedError
            yield picture
            advance(1)

    def write(job: Job) -> None:
        if not folder.write(job, pictures(job)):
            advance(job.origin.labelled_frames)

    with (
        progress.task("Writing frames", sum(job.origin.labelled_frames for job in jobs)) as advance,
        ThreadPoolExecutor(usable_cores()) as helpers,
        ThreadPoolExecutor(usable_cores()) as writers,
    ):
        try:
            longest_first = sorted(jobs, key=lambda job: -job.origin.labelled_frames)
            for future in as_completed([writers.submit(write, job) for job in longest_first]):
                future.result()
        finally:
            stopping.set()
            writers.shutdown(cancel_futures=True)
