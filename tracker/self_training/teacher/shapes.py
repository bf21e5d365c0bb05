"""From a head's maps to separate tools, and from a whole tool to its tip."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from tracker.self_training.teacher.heads import RULED_OUT
from tracker.self_training.teacher.outlines import FINE, OUTLINE_SIZE

Mask = NDArray[np.bool_]
Map = NDArray[np.float32]

_MOST_OF_A_KIND = 3
_BRIDGE = np.ones((9, 9), np.uint8)


def tool_maps(logits: Map, labels: NDArray[np.int64], blur: float) -> Map:
    """The probability of each tool at each pixel of an outline, given that the absent tools are absent."""
    anything = expit(logits[..., -1:])
    votes = softmax(logits[..., :-1] - RULED_OUT * (labels == 0), axis=-1) * anything
    # Neighbouring cells of one instrument vote on its name.
    planes = np.stack([cv2.GaussianBlur(plane, (0, 0), blur) for plane in np.moveaxis(votes, -1, 0)])
    planes *= anything[..., 0] / (planes.sum(axis=0) + 1e-9)
    return np.stack([cv2.resize(plane, OUTLINE_SIZE) for plane in planes]).astype(np.float32)


def pieces(probability: Map, cut: float, whole: bool, lone: bool) -> Iterator[tuple[Mask, float]]:
    """The separate regions of one tool's map, best first, each with its support as a share of the best's.

    A `whole` tool may be crossed by other tools. Of a `lone` one, only the best region is given.
    """
    above = (probability >= cut * probability.max()).astype(np.uint8)
    regions = cv2.connectedComponents(cv2.dilate(above, _BRIDGE) if whole else above)[1] * above
    support = np.bincount(regions.ravel(), probability.ravel().astype(np.float64) ** 3)[1:] + 1e-300
    for index in np.argsort(-support)[: 1 if lone else _MOST_OF_A_KIND]:
        yield regions == index + 1, float(support[index] / support.max())


def tip_of(tool: Mask, depth: Map, length: float) -> Mask:
    """The end that points away from where the tool enters the view: its width plus `length` pixels of it."""
    rows, columns = np.nonzero(tool)
    points = np.column_stack([columns, rows]).astype(np.float64)
    points -= points.mean(axis=0)
    depths = depth[rows, columns]
    inward = _unit(-points[depths <= depths.min() + FINE].mean(axis=0))
    spread, axes = np.linalg.eigh(points.T @ points / len(points) + 0.1 * np.eye(2))
    # A long tool points along its own axis; a stub, away from the edge.
    trust = np.clip(np.sqrt(spread[1] / spread[0]) - 1.3, 0, 1)
    along = _unit(trust * np.copysign(1, axes[:, 1] @ inward) * axes[:, 1] + (1 - trust) * inward)
    reach, width = points @ along, np.sqrt(12 * np.var(points @ (-along[1], along[0])))
    near = reach >= reach.max() - width - length
    tip = np.zeros_like(tool)
    tip[rows[near], columns[near]] = True
    return tip


def rings_the_view(region: Mask) -> bool:
    """Large and hollow, as is a trocar's wall, which looks like an instrument but is none."""
    if region.mean() < 0.2:
        return False
    return bool(
        region.sum() < 0.78 * cv2.contourArea(cv2.convexHull(cv2.findNonZero(region.astype(np.uint8))))
    )


def _unit(vector: NDArray[np.float64]) -> NDArray[np.float64]:
    return vector / (np.linalg.norm(vector) + 1e-9)
