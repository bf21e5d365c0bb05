import errno
import subprocess
import sys
import time

import pytest

from tests.support.datasets import contents, write_cholec80
from tracker.core.errors import UserError
from tracker.core.files import sole_writer
from tracker.core.shards import Shard
from tracker.records import folder as folder_module
from tracker.workflows.records import make_records


@pytest.fixture
def data(tmp_path):
    return write_cholec80(tmp_path / "data")


@pytest.fixture
def unbroken(data, tmp_path):
    make_records("cholec80", data, tmp_path / "unbroken")
    return contents(tmp_path / "unbroken")


def inodes(folder):
    return {path.stem: path.stat().st_ino for path in folder.glob("*.tfrecord")}


def test_running_again_rewrites_only_what_is_damaged(data, unbroken, tmp_path):
    out = tmp_path / "unbroken"
    before = inodes(out)
    (out / "video41.tfrecord").write_bytes(unbroken["video41.tfrecord"][:-1] + b"?")
    make_records("cholec80", data, out)
    assert contents(out) == unbroken
    assert [name for name, inode in inodes(out).items() if inode != before[name]] == ["video41"]


def test_other_settings_are_refused_with_the_difference(data, unbroken, tmp_path):
    out, splits = tmp_path / "unbroken", {"test": ["video41"]}
    kept = inodes(out)["video01"]
    with pytest.raises(UserError, match=r"now none; the test split was video70, now video41.*--overwrite"):
        make_records("cholec80", data, out, splits=splits)
    assert contents(out) == unbroken
    make_records("cholec80", data, out, splits=splits, overwrite=True)
    make_records("cholec80", data, tmp_path / "fresh", splits=splits)
    assert contents(out) == contents(tmp_path / "fresh")
    assert inodes(out)["video01"] == kept


def test_changed_labels_are_refused(data, unbroken, tmp_path):
    path = data / "tool_annotations/video70-tool.txt"
    path.write_text(path.read_text().replace("\t1", "\t0"))
    with pytest.raises(UserError, match=r"video70.*a label has changed"):
        make_records("cholec80", data, tmp_path / "unbroken")


def test_a_strangers_file_is_not_overwritten(data, tmp_path):
    (tmp_path / "video01.tfrecord").write_text("precious")
    with pytest.raises(UserError, match="holds something else"):
        make_records("cholec80", data, tmp_path)
    assert (tmp_path / "video01.tfrecord").read_text() == "precious"


def test_the_manifest_appears_with_the_last_shard(data, unbroken, tmp_path):
    out = tmp_path / "out"
    for index in (3, 1, 2):
        assert make_records("cholec80", data, out, shard=Shard(index, 4)) is None
        assert not (out / "manifest.json").exists()
    make_records("cholec80", data, out, shard=Shard(0, 4))
    assert contents(out) == unbroken


def test_one_writer_at_a_time(data, tmp_path):
    with sole_writer(tmp_path / "out"), pytest.raises(UserError, match="Another process"):
        make_records("cholec80", data, tmp_path / "out")


def test_a_full_disk_keeps_the_finished_videos(data, unbroken, tmp_path, monkeypatch):
    def full(video, split, pictures, file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    out = tmp_path / "out"
    make_records("cholec80", data, out, shard=Shard(0, 3))
    with monkeypatch.context() as patch, pytest.raises(UserError, match="no room for"):
        patch.setattr(folder_module, "write_video", full)
        make_records("cholec80", data, out)
    assert contents(out) == {"video01.tfrecord": unbroken["video01.tfrecord"]}
    make_records("cholec80", data, out)
    assert contents(out) == unbroken


def test_a_killed_job_resumes_to_the_same_bytes_without_tensorflow(tmp_path):
    data, out = write_cholec80(tmp_path / "data", range(1, 13), seconds=40), tmp_path / "out"
    script = "import sys; sys.modules['tensorflow'] = None; from tracker.cli.main import main; main()"
    flags = ["--dataset=cholec80", f"--data_dir={data}", f"--output_dir={out}"]
    command = [sys.executable, "-c", script, "records", *flags]
    for finished in (1, 6):
        with subprocess.Popen(command) as process:
            while process.poll() is None and len(list(out.glob("video*"))) < finished:
                time.sleep(0.002)
            process.kill()
    subprocess.run(command, check=True)
    make_records("cholec80", data, tmp_path / "unbroken")
    assert contents(out) == contents(tmp_path / "unbroken")
