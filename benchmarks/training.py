"""Training against `model.fit` on stock layers, and the input pipeline against a plain loader."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import cv2
import keras
import numpy as np
import tensorflow as tf

from benchmarks.harness import Row, seconds
from benchmarks.rivals.clip import SIZE, write_clip
from benchmarks.rivals.stock_resnet import resnet
from tracker.core.machine import usable_cores
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.model.network import Network
from tracker.records.collection import Records, open_records
from tracker.records.pipeline import TrainingFrames
from tracker.training.batches import Batches
from tracker.training.cluster import Cluster
from tracker.training.recipe import Recipe, shipped_recipe
from tracker.training.step import Stepper
from tracker.workflows.records import make_records

WARM_UP, STEPS = 2, 6
LOADED = 480  # frames
TOOLS = len(CHOLEC80_TOOLS)


def measure(work: Path) -> list[Row]:
    write_clip(work / "clip.mp4", 100)
    (work / "labels.csv").write_text(
        "video,tool,start,end\n" + "".join(f"clip,{tool},0,2\n" for tool in CHOLEC80_TOOLS)
    )
    make_records("custom", work, work / "records", labels=work / "labels.csv", fps=25)
    records = open_records([work / "records"])
    frames = TrainingFrames(records.videos, records.tools)
    small, paper, second = (
        shipped_recipe(name) for name in ("cpu/r_c_m1_mask", "paper/r_c_m1_mask", "cpu/r_cl_c")
    )
    (ours, waiting), (recurrent, recurrent_waiting) = (
        _ours(frames, records, each) for each in (small, second)
    )
    stock = _stock(small)

    clips = iter(Batches(frames, records, paper).dataset(0, range(16)).batch(16).prefetch(2))
    next(clips)
    pipeline = LOADED / seconds(lambda: sum(1 for _ in islice(clips, LOADED // 16)))
    jpegs = [frame.image for frame in records.videos[0].read(records.tools)]
    plain = LOADED / seconds(lambda: sum(1 for _ in _plain_batches(jpegs)))
    return [
        Row("Training cpu/r_c_m1_mask, against float32 `model.fit`", ours / stock, "×", "2× or more"),
        Row("Training cpu/r_c_m1_mask", ours, "fps"),
        Row("Training cpu/r_cl_c", recurrent, "fps"),
        Row(
            "Waiting for input, the worse of the two", 100 * max(waiting, recurrent_waiting), "%", "under 5%"
        ),
        Row(
            "Input pipeline at 854×480, against a NumPy and OpenCV loader",
            pipeline / plain,
            "×",
            "1× or more",
        ),
        Row("Input pipeline at 854×480, for each core", pipeline / usable_cores(), "fps"),
    ]


def _ours(frames: TrainingFrames, records: Records, recipe: Recipe) -> tuple[float, float]:
    """Frames a second, and the share of the time spent waiting for them."""
    cluster, settings = Cluster(recipe.optimization.batch_size), recipe.optimization
    network = Network(recipe.architecture, TOOLS, cluster.precision)
    network.backbone.freeze(settings.frozen_stages)
    cluster.adapt(network)
    batches = Batches(frames, records, recipe)
    step = Stepper(cluster.strategy, network, settings, batches, cluster.compiles)
    stream, times = cluster.batches(lambda lanes: batches.dataset(0, lanes)), []
    for number in range(WARM_UP + STEPS):
        start = time.perf_counter()
        batch = next(stream)
        fed = time.perf_counter()
        step(batch, number, 0.01, [False])
        times.append((fed - start, time.perf_counter() - start))
    waited, total = np.sum(times[WARM_UP:], axis=0)
    return STEPS * settings.batch_size * settings.unroll / total, waited / total


def _stock(recipe: Recipe) -> float:
    """Frames a second. Its batch is already in memory, which favours it."""
    shape, settings = recipe.architecture, recipe.optimization
    frames = keras.Input((shape.height, shape.width, 3))
    stages = [(64, 1, 1), (128, 2, 1), (256, 2, 1), (512, 1, 2 if shape.dilated else 1)]
    maps = keras.layers.Conv2D(TOOLS, 1)(resnet(frames, stages, settings.frozen_stages))
    model = keras.Model(frames, keras.ops.max(maps, (1, 2)) + 0.6 * keras.ops.min(maps, (1, 2)))
    model.compile(keras.optimizers.Adam(1e-5), keras.losses.BinaryCrossentropy(from_logits=True))
    batch = (
        tf.random.uniform((settings.batch_size, *frames.shape[1:]), 0, 255),
        tf.ones((settings.batch_size, TOOLS)),
    )
    data = tf.data.Dataset.from_tensors(batch).repeat()
    model.fit(data, steps_per_epoch=WARM_UP, shuffle=False, verbose=0)
    return (
        STEPS
        * settings.batch_size
        / seconds(lambda: model.fit(data, steps_per_epoch=STEPS, shuffle=False, verbose=0))
    )


def _plain_batches(jpegs: list[bytes]) -> Iterator[np.ndarray]:
    """The paper's augmentation, an image at a time, on every core."""

    def load(number: int) -> np.ndarray:
        random = np.random.default_rng(number)
        image = cv2.imdecode(np.frombuffer(jpegs[number % len(jpegs)], np.uint8), cv2.IMREAD_COLOR_RGB)
        if random.random() < 0.5:
            image = cv2.flip(image, 1)
        turn = cv2.getRotationMatrix2D((SIZE[0] / 2, SIZE[1] / 2), random.uniform(-90, 90), 1)
        image = cv2.warpAffine(image, turn, SIZE)
        for row, column in 16 * np.argwhere(random.random((30, 54)) < 0.5):
            image[row : row + 16, column : column + 16] = (80, 55, 55)
        return image

    with ThreadPoolExecutor(usable_cores()) as pool:
        images = pool.map(load, range(LOADED))
        for _ in range(LOADED // 16):
            yield np.stack(list(islice(images, 16)))
