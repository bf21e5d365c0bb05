import shutil

from tracker.bundle.checksums import BUNDLED, read_checked, write_checked
from tracker.bundle.compact import TEACHER, write_compact


def test_a_bundle_keeps_its_teacher(tmp_path):
    model = shutil.copytree(BUNDLED, tmp_path / "model")
    write_checked(model / TEACHER.parent, {TEACHER.name: b"learnt"})
    write_compact(model, tmp_path / "bundle")
    assert read_checked(tmp_path / "bundle" / TEACHER)[0] == b"learnt"
