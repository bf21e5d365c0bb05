"""Usage: tooltrack selftrain --records_dir=A,B --run_dir=DIR [FLAGS]

Trains our tracker from presence labels: a teacher, the student (recipe ours/student), then its ConvLSTM
(recipe ours/memory). A recipe flag changes both stages, but for the ConvLSTM's own (--variant, --unroll,
--longest_run, --lstm_filters, --still_motion). --student=epochs=3 or --memory=epochs=1 changes one.
Run the same command again to carry on.
"""

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.cli import recipe_flags
from tracker.cli.arguments import refuse_arguments, required_path, required_paths
from tracker.cli.terminal import TerminalProgress, show
from tracker.core.errors import UserError
from tracker.self_training.recipe import STAGES, StudentRecipe

_MEMORY_ONLY = {"variant", "unroll", "lstm_filters", "still_motion", "longest_run"}


def define(flags: FlagValues) -> None:
    recipe_flags.define_run_flags(flags)
    recipe_flags.define_recipe_flags(flags, StudentRecipe)
    for stage in STAGES:
        text = f"NAME=VALUE: a recipe flag for the {stage} stage alone."
        absl_flags.DEFINE_multi_string(stage, [], text, flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    records_dirs, run_dir = required_paths(flags, "records_dir"), required_path(flags, "run_dir")
    values = {stage: _stage_values(flags, stage) for stage in STAGES}
    from tracker.workflows.selftrain import selftrain

    selftrain(
        records_dirs,
        run_dir,
        values,
        recipe_flags.parent_model(flags),
        checkpoint_minutes=flags.checkpoint_minutes,
        int8=flags.int8,
        progress=TerminalProgress(),
    )
    show(f"The model is ready: --model={run_dir}")


def _stage_values(flags: FlagValues, stage: str) -> dict[str, object]:
    shared = recipe_flags.given_values(flags)
    values = {name: value for name, value in shared.items() if stage == "memory" or name not in _MEMORY_ONLY}
    for setting in flags[stage].value:
        name, equals, values[name] = setting.partition("=")
        if not equals or name not in recipe_flags.recipe_fields():
            raise UserError(f"--{stage}={setting} names no recipe flag. Write it as --{stage}=epochs=3.")
    return values
