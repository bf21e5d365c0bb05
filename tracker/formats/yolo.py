"""Writes a detection data set in Ultralytics' layout.

data.yaml                   the tools' names, and no path, so the folder can be moved
images/SPLIT/NAME.jpg
labels/SPLIT/NAME.txt       a line for each box: class, centre x, centre y, width, height, from 0 to 1
"""

import json
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

_SPLITS = ("train", "val")
_JPEG_QUALITY = 95


def write_data_yaml(folder: Path, tools: Sequence[str]) -> None:
    # A JSON string is a YAML string, and quotes keep a tool called "No" or "1" from becoming something else.
    names = [f"  {number}: {json.dumps(tool, ensure_ascii=False)}" for number, tool in enumerate(tools)]
    lines = [*(f"{split}: images/{split}" for split in _SPLITS), "names:", *names]
    (folder / "data.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_example(
    folder: Path,
    split: str,
    name: str,
    rgb: NDArray[np.uint8],
    classes: Sequence[int],
    boxes: NDArray[np.float64],
) -> None:
    """`boxes` are (N, 4): x, y, width and height in pixels. They are cut at the picture's edges."""
    size = np.array(rgb.shape[1::-1])
    near, far = ((corners / size).clip(0, 1) for corners in (boxes[:, :2], boxes[:, :2] + boxes[:, 2:]))
    lines = [
        f"{number} {x:.6f} {y:.6f} {width:.6f} {height:.6f}\n"
        for number, (x, y), (width, height) in zip(classes, (near + far) / 2, far - near, strict=True)
        if width and height
    ]
    jpeg = cv2.imencode(
        ".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY]
    )[1]
    for kind, suffix, data in ("images", "jpg", jpeg.tobytes()), ("labels", "txt", "".join(lines).encode()):
        (folder / kind / split).mkdir(parents=True, exist_ok=True)
        (folder / kind / split / f"{name}.{suffix}").write_bytes(data)
