"""Usage: tooltrack selftrain --records_dir=DIR --run_dir=DIR [FLAGS]

Trains our tracker from presence labels: a teacher, the student (recipes ours/student and ours/edges),
then its ConvLSTM (recipe ours/memory). A recipe flag changes every stage, but for the ConvLSTM's own
(--variant, --unroll, --longest_run, --lstm_filters, --still_motion).
Run the same command again to carry on.
"""

from absl.flags import FlagValues

from tracker.cli import recipe_flags
from tracker.cli.arguments import refuse_arguments, required_path
from tracker.cli.terminal import TerminalProgress, show

_MEMORY_ONLY = {"variant", "unroll", "lstm_filters", "still_motion", "longest_run"}


def define(flags: FlagValues) -> None:
    recipe_flags.define_run_flags(flags)
    recipe_flags.define_recipe_flags(flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    records_dir, run_dir = required_path(flags, "records_dir"), required_path(flags, "run_dir")
    values = recipe_flags.given_values(flags)
    from tracker.workflows.selftrain import selftrain

    selftrain(
        records_dir,
        run_dir,
        {name: value for name, value in values.items() if name not in _MEMORY_ONLY},
        values,
        recipe_flags.parent_model(flags),
        checkpoint_minutes=flags.checkpoint_minutes,
        int8=flags.int8,
        progress=TerminalProgress(),
    )
    show(f"The model is ready: --model={run_dir}")
