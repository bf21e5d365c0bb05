"""Weights that others trained, from huggingface.co or a local file."""

from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.model.backbones import Backbone

Tensors = dict[str, NDArray[np.float32]]


def read_pretrained(source: str, flag: str) -> Tensors:
    """The tensors of a safetensors file, or of a model on the hub, which is fetched only once."""
    import huggingface_hub

    try:
        if source.endswith(".safetensors"):
            return safetensors.numpy.load_file(Path(source).expanduser())
        cached = huggingface_hub.try_to_load_from_cache(source, "model.safetensors")
        path = (
            cached
            if isinstance(cached, str)
            else huggingface_hub.hf_hub_download(source, "model.safetensors")
        )
        return safetensors.numpy.load_file(path)
    except Exception as error:  # the hub's client and the file reader share no base class
        raise UserError(
            f"Could not read --{flag}={source} ({str(error).partition(chr(10))[0]}). Without a connection, "
            f"copy the model's model.safetensors from huggingface.co and pass its path as --{flag}."
        ) from None


def load_imagenet(backbone: Backbone, source: str) -> None:
    tensors = read_pretrained(source, "imagenet_weights")
    try:
        backbone.load_pretrained(tensors)
    except (KeyError, ValueError):
        raise UserError(
            f"--imagenet_weights={source} does not fit this --backbone. Leave it out, for the backbone's own."
        ) from None
