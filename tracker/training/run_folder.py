"""A run's folder, and the description that keeps one folder to one set of settings."""

import json
from pathlib import Path
from typing import ClassVar

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.stored import Stored, differences
from tracker.model.architecture import Architecture
from tracker.records.manifest import Manifest
from tracker.training.recipe import PARTS, Recipe

DESCRIPTION = "run.json"
CHECKPOINT = "checkpoint.npz"
BEST, LAST, BOARD, TEACHER = "best", "last", "tensorboard", "teacher"
_WORK = (CHECKPOINT, BEST, LAST, "outlines", "features")


class RunDescription(Stored):
    CURE: ClassVar[str] = "Restore it from a copy, or choose a new --run_dir."

    format_version: int = 3  # `earlier_runs` carries on those in 1 and 2
    recipe: Recipe
    inputs: dict[str, str]  # a digest of what each flag, such as records_dir, pointed at


def records_digest(manifest: Manifest) -> str:
    """Of all that training reads, so that boxes and test videos may be added to a run's records."""
    videos = [
        video.model_dump(exclude={"boxed_frames"}) for video in manifest.videos if video.split != "test"
    ]
    return digest(json.dumps([manifest.tools, manifest.fps, videos]).encode())


def holds_work(folder: Path) -> bool:
    return any((folder / name).exists() for name in _WORK)


def claim(folder: Path, asked: RunDescription) -> None:
    """Makes `folder` the home of this run, unless it holds work that was done with other settings."""
    path = folder / DESCRIPTION
    if not holds_work(folder):
        asked.write(path)
        return
    if (folder / BEST).exists() and not (folder / CHECKPOINT).exists():
        raise UserError(
            f"{folder} holds a model, but no {CHECKPOINT} to carry on from. Choose a new --run_dir."
        )
    stored = RunDescription.read(path)
    changes = [
        f"--{change}"
        for part in PARTS
        for change in differences(getattr(stored.recipe, part), getattr(asked.recipe, part))
    ]
    changes += [
        f"--{flag} is not what it was"
        for flag in stored.inputs | asked.inputs
        if stored.inputs.get(flag) != asked.inputs.get(flag)
    ]
    if changes:
        raise UserError(
            f"{folder} holds a run with other settings: {'; '.join(changes)}. "
            "Use the same ones to carry on, or choose a new --run_dir."
        )


def claim_teacher(folder: Path, recipe: Recipe, records: str) -> None:
    """A teacher's outlines depend on the records and its own settings alone."""
    own = Recipe(name=TEACHER, architecture=Architecture(decoder_filters=1), teaching=recipe.teaching)
    claim(folder, RunDescription(recipe=own, inputs={"records_dir": records}))
