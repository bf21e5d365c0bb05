"""Makes the pseudo-labels, unless they are there, and supplies the training loop with them."""

from pathlib import Path

from tracker.bundle.card import ModelCard
from tracker.core.progress import Progress
from tracker.model.network import Network
from tracker.records.collection import Records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.recipe import StudentRecipe
from tracker.self_training.taught_batches import TaughtBatches
from tracker.self_training.teacher.teaching import teach
from tracker.training import run_folder
from tracker.training.cluster import Cluster
from tracker.training.supplier import Supplier

TEACHER = "teacher"  # the folder, in a run's


def student_supplier(
    folder: Path,
    recipe: StudentRecipe,
    card: ModelCard,
    network: Network,
    frames: TrainingFrames,
    records: Records,
    cluster: Cluster,
    progress: Progress,
) -> Supplier:
    """`folder` holds the pseudo-labels, which depend on the records and the teacher's settings alone."""
    if cluster.chief:
        settings = recipe.teaching.model_dump() | recipe.tools.model_dump()
        inputs = {"records_dir": run_folder.records_digest(records)}
        work = any((folder / name).exists() for name in ("outlines", "features"))
        asked = run_folder.RunDescription(name=TEACHER, settings=settings, inputs=inputs)
        with run_folder.claimed(folder, asked, {}, records, work):
            teach(folder, frames, card.facts, recipe.teaching, recipe.student.mimic_weight > 0, progress)
    cluster.anyone()
    return TaughtBatches(frames, records, recipe, folder, network.grid)
