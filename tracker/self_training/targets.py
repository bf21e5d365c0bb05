"""What a student's maps should be for one frame, and the losses that hold them to it."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
from keras import ops
from numpy.typing import NDArray

from tracker.core.maps import Maps
from tracker.datasets.labelled import UNKNOWN
from tracker.self_training.compositing import Composite
from tracker.self_training.pseudo_labels import TIP
from tracker.self_training.shapes import BOX_MARGIN
from tracker.self_training.teacher import UNNAMED

Targets = dict[str, NDArray[np.float32]]

_SPREAD = 0.19  # of a box's side, as the deviation of its peak
_PLATEAU = 1.25
_GONE, _SHOWN = 0.1, 0.45  # shares of a tip in view. Between them, nothing is taught of it.
_WEIGHTS = {"heat": 200, "instrument": 200, "tip_mask": 20, "body_mask": 30}
_BOX_WEIGHT, _POINT_WEIGHT, _DIRECTION_WEIGHT = 4.0, 0.6, 1.0


def blank_targets(grid: tuple[int, int], tools: int) -> Targets:
    """Targets that teach nothing. Each is named after its part of `Maps`, and is UNKNOWN where it is unknown.

    `box_weight` is how much each cell counts for its box, and `pose_weight` for its point and direction.
    """
    depths = {"heat": (tools,), "sides": (4,), "point": (2,), "direction": (2,)}
    names = (*_WEIGHTS, "sides", "point", "direction", "box_weight", "pose_weight")
    return {
        name: np.full((*grid, *depths.get(name, ())), UNKNOWN if name in _WEIGHTS else 0, np.float32)
        for name in names
    }


def dense_targets(frame: Composite, grid: tuple[int, int]) -> tuple[Targets, NDArray[np.int64]]:
    """The targets, and the presence labels that still hold of what is in view."""
    (rows, columns), (height, width), labels = grid, frame.parts.shape, frame.presence
    targets = blank_targets(grid, len(labels))
    heat, anything = targets["heat"], targets["instrument"]
    heat[:], anything[:] = 0, 0
    to_cells = np.array([columns / width, rows / height])
    centres = np.dstack(np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5))
    doubtful, unnamed, named = np.zeros((3, *grid), bool)
    unknown, taught = np.zeros(heat.shape, bool), np.zeros(len(labels), bool)
    for index, (each, visible) in enumerate(zip(frame.instruments, frame.visibility(), strict=True)):
        if visible < _GONE:
            continue
        x, y, w, h = cv2.boundingRect(frame.tip(index).view(np.uint8))
        margin = BOX_MARGIN * height
        start = np.maximum((x - margin, y - margin), 0) * to_cells
        end = np.minimum((x + w + margin, y + h + margin), (width, height)) * to_cells
        distances = np.dstack([centres - start, end - centres])
        inside, tool = distances.min(axis=-1) > 0, each["tool"]
        if visible < _SHOWN or not each["sure"]:
            doubtful |= inside
            unknown[..., labels != 0 if tool == UNNAMED or not each["sure"] else [tool]] |= inside[..., None]
            continue
        offsets = (centres - (start + end) / 2) / (_SPREAD * (end - start))
        peak = np.exp(-0.5 * (offsets**2).sum(axis=-1)) * inside
        level = np.minimum(1, _PLATEAU * peak / max(peak.max(), 1e-6))
        np.maximum(anything, level, out=anything)
        if tool == UNNAMED:
            unnamed |= inside
        else:
            heat[..., tool] = np.maximum(heat[..., tool], level)
            named |= inside
            taught[tool] = True
        # Each box weighs the same, so where two overlap, the smaller takes the cell.
        share = peak / max(peak.sum(), 1e-6)
        mine = share > targets["box_weight"]
        targets["box_weight"][mine], targets["sides"][mine] = share[mine], distances[mine]
        targets["pose_weight"][mine] = 0
        if np.isfinite(each["point"]).all():
            direction = each["direction"] * to_cells
            targets["pose_weight"][mine] = share[mine]
            targets["point"][mine] = np.clip(each["point"] * to_cells, 0, grid[::-1]) - centres[mine]
            targets["direction"][mine] = direction / (np.linalg.norm(direction) + 1e-9)

    # A tool that the teacher did not find could be anywhere, but for where another tool is.
    found = frame.instruments[frame.instruments["sure"] & (frame.instruments["area"] > 0)]["tool"]
    missed = (labels == 1) & ~np.isin(np.arange(len(labels)), found)
    unknown[..., missed | (labels == UNKNOWN)] |= ~named[..., None]
    unknown[..., labels == 1] |= (unnamed & ~named)[..., None]
    heat[unknown & (heat < 0.1)] = UNKNOWN
    anything[(doubtful | missed.any()) & ~(named | unnamed)] = UNKNOWN
    targets["tip_mask"], targets["body_mask"] = _masks(frame, grid, missed.any())
    return targets, np.where(taught, 1, np.where(unknown.any(axis=(0, 1)) & (labels != 0), UNKNOWN, 0))


def _masks(frame: Composite, grid: tuple[int, int], incomplete: bool) -> list[NDArray[np.float32]]:
    """The share of each cell that tips cover, and that instruments with a shaft do."""
    numbers = np.arange(len(frame.instruments)) + 1
    shafts, doubts = (
        numbers[np.isfinite(frame.instruments["point"][:, 0])],
        numbers[~frame.instruments["sure"]],
    )
    shares = []
    for parts in (numbers + TIP, [*shafts, *shafts + TIP], [*doubts, *doubts + TIP]):
        table = np.isin(np.arange(256), parts).astype(np.uint8) * 255
        covered = cv2.resize(cv2.LUT(frame.parts, table), grid[::-1], interpolation=cv2.INTER_AREA)
        shares.append(covered.astype(np.float32) / 255)
    return [np.where((shares[2] > 0) | (incomplete & (share == 0)), UNKNOWN, share) for share in shares[:2]]


def dense_losses(maps: Maps, targets: Mapping[str, Any]) -> dict[str, Any]:
    """Each is a sum over the batch."""
    cells = maps.heat.shape[-3] * maps.heat.shape[-2]
    losses = {}
    for name, weight in _WEIGHTS.items():
        wrong = ops.binary_crossentropy(ops.maximum(targets[name], 0), getattr(maps, name), from_logits=True)
        losses[name] = weight / cells * ops.sum(ops.cast(targets[name] >= 0, "float32") * wrong)
    overlap = generalized_iou(ops.exp(ops.minimum(maps.sides, 6)), targets["sides"])
    losses["box"] = _BOX_WEIGHT * ops.sum(targets["box_weight"] * (1 - overlap))
    for name, factor in (("point", _POINT_WEIGHT), ("direction", _DIRECTION_WEIGHT)):
        losses[name] = factor * ops.sum(targets["pose_weight"] * distance(getattr(maps, name), targets[name]))
    return losses


def naming_loss(names: Any, targets: Mapping[str, Any]) -> Any:
    """Cross-entropy of the names alone, on the tips, summed over the batch.

    A tool's heat is a product, so it gives no gradient to a name that has come to claim every instrument.
    """
    tips, heat = ops.maximum(targets["instrument"], 0)[..., None], targets["heat"]
    wrong = ops.binary_crossentropy(ops.clip(heat / (tips + 1e-6), 0, 1), names, from_logits=True)
    cells = names.shape[-3] * names.shape[-2]
    return _WEIGHTS["heat"] / cells * ops.sum(tips * ops.cast(heat >= 0, "float32") * wrong)


def distance(first: Any, second: Any) -> Any:
    """Between vectors, smoothed near 0."""
    return ops.sqrt(ops.sum(ops.square(first - second), axis=-1) + 0.01)


def generalized_iou(first: Any, second: Any) -> Any:
    """Of two boxes round one point, each given by its distances to the left, top, right and bottom."""

    def area(sides: Any) -> Any:
        return (sides[..., 0] + sides[..., 2]) * (sides[..., 1] + sides[..., 3])

    shared, hull = area(ops.minimum(first, second)), area(ops.maximum(first, second)) + 1e-6
    union = area(first) + area(second) - shared + 1e-6
    return shared / union - (hull - union) / hull
