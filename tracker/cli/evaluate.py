"""Usage: tooltrack evaluate [--model=RUN] --records_dir=RECORDS[,MORE...] [--split=test] --output_dir=OUT

Scores what tracking reports on a split of some records, for each tool, source and operation. Also prints
the paper's Tables 1, 2 and 3, and writes OUT/metrics.json.
"""

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.cli import terminal
from tracker.cli.arguments import optional_path, refuse_arguments, required_path, required_paths
from tracker.inference import RUNTIMES


def define(flags: FlagValues) -> None:
    absl_flags.DEFINE_string(
        "model", None, "A run or model folder, or `thin`. By default, the bundled model.", flags
    )
    absl_flags.DEFINE_string(
        "records_dir", None, "Give folders that `tooltrack records` wrote, separated by commas.", flags
    )
    absl_flags.DEFINE_enum("split", "test", ["train", "val", "test"], "The videos to score.", flags)
    absl_flags.DEFINE_string("output_dir", None, "Give a folder for metrics.json.", flags)
    absl_flags.DEFINE_enum("runtime", "auto", RUNTIMES, "What runs the network, as in `track`.", flags)
    absl_flags.DEFINE_bool(
        "stored_frames", False, "Run on the labelled frames alone, and not right through their videos.", flags
    )
    absl_flags.DEFINE_bool(
        "reset_state", False, "Forget the recurrent state, but not the tracks, at every frame.", flags
    )
    absl_flags.DEFINE_bool("overwrite", False, "Replace the scores of another job.", flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    records_dir, output_dir = required_paths(flags, "records_dir"), required_path(flags, "output_dir")

    from tracker.report.typesetting import summary
    from tracker.workflows.evaluate import evaluate

    metrics = evaluate(
        optional_path(flags, "model"),
        records_dir,
        flags.split,
        output_dir,
        runtime=flags.runtime,
        stored_frames=flags.stored_frames,
        reset_state=flags.reset_state,
        overwrite=flags.overwrite,
        progress=terminal.TerminalProgress(),
    )
    terminal.show(f"{summary(metrics)}\n\nAll the scores are in {output_dir / 'metrics.json'}")
