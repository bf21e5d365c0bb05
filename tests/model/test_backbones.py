"""One contract for every backbone in the table."""

from math import ceil
from pkgutil import resolve_name

import keras
import numpy as np
import pytest

from tracker.model.backbones import BACKBONES

IMAGES = np.random.default_rng(0).integers(0, 256, (1, 33, 48, 3), np.uint8)


def built(layer):
    layer.build((None, None, None, 3))
    return layer


@pytest.mark.parametrize("name", BACKBONES)
def test_a_backbone_keeps_the_contract(name):
    kind = resolve_name(BACKBONES[name].layer)
    backbone = built(kind(16, True, True))
    stages = backbone(IMAGES)
    assert backbone.strides == (8, 16, 16)
    assert [stage.shape for stage in stages] == [
        (1, ceil(33 / stride), ceil(48 / stride), width)
        for stride, width in zip(backbone.strides, backbone.widths, strict=True)
    ]

    copy = built(kind.from_config(backbone.get_config() | {"dtype": "mixed_bfloat16"}))
    copy.set_weights(backbone.get_weights())
    found = keras.ops.cast(copy(IMAGES)[-1], "float32")
    np.testing.assert_allclose(found, stages[-1], atol=0.08 * np.abs(stages[-1]).max())
    assert len({weight.path for weight in copy.weights}) == len(copy.weights)

    learning = []
    for frozen in range(5):
        backbone.freeze(frozen)
        learning.append(len(backbone.trainable_weights))
    assert (np.diff(learning) < 0).all() and learning[-1] == 0

    with pytest.raises((KeyError, ValueError)):
        backbone.load_pretrained({})
