import numpy as np
import pytest

from tracker.self_training.mimic import Mimic, mimic_loss, mimic_targets
from tracker.self_training.scenes import Scene
from tracker.self_training.teacher.descriptors import LENGTH, describe
from tracker.self_training.teacher.outlines import OUTLINE, TIP

GRID = (24, 42)
DESCRIPTORS = np.random.default_rng(0).integers(-127, 128, (2, *GRID, LENGTH), np.int8)


def scene(place, tip=None):
    outline = np.zeros((), OUTLINE)
    outline["tool"] = -1
    if tip:
        outline["parts"][tip], outline["tool"][0], outline["sure"][0] = 1 + TIP, 0, True
    return Scene.of(np.full((384, 672, 3), 100, np.uint8), np.array([bool(tip)], int), outline, place)


def targets(scene):
    return mimic_targets(scene, DESCRIPTORS.reshape(-1, LENGTH), GRID)


def test_descriptors_move_with_the_picture_and_what_comes_into_view_has_no_weight():
    found = targets(scene(0).seen(np.array([[1.0, 0, 32], [0, 1, 0], [0, 0, 1]])))
    np.testing.assert_array_equal(found[:, 2:, :-1], DESCRIPTORS[0, :, :-2])
    assert found[:, 2:, -1].all() and not found[:, :2, -1].any()


def test_a_pasted_tool_brings_its_own_descriptors_and_weighs_more():
    found = targets(scene(0).with_pasted(scene(1, np.s_[40:60, 40:80]), 0))
    expected = DESCRIPTORS[0].copy()
    expected[10:15, 10:20] = DESCRIPTORS[1, 10:15, 10:20]
    np.testing.assert_array_equal(found[..., :-1], expected)
    assert found[12, 15, -1] > found[0, 0, -1] > 0


def test_the_loss_asks_for_direction_alone_and_ignores_padding():
    found = targets(scene(0))
    batch, guesses = (
        np.stack([found, 0 * found])[None],
        np.stack([found[..., :-1] / 7] * 2).astype(np.float32),
    )
    assert float(mimic_loss(guesses, batch)) == pytest.approx(0, abs=1e-5)
    assert float(mimic_loss(-guesses, batch)) == pytest.approx(2, abs=0.05)


def test_a_descriptor_keeps_the_direction_of_the_main_components():
    features = np.random.default_rng(0).normal(size=(*GRID, 192)).astype(np.float16)
    kept, main = describe(features)["cells"].astype(float), features.reshape(-1, 192)[:, : -LENGTH - 1 : -1]
    cosines = (
        (kept * main).sum(axis=1) / np.linalg.norm(kept, axis=1) / np.linalg.norm(main.astype(float), axis=1)
    )
    assert cosines.min() > 0.999


def test_the_heads_first_weights_depend_on_its_seed_alone():
    first, again, other = (Mimic((8, 8, 8), "float32", seed).deep.kernel.numpy() for seed in (0, 0, 1))
    assert np.array_equal(first, again) and not np.array_equal(first, other)
