"""Fits the layer that tells surgery from anything else, to the training frames alone."""

import cv2
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.model.network import Network, pooled
from tracker.records import augment
from tracker.records.pipeline import TrainingFrames
from tracker.training.validation import plain_frames

FEWEST_OPERATIONS = 5  # with fewer, there is no telling how far off another operation may lie

_MOST_FRAMES = 900
_RIDGE = 0.01  # of the mean variance
_GREY_SHARE = 0.08
_MARGIN = 2.0  # times the distance within which 95% of another operation's frames lie
_WIDENING_MARGIN = 1.3
_VARIED = augment.Augmentation(colour=0.6, blur=0.3, flip=True, rotation=20, zoom=0.3)

Features = NDArray[np.float64]


def fit_in_body(network: Network, frames: TrainingFrames) -> bool:
    """False if there are too few operations to fit it to."""
    features, operations = _features(network, frames, varied=True)
    if operations.max() + 1 < FEWEST_OPERATIONS:
        return False
    folds = (operations % FEWEST_OPERATIONS == fold for fold in range(FEWEST_OPERATIONS))
    unseen = np.concatenate([_distances(features[out], *_gaussian(features[~out])) for out in folds])
    _set_limit(network, *_gaussian(features), _MARGIN * np.quantile(unseen, 0.95))
    return True


def widen_in_body(network: Network, frames: TrainingFrames) -> None:
    """Makes a layer that was fitted elsewhere take in these frames, as from another hospital."""
    assert network.in_body
    mean, whitening = network.in_body.get_weights()
    distances = _distances(_features(network, frames, varied=False)[0], mean, whitening)
    _set_limit(network, mean, whitening, max(1, _WIDENING_MARGIN * np.quantile(distances, 0.95)))


def _set_limit(network: Network, mean: Features, whitening: Features, limit: float) -> None:
    assert network.in_body
    network.in_body.set_weights([mean, whitening / np.sqrt(limit)])


def _features(network: Network, frames: TrainingFrames, varied: bool) -> tuple[Features, NDArray[np.intp]]:
    """Of frames that show a tool, and so are in the body, with the number of each one's operation."""
    shown = np.flatnonzero((frames.labels() == 1).any(axis=1))
    operations = np.unique(
        np.array([frames.video_of(frame).operation for frame in shown.tolist()]), return_inverse=True
    )[1]
    random, chances = np.random.default_rng(0), 1 / np.bincount(operations)[operations]
    chosen = np.sort(random.choice(len(shown), min(_MOST_FRAMES, len(shown)), False, chances / chances.sum()))
    size = network.architecture.width, network.architecture.height
    look = tf.function(lambda rgb: pooled(network.backbone(rgb[None]))[0], autograph=False)
    features = []
    for rgb, _ in plain_frames(frames, shown[chosen].tolist(), size, crop=True):
        if varied:
            rgb = augment.warp(rgb, augment.random_view(_VARIED, size, random))
            rgb = augment.degrade(augment.recolour(rgb, _VARIED, random), _VARIED, random)
            if random.random() < _GREY_SHARE:
                rgb = cv2.cvtColor(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        features.append(look(rgb).numpy())
    return np.array(features, np.float64), np.unique(operations[chosen], return_inverse=True)[1]


def _gaussian(features: Features) -> tuple[Features, Features]:
    """The mean, and the matrix that whitens what is left."""
    mean = features.mean(axis=0)
    variances, axes = np.linalg.eigh((features - mean).T @ (features - mean) / len(features))
    return mean, axes / np.sqrt(variances + _RIDGE * variances.mean() + 1e-9)


def _distances(features: Features, mean: Features, whitening: Features) -> Features:
    return np.square((features - mean) @ whitening).sum(axis=1)
