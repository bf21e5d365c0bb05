"""Which device a run takes, on machines that are mocked."""

import os
import subprocess

import pytest
import tensorflow as tf

from tracker.core import machine
from tracker.core.progress import Progress
from tracker.training import cluster


class Said(Progress):
    text = ""

    def say(self, text):
        self.text += text + "\n"


@pytest.fixture
def gpus(monkeypatch):
    """The GPUs that TensorFlow lists."""
    listed = []
    monkeypatch.setattr(cluster, "_working_gpus", cluster._working_gpus.__wrapped__)
    monkeypatch.setattr(tf.config, "get_visible_devices", lambda kind: list(listed))
    monkeypatch.setattr(tf.config, "set_visible_devices", lambda devices, kind: listed.clear())
    details = {"device_name": "A100", "compute_capability": (8, 0)}
    monkeypatch.setattr(tf.config.experimental, "get_device_details", lambda gpu: details)
    monkeypatch.delenv("TF_FORCE_GPU_ALLOW_GROWTH", raising=False)
    return listed


def start(monkeypatch, status, precision="auto"):
    ended = subprocess.CompletedProcess([], status, "", "Traceback\nout of memory\n")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: ended)
    said = Said()
    return cluster.Cluster(1, precision, said), said.text


def test_a_gpu_that_works_is_named_compiled_for_and_not_filled_at_once(gpus, monkeypatch):
    gpus.append("gpu")
    found, text = start(monkeypatch, 0)
    assert text == "Training on the GPU (A100) with 1 replica, in mixed_bfloat16.\n"
    assert found.compiles and os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] == "true"


def test_a_gpu_that_fails_is_hidden_and_the_cpu_is_taken(gpus, monkeypatch):
    gpus.append("gpu")
    found, text = start(monkeypatch, 1, "float32")
    assert "(out of memory). Using the CPU" in text and "Training on the CPU" in text and "float32" in text
    assert not found.compiles and not gpus


def test_a_driver_without_its_libraries_is_pointed_out(gpus, monkeypatch):
    monkeypatch.setattr(machine, "has_nvidia_gpu", lambda: True)
    monkeypatch.setattr(machine, "has_cuda_libraries", lambda: False)
    assert start(monkeypatch, 0)[1].startswith(f"{machine.NO_CUDA_LIBRARIES}\nTraining on the CPU")
