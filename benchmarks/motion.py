"""Whether paths measure the tools, and not the frame rate, the noise or the camera, on real video.

TOOLTRACK_BENCHMARK_CLIPS  a folder of clips at 25 fps. Without it, one synthetic clip stands in.
TOOLTRACK_BENCHMARK_MODEL  a model other than the bundled one
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.harness import QUICK, TOOLTRACK, Row, command
from benchmarks.rivals.clip import CLIPS, FPS, write_clip
from benchmarks.tracking import MODEL
from tracker.analysis.figures import ToolFigures, analyse
from tracker.formats.results import read_results
from tracker.tracking.view import find_view
from tracker.video.file import VIDEO_SUFFIXES
from tracker.video.folder import list_files
from tracker.video.frame import Rgb
from tracker.video.source import open_source
from tracker.video.writer import VideoWriter

STILL_FRAMES = 4 * FPS
NOISE = 4  # a standard deviation, in levels out of 255
PAN = 0.2  # picture widths
LEAST_SECONDS = 8  # in view. A briefer stay is mostly its entry and exit, which 5 fps can miss.


def measure(work: Path) -> list[Row]:
    count = 2 * FPS if QUICK else 32 * FPS
    clips = list_files(Path(CLIPS), VIDEO_SUFFIXES) if CLIPS else [write_clip(work / "clip.mp4", count)]
    clips = clips[:1] if QUICK else clips
    fast, slow = (_track(clips, work / str(fps), fps) for fps in (FPS, 5))
    pairs = [
        (one.path_widths, other.path_widths)
        for tools in zip(fast, slow, strict=True)
        for one in tools[0]
        for other in tools[1]
        if one.tool == other.tool and one.seconds >= (1 if QUICK else LEAST_SECONDS)
    ]
    at_25, at_5 = np.reshape(pairs, (-1, 2)).T
    errors = 100 * np.abs(at_5 / at_25 - 1)
    stills = [_busiest_frame(clip, work / str(FPS) / clip.stem) for clip in clips]
    frozen, panned = (
        _longest_paths([frames(still) for still in stills], work / frames.__name__)
        for frames in (_frozen, _panned)
    )
    return [
        Row("All paths at 5 fps, against 25", at_5.sum() / at_25.sum(), "×", "0.9 to 1.1×"),
        *_spread("A tool's path at 5 fps, off its path at 25", errors, "%", "under 10%"),
        *_spread("Path in 4 s of a frozen, noisy frame", frozen, "widths", "under 0.02"),
        *_spread("Path in a panned still, against the pan", np.divide(panned, PAN), "×", "under 0.25×"),
    ]


def _spread(what: str, values: Iterable[float], unit: str, target: str) -> list[Row]:
    values = list(values)
    if not values:
        return [Row(f"{what}: none measured, since too few tools were found", 0, "cases")]
    return [
        Row(f"{what}: median of {len(values)}", float(np.median(values)), unit, target),
        Row(f"{what}: worst", max(values), unit, target),
    ]


def _track(videos: list[Path], output_dir: Path, fps: int) -> list[tuple[ToolFigures, ...]]:
    command([TOOLTRACK, "track", *videos, f"--model={MODEL}", f"--fps={fps}", f"--output_dir={output_dir}"])
    return [analyse(read_results(output_dir / video.stem)).tools for video in videos]


def _busiest_frame(clip: Path, folder: Path) -> Rgb:
    results = read_results(folder)
    confidence = np.bincount(results.tracks.frame, results.tracks.confidence, minlength=1)
    return next(open_source(clip).frames_at([int(confidence.argmax())])).rgb


def _longest_paths(videos: list[Iterator[Rgb]], folder: Path) -> list[float]:
    """Of each video in which a tool is followed for most of the time."""
    paths = [folder / f"{place}.mp4" for place in range(len(videos))]
    for path, frames in zip(paths, videos, strict=True):
        with VideoWriter(path, FPS) as writer:
            for rgb in frames:
                writer.write(rgb)
    return [
        max(each.path_widths for each in tools)
        for tools in _track(paths, folder / "out", FPS)
        if max(each.seconds for each in tools) > STILL_FRAMES / FPS / 2
    ]


def _frozen(still: Rgb) -> Iterator[Rgb]:
    cv2.setRNGSeed(0)
    noise = np.empty(still.shape, np.int16)
    for _ in range(STILL_FRAMES):
        cv2.randn(noise, (0,) * 3, (NOISE,) * 3)
        yield cv2.add(still, noise, dtype=cv2.CV_8U)


def _panned(still: Rgb) -> Iterator[Rgb]:
    """A window slides across the endoscope's view, and is enlarged to the picture's width."""
    left, top, right, bottom = map(int, find_view(still).xyxy)
    view, zoom = still[top:bottom, left:right], (1 + PAN) * still.shape[1] / (right - left)
    size = still.shape[1], round(zoom * len(view) / (1 + PAN))
    for shift in np.linspace(0, PAN * size[0], STILL_FRAMES):
        yield cv2.warpAffine(view, np.array([[zoom, 0, -shift], [0, zoom, -PAN / 2 * size[1]]]), size)
