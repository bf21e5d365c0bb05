import cv2
import numpy as np

from tracker.self_training.teacher import shapes
from tracker.self_training.teacher.outlines import FINE, TIP
from tracker.self_training.teacher.settings import Teaching
from tracker.self_training.teacher.teacher import Teacher
from tracker.tracking.view import depth_in_view


def test_the_tip_is_the_end_away_from_the_edge_of_the_view():
    thumbnail = cv2.circle(np.zeros((96, 168, 3), np.uint8), (84, 48), 60, (150, 60, 60), -1)
    depth = depth_in_view(thumbnail)
    for columns, expected in ((slice(25, 100), range(80, 100)), (slice(70, 144), range(70, 90))):
        tool = np.zeros((96, 168), bool)
        tool[44:52, columns] = True
        assert np.flatnonzero(shapes.tip_of(tool, depth, 12).any(axis=0)).tolist() == list(expected)


def test_a_trocars_wall_is_told_from_a_large_bag():
    bag = cv2.circle(np.zeros((96, 168), np.uint8), (84, 48), 47, 1, -1)
    wall = cv2.circle(bag.copy(), (80, 40), 28, 0, -1)
    assert shapes.rings_the_view(wall > 0) and not shapes.rings_the_view(bag > 0)


def test_a_lone_tool_is_only_its_best_region():
    probability = np.zeros((96, 168), np.float32)
    probability[10:30, 10:30], probability[60:80, 100:120] = 0.8, 1
    assert len(list(shapes.pieces(probability, 0.5, whole=False, lone=False))) == 2
    ((region, _),) = shapes.pieces(probability, 0.5, whole=False, lone=True)
    np.testing.assert_array_equal(region, probability == 1)


def test_presence_labels_are_enough_to_find_each_tools_tip():
    """Cells are tissue, or one of two tools that enter from the sides and end in distinct jaws."""
    random = np.random.default_rng(0)
    labels = np.tile([[1, 0], [0, 1], [1, 1], [0, 0]], (10, 1))
    features = random.normal(0, 0.3, (40, 24, 42, 6))
    rows = random.integers(2, 19, (40, 2))
    for frame, tool in np.argwhere(labels):
        body, jaws = (slice(0, 16), slice(10, 16)) if tool == 0 else (slice(26, 42), slice(26, 32))
        cells = features[frame, rows[frame, tool] : rows[frame, tool] + 3]
        cells[:, body, [0, 1 + tool]] += 3
        cells[:, jaws, 3] += 3
    teacher = Teacher(Teaching(teacher_steps=150), 2, set(), set(), 6)
    teacher.fit(features.astype(np.float16), np.full((40, 96, 168, 3), (150, 60, 60), np.uint8), labels)
    for frame in range(8):
        outline = teacher.outline(features[frame].astype(np.float16), labels[frame])
        sure = np.flatnonzero(outline["sure"])
        assert outline["tool"][sure].tolist() == np.flatnonzero(labels[frame]).tolist()
        for index, tool in zip(sure, outline["tool"][sure], strict=True):
            centre = np.argwhere(outline["parts"] == index + 1 + TIP).mean(axis=0) / FINE
            np.testing.assert_allclose(centre, (rows[frame, tool] + 1.5, (13, 29)[tool]), atol=1.2)
            assert (outline["parts"] == index + 1).any()  # its shaft
