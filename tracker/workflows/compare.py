"""Puts evaluations side by side, as the paper's tables and figures."""

import os
import re
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.outputs import Output, Receipt
from tracker.core.stored import Stored, storable
from tracker.metrics.scores import METRICS, Metrics
from tracker.report.curves import draw_curves
from tracker.report.figure_data import FIGURE_DATA, FigureData
from tracker.report.sheet import MODELS_A_SHEET, draw_failures, draw_samples
from tracker.report.tables import score_tables
from tracker.report.typesetting import as_csv, as_latex, as_markdown

MARKDOWN = "tables.md"
_OLD_RECEIPT = "comparison.json"
_OLD_OUTPUT = re.compile(
    r"tables\.(md|tex)|(table1_presence|table2_localization|table3_tracking|instances|intervals)\.csv"
    r"|(precision_recall|(examples|failures)_[0-9]+)\.png|comparison\.json"
)


class _Comparison(Stored):
    """What 0.3.0 wrote in place of a receipt."""

    CURE: ClassVar[str] = "Pass --overwrite."

    evaluations: tuple[str, ...]  # folders, from the comparison's own


def compare(
    evaluation_dirs: Sequence[Path], output_dir: Path, *, published: bool = True, overwrite: bool = False
) -> list[Path]:
    """Returns the files written, the Markdown first. With `published`, the paper's rows follow ours."""
    if not evaluation_dirs:
        raise UserError("There is nothing to compare. Name folders that `tooltrack evaluate` has written.")
    folders = list(dict.fromkeys((path.parent if path.name == METRICS else path) for path in evaluation_dirs))
    evaluations = _named_apart([Metrics.read(folder / METRICS) for folder in folders], folders)
    # `score` has no pictures or probabilities to draw from.
    figures = {
        metrics.name: FigureData.read(folder / FIGURE_DATA)
        for metrics, folder in zip(evaluations, folders, strict=True)
        if metrics.presence and (folder / FIGURE_DATA).exists()
    }
    job = _job([storable(os.path.relpath(folder, output_dir)) for folder in folders])

    def infer() -> Receipt | None:
        if not (output_dir / _OLD_RECEIPT).exists():
            return None
        named = _Comparison.read(output_dir / _OLD_RECEIPT).evaluations
        files = [path.name for path in output_dir.iterdir() if _OLD_OUTPUT.fullmatch(path.name)]
        return Receipt.inferred(_job(named), {}, files)

    # Drawing is quick, so a comparison is always made again from the scores as they are now.
    output = Output(output_dir, MARKDOWN, job=job, overwrite=overwrite, infer=infer)
    with output, output.draft() as draft:
        written = _write_tables(draft, evaluations, published) + _write_figures(draft, figures)
    return [output_dir / path.name for path in written]


def _job(folders: Sequence[str]) -> dict[str, str]:
    return {"the list of evaluations": digest("\0".join(folders).encode())}


def _named_apart(evaluations: Sequence[Metrics], folders: Sequence[Path]) -> list[Metrics]:
    """Adds its folder to the name of each evaluation that shares its name with another."""
    names = Counter(each.name for each in evaluations)
    shared = os.path.commonpath([folder.absolute().parent for folder in folders])
    return [
        each.model_copy(update={"name": f"{each.name} ({storable(os.path.relpath(folder, shared))})"})
        if names[each.name] > 1
        else each
        for each, folder in zip(evaluations, folders, strict=True)
    ]


def _write_tables(output_dir: Path, evaluations: Sequence[Metrics], published: bool) -> list[Path]:
    tables = score_tables(evaluations, published)
    texts = {
        output_dir / MARKDOWN: "\n".join(map(as_markdown, tables)),
        output_dir / "tables.tex": "\n".join(map(as_latex, tables)),
        **{output_dir / f"{table.stem}.csv": as_csv(table) for table in tables},
    }
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    return list(texts)


def _write_figures(output_dir: Path, figures: dict[str, FigureData]) -> list[Path]:
    drawings: dict[str, Callable[[Path], None]] = {}
    if any(data.curves for data in figures.values()):
        drawings["precision_recall.png"] = partial(draw_curves, evaluations=figures)
    samples = [(name, data.samples) for name, data in figures.items() if data.samples]
    for number, first in enumerate(range(0, len(samples), MODELS_A_SHEET), start=1):
        some = dict(samples[first : first + MODELS_A_SHEET])
        drawings[f"examples_{number}.png"] = partial(draw_samples, samples=some)
    for number, (name, data) in enumerate(figures.items(), start=1):
        if data.failures:
            drawings[f"failures_{number}.png"] = partial(draw_failures, name=name, failures=data.failures)
    for file, draw in drawings.items():
        # A name in a script that the font lacks would otherwise warn once for each letter.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            draw(output_dir / file)
    return [output_dir / file for file in drawings]
