"""Boxes from elsewhere, for scoring videos that have only presence labels. No label changes."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.errors import UserError
from tracker.core.vocabulary import tool_index
from tracker.datasets import cholec80_boxes, m2cai16
from tracker.datasets.file_names import name_key
from tracker.datasets.identity import strasbourg_operation
from tracker.datasets.labelled import Dataset, LabelledVideo, TrueBox, Truth
from tracker.formats.annotation_file import Annotations
from tracker.formats.box_file import BOX_SUFFIXES, read_boxes
from tracker.metrics.mismatch import is_turned, usual_step
from tracker.video.file import VIDEO_SUFFIXES

_STRAY_BOXES = 0.1  # the share that may lie outside the picture


def attach_to_cholec80(dataset: Dataset, folder: Path, frames: dict[str, list[int]]) -> Dataset:
    """`frames` are each video's labelled ones. Its boxes may also come from the two sets drawn on it."""
    videos = {video.operation: video for video in dataset.videos}
    if (folder / "Annotations").is_dir():
        found = m2cai16.read_boxes(folder / "Annotations")
        truths = {m2cai16.operation_of(number): truth for number, truth in found.items()}
    elif (folder / cholec80_boxes.LABELS).is_file():
        truths = {
            video.operation: _aligned(boxes, video, frames[video.name])
            for number, boxes in cholec80_boxes.read_boxes(folder / cholec80_boxes.LABELS).items()
            if (video := videos.get(strasbourg_operation(number)))
        }
    else:
        return attach_box_files(dataset, folder)
    notes = () if truths.keys() & videos.keys() else (f"{folder} has boxes for none of these videos.",)
    boxed = tuple(replace(video, truth=truths.get(video.operation, {})) for video in dataset.videos)
    return replace(dataset, videos=boxed, notes=dataset.notes + notes)


def attach_box_files(dataset: Dataset, folder: Path) -> Dataset:
    """A file for each video that has boxes, named after it. Frames that it does not cover stay unknown."""
    files = defaultdict(list)
    for path in sorted(folder.rglob("[!.]*")):
        if path.suffix.lower() in BOX_SUFFIXES and path.is_file():
            files[_video_key(path.relative_to(folder).with_suffix("").as_posix())].append(path)
    videos, notes, found = [], [], False
    for video in dataset.videos:
        paths = files.get(_video_key(video.name), [])
        if len(paths) > 1:
            raise UserError(f"{paths[0]} and {paths[1].name} both hold boxes of {video.name}. Remove one.")
        if paths:
            found, truth, rows = True, _read(paths[0], dataset.tools, video), len(video.presence)
            known = sum(frame in truth for frame in _labelled(video).tolist())
            if known == rows:
                video = replace(
                    video, truth={at: boxes for at, boxes in truth.items() if boxes}, boxes_throughout=True
                )
            else:
                video = replace(video, truth=truth)
                notes.append(
                    f"{paths[0].name} covers {known:,} of the {rows:,} labelled frames of {video.name}. "
                    "The boxes of the rest are unknown."
                )
        videos.append(video)
    if not found:
        raise UserError(
            f"--boxes={folder} holds no boxes of these videos. Give a folder with files like "
            f"{dataset.videos[0].name}.csv (or CVAT, MOTChallenge or COCO files) or, for Cholec80, that of "
            "m2cai16-tool-locations or Cholec80-Boxes."
        )
    wanted = {_video_key(video.name) for video in dataset.videos}
    if unused := [path.name for key in files.keys() - wanted for path in files[key]]:
        more = f" and {len(unused) - 5} more" if unused[5:] else ""
        notes.append(f"Named after no video, so not read as boxes: {', '.join(sorted(unused)[:5])}{more}.")
    return replace(dataset, videos=tuple(videos), notes=(*dataset.notes, *notes))


def _video_key(name: str) -> str:
    """The same for `Case1` and `case1.mp4`."""
    suffix = Path(name).suffix
    return name_key(name.removesuffix(suffix) if suffix.lower() in VIDEO_SUFFIXES else name)


