"""Trains one model from a recipe."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import keras

from tracker.bundle.card import ModelCard
from tracker.bundle.store import fingerprint
from tracker.core.errors import UserError
from tracker.core.progress import SILENT, Progress
from tracker.core.tool_facts import known_facts
from tracker.core.vocabulary import distinct_tools, tool_index
from tracker.inference.model import Model
from tracker.inference.optimize import CALIBRATION, CHECK, optimize
from tracker.model.backbones import BACKBONES
from tracker.model.network import Network
from tracker.model.pretrained import load_imagenet
from tracker.records.collection import Records, open_records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training import stage
from tracker.self_training.distillation import ParentBatches
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.student import StudentBatches
from tracker.self_training.teacher import read_teacher
from tracker.training import run_folder
from tracker.training.batches import Batches, class_weights
from tracker.training.cluster import Cluster, explaining_failures
from tracker.training.loop import Loop
from tracker.training.recipe import Optimization, Recipe
from tracker.training.transfer import Parent, inherit
from tracker.training.validation import DEFAULT_THRESHOLD, plain_clips
from tracker.workflows.side_by_side import compare_with_parent
from tracker.workflows.validate import LiveRuntime, validate


def train(
    recipe: Recipe,
    records_dirs: Sequence[Path],
    run_dir: Path,
    init_from: Path | None = None,
    *,
    renames: Mapping[str, str] | None = None,
    baseline: Parent | None = None,
    labels_dir: Path | None = None,
    checkpoint_minutes: float = 10,
    int8: bool = True,
    progress: Progress = SILENT,
) -> str | None:
    """Carries on from `run_dir`'s checkpoint, if it has one. If the model is not ready, returns why.

    `init_from` is a model's own folder, and `renames` has new names for some of its tools. `labels_dir` lets
    several runs share one set of pseudo-labels. The run ends by comparing the model with `baseline`.
    """
    run_folder.refuse_retired_run(run_dir)
    cluster = Cluster(recipe.optimization.batch_size, recipe.optimization.precision, progress)
    progress = progress if cluster.chief else SILENT
    kept = run_folder.kept_settings(run_dir)
    recipe = _keeping(recipe, kept, progress)
    records, settings = open_records(records_dirs), recipe.optimization
    for note in records.notes:
        progress.say(note)
    parent = Parent.read(init_from, renames or {}) if init_from else None
    stage.check_recipe(recipe, parent, records.tools)
    lender = stage.teacher_lender(recipe, records, parent, progress)
    card = _card(recipe, records, parent, lender)
    frames, held_out = (TrainingFrames(records.split(split), card.tools) for split in ("train", "val"))
    known = parent.card.tools if parent else ()
    class_weights(records, card.tools, known)  # refuses a tool that no frame shows, before a teacher's work
    inputs = {"records_dir": run_folder.records_digest(records)}
    if parent:
        inputs["init_from"] = fingerprint(parent.folder)
    if isinstance(recipe, StudentRecipe) and recipe.teaching.learn_boxes:
        inputs["boxes"] = records.digest("train")
    if renames:
        inputs["rename"] = ",".join(f"{old}={new}" for old, new in renames.items())
    asked = run_folder.RunDescription(name=recipe.name, settings=recipe.flags(), inputs=inputs, kept=kept)
    defaults = type(recipe).model_construct(name="").flags()
    claimed = run_folder.claimed(run_dir, asked, defaults, records, run_folder.holds_work(run_dir))
    best, folder = run_dir / run_folder.BEST, labels_dir or run_dir / stage.PSEUDO_LABELS
    if parent and (new := [tool for tool in card.tools if tool_index(known, tool) is None]):
        progress.say(
            f"New tools: {', '.join(new)}. If one is the parent's {', '.join(known)}, pass --rename."
        )
    with claimed if cluster.chief else nullcontext(), explaining_failures(), frames.naming_damage():
        resuming = (run_dir / run_folder.CHECKPOINT).exists()
        network = _network(recipe, card, parent, cluster, resuming)
        if isinstance(recipe, StudentRecipe):
            stage.prepare_network(network, recipe, card, frames, parent)
        # A finished run has no more use for pseudo-labels, which may have been deleted.
        student = recipe if isinstance(recipe, StudentRecipe) and not stage.is_finished(best) else None
        supplier: Batches
        if student and parent and student.student.distil:
            supplier = ParentBatches(frames, records, student, parent, cluster)
            if stage.prunes(recipe, parent) and not resuming:
                progress.say("Pruning the parent.")
                supplier.prune_into(network)
        elif student:
            if cluster.chief:
                stage.prepare_pseudo_labels(folder, student, card, frames, records, lender, progress)
            cluster.anyone()
            supplier = StudentBatches(frames, records, student, parent, folder, network)
        else:
            supplier = Batches(frames, records, recipe, known)
        validator = None
        if len(held_out):
            validator = partial(
                validate, Model(card, LiveRuntime(network)), held_out.videos, settings.val_frames, progress
            )
        else:
            progress.say("There is no val split, so the last epoch is kept, and no threshold is tuned.")
        loop = Loop(
            run_dir, cluster, network, card, settings, supplier, validator, 60 * checkpoint_minutes, progress
        )
        loop.run()
        if student and cluster.chief:
            teacher = stage.teacher_of(parent) if parent and student.student.distil else read_teacher(folder)
            stage.finish_student(best, teacher, frames, cluster.precision, progress)
        if int8 and cluster.chief:
            size, crop = (card.architecture.width, card.architecture.height), card.architecture.crop_to_view
            calibration = [clip for clip, _ in plain_clips(frames, CALIBRATION[-1], size, crop)]
            count = min(settings.val_frames or CHECK[-1], CHECK[-1])
            optimize(
                best,
                calibration,
                plain_clips(held_out, count, size, crop),
                progress,
            )
        cluster.anyone()  # the next stage must not read the model while the chief is finishing it
    if baseline:  # a fairer measure than chance, which a parent too may be near on a few frames
        distilled = isinstance(recipe, StudentRecipe) and recipe.student.distil and not labels_dir
        return compare_with_parent(run_dir, baseline, records, progress, distilled) if cluster.chief else None
    fault = loop.fault()
    return fault and f"has not learnt. {fault}"


def _keeping(recipe: Recipe, kept: Mapping[str, object], progress: Progress) -> Recipe:
    """`recipe`, with the values that a run keeps in place of today's defaults."""
    settings = recipe.optimization
    for flag, value in kept.items():
        if getattr(settings, flag) == getattr(Optimization(), flag):
            progress.say(f"This run keeps the --{flag}={value} that it began with.")
            settings = settings.model_copy(update={flag: value})
    return recipe.model_copy(update={"optimization": settings})


