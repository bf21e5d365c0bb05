import json
import shutil

import numpy as np
import pytest

import tracker
from tests.support.models import clip
from tracker.bundle.cache import cache_folder
from tracker.bundle.checksums import write_checked
from tracker.bundle.exported import FILES
from tracker.core import machine
from tracker.core.progress import Progress
from tracker.inference import graphs, tensorflow_runtime, tracing


@pytest.fixture(autouse=True)
def no_gpu(monkeypatch):
    monkeypatch.setattr(machine, "has_nvidia_gpu", lambda: False)
    monkeypatch.setattr(machine.platform, "machine", lambda: "x86_64")


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setattr(machine, "has_nvidia_gpu", lambda: True)
    monkeypatch.setattr(machine, "has_cuda_libraries", lambda: True)
    monkeypatch.setattr(tensorflow_runtime, "visible_gpus", lambda: ["Card 9"])
    monkeypatch.setattr(tensorflow_runtime, "gpu_name", str)


def load_and_listen(folder, runtime="auto"):
    said, progress = [], Progress()
    progress.say = said.append
    return tracker.load(folder, runtime, progress), said


def edit(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def first_maps(folder, runtime):
    return tracker.load(folder, runtime).stream().update(clip(1)[0]).heat_maps


@pytest.mark.parametrize(
    ("passed", "cpu", "expected"),
    [
        (True, ("INT8", "BF16"), "int8"),
        (True, (), "float32"),
        (False, ("INT8", "BF16"), "bfloat16"),
        (False, ("INT8",), "float32"),
    ],
)
def test_auto_takes_int8_only_if_it_passed(copy, monkeypatch, passed, cpu, expected):
    edit(copy / "openvino/export.json", lambda export: export["check"].update(passed=passed))
    monkeypatch.setattr(graphs, "cpu_can", cpu.__contains__)
    model, (said,) = load_and_listen(copy)
    assert model.runtime == expected
    assert "on the CPU" in said and f"in {expected}" in said


@pytest.mark.parametrize("name", ["arm64", "aarch64", "ARM64"])
def test_auto_takes_float_on_arm(copy, monkeypatch, name):
    edit(copy / "openvino/export.json", lambda export: export["check"].update(passed=True))
    monkeypatch.setattr(graphs, "cpu_can", lambda kind: True)
    monkeypatch.setattr(machine.platform, "machine", lambda: name)
    assert tracker.load(copy).runtime == "float32"


def test_auto_takes_tensorflow_on_a_gpu(folder, gpu):
    model, said = load_and_listen(folder.parent)
    assert model.runtime == "tensorflow"
    assert said == ["Running random on the GPU (Card 9) in float32, with TensorFlow."]


@pytest.mark.parametrize("stage", ["__init__", "_finish"])
def test_auto_leaves_a_gpu_that_fails_for_the_cpu(folder, gpu, monkeypatch, stage):
    def fail(*_):
        message = "Graph execution error:\n\nno kernel image is available\n\t [[{{node conv}}]]"
        raise tensorflow_runtime.tf.errors.InternalError(None, None, message)

    monkeypatch.setattr(tensorflow_runtime.TensorFlowRuntime, stage, fail)
    model, (fault, device) = load_and_listen(folder)
    assert fault == "The GPU could not run the model (no kernel image is available). Using the CPU instead."
    assert "on the CPU" in device and len(model.stream().update(clip(1)[0]).presence) == 3
    if stage == "__init__":
        with pytest.raises(tracker.UserError, match=r"no kernel image.*runtime auto"):
            tracker.load(folder, "tensorflow")


@pytest.mark.parametrize("cause", ["std::bad_alloc", "Failed to allocate 9 bytes of memory"])
def test_a_lack_of_memory_is_not_called_damage(folder, monkeypatch, tmp_path, cause):
    def starved(*_):
        raise RuntimeError(f"Exception from src/inference/src/cpp/core.cpp:117:\n{cause}")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(graphs.ov.Core, "compile_model", starved)
    with pytest.raises(MemoryError):
        first_maps(folder, "int8")


def test_a_runtime_that_cannot_be_had_is_refused(copy, monkeypatch):
    shutil.rmtree(copy / "openvino")
    monkeypatch.setattr(graphs, "cpu_can", lambda kind: False)
    for runtime, message in [
        ("int4", "Choose from auto"),
        ("int8", "no int8 form"),
        ("bfloat16", "no bfloat16"),
    ]:
        with pytest.raises(tracker.UserError, match=message):
            tracker.load(copy, runtime)


def test_a_conversion_is_cached_and_a_damaged_cache_is_made_again(copy, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shutil.rmtree(copy / "openvino")
    expected = first_maps(copy, "float32")
    with monkeypatch.context() as patch:
        patch.delattr(tracing, "Tracing")
        patch.delattr("tracker.inference.compiled.read_graph")
        np.testing.assert_array_equal(first_maps(copy, "float32"), expected)
    for entry in (cache_folder() / "models").iterdir():
        flip_a_bit(entry)
    np.testing.assert_array_equal(first_maps(copy, "float32"), expected)


def test_forms_made_from_another_network_are_not_used(copy):
    edit(copy / "model.json", lambda card: card.update(thresholds=[0.9] * 3))
    assert tracker.load(copy, "int8").card.thresholds == (0.9,) * 3
    edit(copy / "model.json", lambda card: card["architecture"].update(width=128))
    with pytest.raises(tracker.UserError, match="no int8 form"):
        tracker.load(copy, "int8")


@pytest.mark.parametrize(
    "name", ["weights.safetensors", "openvino/int8/features.bin", "openvino/int8/head.xml"]
)
@pytest.mark.parametrize("harm", [flip_a_bit, lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_damaged_file_is_named_with_the_cure(copy, name, harm):
    harm(copy / name)
    with pytest.raises(tracker.UserError, match=f"{name} (is damaged|does not exist).*Copy the model again"):
        tracker.load(copy, "int8")


@pytest.mark.parametrize("name", ["model.json", "checksums.json", "openvino/export.json"])
def test_a_later_version_is_named(copy, name):
    edit(copy / name, lambda content: content.update(format_version=99))
    with pytest.raises(tracker.UserError, match=f"{name} has format version 99.*Upgrade"):
        tracker.load(copy)


@pytest.mark.parametrize("name", ["model.json", "weights.safetensors", "openvino", "openvino/int8/head.bin"])
def test_a_link_out_of_the_model_is_not_followed(copy, tmp_path, name):
    (copy / name).symlink_to((copy / name).rename(tmp_path / "elsewhere"))
    with pytest.raises(tracker.UserError, match=f"{name} is a link"):
        tracker.load(copy, "int8")


@pytest.mark.parametrize("fault", ["another format", "cut off", "swapped"])
def test_a_wrong_graph_with_a_right_checksum_is_refused(copy, fault):
    form = copy / "openvino/int8"
    files = {name: (form / name).read_bytes() for name in FILES}
    wrong = {
        "another format": {"head.xml": b"\x08\x08\x12\x04onnx"},
        "cut off": {"head.bin": files["head.bin"][:100]},
        "swapped": {"head.xml": files["features.xml"], "head.bin": files["features.bin"]},
    }
    write_checked(form, files | wrong[fault])
    with pytest.raises(tracker.UserError, match=r"head\.xml is damaged"):
        first_maps(copy, "int8")
