"""A model at its smallest, to hand on or to ship in the package."""

import shutil
from pathlib import Path

import numpy as np

from tracker.bundle.checksums import own, read_checked, write_checked
from tracker.bundle.exported import read_export, read_ir, write_export
from tracker.bundle.store import CARD, fingerprint, read_weights, write_weights
from tracker.core.errors import UserError

TEACHER = Path("teacher", "teacher.safetensors")  # what a self-trained model's teacher learnt


def write_compact(model: Path, folder: Path) -> None:
    """The card, any teacher, the weights in float16, and the int8 form: three bytes a weight, not nine."""
    export = read_export(model, fingerprint(model))
    if export is None:
        raise UserError(
            f"{model} has no int8 form, and a bundle needs one. "
            "Give a run whose training has finished, or hand on the model's own folder."
        )
    largest = np.finfo(np.float16).max
    weights = {
        # Vectors take no room, and batch-norm variances can lie outside float16's range.
        name: weight.astype(np.float16) if weight.ndim > 1 and abs(weight).max() < largest else weight
        for name, weight in read_weights(model).items()
    }
    write_weights(folder, weights)
    shutil.copyfile(model / CARD, folder / CARD)  # byte for byte, as evaluations know a model by it
    if own(model / TEACHER.parent).exists():
        write_checked(folder / TEACHER.parent, {TEACHER.name: read_checked(model / TEACHER)[0]})
    write_export(folder, fingerprint(folder), {"int8": read_ir(model, "int8")}, export.check)
