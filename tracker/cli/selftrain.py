"""Usage: tooltrack selftrain --records_dir=A,B --run_dir=DIR [FLAGS]

Trains our tracker from presence labels: a teacher outlines the instruments, a student learns them (recipe
ours/student), and a thin network copies it (ours/thin). Unless --epochs is given, each is sized to the data.
A recipe flag changes both stages; --student=epochs=3 and --thin=... change one.
Run the same command again to carry on.
"""

from collections.abc import Mapping

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.bundle.store import read_card
from tracker.cli import recipe_flags
from tracker.cli.arguments import refuse_arguments, required_path, required_paths
from tracker.cli.terminal import TerminalProgress
from tracker.core.errors import UserError
from tracker.self_training.recipe import STAGES, StudentRecipe, inheriting, make_recipe
from tracker.training.recipe import recipe_values

_PRUNED = "resnet18"  # the thin network is cut from it
_STUDENTS_FLAGS = {"backbone", "imagenet_weights", "mimic_weight"}  # which the thin stage does not take


def define(flags: FlagValues) -> None:
    recipe_flags.define_run_flags(flags)
    recipe_flags.define_recipe_flags(flags, StudentRecipe)
    for stage in STAGES:
        text = f"NAME=VALUE: a recipe flag for the {stage} stage alone."
        absl_flags.DEFINE_multi_string(stage, [], text, flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    records_dirs, run_dir = required_paths(flags, "records_dir"), required_path(flags, "run_dir")
    parent, given = recipe_flags.parent_model(flags), recipe_flags.given_values(flags)
    if "distil" in given:
        raise UserError("--distil has no effect here: each stage sets it. Leave it out.")
    if given.get("variant", "r_c") != "r_c":
        raise UserError(
            "selftrain adds no ConvLSTM, since none has made its model better. Leave out --variant."
        )
    start = {"backbone": read_card(parent).architecture.backbone} if parent else {}
    stages = {"student": _stage_values(flags, "student", start)}
    student = make_recipe(stages["student"])
    thin = _stage_values(flags, "thin", student.architecture.model_dump() | student.tracking.model_dump())
    if student.architecture.backbone == _PRUNED:
        stages["thin"] = thin
    elif flags.thin:
        raise UserError(f"--thin has no effect here: only a {_PRUNED} has a thin stage. Leave it out.")
    else:
        stages["student"]["name"] = thin["name"]
    recipe_flags.refuse_idle_flags(flags, [make_recipe(values) for values in stages.values()])
    from tracker.workflows.selftrain import selftrain

    fault = selftrain(
        records_dirs,
        run_dir,
        stages,
        parent,
        renames=recipe_flags.renames(flags),
        checkpoint_minutes=flags.checkpoint_minutes,
        int8=flags.int8,
        progress=TerminalProgress(),
    )
    recipe_flags.show_outcome(run_dir, fault)


def _stage_values(flags: FlagValues, stage: str, parent: Mapping[str, object]) -> dict[str, object]:
    others = _STUDENTS_FLAGS if stage == "thin" else set()
    named = {name: value for name, value in recipe_values(f"ours/{stage}").items() if name != "epochs"}
    values = {name: value for name, value in recipe_flags.given_values(flags).items() if name not in others}
    for setting in flags[stage].value or ():
        name, equals, values[name] = setting.partition("=")
        if not equals or name not in recipe_flags.recipe_fields():
            raise UserError(f"--{stage}={setting} names no recipe flag. Write it as --{stage}=epochs=3.")
    return inheriting(parent, named, values)
