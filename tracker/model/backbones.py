"""The table of backbones, and what each must offer. Importing this does not import Keras."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol


class Backbone(Protocol):
    """A Keras layer, made as `Kind(output_stride, dilated, centred, name=..., dtype=...)`."""

    widths: tuple[int, ...]  # the channels of its three outputs
    strides: tuple[int, ...]  # input pixels to a cell of each: 8, then 16 and 32, at most `output_stride`

    def build(self, shape: tuple[int | None, ...]) -> None: ...

    def __call__(self, images: Any, training: bool = False) -> tuple[Any, ...]:
        """RGB from 0 to 255, (batch, height, width, 3) -> its last three stages, fine to coarse.

        Each is (batch, ⌈height / stride⌉, ⌈width / stride⌉, width). `training` asks for batch statistics.
        """

    def freeze(self, stages: int) -> None:
        """Stops the stem and the first `stages` of its four stages from learning, statistics included."""

    def load_pretrained(self, tensors: Mapping[str, Any]) -> None:
        """Fills the built layer. Raises KeyError or ValueError for the tensors of another network."""


class Entry(NamedTuple):
    layer: str  # as module:class
    imagenet_weights: str | None  # the default of --imagenet_weights, if there are any


BACKBONES = {
    "resnet18": Entry("tracker.model.resnet:ResNet18", "timm/resnet18.tv_in1k"),
    "resnet50": Entry("tracker.model.resnet:ResNet50", "timm/resnet50.a1_in1k"),
    "thin": Entry("tracker.model.resnet:ThinResNet", None),
}
