"""Our localiser: each instrument is one detection, with the box, tip and outline that its cells agree on."""

from cmath import phase
from collections.abc import Sequence
from functools import cache
from math import degrees, exp, log
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box
from tracker.core.maps import Maps
from tracker.core.results import UNKNOWN_TOOL, Detection, Polygon
from tracker.core.tool_facts import ToolFacts

_UNNAMED = -1
_MOST_OF_A_KIND = 4
_MOST_PEAKS = 12
_ANOTHER = 0.5  # a tool's threshold says that there is one; a second, or an unnamed one, needs this much
_SAME_KIND_COVER = 0.55  # of the smaller box: two peaks on one tip
_OTHER_KIND_IOU = 0.5  # two names for one tip
_ALIGNED = 0.85  # the cosine between two directions that may be one instrument's
_VOTING_REACH = 2
_MASK_SIDE = 32
_FINE = 4  # pixels to a cell, where outlines are traced
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class _Instance(NamedTuple):
    """Places are x + iy, in cells."""

    tool: int
    confidence: float
    box: Box
    point: complex | None = None
    direction: complex = 0j  # of length 1


def find_instances(
    maps: Maps,
    thresholds: Sequence[float],
    tools: Sequence[str],
    facts: Sequence[ToolFacts],
    size: tuple[int, int],
) -> list[Detection]:
    """From one frame's maps, in the pixels of a picture of `size` (width, height)."""
    rows, columns, _ = maps.heat.shape
    planes = np.ascontiguousarray(maps.heat.reshape(-1, len(tools)).T)
    peaks = sorted(
        (
            (logit, tool, row, column)
            for tool, highest in enumerate(planes.max(axis=1).tolist())
            if highest >= _logit(thresholds[tool])
            for logit, row, column in _peaks(planes[tool].reshape(rows, -1), min(thresholds[tool], _ANOTHER))
        ),
        reverse=True,
    )
    if maps.instrument is not None:
        peaks += [(logit, _UNNAMED, row, column) for logit, row, column in _peaks(maps.instrument, _ANOTHER)]
    kept: list[_Instance] = []
    for logit, tool, row, column in peaks:
        confidence, known = 1 / (1 + exp(-max(logit, -50))), ToolFacts() if tool == _UNNAMED else facts[tool]
        siblings = sum(other.tool == tool for other in kept)
        if siblings and (confidence < _ANOTHER or siblings >= (_MOST_OF_A_KIND if known.several else 1)):
            continue
        if tool == _UNNAMED and any(_holds(other.box, column + 0.5, row + 0.5) for other in kept):
            continue
        found = _voted(maps, tool, confidence, known.shaft, row, column)
        if not any(_same_instrument(found, other) for other in kept):
            kept.append(found)
    scale = size[0] / columns, size[1] / rows
    outlines = _outlines(maps, kept)
    return [_detection(*each, maps, tools, scale) for each in zip(kept, outlines, strict=True)]


def _logit(probability: float) -> float:
    return log(max(probability, 1e-30) / max(1 - probability, 1e-30))


