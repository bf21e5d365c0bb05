import shutil

import numpy as np
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from tests.support.records import tiny_records
from tests.support.training import SECOND_STAGE, TINY, same_weights
from tracker.bundle.store import read_card, read_weights
from tracker.cli.main import main
from tracker.core.files import sole_writer


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    """The command of a finished first stage, and its folder."""
    folder = tmp_path_factory.mktemp("baseline")
    command = ["train", "--recipe=paper/r_c_m1_mask", *TINY, f"--records_dir={tiny_records(folder)}"]
    with pytest.raises(SystemExit, match=r"^0$"):
        main([*command, f"--run_dir={folder / 'run'}"])
    yield command, folder / "run"
    shutil.rmtree(folder)


def test_a_run_keeps_its_models_and_tells_tensorboard(baseline):
    _, run = baseline
    assert (
        read_card(run / "best").operations
        == read_card(run / "last").operations
        == ("cholec80/67", "cholec80/69")
    )
    tags = set(EventAccumulator(str(run / "tensorboard")).Reload().Tags()["tensors"])
    assert {
        "loss/total",
        "learning_rate/head",
        "val_ap/Hook",
        "speed/frames_per_second",
        "val/heat_maps",
    } <= tags


def test_the_same_command_again_changes_nothing_and_another_is_refused(baseline, tooltrack):
    command, run = baseline
    written = (run / "checkpoint.npz").stat().st_mtime_ns
    assert tooltrack(*command, f"--run_dir={run}")[0] == 0
    status, _, error = tooltrack(*command, f"--run_dir={run}", "--seed=3")
    assert status == 1 and "--seed was 0, now 3" in error
    with sole_writer(run.parent, run.name):
        assert "Another process" in tooltrack(*command, f"--run_dir={run}")[2]
    assert (run / "checkpoint.npz").stat().st_mtime_ns == written


def test_the_second_stage_leaves_the_resnet_as_it_was(baseline, tooltrack, tmp_path):
    command, parent = baseline
    assert "--init_from" in tooltrack(*command, *SECOND_STAGE, f"--run_dir={tmp_path}")[2]
    assert tooltrack(*command, *SECOND_STAGE, f"--init_from={parent}", f"--run_dir={tmp_path}")[0] == 0
    before, after = read_weights(parent / "best"), read_weights(tmp_path / "last")
    changed = {name for name in before if not np.array_equal(before[name], after[name])}
    assert changed == {"heat_maps/kernel", "heat_maps/bias"}
    assert np.ptp(after["lstm/scale"]) > 0


def test_a_model_is_not_trained_over_once_its_checkpoint_is_deleted(baseline, tooltrack, tmp_path):
    command, run = baseline
    shutil.copytree(run / "best", tmp_path / "best")
    assert "no checkpoint.npz" in tooltrack(*command, f"--run_dir={tmp_path}")[2]
    assert same_weights(tmp_path / "best", run / "best")


def test_a_damaged_or_later_checkpoint_is_named(baseline, tooltrack, tmp_path):
    command, run = baseline
    shutil.copy(run / "run.json", tmp_path)
    data = bytearray((run / "checkpoint.npz").read_bytes())
    data[len(data) // 2] ^= 1
    (tmp_path / "checkpoint.npz").write_bytes(data)
    assert "checkpoint.npz is damaged" in tooltrack(*command, f"--run_dir={tmp_path}")[2]
    np.savez(tmp_path / "checkpoint.npz", format_version=2)
    assert "later release" in tooltrack(*command, f"--run_dir={tmp_path}")[2]


def test_a_loss_that_is_not_finite_stops_the_run_and_keeps_the_last_good_checkpoint(
    baseline, tooltrack, tmp_path
):
    command, _ = baseline
    wild = ["--head_rate=1e30", "--l2=1", "--checkpoint_minutes=0"]
    status, _, error = tooltrack(*command, *wild, f"--run_dir={tmp_path}")
    assert status == 1 and "not finite" in error
    with np.load(tmp_path / "checkpoint.npz") as stored:
        assert stored["step"] >= 1 and np.isfinite(stored["heat_maps/kernel"]).all()
