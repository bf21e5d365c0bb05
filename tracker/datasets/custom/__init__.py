"""A user's own recordings or pictures, labelled in a sheet."""

from pathlib import Path

from tracker.core.errors import UserError
from tracker.datasets.attached_boxes import attach_box_files
from tracker.datasets.custom.pictures import read_pictures
from tracker.datasets.custom.recordings import read_recordings
from tracker.datasets.custom.sheet import read_sheet
from tracker.datasets.labelled import Dataset
from tracker.datasets.masks import attach_masks
from tracker.video.timing import check_rate


def read_custom(
    folder: Path,
    labels: Path | None = None,
    boxes: Path | None = None,
    masks: Path | None = None,
    fps: float | None = None,
    folder_fps: float | None = None,
) -> Dataset:
    if labels is None:
        raise UserError("--dataset=custom needs --labels=FILE, a CSV, TSV or xlsx sheet of labels.")
    check_rate(fps)
    check_rate(folder_fps, "folder_fps")
    sheet = read_sheet(labels)
    if not sheet.has_pictures:
        dataset = read_recordings(folder, sheet, fps, folder_fps, masks)
    elif unused := [
        f for f, value in {"fps": fps, "folder_fps": folder_fps, "boxes": boxes}.items() if value
    ]:
        raise UserError(f"--{unused[0]} goes with videos, but {labels} labels single pictures. Leave it out.")
    else:
        dataset = read_pictures(folder, sheet, masks)
    dataset = attach_box_files(dataset, boxes) if boxes else dataset
    return attach_masks(dataset, masks) if masks else dataset
