import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support.scoring import frame_result, scored, table
from tracker.core.errors import UserError
from tracker.metrics.scores import Metrics, PresenceScores
from tracker.report.examples import ExamplePicker
from tracker.report.figure_data import FigureData
from tracker.video.images import read_image
from tracker.workflows.compare import compare

TOOL = r"$\frac & 鉗子$"


def scores_only(folder, **fields):
    scored(table((0, 1, 0)), table((0, 1, 2))).model_copy(update=fields).write(folder / "metrics.json")
    return folder


def evaluation(folder, name):
    picker = ExamplePicker([TOOL], [0])
    image = cv2.imencode(".jpg", np.zeros((20, 40, 3), np.uint8))[1].tobytes()
    picker.see("v", image, [1], table((0, 1, 0, TOOL)), frame_result(0, {TOOL: 0.9}, [(TOOL, 30)]))
    figures = FigureData(
        curves={TOOL: ((0, 1), (1, 0.5))}, samples=picker.samples(), failures=picker.failures()
    )
    figures.write(folder / "figures.json")
    return scores_only(folder, name=name, presence=PresenceScores(map=0.5, per_tool={"Hook": 0.5}))


@pytest.mark.filterwarnings("error")
def test_tables_and_figures_then_a_smaller_comparison_in_their_place(tooltrack, tmp_path):
    out = tmp_path / "out"
    folders = [evaluation(tmp_path / "a", "_$^$"), evaluation(tmp_path / "b", "_$^$")]
    plain = scores_only(tmp_path / "c", name="theirs")
    status, shown, _ = tooltrack("compare", *folders, plain, f"--output_dir={out}")
    assert status == 0 and "(a)" in shown and "(b)" in shown and "published" not in shown
    pictures = {path.stem for path in out.glob("*.png")}
    assert pictures == {"precision_recall", "examples_1", "failures_1", "failures_2"}
    sheet = read_image(out / "examples_1.png")
    for colour in ((255, 255, 0), (0, 255, 255)):
        assert (sheet == colour).all(axis=2).any()

    with pytest.raises(UserError, match="--overwrite"):
        compare([plain], out)
    written = compare([plain], out, published=False, overwrite=True)
    assert compare([plain], out, published=False) == written
    assert not list(out.glob("*.png")) and "published" not in written[0].read_text()


def test_a_users_own_file_is_not_replaced(tmp_path):
    (tmp_path / "tables.tex").write_text("mine")
    with pytest.raises(UserError, match=r"tables\.tex"):
        compare([scores_only(tmp_path / "a")], tmp_path)


def test_missing_damaged_and_later_files_are_named(tmp_path):
    with pytest.raises(UserError, match=r"metrics\.json does not exist"):
        compare([tmp_path], tmp_path / "out")
    with pytest.raises(UserError, match=r"metrics\.json is damaged"):
        compare([scores_only(tmp_path / "b", tracking={})], tmp_path / "out")
    (evaluation(tmp_path / "a", "a") / "figures.json").write_text('{"format_version": 2}')
    with pytest.raises(UserError, match=r"figures\.json.*later release"):
        compare([tmp_path / "a"], tmp_path / "out")


def test_scores_and_a_comparison_of_0_3_0_open(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "released/scores", tmp_path / "old")
    stored = json.loads((old / "evaluation/metrics.json").read_text())
    assert Metrics.read(old / "evaluation/metrics.json").model_dump(mode="json", exclude_unset=True) == stored
    tables = (old / "comparison/tables.md").read_text()
    rows = {"".join(line.split()) for line in tables.splitlines() if line.startswith("| mine")}
    with pytest.raises(UserError, match="--overwrite"):
        compare([scores_only(tmp_path / "other")], old / "comparison")
    written = compare([old / "evaluation"], old / "comparison")
    assert len(rows) == 5 and rows <= {"".join(line.split()) for line in written[0].read_text().splitlines()}


def test_new_scores_are_followed_but_an_edited_table_is_kept(tmp_path):
    folder = scores_only(tmp_path / "a", name="first")
    compare([folder], tmp_path / "out")
    markdown = compare([scores_only(folder, name="second")], tmp_path / "out")[0]
    assert "second" in markdown.read_text()
    markdown.write_text("My own words")
    with pytest.raises(UserError, match="edited"):
        compare([folder], tmp_path / "out")
