"""Write a model in a form for other programs, or as a compact bundle."""

import shutil
from pathlib import Path
from typing import ClassVar

from tracker.bundle.card import ModelCard
from tracker.bundle.compact import write_compact
from tracker.bundle.store import CARD, SavedModel, read_card
from tracker.core.errors import UserError
from tracker.core.outputs import Inputs, Output, Receipt
from tracker.core.progress import SILENT, Progress
from tracker.core.stored import Stored

DESCRIPTION = "conversion.json"


class Conversion(Stored):
    """Says what a folder holds."""

    CURE: ClassVar[str] = "Choose another --output, or remove that folder."

    to: str
    network: str  # see store.fingerprint
    files: tuple[str, ...]


def convert(
    model: Path | None, to: str, output: Path, overwrite: bool = False, progress: Progress = SILENT
) -> None:
    """`to` is saved_model, onnx, openvino or bundle. `output` becomes a folder, with the model's card."""
    saved = SavedModel(model)
    _check_folder(output)

    def infer() -> Receipt | None:
        if not (output / DESCRIPTION).exists():
            return None
        earlier = Conversion.read(output / DESCRIPTION)
        paths = (path for name in earlier.files for path in [output / name, *(output / name).rglob("*")])
        files = [path.relative_to(output).as_posix() for path in paths if not path.is_dir()]
        return Receipt.inferred(_job(earlier.to, earlier.network, read_card(output)), {}, files)

    cure = "Choose another --output, or pass --overwrite."
    job = _job(to, saved.fingerprint, saved.card)
    with Output(output, job=job, overwrite=overwrite, infer=infer, cure=cure) as conversion:
        if conversion.current and not overwrite:
            return
        with conversion.draft() as draft:
            _write(saved, to, draft, progress)


def _write(saved: SavedModel, to: str, folder: Path, progress: Progress) -> None:
    if to == "bundle":
        write_compact(saved.folder, folder)
    else:
        from tracker.inference.portable import write_portable

        difference = write_portable(saved.folder, to, folder)
        progress.say(f"Checked against Keras over a sequence: outputs differ by {difference:.1g} at most.")
        shutil.copyfile(saved.folder / CARD, folder / CARD)
    files = (DESCRIPTION, *sorted(path.name for path in folder.iterdir()))
    Conversion(to=to, network=saved.fingerprint, files=files).write(folder / DESCRIPTION)


def _job(to: str, network: str, card: ModelCard) -> Inputs:
    return {"--to": to, "--model": [network, card]}


def _check_folder(output: Path) -> None:
    """A model's files are read by their names, so they get a folder of their own."""
    if output.is_file() or output.suffix.lower() in (".onnx", ".xml"):
        raise UserError(f"--output={output} names a file. Give a folder, for the network and its {CARD}.")
    if output.exists() and any(output.iterdir()) and not (output / DESCRIPTION).exists():
        raise UserError(f"--output={output} holds other files. Give a new or empty folder.")
