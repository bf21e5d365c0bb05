"""The teacher's small models on DINOv2's features, and how each is fitted."""

from collections.abc import Callable
from typing import Any

import cv2
import keras
import numpy as np
from keras import layers, ops
from numpy.typing import NDArray

from tracker.model.losses import presence_loss
from tracker.model.wildcat import WildcatPool
from tracker.self_training.features import COLUMNS, ROWS

_EVIDENCE_CELLS = 24
_SUREST_CELLS = 6
_RULED_OUT = 30.0  # taken from the logit of a tool that the labels say is absent
_LIT = 30  # out of 255
_PALE_SHARE, _FIRST_SHARE = 0.06, 0.08
_RIDGE = 0.3
_FIXED_ROUNDS, _FREE_ROUNDS = 2, 3


def pale_cells(pictures: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Each picture's least red cells, as (pictures, ROWS, COLUMNS): a first guess at its instruments."""
    rgb = np.stack([cv2.resize(each, (COLUMNS, ROWS), interpolation=cv2.INTER_AREA) for each in pictures])
    rgb = rgb.astype(np.float32)
    redness = np.where(rgb.max(axis=-1) > _LIT, (rgb[..., 0] - rgb[..., 1]) / (rgb.sum(axis=-1) + 1), 1)
    return redness < np.quantile(redness, _PALE_SHARE, axis=(1, 2), keepdims=True)


def fit_foreground(features: NDArray[np.floating], guess: NDArray[np.generic]) -> NDArray[np.float32]:
    """Weights, then a bias, that take a cell's features to about 1 on an instrument and 0 elsewhere.

    The `guess` at each cell is noisy. A linear map cannot follow the noise; fitted again and again to its
    own answer, it settles on the one direction in which DINOv2 sets instruments apart.
    """
    chosen: np.ndarray = guess.ravel().astype(np.float32)
    cells = np.ones((len(chosen), features.shape[-1] + 1), np.float32)
    cells[:, :-1] = features.reshape(len(chosen), -1)
    penalty = np.diag([_RIDGE * len(cells)] * features.shape[-1] + [0])
    solver = np.linalg.inv(cells.T @ cells + penalty).astype(np.float32)
    for round_ in range(_FIXED_ROUNDS + _FREE_ROUNDS):
        scores = cells @ (solver @ (chosen @ cells))
        chosen = scores > np.quantile(scores, 1 - _FIRST_SHARE)
        if round_ >= _FIXED_ROUNDS:
            chosen = _two_means(scores, chosen)
    return solver @ (chosen @ cells)


def _two_means(scores: NDArray[np.float32], high: NDArray[np.bool_]) -> NDArray[np.bool_]:
    for _ in range(10):
        if high.all() or not high.any():
            break
        high = scores > (scores[high].mean() + scores[~high].mean()) / 2
    return high


def name_head(features: int, tools: int) -> keras.Model:
    """Gives each cell a logit for each tool's name, then one for being any tool."""
    cells = keras.Input((ROWS, COLUMNS, features))
    hidden = layers.Dense(128, "relu")(layers.SpatialDropout2D(0.15)(cells))
    return keras.Model(cells, layers.Dense(tools + 1)(hidden))


def evidence_loss(labels: Any, logits: Any) -> Any:
    """Presence alone, read from each map's highest cells."""
    pooled = WildcatPool(_EVIDENCE_CELLS, alpha=0)(logits[..., :-1])
    return presence_loss(pooled, labels, 2.0) / ops.cast(ops.size(labels), "float32")


def name_loss(targets: Any, logits: Any) -> Any:
    """`targets` holds, for each cell, the frame's presence labels and then the cell's foreground score.

    A foreground cell is one of the tools that may be present, and every tool that is present has some cells.
    """
    targets, logits = (ops.reshape(x, (-1, ROWS * COLUMNS, x.shape[-1])) for x in (targets, logits))
    labels, score = targets[:, :1, :-1], targets[..., -1]
    names, anything = ops.log_softmax(logits[..., :-1]), logits[..., -1]
    possible = ops.cast(labels != 0, "float32")
    foreground = ops.clip((score - 0.25) / 0.3, 0, 1) * ops.max(possible, axis=-1)

    outline = ops.mean(ops.binary_crossentropy(foreground, anything, from_logits=True), axis=1)
    one_of = ops.logsumexp(names - _RULED_OUT * (1 - possible), axis=-1)
    naming = -ops.sum(foreground * one_of, axis=1) / (ops.sum(foreground, axis=1) + 10)

    merit = ops.swapaxes(names + 3 * ops.log(ops.clip(score, 0.02, 0.6))[..., None], 1, 2)
    surest = ops.top_k(merit, _SUREST_CELLS)[1]
    claims = ops.take_along_axis(
        ops.swapaxes(names + ops.log_sigmoid(anything)[..., None], 1, 2), surest, axis=2
    )
    showing = -ops.sum(ops.cast(labels[:, 0] == 1, "float32") * ops.mean(claims, axis=-1), axis=-1)
    return 5 * outline + naming + 0.5 * showing


def tip_head(features: int) -> keras.Model:
    """Gives each cell the logit of being on a tip. It is too small to learn its targets' mistakes."""
    cells = keras.Input((ROWS, COLUMNS, features))
    hidden = layers.Dense(96, "relu")(layers.SpatialDropout2D(0.15)(cells))
    context = layers.AveragePooling2D(2)(layers.Dense(24, "relu")(hidden))
    for _ in range(2):
        context = layers.Conv2D(24, 3, padding="same", activation="relu")(context)
    both = layers.Concatenate()([hidden, layers.UpSampling2D(2, interpolation="bilinear")(context)])
    return keras.Model(cells, layers.Dense(1)(both))


def tip_loss(covered: Any, logits: Any) -> Any:
    """`covered` is the share of each cell that a tip covers."""
    return 5 * ops.mean(2 * covered * ops.softplus(-logits) + (1 - covered) * ops.softplus(logits))


def fit(
    head: keras.Model,
    loss: Callable[[Any, Any], Any],
    batch_of: Callable[[NDArray[np.int64]], tuple[np.ndarray, np.ndarray]],
    batches: NDArray[np.int64],
    rate: float = 5e-3,
) -> None:
    """Takes a step for each row of `batches`, which `batch_of` turns into features and targets."""
    schedule = keras.optimizers.schedules.CosineDecay(rate, len(batches))
    head.compile(keras.optimizers.AdamW(schedule, weight_decay=0.05), loss, jit_compile=False)
    for frames in batches:
        head.train_on_batch(*batch_of(frames))
