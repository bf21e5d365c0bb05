import numpy as np
import pytest

from tracker.metrics.resampling import Resampling

FRAMES = np.arange(6000)


@pytest.mark.parametrize(
    ("video", "run", "expected"),
    [
        (FRAMES // 200, FRAMES // 10, "30 operations"),
        (FRAMES // 3000, FRAMES // 100, "60 runs of frames"),
        (FRAMES * 0, FRAMES * 0, "20 runs of frames"),
        (FRAMES * 0, FRAMES, "1000 runs of frames"),
    ],
)
def test_what_is_resampled(video, run, expected):
    assert Resampling.of(video, run, draws=2).description == expected


def test_the_interval_of_a_mean_is_two_standard_errors_each_way():
    frames = np.arange(400)
    resampling = Resampling.of(frames, frames)
    means = resampling.totals(frames, frames * 0, 1, frames % 2.0)[:, 0] / 400
    interval = resampling.intervals({"mean": means})["mean"]
    assert (interval.low, means[0], interval.high) == pytest.approx((0.451, 0.5, 0.549), abs=0.006)
