import csv
import io

import numpy as np
import pytest

from tests.support.scoring import scored, table
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.formats.table import unescape_text
from tracker.metrics.scores import Metrics, PresenceScores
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
