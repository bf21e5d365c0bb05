import threading
import time
from pathlib import Path

import pytest

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.outputs import Output, Receipt, single_file

NAMES = pytest.mark.parametrize("name", ["", "scores"])


def make(folder, name, files, **request):
    """Whether it had to be made."""
    with Output(folder, name, **request) as output:
        if output.current and not output.overwrite:
            return False
        with output.draft() as draft:
            for file, text in files.items():
                (draft / file).parent.mkdir(exist_ok=True)
                (draft / file).write_text(text)
    return True


def held(folder):
    return {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("[!.]*") if p.is_file()}


@NAMES
def test_an_output_is_reused_remade_or_refused(tmp_path, name):
    out = tmp_path / "out"
    assert make(out, name, {"a": "1", "old/b": "1"}, job={"--fps": 1.0}, sources={"labels": "x"})
    assert not make(out, name, {"a": "2"}, job={"--fps": 1.0}, sources={"labels": "x"})
    (out / "notes").write_text("mine")
    assert make(out, name, {"a": "3"}, job={"--fps": 1.0}, sources={"labels": "y"})
    assert held(out) == {"a": "3", "notes": "mine"} and not (out / "old").exists()
    with pytest.raises(UserError, match=r"--fps was 1, now not given\. Pass --overwrite"):
        make(out, name, {"a": "4"}, job={"--fps": None}, sources={"labels": "y"})
    assert make(out, name, {"a": "5"}, overwrite=True)
    (out / "a").unlink()
    assert make(out, name, {"a": "6"})
    assert [path.name for path in tmp_path.iterdir()] == ["out"] and len(list(out.iterdir())) == 3


@NAMES
def test_edits_are_kept_unless_asked(tmp_path, name):
    out = tmp_path / "out"
    make(out, name, {"a": "1"}, sources={"v": 1})
    (out / "a").write_text("corrected")
    assert not make(out, name, {"a": "1"}, sources={"v": 1})
    with pytest.raises(UserError, match="has been edited"):
        make(out, name, {"a": "2"}, sources={"v": 2})
    assert held(out) == {"a": "corrected"}
    assert make(out, name, {"a": "2"}, sources={"v": 2}, overwrite=True)


def test_an_edit_made_while_the_draft_is_written_is_kept(tmp_path):
    make(tmp_path, "x", {"a": "1"}, sources={"v": 1})
    with pytest.raises(UserError, match="edited"), Output(tmp_path, "x") as output, output.draft() as draft:
        (draft / "a").write_text("2")
        (tmp_path / "a").write_text("corrected")
    assert held(tmp_path) == {"a": "corrected"}


def test_a_path_stands_for_its_content_and_is_not_named(tmp_path):
    truth = tmp_path / "DOE_Jane.csv"
    truth.write_text("1")
    make(tmp_path / "out", "", {"a": "1"}, job={"--truth": truth})
    assert "DOE" not in (tmp_path / "out" / ".receipt").read_text()
    truth = truth.rename(tmp_path / "moved.csv")
    assert not make(tmp_path / "out", "", {}, job={"--truth": truth})
    truth.write_text("2")
    with pytest.raises(UserError, match="--truth has changed"):
        make(tmp_path / "out", "", {}, job={"--truth": truth})


def test_files_without_a_receipt(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(UserError, match="holds something else"):
        make(tmp_path, "x", {"a": "new"})
    with pytest.raises(UserError, match="may have been edited"):
        make(tmp_path, "x", {"a": "new"}, infer=lambda: Receipt.inferred({}, {"v": 0}, [], ["a"]))
    assert not make(tmp_path, "x", {"a": "new"}, infer=lambda: Receipt.inferred({}, {}, [], ["a"]))
    assert make(tmp_path, "x", {"a": "new"}, infer=lambda: Receipt.inferred({}, {"v": 0}, ["a"]))


@pytest.mark.parametrize("survives", range(3))
def test_a_kill_while_files_move_in_leaves_an_output_that_is_remade(tmp_path, monkeypatch, survives):
    make(tmp_path, "x", {"a": "1", "b": "1"})
    moves, replace = iter(range(survives)), Path.replace
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(Path, "replace", lambda *paths: (next(moves), replace(*paths)))
        make(tmp_path, "x", {"a": "2", "b": "2"}, sources={"v": 2})
    assert "1" not in held(tmp_path).values()
    assert make(tmp_path, "x", {"a": "2", "b": "2"}, sources={"v": 2})


def test_a_second_export_to_one_file_is_refused_and_nothing_is_left_beside_it(tmp_path):
    target = tmp_path / "boxes.json"
    with single_file(target, False) as draft:
        draft.write_text("A")
        with pytest.raises(UserError, match="Another process"), single_file(target, True):
            pass
    with pytest.raises(UserError, match="holds something else"), single_file(target, False) as draft:
        draft.write_text("B")
    with single_file(target, False) as draft:
        draft.write_text("A")
    assert list(tmp_path.iterdir()) == [target] and target.read_text() == "A"


def test_two_writers_never_share_a_draft(tmp_path):
    def write(letter):
        with atomic_write(tmp_path / "file") as draft:
            for _ in range(5):
                with draft.open("a") as file:
                    file.write(letter)
                time.sleep(0.005)

    threads = [threading.Thread(target=write, args=(letter,)) for letter in "AB"]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert (tmp_path / "file").read_text() in ("AAAAA", "BBBBB")
