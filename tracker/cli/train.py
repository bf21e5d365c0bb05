"""Usage: tooltrack train (--recipe=NAME | --flagfile=FILE) --records_dir=A,B --run_dir=DIR [FLAGS]

Trains a model from presence labels. Run the same command again to carry on after a stop.
"""

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.bundle.store import read_card
from tracker.cli import recipe_flags
from tracker.cli.arguments import refuse_arguments, required_path, required_paths
from tracker.cli.terminal import TerminalProgress
from tracker.self_training.recipe import StudentRecipe, inheriting, make_recipe
from tracker.training.recipe import recipe_names, recipe_values

_SHORT = {"epochs": "2", "steps_per_epoch": "1000"}


def define(flags: FlagValues) -> None:
    text = f"A recipe that comes with tooltrack; other flags win over it. One of {', '.join(recipe_names())}."
    absl_flags.DEFINE_string("recipe", None, text, flag_values=flags)
    recipe_flags.define_run_flags(flags)
    recipe_flags.define_recipe_flags(flags, StudentRecipe)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    records_dirs, run_dir = required_paths(flags, "records_dir"), required_path(flags, "run_dir")
    parent, given = recipe_flags.parent_model(flags), recipe_flags.given_values(flags)
    named = recipe_values(flags.recipe) if flags.recipe else {}
    inherited = {}
    if parent:
        card = read_card(parent)
        inherited = card.architecture.model_dump() | card.tracking.model_dump()
        # Every recipe that is passed as a flagfile says its name and its variant.
        unnamed = not named and not {"name", "variant"} <= given.keys()
        if unnamed and given.get("distil"):
            named = recipe_values("ours/thin")
        elif unnamed and card.architecture.decoder_filters:
            # A model that finds only tips has too much to learn for fine-tuning.
            whole = card.architecture.whole_instruments
            named = recipe_values("ours/finetune") if whole else recipe_values("ours/student") | _SHORT
    recipe = make_recipe(inheriting(inherited, named, given))
    recipe_flags.refuse_idle_flags(flags, [recipe])
    from tracker.training.transfer import Parent
    from tracker.workflows.train import train

    renames, progress = recipe_flags.renames(flags), TerminalProgress()
    fault = train(
        recipe,
        records_dirs,
        run_dir,
        parent,
        renames=renames,
        baseline=Parent.read(parent, renames) if parent and isinstance(recipe, StudentRecipe) else None,
        checkpoint_minutes=flags.checkpoint_minutes,
        int8=flags.int8,
        progress=progress,
    )
    recipe_flags.show_outcome(run_dir, fault)
