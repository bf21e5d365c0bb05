import keras
import numpy as np

from tracker.model.resnet import ResNet10, ResNet18

IMAGES = np.random.default_rng(0).integers(0, 256, (1, 32, 48, 3), np.uint8)


class Wide(ResNet10):
    FILTERS = ResNet18.FILTERS


def weights_of(kind):
    backbone = kind(32, name="resnet")
    backbone.build((None, None, None, 3))
    return backbone, {weight.path: weight for weight in backbone.weights}


def test_only_idle_filters_go_so_the_features_are_the_same():
    keras.utils.set_random_seed(0)
    wide, theirs = weights_of(Wide)
    stream, inner = (np.random.default_rng(seed).permutation(64) < 32 for seed in (1, 2))
    for layer, live in (("stem", stream), ("layer1_0/conv1", inner), ("layer1_0/conv2", stream)):
        theirs[f"resnet/{layer}/norm/gamma"].assign(live.astype(np.float32))
    narrow, ours = weights_of(ResNet10)
    for name, value in narrow.fitted(
        {name: each.numpy() for name, each in theirs.items()}, "resnet/"
    ).items():
        ours[name].assign(value)
    np.testing.assert_allclose(narrow(IMAGES)[-1], wide(IMAGES)[-1], rtol=1e-3, atol=1e-3)


def test_a_filter_is_not_kept_twice():
    _, theirs = weights_of(Wide)
    stored = {name: each.numpy() for name, each in theirs.items()}
    stored["resnet/stem/kernel"][..., 32:] = stored["resnet/stem/kernel"][..., :32]
    kept = ResNet10().fitted(stored, "resnet/")["resnet/stem/kernel"]
    assert np.linalg.matrix_rank(kept.reshape(-1, 32)) == 32
