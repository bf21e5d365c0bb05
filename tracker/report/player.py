"""What templates/player.js needs to draw results over their video, for the report and the review page.

Numbers travel as columns of bytes in Base64, which a browser takes in at once however long the operation.
"""

import base64
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tracker.analysis.visits import frame_edges, runs
from tracker.formats.results import MASKS, Results
from tracker.report.colours import tool_hexes

_NONE = 0xFFFF  # in a column of 16 bits: a row that is not shown, a missing tip, or the end of a polygon
_GRID = 0x4000  # steps across the picture. A stored place starts one picture before the top left corner.
_OUTLINE_TOLERANCE = 0.002  # of the picture's width: under two pixels on screen
NO_OUTLINES = {"starts": "", "corners": ""}


def geometry(results: Results) -> dict[str, object]:
    """The frames' times, and where each row's box and tip are. No correction changes these."""
    tracks, sizes = results.tracks, _row_sizes(results)
    return {
        "fps": results.description.fps,
        "edges": _column(frame_edges(results), "<f8"),
        "firstRows": _column(np.append(np.searchsorted(tracks.frame, results.frames), len(tracks)), "<u4"),
        "boxes": _column(_on_grid(tracks.box / np.tile(sizes, 2)), "<u2"),
        "tips": _column(_on_grid(np.column_stack([tracks.tip / sizes, tracks.angle / 360])), "<u2"),
    }


def naming(
    results: Results, rows: NDArray[np.intp] | None = None, count: int = 0, other_tools: Sequence[str] = ()
) -> dict[str, object]:
    """Each row's id and tool, and what is known of each frame.

    If the geometry is of other results, with `count` rows, `rows` says which of them these results keep.
    """
    tracks, review = results.tracks, results.review
    if rows is None:
        rows, count = np.arange(len(tracks)), len(tracks)
    colours = tool_hexes([*review.tools, *other_tools])
    ids, tools = np.zeros(count, np.int32), np.full(count, _NONE, np.uint16)
    ids[rows] = tracks.track_id
    for index, tool in enumerate(colours):
        tools[rows[tracks.tool == tool]] = index
    stays = dict(zip(review.tools, review.stays.T, strict=True))
    return {
        "tools": [
            {"name": tool, "colour": colour, "stays": runs(stays[tool]).tolist() if tool in stays else []}
            for tool, colour in colours.items()
        ],
        "ids": _column(ids, "<i4"),
        "toolOf": _column(tools, "<u2"),
        "outside": runs(~results.in_body).tolist(),
        "checked": runs(review.checked).tolist(),
    }


def outlines(results: Results) -> dict[str, str]:
    """Each row's whole instrument: the corners from `starts[row]` to `starts[row + 1]`, as x and y."""
    counts, pieces = np.zeros(len(results.tracks), np.intp), [np.empty((0, 2), np.float32)]
    sizes, end = _row_sizes(results), np.full((1, 2), np.nan, np.float32)
    if results.description.format_version > 1 and (results.folder / MASKS).exists():
        for row, mask in enumerate(results.masks()):
            for polygon in mask.outline if mask else ():
                tolerance = _OUTLINE_TOLERANCE * sizes[row, 0]
                corners = cv2.approxPolyDP(np.array(polygon, np.float32), tolerance, True)[:, 0]
                pieces += corners, end
                counts[row] += len(corners) + 1
    corners = np.concatenate(pieces) / sizes.repeat(counts, axis=0)
    starts = np.append(0, counts.cumsum()) if counts.any() else np.empty(0)
    return {"starts": _column(starts, "<u4"), "corners": _column(_on_grid(corners), "<u2")}


def _row_sizes(results: Results) -> NDArray[np.int64]:
    return results.sizes[np.searchsorted(results.frames, results.tracks.frame)]


def _on_grid(fractions: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.nan_to_num(np.rint((fractions + 1) * _GRID).clip(0, _NONE - 1), nan=_NONE)


def _column(values: ArrayLike, dtype: str) -> str:
    return base64.b64encode(np.asarray(values).astype(dtype).tobytes()).decode()
