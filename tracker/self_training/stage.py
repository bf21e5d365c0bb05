"""What a run with a teacher does before the training loop, and after it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tracker.bundle.card import ModelCard
from tracker.bundle.checksums import BUNDLED
from tracker.bundle.store import load_network, read_card, save_model
from tracker.core.errors import UserError
from tracker.core.progress import Progress
from tracker.model.network import Network
from tracker.model.pretrained import read_pretrained
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.contact_sheet import SHEET, draw_contact_sheet
from tracker.self_training.features import signature_of
from tracker.self_training.in_body import FEWEST_OPERATIONS, fit_in_body, widen_in_body
from tracker.self_training.pseudo_labels import DESCRIPTION, make_pseudo_labels
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.teacher import Weights, read_teacher, write_teacher
from tracker.training import run_folder
from tracker.training.recipe import Recipe
from tracker.training.transfer import Parent

PSEUDO_LABELS = "pseudo_labels"  # the folder, in a run's
_OPERATIONS_FOR_A_TEACHER = 10  # fitted to fewer, it may take pale tissue for an instrument


def student_card(
    card: ModelCard, recipe: StudentRecipe, records: Records, parent: Parent | None
) -> ModelCard:
    """`card`, with what the student keeps of its parent's, and the boxes that it learns."""
    learns_boxes = recipe.teaching.learn_boxes and not recipe.student.distil
    boxed = sum(video.entry.boxed_frames for video in records.split("train")) * learns_boxes
    if not parent:
        return card.model_copy(update={"boxed_frames": boxed})
    changes: dict[str, object] = {"boxed_frames": boxed + parent.card.boxed_frames}
    if frozen := recipe.optimization.frozen_stages == 4:
        changes["finds_outside"] = parent.card.finds_outside
    if frozen or recipe.student.distil:
        changes["thresholds"] = tuple(
            card.thresholds[at] if place is None else parent.card.thresholds[place]
            for at, place in enumerate(parent.places(card.tools))
        )
    return card.model_copy(update=changes)


def check_recipe(recipe: Recipe, parent: Parent | None, tools: Sequence[str]) -> None:
    """Refuses what would undo a model, or freeze parts of it that have learnt nothing."""
    if not isinstance(recipe, StudentRecipe):
        if recipe.architecture.whole_instruments:
            raise UserError(
                "A model of whole instruments needs a --teacher: presence labels alone would undo its "
                "outlines. Use --recipe=ours/finetune or ours/student."
            )
    elif recipe.student.distil:
        if not (parent and parent.card.architecture.whole_instruments and teacher_of(parent)):
            raise UserError(
                "--distil needs an --init_from that finds whole instruments, and has its teacher."
            )
        if None in parent.places(tools):
            raise UserError(
                "--distil cannot learn a tool that --init_from lacks. Fine-tune the parent first."
            )
        if prunes(recipe, parent) and recipe.optimization.frozen_stages == 4:
            raise UserError("A pruned backbone must learn. Use --recipe=ours/thin, with its --frozen_stages.")
        ours, theirs = recipe.architecture, parent.card.architecture
        if ours.recurrent or theirs.recurrent:
            raise UserError("--distil needs --variant=r_c, in --init_from too.")
        if (ours.output_stride, ours.dilated) != (theirs.output_stride, theirs.dilated):
            raise UserError("--distil starts from --init_from, and keeps its --output_stride and --dilated.")
    elif recipe.student.names_only and not (parent and parent.card.architecture.whole_instruments):
        raise UserError(
            "--names_only needs an --init_from that finds whole instruments, such as bundled. "
            "For any other, use --recipe=ours/student."
        )


def prunes(recipe: Recipe, parent: Parent) -> bool:
    """Whether the backbone is cut from the parent's, and not copied."""
    backbones = parent.card.architecture.backbone, recipe.architecture.backbone
    return isinstance(recipe, StudentRecipe) and recipe.student.distil and backbones == ("resnet18", "thin")


