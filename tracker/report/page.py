"""One HTML file that holds everything but the video. It names no folder, and asks the network for nothing."""

import base64
import hashlib
import math
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PureWindowsPath

import cv2
import jinja2
import numpy as np

from tracker.analysis.figures import Figures, ToolFigures
from tracker.analysis.stays import FLICKER_SECONDS
from tracker.analysis.visits import OCCLUSION_SECONDS, frame_edges, runs
from tracker.core.digests import digest
from tracker.core.files import atomic_write
from tracker.formats.corrections import recording_key
from tracker.formats.description import Description
from tracker.formats.results import Results
from tracker.report import player
from tracker.report.colours import tool_colours, tool_hexes
from tracker.report.moments import moments_to_check
from tracker.report.playback import Film, missing_film
from tracker.video.file import VIDEO_SUFFIXES

TEMPLATES = Path(__file__).with_name("templates")

_MAP_SIDE = 192
_TICK_SECONDS = (0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
_MAX_TICKS = 9


def write_page(
    path: Path,
    results: Results,
    figures: Figures,
    film: Film | None,
    *,
    addresses: Sequence[str] = (),
    pointer: str | None = None,
    name: str | None = None,
    quick: bool = False,
) -> None:
    """`quick` leaves out the outlines, which are slow to read.

    The page looks for `film` where the style sheet named `pointer` says, then at `addresses`, in turn.
    """
    description, edges = results.description, frame_edges(results)
    start, end, colours = float(edges[0]), float(edges[-1]), tool_hexes(description.tools)
    lanes = [
        ("Checked", "var(--good)", edges[runs(results.review.checked)]),
        ("Outside the body", "var(--outside)", figures.outside),
        *((each.tool, colours[each.tool], each.spans) for each in figures.tools),
    ]
    text = render(
        "report.html",
        styles=("base.css", "report.css"),
        scripts=("player.js", "report.js"),
        name=name or operation_name(description),
        description=description,
        fault=without_folders(description.fault or ""),
        pointer=pointer,
        stand_in=film and film.stand_in,
        source_frames=description.source_frames - int(results.frames[0]),
        start=start,
        end=end,
        ticks=ticks(end, start),
        figures=figures,
        corrected=results.review.edits,
        colours=colours,
        lanes=[(label, colour, spans.tolist()) for label, colour, spans in lanes if len(spans)],
        maps={
            each.tool: _map(each, tool_colours(description.tools)[each.tool], description.size)
            for each in figures.tools
            if each.dwell.any()
        },
        moments=moments_to_check(results, quick),
        occlusion_seconds=OCCLUSION_SECONDS,
        flicker_seconds=FLICKER_SECONDS,
        data={
            "geometry": player.geometry(results),
            "naming": player.naming(results),
            "outlines": player.NO_OUTLINES if quick else player.outlines(results),
            "film": film.described(addresses) if film else missing_film(description),
        },
    )
    with atomic_write(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def render(template: str, styles: Sequence[str] = (), scripts: Sequence[str] = (), **values: object) -> str:
    """A page that stands alone. The template gets `style`, `script` and, for its policy, `script_hash`."""
    style, script = (
        "\n".join((TEMPLATES / name).read_text("utf-8") for name in names) for names in (styles, scripts)
    )
    script_hash = _base64(hashlib.sha256(script.encode()).digest())
    return (
        templates().get_template(template).render(values, style=style, script=script, script_hash=script_hash)
    )


@cache
def templates(*more: Path) -> jinja2.Environment:
    """Of the report's folder and any `more`. Every value is escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([TEMPLATES, *more]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["clock"] = clock
    return environment


def operation_name(description: Description) -> str:
    """The video's own name. A folder's is often a patient's, so a frame folder goes by its digest."""
    source = PureWindowsPath(description.source)  # which splits at either slash
    if source.suffix.lower() in VIDEO_SUFFIXES:
        return source.stem
    return f"Operation {operation_id(description)}"


def operation_id(description: Description) -> str:
    return digest(recording_key(description).encode())[:8]


def without_folders(message: str) -> str:
    """A message that starts with the path of a file, with only the file's name left of it."""
    return re.sub(r"^.*[/\\](?=[^/\\]*\.\w{1,5}\b)", "", message, flags=re.DOTALL)


def clock(seconds: float, decimals: int = 0) -> str:
    """As a player shows time: 1:05, or 1:02:05."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    tail = f"{rest:0{3 + decimals if decimals else 2}.{decimals}f}"
    return f"{hours}:{minutes:02d}:{tail}" if hours else f"{minutes}:{tail}"


def ticks(end: float, start: float = 0) -> list[tuple[float, str]]:
    """Round times for an axis, each with its label."""
    length = end - start
    hours = 3600 * math.ceil(length / _MAX_TICKS / 3600)
    step = next((step for step in _TICK_SECONDS if length / step <= _MAX_TICKS), hours)
    times = np.arange(math.ceil(start / step) * step, start + length * 0.96, step)
    return [(time, clock(time, int(step < 1))) for time in times.tolist()]


def _map(tool: ToolFigures, colour: tuple[int, int, int], size: tuple[int, int]) -> str:
    """A PNG, as an address: the tool's colour, more opaque where its tip spent more time."""
    columns, rows = (max(1, round(_MAP_SIDE * side / max(size))) for side in size)
    across, down = tool.places.clip(0, 1).T
    seconds = np.histogram2d(down, across, (rows, columns), ((0, 1), (0, 1)), weights=tool.dwell)[0]
    density = cv2.GaussianBlur(seconds, (0, 0), _MAP_SIDE / 64)
    picture = np.empty((rows, columns, 4), np.uint8)
    picture[..., :3] = colour[::-1]
    picture[..., 3] = 255 * np.sqrt(density / density.max())  # the root keeps a passing visit visible
    return "data:image/png;base64," + _base64(cv2.imencode(".png", picture)[1].tobytes())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
