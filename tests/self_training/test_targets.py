import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.core.maps import Maps
from tracker.records import augment
from tracker.self_training.compositing import Composite, through_trocar
from tracker.self_training.mimicry import feature_loss, feature_targets
from tracker.self_training.pseudo_labels import PSEUDO_LABEL, TIP
from tracker.self_training.targets import blank_targets, dense_losses, dense_targets, naming_loss

GRID = (18, 24)


def frame_of(presence, *instruments):
    """Each is (tool, sure, top row): a shaft from the left, with its tip between columns 72 and 104."""
    label = np.zeros((), PSEUDO_LABEL)
    label["count"] = len(instruments)
    for index, (tool, sure, top) in enumerate(instruments):
        label["parts"][top : top + 24, :104], label["parts"][top : top + 24, 72:104] = (
            index + 1,
            index + 1 + TIP,
        )
        label["tool"][index], label["sure"][index] = tool, sure
        label["point"][index], label["direction"][index] = (104, top + 12), (1, 0)
    return Composite.of(np.full((144, 192, 3), 100, np.uint8), np.array(presence), label[()])


def test_an_instrument_is_taught_as_a_peak_a_box_a_point_and_an_outline():
    targets, labels = dense_targets(frame_of([1, 0], (0, True, 56)), GRID)
    assert labels.tolist() == [1, 0] and not targets["heat"][..., 1].any()
    assert targets["heat"][8, 10, 0] == targets["instrument"][8, 10] == 1
    assert targets["sides"][8, 10] == pytest.approx([2.11, 2.11, 3.11, 2.11], abs=0.01)
    assert targets["point"][8, 10].tolist() == [2.5, 0] and targets["direction"][8, 10] == pytest.approx(
        [1, 0]
    )
    assert (targets["body_mask"].sum(), targets["tip_mask"].sum()) == (39, 12)


def test_an_unnamed_instrument_is_found_but_is_none_of_the_absent_tools():
    targets, labels = dense_targets(frame_of([0, -1], (-1, True, 56)), GRID)
    assert targets["instrument"][8, 10] == 1 and targets["heat"][8, 10].tolist() == [0, -1]
    assert labels.tolist() == [0, -1]


def test_what_the_teacher_doubts_or_missed_is_neither_taught_nor_punished():
    doubtful, _ = dense_targets(frame_of([0, 0], (-1, False, 56)), GRID)
    assert (
        doubtful["instrument"][8, 10] == doubtful["body_mask"][8, 3] == -1
        and doubtful["instrument"][0, 0] == 0
    )
    missed, labels = dense_targets(frame_of([1, 1], (0, True, 56)), GRID)
    assert missed["heat"][0, 0].tolist() == [0, -1] and missed["heat"][8, 10].tolist() == [1, 0]
    assert labels.tolist() == [1, -1]


def test_a_tip_that_leaves_the_view_loses_its_label():
    away = np.array([[1, 0, 150], [0, 1, 0], [0, 0, 1.0]])
    targets, labels = dense_targets(frame_of([1, 0], (0, True, 56)).seen(away), GRID)
    assert labels.tolist() == [0, 0] and not targets["heat"].any()


@given(st.integers(0, 1000))
def test_the_point_and_the_direction_move_with_the_picture(seed):
    settings = augment.Augmentation(flip=True, rotation=75, zoom=0.3)
    view = augment.random_view(settings, (192, 144), np.random.default_rng(seed))
    seen = frame_of([1], (0, True, 56)).seen(view)
    (each,) = seen.instruments
    centre = np.argwhere(seen.tip(0)).mean(axis=0)[::-1] + 0.5
    assert each["point"] - 16 * each["direction"] == pytest.approx(centre, abs=1)


def test_a_pasted_tool_is_present_unless_it_would_hide_a_tip():
    frame = frame_of([1, 0], (0, True, 20))
    pasted = frame.with_pasted(frame_of([0, 1], (1, True, 90)), 0)
    assert dense_targets(pasted, GRID)[1].tolist() == [1, 1] and pasted.body(1)[100, 5]
    assert frame.with_pasted(frame_of([0, 1], (1, True, 24)), 0) is frame


def test_a_trocar_hides_what_is_behind_its_wall():
    frame = frame_of([1], (0, True, 56))
    seen = [through_trocar(frame, np.random.default_rng(seed)).visibility()[0] for seed in range(20)]
    assert min(seen) == 0 < max(seen)


def test_right_maps_cost_less_than_wrong_ones_and_blank_targets_cost_nothing():
    targets, _ = dense_targets(frame_of([1, 0], (0, True, 56)), GRID)
    logits = {name: 12 * targets[name] - 6 for name in ("heat", "instrument", "tip_mask", "body_mask")}
    right = Maps(
        **logits,
        sides=np.log(targets["sides"] + 1e-3),
        point=targets["point"],
        direction=targets["direction"],
    )
    wrong = Maps.of(np.ones((*GRID, 14), np.float32), 2)
    costs = [dense_losses(maps, targets) for maps in (right, wrong)]
    assert all(costs[0][name] < 0.3 * costs[1][name] for name in costs[0])
    assert not any(map(float, dense_losses(wrong, blank_targets(GRID, 2)).values()))


def test_descriptors_follow_the_picture_and_instruments_count_most():
    cells = np.random.default_rng(0).integers(-127, 127, (24 * 32, 96), np.int8)
    mirror = np.array([[-1, 0, 191], [0, 1, 0], [0, 0, 1.0]])
    targets = feature_targets(frame_of([1], (0, True, 56)).seen(mirror), cells, (24, 32))
    np.testing.assert_array_equal(targets["descriptors"][:, ::-1].reshape(cells.shape), cells)
    assert (targets["descriptor_weight"][11, 30], targets["descriptor_weight"][0, 0]) == (5, 1)
    guesses = targets["descriptors"][None].astype(np.float32)
    assert float(feature_loss(guesses, *targets.values())) == pytest.approx(0, abs=1e-4)
    assert float(feature_loss(-guesses, *targets.values())) > 1.9


def test_a_name_that_claims_every_instrument_is_still_corrected():
    targets, _ = dense_targets(frame_of([1, 0], (0, True, 56)), GRID)

    def loss(own, other):
        return float(naming_loss(np.full((*GRID, 2), (own, other), np.float32), targets))

    assert loss(9, -9) < 0.01 and loss(9, 30) - loss(9, 29) > 1
