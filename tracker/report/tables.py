"""Tables of scores, for any number of evaluations: what tracking reports, then the paper's three."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracker.core.vocabulary import CHOLEC80_TOOLS, distinct_tools, tool_index, tool_key
from tracker.metrics.scores import THRESHOLDS, Metrics, Score, Scores, mean_score
from tracker.report import published

MISSING = "–"
_PUBLISHED_NOTE = (
    "Rows marked as published are copied from the paper, and were not measured here. "
    "They are for Cholec80 and the authors' own boxes, so they do not compare directly with other data."
)
_OWN_TOOLS = "Each pools its own, so compare them tool by tool."
_INTERVALS = {
    "presence.f1": "Presence F1",
    "presence.map": "mAP",
    "localization.mean": "Localisation",
    "tracking.0.5.mota": "MOTA 0.5",
    "detection.f1": "Box F1",
    "identity.hota": "HOTA",
}
_HEADLINES: dict[str, Callable[[Scores], Score]] = {
    "Presence F1": lambda each: each.presence.f1 if each.presence else None,
    "Precision": lambda each: each.presence.precision if each.presence else None,
    "Recall": lambda each: each.presence.recall if each.presence else None,
    "mAP": lambda each: each.presence.map if each.presence else None,
    "Mask IoU": lambda each: each.masks.iou if each.masks else None,
    "Tip error": lambda each: each.tips.median_distance if each.tips else None,
    "No tip": lambda each: each.tips.without_tip if each.tips else None,
    "Localisation": lambda each: each.localization.mean if each.localization else None,
    "Box F1": lambda each: each.detection.f1 if each.detection else None,
    "MOTA 0.5": lambda each: each.tracking["0.5"].mota if each.tracking else None,
}
_TIP_NOTE = (
    "Tip error is the median distance from a true mask's far end to the nearest tip, in per cent of the "
    "picture's width. No tip is the share of far ends whose frame reports none."
)


@dataclass(frozen=True)
class Row:
    model: str
    source: str  # or whatever else the table's `subject` is
    cells: Sequence[str]


@dataclass(frozen=True)
class ScoreTable:
    stem: str  # for its file
    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    notes: Sequence[str] = ()
    subject: str | None = None  # what each row is about, where one evaluation has several

    @property
    def header(self) -> list[str]:
        return ["Model", self.subject or "Source", *self.columns]


def score_tables(evaluations: Sequence[Metrics], with_published: bool = False) -> list[ScoreTable]:
    """Those tables that have a row. Scores are per cent, as in the paper.

    The paper's rows are given only beside evaluations that all have its seven tools.
    """
    papers = {tool_key(tool) for tool in CHOLEC80_TOOLS}
    with_published &= all(papers <= set(map(tool_key, each.tools)) for each in evaluations)
    tables = [
        _overall(evaluations),
        _by_tool(evaluations),
        _parts("source", evaluations, lambda each: each.sources),
        _parts("operation", evaluations, lambda each: each.operations),
        _per_tool(
            ("table1_presence", "Table 1. Tool presence: average precision (%)", "mAP"),
            [(each, each.presence.per_tool) for each in evaluations if each.presence],
            published.PRESENCE if with_published else {},
        ),
        _per_tool(
            ("table2_localization", "Table 2. Localisation accuracy at IoU ≥ 0.5 (%)", "Mean"),
            [(each, each.localization.per_tool) for each in evaluations if each.localization],
            published.LOCALIZATION if with_published else {},
        ),
        _tracking(evaluations, published.TRACKING if with_published else {}),
        _instances(evaluations),
        _intervals(evaluations),
    ]
    return [table for table in tables if table.rows]


def percent(score: Score) -> str:
    return MISSING if score is None else f"{100 * score:z.1f}"


def _overall(evaluations: Sequence[Metrics]) -> ScoreTable:
    tracked = [each for each in evaluations if each.presence and each.presence.reported]
    names = ["Presence F1", "Precision", "Recall", "Mask IoU", "Tip error", "No tip"]
    columns, cells = _headlines(tracked, names)
    rows = [Row(each.name, each.data, line) for each, line in zip(tracked, cells, strict=True)]
    notes = [*([_TIP_NOTE] if "Tip error" in columns else []), *_differences(tracked, _OWN_TOOLS)]
    return ScoreTable("reported", "What tracking reports (%)", columns, rows, notes)


def _by_tool(evaluations: Sequence[Metrics]) -> ScoreTable:
    rows = [
        Row(
            each.name,
            tool,
            [
                *map(percent, (use.f1, use.precision, use.recall)),
                *(f"{seconds:.1f}" for seconds in (use.true_seconds, use.reported_seconds)),
                *map(str, (use.false_alarms, use.true_entries, use.reported_entries)),
                ", ".join(f"{other} {count}" for other, count in list(use.mistaken_for.items())[:2])
                or MISSING,
            ],
        )
        for each in evaluations
        if each.presence
        for tool, use in each.presence.reported.items()
    ]
    columns = ["F1", "Precision", "Recall", "True s", "Reported s", "False alarms"]
    columns += ["True entries", "Reported entries", "Mistaken for"]
    notes = [*_worst(evaluations, "tool"), *_differences(evaluations)]
    return ScoreTable("by_tool", "Each tool (%, seconds and frames)", columns, rows, notes, "Tool")


def _parts(
    kind: str, evaluations: Sequence[Metrics], parts: Callable[[Metrics], Mapping[str, Scores]]
) -> ScoreTable:
    found = [(each, *part) for each in evaluations if len(parts(each)) > 1 for part in parts(each).items()]
    columns, cells = _headlines([scores for *_, scores in found], list(_HEADLINES))
    rows = [Row(each.name, name, line) for (each, name, _), line in zip(found, cells, strict=True)]
    notes = [*_worst(evaluations, kind), *_differences(evaluations, _OWN_TOOLS)]
    return ScoreTable(f"by_{kind}", f"Each {kind} (%)", columns, rows, notes, kind.title())


def _headlines(parts: Sequence[Scores], names: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """The columns, among `names`, in which any part has a score; and each part's cells."""
    shown = [name for name in names if any(_HEADLINES[name](part) is not None for part in parts)]
    cells = [[str(part.frames), *(percent(_HEADLINES[name](part)) for name in shown)] for part in parts]
    return ["Frames", *shown], cells


