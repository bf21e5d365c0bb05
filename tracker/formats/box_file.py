"""Boxes from a file in any format that holds them: tracks.csv, MOTChallenge text, CVAT XML or COCO JSON."""

import re
from pathlib import Path

import numpy as np

from tracker.core.errors import UserError
from tracker.formats import cvat
from tracker.formats.annotation_file import Annotations, is_zip, read_member
from tracker.formats.coco_reader import is_coco, read_coco
from tracker.formats.columns import frame_numbers
from tracker.formats.mot import read_mot
from tracker.formats.table import read_table
from tracker.formats.tracks_csv import BOX_HEADINGS, read_tracks

BOX_SUFFIXES = (".csv", ".xml", ".txt", ".zip", ".json")


def read_boxes(path: Path) -> Annotations:
    """Of a file that holds one video."""
    videos = read_videos(path)
    if len(videos) > 1:
        some = ", ".join(list(videos)[:3])
        raise UserError(f"{path} holds {len(videos)} videos, such as {some}. Give a file for each.")
    return next(iter(videos.values()))


def read_videos(path: Path) -> dict[str, Annotations]:
    """Each video's boxes, by the name that the file gives it; "" where it gives none."""
    if not path.is_file():
        raise UserError(f"{path} is not a file. Give a tracks.csv, MOTChallenge text, CVAT XML or COCO JSON.")
    if is_coco(path):
        return read_coco(path)
    if path.suffix.lower() == ".xml" or (is_zip(path) and read_member(path, cvat.ZIP_MEMBER) is not None):
        return {"": cvat.read_cvat(path)}
    with path.open("rb") as file:
        start = file.read(8192).lower().replace(b"\0", b"")  # so that UTF-16 shows its words too
    if is_zip(path) or _is_mot(path, start):
        return {"": Annotations.of(read_mot(path))}
    boxes = read_tracks(path)
    if b"video" in start and len(boxes):
        table = read_table(path, ["frame", *BOX_HEADINGS])
        if (column := table.find("video")) is not None:
            order = np.argsort(frame_numbers(table, table.column("frame")), kind="stable")
            names = np.array(table.texts(column))[order]
            return {name: Annotations.of(boxes.select(names == name)) for name in np.unique(names).tolist()}
    return {"": Annotations.of(boxes)}


def _is_mot(path: Path, start: bytes) -> bool:
    """People save both kinds of text under both suffixes, so the header decides where there is one."""
    for line in start.splitlines():
        if b"frame" in line and b"width" in line:
            return b"left" in line  # and then its x and y, if any, are world coordinates
    return path.suffix.lower() == ".txt" or not re.search(rb"[a-z]{3}", start)
