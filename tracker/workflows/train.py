"""Trains one model from a recipe."""

from contextlib import nullcontext
from pathlib import Path

import keras

from tracker.bundle.card import ModelCard
from tracker.bundle.store import read_card
from tracker.core.errors import UserError
from tracker.core.files import sole_writer
from tracker.core.progress import SILENT, Progress
from tracker.inference.optimize import CALIBRATION, CHECK, optimize
from tracker.model.network import Network
from tracker.model.pretrained import load_imagenet
from tracker.records.manifest import Manifest, read_manifest
from tracker.records.pipeline import TrainingFrames
from tracker.training import run_folder
from tracker.training.batches import Batches
from tracker.training.class_weights import class_weights
from tracker.training.cluster import Cluster, dtype_policy, explaining_failures
from tracker.training.earlier_runs import parent_fingerprint
from tracker.training.loop import Loop
from tracker.training.recipe import Recipe
from tracker.training.taught_batches import TaughtBatches
from tracker.training.teacher.teaching import teach
from tracker.training.thresholds import DEFAULT
from tracker.training.transfer import inherit
from tracker.training.validation import Validator, plain_clips


def train(
    recipe: Recipe,
    records_dir: Path,
    run_dir: Path,
    parent: Path | None = None,
    *,
    teacher_dir: Path | None = None,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> None:
    """Carries on from `run_dir`'s checkpoint, if it has one.

    `parent` is a model's own folder. `teacher_dir` lets several runs share one teacher's outlines.
    """
    cluster = Cluster(recipe.optimization.batch_size)
    progress = progress if cluster.chief else SILENT
    manifest, settings = read_manifest(records_dir), recipe.optimization
    frames, held_out = (TrainingFrames(records_dir, manifest.split(split)) for split in ("train", "val"))
    if not len(frames):
        raise UserError(f"{records_dir} has no train split. Make the records with --train_videos.")
    weights, card = class_weights(manifest), _card(recipe, manifest, parent)
    recipe.tracking.working(manifest.tools)  # refuses a wrong name now
    inputs = {"records_dir": run_folder.records_digest(manifest)}
    if parent:
        inputs["init_from"] = parent_fingerprint(run_dir, parent)
    with (
        sole_writer(run_dir) if cluster.chief else nullcontext(),
        explaining_failures(),
        frames.naming_damage(),
    ):
        if cluster.chief:
            run_folder.claim(run_dir, run_folder.RunDescription(recipe=recipe, inputs=inputs))
        network = _network(recipe, manifest, parent, cluster, (run_dir / run_folder.CHECKPOINT).exists())
        if recipe.teaching.teacher:
            teacher_dir = teacher_dir or run_dir / run_folder.TEACHER
            if cluster.chief:
                run_folder.claim_teacher(teacher_dir, recipe, inputs["records_dir"])
                teach(
                    teacher_dir, frames, manifest.tools, recipe.teaching, settings.mimic_weight > 0, progress
                )
            cluster.anyone()
            batches: Batches = TaughtBatches(frames, manifest, recipe, teacher_dir, network.grid)
        else:
            batches = Batches(frames, manifest, recipe)
        validator = Validator(network, card, held_out, settings.val_frames) if len(held_out) else None
        seconds = 60 * checkpoint_minutes
        Loop(run_dir, cluster, network, card, settings, weights, batches, validator, seconds, progress).run()
        if int8 and cluster.chief:
            calibration = [clip for clip, _ in plain_clips(frames, CALIBRATION[-1], recipe.architecture)]
            count = min(settings.val_frames or CHECK[-1], CHECK[-1])
            optimize(
                run_dir / run_folder.BEST,
                calibration,
                plain_clips(held_out, count, recipe.architecture),
                progress,
            )


def _network(
    recipe: Recipe, manifest: Manifest, parent: Path | None, cluster: Cluster, resuming: bool
) -> Network:
    settings = recipe.optimization
    keras.utils.set_random_seed(settings.seed)
    with cluster.strategy.scope():
        network = Network(recipe.architecture, len(manifest.tools), dtype_policy(settings.precision))
    network.resnet.freeze(settings.frozen_stages)
    cluster.adapt(network)
    if parent:
        inherit(network, manifest.tools, parent)
    elif settings.frozen_stages == 4 and recipe.architecture.recurrent:
        raise UserError(
            "This recipe trains a ConvLSTM on a frozen baseline. Pass the baseline's run as --init_from."
        )
    elif recipe.tracking.localizer == "instances" and not recipe.teaching.teacher:
        raise UserError("--localizer=instances needs boxes to be taught. Pass --teacher or --init_from.")
    elif settings.imagenet_weights and not resuming:
        load_imagenet(network.resnet, settings.imagenet_weights)
    return network


def _card(recipe: Recipe, manifest: Manifest, parent: Path | None) -> ModelCard:
    operations = {video.operation for video in manifest.split("train")}
    if parent:
        operations.update(read_card(parent).operations)
    return ModelCard(
        name=recipe.name,
        tools=manifest.tools,
        architecture=recipe.architecture,
        tracking=recipe.tracking,
        thresholds=(DEFAULT,) * len(manifest.tools),
        fps=manifest.fps,
        operations=tuple(sorted(operations)),
    )
