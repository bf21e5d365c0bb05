"""What a student's maps should be, for one scene."""

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.records.schema import UNKNOWN
from tracker.self_training.scenes import Scene
from tracker.self_training.teacher.outlines import TIP

# After the tools' heat: the distances, in cells, to the four sides of a box; their weight; the tip mask.
EXTRA_TARGETS = 6

_MARGIN = 0.019  # of the picture's width: people draw a box a little clear of the tip
_SPREAD = 0.19  # of a box's side, as the deviation of its peak
_PLATEAU = 1.25
# A tip is absent below the first share in view, and present from the second. Between, nothing is taught.
_GONE, _SHOWN = 0.1, 0.45


def dense_targets(scene: Scene, grid: tuple[int, int]) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """(rows, columns, tools + EXTRA_TARGETS), with heat of -1 where unknown; and the tools still in view."""
    (rows, columns), tools = grid, len(scene.presence)
    height, width = scene.parts.shape
    targets = np.zeros((rows, columns, tools + EXTRA_TARGETS), np.float32)
    heat, sides, weight = targets[..., :tools], targets[..., tools:-2], targets[..., -2]
    across, down = np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5)
    unknown, taught = np.zeros(heat.shape, bool), np.zeros(tools, bool)
    for index, (tool, visible) in enumerate(zip(scene.tool, scene.visibility(), strict=True)):
        if visible < _GONE:
            continue
        x, y, w, h = cv2.boundingRect(scene.tip(index).view(np.uint8))
        corners = np.array([x, y, x + w, y + h]) + _MARGIN * width * np.array([-1, -1, 1, 1])
        left, top, right, bottom = np.clip(corners / (width, height, width, height), 0, 1) * (
            columns,
            rows,
            columns,
            rows,
        )
        distances = np.stack([across - left, down - top, right - across, bottom - down], axis=-1)
        inside = distances.min(axis=-1) > 0
        if visible < _SHOWN or not scene.sure[index]:
            unknown[..., tool] |= inside
            continue
        offsets = (distances[..., :2] - distances[..., 2:]) / (
            2 * _SPREAD * np.array([right - left, bottom - top])
        )
        peak = np.exp(-0.5 * (offsets**2).sum(axis=-1)) * inside
        heat[..., tool] = np.maximum(heat[..., tool], np.minimum(1, _PLATEAU * peak / max(peak.max(), 1e-6)))
        # Each box weighs the same, so where two overlap, the smaller takes the cell.
        share = peak / max(peak.sum(), 1e-6)
        mine = share > weight
        weight[mine], sides[mine] = share[mine], distances[mine]
        taught[tool] = True
    outlined = np.isin(np.arange(tools), scene.tool[scene.sure & (scene.areas > 0)])
    unknown[..., (scene.presence == UNKNOWN) | ((scene.presence == 1) & ~outlined)] = True
    heat[unknown & (heat < 0.1)] = UNKNOWN
    targets[..., -1] = cv2.resize(
        (scene.parts > TIP).astype(np.float32), (columns, rows), interpolation=cv2.INTER_AREA
    )
    in_view = np.where(taught, 1, np.where(unknown.any(axis=(0, 1)), UNKNOWN, 0))
    return targets, in_view
