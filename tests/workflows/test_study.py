import csv
import shutil

import pandas
import pytest

from tests.support.operations import AWKWARD_NAMES, write_operation
from tracker.workflows import study


def operation(folder, stays, tools=("Grasper", "Hook"), seconds=10, **described):
    """`stays` are (tool, start, end). Each tool moves a twentieth of the picture a second."""
    rows = [
        (frame, track_id, tool, (1.6 * frame, 40, 10, 10))
        for track_id, (tool, start, end) in enumerate(stays, 1)
        for frame in range(5 * start, 5 * end)
    ]
    write_operation(folder, rows, range(5 * seconds), tools=tools, fps=5, **described)


@pytest.fixture
def out(tmp_path):
    operation(tmp_path / "out/case2", [("Hook", 0, 3), ("Grasper", 5, 8)])
    operation(tmp_path / "out/case10", [("hook", 2, 4)], tools=("hook", "Stapler"), seconds=4, partial=True)
    return tmp_path / "out"


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_tables_are_ready_for_pandas(tooltrack, out):
    sheet = out.parent / "sheet.csv"
    sheet.write_text("Video;Grade;Change;seconds\ncase10.mp4;expert;-1,5;9\ncase3.mp4;novice;2;9\n")
    status, page, said = tooltrack("report", out, f"--metadata={sheet}", "--group_by=grade")
    assert (status, page) == (0, f"{out}/index.html\n")
    assert "no row for case2" in said and "names case3.mp4" in said
    table = pandas.read_csv(out / "operations.csv")
    assert ",".join(table.columns).startswith(
        "operation,seconds,seconds_in_body,idle_seconds,exchanges,"
        "Grasper_seconds,Grasper_entries,Grasper_path,Grasper_speed,Hook_seconds,"
    )
    expected = {
        "operation": ["case2", "case10"],
        "seconds": [10, 4],
        "idle_seconds": [4.4, 2],
        "exchanges": [1, 0],
        "Hook_path": [0.14, 0.09],
        "Hook_speed": [0.05, 0.05],
        "Grasper_entries": [1, "not known"],
        "Stapler_seconds": ["not known", 0],
        "results": ["complete", "partial"],
        "Change": ["not known", -1.5],
        "seconds_": ["not known", 9],
    }
    assert table[list(expected)].astype(object).fillna("not known").to_dict("list") == expected
    assert (out / "events.csv").read_text().splitlines() == [
        "operation,tool,start,end,seconds,side,replaces,path,track_ids",
        "case2,Hook,0.00,3.00,3.00,left,,0.140,1",
        "case2,Grasper,5.00,8.00,3.00,left,Hook,0.140,2",
        "case10,Hook,2.00,4.00,2.00,left,,0.090,1",
    ]


def test_a_second_run_measures_only_what_changed(tooltrack, out):
    assert "2 measured, 0 unchanged" in tooltrack("report", out)[2]
    written = (out / "case10/report.html").stat().st_mtime_ns
    assert "0 measured, 2 unchanged" in tooltrack("report", out)[2]
    tracks = out / "case2/tracks.csv"
    tracks.write_text(tracks.read_text().replace("Grasper", "Hook"))
    operation(out / "case11", [])
    assert "2 measured, 1 unchanged" in tooltrack("report", out)[2]
    assert [row["Hook_seconds"] for row in rows(out / "operations.csv")] == ["6.00", "2.00", "0.00"]
    assert (out / "case10/report.html").stat().st_mtime_ns == written
    shutil.rmtree(out / "case2")
    assert "0 measured, 2 unchanged" in tooltrack("report", out)[2]
    assert {row["operation"] for row in rows(out / "events.csv")} == {"case10"}
    assert not list(out.rglob("case2"))


def test_workers_give_the_same_tables_in_another_folder(tooltrack, out, monkeypatch):
    tooltrack("report", out)
    monkeypatch.setattr(study, "_WORKERS_BYTES", 0)
    assert tooltrack("report", out, f"--output_dir={out.parent}/study")[0] == 0
    for name in ("operations.csv", "events.csv", "index.html", "case2/report.csv"):
        assert (out.parent / "study" / name).read_bytes() == (out / name).read_bytes()


def test_an_edited_table_is_not_replaced_unasked(tooltrack, out):
    tooltrack("report", out)
    (out / "operations.csv").write_text("mine")
    assert "has been edited" in tooltrack("report", out)[2]
    assert (out / "operations.csv").read_text() == "mine"
    assert tooltrack("report", out, "--overwrite")[0] == 0


def test_damaged_results_are_named_and_the_rest_reported(tooltrack, out):
    (out / "case2/presence.csv").write_text("frame,time,Grasper,Hook\n")
    (out / "notes").mkdir()
    status, _, said = tooltrack("report", out)
    assert status == 1 and "case2/presence.csv" in said and "without case2." in said
    assert [row["operation"] for row in rows(out / "operations.csv")] == ["case10"]
    page = (out / "index.html").read_text()
    assert "Left out" in page and str(out) not in page


def test_text_stays_text_in_the_tables(tooltrack, tmp_path):
    operation(tmp_path / "out/=a,b", [("=1+1", 0, 2), ("<script>", 3, 5)], tools=AWKWARD_NAMES)
    (tmp_path / "sheet.csv").write_text('operation,@note\n"=a,b","-2+3, ""x"""\n')
    assert tooltrack("report", tmp_path / "out", f"--metadata={tmp_path}/sheet.csv")[0] == 0
    (row,) = rows(tmp_path / "out/operations.csv")
    assert (row["operation"], row["'=1+1_entries"], row["'@note"]) == ("'=a,b", "1", '\'-2+3, "x"')
    first, second = rows(tmp_path / "out/events.csv")
    assert (first["operation"], first["tool"], second["replaces"]) == ("'=a,b", "'=1+1", "'=1+1")


@pytest.mark.parametrize(
    ("folder", "flags", "message"),
    [
        ("", ["--group_by=grade"], "--metadata=FILE"),
        ("", ["--share=shared"], "--share is for one operation"),
        ("case2", ["--metadata=sheet.csv"], "--metadata is for many operations"),
        ("case2", ["--share=a", "--output_dir=b"], "Leave it out"),
        ("case2", ["--share="], "--share is missing"),
        ("..", [], "holds no results"),
        ("nothing", [], "is not a folder"),
    ],
)
def test_refusals(tooltrack, out, folder, flags, message):
    status, _, said = tooltrack("report", out / folder, *flags)
    assert status == 1 and message in said
