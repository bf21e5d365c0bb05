"""Runs as release 0.1.0 left them: format 1, with the settings and the bundled model of that release."""

import json

import pytest

from tests.support.records import tiny_records
from tests.support.training import TINY, same_weights, write_tiny_dinov2
from tracker.bundle.store import read_card
from tracker.training import earlier_runs
from tracker.training.flagfiles import recipe_path
from tracker.training.loop import Loop

THEN = ["--paste=0.45", "--mimic_weight=0", "--presence_seconds=0", "--edge_doubt=0"]


def in_format_1(value):
    if not isinstance(value, dict):
        return value
    later = ("mimic_weight", "presence_seconds", "edge_doubt", "lone_tools")
    return {k: 1 if k == "format_version" else in_format_1(v) for k, v in value.items() if k not in later}


def stop_as_release_1(tooltrack, monkeypatch, run, *command):
    epoch = Loop._epoch

    def one_epoch(self):
        epoch(self)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Loop, "_epoch", one_epoch)
        assert tooltrack(*command, f"--run_dir={run}", *THEN)[0] == 130
    for path in [*run.rglob("run.json"), *run.rglob("model.json")]:
        path.write_text(json.dumps(in_format_1(json.loads(path.read_text()))))


@pytest.fixture
def flags(tmp_path):
    teacher = write_tiny_dinov2(tmp_path / "dino.safetensors")
    return [*TINY, f"--records_dir={tiny_records(tmp_path)}", f"--teacher={teacher}", "--teacher_steps=4"]


def test_self_training_carries_on_with_the_recipe_that_it_began_with(tooltrack, monkeypatch, tmp_path, flags):
    old, unbroken = tmp_path / "old", tmp_path / "unbroken"
    stop_as_release_1(tooltrack, monkeypatch, old, "selftrain", *flags)
    assert read_card(old / "student" / "best").tracking.presence_seconds == 0
    assert "--paste was 0.45" in tooltrack("selftrain", *flags, f"--run_dir={old}", "--paste=0.1")[2]
    assert tooltrack("selftrain", *flags, f"--run_dir={old}")[0] == 0
    flagfile = f"--flagfile={recipe_path('ours/student')}"
    assert tooltrack("train", flagfile, *flags, f"--run_dir={old / 'student'}")[0] == 0
    assert tooltrack("train", "--recipe=ours/student", *flags, *THEN, f"--run_dir={unbroken}")[0] == 0
    assert same_weights(old / "student" / "best", unbroken / "best")


def test_fine_tuning_of_the_first_bundled_model_carries_on(tooltrack, monkeypatch, tmp_path, flags):
    run, command = tmp_path / "run", ["train", "--init_from=bundled", *flags]
    stop_as_release_1(tooltrack, monkeypatch, run, *command)
    description = json.loads((run / "run.json").read_text())
    for parent, status in (("another model", 1), (earlier_runs._FIRST_BUNDLED, 0)):
        description["inputs"]["init_from"] = parent
        (run / "run.json").write_text(json.dumps(description))
        assert tooltrack(*command, f"--run_dir={run}")[0] == status