def _worst(evaluations: Sequence[Metrics], kind: str) -> Iterator[str]:
    for each in evaluations:
        if each.worst and (name := getattr(each.worst, kind)):
            whose = f" of {each.name}" if len(evaluations) > 1 else ""
            yield f"The worst {kind}{whose}, by {_INTERVALS[each.worst.by]}, is {name}."


def _per_tool(
    names: tuple[str, str, str],
    evaluations: Sequence[tuple[Metrics, Mapping[str, Score]]],
    paper: Mapping[str, str],
) -> ScoreTable:
    """A column for each tool, and their mean. `names` are the stem, the title and the mean's heading."""
    tools = distinct_tools([*(CHOLEC80_TOOLS if paper else ()), *(t for _, own in evaluations for t in own)])
    lines = []
    for _, scores in evaluations:
        by_column = {tool_index(tools, tool): score for tool, score in scores.items()}
        lines.append([by_column.get(at) for at in range(len(tools))])
    candidates = range(len(CHOLEC80_TOOLS if paper else tools))
    shared = [at for at in candidates if all(line[at] is not None for line in lines)]
    rows = [
        _row(each, [*line, mean_score(line[at] for at in shared)])
        for (each, _), line in zip(evaluations, lines, strict=True)
    ]
    for model, printed in paper.items():
        *cells, mean = printed.split()
        if len(shared) < len(cells):
            mean = percent(mean_score(float(cells[at]) / 100 for at in shared))
        rows.append(Row(model, published.SOURCE, [*cells, *[MISSING] * (len(tools) - len(cells)), mean]))
    notes = [*_differences([each for each, _ in evaluations]), *([_PUBLISHED_NOTE] if paper else [])]
    if len(shared) < len(tools):
        over = ", ".join(tools[at] for at in shared) or "there are none"
        again = (
            " The paper's is worked out again over them." if paper and len(shared) < len(candidates) else ""
        )
        notes.insert(
            0, f"{names[2]} is over the shared tools, which have a score in every row: {over}.{again}"
        )
    return ScoreTable(names[0], names[1], [*tools, names[2]], rows, notes if len(rows) > 1 else [])