def prepare_network(
    network: Network, recipe: StudentRecipe, card: ModelCard, frames: TrainingFrames, parent: Parent | None
) -> None:
    """Call it once the network has its parent's weights."""
    assert network.in_body and network.decoder
    if card.finds_outside:
        widen_in_body(network, frames)
    else:  # what was fitted to the parent's features will not suit this backbone's
        network.in_body.whitening.assign(0 * network.in_body.whitening)
    if recipe.student.names_only and parent and card.boxed_frames == parent.card.boxed_frames:
        # A new tool with no shaft is not among what the parent finds, so the finding must learn too.
        new = (
            facts for facts, place in zip(card.facts, parent.places(card.tools), strict=True) if place is None
        )
        if all(facts.shaft for facts in new):
            network.decoder.trainable = network.heat_maps.trainable = False
            if network.lstm:
                network.lstm.trainable = False


def prepare_pseudo_labels(
    folder: Path,
    recipe: StudentRecipe,
    card: ModelCard,
    frames: TrainingFrames,
    records: Records,
    lender: Parent | None,
    progress: Progress,
) -> None:
    """Makes them, unless `folder` has them. They depend on the records, the teacher and its settings."""
    inherited = lender and teacher_of(lender)
    start = (inherited, lender.places(card.tools)) if lender and inherited else None
    boxes = recipe.teaching.learn_boxes
    inputs = {"records_dir": records.digest("train") if boxes else run_folder.records_digest(records)}
    tools = card.model_dump(mode="json", include={"tools", "facts"})
    settings = recipe.teaching.model_dump() | {"tools": tools}
    asked = run_folder.RunDescription(name=PSEUDO_LABELS, settings=settings, inputs=inputs)
    begun, sheet = (folder / DESCRIPTION).exists(), folder.parent / SHEET
    with run_folder.claimed(folder, asked, {}, records, begun):
        if (
            inherited
            and (own := read_teacher(folder))
            and not np.array_equal(own["foreground"], inherited["foreground"])
        ):
            raise UserError(f"{folder} was begun with another --init_from. Choose a new --run_dir.")
        if not begun:
            sheet.unlink(missing_ok=True)
        described = recipe.student.mimic_weight > 0
        make_pseudo_labels(folder, frames, card.facts, recipe.teaching, start, described, progress)
        if not sheet.exists():
            draw_contact_sheet(sheet, folder, frames)
            progress.say(f"Look at {sheet}: the model learns what is outlined there.")


def teacher_lender(
    recipe: Recipe, records: Records, parent: Parent | None, progress: Progress
) -> Parent | None:
    """The model that lends its teacher: the parent or, for a few operations, the bundled one."""
    if not isinstance(recipe, StudentRecipe):
        return None
    if parent and teacher_of(parent):
        return parent
    if len({video.operation for video in records.split("train")}) >= _OPERATIONS_FOR_A_TEACHER:
        return None
    teacher, tensors = read_teacher(BUNDLED), read_pretrained(recipe.teaching.teacher, "teacher")
    if not (teacher and np.array_equal(teacher["signature"], signature_of(tensors))):
        return None
    progress.say(
        f"With fewer than {_OPERATIONS_FOR_A_TEACHER} operations, the teacher starts from the bundled "
        "model's, whose non-commercial licence then applies."
    )
    return Parent.read(BUNDLED, {})


def teacher_of(parent: Parent) -> Weights | None:
    """Only a finished model carries its teacher. That of any other is still in its run."""
    runs = (
        parent.folder.resolve().parents[:2]
        if parent.folder.name in (run_folder.BEST, run_folder.LAST)
        else ()
    )
    for folder in (parent.folder, *(run / PSEUDO_LABELS for run in runs)):
        if (teacher := read_teacher(folder)) and len(teacher["names/3"]) == len(parent.card.tools) + 1:
            return teacher
    return None


def is_finished(model: Path) -> bool:
    return read_teacher(model) is not None


def finish_student(
    model: Path, teacher: Weights | None, frames: TrainingFrames, precision: str, progress: Progress
) -> None:
    """Teaches the model in its folder where the body ends, and gives it its teacher, for fine-tuning."""
    card = read_card(model)
    if not card.finds_outside:
        network = load_network(model, precision)
        if fit_in_body(network, frames):
            save_model(model, card.model_copy(update={"finds_outside": True}), network)
        else:
            progress.say(
                f"A backbone that learns from fewer than {FEWEST_OPERATIONS} operations cannot tell the "
                "inside of the body from anything else. Fine-tuning the bundled model's names keeps that."
            )
    assert teacher
    write_teacher(model, teacher)
