import os
import subprocess
import sys

import pytest

from tests.support.videos import write_frames
from tracker.cli import main, terminal
from tracker.core import machine
from tracker.core.errors import UserError

TRACK = "from tracker.cli.main import main; main(['track', 'frames'])"


def run(code, folder):
    write_frames(folder / "frames", ["1.png"])
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)


@pytest.mark.skipif(machine.is_arm() or machine.has_cuda_libraries(), reason="It would need TensorFlow here.")
def test_a_driver_with_no_cuda_libraries_costs_no_import_of_tensorflow(tmp_path):
    code = f"""
import sys
from tracker.core import machine
machine.has_nvidia_gpu = lambda: True
try:
    {TRACK}
finally:
    assert "tensorflow" not in sys.modules
"""
    ended = run(code, tmp_path)
    assert ended.returncode == 0, ended.stderr
    assert "tensorflow[and-cuda]" in ended.stderr and "on the CPU" in ended.stderr


def test_cuda_libraries_are_found_where_pip_and_clusters_put_them(tmp_path, monkeypatch):
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{os.pathsep}{tmp_path}/cluster")
    found = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path)])
        for name in "nvidia/cuda_runtime/lib/libcudart.so.12", "cluster/libcudnn.so.9":
            (tmp_path / name).parent.mkdir(parents=True)
            (tmp_path / name).touch()
            found.append(machine.has_cuda_libraries())
    assert found == [False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
@pytest.mark.parametrize(
    ("imports", "room"), [("tracker", 480), ("tracker.workflows.track", 40)], ids=["libraries", "model"]
)
def test_a_limit_on_memory_is_named(tmp_path, imports, room):
    code = f"""
import resource, {imports}
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + ({room} << 20),) * 2)
{TRACK}
"""
    ended = run(code, tmp_path)
    assert ended.returncode == 1, ended.stderr
    assert "Memory ran out" in ended.stderr and "ulimit -v" in ended.stderr
    assert "damaged" not in ended.stderr and "Traceback" not in ended.stderr


@pytest.mark.parametrize(
    ("cause", "said"),
    [
        (MemoryError(), "Memory ran out"),
        (OSError(12, "Cannot allocate memory"), "Memory ran out"),
        (RuntimeError("std::bad_alloc"), "Memory ran out"),
        (ValueError("no header"), "bad_alloc.mp4 is damaged"),
    ],
)
def test_a_starved_reader_does_not_get_to_blame_its_file(tooltrack, monkeypatch, cause, said):
    def read(_):
        try:
            raise cause
        except Exception:
            raise UserError("bad_alloc.mp4 is damaged.") from None

    monkeypatch.setattr(main, "_dispatch", read)
    status, _, message = tooltrack()
    assert status == 1 and said in message


@pytest.mark.parametrize(
    ("total", "lines"),
    [
        (100, ["Epoch 1: 30 of 100, about 0:01:10 left", "Epoch 1: 60 of 100, about 0:00:40 left"]),
        (40, ["Epoch 1: 30 of 40, about 0:00:10 left", "Epoch 1: 60 so far"]),
        (None, ["Epoch 1: 30 so far", "Epoch 1: 60 so far"]),
    ],
)
def test_a_log_gets_a_line_of_progress_now_and_then(monkeypatch, capsys, total, lines):
    seconds = iter(range(1000))
    monkeypatch.setattr(terminal, "time", type("Clock", (), {"monotonic": seconds.__next__}))
    with terminal.TerminalProgress().task("Epoch 1", total) as advance:
        for _ in range(70):
            advance(1)
    assert capsys.readouterr().err.splitlines() == lines


def test_what_an_earlier_try_did_is_left_out_of_the_pace(monkeypatch, capsys):
    seconds = iter(range(1000))
    monkeypatch.setattr(terminal, "time", type("Clock", (), {"monotonic": seconds.__next__}))
    with terminal.TerminalProgress().task("Epoch 1", 1000) as advance:
        for units in (500, *[1] * 30):
            advance(units)
    assert capsys.readouterr().err == "Epoch 1: 529 of 1,000, about 0:07:51 left\n"
