"""Trains one model from a recipe."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import keras

from tracker.bundle.card import ModelCard
from tracker.bundle.store import fingerprint, read_card
from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.core.tool_facts import known_facts
from tracker.core.vocabulary import tool_index
from tracker.inference.model import Model
from tracker.inference.optimize import CALIBRATION, CHECK, optimize
from tracker.model.network import Network
from tracker.model.pretrained import load_imagenet
from tracker.records.collection import Records, open_records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.supplier import TEACHER, student_supplier
from tracker.training import run_folder
from tracker.training.batches import Batches, class_weights
from tracker.training.cluster import Cluster, explaining_failures
from tracker.training.loop import Loop
from tracker.training.recipe import Optimization, Recipe
from tracker.training.transfer import inherit
from tracker.training.validation import DEFAULT_THRESHOLD, plain_clips
from tracker.workflows.validate import LiveRuntime, validate


def train(
    recipe: Recipe,
    records_dirs: Sequence[Path],
    run_dir: Path,
    parent: Path | None = None,
    *,
    teacher_dir: Path | None = None,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> str | None:
    """Carries on from `run_dir`'s checkpoint, if it has one. If the model has not learnt, returns why.

    `parent` is a model's own folder. `teacher_dir` lets several runs share one teacher's outlines.
    """
    run_folder.refuse_retired_run(run_dir)
    cluster = Cluster(recipe.optimization.batch_size, recipe.optimization.precision, progress)
    progress = progress if cluster.chief else SILENT
    kept = run_folder.kept_settings(run_dir)
    recipe = _keeping(recipe, kept, progress)
    records, settings = open_records(records_dirs), recipe.optimization
    for note in records.notes:
        progress.say(note)
    frames, held_out = (TrainingFrames(records.split(split), records.tools) for split in ("train", "val"))
    if not len(frames):
        raise UserError("--records_dir has no train split. Make the records with --train_videos.")
    class_weights(records)  # refuses a tool that no frame shows, before a teacher takes its time
    card = _card(recipe, records, parent)
    inputs = {"records_dir": run_folder.records_digest(records)}
    if parent:
        inputs["init_from"] = fingerprint(parent)
    asked = run_folder.RunDescription(name=recipe.name, settings=recipe.flags(), inputs=inputs, kept=kept)
    defaults = type(recipe).model_construct(name="").flags()
    claimed = run_folder.claimed(run_dir, asked, defaults, records, run_folder.holds_work(run_dir))
    with claimed if cluster.chief else nullcontext(), explaining_failures(), frames.naming_damage():
        network = _network(recipe, records, parent, cluster, (run_dir / run_folder.CHECKPOINT).exists())
        if isinstance(recipe, StudentRecipe):
            folder = teacher_dir or run_dir / TEACHER
            supplier = student_supplier(folder, recipe, card, network, frames, records, cluster, progress)
        else:
            supplier = Batches(frames, records, recipe)
        validator = None
        if len(held_out):
            validator = partial(
                validate, Model(card, LiveRuntime(network)), held_out.videos, settings.val_frames, progress
            )
        else:
            progress.say("There is no val split, so the last epoch is kept, and every threshold is 0.5.")
        loop = Loop(
            run_dir, cluster, network, card, settings, supplier, validator, 60 * checkpoint_minutes, progress
        )
        loop.run()
        if int8 and cluster.chief:
            size = recipe.architecture.width, recipe.architecture.height
            calibration = [clip for clip, _ in plain_clips(frames, CALIBRATION[-1], size)]
            count = min(settings.val_frames or CHECK[-1], CHECK[-1])
            optimize(
                run_dir / run_folder.BEST,
                calibration,
                plain_clips(held_out, count, size),
                progress,
            )
    return loop.fault()


def _keeping(recipe: Recipe, kept: Mapping[str, object], progress: Progress) -> Recipe:
    """`recipe`, with the values that a run keeps in place of today's defaults."""
    settings = recipe.optimization
    for flag, value in kept.items():
        if getattr(settings, flag) == getattr(Optimization(), flag):
            progress.say(f"This run keeps the --{flag}={value} that it began with.")
            settings = settings.model_copy(update={flag: value})
    return recipe.model_copy(update={"optimization": settings})


def _network(
    recipe: Recipe, records: Records, parent: Path | None, cluster: Cluster, resuming: bool
) -> Network:
    settings = recipe.optimization
    keras.utils.set_random_seed(settings.seed)
    with cluster.strategy.scope():
        network = Network(recipe.architecture, len(records.tools), cluster.precision)
    network.backbone.freeze(settings.frozen_stages)
    cluster.adapt(network)
    if parent:
        inherit(network, records.tools, parent)
    elif settings.frozen_stages == 4 and recipe.architecture.recurrent:
        raise UserError(
            "This recipe trains a ConvLSTM on a frozen baseline. Pass the baseline's run as --init_from."
        )
    elif recipe.tracking.localizer == "instances" and not isinstance(recipe, StudentRecipe):
        raise UserError("--localizer=instances needs boxes to be taught. Pass --teacher or --init_from.")
    elif settings.imagenet_weights and not resuming:
        load_imagenet(network.backbone, settings.imagenet_weights)
    return network


def _card(recipe: Recipe, records: Records, parent: Path | None) -> ModelCard:
    operations, validated_on = (
        {name for video in records.split(each) for name in video.identities} for each in ("train", "val")
    )
    if recipe.optimization.keep == "last" and not recipe.optimization.tune_thresholds:
        validated_on.clear()
    facts = [known_facts(tool) for tool in records.tools]
    if parent:
        inherited = read_card(parent)
        operations.update(inherited.operations)
        validated_on.update(inherited.validated_on)
        for index, tool in enumerate(records.tools):
            if (source := tool_index(inherited.tools, tool)) is not None:
                facts[index] = inherited.facts[source]
    return ModelCard(
        name=recipe.name,
        tools=records.tools,
        architecture=recipe.architecture,
        tracking=recipe.tracking,
        thresholds=(DEFAULT_THRESHOLD,) * len(records.tools),
        fps=max(records.split("train"), key=lambda video: video.frames - len(video.runs)).fps,
        operations=tuple(sorted(operations)),
        validated_on=tuple(sorted(validated_on)),
        facts=recipe.tools.facts(records.tools, facts),
    )
