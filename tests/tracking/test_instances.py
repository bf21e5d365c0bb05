import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.core.maps import Maps
from tracker.core.tool_facts import ToolFacts
from tracker.tracking.instances import find_instances

TOOLS, SIZE = ("Grasper", "Bag"), (400, 200)
FACTS = (ToolFacts(), ToolFacts(shaft=False, several=False))


def maps_of(*peaks):
    """Each peak is (tool, row, column, logit, half of its box's side in cells)."""
    maps = np.full((20, 40, 7), -9, np.float32)
    for tool, row, column, logit, reach in peaks:
        maps[row, column, tool], maps[row, column, 2:6], maps[row, column, 6] = logit, np.log(reach), 9
    return Maps.of(maps, 2)


def found(*peaks, thresholds=(0.5, 0.5)):
    detections = find_instances(maps_of(*peaks), thresholds, TOOLS, FACTS, SIZE)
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


def instruments(*shown, facts=FACTS):
    """Each is (the Grasper's logit, its box's column, whether it points right), along row 10."""
    maps = Maps.of(np.full((20, 40, 14), -9, np.float32), 2)
    for logit, column, right in shown:
        way = 1 if right else -1
        maps.heat[10, column, 0], maps.instrument[10, column], maps.sides[10, column] = logit, 5, np.log(2.5)
        maps.point[10, column], maps.direction[10, column] = (2 * way, 0), (way, 0)
        maps.body_mask[9:12, slice(0, column + 3) if right else slice(column - 2, 40)] = 9
    return find_instances(maps, (0.5, 0.5), TOOLS, facts, SIZE)


def covered(detection):
    polygons = [polygon.round().astype(np.int32) for polygon in detection.outline]
    return cv2.fillPoly(np.zeros(SIZE[::-1], np.uint8), polygons, 1) > 0


def test_an_instrument_has_a_tip_a_direction_and_an_outline_with_its_shaft():
    (grasper,) = instruments((4, 15, True))
    assert grasper.tip == pytest.approx((175, 105), abs=0.1)
    assert min(grasper.angle, 360 - grasper.angle) < 0.1
    assert cv2.boundingRect(covered(grasper).view(np.uint8)) == pytest.approx((0, 90, 180, 30), abs=3)


def test_instruments_that_touch_head_to_head_keep_their_own_shafts():
    left, right = instruments((4, 17, True), (3, 22, False))
    assert right.angle == pytest.approx(180, abs=0.1)
    assert covered(left)[105, 20] and covered(right)[105, 380]
    assert not covered(left)[:, 220:].any() and not covered(right)[:, :180].any()


def test_a_second_peak_along_one_shaft_is_the_same_instrument():
    assert [each.box.centre[0] for each in instruments((4, 20, True), (2, 8, True))] == [pytest.approx(205)]


def test_what_cannot_be_named_is_unknown_and_not_the_nearest_tool():
    assert [each.tool for each in instruments((-1, 15, True))] == ["Unknown"]
    lone = (ToolFacts(several=False), FACTS[1])
    assert [each.tool for each in instruments((4, 9, True), (3, 30, False), facts=lone)] == [
        "Grasper",
        "Unknown",
    ]


@given(st.integers(0, 1000), st.sampled_from([0.1, 5, 1000]), st.floats(0, 0.5), st.sampled_from([7, 14]))
def test_any_maps_give_detections_inside_the_picture(seed, scale, threshold, channels):
    maps = np.random.default_rng(seed).normal(0, scale, (6, 9, channels)).astype(np.float32)
    detections = find_instances(Maps.of(maps, 2), (threshold,) * 2, TOOLS, FACTS, SIZE)
    assert detections
    for detection in detections:
        x, y, width, height = detection.box
        assert 0 <= x < x + width <= SIZE[0] + 1e-6 and 0 <= y < y + height <= SIZE[1] + 1e-6
        assert detection.mask.any()
        for points in (*detection.outline, np.array([detection.tip or (0, 0)])):
            assert (points >= 0).all() and (points <= np.add(SIZE, 1e-6)).all()
