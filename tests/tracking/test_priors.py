import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit

from tracker.tracking.field_of_view import FieldOfView
from tracker.tracking.priors import Priors
from tracker.tracking.settings import TrackingSettings

VIEW = FieldOfView(cv2.circle(np.zeros((224, 384, 3), np.uint8), (192, 112), 110, (150, 60, 60), -1))


def steadied(probabilities, fps):
    priors, frames = Priors(TrackingSettings(presence_seconds=2)), np.array(probabilities, float)[:, None]
    for index, presence in enumerate(frames):
        priors.weigh(np.zeros((2, 2, 1), np.float32), presence, VIEW, index / fps)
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
