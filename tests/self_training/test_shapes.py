import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.self_training import shapes
from tracker.tracking.view import depth_in_view

VIEW = np.full((*shapes.SIZE[::-1], 3), (150, 60, 60), np.uint8)
DEPTH = depth_in_view(cv2.rectangle(VIEW.copy(), (0, 0), (191, 143), (0, 0, 0), 7))


def shaft(start, end, width=14):
    return cv2.line(np.zeros(shapes.SIZE[::-1], np.uint8), start, end, 1, width) > 0


@given(st.sampled_from([(0, 30), (192, 100), (60, 0), (130, 144)]), st.integers(80, 110), st.integers(60, 85))
def test_an_instrument_points_away_from_where_it_enters(entry, x, y):
    body = shaft(entry, (x, y))
    pose, way = shapes.pose_of(body, DEPTH), np.subtract((x, y), entry) / np.hypot(x - entry[0], y - entry[1])
    assert pose.direction @ way > 0.98
    assert np.linalg.norm(pose.point - (x, y) - 7 * way) < 4
    tip = shapes.cut_tip(body, pose, 12)
    assert tip[y, x] and 0 < tip.sum() < 0.6 * body.sum()


def test_instruments_that_touch_at_their_tips_are_cut_apart():
    left, right = shaft((0, 40), (86, 70), 20), shaft((192, 110), (104, 76), 20)
    parts = shapes.separate(left | right, DEPTH)
    assert sorted(round((part & left).sum() / left.sum()) for part in parts) == [0, 1]


def test_a_shaft_that_crosses_the_view_stays_whole():
    assert len(shapes.separate(shaft((0, 40), (192, 100)), DEPTH)) == 1


def test_a_tip_beyond_a_band_of_tissue_joins_its_shaft_but_a_clip_beside_it_does_not():
    body, beyond, clip = (
        shaft((0, 70), (70, 70)),
        shaft((95, 70), (110, 70), 10),
        shaft((100, 110), (110, 110), 8),
    )
    whole, other = shapes.separate(body | beyond | clip, DEPTH)
    assert np.array_equal(whole, body | beyond) and np.array_equal(other, clip)


def test_a_coarse_mask_snaps_to_the_edge_in_the_picture():
    true, coarse = shaft((0, 40), (110, 80), 20), shaft((0, 43), (110, 83), 24)
    snapped = shapes.snapped(coarse, np.where(true[..., None], np.uint8(120), VIEW))
    assert (snapped & true).sum() / (snapped | true).sum() == pytest.approx(1, abs=0.05)


def test_a_trocars_wall_is_told_from_a_large_bag():
    bag = cv2.circle(np.zeros((96, 168), np.uint8), (84, 48), 47, 1, -1)
    wall = cv2.circle(bag.copy(), (80, 40), 28, 0, -1)
    assert shapes.rings_the_view(wall > 0) and not shapes.rings_the_view(bag > 0)
