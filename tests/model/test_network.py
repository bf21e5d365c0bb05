import numpy as np
import pytest

from tests.support.models import clip, save_random_model
from tracker.model.architecture import Architecture
from tracker.model.network import Network


@pytest.fixture(scope="module", params=["r_c_cl", "r_cl_c", "r_cl"])
def network(request, tmp_path_factory):
    return save_random_model(
        tmp_path_factory.mktemp("m") / "m", variant=request.param, output_stride=16, lstm_filters=8
    )


def test_the_papers_maps_are_60_by_107():
    import keras

    network = Network(Architecture(), 7)
    assert network.grid == (60, 107)
    assert network.backbone.compute_output_spec(keras.KerasTensor((1, 480, 854, 3)))[-1].shape == (
        1,
        60,
        107,
        512,
    )


@pytest.mark.parametrize("chunks", [(2, 3, 1), (1,) * 6])
def test_a_sequence_gives_the_same_maps_whole_or_in_chunks(network, chunks):
    frames = clip(6)[None]
    expected, _, _ = network(frames, network.initial_state(1))
    state, parts = network.initial_state(1), []
    for part in np.split(frames, np.cumsum(chunks)[:-1], axis=1):
        maps, _, state = network(part, state)
        parts.append(maps)
    np.testing.assert_allclose(np.concatenate(parts, axis=1), expected, atol=1e-4)
    forgetful, _, _ = network(frames[:, -1:], network.initial_state(1))
    assert np.abs(forgetful - expected[:, -1:]).max() > 1e-3


def test_one_tools_past_reaches_no_other_tools_map(network):
    frames, blank = clip(3)[None], network.initial_state(1)
    stirred = tuple(part + np.eye(part.shape[-1], dtype=np.float32)[0] for part in blank)
    changed = np.abs(network(frames, stirred)[0] - network(frames, blank)[0]).max(axis=(0, 1, 2, 3)) > 0
    # Only R+CL+C holds features, not tools, in its state.
    assert changed.tolist() == [True] + [network.architecture.variant == "r_cl_c"] * 2


def test_dilation_only_fills_in_the_cells_between_the_strided_ones():
    strided, dilated = (Network(Architecture(output_stride=stride), 1) for stride in (32, 8))
    dilated.set_weights(strided.get_weights())
    expected = strided.features(clip(1))
    np.testing.assert_allclose(dilated.features(clip(1))[:, ::4, ::4], expected, atol=1e-4 * np.max(expected))
