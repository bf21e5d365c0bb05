import numpy as np

from tracker.self_training.losses import dense_losses


def test_dense_losses_vanish_at_the_targets_and_where_nothing_is_known():
    targets = np.array([[[1, -1, 2, 3, 4, 5, 1, 1]]], np.float32)
    right = np.array([[[30, 9, *np.log([2, 3, 4, 5]), 30]]], np.float32)
    assert all(float(loss) < 1e-4 for loss in dense_losses(right, targets, 2).values())
    assert all(float(loss) > 1 for loss in dense_losses(-right, targets, 2).values())
    padding = np.array([[[-1, -1, 0, 0, 0, 0, 0, 0]]], np.float32)
    assert all(float(loss) == 0 for loss in dense_losses(right, padding, 2).values())