def _peaks(heat_map: NDArray[np.float32], threshold: float) -> list[tuple[float, int, int]]:
    """The local maxima above the threshold, highest first."""
    heat = np.ascontiguousarray(heat_map)
    rows, columns = np.nonzero(heat >= np.maximum(cv2.dilate(heat, _NEIGHBOURS), _logit(threshold)))
    peaks = zip(heat[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
    return sorted(peaks, reverse=True)[:_MOST_PEAKS]


@cache
def _centres(rows: int, columns: int) -> NDArray[np.complex64]:
    return (np.arange(columns) + 0.5 + 1j * (np.arange(rows)[:, None] + 0.5)).astype(np.complex64)


def _voted(maps: Maps, tool: int, confidence: float, shaft: bool, row: int, column: int) -> _Instance:
    """Each cell near the peak has its say, and counts as much as it is sure of the tool."""
    rows, columns, _ = maps.heat.shape
    near = tuple(slice(max(0, at - _VOTING_REACH), at + _VOTING_REACH + 1) for at in (row, column))
    heat = maps.instrument[near] if tool == _UNNAMED else maps.heat[*near, tool]
    votes = (1 + np.tanh(heat.ravel() / 2)) ** 2 + 1e-12
    votes /= votes.sum()
    centre = complex(votes @ _centres(rows, columns)[near].ravel())
    left, top, right, bottom = (votes @ np.exp(maps.sides[near].clip(-3, 6)).reshape(-1, 4)).tolist()
    x, y = max(0.0, centre.real - left), max(0.0, centre.imag - top)
    box = Box(x, y, min(columns, centre.real + right) - x, min(rows, centre.imag + bottom) - y)
    if maps.point is None or not shaft:
        return _Instance(tool, confidence, box)
    offset, way = (
        complex(*(votes @ part[near].reshape(-1, 2)).tolist()) for part in (maps.point, maps.direction)
    )
    point = centre + offset
    point = complex(min(max(point.real, 0), columns), min(max(point.imag, 0), rows))
    return _Instance(tool, confidence, box, point, way / abs(way) if way else 1)


def _holds(box: Box, x: float, y: float) -> bool:
    return box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height


def _same_instrument(found: _Instance, other: _Instance) -> bool:
    (left, top, right, bottom), rival = found.box.xyxy, other.box.xyxy
    across, down = min(right, rival[2]) - max(left, rival[0]), min(bottom, rival[3]) - max(top, rival[1])
    shared, areas = (
        max(across, 0) * max(down, 0),
        [each.box.width * each.box.height for each in (found, other)],
    )
    if shared > _OTHER_KIND_IOU * (sum(areas) - shared):
        return True
    if found.tool in (other.tool, _UNNAMED) and shared > _SAME_KIND_COVER * min(areas):
        return True
    if found.point is None or other.point is None:
        return False
    # Two boxes along one shaft.
    sideways = abs(((complex(*found.box.centre) - complex(*other.box.centre)) / other.direction).imag)
    return (found.direction / other.direction).real > _ALIGNED and sideways < _radius(other.box) * 0.7


def _radius(box: Box) -> float:
    return min(box.width, box.height) / 2


def _outlines(maps: Maps, instances: Sequence[_Instance]) -> list[list[Polygon]]:
    """In cells. A cell of any instrument belongs to the one whose shaft passes nearest."""
    outlines: list[list[Polygon]] = [[] for _ in instances]
    if maps.body_mask is None or not instances:
        return outlines
    rows, columns = maps.body_mask.shape
    costs = {}
    for index, each in enumerate(instances):
        if each.point is None:
            x, y, width, height = each.box
            inside = np.full((rows, columns), -9, np.float32)
            window = slice(int(y), int(y + height) + 1), slice(int(x), int(x + width) + 1)
            inside[window] = maps.tip_mask[window]
            outlines[index] = _traced(inside)
            continue
        local = (_centres(rows, columns) - complex(*each.box.centre)) * each.direction.conjugate()
        ahead = ((each.point - complex(*each.box.centre)) / each.direction).real
        # A shaft looks wider the nearer it comes to the camera, so its reach grows behind the tip.
        reach = _radius(each.box) + 1 + 0.3 * np.maximum(-local.real, 0)
        costs[index] = np.hypot(np.maximum(local.real - ahead, 0), local.imag) / reach
    least = np.minimum.reduce([*costs.values(), np.full((rows, columns), 1.2, np.float32)])
    for index, cost in costs.items():
        outlines[index] = _traced(np.where(cost <= least, maps.body_mask, np.minimum(maps.body_mask, -2)))
    return outlines


def _traced(logits: NDArray[np.float32]) -> list[Polygon]:
    # A cell's probability is the share of it that is covered, so an edge lies where that passes a half.
    fine = cv2.resize(np.tanh(logits / 2), None, fx=_FINE, fy=_FINE)
    contours, _ = cv2.findContours((fine > -0.1).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    polygons = (
        cv2.approxPolyDP(each, 0.7, True)[:, 0] for each in contours if cv2.contourArea(each) > _FINE**2
    )
    return [(corners + 0.5) / _FINE for corners in polygons if len(corners) >= 3]


def _detection(
    found: _Instance, outline: list[Polygon], maps: Maps, tools: Sequence[str], scale: tuple[float, float]
) -> Detection:
    across, down = scale
    tip = angle = None
    if found.point is not None:
        tip = found.point.real * across, found.point.imag * down
        angle = degrees(phase(complex(found.direction.real * across, found.direction.imag * down))) % 360
    return Detection(
        UNKNOWN_TOOL if found.tool == _UNNAMED else tools[found.tool],
        found.confidence,
        found.box.scaled(across, down),
        _mask(maps.tip_mask, found.box),
        tip=tip,
        angle=angle,
        outline=tuple(polygon * scale for polygon in outline),
    )


def _mask(logits: NDArray[np.float32], box: Box) -> NDArray[np.bool_]:
    across, down = box.width / _MASK_SIDE, box.height / _MASK_SIDE
    to_cells = np.array([[across, 0, box.x + across / 2 - 0.5], [0, down, box.y + down / 2 - 0.5]])
    inside = cv2.warpAffine(
        np.ascontiguousarray(logits),
        to_cells,
        (_MASK_SIDE, _MASK_SIDE),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return inside > min(0.0, float(inside.max()) - 1)
