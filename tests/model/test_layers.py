"""One contract for every layer, then what each computes."""

import keras
import numpy as np
import pytest

from tracker.model.conv_lstm import ConvLSTM, ConvLSTM2DCell
from tracker.model.conv_norm import ConvNorm
from tracker.model.decoder import Decoder
from tracker.model.wildcat import HeatMaps, WildcatPool


def noise(*shape):
    return np.random.default_rng(shape).normal(size=shape).astype(np.float32)


STATE = (noise(2, 4, 6, 3), noise(2, 4, 6, 3) / 2)
LAYERS = [
    (ConvNorm, {"filters": 4, "size": 3, "stride": 2, "odd": True}, [noise(2, 7, 8, 3)], (2, 4, 4, 4)),
    (WildcatPool, {"k": 3, "alpha": 0.5}, [noise(2, 3, 4, 6, 5)], (2, 3, 5)),
    (HeatMaps, {"maps": 3, "multi_maps": 4}, [noise(2, 4, 6, 8)], (2, 4, 6, 3)),
    (ConvLSTM2DCell, {"filters": 3, "separate_state": True}, [noise(2, 4, 6, 5), STATE], (2, 4, 6, 3)),
    (ConvLSTM, {"filters": 3, "outputs": 5}, [noise(2, 2, 4, 6, 5), STATE], (2, 2, 4, 6, 5)),
    (Decoder, {"filters": 4}, [(noise(1, 5, 8, 2), noise(1, 3, 4, 3), noise(1, 2, 2, 5))], (1, 5, 8, 4)),
]


@pytest.mark.parametrize(
    ("kind", "settings", "inputs", "shape"), LAYERS, ids=lambda x: getattr(x, "__name__", "")
)
def test_a_layer_rebuilds_from_its_config_and_runs_in_mixed_precision(kind, settings, inputs, shape):
    def first_output(layer):
        return np.asarray(keras.ops.cast(keras.tree.flatten(layer(*inputs))[0], "float32"))

    layer = kind(**settings)
    expected = first_output(layer)
    assert expected.shape == shape
    for dtype, tolerance in (("float32", 1e-6), ("mixed_bfloat16", 0.05)):
        copy = kind.from_config(layer.get_config() | {"dtype": dtype})
        first_output(copy)
        copy.set_weights(layer.get_weights())
        np.testing.assert_allclose(first_output(copy), expected, atol=tolerance * np.abs(expected).max())


def test_wildcat_adds_a_share_of_the_lowest_cells_to_the_highest():
    maps = np.array([5, 3, 0, -1, -2, 1], np.float32).reshape(1, 2, 3, 1)
    assert WildcatPool()(maps).numpy().item() == pytest.approx(5 - 0.6 * 2)
    assert WildcatPool(k=2)(maps).numpy().item() == pytest.approx(4 - 0.6 * 1.5)


def test_multi_maps_are_the_mean_of_consecutive_filters():
    layer, features = HeatMaps(3, multi_maps=4), noise(2, 5, 8)
    maps = layer(features)
    twelve = features @ layer.kernel.numpy().reshape(8, 12)
    np.testing.assert_allclose(maps, twelve.reshape(2, 5, 3, 4).mean(axis=-1), atol=1e-6)


def test_the_folded_norm_is_the_norm():
    layer, x = ConvNorm(4, 3), noise(2, 5, 5, 3)
    layer(x, training=True)
    layer.norm.set_weights([noise(4), noise(4) + 1, noise(4) - 1, noise(4) ** 2])
    expected = layer.norm(keras.ops.conv(x, layer.kernel, padding="same"))
    np.testing.assert_allclose(layer(x), expected, rtol=1e-4, atol=1e-4)


def test_the_cell_agrees_with_the_stock_conv_lstm():
    sequence, cell = noise(2, 3, 4, 6, 5), ConvLSTM2DCell(3)
    state = STATE
    for step in range(3):
        state = cell(sequence[:, step], state)
    stock = keras.layers.ConvLSTM2D(3, 3, padding="same")
    stock.build(sequence.shape)
    stock.set_weights([cell.kernel.numpy(), cell.recurrent_kernel.numpy(), np.repeat([0, 1, 0, 0], 3)])
    np.testing.assert_allclose(state[0], stock(sequence, initial_state=list(STATE)), atol=1e-5)
