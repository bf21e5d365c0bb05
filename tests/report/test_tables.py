import csv
import io

import numpy as np
import pytest

from tests.support.scoring import scored, table, video
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.formats.table import unescape_text
from tracker.metrics.boxes import score_boxes
from tracker.metrics.scores import Metrics, PresenceScores, ToolUse, Worst
from tracker.report import published
from tracker.report.tables import score_tables
from tracker.report.typesetting import as_csv, as_latex, as_markdown

AWKWARD = ("=1+1", "<script>", "a_b & c%", r"x|\input{y}")


def presence(name, **per_tool):
    return Metrics(
        name=name,
        data="d",
        tools=tuple(per_tool),
        frames=1,
        presence=PresenceScores(map=0.5, per_tool=per_tool),
    )


def test_the_published_rows_give_their_own_means():
    for line in [*published.PRESENCE.values(), *published.LOCALIZATION.values()]:
        *tools, mean = map(float, line.split())
        assert len(tools) == 7 and np.mean(tools) == pytest.approx(mean, abs=0.15)
    for line in published.TRACKING.values():
        pairs = np.array(line.split(), float).reshape(4, 2)
        assert pairs[:3].mean(axis=0) == pytest.approx(pairs[3], abs=0.15)


def test_tools_line_up_by_name_and_the_papers_rows_are_marked():
    seven = dict.fromkeys(CHOLEC80_TOOLS, 0.5)
    ours = [presence("a", stapler=0.1, **{tool.lower(): 0.2 for tool in seven}), presence("b", **seven)]
    first = score_tables(ours, True)[0]
    header, a, b, *paper = csv.reader(io.StringIO(as_csv(first)))
    assert header[-3:] == ["SpecimenBag", "stapler", "mAP"]
    assert a == ["a", "d", *["20.0"] * 7, "10.0", "20.0"] and b[-2] == ""
    assert len(paper) == 7 and all(row[1].startswith("published") for row in paper)
    assert paper[0][-3:] == ["88.3", "", "84.6"]


def test_table_3_says_when_ids_are_derived_and_has_no_mean_of_a_missing_motp():
    (row,) = score_tables([scored(table((0, -1, 0)), table((0, 1, 2)))])[1].rows
    assert "derived ids" in row.source
    assert row.cells == ["66.7", "100.0", "66.7", "100.0", "–", "-100.0", "–", "33.3"]


def test_names_stay_text():
    (only,) = score_tables([presence(name, **dict.fromkeys(AWKWARD, 0.5)) for name in AWKWARD])
    header, *rows = csv.reader(io.StringIO(as_csv(only)))
    for names in (header[2:-1], [row[0] for row in rows]):
        assert names[0] == "'=1+1" and tuple(map(unescape_text, names)) == AWKWARD
    for text in ("&lt;script>", "a_b &amp; c%", r"x\|\\input{y}"):
        assert as_markdown(only).count(text) == 2
    for text in (
        r"\textless{}script\textgreater{}",
        r"a\_b \& c\%",
        r"x\textbar{}\textbackslash{}input\{y\}",
    ):
        assert as_latex(only).count(text) == 2


def by_stem(evaluations):
    return {table.stem: table for table in score_tables(evaluations, True)}


def test_means_are_over_the_shared_tools_and_the_paper_stays_out():
    only = by_stem([presence("a", Hook=0.8, Stapler=0.2), presence("b", hook=0.6, Needle=1)])[
        "table1_presence"
    ]
    assert [row.cells[-1] for row in only.rows] == ["80.0", "60.0"]
    assert "shared tools" in only.notes[0] and only.notes[0].endswith("Hook.")


def test_the_papers_mean_is_over_the_tools_that_ours_is():
    rows = by_stem([presence("a", **dict.fromkeys(CHOLEC80_TOOLS) | {"Hook": 0.8})])["table1_presence"].rows
    assert [row.cells[-1] for row in rows[:2]] == ["80.0", "99.4"]


def test_tracking_is_pooled_over_the_shared_tools():
    truth, found = table((0, 1, 0), (0, 2, 50, "Hook")), table((0, 1, 0))
    graspers = Metrics(tools=["Grasper"], **dict(score_boxes([video(truth, found)], ["Grasper"], 0)))
    tracking = by_stem([scored(truth, found), graspers])["table3_tracking"]
    assert [row.cells[1] for row in tracking.rows] == ["100.0", "100.0"] and "without Hook" in tracking.notes[
        0
    ]


def test_rows_of_different_data_say_so():
    rows = [
        presence(name, Hook=1).model_copy(update={"inputs": {"truth": name[0]}}) for name in ("a1", "a2", "b")
    ]
    assert not by_stem(rows[:2])["table1_presence"].notes
    assert "different data" in by_stem(rows)["table1_presence"].notes[0]


def test_the_name_of_a_confusion_stays_text():
    use = dict.fromkeys(ToolUse.model_fields, 1) | {"mistaken_for": {"=<b>": 3}}
    scores = PresenceScores(map=1, per_tool={"<i>": 1}, reported={"<i>": use})
    worst = Worst(by="presence.f1", tool="<i>", source=None, operation=None)
    tools = by_stem([Metrics(tools=["<i>"], frames=1, presence=scores, worst=worst)])["by_tool"]
    assert as_csv(tools).endswith(",'=<b> 3\n") and "<" not in as_markdown(tools)
