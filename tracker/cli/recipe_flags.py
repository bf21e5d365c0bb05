"""A flag for each field of a recipe."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, get_args, get_origin

from absl import flags as absl_flags
from absl.flags import FlagValues
from pydantic.fields import FieldInfo

from tracker.bundle.checksums import THIN
from tracker.bundle.store import find_model
from tracker.cli.arguments import optional_path
from tracker.cli.terminal import show, warn
from tracker.core.errors import UserError
from tracker.self_training.recipe import StudentRecipe
from tracker.training.recipe import Recipe, recipe_names, stated_values

_DEFINERS: dict[object, Callable[..., object]] = {
    bool: absl_flags.DEFINE_boolean,
    int: absl_flags.DEFINE_integer,
    float: absl_flags.DEFINE_float,
}


def define_run_flags(flags: FlagValues) -> None:
    for name, text in {
        "records_dir": "Folders that `tooltrack records` wrote, separated by commas.",
        "run_dir": "The folder for this run. A run that it already holds is carried on.",
        "init_from": "A run or model to start from, or `bundled` or `thin`.",
        "rename": "Your names for tools of --init_from, as Hook=L-hook; separated by commas.",
    }.items():
        absl_flags.DEFINE_string(name, None, text, flag_values=flags)
    define_saving_flags(flags)


def define_saving_flags(flags: FlagValues) -> None:
    absl_flags.DEFINE_float(
        "checkpoint_minutes", 10, "Save at least this often, as well as each epoch.", 0, flag_values=flags
    )
    absl_flags.DEFINE_boolean(
        "int8", True, "End by making and checking the model's int8 form.", flag_values=flags
    )


def recipe_fields(kind: type[Recipe] = StudentRecipe) -> dict[str, FieldInfo]:
    return {name: field for part in kind.parts().values() for name, field in part.model_fields.items()}


def define_recipe_flags(flags: FlagValues, kind: type[Recipe]) -> None:
    absl_flags.DEFINE_string("name", None, "What tables call the model.", flag_values=flags)
    for name, field in recipe_fields(kind).items():
        default = ",".join(map(str, field.default)) if isinstance(field.default, tuple) else field.default
        choices = (
            "|".join(map(str, get_args(field.annotation))) if get_origin(field.annotation) is Literal else ""
        )
        define = _DEFINERS.get(type(default) if choices else field.annotation, absl_flags.DEFINE_string)
        define(
            name,
            default,
            f"<{choices}>: {field.description}" if choices else field.description,
            flag_values=flags,
        )


def given_values(flags: FlagValues) -> dict[str, object]:
    """The recipe's fields that the command line or a flagfile sets."""
    return {
        name: flags[name].value
        for name in ("name", *recipe_fields())
        if name in flags and flags[name].present
    }


def refuse_idle_flags(flags: FlagValues, recipes: Sequence[Recipe]) -> None:
    """Raises for a flag that has no effect on any of `recipes`, unless it turns off what is off already."""
    fields, parent = recipe_fields(), "init_from" in flags and flags.init_from
    needs = [
        dict.fromkeys(fields.keys() - recipe.flags().keys(), "a --teacher")
        | recipe.unmet_needs()
        | ({"imagenet_weights": "a run with no --init_from"} if parent else {})
        for recipe in recipes
    ]
    for flag, value in given_values(flags).items():
        if value and all(flag in each for each in needs) and not _from_shipped_flagfile(flags, flag):
            raise UserError(f"--{flag} has no effect here: it needs {needs[-1][flag]}. Leave it out.")


def _from_shipped_flagfile(flags: FlagValues, flag: str) -> bool:
    """A shipped recipe that is passed as --flagfile arrives as flags, and later ones may make some idle."""
    return any(
        all(name in flags and flags[name].present for name in stated)
        and flags[flag].parser.parse(stated[flag]) == flags[flag].value
        for stated in map(stated_values, recipe_names())
        if flag in stated
    )


def parent_model(flags: FlagValues) -> Path | None:
    path = optional_path(flags, "init_from")
    if not path or flags.init_from == "bundled":
        return path and find_model(None)
    found = find_model(path)
    if path not in (found, found.parent) and found != THIN:
        warn(f"{path} is an unfinished `selftrain`. Starting from its latest model, {found}.")
    return found


def renames(flags: FlagValues) -> dict[str, str]:
    pairs = [
        [name.strip() for name in pair.split("=")] for pair in (flags.rename or "").split(",") if pair.strip()
    ]
    if any(len(pair) != 2 or not all(pair) for pair in pairs):
        raise UserError(
            f"--rename={flags.rename} is not a list of OLD=NEW. Write it as --rename=Hook=L-hook."
        )
    if pairs and not flags.init_from:
        raise UserError("--rename has no effect here: it needs --init_from. Leave it out.")
    return dict(pairs)


def show_outcome(run_dir: Path, fault: str | None) -> None:
    """`fault` is what the workflow `train` returns."""
    show(f"The model in {run_dir} {fault}" if fault else f"The model is ready: --model={run_dir}")
