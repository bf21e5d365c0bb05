"""Pictures of two made-up instruments on red ground, simple enough for a teacher with random features."""

import csv

import cv2
import numpy as np

from tracker.workflows.records import make_records

SIZE = (160, 120)
JAWS = {"Forceps": (250, 250, 250), "Cutter": (40, 90, 250), "Stapler": (30, 230, 60)}


def draw(random, shown):
    """The picture, and the working point of each tool. Two enter from opposite sides."""
    tissue = random.uniform((130, 30, 30), (200, 70, 60), (3, 4, 3))
    rgb = cv2.resize(tissue, SIZE).astype(np.uint8)
    points = {}
    for tool, side in zip(shown, random.permutation(2), strict=False):
        way = np.array([1 - 2 * side, random.uniform(-0.3, 0.3)])
        entry = np.array([side * SIZE[0], random.uniform(30, 90)])
        points[tool] = point = entry + way * random.uniform(45, 65)
        for start, colour in ((entry, (110, 115, 120)), (point - 22 * way, JAWS[tool])):
            cv2.line(rgb, start.astype(int).tolist(), (point - 7 * way).astype(int).tolist(), colour, 16)
    return rgb, points


def instrument_records(folder, tools=("Forceps", "Cutter"), columns=None, splits=None, frames=8, boxes=None):
    """Records of a frame folder for each of `splits`. `columns` has the sheet's names for the tools."""
    columns, random = columns or {tool: tool for tool in tools}, np.random.default_rng(len(tools))
    rows = [["video", "frame", "split", *columns.values()]]
    for number, split in enumerate(splits or ["train"] * 5 + ["val"]):
        video = folder / "videos" / f"{'abcdefgh'[number]}{len(tools)}"
        video.mkdir(parents=True)
        true = [["frame", "tool", "x", "y", "width", "height"]]
        for frame in range(frames):
            shown = random.permutation(tools)[: (1, 1, 2, 1, 0, 2)[frame % 6]].tolist()
            rgb, points = draw(random, shown)
            cv2.imwrite(str(video / f"{frame}.png"), rgb[..., ::-1])
            rows.append([video.name, frame, split, *(int(tool in shown) for tool in columns)])
            true += [[frame, tool, *(point - 20), 40, 40] for tool, point in points.items()]
        if boxes:
            _write(folder / "boxes" / f"{video.name}.csv", true)
    _write(folder / "labels.csv", rows)
    options = {"labels": folder / "labels.csv", "boxes": folder / "boxes" if boxes else None}
    make_records("custom", folder / "videos", folder / "records", **options)
    return folder / "records"


def _write(path, rows):
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)
