"""One colour for each tool, the same in overlays, pages and figures."""

import colorsys
from collections.abc import Sequence

from tracker.core.results import UNKNOWN_TOOL

# Bright, and away from the reds and pinks of tissue.
_PALETTE = (
    (0, 229, 255),
    (255, 234, 0),
    (87, 242, 87),
    (179, 136, 255),
    (255, 152, 0),
    (66, 133, 255),
    (255, 92, 225),
)
UNKNOWN_COLOUR = (235, 238, 242)
_GOLDEN_TURN = 0.618034  # hues this far apart stay distinct however many follow


def tool_colour(index: int) -> tuple[int, int, int]:
    """Red, green and blue from 0 to 255, for the tool at `index` in a model's vocabulary."""
    if index < len(_PALETTE):
        return _PALETTE[index]
    red, green, blue = colorsys.hsv_to_rgb((index * _GOLDEN_TURN + 0.1) % 1, 0.55, 1)
    return round(red * 255), round(green * 255), round(blue * 255)


def tool_colours(tools: Sequence[str]) -> dict[str, tuple[int, int, int]]:
    """By name. `Unknown` is among them, and is white whatever the other tools are."""
    return {tool: tool_colour(index) for index, tool in enumerate(tools)} | {UNKNOWN_TOOL: UNKNOWN_COLOUR}


def tool_hexes(tools: Sequence[str]) -> dict[str, str]:
    return {tool: _hex(colour) for tool, colour in tool_colours(tools).items()}


def _hex(colour: tuple[int, int, int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
