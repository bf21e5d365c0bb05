"""The `tooltrack` command.

Each command is a module here with a docstring (its usage), `define(flags)` and `run(flags, arguments)`.
A module imports its workflow inside `run`, so that `--help` loads no heavy library.
"""

import atexit
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.core.errors import UserError
from tracker.core.machine import address_space_limit, ran_out_of_memory

COMMANDS = {
    "track": "Find and follow the tools in videos, frame folders or a live stream.",
    "report": "Make a page about one tracked operation, or about many.",
    "review": "Correct and check tracked operations, in a local web page.",
    "export": "Write results as a sheet of labels, or for CVAT, Label Studio, COCO, YOLO or MOTChallenge.",
    "records": "Turn a labelled data set into TFRecords.",
    "train": "Train a model on records, from a recipe.",
    "selftrain": "Train our tracker on records: a teacher, then a student.",
    "evaluate": "Score a model on a split of some records.",
    "score": "Score any tracker's files against the truth.",
    "compare": "Put evaluations side by side, as tables and figures.",
    "reproduce": "Run the whole paper on a Cholec80 folder.",
    "convert": "Write a model as SavedModel, ONNX or OpenVINO, for other programs.",
    "demo": "Draw a synthetic data set, then train, evaluate and track on it.",
}
_LEAST_ADDRESS_SPACE = 640 << 20  # with less, NumPy and OpenCV crash as they load, and say nothing


def main(argv: Sequence[str] | None = None) -> NoReturn:
    # Looking for garbage among what the imports have made would take a sixth of a short command.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    try:
        _dispatch(list(sys.argv[1:] if argv is None else argv))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        _fail("Stopped. Run the same command again to carry on.", status=130)
    except Exception as error:
        if ran_out_of_memory(error):  # first, since a reader that was starved may blame its file
            _fail(_out_of_memory())
        if isinstance(error, UserError | absl_flags.Error):
            _fail(str(error))
        if isinstance(error, OSError):
            _fail(f"{error}. Check the path, its permissions and the free space, then run the command again.")
        raise
    sys.exit(0)


def script(command: str) -> NoReturn:
    """Runs one command with this process's arguments, as the three scripts do."""
    main([command, *sys.argv[1:]])


def _dispatch(argv: list[str]) -> None:
    if not argv or argv[0] in ("-h", "--help", "help"):
        listing = "\n".join(f"  {name:<10} {summary}" for name, summary in COMMANDS.items())
        terminal.show(
            f"Usage: tooltrack COMMAND [FLAGS]\n\n{listing}\n\n`tooltrack COMMAND --help` lists its flags."
        )
        return
    if argv[0] == "--version":
        from importlib import metadata

        terminal.show(f"tooltrack {metadata.version('tooltrack')}")
        return
    if argv[0] not in COMMANDS:
        raise UserError(f"There is no command {argv[0]!r}. Choose from {', '.join(COMMANDS)}.")
    command = importlib.import_module(f"tracker.cli.{argv[0]}")
    flags = absl_flags.FlagValues()
    command.define(flags)
    if {"-h", "--help"} & set(argv):
        terminal.show(f"{command.__doc__}\n{flags.get_help(include_special_flags=False)}")
        return
    try:
        arguments = flags(argv)[1:]
    except absl_flags.Error as error:
        raise UserError(f"{str(error).rstrip('.')}. See `tooltrack {argv[0]} --help`.") from None
    if (limit := address_space_limit()) and limit < _LEAST_ADDRESS_SPACE:
        raise MemoryError
    command.run(flags, arguments)


def _out_of_memory() -> str:
    if limit := address_space_limit():
        return (
            f"Memory ran out: this process is limited to {limit >> 20:,} MB of address space. "
            "Raise `ulimit -v`, or ask the scheduler for more."
        )
    return "Memory ran out. Close other programs, or, in training, lower --batch_size."


def _fail(message: str, status: int = 1) -> NoReturn:
    terminal.warn(f"tooltrack: {message}")
    sys.exit(status)
