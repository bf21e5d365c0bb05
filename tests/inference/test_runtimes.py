import os
import subprocess
import sys

import numpy as np
import pytest

import tracker
from tests.support.models import clip, keras_outputs, save_random_model
from tracker.inference import graphs, openvino_runtime
from tracker.inference.optimize import optimize


def outputs(model, frames):
    stream = model.stream(25)
    results = list(stream.follow(tracker.Frame(i, i / 25, model.input_size, f) for i, f in enumerate(frames)))
    return np.stack([r.heat_maps for r in results]), np.array([list(r.presence.values()) for r in results])


def assert_like_keras(model, network, tolerance):
    frames = clip(size=model.input_size)
    (maps, presence), (true_maps, true_presence) = outputs(model, frames), keras_outputs(network, frames)
    assert np.abs(maps - true_maps).max() < tolerance * np.abs(true_maps).max()
    np.testing.assert_allclose(presence, true_presence, atol=tolerance)


@pytest.mark.parametrize(
    ("runtime", "tolerance"), [("float32", 1e-4), ("tensorflow", 1e-4), ("bfloat16", 0.03), ("int8", 0.15)]
)
def test_frame_by_frame_equals_keras_on_the_whole_sequence(folder, network, runtime, tolerance):
    if runtime == "bfloat16" and not graphs.cpu_can("BF16"):
        pytest.skip("This CPU has no bfloat16.")
    model = tracker.load(folder, runtime)
    assert model.runtime == runtime
    assert_like_keras(model, network, tolerance)


@pytest.mark.parametrize(
    "shape",
    [
        {"variant": "r_c", "multi_maps": 4, "wildcat_k": 3, "width": 70, "height": 45},
        {"variant": "r_c_cl", "output_stride": 16},
        {"variant": "r_cl", "dilated": False, "output_stride": 16},
        {"variant": "r_cl_c", "lstm_filters": 96, "output_stride": 16},
    ],
    ids=lambda shape: shape["variant"],
)
def test_the_papers_models_are_converted_on_first_use(tmp_path, shape):
    network = save_random_model(tmp_path / "last", **shape)
    before = sorted(tmp_path.rglob("*"))
    assert_like_keras(tracker.load(tmp_path / "last", "float32"), network, 1e-4)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_model_with_no_state_is_one_call_a_frame(tmp_path, monkeypatch):
    network = save_random_model(tmp_path, variant="r_c", output_stride=32, decoder_filters=16)
    optimize(tmp_path, [clip(8, seed=1)], [])
    parts, compile_ = [], openvino_runtime.Compiled
    monkeypatch.setattr(
        openvino_runtime, "Compiled", lambda ir, part, *rest: parts.append(part) or compile_(ir, part, *rest)
    )
    assert_like_keras(tracker.load(tmp_path, "int8"), network, 0.15)
    assert parts == ["joined"]


@pytest.mark.parametrize("cores", [1, 3, 22])
def test_any_number_of_cores_gives_the_same(folder, monkeypatch, cores):
    expected = outputs(tracker.load(folder, "int8"), clip(12))[0]
    monkeypatch.setattr(openvino_runtime, "usable_cores", lambda: cores)
    np.testing.assert_allclose(outputs(tracker.load(folder, "int8"), clip(12))[0], expected, atol=1e-5)


def test_int8_is_as_good_without_avx512_and_needs_no_tensorflow(folder, network, tmp_path):
    np.save(tmp_path / "frames.npy", clip())
    code = """
import sys, numpy, tracker
stream = tracker.load(sys.argv[1], "int8").stream()
numpy.save("maps.npy", [stream.update(rgb).heat_maps for rgb in numpy.load("frames.npy")])
tracker.load(sys.argv[1])
assert not {"tensorflow", "keras", "nncf", "pandas", "sklearn"} & set(sys.modules)
"""
    environment = {**os.environ, "ONEDNN_MAX_CPU_ISA": "AVX2", "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([sys.executable, "-c", code, folder], cwd=tmp_path, env=environment, check=True)
    true = keras_outputs(network, clip())[0]
    here, there = outputs(tracker.load(folder, "int8"), clip())[0], np.load(tmp_path / "maps.npy")
    assert np.abs(there - true).mean() < 1.1 * np.abs(here - true).mean()
