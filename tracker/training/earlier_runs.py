"""Carrying on a run whose description has format 1, though our recipes and the bundled model have changed."""

from pathlib import Path

from tracker.bundle.checksums import BUNDLED
from tracker.bundle.store import fingerprint
from tracker.training.recipe import PARTS
from tracker.training.run_folder import DESCRIPTION, RunDescription, holds_work

_REVISED_FLAGS = ("epochs", "paste", "val_frames", "mimic_weight", "presence_seconds", "edge_doubt")
_FIRST_BUNDLED = "4986d77e7afae0165638073032bb281d2d4530a24ab64e7728077c6f08c9fd1f"


def kept_values(folder: Path) -> dict[str, object]:
    """The flags of a self-trained run that win over today's recipe, though not over the user's."""
    stored = _earlier(folder)
    if not stored or not stored.recipe.teaching.teacher:
        return {}
    values = {name: value for part in PARTS for name, value in getattr(stored.recipe, part)}
    return {name: values[name] for name in _REVISED_FLAGS}


def parent_fingerprint(folder: Path, parent: Path) -> str:
    """`bundled` still names the model that a run began from. Its checkpoint holds all that it needs of it."""
    stored = _earlier(folder)
    if stored and parent == BUNDLED and stored.inputs.get("init_from") == _FIRST_BUNDLED:
        return _FIRST_BUNDLED
    return fingerprint(parent)


def _earlier(folder: Path) -> RunDescription | None:
    if not (holds_work(folder) and (folder / DESCRIPTION).exists()):
        return None
    stored = RunDescription.read(folder / DESCRIPTION)
    return stored if stored.format_version == 1 else None
