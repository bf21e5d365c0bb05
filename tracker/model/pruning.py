"""Cuts a ResNet down to a thin one that gives nearly the same features, before any training.

Layer by layer, it keeps the channels that best stand in for the rest, and fits each kernel by least squares
to the wide network's output (He et al. 2017). Each fit starts from the thin layers before it, and so makes up
for some of their error.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from keras import ops
from numpy.typing import NDArray
from scipy.linalg import cho_factor, cho_solve

from tracker.model.conv_norm import EPSILON, ConvNorm
from tracker.model.resnet import Block, ResNet18, imagenet_normalize

Array = NDArray[np.float32]
Channels = NDArray[np.intp]

_BATCH = 16
_MOST_CELLS = 30_000  # that a fit looks at
_RIDGE = 0.003
_ROUNDS = 3


def prune(wide: ResNet18, thin: ResNet18, images: NDArray[np.uint8]) -> None:
    """Fills `thin`, which has some of the blocks of `wide` and the same shortcuts."""
    theirs = _in_batches(wide.enter, images)
    kept = _telling_channels(theirs, _kernel(wide.blocks[0].convs[0]), thin.stem.filters)
    stem, bias = (ops.convert_to_numpy(part)[..., kept] for part in wide.stem.folded())
    some = ops.convert_to_tensor(images[:: -(-len(images) // (2 * _BATCH))])
    raw = np.asarray(wide.stem(imagenet_normalize(some, "float32")))[..., kept].reshape(-1, len(kept)) - bias
    _set(thin.stem, stem, bias, raw.mean(axis=0), raw.var(axis=0))
    ours, sources = theirs[..., kept], {block.name: index for index, block in enumerate(wide.blocks)}
    starts = [sources[block.name] for block in thin.blocks]
    for block, start, end in zip(thin.blocks, starts, [*starts[1:], len(wide.blocks)], strict=True):
        source = wide.blocks[start]
        inner = np.maximum(_in_batches(source.convs[0], theirs), 0)
        for each in wide.blocks[start:end]:
            theirs = _in_batches(each, theirs)
        kept = _fit_block(block, source, ours, kept, inner, theirs)
        ours = _in_batches(block, ours)


def _fit_block(
    block: Block, source: Block, x: Array, kept: Channels, inner: Array, output: Array
) -> Channels:
    """`x` has the channels `kept` of the source's input. Returns those of `output` that the block gives."""
    (first, second), (one, two) = block.convs, map(_kernel, source.convs)
    chosen = _telling_channels(inner, two, first.filters)
    _fit([(first, x, one[:, :, kept][..., chosen])], inner[..., chosen])
    terms = [(second, np.maximum(_in_batches(first, x), 0), two[:, :, chosen])]
    if block.shortcut and source.shortcut:
        _fit([*terms, (block.shortcut, x, _kernel(source.shortcut)[:, :, kept])], output)
        return np.arange(block.width)
    _fit([(layer, each, kernel[..., kept]) for layer, each, kernel in terms], output[..., kept], x)
    return kept


def _telling_channels(x: Array, reader: Array, count: int) -> Channels:
    """Takes, each time, the channel that explains most of what is still missing to the kernel `reader`."""
    cells = x.reshape(-1, x.shape[-1])
    left = np.cov(cells[_some(len(cells))], rowvar=False)
    use = np.einsum("hwif,hwjf->ij", reader, reader, optimize=True)
    chosen: list[int] = []
    for _ in range(count):
        gains = ((use @ left) * left).sum(axis=0) / (np.abs(np.diag(left)) + 1e-6)
        gains[chosen] = -np.inf
        chosen.append(best := int(gains.argmax()))
        left = left - np.outer(left[best], left[best]) / (abs(left[best, best]) + 1e-9)
    return np.sort(chosen)


def _fit(terms: Sequence[tuple[ConvNorm, Array, Array]], target: Array, skip: Array | None = None) -> None:
    """Sets layers so that the ReLU of their sum, with `skip`, is near `target`.

    Each comes with its input, and with the kernel that it keeps where the inputs are too few to say.
    """
    cells = np.unravel_index(_some(target[..., 0].size), target.shape[:-1])
    patches = np.concatenate([_patches(layer, x, *cells) for layer, x, _ in terms], axis=1)
    mean = patches.mean(axis=0)
    patches -= mean
    prior = np.concatenate([kernel.reshape(-1, target.shape[-1]) for _, _, kernel in terms])
    gram = patches.T @ patches
    gram[np.diag_indices_from(gram)] += np.diag(gram).mean() * (_RIDGE + len(gram) / len(patches) / 2) + 1e-6
    solve = partial(cho_solve, cho_factor(gram))
    start = patches @ prior + (0 if skip is None else skip[cells])
    wanted, fitted = target[cells], start + np.mean(target[cells] - start, axis=0)
    for _ in range(_ROUNDS):
        # Where the ReLU gives nothing, any negative value will do.
        error = np.where(wanted > 0, wanted, np.minimum(fitted, 0)) - start
        change, offset = solve(patches.T @ error), error.mean(axis=0)
        fitted = start + patches @ change + offset
    at = 0
    for layer, _, kernel in terms:
        rows = slice(at, at := at + kernel[..., 0].size)
        weights = (prior + change)[rows]
        own = mean[rows] @ weights
        bias = offset / len(terms) - own
        _set(layer, weights.reshape(kernel.shape), bias, own, (patches[:, rows] @ weights).var(axis=0))


def _set(layer: ConvNorm, kernel: Array, bias: Array, mean: Array, variance: Array) -> None:
    """`mean` and `variance` are of the kernel's output. Filters get length 1, and so learn at one pace."""
    length = np.sqrt(np.square(kernel).sum(axis=(0, 1, 2))) + 1e-6
    spread = variance / length**2
    layer.kernel.assign(kernel / length)
    layer.norm.set_weights([length * np.sqrt(spread + EPSILON), bias + mean, mean / length, spread])


def _patches(layer: ConvNorm, x: Array, frames: Channels, rows: Channels, columns: Channels) -> Array:
    """What the layer reads for each of some cells of its output, in the order of its kernel."""
    x, taps = _in_batches(layer.padded, x), range(0, layer.size * layer.dilation, layer.dilation)
    rows, columns = rows * layer.stride, columns * layer.stride
    return np.concatenate([x[frames, rows + down, columns + across] for down in taps for across in taps], 1)


def _some(count: int) -> Channels:
    return np.random.default_rng(0).permutation(count)[:_MOST_CELLS]


def _kernel(layer: ConvNorm) -> Array:
    return np.asarray(layer.folded()[0], np.float32)


def _in_batches(layer: Callable[[Any], Any], x: np.ndarray) -> Array:
    batches = (ops.convert_to_tensor(x[at : at + _BATCH]) for at in range(0, len(x), _BATCH))
    return np.concatenate([np.asarray(ops.cast(layer(batch), "float32")) for batch in batches])
