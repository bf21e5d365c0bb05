"""Tells the two shapes of sheet apart."""

from dataclasses import replace
from pathlib import Path

from tracker.core.errors import UserError
from tracker.datasets.attached_boxes import attach_box_files
from tracker.datasets.custom import cells
from tracker.datasets.custom.frame_sheet import read_frame_sheet
from tracker.datasets.custom.image_sheet import read_image_sheet
from tracker.datasets.custom.interval_sheet import read_interval_sheet
from tracker.datasets.custom.operations import with_stated
from tracker.datasets.custom.recordings import open_recordings
from tracker.datasets.labelled import Dataset
from tracker.formats.table import read_table
from tracker.video.folder import DEFAULT_FPS
from tracker.video.timing import check_rate


def read_custom(
    folder: Path,
    labels: Path | None = None,
    boxes: Path | None = None,
    fps: float | None = None,
    folder_fps: float | None = None,
) -> Dataset:
    if labels is None:
        raise UserError("--dataset=custom needs --labels=FILE, a CSV, TSV or xlsx sheet of labels.")
    check_rate(fps)
    check_rate(folder_fps, "folder_fps")
    table = read_table(labels, [cells.VIDEO + cells.IMAGE])
    if not len(table):
        raise UserError(f"{labels} has no labels under its header. Add some.")
    if table.find(cells.IMAGE) is not None and table.find(cells.FRAME + cells.TIME + cells.START) is None:
        return read_image_sheet(folder, table)
    recordings, unlabelled = open_recordings(folder, table, folder_fps or fps or DEFAULT_FPS)

    if table.find(cells.START) is not None:
        dataset = read_interval_sheet(table, recordings, fps or DEFAULT_FPS)
    elif fps and not any(recording.images for recording in recordings):
        raise UserError(f"--fps does nothing here, since {labels} lists the frames to take. Leave it out.")
    else:
        dataset = read_frame_sheet(table, recordings)

    notes = [f"Not in the sheet, and so left out: {', '.join(unlabelled)}."] if unlabelled else []
    notes += [
        f"{video.name} is taken to be Cholec80's video {video.operation.removeprefix('cholec80/')}."
        for video in dataset.videos
        if video.operation.startswith("cholec80/")
    ]
    videos = tuple(
        with_stated(table, rows, video)
        for rows, video in zip(recordings.values(), dataset.videos, strict=True)
    )
    dataset = replace(dataset, videos=videos, notes=(*notes, *dataset.notes))
    return attach_box_files(dataset, boxes) if boxes else dataset
