"""Recipes as flags: the ones that ship with the package, and any others."""

from collections.abc import Mapping
from importlib import resources
from pathlib import Path

import pydantic

from tracker.core.errors import UserError
from tracker.core.stored import first_fault
from tracker.training.recipe import PARTS, Recipe

# A wheel holds configs/ inside the package; a checkout holds it beside the package.
_PACKAGE = Path(str(resources.files("tracker")))
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"


def recipe_names() -> list[str]:
    return sorted(path.relative_to(CONFIGS).with_suffix("").as_posix() for path in CONFIGS.rglob("*.cfg"))


def recipe_path(name: str) -> Path:
    if name not in recipe_names():
        raise UserError(f"There is no recipe {name!r}. Choose from {', '.join(recipe_names())}.")
    return CONFIGS / f"{name}.cfg"


def recipe_values(name: str) -> dict[str, str]:
    """The flags of a shipped recipe, each of which is written --name=value."""
    lines = recipe_path(name).read_text(encoding="utf-8").splitlines()
    return dict(line.removeprefix("--").split("=", 1) for line in lines if line.startswith("--"))


def make_recipe(values: Mapping[str, object]) -> Recipe:
    """From flags' values, by name. Fields that are not given take their defaults."""
    values = dict(values)
    if isinstance(milestones := values.get("milestones"), str):
        values["milestones"] = milestones.replace(",", " ").split()
    if not values.get("teacher"):
        values.pop("mimic_weight", None)
    parts = {}
    for part, kind in PARTS.items():
        try:
            parts[part] = kind(**{name: values[name] for name in kind.model_fields if name in values})
        except pydantic.ValidationError as error:
            raise UserError(f"--{first_fault(error)}.") from None
    try:
        return Recipe.model_validate({"name": values.get("name") or values.get("variant", "r_c"), **parts})
    except pydantic.ValidationError as error:
        raise UserError(f"{first_fault(error)}.") from None
