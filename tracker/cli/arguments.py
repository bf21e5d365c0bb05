"""Checks on flags and arguments that the commands share."""

from pathlib import Path

from absl.flags import FlagValues

from tracker.core.errors import UserError


def required_path(flags: FlagValues, name: str) -> Path:
    path = optional_path(flags, name)
    if path is None:
        raise UserError(f"--{name} is missing. {flags[name].help}")
    return path


def required_paths(flags: FlagValues, name: str) -> list[Path]:
    """A list separated by commas, unless the whole of it names a file or folder."""
    whole = required_path(flags, name)
    parts = [part.strip() for part in str(flags[name].value).split(",")]
    return [whole] if whole.exists() else [Path(part).expanduser() for part in parts if part] or [whole]


def optional_path(flags: FlagValues, name: str) -> Path | None:
    value = flags[name].value
    return Path(str(value)).expanduser() if value else None


def refuse_arguments(arguments: list[str]) -> None:
    if arguments:
        raise UserError(
            f"{arguments[0]!r} is not a flag. This command takes only flags, written --name=value."
        )


def results_folder(arguments: list[str]) -> Path:
    if len(arguments) != 1:
        raise UserError(
            f"Give one folder that `tooltrack track` wrote, such as OUT/surgery; there were {len(arguments)}."
        )
    return Path(arguments[0]).expanduser()
