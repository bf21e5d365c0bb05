"""A run's folder: its description, which keeps the folder to one set of settings, and its checkpoint."""

import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from pydantic import Field, model_validator

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.outputs import Output, Receipt
from tracker.core.stored import Stored, refuse_later_version
from tracker.records.collection import Records

DESCRIPTION = "run.json"
CHECKPOINT = "checkpoint.npz"
BEST, LAST, BOARD = "best", "last", "tensorboard"

_CHECKPOINT_VERSION = 1
# Versions before 4 hold these settings in every run, though they did nothing without a teacher.
_ONCE_IN_EVERY_RUN = ("paste", "empty_views", "cut_tips", "mimic_weight", "edge_doubt", "working_tools")


class RunDescription(Stored):
    CURE: ClassVar[str] = "Restore it from a copy, or choose a new --run_dir."

    format_version: int = 4
    name: str
    settings: dict[str, Any]  # by flag
    inputs: dict[str, str]  # a digest of what each flag, such as records_dir, pointed at
    kept: dict[str, Any] = Field(default_factory=dict)  # settings whose defaults have changed since it began
    resumable: bool = True  # false for a method that this release no longer has

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, run: Any) -> Any:
        match run:
            case {"format_version": 1 | 2 | 3, "recipe": {"name": name, "teaching": dict(teaching), **parts}}:
                settings = {
                    flag: value
                    for part in parts.values()
                    if isinstance(part, dict)
                    for flag, value in part.items()
                    if flag not in _ONCE_IN_EVERY_RUN and (flag, value) != ("presence_weight", 1)
                }
                resumable = not teaching.get("teacher")
                kept = {"head_rate": 0.1} if settings.get("head_rate") == 0.1 else {}
                return {
                    "name": name,
                    "settings": settings,
                    "inputs": run.get("inputs"),
                    "kept": kept,
                    "resumable": resumable,
                }
        return run


def records_digest(records: Records) -> str:
    """Of all that training reads, so that boxes and test videos may be added to a run's records."""
    return records.digest("train", "val", truth=False)


@contextmanager
def claimed(
    folder: Path, asked: RunDescription, defaults: Mapping[str, object], records: Records, work: bool
) -> Iterator[None]:
    """Locks `folder` for this run, unless it holds `work` that was done with other settings or inputs.

    A setting that is newer than the stored run is taken to have had its default.
    """
    path = folder / DESCRIPTION

    def job(run: RunDescription) -> dict[str, object]:
        return {f"--{flag}": value for flag, value in {**defaults, **run.settings, **run.inputs}.items()}

    def stored() -> Receipt:
        earlier = job(RunDescription.read(path))
        if earlier.get("--records_dir") == _records_digest_before_version_4(records):
            earlier["--records_dir"] = asked.inputs["records_dir"]
        return Receipt.inferred(earlier, {}, ())

    if (folder / BEST).exists() and not (folder / CHECKPOINT).exists():
        raise UserError(
            f"{folder} holds a model, but no {CHECKPOINT} to carry on from. Choose a new --run_dir."
        )
    cure = "Use the same settings and inputs to carry on, or choose a new --run_dir."
    with Output(folder, job=job(asked), infer=stored if work else None, cure=cure):
        asked.write(path)
        yield


def _records_digest_before_version_4(records: Records) -> str:
    manifest = records.sources[0].manifest
    known = {"name", "operation", "split", "file", "runs", "positives", "negatives", "mean_colour"}
    videos = [video.entry.model_dump(include=known) for video in records.videos if video.split != "test"]
    return digest(json.dumps([manifest.tools, manifest.fps, videos]).encode())


def holds_work(folder: Path) -> bool:
    return any((folder / name).exists() for name in (CHECKPOINT, BEST, LAST))


def kept_settings(folder: Path) -> dict[str, Any]:
    path = folder / DESCRIPTION
    return RunDescription.read(path).kept if path.exists() and holds_work(folder) else {}


def refuse_retired_run(folder: Path) -> None:
    """Raises if `folder` holds work that was begun by a method which this release no longer has."""
    runs = [run for run in (folder, folder / "student", folder / "teacher") if (run / DESCRIPTION).is_file()]
    if any(not RunDescription.read(run / DESCRIPTION).resumable for run in runs):
        cure = "Choose a new --run_dir."
        if any((run / BEST).is_dir() for run in runs):
            cure = f"Its model still opens: start from it with --init_from={folder} and a new --run_dir."
        raise UserError(
            f"{folder} holds an earlier release's self-training, which cannot be carried on. {cure}"
        )


class TrainState(NamedTuple):
    """The step fixes the rates, the place in the data and every random choice."""

    step: int = 0
    epochs: int = 0  # that have been validated and saved
    best_score: float = -np.inf
    # The best model's validation mAP, and that of guessing. Earlier releases did not store them.
    kept_map: float = np.nan
    chance_map: float = np.nan


def write_checkpoint(
    path: Path, reached: TrainState, variables: Mapping[str, Any], state: list[np.ndarray]
) -> None:
    arrays = {name: variable.numpy() for name, variable in variables.items()}
    with atomic_write(path) as draft:
        np.savez(draft, format_version=_CHECKPOINT_VERSION, state=state, **reached._asdict(), **arrays)


def restore_checkpoint(path: Path, variables: Mapping[str, Any]) -> tuple[TrainState, list[np.ndarray]]:
    """Fills `variables`, and returns the train state and each lane's. The zip's checksums catch damage."""
    try:
        with np.load(path, allow_pickle=False) as stored:
            refuse_later_version(path, int(stored["format_version"]), _CHECKPOINT_VERSION)
            for name, variable in variables.items():
                variable.assign(stored[name])
            reached = {name: stored[name].item() for name in TrainState._fields if name in stored}
            return TrainState(**reached), list(stored["state"])
    except (zipfile.BadZipFile, KeyError, ValueError, EOFError, NotImplementedError) as error:
        raise UserError(
            f"{path} is damaged ({error}). Restore it from a copy, or start a new run from the last "
            f"epoch's model with --init_from={path.with_name('last')}."
        ) from None
