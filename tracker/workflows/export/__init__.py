"""Results as annotations for other programs, or as labels to train on.

A format is a function that takes a `Request` and returns the paths that it wrote, and a line of `FORMATS`.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.formats.annotation_file import is_zip
from tracker.formats.corrections import CORRECTIONS
from tracker.formats.results import DESCRIPTION, MASKS, PRESENCE, TRACKS, VIEW
from tracker.video.timing import check_rate
from tracker.workflows.export import annotations, labels, yolo
from tracker.workflows.export.request import PARTS, Request


class Format(NamedTuple):
    write: Callable[[Request], list[Path]]
    options: tuple[str, ...]  # the fields of `Request` that it reads; any other is refused
    many: bool = False  # whether one output holds several recordings
    zips: bool = False


FORMATS = {
    "labels": Format(labels.write, (), many=True),
    "yolo": Format(yolo.write, ("part", "fps", "checked_only"), many=True),
    "cvat": Format(annotations.cvat, ("part",)),
    "label_studio": Format(annotations.label_studio, ("part", "video_url")),
    "coco": Format(annotations.coco, ("part",)),
    "mot": Format(annotations.mot, ("part",), zips=True),
}
_OPTIONS = dict.fromkeys(option for each in FORMATS.values() for option in each.options)
_OWN_FILES = DESCRIPTION, TRACKS, PRESENCE, MASKS, VIEW, CORRECTIONS


def export(
    folders: Path | Sequence[Path],
    to: str,
    output: Path,
    *,
    part: str | None = None,
    fps: float | None = None,
    checked_only: bool = False,
    video_url: str | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> list[Path]:
    """The paths written: `output` and, for Label Studio, the labelling config beside it.

    Each of `folders` is one recording's results, or the folder that holds several.
    """
    if to not in FORMATS:
        raise UserError(f"--to={to} is not a format. Choose from {', '.join(FORMATS)}.")
    found = _results_folders([folders] if isinstance(folders, Path) else folders)
    request = Request(found, output, part, fps, checked_only, video_url, overwrite, progress)
    _check(request, to)
    return FORMATS[to].write(request)


def _results_folders(paths: Sequence[Path]) -> tuple[Path, ...]:
    """Files are passed over if there is anything else, since `OUT/*` also names the study's tables."""
    found: dict[Path, Path] = {}
    for path in [path for path in paths if not path.is_file()] or paths:
        inside = [path] if (path / DESCRIPTION).exists() else sorted(path.glob("*"))
        # A folder whose name starts with a dot is the draft of a run that is going, or was killed.
        folders = [
            each
            for each in inside
            if (each / DESCRIPTION).exists() and (each == path or not each.name.startswith("."))
        ]
        if not folders:
            raise UserError(f"{path} holds no results. Give a folder that `tooltrack track` wrote.")
        found |= {folder.resolve(): folder for folder in folders}
    if not found:
        raise UserError("Give one folder that `tooltrack track` wrote, or several: OUT/surgery, or OUT.")
    return tuple(found.values())


def _check(request: Request, to: str) -> None:
    chosen, output = FORMATS[to], request.output
    for option in _OPTIONS:
        value = getattr(request, option)
        if value is not None and value is not False and option not in chosen.options:
            takers = ", ".join(name for name, each in FORMATS.items() if option in each.options)
            raise UserError(f"--{option} does nothing for --to={to}; it is for {takers}. Leave it out.")
    check_rate(request.fps)
    if request.part not in (None, *PARTS):
        raise UserError(f"--part={request.part} is not a part. Choose {' or '.join(PARTS)}.")
    if len(request.folders) > 1 and not chosen.many:
        raise UserError(
            f"A {to} file holds one recording, and there are {len(request.folders)}. "
            f"Give one folder, such as {request.folders[0]}."
        )
    if is_zip(output) and not chosen.zips:
        raise UserError(f"--output={output} names a ZIP, which --to={to} does not write. Change the suffix.")
    if any(output.resolve() == (each / name).resolve() for each in request.folders for name in _OWN_FILES):
        raise UserError(f"--output={output} is one of the results being exported. Choose another name.")
