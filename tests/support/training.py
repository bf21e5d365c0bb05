"""Runs small enough for tests, with no weights to fetch."""

import numpy as np
import safetensors.numpy

from tracker.bundle.store import read_weights

TINY = [
    "--height=32",
    "--width=48",
    "--output_stride=32",
    "--imagenet_weights=",
    "--frozen_stages=3",
    "--batch_size=2",
    "--head_rate=0.01",
    "--backbone_rate=0.0001",
    "--l2=0",
    "--epochs=2",
    "--steps_per_epoch=3",
    "--precision=float32",
    "--noint8",
]
SECOND_STAGE = [
    "--variant=r_cl_c",
    "--lstm_filters=4",
    "--unroll=2",
    "--frozen_stages=4",
    "--backbone_rate=0",
    "--masked_frames=0.5",
]


def same_weights(first, second):
    one, other = read_weights(first), read_weights(second)
    return one.keys() == other.keys() and all(np.array_equal(one[name], other[name]) for name in one)


def write_tiny_dinov2(path, width=64):
    """One block with random weights, under the hub's names."""
    shapes = {
        "embeddings.cls_token": (1, 1, width),
        "embeddings.position_embeddings": (1, 17, width),
        "embeddings.patch_embeddings.projection.weight": (width, 3, 14, 14),
        "embeddings.patch_embeddings.projection.bias": (width,),
        "layernorm.weight": (width,),
        "layernorm.bias": (width,),
    }
    block = "encoder.layer.0."
    attention = [f"attention.attention.{part}" for part in ("query", "key", "value")]
    for name in (*attention, "attention.output.dense", "mlp.fc1", "mlp.fc2"):
        shapes |= {f"{block}{name}.weight": (width, width), f"{block}{name}.bias": (width,)}
    for n in (1, 2):
        vectors = (f"norm{n}.weight", f"norm{n}.bias", f"layer_scale{n}.lambda1")
        shapes |= {block + name: (width,) for name in vectors}
    random = np.random.default_rng(0)
    tensors = {name: random.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    tensors["layernorm.weight"] += 1
    safetensors.numpy.save_file(tensors, path)
    return path
