"""The paper's seven networks, and ours: (frames, state) -> (maps, logits, state)."""

import math
from pkgutil import resolve_name
from typing import Any, NamedTuple

import keras
from keras import ops

from tracker.core.maps import BOX_CHANNELS, INSTRUMENT_CHANNELS
from tracker.model.architecture import Architecture
from tracker.model.backbones import BACKBONES, Backbone
from tracker.model.conv_lstm import ConvLSTM
from tracker.model.decoder import Decoder
from tracker.model.instrument_heads import InBody, Names, both
from tracker.model.wildcat import HeatMaps, WildcatPool

State = tuple[Any, ...]
BACKBONE = "resnet"  # begins the names of any backbone's weights, in saved models and checkpoints


class Outputs(NamedTuple):
    """All that a loss may read. In `stages` and `features`, batch and time are one axis."""

    stages: tuple[Any, ...]  # the backbone's three, fine to coarse
    features: Any  # as `Network.features` gives them
    maps: Any
    logits: Any
    state: State
    names: Any = None  # of whole instruments: like the tools' maps, the logit that one there is each tool


class Network(keras.Model):
    """Built when it is made.

    frames: RGB from 0 to 255, (batch, time, height, width, 3).
    state: the ConvLSTM's (hidden, memory), or () without one.
    maps: (batch, time, rows, columns, channels), whose parts `Maps` names.
    logits: (batch, time, tools). All outputs are float32.
    """

    def __init__(self, architecture: Architecture, tool_count: int, dtype: str = "float32") -> None:
        super().__init__(name="network", dtype=dtype, autocast=False)
        self.architecture, self.tool_count = architecture, tool_count
        a = architecture
        kind = resolve_name(BACKBONES[a.backbone].layer)
        self.backbone: Backbone = kind(a.output_stride, a.dilated, a.centred, name=BACKBONE, dtype=dtype)
        self.decoder = Decoder(a.decoder_filters, name="decoder", dtype=dtype) if a.decoder_filters else None
        self._width = self.feature_count = a.decoder_filters or self.backbone.widths[-1]
        self.map_count = filters = tool_count + (BOX_CHANNELS if self.decoder else 0)
        self.names = self.in_body = None
        if a.whole_instruments:
            self.names = Names(tool_count, name="names", dtype="float32")
            self.in_body = InBody(name="in_body", dtype="float32")
            self.feature_count += tool_count + 1
            self.map_count, filters = tool_count + INSTRUMENT_CHANNELS, INSTRUMENT_CHANNELS - 1
        # Maps stay in float32: in bfloat16, cells tie for the peak.
        self.heat_maps = HeatMaps(filters, a.multi_maps, name="heat_maps", dtype="float32")
        self.lstm = None
        if a.variant == "r_cl_c":
            self.lstm = ConvLSTM(a.lstm_filters, self._width, name="lstm", dtype=dtype)
        elif a.recurrent:
            after_maps = a.variant == "r_c_cl"
            self.lstm = ConvLSTM(
                self.map_count, self.map_count, True, after_maps, name="lstm", dtype="float32"
            )
        self.pool = WildcatPool(a.wildcat_k, a.wildcat_alpha, name="pool", dtype="float32")
        self.build(None)

    def build(self, shape: object) -> None:
        self.backbone.build((None, None, None, 3))
        if self.decoder:
            self.decoder.build(tuple((None, None, None, filters) for filters in self.backbone.widths))
        self.heat_maps.build((self._width,))
        if self.names and self.in_body:
            self.names.build((self._width, *self.backbone.widths[1:]))
            self.in_body.build((None, sum(self.backbone.widths[:2])))
        if self.decoder:
            # Nearly every cell is background, and a tip's box is some four cells from its centre.
            boxes = [math.log(4)] * 4 + [-3.0]
            prior = (
                [*boxes, -4.0, -2.0, 0.0, 0.0, 0.0, 0.0] if self.names else [-4.0] * self.tool_count + boxes
            )
            self.heat_maps.bias.assign(ops.broadcast_to(ops.array(prior)[:, None], self.heat_maps.bias.shape))
        if self.lstm:
            self.lstm.build((self.map_count if self.lstm.cell.separate_input else self._width,))

    @property
    def grid(self) -> tuple[int, int]:
        """The maps' rows and columns."""
        stride = self.backbone.strides[0 if self.decoder else -1]
        return math.ceil(self.architecture.height / stride), math.ceil(self.architecture.width / stride)

    def initial_state(self, batch: int) -> State:
        if not self.lstm:
            return ()
        return tuple(ops.zeros((batch, *self.grid, self.lstm.cell.filters), "float32") for _ in range(2))

    def call(self, frames: Any, state: State = (), training: bool = False) -> tuple[Any, Any, State]:
        outputs = self.forward(frames, state, training)
        return outputs.maps, outputs.logits, outputs.state

    def forward(self, frames: Any, state: State, training: bool) -> Outputs:
        """As a call, with the inner layers' outputs too. `training` asks for batch statistics."""
        stages = self.backbone(ops.reshape(frames, (-1, *frames.shape[2:])), training=training)
        features = self._decode(stages)
        clips = ops.reshape(features, (-1, frames.shape[1], *features.shape[1:]))
        names = clips[..., self._width : -1] if self.names else None
        return Outputs(stages, features, *self.head(clips, state), names)

    def features(self, images: Any) -> Any:
        """The part with no state: (batch, height, width, 3) -> (batch, rows, columns, features).

        In a model of whole instruments, the names' logits and the in-body logit follow the decoder's output.
        """
        return self._decode(self.backbone(images))

    def _decode(self, stages: tuple[Any, ...]) -> Any:
        features = self.decoder(stages) if self.decoder else stages[-1]
        if not (self.names and self.in_body):
            return features
        names = self.names((features, *stages[1:]))
        in_body = self.in_body(pooled(stages))[:, None, None, None] + ops.zeros((*features.shape[1:3], 1))
        return ops.concatenate([ops.cast(features, "float32"), names, in_body], axis=-1)

    def head(self, features: Any, state: State) -> tuple[Any, Any, State]:
        """The rest, on (batch, time, rows, columns, features)."""
        if self.names:
            features, names, in_body = ops.split(features, [self._width, self.feature_count - 1], axis=-1)
        if not self.lstm:
            maps = self.heat_maps(features)
        elif self.architecture.variant == "r_cl_c":
            change, state = self.lstm(features, state)
            maps = self.heat_maps(features + ops.cast(change, features.dtype))
        else:
            # In R+CL, `heat_maps` is not the layer C but the 1×1 projection on the skip connection.
            maps = self.heat_maps(features)
            change, state = self.lstm(maps if self.lstm.cell.separate_input else features, state)
            maps += change
        if self.names:
            instrument = maps[..., BOX_CHANNELS : BOX_CHANNELS + 1]  # as `Maps` orders them
            maps = ops.concatenate([both(instrument, names), maps, in_body], axis=-1)
        return (
            maps,
            self.pool(maps[..., : self.tool_count]),
            tuple(ops.cast(part, "float32") for part in state),
        )

    def named_weights(self) -> dict[str, keras.Variable]:
        """Every weight, under the name that it has in a saved model."""
        return {weight.path.split("network/", 1)[1]: weight for weight in self.weights}


def pooled(stages: tuple[Any, ...]) -> Any:
    """What `InBody` reads: the mean of each of the two finer stages, as (batch, features)."""
    return ops.concatenate([ops.mean(ops.cast(x, "float32"), axis=(1, 2)) for x in stages[:2]], axis=-1)
