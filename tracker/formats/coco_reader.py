"""Reads the boxes of COCO JSON: a data set, or the bare list of results that detectors write.

An image's video and frame are its `video_id` and `frame_index` or `frame_id`, if it has them. Otherwise its
file name gives both, as `v04_012345.jpg` is frame 12345 of v04; and failing that, its id is its frame.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pydantic
from pydantic import AliasChoices, AliasPath, Field

from tracker.core.boxes import NO_ID, Box, BoxTable
from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.stored import Frozen
from tracker.core.vocabulary import canonical_name
from tracker.formats.annotation_file import Annotations
from tracker.formats.checked_json import read_json

_Id = int | str
_Whole = Annotated[int, Field(ge=0, lt=10**12)]
_Side = Annotated[float, Field(ge=0)]
_Place = tuple[str, int]  # a video's name, and a frame


class _Image(Frozen):
    id: _Id
    file_name: str = ""
    width: _Whole = 0
    height: _Whole = 0
    video_id: _Id | None = None
    frame: _Whole | None = Field(None, validation_alias=AliasChoices("frame_index", "frame_id"))
    time: Any = None  # only `tooltrack export` gives one, and there an id is a frame that was tracked


class _Video(Frozen):
    id: _Id
    name: str = Field("", validation_alias=AliasChoices("name", "file_name"))


class _Category(Frozen):
    id: _Id
    name: str = Field(max_length=MAX_TOOL_NAME)


class _Box(Frozen):
    image_id: _Id
    category_id: _Id
    bbox: tuple[float, float, _Side, _Side]
    score: float = 1
    track_id: Annotated[int, Field(ge=NO_ID, lt=2**63)] | None = Field(
        None, validation_alias=AliasChoices("track_id", "instance_id", AliasPath("attributes", "track_id"))
    )
    iscrowd: bool = False


class _Document(Frozen):
    annotations: list[_Box]
    images: list[_Image] = Field(default_factory=list)
    videos: list[_Video] = Field(default_factory=list)
    categories: list[_Category] = Field(default_factory=list, max_length=MAX_TOOLS)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _results_are_a_list(cls, data: Any) -> Any:
        return {"annotations": data} if isinstance(data, list) else data


def is_coco(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def read_coco(path: Path, truth: Path | None = None, as_tracks: bool = False) -> dict[str, Annotations]:
    """Each video's boxes, by its name; "" where the file names none.

    Args:
        truth: The COCO data set that `path` answers, whose images and categories it may refer to.
        as_tracks: A detector may list only the images where it found something, so it answers for all.
    """
    own = _read(path)
    reference = _read(truth) if truth else own
    described = own if own.images else reference
    categories = {each.id: canonical_name(each.name) for each in own.categories or reference.categories}
    if own.annotations and not (described.images and categories):
        raise UserError(
            f"{path} has boxes, but no images or categories to say what their ids mean. "
            "Add those lists, or score it against the COCO file that has them."
        )
    places = dict(zip((image.id for image in described.images), _places(described), strict=True))
    if truth and own.images:
        by_name = dict(zip((image.file_name for image in reference.images), _places(reference), strict=True))
        if len(by_name) == len(reference.images) and all(image.file_name in by_name for image in own.images):
            places = {image.id: by_name[image.file_name] for image in own.images}
    if len(set(places.values())) < len(described.images):
        raise UserError(f"{path} has two images with one id or one frame. Give each its own.")

    rows = defaultdict(list)
    for number, box in enumerate(own.annotations, 1):
        for field, known in (("image_id", places), ("category_id", categories)):
            if getattr(box, field) not in known:
                raise UserError(
                    f"{path}: box {number} has the {field} {getattr(box, field)!r}, which "
                    f"{path if own.images else truth} does not list. Do both count from 0, or from 1?"
                )
        if box.iscrowd:
            raise UserError(f"{path}: box {number} is a crowd region. Box each tool, or remove that image.")
        video, frame = places[box.image_id]
        track_id = NO_ID if box.track_id is None else box.track_id
        rows[video].append((frame, track_id, categories[box.category_id], box.score, Box(*box.bbox)))

    images, asked = defaultdict(list), defaultdict(list)
    for image in described.images:
        images[places[image.id][0]].append(image)
    for video, frame in _places(reference) if truth else ():
        asked[video].append(frame)
    videos = {}
    for video, shown in images.items():
        complete = not as_tracks or _exported(shown)
        covered = [places[image.id][1] for image in shown] if complete else asked.get(video)
        size, *other_sizes = {(image.width, image.height) for image in shown}
        videos[video] = Annotations.of(
            BoxTable.from_rows(sorted(rows[video], key=lambda row: row[0])),
            None if covered is None else np.array(covered, np.int64),
            size if own.images and all(size) and not other_sizes else None,
        )
    return videos or {"": Annotations.of(BoxTable.from_rows([]))}


def _read(path: Path) -> _Document:
    return read_json(path, _Document, "COCO JSON with boxes")


def _exported(images: Sequence[_Image]) -> bool:
    return all(image.time is not None and image.frame is None and image.video_id is None for image in images)


def _places(document: _Document) -> list[_Place]:
    images, names = document.images, {video.id: _stem(video.name) for video in document.videos}
    videos = [
        "" if image.video_id is None else names.get(image.video_id) or str(image.video_id) for image in images
    ]
    if all(image.frame is not None for image in images):
        return [(video, image.frame or 0) for video, image in zip(videos, images, strict=True)]
    numbered = [re.fullmatch(r"(.*?)([0-9]{1,12})", _stem(image.file_name)[-300:]) for image in images]
    named = [
        (video or re.sub(r"(?i)[\W_]*(frames?|images?|img1?)?[\W_]*$", "", match[1]), int(match[2]))
        for video, match in zip(videos, numbered, strict=True)
        if match
    ]
    if len(set(named)) == len(images) and not _exported(images):
        return named
    by_id = all(isinstance(image.id, int) and 0 <= image.id < 10**12 for image in images)
    return [(videos[at], int(image.id) if by_id else at) for at, image in enumerate(images)]


def _stem(name: str) -> str:
    return re.sub(r"\.[A-Za-z][A-Za-z0-9]{1,3}$", "", name.replace("\\", "/"))
