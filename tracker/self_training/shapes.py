"""The geometry of instruments: from a foreground map to separate shapes, and from a shape to its tip.

Everything here works on pictures of the endoscope's view, `SIZE` pixels large.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Map = NDArray[np.float32]
Rgb = NDArray[np.uint8]

SIZE = (192, 144)
BOX_MARGIN = 0.034  # of the height: people draw a box a little clear of the tip
_WINDOW, _NOISE = 25, 1e-4  # of the guided filter
_RIM = 6  # pixels: a shape that comes this near to the view's edge enters there
_SMALLEST = 40  # pixels
_OFF_CENTRE = 10  # pixels
_NECK = 0.72  # of the thinner part's width: where two instruments touch, their shape is no wider than this


class Pose(NamedTuple):
    point: NDArray[np.float64]  # the working point: x and y
    direction: NDArray[np.float64]  # a unit vector, from the shaft to the point
    width: float


def snapped(mask: Mask, rgb: Rgb) -> Mask:
    """Moves a coarse mask's edge onto the picture's own edges, by a guided filter (He et al. 2010)."""

    def mean(image: np.ndarray) -> np.ndarray:
        return cv2.blur(image.reshape(*mask.shape, -1), (_WINDOW, _WINDOW)).reshape(image.shape)

    guide, target = np.sqrt(rgb.astype(np.float32) / 255), filled(mask).astype(np.float32)
    colour, share = mean(guide), mean(target)
    covariance = mean(guide[..., None] * guide[..., None, :]) - colour[..., None] * colour[..., None, :]
    cross = mean(guide * target[..., None]) - colour * share[..., None]
    covariance += _NOISE * np.eye(3, dtype=np.float32)
    slope = np.linalg.solve(covariance, cross[..., None])[..., 0]
    return filled((mean(slope) * guide).sum(axis=-1) + mean(share - (slope * colour).sum(axis=-1)) > 0.52)


def filled(mask: Mask) -> Mask:
    """Without its small holes, which are highlights. A large one is tissue between instruments."""
    _, holes, stats, _ = cv2.connectedComponentsWithStats((~mask).view(np.uint8), connectivity=4)
    return mask | (stats[:, cv2.CC_STAT_AREA] < 0.015 * mask.size)[holes]


def regions(mask: Mask) -> list[Mask]:
    """The connected regions that are not specks, largest first."""
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    return [numbers == index + 1 for index in np.argsort(-areas) if areas[index] >= _SMALLEST]


def enters(shape: Mask, depth: Map) -> bool:
    return bool(depth[shape].min() <= _RIM)


def separate(foreground: Mask, depth: Map) -> list[Mask]:
    """One shape for each instrument. Those that touch are cut apart; one that tissue crosses is joined."""
    shapes = [part for region in regions(foreground) for part in _cut_apart(region, depth)]
    entering = [shape for shape in shapes if enters(shape, depth)]
    adrift = []
    for shape in (shape for shape in shapes if not enters(shape, depth)):
        offsets = [_offset_from_axis(shape, other, depth) for other in entering]
        if offsets and min(offsets) < 1:
            entering[int(np.argmin(offsets))] |= shape
        else:
            adrift.append(shape)
    return entering + adrift


def _cut_apart(region: Mask, depth: Map) -> list[Mask]:
    """Thins the region until two parts that enter the view at different places come apart."""
    thickness = cv2.distanceTransform(region.view(np.uint8), cv2.DIST_L2, 3)
    for level in np.arange(1, _NECK * thickness.max()):
        count, numbers = cv2.connectedComponents((thickness > level).view(np.uint8))
        parts = (numbers == number for number in range(1, count))
        cores = [
            part
            for part in parts
            if level <= _NECK * thickness[part].max()
            and np.count_nonzero(part) >= _SMALLEST / 2
            and depth[part].min() <= 2 * _RIM + level
        ]
        if len(cores) > 1:
            nearest = np.argmin([_distance_to(core) for core in cores], axis=0)
            shares = [regions(region & (nearest == index)) for index in range(len(cores))]
            return [part for share in shares if share for part in _cut_apart(share[0], depth)]
    return [region]


def _distance_to(mask: Mask) -> Map:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3)


def _offset_from_axis(fragment: Mask, shape: Mask, depth: Map) -> float:
    """Below 1 where the fragment lies on the shape's line, a little way beyond its point."""
    pose = pose_of(shape, depth)
    offsets = _points(fragment) - pose.point
    along, across = offsets @ pose.direction, offsets @ _normal(pose.direction)
    return float(max(abs(across.mean()) / (0.6 * pose.width + 4), abs(along).min() / (0.15 * SIZE[0])))


def pose_of(shape: Mask, depth: Map, tip: Mask | None = None) -> Pose:
    """It points away from where it enters the view or, if its `tip` is known to lie at one end, to that."""
    points = _points(shape)
    centre = points.mean(axis=0)
    points -= centre
    depths = depth[shape]
    inward = _unit(-points[depths <= depths.min() + 4].mean(axis=0))
    if tip is not None and np.linalg.norm(to_tip := _points(tip).mean(axis=0) - centre) > _OFF_CENTRE:
        inward = _unit(to_tip)
    spread, axes = np.linalg.eigh(points.T @ points / len(points) + 0.1 * np.eye(2))
    # A long instrument points along its own axis; a stub, away from the edge.
    trust = np.clip(np.sqrt(spread[1] / spread[0]) - 1.3, 0, 1)
    direction = _unit(trust * np.copysign(1, axes[:, 1] @ inward) * axes[:, 1] + (1 - trust) * inward)
    reach = points @ direction
    end = points[reach >= reach.max() - 2].mean(axis=0)
    return Pose(centre + end + direction, direction, float(np.sqrt(12 * np.var(points @ _normal(direction)))))


def cut_tip(shape: Mask, pose: Pose, length: float) -> Mask:
    """The instrument's last stretch: its width plus `length` pixels."""
    tip = np.zeros_like(shape)
    tip[shape] = (pose.point - _points(shape)) @ pose.direction <= pose.width + length
    return tip


def strongest_region(probability: Map, cut: float, bridge: int = 1) -> Mask:
    """The best supported region above `cut` times the peak. Gaps narrower than `bridge` do not part it."""
    above = probability >= cut * probability.max()
    numbers = cv2.connectedComponents(cv2.dilate(above.view(np.uint8), np.ones((bridge, bridge))))[1] * above
    return numbers == np.bincount(numbers.ravel(), probability.ravel() ** 3)[1:].argmax() + 1


def rings_the_view(region: Mask) -> bool:
    """Large and hollow, as is a trocar's wall, which looks like an instrument but is none."""
    if region.mean() < 0.2:
        return False
    return bool(region.sum() < 0.78 * cv2.contourArea(cv2.convexHull(cv2.findNonZero(region.view(np.uint8)))))


def _points(mask: Mask) -> NDArray[np.float64]:
    """The centres of its pixels, as x and y."""
    return np.argwhere(mask)[:, ::-1].astype(np.float64) + 0.5


def _normal(direction: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.array([-direction[1], direction[0]])


def _unit(vector: NDArray[np.float64]) -> NDArray[np.float64]:
    return vector / (np.linalg.norm(vector) + 1e-9)
