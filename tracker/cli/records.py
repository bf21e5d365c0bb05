"""Usage: tooltrack records --dataset=NAME --data_dir=DIR --output_dir=RECORDS

Writes a TFRecord file for each video, with a manifest, and prints a summary of the data.
Run the same command again to carry on after a stop, or to repair a damaged file.
"""

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.cli.arguments import optional_path, refuse_arguments, required_path
from tracker.core.errors import UserError
from tracker.core.shards import Shard
from tracker.datasets.catalogue import READERS

_DATASETS = ", ".join(READERS)


def define(flags: absl_flags.FlagValues) -> None:
    def text(name: str, meaning: str, default: str | None = None) -> None:
        absl_flags.DEFINE_string(name, default, meaning, flag_values=flags)

    text("dataset", f"Which data set it is: {_DATASETS}.")
    text(
        "data_dir",
        "The data set's folder; for custom, the one that holds the videos, frame folders or pictures.",
    )
    text("output_dir", "The folder to write the records to.")
    text("labels", "For custom: the sheet of labels, as CSV, TSV or xlsx.")
    text(
        "boxes",
        "For cholec80 and custom: a folder of true boxes, for scoring only. It holds a tracks.csv, CVAT or "
        "MOTChallenge file named after each video, or is m2cai16-tool-locations or Cholec80-Boxes.",
    )
    text(
        "masks",
        "For custom: a folder of true instrument masks, for scoring only, each named after its picture. "
        "255 is an instrument, and 128 is unlabelled.",
    )
    text(
        "tracks",
        "For cholectrack20: which ids to keep: visibility (default), intracorporeal or intraoperative.",
    )
    for name, meaning in (
        ("fps", "For custom: how many frames a second to take (default 1, or those that the sheet lists)."),
        ("folder_fps", "For custom: the rate of the images in frame folders (default: --fps, or 1)."),
    ):
        absl_flags.DEFINE_float(name, None, meaning, flag_values=flags)
    for split in ("train", "val", "test"):
        absl_flags.DEFINE_list(
            f"{split}_videos",
            None,
            f"The {split} split's videos, by name, with commas between.",
            flag_values=flags,
        )
    text("shard", "i/n: write only the i-th of n shares of the videos, counting from 0.", "0/1")
    absl_flags.DEFINE_bool(
        "overwrite", False, "Replace records that were made from other data or settings.", flag_values=flags
    )


def run(flags: absl_flags.FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    if not flags.dataset:
        raise UserError(f"--dataset is missing. Give one of {_DATASETS}.")
    data_dir, output_dir = required_path(flags, "data_dir"), required_path(flags, "output_dir")
    shard = Shard.parse(flags.shard)

    from tracker.datasets.splits import SHARES
    from tracker.records.summary import summarise
    from tracker.workflows.records import make_records

    manifest = make_records(
        flags.dataset,
        data_dir,
        output_dir,
        labels=optional_path(flags, "labels"),
        boxes=optional_path(flags, "boxes"),
        masks=optional_path(flags, "masks"),
        tracks=flags.tracks,
        fps=flags.fps,
        folder_fps=flags.folder_fps,
        splits={split: names for split in SHARES if (names := getattr(flags, f"{split}_videos")) is not None},
        shard=shard,
        overwrite=flags.overwrite,
        progress=terminal.TerminalProgress(),
    )
    if manifest is None:
        terminal.show(f"Shard {flags.shard} is written. The manifest will appear when the last shard ends.")
    else:
        terminal.show(f"{summarise(manifest)}\n\nThe records are in {output_dir}.")
