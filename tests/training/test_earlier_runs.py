"""Runs as releases 0.1.0 and 0.2.0 left them: formats 1 and 2, with their settings and bundled models."""

import json

import pytest

from tests.support.records import tiny_records
from tests.support.training import TINY, same_weights, write_tiny_dinov2
from tracker.bundle.store import read_card
from tracker.training import earlier_runs
from tracker.training.flagfiles import recipe_path
from tracker.training.loop import Loop

_NOT_YET = ["--cut_tips=0", "--working_tools="]
THEN = {
    1: ["--paste=0.45", "--mimic_weight=0", "--presence_seconds=0", "--edge_doubt=0", *_NOT_YET],
    2: ["--presence_seconds=2", "--edge_doubt=5", *_NOT_YET],
}
LATER = {
    1: ("mimic_weight", "presence_seconds", "edge_doubt", "lone_tools", "cut_tips", "working_tools"),
    2: ("cut_tips", "working_tools"),
}


def in_format(version, value):
    if not isinstance(value, dict):
        return value
    return {
        key: version if key == "format_version" else in_format(version, inner)
        for key, inner in value.items()
        if key not in LATER[version]
    }


def stop_in_format(version, tooltrack, monkeypatch, run, *command):
    epoch = Loop._epoch

    def one_epoch(self):
        epoch(self)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Loop, "_epoch", one_epoch)
        assert tooltrack(*command, f"--run_dir={run}", *THEN[version])[0] == 130
    for path in [*run.rglob("run.json"), *run.rglob("model.json")]:
        path.write_text(json.dumps(in_format(version, json.loads(path.read_text()))))


@pytest.fixture
def flags(tmp_path):
    teacher = write_tiny_dinov2(tmp_path / "dino.safetensors")
    return [*TINY, f"--records_dir={tiny_records(tmp_path)}", f"--teacher={teacher}", "--teacher_steps=4"]


def test_self_training_carries_on_with_the_recipe_that_it_began_with(tooltrack, monkeypatch, tmp_path, flags):
    old, unbroken = tmp_path / "old", tmp_path / "unbroken"
    stop_in_format(1, tooltrack, monkeypatch, old, "selftrain", *flags)
    assert read_card(old / "student" / "best").tracking.presence_seconds == 0
    assert "--paste was 0.45" in tooltrack("selftrain", *flags, f"--run_dir={old}", "--paste=0.1")[2]
    assert tooltrack("selftrain", *flags, f"--run_dir={old}")[0] == 0
    flagfile = f"--flagfile={recipe_path('ours/student')}"
    assert tooltrack("train", flagfile, *flags, f"--run_dir={old / 'student'}")[0] == 0
    assert tooltrack("train", "--recipe=ours/student", *flags, *THEN[1], f"--run_dir={unbroken}")[0] == 0
    assert same_weights(old / "student" / "best", unbroken / "best")


def test_a_run_in_its_last_stage_of_two_gains_no_third(tooltrack, monkeypatch, tmp_path, flags):
    old, unbroken = tmp_path / "old", tmp_path / "unbroken"
    assert tooltrack("train", "--recipe=ours/student", *flags, f"--run_dir={old / 'student'}")[0] == 0
    last = [f"--flagfile={recipe_path('ours/memory')}", *flags, f"--init_from={old / 'student'}"]
    stop_in_format(2, tooltrack, monkeypatch, old, "train", *last)
    assert tooltrack("selftrain", *flags, f"--run_dir={old}")[0] == 0
    assert tooltrack("train", *last, f"--run_dir={old}")[0] == 0
    assert tooltrack("train", *last, *THEN[2], f"--run_dir={unbroken}")[0] == 0
    assert same_weights(old / "best", unbroken / "best") and not (old / "edges").exists()
    assert read_card(old / "best").tracking == read_card(unbroken / "best").tracking


@pytest.mark.parametrize("version", [1, 2])
def test_fine_tuning_of_an_earlier_bundled_model_carries_on(tooltrack, monkeypatch, tmp_path, flags, version):
    run, command = tmp_path / "run", ["train", "--init_from=bundled", *flags]
    stop_in_format(version, tooltrack, monkeypatch, run, *command)
    description = json.loads((run / "run.json").read_text())
    for parent, status in (("another model", 1), (earlier_runs._ONCE_BUNDLED[version - 1], 0)):
        description["inputs"]["init_from"] = parent
        (run / "run.json").write_text(json.dumps(description))
        assert tooltrack(*command, f"--run_dir={run}")[0] == status
