"""Usage: tooltrack review OUT

Serves a page, on this computer only, on which you correct and check the operations that `tooltrack track`
wrote to OUT. Each edit is saved at once, in OUT/<stem>/corrections.json. Ctrl-C stops it.
"""

from contextlib import suppress
from pathlib import Path

from absl import flags as absl_flags

from tracker.cli import terminal
from tracker.core.errors import UserError


def define(flags: absl_flags.FlagValues) -> None:
    absl_flags.DEFINE_integer(
        "port", 0, "The port to listen on. 0 takes a free one.", 0, 65535, flag_values=flags
    )


def run(flags: absl_flags.FlagValues, arguments: list[str]) -> None:
    from tracker.review.server import serve

    if len(arguments) != 1:
        raise UserError(
            f"Give one folder, the --output_dir of `tooltrack track`; there were {len(arguments)}."
        )

    def ready(address: str) -> None:
        terminal.warn(
            "Open this address in a browser on this computer. Ctrl-C stops it; every edit is saved."
        )
        terminal.show(address)

    with suppress(KeyboardInterrupt):  # the usual way to end
        serve(Path(arguments[0]).expanduser(), flags.port, ready)
