"""Usage: tooltrack score --truth=TRUTH --tracks=TRACKS --output_dir=OUT

Scores any tracker on one video or many, and writes OUT/metrics.json.
TRUTH is a label sheet, records, a file of boxes or a folder of such files. TRACKS is a folder that `track`
wrote, a file of boxes or a folder of them. A file is a tracks.csv, MOTChallenge text, CVAT XML or COCO JSON.
"""

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.cli import terminal
from tracker.cli.arguments import refuse_arguments, required_path, required_paths


def define(flags: FlagValues) -> None:
    absl_flags.DEFINE_string("truth", None, "Give a label sheet, or a file or folder of true boxes.", flags)
    absl_flags.DEFINE_string("tracks", None, "Give a file or folder of the tracker's boxes.", flags)
    absl_flags.DEFINE_string("output_dir", None, "Give a folder for metrics.json.", flags)
    absl_flags.DEFINE_string("name", "", "The tracker's name, for its row in `compare`.", flags)
    absl_flags.DEFINE_enum(
        "split",
        None,
        ["train", "val", "test"],
        "The part of records (test) or of a sheet (all) to take.",
        flags,
    )
    absl_flags.DEFINE_enum(
        "frames",
        "auto",
        ["auto", "all", "truth", "tracks", "both"],
        "Score the frames that both sides cover, every frame, or only those in which that side has a box.",
        flags,
    )
    absl_flags.DEFINE_bool("corrected", False, "Apply the corrections made in `review` to the tracks.", flags)
    absl_flags.DEFINE_bool("check", True, "Refuse boxes that seem to differ in units or numbering.", flags)
    absl_flags.DEFINE_bool("overwrite", False, "Replace the scores of another job.", flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    truth, tracks = required_paths(flags, "truth"), required_paths(flags, "tracks")
    output_dir = required_path(flags, "output_dir")

    from tracker.report.typesetting import summary
    from tracker.workflows.score import score

    metrics = score(
        truth,
        tracks,
        output_dir,
        name=flags.name,
        split=flags.split,
        frames=flags.frames,
        corrected=flags.corrected,
        check=flags.check,
        overwrite=flags.overwrite,
    )
    terminal.show(f"{summary(metrics)}\n\nAll the scores are in {output_dir / 'metrics.json'}")
