"""The quicker kernels against the portable layers, and the step as it would run on a GPU."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python.framework.kernels import get_registered_kernels_for_op

from tests.support.models import clip
from tests.support.thin_backbone import thin  # noqa: F401
from tracker.model.losses import presence_loss
from tracker.model.network import Network
from tracker.training.kernels import choose_kernels, fused_norm, synchronized_norm
from tracker.training.recipe import shipped_recipe
from tracker.training.step import Stepper


@pytest.mark.parametrize("kernel", [fused_norm, synchronized_norm])
def test_a_norms_outputs_gradients_and_statistics_are_those_of_keras(kernel):
    random = np.random.default_rng(0)
    x, upstream = (tf.constant(random.normal(2, 3, (2, 3, 4, 5)), tf.float32) for _ in range(2))
    start = list(random.uniform(0.5, 2, (4, 5)))

    def outcome(normalize):
        norm = keras.layers.BatchNormalization(momentum=0.9, epsilon=1e-5)
        norm.build(x.shape)
        norm.set_weights(start)
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = normalize(norm, x)
        return [y, *tape.gradient(y, [x, norm.gamma.value, norm.beta.value], upstream), *norm.get_weights()]

    stock = outcome(lambda norm, x: norm(x, training=True))
    for found, expected in zip(outcome(kernel), stock, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-4)


class Presence:
    def make_weights(self, network):
        return []

    def losses(self, batch, outputs):
        return {"presence": presence_loss(outputs.logits, batch["presence"], 1.0)}


def small_step(name, backbone, on_gpu, compiled=False, dtype="float32", supplier=None, **changes):
    recipe = shipped_recipe(name, backbone=backbone, height=32, width=48, batch_size=2, **changes)
    keras.utils.set_random_seed(0)
    network, unroll = Network(recipe.architecture, 2, dtype), recipe.optimization.unroll
    network.backbone.freeze(recipe.optimization.frozen_stages)
    choose_kernels(network, on_gpu, 1)
    batch = {
        "frames": tf.constant(clip(2 * unroll, size=(48, 32)).reshape(2, unroll, 32, 48, 3)),
        "presence": tf.constant(np.arange(4 * unroll).reshape(2, unroll, 2) % 3 - 1),
        "fresh": tf.constant([False, True]),
    }
    strategy = tf.distribute.get_strategy()
    return Stepper(strategy, network, recipe.optimization, supplier or Presence(), compiled), batch


@pytest.mark.parametrize(
    ("name", "changes"),
    [("paper/r_c_m4", {}), ("paper/r_cl", {"unroll": 2, "optimizer": "adam", "frozen_stages": 4})],
)
def test_the_compiled_step_is_the_plain_one(thin, name, changes):  # noqa: F811
    ends = []
    for on_gpu in (True, False):
        step, batch = small_step(name, thin, on_gpu, compiled=on_gpu, **changes)
        start = {name: weight.numpy() for name, weight in step.variables.items()}
        losses = [step(batch, number, 1, [False]).losses["presence"] for number in range(2)]
        assert step.compiled == on_gpu
        moves = [(weight.numpy() - start[name]).ravel() for name, weight in step.variables.items()]
        ends.append((losses, np.concatenate(moves), step.state()))
    for compiled, plain in zip(*ends, strict=True):
        np.testing.assert_allclose(compiled, plain, rtol=1e-2, atol=1e-4)
    assert np.abs(ends[0][1]).max() > 1e-3


def test_a_step_that_cannot_be_compiled_runs_as_it_is(thin):  # noqa: F811
    class InPython(Presence):
        def losses(self, batch, outputs):
            weight = tf.numpy_function(lambda: np.float32(2), [], tf.float32)
            return {"presence": tf.reshape(weight, []) * super().losses(batch, outputs)["presence"]}

    step, batch = small_step("paper/r_c_m1", thin, False, True, supplier=InPython(), frozen_stages=4)
    assert step(batch, 0, 1, [False]).losses["presence"] > 0 and not step.compiled


@pytest.mark.skipif(not tf.test.is_built_with_cuda(), reason="This TensorFlow has no GPU kernels.")
@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("paper/r_c_m4_mask", {}),
        ("paper/r_c_m1", {"optimizer": "muon"}),
        ("paper/r_cl", {"unroll": 2}),
        ("cpu/r_cl_c", {"unroll": 2, "lstm_filters": 4, "decoder_filters": 4, "frozen_stages": 2}),
    ],
)
def test_each_operation_of_a_step_has_a_gpu_kernel(thin, name, changes):  # noqa: F811
    step, batch = small_step(name, thin, True, dtype="mixed_bfloat16", **changes)
    operations = step.traced(batch, 1).graph.get_operations()

    def fits(operation, kernel):
        return kernel.device_type in ("GPU", "DEFAULT") and all(
            operation.node_def.attr[rule.name].type in (0, *rule.allowed_values.list.type)
            for rule in kernel.constraint
        )

    lacking = {
        (operation.type, *(tensor.dtype.name for tensor in operation.inputs))
        for operation in operations
        if not any(fits(operation, kernel) for kernel in get_registered_kernels_for_op(operation.type).kernel)
    }
    assert not lacking
    kinds = {operation.type for operation in operations}
    assert "SpaceToBatchND" not in kinds
    assert ("FusedBatchNormV3" in kinds) == (name != "paper/r_cl")
