import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tracker.tracking.instances import find_instances

TOOLS, SIZE = ("Grasper", "Bag"), (400, 200)


def maps_of(*peaks):
    """Each peak is (tool, row, column, logit, half of its box's side in cells)."""
    maps = np.full((20, 40, 7), -9, np.float32)
    for tool, row, column, logit, reach in peaks:
        maps[row, column, tool], maps[row, column, 2:6], maps[row, column, 6] = logit, np.log(reach), 9
    return maps, 1 / (1 + np.exp(-maps[..., :2].max(axis=(0, 1))))


def found(*peaks, thresholds=(0.5, 0.5)):
    detections = find_instances(*maps_of(*peaks), thresholds, TOOLS, SIZE)
    return [(detection.tool, *np.round(detection.box).tolist()) for detection in detections]


def test_two_graspers_are_two_instances():
    assert found((0, 5, 5, 3, 2.5), (0, 12, 30, 1, 1.5)) == [
        ("Grasper", 30, 30, 50, 50),
        ("Grasper", 290, 110, 30, 30),
    ]


def test_one_tip_is_one_tool_whatever_it_is_called():
    assert [tool for tool, *_ in found((0, 9, 9, 3, 5), (0, 9, 12, 2, 5))] == ["Grasper"]
    assert [tool for tool, *_ in found((0, 9, 9, 2, 5), (1, 9, 10, 3, 5))] == ["Bag"]


def test_a_small_tool_inside_a_large_one_is_kept():
    assert [tool for tool, *_ in found((0, 9, 6, 2, 2), (1, 9, 10, 3, 8))] == ["Bag", "Grasper"]


def test_each_tool_has_its_own_threshold():
    assert [tool for tool, *_ in found((0, 3, 3, 0, 2), (1, 15, 30, 0, 2), thresholds=(0.6, 0.4))] == ["Bag"]


@given(st.integers(0, 1000), st.sampled_from([0.1, 5, 1000]), st.floats(0, 1))
def test_any_maps_give_boxes_inside_the_picture_with_masks(seed, scale, threshold):
    maps = np.random.default_rng(seed).normal(0, scale, (6, 9, 7)).astype(np.float32)
    detections = find_instances(maps, np.ones(2, np.float32), (threshold,) * 2, TOOLS, SIZE)
    assert detections
    for detection in detections:
        x, y, width, height = detection.box
        assert 0 <= x < x + width <= SIZE[0] + 1e-6 and 0 <= y < y + height <= SIZE[1] + 1e-6
        assert detection.mask.any() and 0 <= detection.confidence <= 1


def test_a_high_threshold_says_whether_there_is_one_but_does_not_hide_a_second():
    assert len(found((0, 5, 5, 3, 2), (0, 12, 30, 0.4, 2), thresholds=(0.8, 0.5))) == 2
    assert not found((0, 12, 30, 0.4, 2), thresholds=(0.8, 0.5))
