"""Usage: tooltrack reproduce --data_dir=CHOLEC80 [--boxes=DIR] --output_dir=OUT [FLAGS]

Makes records, trains and scores the paper's seven models, and writes its three tables.
A recipe flag changes all seven. Run the same command again to carry on after a stop.
"""

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.cli import recipe_flags
from tracker.cli.arguments import optional_path, refuse_arguments, required_path, required_paths
from tracker.cli.terminal import TerminalProgress, show
from tracker.core.errors import UserError
from tracker.training.recipe import Recipe

_TELL_MODELS_APART = ("name", "variant", "multi_maps")


def define(flags: FlagValues) -> None:
    absl_flags.DEFINE_string("data_dir", None, "Give Cholec80's folder, or else --records_dir.", flags)
    absl_flags.DEFINE_string(
        "records_dir", None, "Your own records, of any data set or split; commas between folders.", flags
    )
    absl_flags.DEFINE_string("boxes", None, "True boxes for Tables 2 and 3, as in `records`.", flags)
    absl_flags.DEFINE_string("output_dir", None, "Give a folder for the records, runs and tables.", flags)
    absl_flags.DEFINE_enum(
        "recipes", "paper", ["paper", "cpu"], "The paper's settings, or those for two cores.", flags
    )
    recipe_flags.define_saving_flags(flags)
    recipe_flags.define_recipe_flags(flags, Recipe)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    output_dir = required_path(flags, "output_dir")
    values, progress = recipe_flags.given_values(flags), TerminalProgress()
    for name in _TELL_MODELS_APART:
        if name in values:
            raise UserError(f"--{name} is what tells the seven models apart. Leave it out.")
    for name in ("data_dir", "boxes"):
        if flags.records_dir and flags[name].value:
            raise UserError(
                f"--{name} has no effect beside --records_dir. Pass it to `tooltrack records`, or leave out "
                "--records_dir."
            )
    from tracker.workflows.records import make_records
    from tracker.workflows.reproduce import plan, reproduce

    planned = plan(flags.recipes, values)
    recipe_flags.refuse_idle_flags(flags, list(planned.values()))
    if flags.records_dir:
        records_dirs = required_paths(flags, "records_dir")
    else:
        records_dirs, boxes = [output_dir / "records"], optional_path(flags, "boxes")
        make_records(
            "cholec80", required_path(flags, "data_dir"), records_dirs[0], boxes=boxes, progress=progress
        )
    tables, *_ = reproduce(
        records_dirs,
        output_dir,
        planned,
        int8=flags.int8,
        checkpoint_minutes=flags.checkpoint_minutes,
        progress=progress,
    )
    show(f"{tables.read_text(encoding='utf-8')}\nThe tables and figures are in {tables.parent}.")
