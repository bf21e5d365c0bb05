"""From the pictures of a moving camera, and a detector's boxes, to the figures."""

import csv

import cv2
import numpy as np
import pytest

from tests.support.motion import FPS, length, roving_camera
from tests.support.videos import write_video

WIDTH, HEIGHT, SECONDS = 320, 192, 12
STAYS = [
    ("Grasper", 0, 12, lambda time: 0.28 + 0.3j + 0.07 * np.exp(1.2j * time)),
    ("Hook", 0, 5, lambda time: 0.75 + 0.25j + 0.08j * np.sin(1.5 * time)),
    ("Clipper", 7, 12, lambda time: 0.72 + 0.2j + 0.06 * np.exp(-1.5j * time)),
]


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("filmed"), np.random.default_rng(0)
    blotches = random.integers((90, 20, 20), (230, 110, 110), (48, 64, 3), np.uint8)
    tissue = cv2.resize(blotches, (2 * WIDTH, 480), interpolation=cv2.INTER_CUBIC)
    pictures, lines = [], ["frame,tool,confidence,x,y,width,height"]
    for frame in range(SECONDS * FPS):
        time = frame / FPS
        turn, shift = roving_camera(time)
        corner = WIDTH * shift - turn * (160 + 140j)
        warp = np.array([[turn.real, -turn.imag, corner.real], [turn.imag, turn.real, corner.imag]])
        pictures.append(cv2.warpAffine(tissue, warp, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT))
        for tool, start, end, route in STAYS:
            if start <= time < end:
                tip = WIDTH * (route(time) * turn + shift)
                port = (-80 if tool == "Grasper" else WIDTH + 80, HEIGHT)
                cv2.line(pictures[-1], (round(tip.real), round(tip.imag)), port, (70, 70, 75), 14)
                x, y = random.normal((tip.real - 20, tip.imag - 20), 0.7)
                lines.append(f"{frame},{tool},0.9,{x:.2f},{y:.2f},40,40")
    write_video(folder / "a.mp4", pictures=pictures, options={"preset": "ultrafast"})
    (folder / "boxes.csv").write_text("\n".join(lines))
    return folder


@pytest.mark.parametrize("fps", [5, 25])
def test_paths_are_true_and_exchanges_exact(tooltrack, filmed, tmp_path, fps):
    flags = f"--detections={filmed}/boxes.csv", f"--fps={fps}", f"--output_dir={tmp_path}"
    assert tooltrack("track", filmed / "a.mp4", *flags)[0] == 0
    assert tooltrack("report", tmp_path)[0] == 0
    (row,) = csv.DictReader((tmp_path / "operations.csv").read_text().splitlines())
    paths = {tool: length(route, start, end) for tool, start, end, route in STAYS}
    assert {tool: float(row[f"{tool}_path"]) for tool in paths} == pytest.approx(paths, rel=0.1)
    assert row["exchanges"] == "1"
