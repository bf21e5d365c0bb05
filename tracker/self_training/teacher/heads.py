"""Small networks on the features. Each gives a cell a logit for each tool, then one for "not background"."""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
from keras import layers, ops
from numpy.typing import NDArray

from tracker.model.losses import presence_loss
from tracker.model.wildcat import WildcatPool
from tracker.self_training.teacher.features import COLUMNS, ROWS

_EVIDENCE_CELLS = 24
_SUREST_CELLS = 6
RULED_OUT = 30.0  # taken from the logit of a tool that the labels say is absent


def tool_head(features: int, tools: int) -> keras.Model:
    """Names each cell of an instrument, shaft included."""
    cells = keras.Input((ROWS, COLUMNS, features))
    hidden = layers.Dense(128, "relu")(layers.SpatialDropout2D(0.15)(cells))
    return keras.Model(cells, layers.Dense(tools + 1)(hidden))


def evidence_loss(labels: Any, logits: Any) -> Any:
    """Presence alone, read from each map's highest cells."""
    pooled = WildcatPool(_EVIDENCE_CELLS, alpha=0)(logits[..., :-1])
    return presence_loss(pooled, labels, 2.0) / ops.cast(ops.size(labels), "float32")


def tool_loss(targets: Any, logits: Any) -> Any:
    """`targets` holds, for each cell, the frame's presence labels and then the cell's foreground score.

    A foreground cell is one of the tools that are present, and every such tool has some cells.
    """
    targets, logits = (ops.reshape(x, (-1, ROWS * COLUMNS, x.shape[-1])) for x in (targets, logits))
    labels, score = targets[:, :1, :-1], targets[..., -1]
    names, anything = ops.log_softmax(logits[..., :-1]), logits[..., -1]
    possible = ops.cast(labels != 0, "float32")
    foreground = ops.clip((score - 0.25) / 0.3, 0, 1) * ops.max(possible, axis=-1)
    outline = ops.mean(ops.binary_crossentropy(foreground, anything, from_logits=True), axis=1)
    one_of = ops.logsumexp(names - RULED_OUT * (1 - possible), axis=-1)
    naming = -ops.sum(foreground * one_of, axis=1) / (ops.sum(foreground, axis=1) + 10)

    merit = ops.swapaxes(names + 3 * ops.log(ops.clip(score, 0.02, 0.6))[..., None], 1, 2)
    surest = ops.top_k(merit, _SUREST_CELLS)[1]
    claims = ops.take_along_axis(
        ops.swapaxes(names + ops.log_sigmoid(anything)[..., None], 1, 2), surest, axis=2
    )
    showing = -ops.sum(ops.cast(labels[:, 0] == 1, "float32") * ops.mean(claims, axis=-1), axis=-1)
    return 5 * outline + naming + 0.5 * showing


def tip_head(features: int, tools: int) -> keras.Model:
    """Finds tips. It sees a cell's surroundings, but is too small to learn its targets' mistakes."""
    cells = keras.Input((ROWS, COLUMNS, features))
    hidden = layers.Dense(96, "relu")(layers.SpatialDropout2D(0.15)(cells))
    context = layers.AveragePooling2D(2)(layers.Dense(24, "relu")(hidden))
    for _ in range(2):
        context = layers.Conv2D(24, 3, padding="same", activation="relu")(context)
    both = layers.Concatenate()([hidden, layers.UpSampling2D(2, interpolation="bilinear")(context)])
    return keras.Model(cells, layers.Dense(tools + 1)(both))


def tip_loss(targets: Any, logits: Any) -> Any:
    """`targets` holds the share of each cell that each tool's tip covers."""
    tip, anything = ops.minimum(ops.sum(targets, axis=-1), 1), logits[..., -1]
    outline = ops.mean(2 * tip * ops.softplus(-anything) + (1 - tip) * ops.softplus(anything))
    naming = -ops.sum(targets * ops.log_softmax(logits[..., :-1])) / (ops.sum(targets) + 1)
    return 5 * outline + 0.5 * naming


def fit(
    head: keras.Model,
    loss: Callable[[Any, Any], Any],
    batch_of: Callable[[NDArray[np.int64]], tuple[np.ndarray, np.ndarray]],
    batches: NDArray[np.int64],
) -> None:
    """Takes a step for each row of `batches`, which `batch_of` turns into features and targets."""
    rate = keras.optimizers.schedules.CosineDecay(5e-3, len(batches))
    head.compile(keras.optimizers.AdamW(rate, weight_decay=0.05), loss, jit_compile=False)
    for frames in batches:
        head.train_on_batch(*batch_of(frames))
