"""ResNets, with the strides of their last stages dropped (§3.1.1) and those stages dilated."""

from collections.abc import Mapping
from typing import Any

import keras
import numpy as np
from keras import ops

from tracker.model.conv_norm import ConvNorm

_NORM_PARTS = ("weight", "bias", "running_mean", "running_var")  # in the order of Keras's weights


def imagenet_normalize(images: Any, dtype: str) -> Any:
    mean = np.array([123.675, 116.28, 103.53], np.float32)
    deviation = np.array([58.395, 57.12, 57.375], np.float32)
    return ops.cast((ops.cast(images, "float32") - mean) * (1 / deviation), dtype)


class Block(keras.layers.Layer):
    """Two 3×3 convolutions or, with `bottleneck`, one between two 1×1: channels -> filters -> width."""

    def __init__(
        self,
        channels: int,
        filters: int,
        width: int,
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
            [(filters, *plain), first, (width, *plain)]
            if bottleneck
            else [first, (width, 3, 1, dilations[1], False)]
        )
        dtype = self.dtype_policy
        self.convs = [ConvNorm(*shape, name=f"conv{n}", dtype=dtype) for n, shape in enumerate(shapes, 1)]
        self.width = width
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
    """A `Backbone`. Another ResNet is a subclass that sets the constants."""

    STEM = 64
    WIDTHS = (64, 128, 256, 512)  # of each stage's output
    FILTERS: tuple[tuple[int, ...], ...] = ((64, 64), (128, 128), (256, 256), (512, 512))  # inside each block
    BOTTLENECK = False

    def __init__(
        self, output_stride: int = 8, dilated: bool = True, centred: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(autocast=False, **kwargs)
        self.output_stride, self.dilated, self.centred = output_stride, dilated, centred
        self.stem = ConvNorm(self.STEM, 7, 2, name="stem", dtype=self.dtype_policy)
        self.blocks: list[Block] = []
        channels, dilation = self.stem.filters, 1
        for stage, (width, blocks) in enumerate(zip(self.WIDTHS, self.FILTERS, strict=True)):
            reach = 4 << stage
            stride = 2 if stage and reach <= output_stride else 1
            # The convolution that lost its stride keeps the old dilation, so every filter sees
            # the same pixels as it did on ImageNet.
            entry, dilation = dilation, max(1, reach // output_stride) if dilated else 1
            first = (stride, (entry, dilation), centred and reach == output_stride)
            for index, filters in enumerate(blocks):
                shape = (1, (dilation, dilation), False) if index else first
                name, dtype = f"layer{stage + 1}_{index}", self.dtype_policy
                self.blocks.append(
                    Block(channels, filters, width, self.BOTTLENECK, *shape, name=name, dtype=dtype)
                )
                channels = width
        self._output_blocks = tuple(sum(map(len, self.FILTERS[:stages])) - 1 for stages in (2, 3, 4))
        self.widths = self.WIDTHS[1:]
        self.strides = tuple(min(stride, output_stride) for stride in (8, 16, 32))

    def build(self, shape: tuple[int | None, ...]) -> None:
        self.stem.build(shape)
        channels = self.stem.filters
        for block in self.blocks:
            block.build((channels,))
            channels = block.width

    def call(self, images: Any, training: bool = False) -> tuple[Any, ...]:
        x = self.enter(images, training)
        outputs = []
        for block in self.blocks:
            x = block(x, training=training)
            outputs.append(x)
        return tuple(outputs[index] for index in self._output_blocks)

    def enter(self, images: Any, training: bool = False) -> Any:
        """What the first block is given."""
        x = ops.relu(self.stem(imagenet_normalize(images, self.compute_dtype), training=training))
        return ops.max_pool(ops.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)]), 3, 2)

    def freeze(self, stages: int) -> None:
        self.stem.trainable = not stages
        for block in self.blocks[: sum(map(len, self.FILTERS[:stages]))]:
            block.trainable = False

    def load_pretrained(self, tensors: Mapping[str, Any]) -> None:
        """`tensors` has torchvision's names."""
        layers = [(self.stem, "conv1", "bn1")]
        for block in self.blocks:
            name = block.name.replace("_", ".")
            layers += [(conv, f"{name}.conv{n}", f"{name}.bn{n}") for n, conv in enumerate(block.convs, 1)]
            if block.shortcut:
                layers.append((block.shortcut, f"{name}.downsample.0", f"{name}.downsample.1"))
        for layer, kernel, norm in layers:
            layer.kernel.assign(tensors[f"{kernel}.weight"].transpose(2, 3, 1, 0))
            layer.norm.set_weights([tensors[f"{norm}.{part}"] for part in _NORM_PARTS])

    def get_config(self) -> dict[str, Any]:
        own = {"output_stride": self.output_stride, "dilated": self.dilated, "centred": self.centred}
        return super().get_config() | own


class ThinResNet(ResNet18):
    """A ResNet-18 with few filters inside its blocks, at two fifths of the cost. Its outputs are as wide."""

    STEM = 32
    WIDTHS = (32, 128, 256, 512)
    FILTERS = ((32,), (96, 64), (128, 96), (192, 96))


class ResNet50(ResNet18):
    WIDTHS = (256, 512, 1024, 2048)
    FILTERS = ((64,) * 3, (128,) * 4, (256,) * 6, (512,) * 3)
    BOTTLENECK = True
