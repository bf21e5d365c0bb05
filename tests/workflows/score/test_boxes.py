import json
import subprocess
import sys
from pathlib import Path

import motmetrics
import pytest

from tracker.core.errors import UserError
from tracker.workflows.score import score

HEADER = "frame,time,track_id,tool,confidence,x,y,width,height\n"
MOT15 = Path(motmetrics.__file__).with_name("data")
SAME_BOXES = {
    "tracks.csv": HEADER + "0,0,4,Hook,0.9,10,20,3,4\n1,0.04,4,Hook,0.9,15,20,3,4\n",
    "tracks.txt": "Frame;Tool;Track id;X;Y;Width;Height\n0;hook;4;10;20;3;4\n1;hook;4;15;20;3;4\n",
    "gt.txt": "1,1,11,21,3,4,-1,-1,-1,-1\n2,1,16,21,3,4,-1,-1,-1,-1\n",
    "mot.csv": "1,1,11,21,3,4,1,-1,-1,-1\n2,1,16,21,3,4,1,-1,-1,-1\n",
    "headed.csv": "frame,id,left,top,width,height,conf,x,y,z\n1,1,11,21,3,4,1,0,0,0\n2,1,16,21,3,4,1,0,0,0\n",
    "cvat.xml": '<annotations><track id="0" label="Hook"><box frame="0" xtl="10" ytl="20" xbr="13" ybr="24"/>'
    '<box frame="1" xtl="15" ytl="20" xbr="18" ybr="24"/></track></annotations>',
}


@pytest.fixture
def write(tmp_path):
    def write(name, *rows):
        """From (frame, id, tool, x) rows."""
        text = "".join(f"{frame},0,{track},{tool},1,{x},0,10,10\n" for frame, track, tool, x in rows)
        (tmp_path / name).write_text(HEADER + text)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("sequence", "counts", "published"),
    [("TUD-Campus", (13, 150, 7), (52.6, 72.3, 55.8)), ("TUD-Stadtmitte", (45, 452, 7), (56.4, 65.4, 64.5))],
)
def test_the_published_mot15_scores(tmp_path, sequence, counts, published):
    metrics = score(MOT15 / sequence / "gt.txt", MOT15 / sequence / "test.txt", tmp_path)
    clear = metrics.tracking["0.5"]
    assert (clear.false_positives, clear.misses, clear.id_switches) == counts
    assert (
        tuple(round(100 * each, 1) for each in (clear.mota, clear.motp, metrics.identity.idf1)) == published
    )


@pytest.mark.parametrize("name", SAME_BOXES)
def test_every_format_on_either_side_arrives_unshifted(tmp_path, name):
    ours, other = tmp_path / "tracks.csv", tmp_path / name
    for path in (ours, other):
        path.write_text(SAME_BOXES[path.name])
    for files in ((ours, other), (other, ours)):
        clear = score(*files, tmp_path / "out", overwrite=True).tracking["0.7"]
        assert (clear.mota, clear.motp, clear.truth_boxes) == (1, 1, 2)


def test_the_command_writes_the_public_keys_without_tensorflow(write, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as in a pipe on Windows, and without Θ
    truth, tracks = write("a.csv", (0, 1, "Specimen Bag", 0)), write("b.csv", (0, 1, "bag", 2))
    program = "import sys; sys.modules['tensorflow'] = None; from tracker.cli.main import main; main()"
    flags = [f"--truth={truth}", f"--tracks={tracks}", f"--output_dir={tmp_path}"]
    shown = subprocess.check_output([sys.executable, "-c", program, "score", *flags], encoding="cp1252")
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert "Table 2" in shown and "Table 3" in shown and "Table 1" not in shown
    assert metrics["localization"] == {"mean": 1, "per_tool": {"SpecimenBag": 1}}
    assert [metrics["tracking"][at]["mota"] for at in ("0.3", "0.5", "0.7")] == [1, 1, -1]
    assert metrics["tracking"]["0.7"]["motp"] is None


def test_empty_files_on_either_side(write, tmp_path):
    some, none = write("a.csv", (0, 1, "Hook", 0)), tmp_path / "empty.txt"
    none.touch()
    for files, mota in (((some, none), 0), ((none, some), None), ((none, write("b.csv")), None)):
        metrics = score(*files, tmp_path / "out", overwrite=True)
        assert metrics.tracking["0.5"].mota == mota and "no boxes" in metrics.notes[0]


def test_ids_counted_for_each_tool_stay_apart_when_names_are_dropped(write, tmp_path):
    truth = write("a.csv", (0, 1, "", 0), (0, 2, "", 50), (1, 1, "", 0), (1, 2, "", 50))
    tracks = write("b.csv", (0, 1, "Hook", 0), (0, 1, "Bag", 50), (1, 1, "Bag", 0), (1, 1, "Hook", 50))
    metrics = score(truth, tracks, tmp_path)
    assert metrics.tracking["0.5"].id_switches == 2
    assert "no tool names in the truth" in metrics.notes[0]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([(3, 1, "Hook", 0), (3, 1, "Hook", 50)], "two boxes with the id 1 in frame 3"),
        ([(3, 1, "Hook", 0), (4, 1, "", 0)], "names no tool for a box in frame 4"),
        ([(3, track, "Hook", 0) for track in range(1001)], "1,001 boxes in frame 3"),
        ([(3, "", "Hook", 1e300)], "far beyond any picture"),
    ],
)
def test_faulty_files_are_named(write, tmp_path, rows, complaint):
    with pytest.raises(UserError, match=f"b.csv.*{complaint}"):
        score(write("a.csv"), write("b.csv", *rows), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_repeat_succeeds_and_another_job_must_ask(write, tmp_path):
    first, second = write("a.csv", (0, 1, "Hook", 0)), write("b.csv")
    assert score(first, first, tmp_path) == score(first, first, tmp_path)
    with pytest.raises(UserError, match=r"--tracks has changed.*--overwrite"):
        score(first, second, tmp_path)
    assert score(first, second, tmp_path, overwrite=True).localization.mean == 0
    write("b.csv", (0, 1, "Hook", 0))
    assert score(first, second, tmp_path).localization.mean == 1


def test_an_unnamed_instrument_is_no_tool(write, tmp_path):
    truth = write("a.csv", (0, 1, "Hook", 0), (0, 2, "Grasper", 50))
    metrics = score(truth, write("b.csv", (0, 1, "Hook", 0), (0, 2, "Unknown", 50)), tmp_path)
    assert (metrics.detection.precision, metrics.detection.recall) == (1, 0.5)