def _read(path: Path, tools: tuple[str, ...], video: LabelledVideo) -> Truth:
    table = read_boxes(path)
    places = {}
    for name in np.unique(table.tool).tolist():
        tool = tool_index(tools, name) if name or len(tools) > 1 else 0
        if tool is None:
            fault = f"a box of {name!r}" if name else "a box with no tool's name"
            raise UserError(f"{path} has {fault}. Name one of {', '.join(tools)}.")
        places[name] = tool
    width, height = _picture_size(path, table, video)
    _check_numbering(path, table, video)
    # A file that does not say which frames it covers may have skipped any that shows a tool and has no box.
    shows_none = video.presence.max(axis=1) == 0
    covered = _labelled(video)[shows_none] if table.covered is None else table.covered
    truth: dict[int, list[TrueBox]] = defaultdict(list, {frame: [] for frame in covered.tolist()})
    columns = (column.tolist() for column in (table.frame, table.tool, table.box, table.track_id))
    for frame, name, box, track_id in zip(*columns, strict=True):
        truth[frame].append(TrueBox(places[name], Box(*box).scaled(1 / width, 1 / height), track_id))
    return {frame: tuple(sorted(boxes)) for frame, boxes in truth.items()}


def _labelled(video: LabelledVideo) -> NDArray[np.int64]:
    return np.arange(len(video.presence)) if video.frames is None else video.frames


def _picture_size(path: Path, table: Annotations, video: LabelledVideo) -> tuple[int, int]:
    """That which the boxes are drawn on."""
    own = video.footage.size()
    if table.in_fractions:
        raise UserError(f"{path} has no box larger than 1, as if in fractions of the picture. Give pixels.")
    if table.size and is_turned(table.size, own):
        sizes = "{}×{}, but {} is {}×{}".format(*table.size, video.name, *own)
        raise UserError(f"{path} is drawn on {sizes}. One is turned, or it is of another video.")
    size = table.size or own
    outside = (table.box[:, :2] + table.box[:, 2:] / 2 > size).any(axis=1)
    if outside.sum() > _STRAY_BOXES * len(table):
        raise UserError(
            f"{path} has {outside.sum():,} boxes outside the {size[0]}×{size[1]} picture of {video.name}. "
            "Give x, y, width and height in that video's pixels."
        )
    return size


def _check_numbering(path: Path, table: Annotations, video: LabelledVideo) -> None:
    labelled, boxed = _labelled(video), np.unique(table.frame)
    covered = boxed if table.covered is None else table.covered
    if len(covered) and not np.isin(covered, labelled).any():
        raise UserError(
            f"{path} covers none of the labelled frames of {video.name}: it starts at frame {covered[0]}, "
            f"and they are {', '.join(map(str, labelled[:3]))}… Check whether both count from 0."
        )
    step = usual_step(labelled)
    one_a_label = len(covered) > 2 and 0.8 * (len(labelled) - 1) <= covered[-1] <= len(labelled)
    if table.covered is None and step > 1 and one_a_label and usual_step(covered) == 1:
        raise UserError(
            f"{path} ends at frame {covered[-1]}, and {video.name} has {len(labelled):,} labelled frames, "
            f"{step} apart. It seems to count seconds or labelled frames. Give the video's own frame numbers."
        )


def _aligned(boxes: Truth, video: LabelledVideo, frames: list[int]) -> Truth:
    """Cholec80-Boxes' by frame, under the numbering that agrees best with the presence labels."""
    presence = dict(zip(frames, video.presence, strict=True))

    def agreement(truth: Truth) -> int:
        return sum(
            int(presence[frame][box.tool]) for frame in truth.keys() & presence.keys() for box in truth[frame]
        )

    readings = [
        dict(zip(reading, boxes.values(), strict=True)) for reading in cholec80_boxes.possible_frames(boxes)
    ]
    # The sheet has no row for a frame without tools.
    empty: dict[int, tuple[TrueBox, ...]] = {
        frame: () for frame, tools in presence.items() if not tools.any()
    }
    return empty | max(readings, key=agreement)
