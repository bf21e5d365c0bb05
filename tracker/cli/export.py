"""Usage: tooltrack export OUT/<stem>... --to=labels|yolo --output=PATH
       tooltrack export OUT/<stem> --to=cvat|label_studio|coco|mot --output=FILE

Writes what `tooltrack track` found, with your corrections, for other programs. OUT stands for all the results
in it. `labels` is a sheet of the checked stretches, for `tooltrack records`. `yolo` is a folder of frames and
boxes, split by operation.
"""

from pathlib import Path

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.cli.arguments import required_path
from tracker.core.errors import UserError
from tracker.workflows.export import FORMATS, export


def define(flags: absl_flags.FlagValues) -> None:
    absl_flags.DEFINE_string("to", None, f"Choose the format from {', '.join(FORMATS)}.", flags)
    absl_flags.DEFINE_string(
        "output",
        None,
        "The file to write; for yolo, a folder. For mot, a .zip is the archive that CVAT takes.",
        flags,
    )
    absl_flags.DEFINE_string(
        "part", None, "What boxes and polygons cover: `tip`, the default, or `instrument`.", flags
    )
    absl_flags.DEFINE_float(
        "fps", None, "For yolo: the most frames to take a second. Default: 1.", flag_values=flags
    )
    absl_flags.DEFINE_boolean("checked_only", False, "For yolo: take only frames that are checked.", flags)
    absl_flags.DEFINE_string(
        "video_url",
        None,
        "Where Label Studio finds the video. Default: in the folder `videos` of its local storage.",
        flags,
    )
    absl_flags.DEFINE_boolean("overwrite", False, "Replace an output that holds something else.", flags)


def run(flags: absl_flags.FlagValues, arguments: list[str]) -> None:
    if not flags.to:
        raise UserError(f"--to is missing. {flags['to'].help}")
    written = export(
        [Path(argument).expanduser() for argument in arguments],
        flags.to.lower().replace("-", "_"),
        required_path(flags, "output"),
        part=flags.part,
        fps=flags.fps,
        checked_only=flags.checked_only,
        video_url=flags.video_url,
        overwrite=flags.overwrite,
        progress=terminal.TerminalProgress(),
    )
    terminal.show("\n".join(map(str, written)))
