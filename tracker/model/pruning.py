"""Narrows a ResNet's stem and first stage, keeping the filters that matter most and differ most.

Those layers cost a third of a thin network. What they find, edges and colours, can be learnt again from a
few thousand frames, as the deeper stages' features cannot.
"""

from collections.abc import Mapping

import numpy as np
from scipy.linalg import qr

# Channels that must be kept or dropped together: the layers that make them, and those that read them.
_GROUPS = (
    (("stem", "layer1_0/conv2"), ("layer1_0/conv1", "layer2_0/conv1", "layer2_0/shortcut")),
    (("layer1_0/conv1",), ("layer1_0/conv2",)),
)


def pruned(weights: Mapping[str, np.ndarray], filters: int, prefix: str = "") -> dict[str, np.ndarray]:
    """`weights`, named as in a saved model after `prefix`, with at most `filters` in those layers."""
    weights = dict(weights)
    for makers, readers in _GROUPS:
        kernel = weights[f"{prefix}{makers[0]}/kernel"]
        if kernel.shape[-1] <= filters:
            continue
        read = [f"{prefix}{layer}/kernel" for layer in readers]
        use = np.sqrt(sum(np.square(weights[name]).sum(axis=(0, 1, 3)) for name in read))
        columns = kernel.reshape(-1, kernel.shape[-1])
        strength = use * weights[f"{prefix}{makers[0]}/norm/gamma"] / (np.linalg.norm(columns, axis=0) + 1e-3)
        # Pivoting takes, each time, the filter that those already taken explain least.
        kept = np.sort(qr(columns * strength, mode="r", pivoting=True)[1][:filters])
        made = tuple(f"{prefix}{layer}/" for layer in makers)
        weights |= {name: value[..., kept] for name, value in weights.items() if name.startswith(made)}
        weights |= {name: weights[name][:, :, kept] for name in read}
    return weights
