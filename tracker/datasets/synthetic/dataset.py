"""A small synthetic data set on disk, laid out as Cholec80 is when it comes as frames."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.progress import SILENT, Progress
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.synthetic.renderer import Renderer
from tracker.datasets.synthetic.scene import SyntheticScene, script_scene
from tracker.formats.masks import MaskedBox
from tracker.formats.tracks_csv import HEADER, track_row
from tracker.video.writer import VideoWriter

_FPS = 25
_FIRST_NUMBERS = (1, 41, 51)  # of Cholec80's train, val and test videos


@dataclass(frozen=True)
class SyntheticDataset:
    folder: Path  # for --data_dir

    @property
    def boxes(self) -> Path:
        """For --boxes: a tracks.csv file, named after its video, for each val and test video."""
        return self.folder / "boxes"

    @property
    def clip(self) -> Path:
        """A video at 25 fps that is in no split."""
        return self.folder / "clip.mp4"

    @property
    def clip_truth(self) -> Path:
        return self.folder / "clip.csv"


def draw_dataset(
    folder: Path,
    seed: int = 0,
    videos: tuple[int, int, int] = (8, 2, 3),
    seconds: int = 60,
    size: tuple[int, int] = (320, 192),
    clip_seconds: int = 20,
    progress: Progress = SILENT,
) -> SyntheticDataset:
    """Draws so many train, val and test `videos`, with a labelled frame a second, unless it has already."""
    dataset = SyntheticDataset(folder)
    notice = f"Synthetic, drawn by tooltrack with {seed=}, {videos=}, {seconds=}, {size=}, {clip_seconds=}\n"
    readme = folder / "README.txt"
    if readme.is_file() and readme.read_bytes() == notice.encode():
        return dataset
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already holds something else. Remove it, or choose another folder.")

    numbers = [
        first + offset for first, count in zip(_FIRST_NUMBERS, videos, strict=True) for offset in range(count)
    ]
    with (
        atomic_write(folder) as draft,
        progress.task("Drawing synthetic videos", len(numbers) + 1) as advance,
    ):
        for number in numbers:
            _draw_video(SyntheticDataset(draft), number, np.random.default_rng([seed, number]), seconds, size)
            advance(1)
        _draw_clip(SyntheticDataset(draft), np.random.default_rng([seed, 0]), clip_seconds, size)
        advance(1)
        (draft / readme.name).write_bytes(notice.encode())
    return dataset


def _draw_video(
    dataset: SyntheticDataset, number: int, random: np.random.Generator, seconds: int, size: tuple[int, int]
) -> None:
    name = f"video{number:02d}"
    scene = script_scene(random, seconds)
    renderer = Renderer(scene, size, random)
    images = dataset.folder / "frames" / name
    images.mkdir(parents=True)
    labels: list[Sequence[object]] = [("Frame", *CHOLEC80_TOOLS)]
    for second in range(seconds):
        _, png = cv2.imencode(".png", cv2.cvtColor(renderer.frame(second), cv2.COLOR_RGB2BGR))
        (images / f"{name}_{second + 1:06d}.png").write_bytes(png)
        present = {pose.tool for pose in scene.poses(second)}
        labels.append((second * _FPS, *(int(tool in present) for tool in CHOLEC80_TOOLS)))
    _write_rows(dataset.folder / "tool_annotations" / f"{name}-tool.txt", labels, "\t")
    if number >= _FIRST_NUMBERS[1]:
        _write_truth(dataset.boxes / f"{name}.csv", scene, range(0, seconds * _FPS, _FPS), size)


def _draw_clip(
    dataset: SyntheticDataset, random: np.random.Generator, seconds: int, size: tuple[int, int]
) -> None:
    scene = script_scene(random, seconds)
    renderer = Renderer(scene, size, random)
    frames = range(seconds * _FPS)
    with VideoWriter(dataset.clip, _FPS) as writer:
        for frame in frames:
            writer.write(renderer.frame(frame / _FPS))
    _write_truth(dataset.clip_truth, scene, frames, size)


def _write_truth(path: Path, scene: SyntheticScene, frames: range, size: tuple[int, int]) -> None:
    boxes = (
        MaskedBox(
            frame=frame, track_id=pose.track_id, tool=pose.tool, confidence=1, box=pose.box(size), polygons=[]
        )
        for frame in frames
        for pose in scene.poses(frame / _FPS)
    )
    _write_rows(path, [HEADER, *(track_row(box.frame / _FPS, box) for box in boxes)], ",")


def _write_rows(path: Path, rows: Iterable[Sequence[object]], delimiter: str) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(rows)
