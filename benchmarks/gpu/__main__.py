"""The networks on Keras's JAX back end: `KERAS_BACKEND=jax python -m benchmarks.gpu`.

It needs JAX and no TensorFlow, and is meant for a GPU. The weights are random, and nothing is trained.
"""

import time

import jax
import numpy as np

from tracker.model.architecture import Architecture
from tracker.model.losses import presence_loss
from tracker.model.network import Network

TOOLS, FRAMES, REPEATS = 7, 16, 10
SHAPES = {
    "R+C": Architecture(),
    "R+C+CL": Architecture(variant="r_c_cl"),
    "R+CL+C": Architecture(variant="r_cl_c"),
    "R+CL": Architecture(variant="r_cl"),
    "Ours": Architecture(
        variant="r_cl_c", height=224, width=384, output_stride=32, decoder_filters=64, lstm_filters=16
    ),
}


def milliseconds(function, *arguments):
    jax.block_until_ready(function(*arguments))
    start = time.perf_counter()
    for _ in range(REPEATS):
        jax.block_until_ready(function(*arguments))
    return 1000 * (time.perf_counter() - start) / REPEATS


def measure(shape):
    """Milliseconds for one frame, and for the gradients of the paper's batch in its stage of training."""
    network = Network(shape, TOOLS, "mixed_bfloat16")
    network.backbone.freeze(4 * shape.recurrent)
    lanes, steps = (1, FRAMES) if shape.recurrent else (FRAMES, 1)
    pixels = np.random.default_rng(0).integers(0, 256, (lanes, steps, shape.height, shape.width, 3), np.uint8)
    weights = [
        [each.value for each in kind]
        for kind in (network.trainable_variables, network.non_trainable_variables)
    ]

    def loss(learning, fixed, frames):
        (_, logits, _), _ = network.stateless_call(
            learning, fixed, frames, network.initial_state(lanes), training=True
        )
        return presence_loss(logits, np.ones(logits.shape), 1.0)

    frames = jax.device_put(pixels)
    one = milliseconds(jax.jit(network.stateless_call), *weights, frames[:1, :1], network.initial_state(1))
    return one, milliseconds(jax.jit(jax.grad(loss)), *weights, frames)


if __name__ == "__main__":
    print(jax.devices()[0].device_kind)
    print(f"\n| Network | One frame | Gradients of {FRAMES} frames |\n|---|---|---|")
    for name, shape in SHAPES.items():
        print("| {} | {:.1f} ms | {:.0f} ms |".format(name, *measure(shape)), flush=True)
