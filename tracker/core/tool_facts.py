"""What is known of a tool before any picture is seen."""

from tracker.core.stored import Frozen
from tracker.core.vocabulary import tool_key


class ToolFacts(Frozen):
    """The defaults are for a tool of which nothing is known."""

    shaft: bool = True  # a tool with no shaft has no tip or angle, and is boxed whole
    several: bool = True  # whether two can be in view at once


KNOWN_TOOLS = {
    "Grasper": ToolFacts(),
    "Bipolar": ToolFacts(several=False),
    "Hook": ToolFacts(several=False),
    "Scissors": ToolFacts(several=False),
    "Clipper": ToolFacts(several=False),
    "Irrigator": ToolFacts(several=False),
    "SpecimenBag": ToolFacts(shaft=False, several=False),
}
_BY_KEY = {tool_key(name): facts for name, facts in KNOWN_TOOLS.items()}


def known_facts(tool: str) -> ToolFacts:
    """The table's entry for a tool under any spelling, or the defaults."""
    return _BY_KEY.get(tool_key(tool), ToolFacts())
