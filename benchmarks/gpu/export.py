"""Writes the training steps that XLA would compile for a GPU, as StableHLO, and what their input costs.

python -m benchmarks.gpu.export FOLDER STUDENT_RUN RECORDS...

STUDENT_RUN is a finished `ours/student` run on those records, whose pseudo-labels and model are used.
"""

import json
import sys
import time
from itertools import islice
from pathlib import Path

import tracker  # noqa: F401  (quietens TensorFlow)

# isort: split
import tensorflow as tf

from tracker.model.network import Network
from tracker.records.collection import open_records
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.distillation import ParentBatches
from tracker.self_training.recipe import StudentRecipe, make_recipe
from tracker.self_training.stage import PSEUDO_LABELS
from tracker.self_training.student import StudentBatches
from tracker.training.batches import Batches
from tracker.training.cluster import Cluster
from tracker.training.recipe import recipe_values
from tracker.training.run_folder import BEST
from tracker.training.step import Stepper
from tracker.training.transfer import Parent

RECIPES = "paper/r_c_m1_mask", "paper/r_c_cl", "paper/r_cl_c", "paper/r_cl", "ours/student", "ours/thin"
BATCHES = 10

folder, run, *records_dirs = map(Path, sys.argv[1:])
folder.mkdir(parents=True, exist_ok=True)
records, inputs = open_records(records_dirs), {}
parent = Parent.read(run / BEST, {})
tools = parent.card.tools
frames = TrainingFrames(records.split("train"), tools)
cluster = Cluster(1)
cluster._on_gpu = True
for name in RECIPES:
    recipe = make_recipe(recipe_values(name))
    settings = recipe.optimization
    network = Network(recipe.architecture, len(tools), "mixed_bfloat16")
    network.backbone.freeze(settings.frozen_stages)
    cluster.adapt(network)
    supplier = Batches(frames, records, recipe, tools)
    if isinstance(recipe, StudentRecipe):
        supplier = (
            ParentBatches(frames, records, recipe, parent, cluster)
            if recipe.student.distil
            else StudentBatches(frames, records, recipe, parent, run / PSEUDO_LABELS, network)
        )
    batches = iter(supplier.dataset(0, range(settings.batch_size)).batch(settings.batch_size, True))
    batch, start = next(batches), time.process_time()
    # Padding has no label, and costs next to nothing.
    count = sum(int((each["presence"].numpy() >= 0).any(axis=-1).sum()) for each in islice(batches, BATCHES))
    seconds = (time.process_time() - start) / count
    stepper = Stepper(tf.distribute.get_strategy(), network, settings, supplier, compiled=True)
    stepper.traced(batch, 1)
    arguments = batch, stepper._state, tf.constant(0.0), tf.constant(1.0), tf.zeros(1)
    program = stepper._run.experimental_get_compiler_ir(*arguments)(stage="stablehlo")
    (folder / f"{name.replace('/', '.')}.mlir").write_text(program)
    inputs[name] = {"frames": settings.batch_size * settings.unroll, "core_seconds_a_frame": seconds}
(folder / "inputs.json").write_text(json.dumps(inputs))
