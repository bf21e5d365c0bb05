"""The loop alone, with a supplier and a validator of the test's own."""

from itertools import permutations

import keras
import numpy as np
import pytest
import tensorflow as tf

from tests.support.models import clip
from tests.support.thin_backbone import thin  # noqa: F401
from tracker.bundle.card import ModelCard
from tracker.bundle.store import read_card, read_weights
from tracker.core.progress import Progress
from tracker.metrics.presence import score_presence
from tracker.model.network import Network
from tracker.training.cluster import Cluster
from tracker.training.loop import Loop
from tracker.training.recipe import Recipe
from tracker.training.validation import Predictions

LABELS = np.arange(400)[:, None] % 4 // 3


class OwnMethod:
    """Pulls the mean of the first stage, and a weight of its own, towards a target in the batch."""

    steps_per_pass = 1

    def dataset(self, first_step, lanes):
        frames = clip(1, size=(32, 32))
        named = {"frames": frames, "presence": [[1]], "fresh": True, "target": 3.0}
        return tf.data.Dataset.from_tensors(named).repeat()

    def make_weights(self, network):
        self.offset = keras.Variable(0.0, name="offset")
        return [self.offset]

    def losses(self, batch, outputs):
        guess = tf.reduce_mean(outputs.maps) + tf.reduce_mean(outputs.stages[0]) + self.offset
        return {"own": tf.reduce_sum(tf.square(guess - batch["target"]))}


class Said(Progress):
    def __init__(self):
        self.lines = []

    def say(self, text):
        self.lines.append(text)


@pytest.fixture
def run(thin, tmp_path):  # noqa: F811
    def run(skills, **flags):
        """Each epoch's validation tells the tool from its absence by one of `skills`, against noise of 1."""
        shape = {"backbone": thin, "height": 32, "width": 32, "frozen_stages": 4, "batch_size": 1}
        recipe = Recipe.from_flags(shape | {"epochs": len(skills), "tune_thresholds": True} | flags)
        network, biases, said = Network(recipe.architecture, 1), [], Said()

        def validator(stopped):
            logits = np.random.default_rng(0).normal(-1, 1, LABELS.shape) + skills[len(biases)] * LABELS
            biases.append(network.heat_maps.bias.numpy().item())
            found = 1 / (1 + np.exp(-logits))
            pictures = [(clip(1)[0], np.zeros((2, 2, 1), np.float32))]
            return Predictions(LABELS, found, score_presence(LABELS, found, ["Hook"]), pictures)

        card = ModelCard(
            name="test",
            tools=("Hook",),
            architecture=recipe.architecture,
            tracking=recipe.tracking,
            thresholds=(0.5,),
            fps=1,
            operations=(),
        )
        loop = Loop(
            tmp_path, Cluster(1), network, card, recipe.optimization, OwnMethod(), validator, 600, said
        )
        loop.run()
        return loop.fault(), biases, said.lines

    return run


@pytest.mark.parametrize(("keep", "kept"), [("best_map", 1), ("last", 3)])
def test_the_best_epoch_is_kept_with_its_own_thresholds(run, tmp_path, keep, kept):
    fault, biases, _ = run([1, 6, 0, 2], keep=keep)
    assert len(set(biases)) == 4 and fault is None
    assert read_weights(tmp_path / "best")["heat_maps/bias"].item() == biases[kept]
    assert read_weights(tmp_path / "last")["heat_maps/bias"].item() == biases[-1]
    best, last = (read_card(tmp_path / name).thresholds for name in ("best", "last"))
    assert (best == last) == (keep == "last")
    with np.load(tmp_path / "checkpoint.npz") as stored:
        assert stored["offset"] > 0 and "offset" not in read_weights(tmp_path / "best")


def test_a_run_that_stays_at_chance_says_so_early_and_again_when_it_is_reopened(run):
    fault, _, lines = run([0, 0.1, 0, 0])
    assert "guessing gives 0.260" in fault
    assert "near chance" in lines[0] and lines[2].startswith("The model has not begun to learn")
    assert run([0, 0.1, 0, 0]) == (fault, [], [])


def test_chance_is_the_mean_map_of_every_ranking():
    labels = np.array([[1, 1, 1], [0, 1, 1], [0, -1, 1], [1, 0, 1]])
    scores = [
        score_presence(labels, np.transpose([order] * 3) / 4, "abc") for order in permutations(range(4))
    ]
    assert Predictions(labels, None, scores[0], []).chance() == pytest.approx(
        np.mean([s.map for s in scores])
    )
