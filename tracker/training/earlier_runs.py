"""Carrying on a run of format 1 or 2, though our recipes and the bundled model have changed."""

from collections.abc import Mapping
from pathlib import Path

from tracker.bundle.checksums import BUNDLED
from tracker.bundle.store import fingerprint
from tracker.training.flagfiles import make_recipe, recipe_values
from tracker.training.recipe import PARTS, Recipe
from tracker.training.run_folder import DESCRIPTION, RunDescription, holds_work

_REVISED = ("ours/student", "ours/memory")
_REVISED_FLAGS = (
    "epochs",
    "paste",
    "mimic_weight",
    "presence_seconds",
    "edge_doubt",
    "cut_tips",
    "working_tools",
)
_ONCE_BUNDLED = (
    "4986d77e7afae0165638073032bb281d2d4530a24ab64e7728077c6f08c9fd1f",
    "612a94279b2ea086102820f32d293248f67f67893cf51549711f8c13ff1287bf",
)


def run_values(folder: Path, recipe: Mapping[str, object], given: Mapping[str, object]) -> dict[str, object]:
    """The flags that are `given`, over the recipe's. Between them go those that an earlier run keeps."""
    stored = earlier_run(folder)
    if not stored or not stored.recipe.architecture.decoder_filters:
        return {**recipe, **given}
    began = _flags(stored.recipe)
    # Passed as --flagfile, a recipe of ours arrives among the given flags, with its name.
    shipped = next((each for each in map(recipe_values, _REVISED) if each["name"] == given.get("name")), {})
    usual = _flags(make_recipe(shipped))
    kept = {
        name: began[name]
        for name in _REVISED_FLAGS
        if name not in given or (name in shipped and given[name] == usual[name])
    }
    return {**recipe, **given, **kept}


def parent_fingerprint(folder: Path, parent: Path) -> str:
    """`bundled` still names the model that a run began from. Its checkpoint holds all that it needs of it."""
    stored = earlier_run(folder)
    if stored and parent == BUNDLED and stored.inputs.get("init_from") in _ONCE_BUNDLED:
        return stored.inputs["init_from"]
    return fingerprint(parent)


def earlier_run(folder: Path) -> RunDescription | None:
    if not (holds_work(folder) and (folder / DESCRIPTION).exists()):
        return None
    stored = RunDescription.read(folder / DESCRIPTION)
    return stored if stored.format_version < 3 else None


def _flags(recipe: Recipe) -> dict[str, object]:
    return {name: value for part in PARTS for name, value in getattr(recipe, part)}