def _tracking(evaluations: Sequence[Metrics], paper: Mapping[str, str]) -> ScoreTable:
    tracked = {index: each.tracking for index, each in enumerate(evaluations) if each.tracking}
    per_tool = [tracking[THRESHOLDS[0]].per_tool for tracking in tracked.values()]
    true = distinct_tools(tool for own in per_tool for tool, clear in own.items() if clear.truth_boxes)
    # A tool with no true box anywhere stays in, so that its false alarms count.
    unshared = [tool for tool in true if any(tool_index(list(own), tool) is None for own in per_tool)]
    left_out = unshared if len(unshared) < len(true) else []
    rows = []
    for index, tracking in tracked.items():
        pairs = [tracking[at].without(left_out) for at in THRESHOLDS]
        # A mean over fewer thresholds would flatter a tracker that matched nothing at the strictest.
        means = [None if None in scores else mean_score(scores) for scores in zip(*pairs, strict=True)]
        rows.append(_row(evaluations[index], [*(score for pair in pairs for score in pair), *means], True))
    rows += [Row(model, published.SOURCE, line.split()) for model, line in paper.items()]
    scope = f"They pool the shared tools, without {', '.join(left_out)}." if left_out else _OWN_TOOLS
    notes = _differences([evaluations[index] for index in tracked], scope if unshared else "")
    return ScoreTable(
        "table3_tracking",
        "Table 3. Tracking at each IoU threshold Θ (%)",
        [f"{name} {threshold}" for threshold in (*THRESHOLDS, "mean") for name in ("MOTP", "MOTA")],
        rows,
        [*notes, *([_PUBLISHED_NOTE] if paper else [])],
    )


def _instances(evaluations: Sequence[Metrics]) -> ScoreTable:
    rows = []
    for each in evaluations:
        if (boxes := each.detection) and (ids := each.identity):
            scores = [boxes.f1, boxes.ap50, boxes.both_found, ids.hota, ids.deta, ids.assa, ids.idf1]
            rows.append(_row(each, scores, uses_ids=True))
    return ScoreTable(
        "instances",
        "Instances and identities (%)",
        ["Box F1", "AP50", "Both found", "HOTA", "DetA", "AssA", "IDF1"],
        rows,
        [
            "Both found is the share of frames with two of a tool where each is. It and F1 are at IoU 0.3.",
            *_differences([each for each in evaluations if each.detection], _OWN_TOOLS),
        ],
    )


def _intervals(evaluations: Sequence[Metrics]) -> ScoreTable:
    shown = [key for key in _INTERVALS if any(key in each.intervals for each in evaluations)]
    rows = []
    for each in evaluations:
        intervals = [each.intervals.get(key) for key in shown]
        if drawn := dict.fromkeys(interval.resampled for interval in intervals if interval):
            cells = [f"[{percent(at.low)}, {percent(at.high)}]" if at else MISSING for at in intervals]
            rows.append(Row(each.name, "; ".join(drawn), cells))
    notes = list(_differences(evaluations, _OWN_TOOLS))
    if any("runs" in row.source for row in rows):
        notes.append("Runs of frames were resampled, which understates how much operations differ.")
    return ScoreTable(
        "intervals", "95% confidence intervals (%)", [_INTERVALS[key] for key in shown], rows, notes
    )


def _differences(evaluations: Sequence[Metrics], if_tools_differ: str = "") -> Iterator[str]:
    """Why these rows may not compare."""
    if if_tools_differ and len({frozenset(map(tool_key, each.tools)) for each in evaluations}) > 1:
        yield f"The rows have different tools. {if_tools_differ}"
    # Evaluations of format 1 have no digest of their truth.
    digests = [each.inputs.get("truth") for each in evaluations]
    truths = digests if all(digests) else [each.data for each in evaluations]
    if (
        len(
            {
                (truth, each.boxed_frames or each.frames)
                for truth, each in zip(truths, evaluations, strict=True)
            }
        )
        > 1
    ):
        yield "The rows were scored on different data, or on different files of it, and may not compare."


def _row(metrics: Metrics, scores: Sequence[Score], uses_ids: bool = False) -> Row:
    source = f"{metrics.data}, derived ids" if uses_ids and metrics.derived_ids else metrics.data
    return Row(metrics.name, source, [percent(score) for score in scores])
