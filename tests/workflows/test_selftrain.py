import json

import numpy as np

from tests.support.records import tiny_records
from tests.support.training import TINY, same_weights, write_tiny_dinov2
from tracker.bundle.store import fingerprint, read_card, read_weights


def test_self_training_goes_from_presence_labels_to_a_model_that_tracks(tooltrack, tmp_path):
    records, run = tiny_records(tmp_path), tmp_path / "run"
    teacher = [
        f"--teacher={write_tiny_dinov2(tmp_path / 'dino.safetensors')}",
        "--teacher_steps=10",
        "--teacher_frames=12",
    ]
    command = [
        "selftrain",
        *TINY,
        "--epochs=1",
        "--head_rate=0.001",
        *teacher,
        f"--records_dir={records}",
        f"--run_dir={run}",
    ]
    assert tooltrack(*command, "--unroll=2", "--memory=steps_per_epoch=2", "--int8")[0] == 0
    card = read_card(run / "best")
    assert (card.architecture.variant, card.tracking.localizer) == ("r_cl_c", "instances")
    assert not same_weights(run / "best", run / "student" / "best")
    assert json.loads((run / "run.json").read_text())["inputs"]["init_from"] == fingerprint(
        run / "student" / "best"
    )
    for notes in ("outlines", "descriptors"):
        assert sorted(path.name for path in (run / "teacher" / notes).rglob("*.npy")) == [
            "v01.npy",
            "v03.npy",
        ]
    assert not any(name.startswith("mimic") for name in read_weights(run / "student" / "best"))
    with np.load(run / "student" / "checkpoint.npz") as stored:
        assert stored["first/mimic/deep/kernel"].any() and stored["step"] == 3
    with np.load(run / "checkpoint.npz") as stored:
        assert stored["step"] == 2
    assert (
        tooltrack(
            "evaluate", f"--model={run}", f"--records_dir={records}", f"--output_dir={tmp_path / 'out'}"
        )[0]
        == 0
    )
    assert 0 < json.loads((tmp_path / "out" / "metrics.json").read_text())["presence"]["map"] <= 1
    assert "--tip_length was" in tooltrack(*command, "--tip_length=0.3")[2]
