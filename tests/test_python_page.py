"""Runs the examples of docs/python.md as they are written."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.support.operations import write_operation
from tests.support.videos import square_box, write_video
from tracker.workflows.export import export

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
FRAMES = 12


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def surgery(tmp_path, monkeypatch):
    """A video of a square, and results that call it a hook."""
    monkeypatch.chdir(tmp_path)
    video = write_video(tmp_path / "surgery.mp4", FRAMES)
    rows = [(frame, 1, "Hook", square_box(frame)) for frame in range(FRAMES)]
    write_operation(tmp_path / "out" / "surgery", rows, range(FRAMES), source=video)


def test_another_detectors_boxes_get_a_row_in_the_table(tooltrack):
    export(Path("out/surgery"), "cvat", Path("truth.xml"))
    (first_rows,), (commands,) = blocks("csv"), blocks("sh")
    rest = (f"{frame},Hook,0.9,{','.join(map(str, square_box(frame)))}\n" for frame in range(2, FRAMES))
    Path("boxes.csv").write_text(first_rows + "".join(rest))
    for line in commands.splitlines():
        program, *arguments = shlex.split(line)
        status, _, said = tooltrack(*arguments)
        assert (program, status) == ("tooltrack", 0), said
    assert json.loads(Path("scores/theirs/metrics.json").read_text())["tracking"]["0.5"]["mota"] == 1
    rows = Path("table/tables.md").read_text(encoding="utf-8").splitlines()
    assert any("Rival" in row and "100.0" in row for row in rows)
    assert any(row.startswith("|") and "Bundled" in row for row in rows)


@pytest.mark.parametrize(
    ("about", "check"),
    [
        ("model.track", "result.frame == 11"),
        ("cv2.VideoCapture", "result.frame == 11"),
        ("read_results", "table.x.tolist() == list(range(16, 40, 2))"),
        ("supervision", "drawn.shape == (96, 160, 3)"),
    ],
)
def test_the_programs_run(about, check):
    if about == "supervision":
        pytest.importorskip(about)
    (program,) = (block for block in blocks("python") if about in block)
    exec(program, names := {})
    assert eval(check, names)
