"""Starting a network from another's weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tracker.bundle.card import ModelCard
from tracker.bundle.store import read_card, read_weights
from tracker.core.errors import UserError
from tracker.core.maps import BOX_CHANNELS
from tracker.core.vocabulary import distinct_tools, tool_index
from tracker.model.network import BACKBONE, Network


@dataclass(frozen=True)
class Parent:
    """A model to start from. Its `card` has the tools under the names that the child will use."""

    folder: Path
    card: ModelCard

    @classmethod
    def read(cls, folder: Path, renames: Mapping[str, str]) -> Parent:
        card = read_card(folder)
        tools = list(card.tools)
        for old, new in renames.items():
            if (index := tool_index(card.tools, old)) is None:
                raise UserError(f"--rename names {old!r}, but --init_from knows {', '.join(card.tools)}.")
            tools[index] = new
        if len(distinct_tools(tools)) < len(tools):
            raise UserError(f"--rename would give two tools one name: {', '.join(tools)}.")
        return cls(folder, card.model_copy(update={"tools": tuple(tools)}))

    def places(self, tools: Sequence[str]) -> list[int | None]:
        """Of each of `tools` among the parent's, or None for a new one."""
        return [tool_index(self.card.tools, tool) for tool in tools]


def inherit(network: Network, tools: Sequence[str], parent: Parent, backbone: bool = True) -> None:
    """Copies every layer that both have. A tool's weights follow its name; a new tool starts afresh."""
    theirs, ours, stored = parent.card.architecture, network.architecture, read_weights(parent.folder)
    if bool(ours.decoder_filters) != bool(theirs.decoder_filters):
        raise UserError(f"--decoder_filters must be {theirs.decoder_filters}, as in --init_from.")
    if theirs.whole_instruments and not ours.whole_instruments:
        raise UserError("--whole_instruments must be true, as in --init_from.")
    if backbone and ours.backbone != theirs.backbone:
        raise UserError(f"--backbone={ours.backbone} cannot start from the {theirs.backbone} of --init_from.")
    stored = {name: value for name, value in stored.items() if backbone or not name.startswith(BACKBONE)}
    count, tool_places = len(parent.card.tools), parent.places(tools)
    map_places = tool_places + [count + extra for extra in range(network.map_count - len(tools))]
    if ours.whole_instruments:
        map_places = list(range(network.heat_maps.maps))
        if not theirs.whole_instruments:
            stored = _with_names_apart(stored, count)
            map_places[BOX_CHANNELS + 1 :] = [None] * (len(map_places) - BOX_CHANNELS - 1)
    for name, weight in network.named_weights().items():
        if name not in stored or (name.startswith("lstm/") and theirs.variant != ours.variant):
            continue
        value, axis = stored[name], _map_axis(network, name)
        try:
            if axis is not None:
                places = tool_places if name.startswith("names/") else map_places
                value = _merged(np.array(weight.numpy()), value, axis, places)
            weight.assign(value)
        except ValueError:
            raise UserError(
                f"--init_from={parent.folder} has another shape at {name}. Keep its "
                "--multi_maps, --lstm_filters and --decoder_filters."
            ) from None


def _with_names_apart(stored: dict[str, np.ndarray], tools: int) -> dict[str, np.ndarray]:
    """From a model of tips alone. Its tools' maps become names, and their mean the map of any instrument."""
    split = dict(stored)
    for old, new in (("heat_maps/kernel", "names/fine_kernel"), ("heat_maps/bias", "names/bias")):
        heat, boxes = np.split(stored[old], [tools], axis=-2)
        split[old], split[new] = np.concatenate([boxes, heat.mean(axis=-2, keepdims=True)], -2), heat.mean(-1)
    return split


def _map_axis(network: Network, name: str) -> int | None:
    """The axis along which a weight has an entry for each map, or for each map of each gate."""
    if name.startswith(("heat_maps/", "names/")):
        return -2 if name.startswith("heat_maps/") else -1
    if name.startswith("lstm/") and network.lstm and network.lstm.cell.separate_state:
        depthwise = name.endswith("recurrent_kernel") or (
            name.endswith("kernel") and network.lstm.cell.separate_input
        )
        return -2 if depthwise else -1
    return None


def _merged(mine: np.ndarray, theirs: np.ndarray, axis: int, places: Sequence[int | None]) -> np.ndarray:
    """`mine`, with each map that has a place among `theirs` taken from there."""
    gates = mine.shape[axis] // len(places)
    target, source = (
        (moved := np.moveaxis(each, axis, 0)).reshape(gates, -1, *moved.shape[1:], copy=False)
        for each in (mine, theirs)
    )
    for index, place in enumerate(places):
        if place is not None:
            target[:, index] = source[:, place]
    return mine
