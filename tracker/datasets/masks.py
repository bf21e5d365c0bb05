"""True instrument masks, attached to labelled frames for scoring only."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.datasets.file_names import image_files, name_key
from tracker.datasets.image_files import ImageFiles, last_number
from tracker.datasets.labelled import Dataset, LabelledVideo
from tracker.video.frame import Size
from tracker.video.images import read_image

INSTRUMENT, UNLABELLED = 255, 128

_ASPECT_TOLERANCE = 0.02


def attach_masks(dataset: Dataset, folder: Path) -> Dataset:
    """A picture's mask has the picture's name. That of a video's frame 25 is VIDEO/25.png or VIDEO_25.png."""
    if not folder.is_dir():
        raise UserError(f"--masks={folder} is not a folder. Give the folder that holds the masks.")
    paths = image_files(folder)
    named = {
        name_key(path.relative_to(folder).with_suffix("").as_posix()).removesuffix("_mask"): path
        for path in paths
    }
    numbered: dict[str, dict[int, Path]] = defaultdict(dict)
    for path in paths:
        if (frame := last_number(path.name)) is not None:
            prefix = path.stem.rstrip("0123456789").rstrip("_- ")
            for owner in (prefix, path.parent.name, path.parent.relative_to(folder).as_posix()):
                numbered[name_key(owner)][frame] = path

    pictures: dict[Path, Path] = {}  # by mask

    def masks_of(video: LabelledVideo) -> dict[int, Path]:
        if not isinstance(video.footage, ImageFiles):
            return (
                numbered[name_key(video.name)]
                or numbered[name_key(video.name.rpartition(".")[0] or video.name)]
            )
        masks = {}
        for frame, picture in video.footage.files().items():
            parts = picture.with_suffix("").parts
            tails = (name_key("/".join(parts[start:])) for start in range(len(parts)))
            if mask := next((named[tail] for tail in tails if tail in named), None):
                if (other := pictures.setdefault(mask, picture)) != picture:
                    raise UserError(
                        f"{mask} fits both {other} and {picture}. Keep masks in subfolders like theirs."
                    )
                masks[frame] = mask
        return masks

    videos = tuple(replace(video, masks=masks_of(video)) for video in dataset.videos)
    used = {path for video in videos for path in video.masks.values()}
    if not used:
        raise UserError(
            f"--masks={folder} holds no mask of these frames. Name each mask after its picture or, for "
            f"frame 25 of a video, like {videos[0].name}/25.png."
        )
    spare = [path for path in paths if path not in used]
    notes = [f"{len(spare):,} masks, such as {spare[0].name}, fit no labelled frame."] if spare else []
    return replace(dataset, videos=videos, notes=(*dataset.notes, *notes))


def mask_as_png(path: Path, size: Size) -> bytes:
    """The mask in the form that is stored: one channel, at its picture's `size`."""
    rgb = read_image(path)
    mask = rgb[..., 0]
    if mask.max() == 1:  # as scripts save a boolean array
        rgb, mask = rgb * np.uint8(INSTRUMENT), mask * np.uint8(INSTRUMENT)
    if (rgb != mask[..., None]).any() or not np.isin(mask, (0, UNLABELLED, INSTRUMENT)).all():
        raise UserError(
            f"{path} is not an instrument mask. Save it as a grey PNG with {INSTRUMENT} for an instrument, "
            f"{UNLABELLED} for what is unlabelled, and 0 elsewhere."
        )
    height, width = mask.shape
    if abs(width * size[1] / (height * size[0]) - 1) > _ASPECT_TOLERANCE:
        raise UserError(
            f"{path} is {width}×{height}, but its picture is {size[0]}×{size[1]}. "
            "Check that they belong together."
        )
    return bytes(cv2.imencode(".png", cv2.resize(mask, size, interpolation=cv2.INTER_NEAREST_EXACT))[1])


def decode_mask(png: bytes) -> NDArray[np.uint8]:
    """(height, width), of INSTRUMENT, UNLABELLED and 0."""
    return np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE), np.uint8)
