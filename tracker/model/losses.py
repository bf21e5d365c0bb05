"""What training minimises. Each loss is a sum over the batch, for the caller to divide."""

from typing import Any

from keras import ops


def presence_loss(logits: Any, labels: Any, class_weights: Any) -> Any:
    """Equation 1, times N. A negative label is unknown, or a padded step, and adds nothing."""
    present, absent = ops.cast(labels == 1, logits.dtype), ops.cast(labels == 0, logits.dtype)
    return ops.sum(class_weights * present * ops.softplus(-logits) + absent * ops.softplus(logits))