def _network(
    recipe: Recipe, card: ModelCard, parent: Parent | None, cluster: Cluster, resuming: bool
) -> Network:
    settings = recipe.optimization
    keras.utils.set_random_seed(settings.seed)
    with cluster.strategy.scope():
        network = Network(recipe.architecture, len(card.tools), cluster.precision)
    network.backbone.freeze(settings.frozen_stages)
    cluster.adapt(network)
    if parent:
        inherit(network, card.tools, parent, backbone=not stage.prunes(recipe, parent))
    elif settings.frozen_stages == 4 and recipe.architecture.recurrent:
        raise UserError(
            "This recipe trains a ConvLSTM on a frozen baseline. Pass the baseline's run as --init_from."
        )
    elif recipe.tracking.localizer == "instances" and not isinstance(recipe, StudentRecipe):
        raise UserError("--localizer=instances needs boxes to be taught. Pass --teacher or --init_from.")
    elif settings.imagenet_weights is None and not BACKBONES[recipe.architecture.backbone].imagenet_weights:
        raise UserError(
            f"--backbone={recipe.architecture.backbone} has no ImageNet weights: it is pruned from a trained "
            "resnet18. Train one first, as `selftrain` does by default, and pass it to --recipe=ours/thin."
        )
    elif settings.imagenet_weights and not resuming:
        load_imagenet(network.backbone, settings.imagenet_weights)
    return network


def _card(recipe: Recipe, records: Records, parent: Parent | None, lender: Parent | None) -> ModelCard:
    if not records.split("train"):
        raise UserError("--records_dir has no train split. Make the records with --train_videos.")
    if not any(any(video.entry.positives) for video in records.split("train")):
        raise UserError("No frame of the train split shows any tool. Label some that do.")
    operations, validated_on = (
        {name for video in records.split(each) for name in video.identities} for each in ("train", "val")
    )
    if recipe.optimization.keep == "last" and not recipe.optimization.tune_thresholds:
        validated_on.clear()
    tools = records.tools
    if parent and isinstance(recipe, StudentRecipe):
        tools = tuple(distinct_tools([*parent.card.tools, *tools]))
        unseen = [
            tool for tool in tools if not any(video.counts([tool])[0][0] for video in records.split("train"))
        ]
        if unseen and not (recipe.student.anchor_weight or recipe.student.distil):
            raise UserError(
                f"No training frame shows {', '.join(unseen)}, which this recipe would forget. To keep the "
                "parent's tools, use `tooltrack train --init_from=bundled`; or else leave out --init_from."
            )
    facts = [known_facts(tool) for tool in tools]
    for model in filter(None, (parent, lender)):
        operations.update(model.card.operations)
        validated_on.update(model.card.validated_on)
    if parent:
        for index, place in enumerate(parent.places(tools)):
            if place is not None:
                facts[index] = parent.card.facts[place]
    card = ModelCard(
        name=recipe.name,
        tools=tools,
        architecture=recipe.architecture,
        tracking=recipe.tracking,
        thresholds=(DEFAULT_THRESHOLD,) * len(tools),
        fps=max(records.split("train"), key=lambda video: video.frames - len(video.runs)).fps,
        operations=tuple(sorted(operations)),
        validated_on=tuple(sorted(validated_on)),
        facts=tuple(  # the flags' lists speak only of the tools in the records
            old if tool_index(records.tools, tool) is None else new
            for tool, old, new in zip(tools, facts, recipe.tools.facts(tools, facts), strict=True)
        ),
    )
    return stage.student_card(card, recipe, records, parent) if isinstance(recipe, StudentRecipe) else card
