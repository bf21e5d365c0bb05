import pickle

import numpy as np
import pytest

from tests.support.models import copy_of_finished_model, finished_model
from tracker.bundle.checksums import CHECKSUMS
from tracker.bundle.store import WEIGHTS, find_model, load_network, read_weights, write_weights
from tracker.core.errors import UserError


@pytest.fixture
def copy(tmp_path_factory, tmp_path):
    with copy_of_finished_model(tmp_path_factory, tmp_path / "run" / "best") as copy:
        yield copy


def test_weights_come_back_as_they_were_saved(tmp_path_factory):
    folder, network = finished_model(tmp_path_factory)
    loaded = load_network(folder).named_weights()
    for name, weight in network.named_weights().items():
        np.testing.assert_array_equal(loaded[name], weight)


def test_a_run_means_its_best_model(copy):
    assert find_model(copy.parent) == find_model(copy) == copy
    with pytest.raises(UserError, match="nothing does not exist"):
        find_model(copy / "nothing")
    with pytest.raises(UserError, match="is not a folder"):
        find_model(copy / WEIGHTS)


def test_a_pickle_is_not_taken_for_weights(copy):
    (copy / CHECKSUMS).unlink()
    (copy / WEIGHTS).write_bytes(pickle.dumps({"kernel": np.zeros(3)}))
    with pytest.raises(UserError, match=f"{WEIGHTS} is damaged"):
        load_network(copy)


@pytest.mark.parametrize(
    ("bias", "message"), [(np.zeros(1), "does not fit"), (np.full(1, np.nan), "not finite")]
)
def test_wrong_weights_are_named(copy, bias, message):
    write_weights(copy, read_weights(copy) | {"heat_maps/bias": bias})
    with pytest.raises(UserError, match=message):
        load_network(copy)
