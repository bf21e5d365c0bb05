"""Sheets like the paper's Figure 3. Each example is three pictures: boxes, heat map and mask."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tracker.core.vocabulary import tool_key
from tracker.report.figure_data import Illustration
from tracker.video.frame import Rgb
from tracker.video.images import decode_image, resize

MODELS_A_SHEET = 4
TOOLS_A_SHEET = 32
_KEY = "Truth: dotted yellow.  Reported box: cyan.  Then the heat map, from median to peak, and the mask."
_FAILURES_ACROSS = 3
_PICTURE = (256, 144)  # the room for each, in pixels
_CAPTION, _HEADING, _MARGIN = 24, 30, 14
_CYAN = (0, 255, 255)
_DPI = 100


def draw_samples(path: Path, samples: Mapping[str, Sequence[Illustration]]) -> None:
    """A row for each tool, and a column for each model."""
    tools = list(dict.fromkeys(tool_key(each.tool) for column in samples.values() for each in column))
    cells = {
        (row, column): example
        for column, examples in enumerate(samples.values())
        for example in examples
        if (row := tools.index(tool_key(example.tool))) < TOOLS_A_SHEET
    }
    _draw(path, list(samples), cells)


def draw_failures(path: Path, name: str, failures: Sequence[Illustration]) -> None:
    cells = {divmod(place, _FAILURES_ACROSS): example for place, example in enumerate(failures)}
    _draw(path, [f"The worst failures of {name}"], cells)


@matplotlib.rc_context({"text.parse_math": False, "text.usetex": False})
def _draw(path: Path, headings: Sequence[str], cells: Mapping[tuple[int, int], Illustration]) -> None:
    rows, columns = np.max(list(cells), axis=0) + 1
    across, down = 3 * _PICTURE[0] + _MARGIN, _PICTURE[1] + _CAPTION
    width, height = max(columns, len(headings)) * across + _MARGIN, _HEADING + rows * down + _HEADING
    # One canvas in pixels: an Axes for each picture would take most of the command's time.
    canvas = np.full((height, width, 3), 255, np.uint8)
    figure = Figure((width / _DPI, height / _DPI), dpi=_DPI)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    for column, heading in enumerate(headings):
        axes.text(_MARGIN + column * across, _HEADING - 6, heading, size=13, weight="bold")
    axes.text(_MARGIN, height - 10, _KEY, size=9)
    for (row, column), example in cells.items():
        left, top = _MARGIN + column * across, _HEADING + row * down + _CAPTION
        pictures = _pictures(example)
        tall, wide = pictures[0].shape[:2]
        canvas[top : top + tall, left : left + 3 * wide] = np.hstack(pictures)
        axes.text(left, top - 5, _caption(example), size=10)
        for boxes, colour, line in ((example.boxes, "cyan", "-"), (example.truth, "yellow", ":")):
            for x, y, w, h in (box.scaled(wide, tall) for box in boxes):
                axes.add_patch(Rectangle((left + x, top + y), w, h, fill=False, ec=colour, ls=line, lw=1.5))
    figure.figimage(canvas, zorder=-1, origin="upper")
    figure.savefig(path, dpi=_DPI, pil_kwargs={"compress_level": 1})


def _pictures(example: Illustration) -> tuple[Rgb, Rgb, Rgb]:
    name = f"The stored picture of {example.video}, frame {example.frame},"
    picture, heat_map, mask = (
        decode_image(data, name) for data in (example.picture, example.heat_map, example.mask)
    )
    height, width = picture.shape[:2]
    scale = min(_PICTURE[0] / width, _PICTURE[1] / height)
    size = math.ceil(width * scale - 1e-6), math.ceil(height * scale - 1e-6)
    picture, opacity = resize(picture, size), resize(mask, size) / 255 * 0.5
    heat = cv2.applyColorMap(resize(heat_map, size), cv2.COLORMAP_INFERNO)[..., ::-1]
    return picture, heat, (picture * (1 - opacity) + opacity * _CYAN).astype(np.uint8)


def _caption(example: Illustration) -> str:
    what = example.tool if example.kind == "sample" else f"{example.tool}, {example.kind}"
    overlap = "" if example.iou is None else f", IoU {example.iou:.2f}"
    return f"{what}: probability {example.probability:.2f}{overlap} ({example.video}, frame {example.frame})"
