"""Many operations as one table. The CSV, the page's table and its plots all read these columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tracker.analysis.summary import Summary, ToolSummary
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import canonical_name, distinct_tools, tool_key
from tracker.formats.metadata import Metadata

# A figure's name in the CSV, then its label, unit and decimals.
_TOTALS = {
    "seconds": ("Duration", "s", 2),
    "seconds_in_body": ("In the body", "s", 2),
    "idle_seconds": ("Idle", "s", 2),
    "exchanges": ("Exchanges", "", 0),
    "left_share": ("Left share", "share", 4),
}
_OF_A_TOOL = {
    "seconds": ("Time in view", "s", 2),
    "entries": ("Entries", "", 0),
    "path": ("Path", "widths", 3),
    "speed": ("Speed", "widths/s", 4),
    "smoothness": ("Smoothness", "log jerk", 2),
}


@dataclass(frozen=True)
class Column:
    figure: str
    tool: str | None  # None for a figure of the whole operation
    label: str
    unit: str
    decimals: int
    values: tuple[float | None, ...]  # one for each operation; None where it is not known

    @property
    def name(self) -> str:
        return f"{self.tool}_{self.figure}" if self.tool else self.figure


@dataclass(frozen=True, eq=False)
class Study:
    names: Sequence[str]
    operations: Sequence[Summary]
    metadata: Metadata | None = None

    @cached_property
    def tools(self) -> list[str]:
        """Every tool of any operation, with `Unknown` last."""
        tools = distinct_tools(
            canonical_name(each.tool) for operation in self.operations for each in operation.tools
        )
        return sorted(tools, key=lambda tool: tool == UNKNOWN_TOOL)

    @cached_property
    def uses(self) -> list[dict[str, ToolSummary]]:
        """Each operation's tools. One that its model cannot name is left out: it may have been there."""
        keys, uses = {tool: tool_key(tool) for tool in self.tools}, []
        for operation in self.operations:
            own = {tool_key(each.tool): each for each in operation.tools}
            known = [
                tool for tool in keys if keys[tool] in own or operation.all_named or tool == UNKNOWN_TOOL
            ]
            uses.append({tool: own.get(keys[tool]) or ToolSummary(tool=tool) for tool in known})
        return uses

    @cached_property
    def columns(self) -> list[Column]:
        totals = [
            Column(figure, None, *form, tuple(getattr(each, figure) for each in self.operations))
            for figure, form in _TOTALS.items()
        ]
        return totals + [
            Column(figure, tool, *form, tuple(getattr(use.get(tool), figure, None) for use in self.uses))
            for tool in self.tools
            for figure, form in _OF_A_TOOL.items()
        ]

    @cached_property
    def models(self) -> list[str]:
        """Each operation's model. Models that share a name are told apart by the start of their digests."""
        models = [(each.model, each.model_digest) for each in self.operations]
        namesakes = Counter(name for name, _ in set(models))
        return [f"{name} {digest[:8]}".strip() if namesakes[name] > 1 else name for name, digest in models]

    @cached_property
    def usual_model(self) -> str:
        return Counter(self.models).most_common(1)[0][0]
