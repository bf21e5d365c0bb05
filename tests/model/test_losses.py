import numpy as np
import pytest

from tracker.model.losses import presence_loss


def test_presence_loss_is_equation_1_and_skips_unknown_labels():
    logits, labels = np.array([[2, -1, 7]], np.float32), np.array([[1, 0, -1]])
    sigmoid = 1 / (1 + np.exp(-logits[0]))
    expected = -3 * np.log(sigmoid[0]) - np.log(1 - sigmoid[1])
    assert float(presence_loss(logits, labels, np.array([3, 5, 9], np.float32))) == pytest.approx(expected)
