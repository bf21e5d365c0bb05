"""A model on disk: a folder with its card and its weights. Neither holds code."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from tracker.bundle.card import ModelCard
from tracker.bundle.checksums import BUNDLED, THIN, Checksums, own, read_checked, write_checked
from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.tool_facts import known_facts

if TYPE_CHECKING:
    from tracker.model.network import Network

CARD = "model.json"
WEIGHTS = "weights.safetensors"
_STAGES = ("thin", "edges", "student")  # latest first; only earlier releases wrote `edges`


def find_model(path: Path | None) -> Path:
    """The model's own folder, given that, a run folder (for its best model) or None (for the bundled one).

    `thin` is the bundled model's quicker copy, unless a folder has that name.
    """
    if path is None:
        return BUNDLED
    if path == Path(THIN.name) and not path.is_dir():
        return THIN
    if not path.is_dir():
        fault = "is not a folder" if path.exists() else "does not exist"
        raise UserError(f"The model {path} {fault}. Give a run folder, or the folder that holds {CARD}.")
    # An unfinished `selftrain` has no best model of its own yet, so its latest stage's stands in.
    for run in (path, *(own(path / stage) for stage in _STAGES)):
        if (run / "best").is_dir():
            return own(run / "best")
    return path


def read_card(folder: Path) -> ModelCard:
    return ModelCard.read(own(folder / CARD))


def fingerprint(folder: Path) -> str:
    """Names the network in `folder`, and checks its weights' file. Thresholds and the like play no part."""
    card = read_card(folder)
    shape = card.architecture.model_dump_json(exclude_defaults=True)
    return digest(f"{read_checked(folder / WEIGHTS)[1]} {shape} {len(card.tools)}".encode())


class SavedModel:
    """A model that has been found, so that its weights are read and hashed at most once."""

    def __init__(self, path: Path | None) -> None:
        self.folder = find_model(path)
        self.card = read_card(self.folder)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.folder)

    @cached_property
    def digest(self) -> str:
        """Names the network and its card. Defaults are left out, so a new field changes no model's digest."""
        card = self.card
        ignored = {"format_version", "validated_on"}
        if card.facts == tuple(map(known_facts, card.tools)):
            ignored.add("facts")
        settings = card.model_dump_json(exclude_defaults=True, exclude=ignored)
        return digest(f"{self.fingerprint} {settings}".encode())[:16]


def save_model(folder: Path, card: ModelCard, network: Network) -> None:
    with atomic_write(folder) as draft:
        write_weights(draft, {name: weight.numpy() for name, weight in network.named_weights().items()})
        card.write(draft / CARD)


def write_weights(folder: Path, weights: Mapping[str, NDArray[np.floating]]) -> None:
    write_checked(folder, {WEIGHTS: safetensors.numpy.save(dict(weights))})


def read_weights(folder: Path) -> dict[str, NDArray[np.float32]]:
    path = folder / WEIGHTS
    try:
        stored = safetensors.numpy.load(read_checked(path)[0])
    except (safetensors.SafetensorError, KeyError) as error:  # KeyError: a type that NumPy lacks
        raise UserError(f"{path} is damaged ({error}). {Checksums.CURE}") from None
    if not all(np.isfinite(weight).all() for weight in stored.values()):
        raise UserError(f"{path} is damaged (some weights are not finite). {Checksums.CURE}")
    return {name: weight.astype(np.float32, copy=False) for name, weight in stored.items()}


def load_network(folder: Path, dtype: str = "float32") -> Network:
    card, stored = read_card(folder), read_weights(folder)
    from tracker.model.network import Network

    network = Network(card.architecture, len(card.tools), dtype)
    for name, weight in network.named_weights().items():
        if name not in stored or stored[name].shape != tuple(weight.shape):
            raise UserError(f"{folder / WEIGHTS} does not fit {folder / CARD} at {name}. {Checksums.CURE}")
        weight.assign(stored[name])
    return network
