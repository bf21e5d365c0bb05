import keras
import numpy as np
import pytest
import tensorflow as tf

from tests.support.models import clip
from tracker.model.losses import presence_loss
from tracker.model.network import Network
from tracker.training.optimizer import orthogonalized
from tracker.training.recipe import Recipe
from tracker.training.step import Stepper

LABELS = np.array([[[1, 0], [1, -1]], [[0, 1], [-1, -1]]])
WEIGHTS = np.array([2, 0.5], np.float32)
FRAMES = clip(4, size=(48, 32)).reshape(2, 2, 32, 48, 3)


class Presence:
    def make_weights(self, network):
        return []

    def losses(self, batch, outputs):
        return {"presence": presence_loss(outputs.logits, batch["presence"], WEIGHTS)}


def batch(*fresh):
    return {"frames": FRAMES, "presence": LABELS, "fresh": np.array(fresh)}


def stepper(frozen_stages, **values):
    shape = {"variant": "r_c_cl", "height": 32, "width": 48, "output_stride": 16, "batch_size": 2}
    recipe = Recipe.from_flags(shape | {"batch_statistics": False} | values)
    keras.utils.set_random_seed(0)
    network = Network(recipe.architecture, 2)
    network.backbone.freeze(frozen_stages)
    network.heat_maps.kernel.assign(network.heat_maps.kernel / 30)
    return network, Stepper(tf.distribute.get_strategy(), network, recipe.optimization, Presence())


def test_a_step_is_momentum_on_equation_1_and_l2_at_two_rates():
    network, step = stepper(3, backbone_rate=1e-3, head_rate=1e-1, l2=1e-2)
    named = network.named_weights()
    watched = {"resnet/layer4_1/conv2/kernel": 1e-3, "heat_maps/kernel": 1e-1}
    frozen = named["resnet/layer3_1/conv2/kernel"].numpy()
    velocity = dict.fromkeys(watched, 0)
    for number in range(2):
        with tf.GradientTape() as tape:
            loss = presence_loss(network(FRAMES, network.initial_state(2))[1], LABELS, WEIGHTS) / 3
        expected = {}
        for name, gradient in tape.gradient(loss, {name: named[name].value for name in watched}).items():
            velocity[name] = 0.9 * velocity[name] + gradient + 1e-2 * named[name].numpy()
            expected[name] = named[name].numpy() - 0.5 * watched[name] * velocity[name]
        outcome = step(batch(True, True), number, 0.5, [False, True])
        assert outcome.losses["presence"] == pytest.approx(float(loss), rel=1e-4)
        assert outcome.sync_flags == [False, True]
        for name in watched:
            np.testing.assert_allclose(named[name].numpy(), expected[name], rtol=1e-4, atol=1e-6)
    np.testing.assert_array_equal(named["resnet/layer3_1/conv2/kernel"].numpy(), frozen)


def test_each_lane_carries_its_own_state_until_it_is_fresh():
    network, step = stepper(4, head_rate=0, lstm_rate=0, batch_statistics=True)
    step(batch(True, True), 0, 1, [False])
    step(batch(False, True), 1, 1, [False])
    *_, once = network(FRAMES, network.initial_state(2))
    *_, twice = network(FRAMES, once)
    memory = step.state()[1]
    assert np.abs(twice[1] - once[1]).max() > 1e-4
    np.testing.assert_allclose(memory, [twice[1][0], once[1][1]], atol=1e-6)


@pytest.mark.parametrize("shape", [(6, 40), (40, 6), (8, 12)])
def test_muon_keeps_a_gradients_directions_and_evens_out_their_lengths(shape):
    random = np.random.default_rng(0)
    left, _, right = np.linalg.svd(random.normal(size=shape), full_matrices=False)
    gradient = 1e-3 * (left * np.geomspace(1, 0.02, min(shape))) @ right
    lengths = left.T @ orthogonalized(tf.constant(gradient, tf.float32)).numpy() @ right.T
    np.testing.assert_allclose(lengths, np.diag(np.diag(lengths)), atol=0.01)
    assert 0.6 < np.diag(lengths).min() < np.diag(lengths).max() < 1.3
    assert not orthogonalized(tf.zeros(shape)).numpy().any()
