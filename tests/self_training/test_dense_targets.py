import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.core.boxes import iou_matrix
from tracker.records.augment import Augmentation, random_view
from tracker.self_training.dense_targets import dense_targets
from tracker.self_training.obstructions import close_to_tissue, through_trocar
from tracker.self_training.scenes import Scene
from tracker.self_training.teacher.outlines import OUTLINE, TIP
from tracker.tracking.instances import find_instances

SIZE, GRID = (336, 192), (24, 42)


def scene(*instruments, presence=(1, 0), colour=100):
    """Each instrument is (tool, sure, x, y): a tip of 40×32 pixels, with a shaft to its left."""
    outline = np.zeros((), OUTLINE)
    outline["tool"] = -1
    for index, (tool, sure, x, y) in enumerate(instruments):
        outline["parts"][y // 2 : y // 2 + 16, x // 2 - 10 : x // 2] = index + 1
        outline["parts"][y // 2 : y // 2 + 16, x // 2 : x // 2 + 20] = index + 1 + TIP
        outline["tool"][index], outline["sure"][index] = tool, sure
    return Scene.of(np.full((*SIZE[::-1], 3), colour, np.uint8), np.array(presence), outline)


def test_a_student_that_meets_its_targets_reports_the_teachers_boxes():
    targets, presence = dense_targets(scene((0, True, 40, 40), (0, True, 200, 120)), GRID)
    sides = np.log(np.maximum(targets[..., 2:6], 1e-3))
    maps = np.concatenate([12 * targets[..., :2] - 6, sides, 12 * targets[..., -1:] - 6], axis=-1)
    found = find_instances(maps, presence.astype(np.float32), (0.5, 0.5), "ab", SIZE)
    expected = [(x - 6.4, y - 6.4, 52.8, 44.8) for x, y in ((40, 40), (200, 120))]
    assert [detection.tool for detection in found] == ["a", "a"]
    assert iou_matrix([detection.box for detection in found], expected).max(axis=0).min() > 0.97
    assert found[0].mask.mean() == pytest.approx(40 * 32 / (52.8 * 44.8), abs=0.08)


def test_doubts_and_unknown_labels_teach_nothing():
    targets, presence = dense_targets(scene((0, True, 40, 40), (0, False, 200, 120), presence=(1, -1)), GRID)
    assert presence.tolist() == [1, -1]
    assert targets[17, 27, 0] == -1 and targets[2, 30, 0] == 0 and (targets[..., 1] == -1).all()
    assert targets[..., -2].sum() == pytest.approx(1)


def test_a_tool_moved_out_of_view_is_absent():
    for shift, label in ((0, 1), (-70, -1), (-90, 0)):
        moved = scene((0, True, 40, 40)).seen(np.array([[1.0, 0, shift], [0, 1, 0], [0, 0, 1]]))
        assert dense_targets(moved, GRID)[1].tolist() == [label, 0]


def test_a_pasted_tool_brings_its_label_and_never_hides_a_tip():
    host = scene((0, True, 40, 40))
    pasted = host.with_pasted(scene((1, True, 200, 120), presence=(0, 1), colour=200), 0)
    assert dense_targets(pasted, GRID)[1].tolist() == [1, 1]
    assert pasted.rgb[136, 190, 0] == pasted.rgb[136, 220, 0] == 200 and pasted.rgb[50, 50, 0] == 100
    assert host.with_pasted(scene((1, True, 50, 44), presence=(0, 1)), 0) is host


@given(st.integers(0, 1000))
def test_any_view_gives_finite_targets_that_agree_with_its_labels(seed):
    random = np.random.default_rng(seed)
    start = scene((0, True, 40, 40), (1, True, 200, 120), presence=(1, 1))
    start = [
        start,
        through_trocar(start, random),
        close_to_tissue(start, random),
    ][seed % 3]
    view = random_view(Augmentation(flip=True, rotation=180, zoom=0.9, shift=0.5), SIZE, random)
    targets, presence = dense_targets(start.seen(view), GRID)
    assert np.isfinite(targets).all() and (targets[..., 2:] >= 0).all()
    assert ((targets[..., :2].max(axis=(0, 1)) == 1) == (presence == 1)).all()
