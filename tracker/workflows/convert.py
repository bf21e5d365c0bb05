"""Write a model in a form for other programs, or as a compact bundle."""

import shutil
from pathlib import Path
from typing import ClassVar

from tracker.bundle.card import ModelCard
from tracker.bundle.compact import write_compact
from tracker.bundle.store import CARD, SavedModel, read_card
from tracker.core.errors import UserError
from tracker.core.files import whole
from tracker.core.progress import SILENT, Progress
from tracker.core.stored import Stored

DESCRIPTION = "conversion.json"


class Conversion(Stored):
    """Marks a folder as ours to replace."""

    CURE: ClassVar[str] = "Choose another --output, or remove that folder."

    to: str
    network: str  # see store.fingerprint
    files: tuple[str, ...]


def convert(
    model: Path | None, to: str, output: Path, overwrite: bool = False, progress: Progress = SILENT
) -> None:
    """`to` is saved_model, onnx, openvino or bundle. `output` becomes a folder, with the model's card."""
    saved = SavedModel(model)
    source, card, network = saved.folder, saved.card, saved.fingerprint
    _check_output(output, to, network, card, overwrite)
    with whole(output.resolve()) as draft:
        draft.mkdir()
        if to == "bundle":
            write_compact(source, draft)
        else:
            from tracker.inference.portable import write_portable

            difference = write_portable(source, to, draft)
            progress.say(
                f"Checked against Keras over a sequence: outputs differ by {difference:.1g} at most."
            )
            shutil.copyfile(source / CARD, draft / CARD)
        files = (DESCRIPTION, *sorted(path.name for path in draft.iterdir()))
        Conversion(to=to, network=network, files=files).write(draft / DESCRIPTION)


def _check_output(output: Path, to: str, network: str, card: ModelCard, overwrite: bool) -> None:
    if output.is_file() or output.suffix.lower() in (".onnx", ".xml"):
        raise UserError(f"--output={output} names a file. Give a folder, for the network and its {CARD}.")
    held = {path.name for path in output.iterdir()} if output.exists() else set()
    if not held:
        return
    earlier = Conversion.read(output / DESCRIPTION) if DESCRIPTION in held else None
    if earlier is None or held.difference(earlier.files):
        raise UserError(f"--output={output} holds other files. Give a new or empty folder.")
    if not overwrite and (earlier.to, earlier.network, read_card(output)) != (to, network, card):
        raise UserError(f"{output} holds another conversion. Choose another --output, or pass --overwrite.")
