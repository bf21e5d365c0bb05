"""Weights that others trained, from huggingface.co or a local file."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from tracker.core.digests import file_digest
from tracker.core.errors import UserError
from tracker.model.backbones import Backbone

Tensors = dict[str, NDArray[np.float32]]
_FILE = "model.safetensors"


class Published(NamedTuple):
    revision: str  # a commit on the hub, so that a later upload changes nothing
    sha256: str  # of its model.safetensors


PUBLISHED = {
    "timm/resnet18.tv_in1k": Published(
        "bbd144b3e5565108aad885f145491d11bc6ce807",
        "694f673df6520a3158624e8a89af086f59923ee4cd7436fe5bc3bc71d295ad81",
    ),
    "timm/resnet50.a1_in1k": Published(
        "767268603ca0cb0bfe326fa87277f19c419566ef",
        "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb",
    ),
    "facebook/dinov2-small": Published(
        "ed25f3a31f01632728cabb09d1542f84ab7b0056",
        "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    ),
}


def read_pretrained(source: str, flag: str) -> Tensors:
    """The tensors of a safetensors file, or of a model on the hub, which is fetched only once.

    A model in PUBLISHED must have its digest.
    """
    known = PUBLISHED.get(source)
    try:
        is_file = source.endswith(".safetensors")
        path = Path(source).expanduser() if is_file else _fetch(source, known.revision if known else None)
        if not known or file_digest(path) == known.sha256:
            return safetensors.numpy.load_file(path)
    except Exception as error:  # the hub's client and the file reader share no base class
        raise UserError(
            f"Could not read --{flag}={source} ({str(error).partition(chr(10))[0]}). Without a connection, "
            f"copy the model's model.safetensors from huggingface.co and pass its path as --{flag}."
        ) from None
    raise UserError(
        f"{path.resolve()} is not the published {source}: its SHA-256 should be {known.sha256}. "
        "Delete it, and run the command again."
    )


def _fetch(model: str, revision: str | None) -> Path:
    import huggingface_hub

    cached = huggingface_hub.try_to_load_from_cache(model, _FILE, revision=revision)
    if isinstance(cached, str):
        return Path(cached)
    return Path(huggingface_hub.hf_hub_download(model, _FILE, revision=revision))


def load_imagenet(backbone: Backbone, source: str) -> None:
    tensors = read_pretrained(source, "imagenet_weights")
    try:
        backbone.load_pretrained(tensors)
    except KeyError, ValueError:
        raise UserError(
            f"--imagenet_weights={source} does not fit this --backbone. Leave it out, for the backbone's own."
        ) from None
