import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.video.timing import Clock, Sampler


@given(st.lists(st.none() | st.floats(-1e6, 1e6), min_size=1))
def test_time_starts_at_zero_and_rises_whatever_the_stamps(stamps):
    clock = Clock(25)
    times = [clock.time(stamp) for stamp in stamps]
    assert times[0] == 0
    assert (np.diff(times) > 0).all()


def test_a_repeated_stamp_does_not_shift_the_frames_after_it():
    clock = Clock(4)
    assert [clock.time(stamp) for stamp in (1, 1.25, 1.25, 1.75)] == [0, 0.25, 0.251, 0.75]


def test_sampling_allows_for_stamps_rounded_to_milliseconds():
    sampler = Sampler(30, 15)
    assert [index for index in range(300) if sampler.keeps(round(index / 30, 3))] == list(range(0, 300, 2))


@pytest.mark.parametrize(("native", "wanted", "step"), [(30, 1, 30), (30, 5, 6), (60, 1, 60), (24, 2, 12)])
def test_an_ntsc_rate_is_sampled_at_one_step_for_hours(native, wanted, step):
    sampler, count = Sampler(native / 1.001, wanted), 100_000
    kept = [index for index in range(count) if sampler.keeps(round(index * 1.001 / native, 3))]
    assert kept == list(range(0, count, step))
