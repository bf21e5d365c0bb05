"""Writes one video's labelled frames as the Examples that `schema` describes."""

import hashlib
import re
from collections.abc import Iterable
from typing import BinaryIO

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.digests import digest
from tracker.datasets.labelled import LabelledVideo, Picture, Split, TrueBox, run_lengths
from tracker.datasets.masks import mask_as_png
from tracker.records.manifest import VideoEntry
from tracker.records.tfrecord import ExampleMessage, write_record


def file_name(video: str) -> str:
    """A name that any file system and any glob takes literally, and that no other video gets."""
    plain = re.sub(r"[^A-Za-z0-9_-]", "_", video)[:100]
    if plain != video:
        plain += "." + digest(video.encode())[:8]
    return f"{plain}.tfrecord"


def write_video(
    video: LabelledVideo, split: Split, pictures: Iterable[Picture | None], file: BinaryIO
) -> VideoEntry:
    colour, boxed, masked = np.zeros(3), 0, 0
    content = hashlib.sha256(repr(video.runs).encode())
    written = np.zeros(len(video.presence), bool)
    for row, (picture, presence) in enumerate(zip(pictures, video.presence, strict=True)):
        if picture:
            truth = video.truth.get(picture.frame, () if video.boxes_throughout else None)
            mask = video.masks.get(picture.frame)
            record = _example(
                video.name, picture, presence, truth, mask_as_png(mask, picture.size) if mask else b""
            )
            write_record(file, record)
            content.update(record)
            masked += mask is not None
            colour += _mean_colour(picture.jpeg)
            boxed += truth is not None
            written[row] = True
    run_of_row = np.repeat(np.arange(len(video.runs)), video.runs)
    return VideoEntry(
        name=video.name,
        operation=video.operation,
        split=split,
        file=file_name(video.name),
        runs=run_lengths((np.arange(len(written)) + run_of_row)[written], 1),
        positives=(video.presence[written] == 1).sum(axis=0).tolist(),
        negatives=(video.presence[written] == 0).sum(axis=0).tolist(),
        boxed_frames=boxed,
        mean_colour=(colour / written.sum()).round(3).tolist(),
        masked_frames=masked,
        digest=content.hexdigest(),
    )


def _example(
    name: str, picture: Picture, presence: NDArray[np.int8], truth: tuple[TrueBox, ...] | None, mask: bytes
) -> bytes:
    boxes = truth or ()
    whole_numbers = {
        "frame": [picture.frame],
        "time_us": [round(picture.time * 1e6)],
        "size": picture.size,
        "presence": presence.tolist(),
        "truth/known": [int(truth is not None)],
        "truth/tool": [box.tool for box in boxes],
        "truth/track_id": [box.track_id for box in boxes],
    }
    features = {key: {"int64_list": {"value": values}} for key, values in whole_numbers.items()}
    features["truth/box"] = {
        "float_list": {"value": [n for box in boxes for n in _pixels(box, picture.size)]}
    }
    features["video"] = {"bytes_list": {"value": [name.encode()]}}
    features["image"] = {"bytes_list": {"value": [picture.jpeg]}}
    if mask:
        features["truth/mask"] = {"bytes_list": {"value": [mask]}}
    data: bytes = ExampleMessage(features={"feature": features}).SerializeToString(deterministic=True)
    return data


def _pixels(truth: TrueBox, size: tuple[int, int]) -> list[float]:
    """The part of the box that is inside the picture: no tracker could find the rest."""
    x, y, width, height = truth.box
    start, end = np.clip([[x, y], [x + width, y + height]], 0, 1) * size
    return [*start, *(end - start)]


def _mean_colour(jpeg: bytes) -> tuple[float, ...]:
    # At an eighth of the size the decoder gives each block's mean, with no inverse transform.
    thumbnail = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_REDUCED_COLOR_8)
    blue, green, red, _ = cv2.mean(thumbnail)
    return red, green, blue
