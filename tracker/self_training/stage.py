"""What a run with a teacher does before the training loop, and after it."""

from pathlib import Path

from tracker.bundle.card import ModelCard
from tracker.core.progress import Progress
from tracker.model.network import Network
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.contact_sheet import SHEET, draw_contact_sheet
from tracker.self_training.in_body import fit_in_body
from tracker.self_training.pseudo_labels import DESCRIPTION, make_pseudo_labels
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.teacher import read_teacher, write_teacher
from tracker.training import run_folder
from tracker.training.transfer import Parent

PSEUDO_LABELS = "pseudo_labels"  # the folder, in a run's


def student_card(
    card: ModelCard, recipe: StudentRecipe, records: Records, parent: Parent | None
) -> ModelCard:
    """`card`, with what the student keeps of its parent's, and the boxes that it is to learn from."""
    boxed = sum(video.entry.boxed_frames for video in records.split("train")) * recipe.teaching.learn_boxes
    if not parent:
        return card.model_copy(update={"boxed_frames": boxed})
    changes: dict[str, object] = {"boxed_frames": boxed + parent.card.boxed_frames}
    if recipe.optimization.frozen_stages == 4:
        places = enumerate(parent.places(card.tools))
        kept = [
            card.thresholds[at] if place is None else parent.card.thresholds[place] for at, place in places
        ]
        changes |= {"finds_outside": parent.card.finds_outside, "thresholds": tuple(kept)}
    return card.model_copy(update=changes)


def prepare_network(network: Network, recipe: StudentRecipe, card: ModelCard, parent: Parent | None) -> None:
    """Call it once the network has its parent's weights."""
    assert network.in_body and network.decoder
    if not card.finds_outside:  # what was fitted to the parent's features will not suit this backbone's
        network.in_body.whitening.assign(0 * network.in_body.whitening)
    if recipe.student.names_only and parent and card.boxed_frames == parent.card.boxed_frames:
        network.decoder.trainable = network.heat_maps.trainable = False
        if network.lstm:
            network.lstm.trainable = False


def prepare_pseudo_labels(
    folder: Path,
    recipe: StudentRecipe,
    card: ModelCard,
    frames: TrainingFrames,
    records: Records,
    parent: Parent | None,
    progress: Progress,
) -> None:
    """Makes them, unless `folder` has them. They depend on the records and the teacher's settings alone."""
    inherited = parent and read_teacher(parent.folder)
    start = (inherited, parent.places(card.tools)) if parent and inherited else None
    boxes = recipe.teaching.learn_boxes
    inputs = {"records_dir": records.digest("train") if boxes else run_folder.records_digest(records)}
    tools = card.model_dump(mode="json", include={"tools", "facts"})
    settings = recipe.teaching.model_dump() | {"tools": tools}
    asked = run_folder.RunDescription(name=PSEUDO_LABELS, settings=settings, inputs=inputs)
    with run_folder.claimed(folder, asked, {}, records, (folder / DESCRIPTION).exists()):
        described = recipe.student.mimic_weight > 0
        make_pseudo_labels(folder, frames, card.facts, recipe.teaching, start, described, progress)
        if not (sheet := folder.parent / SHEET).exists():
            draw_contact_sheet(sheet, folder, frames)
            progress.say(f"Look at {sheet}: the model learns what is outlined there.")


def finish_student(model: Path, pseudo_labels: Path, frames: TrainingFrames, precision: str) -> None:
    """Teaches the model in its folder where the body ends, and gives it its teacher, for fine-tuning."""
    if read_teacher(model) is None and (teacher := read_teacher(pseudo_labels)):
        fit_in_body(model, frames, precision)
        write_teacher(model, teacher)
