import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit

from tracker.tracking.persistence import Persistence


def steadied(probabilities, fps):
    persistence, frames = Persistence(2), np.array(probabilities, float)[:, None]
    for index, presence in enumerate(frames):
        persistence.steady(presence, index / fps)
    return frames[:, 0]


@pytest.mark.parametrize("fps", [1, 25, 60])
def test_the_past_fades_at_the_same_pace_at_any_rate(fps):
    assert logit(steadied([expit(1.5)] + [0.5] * 2 * fps, fps)[-1]) == pytest.approx(1.5 / np.e)


@pytest.mark.parametrize("fps", [1, 25, 60])
def test_a_clear_frame_is_believed_at_once(fps):
    assert (steadied([0, 0, 0.95, 1, 0.05], fps) > 0.5).tolist() == [False, False, True, True, False]


@given(st.lists(st.floats(0, 1), min_size=1, max_size=20), st.sampled_from([0.1, 1, 25]))
def test_a_probability_stays_among_those_seen_so_far(probabilities, fps):
    found = steadied(probabilities, fps)
    assert (found >= np.minimum.accumulate(probabilities) - 1e-9).all()
    assert (found <= np.maximum.accumulate(probabilities) + 1e-9).all()
