"""view.csv: a row for each frame processed, with where the camera is and how it has moved."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.results import FrameResult
from tracker.formats.columns import frame_numbers, rows_by_frame
from tracker.formats.plain_csv import optional_numbers, parse_table
from tracker.formats.table import Table

_MOTION = ("motion_xx", "motion_xy", "motion_x", "motion_yx", "motion_yy", "motion_y")
_RECTANGLE = ("view_x", "view_y", "view_width", "view_height")
HEADER = ("frame", "time", "in_body", *_MOTION, *_RECTANGLE)


@dataclass(frozen=True, eq=False)
class ViewTable:
    frames: NDArray[np.int64]  # rising
    in_body: NDArray[np.bool_]
    camera_motion: NDArray[np.float64]  # (frames, 2, 3)
    rectangles: NDArray[np.float64]  # (frames, 4)


def view_line(result: FrameResult) -> str:
    motion = ",,,,,"
    if result.camera_motion is not None:
        motion = "{:.6f},{:.6f},{:.3f},{:.6f},{:.6f},{:.3f}".format(*result.camera_motion.ravel().tolist())
    rectangle = "{:.1f},{:.1f},{:.1f},{:.1f}".format(*(result.view or (0, 0, *result.size)))
    return f"{result.frame},{result.time:.6f},{int(result.in_body)},{motion},{rectangle}\n"


def read_view(path: Path, unfinished: bool = False) -> ViewTable:
    return parse_table(path, [HEADER], ["frame", "in_body"], _view, unfinished)


def _view(table: Table) -> ViewTable:
    frames, in_body = frame_numbers(table, table.column("frame")), table.integers(table.column("in_body"))
    for row in np.flatnonzero((in_body < 0) | (in_body > 1))[:1]:
        raise table.bad_cell(row, table.column("in_body"), "Write 1 or 0.")
    order = rows_by_frame(table, frames)
    motion, rectangles = optional_numbers(table, _MOTION), optional_numbers(table, _RECTANGLE)
    return ViewTable(frames[order], in_body[order] == 1, motion[order].reshape(-1, 2, 3), rectangles[order])
