"""Score tables as plain text, Markdown, CSV and LaTeX. Names stay text in each."""

import csv
import io
import re
from collections.abc import Callable

from tracker.formats.table import escape_text
from tracker.metrics.scores import Metrics
from tracker.report.tables import MISSING, ScoreTable, score_tables

_NAMES = 2  # the columns before the scores
_FIGURE = re.compile(rf"[-0-9.]+|\[[-0-9., ]+\]|{MISSING}")  # any other cell may hold a user's name
_LATEX = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        # In braces, or at the start of a row they would be read as options of the last row's \\.
        **{character: f"{{{character}}}" for character in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "≥": r"$\geq$",
        "Θ": r"$\Theta$",
        MISSING: "--",
    }
)


def summary(metrics: Metrics) -> str:
    """One evaluation's tables and notes, for a terminal."""
    blocks = [f"{_one_line(metrics.name)} on {_one_line(metrics.data)}"]
    for table in score_tables([metrics]):
        first = 1 if table.subject else _NAMES
        lines = _padded([[*map(_one_line, line[first:])] for line in _cells(table, str)], _NAMES - first)
        source = metrics.data if table.subject else table.rows[0].source
        title = table.title + (
            "" if source == metrics.data else f": {source.removeprefix(f'{metrics.data}, ')}"
        )
        blocks.append("\n".join([title, *("  ".join(line) for line in lines), *map(_one_line, table.notes)]))
    return "\n\n".join([*blocks, "\n".join(map(_one_line, metrics.notes))]).rstrip()


def as_markdown(table: ScoreTable) -> str:
    header, *rows = _padded(_cells(table, _markdown_text), _NAMES)
    rule = ["-" * (len(cell) - 1) + ("-" if place < _NAMES else ":") for place, cell in enumerate(header)]
    lines = [f"| {' | '.join(line)} |" for line in (header, rule, *rows)]
    return "\n\n".join([f"### {table.title}", "\n".join(lines), *map(_markdown_text, table.notes)]) + "\n"


def as_csv(table: ScoreTable) -> str:
    text = io.StringIO()
    header, *rows = _cells(table, escape_text)
    rows = [[*row[:_NAMES], *("" if cell == MISSING else cell for cell in row[_NAMES:])] for row in rows]
    csv.writer(text, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


def as_latex(table: ScoreTable) -> str:
    """Needs the packages booktabs and graphicx."""
    header, *rows = (
        " & ".join(_one_line(cell).translate(_LATEX) for cell in line) + r" \\" for line in _cells(table, str)
    )
    caption = " ".join([re.sub(r"^Table \d\. ", "", table.title) + ".", *table.notes])
    lines = [
        r"\begin{table}",
        rf"\caption{{{_one_line(caption).translate(_LATEX)}}}",
        r"\resizebox{\linewidth}{!}{%",
        rf"\begin{{tabular}}{{{'l' * _NAMES}{'r' * len(table.columns)}}}",
        *(r"\toprule", header, r"\midrule", *rows, r"\bottomrule"),
        r"\end{tabular}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _cells(table: ScoreTable, escape: Callable[[str], str]) -> list[list[str]]:
    def text(cell: str) -> str:
        return cell if _FIGURE.fullmatch(cell) else escape(cell)

    rows = [[escape(row.model), escape(row.source), *map(text, row.cells)] for row in table.rows]
    return [[*map(escape, table.header)], *rows]


def _padded(lines: list[list[str]], names: int) -> list[list[str]]:
    """Aligns the first `names` columns on the left, and the rest on the right."""
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    return [
        [(cell.ljust if place < names else cell.rjust)(widths[place]) for place, cell in enumerate(line)]
        for line in lines
    ]


def _markdown_text(text: str) -> str:
    text = re.sub(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", _one_line(text))
    return text.replace("&", "&amp;").replace("<", "&lt;")


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
