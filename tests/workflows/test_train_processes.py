"""Training as a cluster treats it: killed, pre-empted, and spread over machines."""

import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from tests.support.records import tiny_records
from tests.support.training import SECOND_STAGE, TINY, same_weights
from tracker.bundle.store import read_weights
from tracker.cli.main import main

KILLS = int(os.environ.get("TOOLTRACK_KILLS", "1"))  # in each stage
SCRIPT = Path(__file__).parents[2] / "train.py"
# Two halves of the CPU stand in for two GPUs.
TWO_DEVICES = """
import tracker, tensorflow as tf
from tracker.cli.main import script
halves = [tf.config.LogicalDeviceConfiguration()] * 2
tf.config.set_logical_device_configuration(tf.config.list_physical_devices("CPU")[0], halves)
listed = tf.config.list_logical_devices
tf.config.list_logical_devices = lambda kind=None: listed("CPU")
reduce = tf.distribute.ReplicaContext.all_reduce
tf.distribute.ReplicaContext.all_reduce = lambda *arguments: print("all-reduce") or reduce(*arguments)
script("train")
"""


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """For each stage, its flags and the folder of an unbroken run."""
    folder = tmp_path_factory.mktemp("unbroken")
    steps = f"--steps_per_epoch={4 + 2 * KILLS}"
    first = [
        *TINY,
        "--flip",
        "--rotation=30",
        "--batch_size=4",
        steps,
        f"--records_dir={tiny_records(folder)}",
    ]
    second = [*first, *SECOND_STAGE, "--optimizer=adam", "--head_rate=0.001", f"--init_from={folder / '1'}"]
    for name, flags in (("1", first), ("2", second)):
        with pytest.raises(SystemExit, match=r"^0$"):
            main(["train", *flags, f"--run_dir={folder / name}"])
    yield {"first": (first, folder / "1"), "second": (second, folder / "2")}
    shutil.rmtree(folder)


def start(flags, run, **environment):
    command = [sys.executable, SCRIPT, *flags, f"--run_dir={run}", "--checkpoint_minutes=0"]
    return subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def wait_for_a_checkpoint(process, run):
    def stamp():
        return (path := run / "checkpoint.npz").exists() and path.stat().st_mtime_ns

    before = stamp()
    while stamp() == before:
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.005)


@pytest.mark.parametrize("stage", ["first", "second"])
def test_a_run_killed_at_random_ends_with_the_weights_of_an_unbroken_one(stages, stage, tmp_path, tooltrack):
    flags, unbroken = stages[stage]
    moments = random.Random(stage)
    for _ in range(KILLS):
        with start(flags, tmp_path) as process:
            wait_for_a_checkpoint(process, tmp_path)
            time.sleep(moments.uniform(0, 0.25))
            process.kill()
        assert process.returncode == -signal.SIGKILL
    assert tooltrack("train", *flags, f"--run_dir={tmp_path}")[0] == 0
    assert same_weights(tmp_path / "last", unbroken / "last") and same_weights(
        tmp_path / "best", unbroken / "best"
    )


def test_sigterm_saves_and_stops_with_one_line(stages, tmp_path):
    with start([*stages["second"][0], "--steps_per_epoch=100000"], tmp_path) as process:
        wait_for_a_checkpoint(process, tmp_path)
        process.terminate()
        output = process.communicate(timeout=120)[0]
    assert process.returncode == 130 and output.startswith("Training on")
    assert output.splitlines()[1:] == ["tooltrack: Stopped. Run the same command again to carry on."]


def assert_close(run, alone):
    shared, expected = read_weights(run / "last"), read_weights(alone / "last")
    for name in expected:
        np.testing.assert_allclose(shared[name], expected[name], rtol=1e-2, atol=3e-4, err_msg=name)


def start_workers(flags, run):
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        addresses = [f"127.0.0.1:{server.getsockname()[1]}" for server in (one, other)]
    configs = [
        {"cluster": {"worker": addresses}, "task": {"type": "worker", "index": index}} for index in (0, 1)
    ]
    return [start(flags, run, TF_CONFIG=json.dumps(config)) for config in configs]


@pytest.mark.parametrize(("stage", "kill"), [("first", False), ("second", True)])
def test_two_workers_learn_what_one_does_even_if_one_is_killed(stages, stage, kill, tmp_path):
    flags, alone = stages[stage]
    workers = start_workers(flags, tmp_path)
    try:
        if kill:
            wait_for_a_checkpoint(workers[0], tmp_path)
            for worker in reversed(workers):
                worker.kill()
                worker.communicate()
            workers = start_workers(flags, tmp_path)
        outputs = [worker.communicate(timeout=300)[0] for worker in workers]
    finally:
        for worker in workers:
            worker.kill()
    assert [worker.returncode for worker in workers] == [0, 0], outputs
    assert ("Carrying on" in outputs[0]) == kill
    assert_close(tmp_path, alone)


def test_two_devices_of_one_machine_learn_what_one_does(stages, tmp_path):
    flags, alone = stages["second"]
    ended = subprocess.run(
        [sys.executable, "-c", TWO_DEVICES, *flags, f"--run_dir={tmp_path}"], capture_output=True
    )
    assert ended.returncode == 0 and b"2 replicas" in ended.stderr, ended.stderr
    assert ended.stdout.count(b"all-reduce") == 2 * 2  # each replica's count of frames, and its gradients
    assert_close(tmp_path, alone)
