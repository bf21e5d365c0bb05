import keras
import numpy as np
import pytest

from tracker.model.pruning import prune
from tracker.model.resnet import ResNet18


class Wide(ResNet18):
    STEM, WIDTHS, FILTERS = 8, (8, 8, 12, 12), ((8, 8), (8, 8), (8,), (8,))


class Narrow(Wide):
    STEM, WIDTHS, FILTERS = 4, (4, 8, 12, 12), ((4,), (4, 4), (4,), (4,))


def built(kind, *shape):
    backbone = kind(*shape)
    backbone.build((None, None, None, 3))
    return backbone


@pytest.mark.parametrize("shape", [(32,), (16, True, True)])
@pytest.mark.parametrize("seed", range(2))
def test_idle_and_repeated_filters_go_and_the_features_stay(seed, shape):
    keras.utils.set_random_seed(seed)
    random, wide, thin = np.random.default_rng(seed), built(Wide, *shape), built(Narrow, *shape)
    for layer in (block.convs[0] for block in wide.blocks):
        layer.kernel.assign(layer.kernel.numpy()[..., random.permutation(8) % 4])
    live = (random.permutation(8) < 4).astype(np.float32)
    for layer, scale in (
        (wide.stem, live),
        (wide.blocks[0].convs[1], live),
        (wide.blocks[1].convs[1], 0 * live),
    ):
        layer.norm.gamma.assign(scale)
    images, unseen = np.split(random.integers(0, 256, (68, 64, 96, 3), np.uint8), [64])
    prune(wide, thin, images)
    for ours, theirs in zip(thin(unseen), wide(unseen), strict=True):
        assert np.square(ours - theirs).mean() < 0.05 * np.var(theirs)
    # The stored statistics are the true ones, so training may also use each batch's.
    assert np.square(thin(images, training=True)[0] - wide(images)[0]).mean() < 0.05 * np.var(wide(images)[0])
