"""A student's dense losses. Each is a sum over the batch."""

from typing import Any

from keras import ops

_HEAT_WEIGHT, _BOX_WEIGHT, _MASK_WEIGHT = 200.0, 4.0, 20.0


def dense_losses(maps: Any, targets: Any, tools: int) -> dict[str, Any]:
    """A student's losses against a teacher's targets, whose layout is in `dense_targets`."""
    heat, sides, weight, tip = (
        targets[..., :tools],
        targets[..., tools:-2],
        targets[..., -2],
        targets[..., -1],
    )
    known = ops.cast(heat >= 0, "float32")
    heat_loss = known * ops.binary_crossentropy(ops.maximum(heat, 0), maps[..., :tools], from_logits=True)
    overlap = _generalized_iou(ops.exp(ops.minimum(maps[..., tools:-1], 6)), sides)
    tip_loss = ops.max(known, axis=-1) * ops.binary_crossentropy(tip, maps[..., -1], from_logits=True)
    cells = maps.shape[-3] * maps.shape[-2]
    return {
        "heat": _HEAT_WEIGHT / cells * ops.sum(heat_loss),
        "box": _BOX_WEIGHT * ops.sum(weight * (1 - overlap)),
        "mask": _MASK_WEIGHT / cells * ops.sum(tip_loss),
    }


def _generalized_iou(first: Any, second: Any) -> Any:
    """Of two boxes round one point, each given by its distances to the left, top, right and bottom."""

    def area(sides: Any) -> Any:
        return (sides[..., 0] + sides[..., 2]) * (sides[..., 1] + sides[..., 3])

    shared, hull = area(ops.minimum(first, second)), area(ops.maximum(first, second)) + 1e-6
    union = area(first) + area(second) - shared + 1e-6
    return shared / union - (hull - union) / hull
