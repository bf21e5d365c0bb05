"""Cholec80 (Twinanda et al. 2017), as videos or as TF-Cholec80's extracted frames."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.core.vocabulary import CHOLEC80_TOOLS, tool_index
from tracker.datasets.attached_boxes import attach_to_cholec80
from tracker.datasets.identity import strasbourg_operation
from tracker.datasets.image_files import ImageFiles, numbered_images
from tracker.datasets.labelled import (
    CHOLEC80_FPS,
    Dataset,
    Footage,
    LabelledVideo,
    MissingFootage,
    Split,
    run_lengths,
)
from tracker.datasets.video_frames import FramesByIndex
from tracker.formats.columns import rows_by_frame
from tracker.formats.table import read_table
from tracker.video.discovery import list_videos

_NAME = re.compile(r"video([0-9]+)")


def read_cholec80(folder: Path, boxes: Path | None = None) -> Dataset:
    labels = {
        name: path
        for path in (folder / "tool_annotations").glob("*-tool.txt")
        if _NAME.fullmatch(name := path.name.removesuffix("-tool.txt"))
    }
    if not labels:
        raise UserError(
            f"{folder} has no tool_annotations/video01-tool.txt or the like. "
            "Give the folder that holds tool_annotations, and videos or frames, as --data_dir."
        )
    # Extracted frames win, being much quicker to read.
    sources = (
        {path.stem: path for path in list_videos(folder / "videos")} if (folder / "videos").is_dir() else {}
    )
    sources |= {path.name: path for path in folder.glob("frames/*") if path.is_dir()}
    sources = {name: path for name, path in sources.items() if _NAME.fullmatch(name)}
    if not sources:
        raise UserError(
            f"{folder} has labels, but no {min(labels)}.mp4 in videos or {min(labels)} in frames. Add them."
        )

    names, notes = labels.keys() | sources.keys(), []
    if len(labels.keys() - sources.keys()) > len(sources):  # a chosen few, and not a broken download
        names = set(sources)
        notes.append(
            f"Only {len(sources)} of the {len(labels)} labelled videos are in {folder}; using those."
        )
    read = [_video(folder, name, labels.get(name), sources.get(name)) for name in sorted(names, key=_number)]
    dataset = Dataset(CHOLEC80_TOOLS, 1, tuple(video for video, _ in read), tuple(notes))
    if boxes is None:
        return dataset
    return attach_to_cholec80(dataset, boxes, {video.name: frames.tolist() for video, frames in read})


def read_labels(path: Path) -> tuple[NDArray[np.int64], NDArray[np.int8]]:
    """The labelled frames, ascending, and the presence of each tool in them."""
    table = read_table(path, ["Frame"])
    columns = {tool_index(CHOLEC80_TOOLS, name): column for column, name in enumerate(table.header)}
    if missing := [name for tool, name in enumerate(CHOLEC80_TOOLS) if tool not in columns]:
        raise UserError(f"{path} has no column named {missing[0]}. Copy it again.")
    if not len(table):
        raise UserError(f"{path} has no labels under its header. Copy it again.")
    frames = table.integers(table.column("Frame"))
    presence = np.stack([table.integers(columns[tool]) for tool in range(len(CHOLEC80_TOOLS))], axis=1)
    for row, tool in np.argwhere((presence != 0) & (presence != 1))[:1]:
        raise table.bad_cell(row, columns[tool], "Write 0 or 1.")
    for row in np.flatnonzero((frames < 0) | (frames % CHOLEC80_FPS != 0))[:1]:
        raise table.bad_cell(row, table.column("Frame"), "Cholec80 labels frames 0, 25, 50 and so on.")
    order = rows_by_frame(table, frames)
    return frames[order], presence[order].astype(np.int8)


def _number(name: str) -> int:
    return int(name.removeprefix("video"))


def _split(number: int) -> Split:
    """The paper's, §4.1."""
    return "train" if number <= 40 else "val" if number <= 50 else "test"


def _video(
    folder: Path, name: str, labels: Path | None, source: Path | None
) -> tuple[LabelledVideo, NDArray[np.int64]]:
    footage: Footage
    if labels is None:
        frames, presence = np.zeros(0, np.int64), np.zeros((0, len(CHOLEC80_TOOLS)), np.int8)
        footage = MissingFootage(
            f"{source} has no labels: {folder / 'tool_annotations' / name}-tool.txt is missing"
        )
    else:
        frames, presence = read_labels(labels)
        if source is None:
            footage = MissingFootage(
                f"{labels} has no video: {folder} lacks videos/{name}.mp4 and frames/{name}"
            )
        elif source.is_dir():
            footage = _extracted(source, frames, labels)
        else:
            # A video has 25N + 1 frames for N labels: the last frame starts a second that has none.
            footage = FramesByIndex(source, frames, labels, CHOLEC80_FPS, int(frames[-1]) + 2 * CHOLEC80_FPS)
    number = _number(name)
    runs = run_lengths(frames, CHOLEC80_FPS)
    return LabelledVideo(
        name, strasbourg_operation(number), _split(number), footage, presence, runs, frames=frames
    ), frames


def _extracted(folder: Path, frames: NDArray[np.int64], labels: Path) -> Footage:
    """Image n, from 1, is frame 25(n − 1)."""
    images = numbered_images(folder)
    numbers = (frames // CHOLEC80_FPS + 1).tolist()
    if 0 in images or max(images, default=0) > numbers[-1] + 1:
        return MissingFootage(
            f"{folder} has images {min(images)} to {max(images)}, but the labels in {labels} need "
            f"one a second, numbered 1 to {numbers[-1]}"
        )
    names = [images.get(number, f"{folder.name}_{number:06}.png") for number in numbers]
    return ImageFiles(folder, names, frames, CHOLEC80_FPS)
