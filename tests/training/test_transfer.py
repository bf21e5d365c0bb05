import numpy as np
import pytest

from tests.support.models import OURS, clip, save_random_model
from tracker.core.errors import UserError
from tracker.model.network import Network
from tracker.training.transfer import Parent, inherit


@pytest.mark.parametrize(
    "shape", [OURS, {"variant": "r_c_cl", "output_stride": 32}, {"variant": "r_cl", "output_stride": 32}]
)
def test_a_new_vocabulary_keeps_the_tools_of_the_same_name(tmp_path, shape):
    parent = save_random_model(tmp_path / "parent", **shape)
    child = Network(parent.architecture, 4)
    inherit(child, ["hook", "Stapler", "Needle", "GRASPER"], Parent.read(tmp_path / "parent", {}))
    old, new = (network(clip(2)[None], network.initial_state(1))[0].numpy() for network in (parent, child))
    np.testing.assert_allclose(new[..., [3, 0]], old[..., :2], atol=1e-4)
    np.testing.assert_allclose(new[..., 4:], old[..., 3:], atol=1e-4)
    assert np.abs(new[..., 1] - old[..., 2]).max() > 0.1


def test_a_parent_of_another_shape_is_refused(tmp_path):
    parent = save_random_model(tmp_path / "parent", **OURS)
    with pytest.raises(UserError, match="another shape"):
        inherit(
            Network(parent.architecture.model_copy(update={"lstm_filters": 4}), 1),
            ["Hook"],
            Parent.read(tmp_path / "parent", {}),
        )
