"""Our localiser: every well-supported peak is an instance, with the box that the cells round it agree on."""

from collections.abc import Collection, Sequence
from math import log

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box, intersections
from tracker.core.results import Detection

_MOST_OF_A_KIND = 4
_MOST_PEAKS = 12
_ANOTHER_OF_A_KIND = 0.5  # a tool's threshold says that there is one; a second needs this probability
_WITH_A_HAND_FREE, _WITH_NO_HAND_FREE = 0.3, 0.8  # the same, where the working tools are known
_SAME_KIND_COVER = 0.55  # of the smaller box: two peaks on one tip
_OTHER_KIND_IOU = 0.5  # two names for one tip
_VOTING_REACH = 2
_MASK_SIDE = 32
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def find_instances(
    maps: NDArray[np.float32],
    presence: NDArray[np.float32],
    thresholds: Sequence[float],
    tools: Sequence[str],
    size: tuple[int, int],
    working: Collection[int] = (),
) -> list[Detection]:
    """From one frame's maps, with their geometry channels, in the pixels of a source of `size`."""
    present = np.flatnonzero(presence >= thresholds).tolist()
    second, later = _further_thresholds(present, working)
    peaks = [
        (logit, tool, row, column)
        for tool in present
        for logit, row, column in _peaks(maps[..., tool], min(thresholds[tool], second))
    ]
    kept: list[tuple[int, float, Box]] = []
    for logit, tool, row, column in sorted(peaks, reverse=True):
        confidence = 1 / (1 + np.exp(-max(logit, -50)))
        siblings = sum(other == tool for other, _, _ in kept)
        if siblings >= _MOST_OF_A_KIND or (siblings and confidence < (second if siblings == 1 else later)):
            continue
        box = _voted_box(maps, tool, row, column)
        if not any(_same_tip(box, rival, other == tool) for other, _, rival in kept):
            kept.append((tool, float(confidence), box))
    scale = size[0] / maps.shape[1], size[1] / maps.shape[0]
    return [
        Detection(tools[tool], confidence, box.scaled(*scale), _mask(maps[..., -1], box))
        for tool, confidence, box in kept
    ]


def _further_thresholds(present: Sequence[int], working: Collection[int]) -> tuple[float, float]:
    """For the second of a kind, and for any later. A working tool takes one of the surgeon's two hands."""
    if not working:
        return _ANOTHER_OF_A_KIND, _ANOTHER_OF_A_KIND
    busy = any(tool in working for tool in present)
    return _WITH_NO_HAND_FREE if busy else _WITH_A_HAND_FREE, _WITH_NO_HAND_FREE


def _peaks(heat_map: NDArray[np.float32], threshold: float) -> list[tuple[float, int, int]]:
    """The highest cell, and the other local maxima above the threshold."""
    heat = np.ascontiguousarray(heat_map)
    floor = min(log(max(threshold, 1e-6) / max(1 - threshold, 1e-6)), heat.max())
    rows, columns = np.nonzero((heat >= floor) & (heat == cv2.dilate(heat, _NEIGHBOURS)))
    peaks = zip(heat[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
    return sorted(peaks, reverse=True)[:_MOST_PEAKS]


def _voted_box(maps: NDArray[np.float32], tool: int, row: int, column: int) -> Box:
    """In cells. Each cell near the peak proposes a box, and counts as much as it is sure of the tool."""
    first_row, first_column = max(0, row - _VOTING_REACH), max(0, column - _VOTING_REACH)
    near = maps[first_row : row + _VOTING_REACH + 1, first_column : column + _VOTING_REACH + 1]
    votes = (1 + np.tanh(near[..., tool] / 2)) ** 2 + 1e-12
    votes /= votes.sum()
    left, top, right, bottom = (votes.ravel() @ np.exp(near[..., -5:-1].clip(-3, 6)).reshape(-1, 4)).tolist()
    x = first_column + 0.5 + float(votes.sum(axis=0) @ np.arange(votes.shape[1]))
    y = first_row + 0.5 + float(votes.sum(axis=1) @ np.arange(votes.shape[0]))
    x0, y0 = max(0.0, x - left), max(0.0, y - top)
    return Box(x0, y0, min(maps.shape[1], x + right) - x0, min(maps.shape[0], y + bottom) - y0)


def _same_tip(box: Box, rival: Box, same_kind: bool) -> bool:
    shared, areas = intersections(box, rival).item(), (box.width * box.height, rival.width * rival.height)
    if same_kind:
        return shared > _SAME_KIND_COVER * min(areas)
    return shared > _OTHER_KIND_IOU * (sum(areas) - shared)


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
