"""Writes COCO instances: an image for each frame processed, and a box, polygons and a tip for each tool."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

import cv2
import numpy as np

from tracker.core.results import Polygon
from tracker.formats.results import Results


def write_coco(
    path: Path, results: Results, outlines: Iterable[list[Polygon]], image_names: Sequence[str] | None = None
) -> None:
    """`outlines` has the polygons of each box. An image's id is its frame.

    Without `image_names`, images are named as CVAT names a video's frames.
    """
    tips = bool(np.isfinite(results.tracks.tip).any())
    skeleton = {"keypoints": ["tip"], "skeleton": []} if tips else {}
    categories = (
        {"id": number, "name": tool, "supercategory": "tool", **skeleton}
        for number, tool in enumerate(results.tools, 1)
    )
    info = {"description": "Tools that tooltrack found"}
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.write(f'{{"info": {json.dumps(info)},\n"licenses": []')
        _write_list(file, "categories", categories)
        _write_list(file, "images", _images(results, image_names))
        _write_list(file, "annotations", _annotations(results, outlines, tips))
        file.write("}\n")


def _write_list(file: TextIO, name: str, items: Iterable[object]) -> None:
    """An item at a time: an operation's masks would take gigabytes as Python lists."""
    file.write(f',\n"{name}": [')
    file.writelines(("\n", ",\n")[place > 0] + json.dumps(item) for place, item in enumerate(items))
    file.write("\n]")


def _images(results: Results, names: Sequence[str] | None) -> Iterator[dict[str, object]]:
    rows = zip(results.frames.tolist(), results.times.tolist(), results.sizes.tolist(), strict=True)
    for frame, time, (width, height) in rows:
        name = names[frame] if names else f"frame_{frame:06d}.png"
        yield {"id": frame, "file_name": name, "width": width, "height": height, "time": time}


def _annotations(
    results: Results, outlines: Iterable[list[Polygon]], tips: bool
) -> Iterator[dict[str, object]]:
    tracks = results.tracks
    categories = {tool: number for number, tool in enumerate(results.tools, 1)}
    columns = tracks.frame, tracks.track_id, tracks.tool, tracks.confidence, tracks.box, tracks.tip
    rows = zip(*(column.tolist() for column in columns), outlines, strict=True)
    for number, (frame, track_id, tool, confidence, box, tip, polygons) in enumerate(rows, 1):
        if not polygons:  # pycocotools fails on an empty mask
            polygons = [(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * box[2:] + box[:2]).round(2)]
        yield {
            "id": number,
            "image_id": frame,
            "category_id": categories[tool],
            "bbox": box,
            "segmentation": [polygon.ravel().tolist() for polygon in polygons],
            "area": round(sum(cv2.contourArea(polygon.astype(np.float32)) for polygon in polygons), 2),
            "iscrowd": 0,
            "score": confidence,
            "track_id": track_id,
            "attributes": {"track_id": track_id},  # where CVAT and Datumaro look for it
            **(_keypoints(tip) if tips else {}),
        }


def _keypoints(tip: list[float]) -> dict[str, object]:
    """After x and y, 2 says that a point is visible, and 0 that there is none."""
    if any(map(math.isnan, tip)):
        return {"keypoints": [0, 0, 0], "num_keypoints": 0}
    return {"keypoints": [*tip, 2], "num_keypoints": 1}
