from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.motion import FROM_LEFT, WIDTH, length, observed, roving_camera, still
from tracker.analysis.figures import analyse


def grasper(route, seconds, **settings):
    return observed([("Grasper", 0, seconds, route, FROM_LEFT)], seconds, **settings)


def path(results):
    return analyse(results).tools[0].path_widths


def swinging(reach, period):
    return lambda time: still(time) + reach * np.sin(2 * np.pi * time / period)


def circling(reach, period):
    return lambda time: still(time) + reach * np.exp(2j * np.pi * time / period)


@given(
    st.sampled_from([swinging, circling]), st.floats(0.07, 0.2), st.floats(2, 12), st.integers(0, 2**32 - 1)
)
def test_paths_are_true_at_either_rate_behind_a_moving_camera(shape, reach, period, seed):
    route = shape(reach, period)
    fast, slow = (
        path(grasper(route, 30, rate=rate, camera=roving_camera, jitter=2, seed=seed)) for rate in (25, 5)
    )
    assert [fast, slow] == pytest.approx([length(route, 0, 30)] * 2, rel=0.1)
    assert slow == pytest.approx(fast, rel=0.1)


@pytest.mark.parametrize("rate", [5, 25])
@pytest.mark.parametrize("seed", range(5))
def test_a_still_tool_has_next_to_no_path(rate, seed):
    assert path(grasper(still, 4, rate=rate, camera=roving_camera, jitter=2, seed=seed)) < 0.02


def large_boxes(results):
    results.tracks.box[:, 2:] = 0.2 * WIDTH
    return results


@pytest.mark.parametrize("rate", [5, 25])
def test_a_tip_that_wanders_over_a_large_tool_has_no_path_but_its_moves_keep_their_length(rate):
    assert path(large_boxes(grasper(swinging(0.012, 1.3), 4, rate=rate))) == 0
    for route in swinging(0.05, 3), circling(0.05, 4), circling(0.15, 6):
        results = large_boxes(grasper(route, 20, rate=rate, camera=roving_camera, jitter=2))
        assert path(results) == pytest.approx(length(route, 0, 20), rel=0.1)


def test_a_dash_at_either_end_of_a_stay_does_not_part_the_rates():
    def route(time):
        return circling(0.1, 4)(time) + 1.5 * (np.maximum(time - 3.8, 0) - np.maximum(1.2 - time, 0))

    stays = [("Grasper", 1.02, 4, route, FROM_LEFT)]
    fast, slow = (path(observed(stays, 5, rate=rate)) for rate in (25, 5))
    assert slow == pytest.approx(fast, rel=0.12)


@pytest.mark.parametrize("end", [0.1, 0.3])
def test_a_blip_has_no_path(end):
    assert path(observed([("Grasper", 0.04, end, circling(0.1, 2), FROM_LEFT)], 1)) == 0


def test_a_tool_that_the_camera_follows_is_still_moving():
    def route(time):
        return still(time) + 0.1 * time

    results = grasper(route, 4, camera=lambda time: (1 + 0j * time, -0.1 * time + 0j))
    assert np.ptp(results.tracks.tip) == pytest.approx(0.2 * WIDTH)  # x less y: neither changes
    assert analyse(results).tools[0].speed == pytest.approx(0.1)


def test_the_camera_is_followed_while_a_tool_is_hidden():
    results = grasper(still, 6, camera=roving_camera)
    seen = (results.tracks.frame < 50) | (results.tracks.frame >= 75)
    assert path(replace(results, tracks=results.tracks.select(seen))) < 0.02


def test_the_tip_counts_and_not_the_box_and_a_lost_tip_does_not_hop():
    results = grasper(still, 4)
    results.tracks.tip[:] += 60
    results.tracks.tip[[*range(10), *range(40, 70)]] = np.nan
    assert path(results) == pytest.approx(0, abs=1e-9)
    results = grasper(still, 4)
    results.tracks.box[::10, 2] *= 4
    assert path(results) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(("frames", "pixels"), [(slice(50, 51), 100), (slice(50, None), 400)])
def test_a_slip_or_a_leap_of_the_tracker_is_no_movement(frames, pixels):
    results = grasper(still, 4)
    results.tracks.tip[frames, 0] -= pixels
    assert path(results) == pytest.approx(0, abs=1e-9)


def test_smoothness_falls_with_hesitation_and_ignores_size_length_and_rate():
    def smoothness(route, seconds=20, rate=25):
        return analyse(grasper(route, seconds, rate=rate)).tools[0].smoothness

    even = circling(0.1, 4)
    # On a circle, jerk is radius × ω³ and the path is radius × ω × duration.
    assert smoothness(even) == pytest.approx(-np.log((2 * 2 * np.pi / 4) ** 4), abs=0.15)
    assert smoothness(circling(0.2, 4), 60, rate=5) == pytest.approx(smoothness(even), abs=0.15)
    assert smoothness(lambda time: even(time + 0.15 * np.sin(2 * np.pi * time))) < smoothness(even) - 2
    assert smoothness(still) is None


def test_a_camera_that_is_lost_for_a_moment_carries_on():
    results = grasper(still, 6, rate=5, camera=roving_camera)
    results.camera_motion[[4, 5, 12, 17, 18]] = np.nan
    assert path(results) < 0.02
