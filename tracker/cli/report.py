"""Usage: tooltrack report OUT/<stem> [--share=DIR]
       tooltrack report OUT [--metadata=FILE --group_by=COLUMN]

For one operation, makes report.html, a page that works offline, and report.csv with its figures.
For a folder of operations, makes index.html, operations.csv and events.csv.
OUT is the --output_dir of `tooltrack track`.
"""

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.cli.arguments import optional_path, required_path, results_folder
from tracker.core.errors import UserError

_TEXT_FLAGS = {
    "video": "The video or frame folder, if it has moved since it was tracked.",
    "output_dir": "Where to write. Default: the folder given.",
    "share": "Give a folder in which to write a copy to pass on, with nothing that names the recording.",
    "metadata": "A sheet with a row for each operation, which its column `operation` names.",
    "group_by": "The column of --metadata by which to compare operations.",
}


def define(flags: absl_flags.FlagValues) -> None:
    for name, text in _TEXT_FLAGS.items():
        absl_flags.DEFINE_string(name, None, text, flag_values=flags)
    absl_flags.DEFINE_boolean(
        "overwrite", False, "Replace files that were edited, or are of other results.", flag_values=flags
    )


def run(flags: absl_flags.FlagValues, arguments: list[str]) -> None:
    from tracker.workflows.report import report
    from tracker.workflows.share import share
    from tracker.workflows.study import holds_one_operation, report_study

    folder, progress = results_folder(arguments), terminal.TerminalProgress()
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Give one that `tooltrack track` wrote.")
    output_dir, video = optional_path(flags, "output_dir"), optional_path(flags, "video")
    if not holds_one_operation(folder):
        _refuse(flags, ("video", "share"), f"is for one operation. Give its folder, as {folder / '<stem>'}.")
        page = report_study(
            folder,
            output_dir,
            metadata=optional_path(flags, "metadata"),
            group_by=flags.group_by,
            overwrite=flags.overwrite,
            progress=progress,
        )
    else:
        _refuse(flags, ("metadata", "group_by"), f"is for many operations. Give the folder above {folder}.")
        if flags.share is None:
            page = report(folder, output_dir, video=video, overwrite=flags.overwrite, progress=progress)
        else:
            _refuse(
                flags, ("output_dir",), "has no use beside --share, which names the folder. Leave it out."
            )
            target = required_path(flags, "share")
            page = share(folder, target, video=video, overwrite=flags.overwrite, progress=progress)
    terminal.show(str(page))


def _refuse(flags: absl_flags.FlagValues, names: tuple[str, ...], reason: str) -> None:
    for name in names:
        if flags[name].value is not None:
            raise UserError(f"--{name} {reason}")
