import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tracker
from tests.support.models import (
    HEIGHT,
    WIDTH,
    clip,
    copy_of_finished_model,
    finished_model,
    keras_outputs,
    save_random_model,
)
from tracker.inference import portable

PAGE = Path(__file__).parents[2] / "docs" / "converting.md"


@pytest.fixture
def model(tmp_path_factory, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    with copy_of_finished_model(tmp_path_factory, tmp_path / "model") as copy:
        yield copy


@pytest.mark.parametrize("to", ["saved_model", "openvino", "onnx"])
def test_the_pages_example_gives_what_keras_does(tooltrack, model, tmp_path, tmp_path_factory, to):
    if to == "onnx":
        pytest.importorskip("tf2onnx")
    status, _, errors = tooltrack(
        "convert", f"--model={model}", f"--to={to}", f"--output={tmp_path}/exported/{to}"
    )
    assert status == 0, errors
    (example,) = [
        code for code in re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.S) if f"/{to}" in code
    ]
    without = "import sys; sys.modules.update(tracker=None, openvino_telemetry=None)\n"
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", without + example], cwd=tmp_path, env=environment
    )
    presence = [line.strip("[]").split() for line in printed.decode().splitlines()]
    grey = np.full((3, HEIGHT, WIDTH, 3), 128, np.uint8)
    expected = keras_outputs(finished_model(tmp_path_factory)[1], grey)[1]
    np.testing.assert_allclose(np.array(presence, float), expected, atol=5e-3 if to == "openvino" else 1e-4)


def test_an_export_that_loses_its_state_is_not_written(tooltrack, model, tmp_path, monkeypatch):
    def forgetful(path, compiled=portable._compiled):
        run = compiled(path)
        return lambda inputs: run({**inputs, "memory": 0 * inputs["memory"]})

    monkeypatch.setattr(portable, "_compiled", forgetful)
    status, _, errors = tooltrack("convert", f"--model={model}", "--to=openvino", f"--output={tmp_path}/out")
    assert status == 1 and "differs from Keras" in errors
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_bundle_is_small_and_gives_the_same(tooltrack, model, tmp_path):
    assert tooltrack("convert", f"--model={model}", "--to=bundle", f"--output={tmp_path}/bundle")[0] == 0
    assert sum(path.stat().st_size for path in (tmp_path / "bundle").rglob("*")) < 36e6
    for runtime, tolerance in [("int8", 0), ("float32", 0.01)]:
        whole, small = (
            tracker.load(folder, runtime).stream().update(clip(1)[0]).heat_maps
            for folder in (model, tmp_path / "bundle")
        )
        np.testing.assert_allclose(small, whole, rtol=0, atol=tolerance)


def test_earlier_work_is_not_replaced_unasked(tooltrack, model, tmp_path):
    command = "convert", f"--model={model}", "--to=bundle", f"--output={tmp_path}/out"
    assert [tooltrack(*command)[0] for _ in range(2)] == [0, 0]
    (model / "model.json").write_text((model / "model.json").read_text().replace("random", "renamed"))
    assert "--overwrite" in tooltrack(*command)[2]
    assert tooltrack(*command, "--overwrite")[0] == 0
    (tmp_path / "out" / "notes.txt").write_text("mine")
    assert tooltrack(*command, "--overwrite")[0] == 0 and (tmp_path / "out" / "notes.txt").exists()
    (tmp_path / "out" / ".receipt").unlink()
    assert tooltrack(*command)[0] == 0
    assert "--to was bundle, now onnx" in tooltrack(*command, "--to=onnx")[2]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--output=out"], "--to is missing"),
        (["--to=tflite", "--output=out"], "saved_model|onnx"),
        (["--to=onnx"], "--output is missing"),
        (["--to=onnx", "--output=model.onnx"], "Give a folder"),
        (["--to=onnx", "--output=.", "--overwrite"], "holds other files"),
        (["--to=bundle", "--output=out"], "has no int8 form"),
    ],
)
def test_mistakes_are_named(tooltrack, model, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(model / "openvino")
    status, _, errors = tooltrack("convert", "--model=model", *flags)
    assert status == 1 and message in errors


@pytest.mark.parametrize("to", ["saved_model", "openvino", "onnx"])
def test_a_model_of_whole_instruments_converts_with_no_state(tooltrack, tmp_path, to):
    if to == "onnx":
        pytest.importorskip("tf2onnx")
    shape = {"backbone": "thin", "output_stride": 32, "decoder_filters": 8, "whole_instruments": True}
    save_random_model(tmp_path / "model", **shape)
    places = [f"--model={tmp_path / 'model'}", f"--output={tmp_path / to}"]
    status, _, errors = tooltrack("convert", f"--to={to}", *places)
    assert status == 0 and "Checked against Keras" in errors, errors
