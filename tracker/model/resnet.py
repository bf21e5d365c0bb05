"""ResNets, with the strides of their last stages dropped (§3.1.1) and those stages dilated."""

from collections.abc import Mapping
from typing import Any

import keras
import numpy as np
from keras import ops

from tracker.model.conv_norm import ConvNorm
from tracker.model.pruning import pruned

_NORM_PARTS = ("weight", "bias", "running_mean", "running_var")  # in the order of Keras's weights


def imagenet_normalize(images: Any, dtype: str) -> Any:
    mean = np.array([123.675, 116.28, 103.53], np.float32)
    deviation = np.array([58.395, 57.12, 57.375], np.float32)
    return ops.cast((ops.cast(images, "float32") - mean) * (1 / deviation), dtype)


class _Block(keras.layers.Layer):
    """Two 3×3 convolutions or, with `bottleneck`, one between two 1×1 that end four times as wide."""

    def __init__(
        self,
        channels: int,
        filters: int,
        bottleneck: bool,
        stride: int,
        dilations: tuple[int, int],
        odd: bool,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        first = (filters, 3, stride, dilations[0], odd)
        plain = (1, 1, 1, False)
        shapes = (
            [(filters, *plain), first, (4 * filters, *plain)]
            if bottleneck
            else [first, (filters, 3, 1, dilations[1], False)]
        )
        dtype = self.dtype_policy
        self.convs = [ConvNorm(*shape, name=f"conv{n}", dtype=dtype) for n, shape in enumerate(shapes, 1)]
        self.width = self.convs[-1].filters
        self.shortcut = None
        if channels != self.width or stride > 1:
            self.shortcut = ConvNorm(self.width, 1, stride, 1, odd, name="shortcut", dtype=dtype)

    def build(self, shape: tuple[int | None, ...]) -> None:
        channels = shape[-1]
        for conv in self.convs:
            conv.build((channels,))
            channels = conv.filters
        if self.shortcut:
            self.shortcut.build(shape)

    def call(self, x: Any, training: bool = False) -> Any:
        residual = self.convs[0](x, training=training)
        for conv in self.convs[1:]:
            residual = conv(ops.relu(residual), training=training)
        return ops.relu(residual + (self.shortcut(x, training=training) if self.shortcut else x))


class ResNet18(keras.layers.Layer):
    """A `Backbone`. Another ResNet is a subclass that sets the three constants."""

    FILTERS = (64, 128, 256, 512)  # of each stage; the stem has the first stage's
    DEPTHS = (2, 2, 2, 2)  # blocks in each stage
    BOTTLENECK = False

    def __init__(
        self, output_stride: int = 8, dilated: bool = True, centred: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(autocast=False, **kwargs)
        self.output_stride, self.dilated, self.centred = output_stride, dilated, centred
        self.stem = ConvNorm(self.FILTERS[0], 7, 2, name="stem", dtype=self.dtype_policy)
        self.blocks: list[_Block] = []
        channels, dilation = self.stem.filters, 1
        for stage, (filters, depth) in enumerate(zip(self.FILTERS, self.DEPTHS, strict=True)):
            reach = 4 << stage
            stride = 2 if stage and reach <= output_stride else 1
            # The convolution that lost its stride keeps the old dilation, so every filter sees
            # the same pixels as it did on ImageNet.
            entry, dilation = dilation, max(1, reach // output_stride) if dilated else 1
            first = (stride, (entry, dilation), centred and reach == output_stride)
            for index, shape in enumerate([first] + [(1, (dilation, dilation), False)] * (depth - 1)):
                name = f"layer{stage + 1}_{index}"
                block = _Block(channels, filters, self.BOTTLENECK, *shape, name=name, dtype=self.dtype_policy)
                self.blocks.append(block)
                channels = block.width
        self._output_blocks = tuple(sum(self.DEPTHS[:stages]) - 1 for stages in (2, 3, 4))
        self.widths = tuple(self.blocks[index].width for index in self._output_blocks)
        self.strides = tuple(min(stride, output_stride) for stride in (8, 16, 32))

    def build(self, shape: tuple[int | None, ...]) -> None:
        self.stem.build(shape)
        channels = self.stem.filters
        for block in self.blocks:
            block.build((channels,))
            channels = block.width

    def call(self, images: Any, training: bool = False) -> tuple[Any, ...]:
        x = ops.relu(self.stem(imagenet_normalize(images, self.compute_dtype), training=training))
        x = ops.max_pool(ops.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)]), 3, 2)
        outputs = []
        for block in self.blocks:
            x = block(x, training=training)
            outputs.append(x)
        return tuple(outputs[index] for index in self._output_blocks)

    def freeze(self, stages: int) -> None:
        self.stem.trainable = not stages
        for block in self.blocks[: sum(self.DEPTHS[:stages])]:
            block.trainable = False

    def load_pretrained(self, tensors: Mapping[str, Any]) -> None:
        """`tensors` has torchvision's names."""

        layers = {"stem": (self.stem, "conv1", "bn1")}
        for block in self.blocks:
            theirs = block.name.replace("_", ".")
            for number, conv in enumerate(block.convs, 1):
                layers[f"{block.name}/{conv.name}"] = conv, f"{theirs}.conv{number}", f"{theirs}.bn{number}"
            if block.shortcut:
                shortcut = block.shortcut, f"{theirs}.downsample.0", f"{theirs}.downsample.1"
                layers[f"{block.name}/shortcut"] = shortcut
        targets, values = {}, {}
        for name, (layer, kernel, norm) in layers.items():
            targets[f"{name}/kernel"] = layer.kernel
            values[f"{name}/kernel"] = tensors[f"{kernel}.weight"].transpose(2, 3, 1, 0)
            for weight, part in zip(layer.norm.weights, _NORM_PARTS, strict=True):
                targets[f"{name}/norm/{weight.name}"] = weight
                values[f"{name}/norm/{weight.name}"] = tensors[f"{norm}.{part}"]
        for name, value in self.fitted(values).items():
            targets[name].assign(value)

    def fitted(self, weights: Mapping[str, np.ndarray], prefix: str = "") -> dict[str, np.ndarray]:
        return pruned(weights, self.FILTERS[0], prefix)

    def get_config(self) -> dict[str, Any]:
        own = {"output_stride": self.output_stride, "dilated": self.dilated, "centred": self.centred}
        return super().get_config() | own


class ResNet10(ResNet18):
    """The first block of each of ResNet-18's stages, with half its first filters, at a third of the cost."""

    FILTERS = (32, 128, 256, 512)
    DEPTHS = (1, 1, 1, 1)


class ResNet50(ResNet18):
    DEPTHS = (3, 4, 6, 3)
    BOTTLENECK = True
