"""Usage: tooltrack convert [--model=RUN] --to=saved_model|onnx|openvino|bundle --output=FOLDER

Writes a model for other programs, with its recurrent state as inputs and outputs, and checks it against
Keras. A bundle is for tooltrack itself: the same model in a third of the space."""

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.cli.arguments import optional_path, refuse_arguments, required_path
from tracker.core.errors import UserError

FORMATS = ("saved_model", "onnx", "openvino", "bundle")


def define(flags: absl_flags.FlagValues) -> None:
    absl_flags.DEFINE_string(
        "model", None, "A run or model folder, or `thin`. Default: the bundled model.", flags
    )
    absl_flags.DEFINE_enum("to", None, FORMATS, "The format to write.", flags)
    absl_flags.DEFINE_string("output", None, "Give the folder to write.", flags)
    absl_flags.DEFINE_bool("overwrite", False, "Replace a different conversion in --output.", flags)


def run(flags: absl_flags.FlagValues, arguments: list[str]) -> None:
    refuse_arguments(arguments)
    if not flags.to:
        raise UserError(f"--to is missing. Choose from {', '.join(FORMATS)}.")
    output = required_path(flags, "output")
    from tracker.workflows.convert import convert

    convert(optional_path(flags, "model"), flags.to, output, flags.overwrite, terminal.TerminalProgress())
    terminal.show(f"Wrote {output}")
