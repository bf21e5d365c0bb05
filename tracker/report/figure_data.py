"""figures.json: what an evaluation keeps for the figures of `compare`. It does not grow with the data."""

from typing import Annotated, ClassVar, Literal

import pydantic

from tracker.core.boxes import Box
from tracker.core.stored import Frozen, Stored

FIGURE_DATA = "figures.json"
THUMBNAIL_SIDE = 384

Kind = Literal["sample", "missed", "misplaced", "false alarm"]
Fraction = Annotated[float, pydantic.Field(ge=0, le=1)]
Curve = Annotated[tuple[tuple[Fraction, Fraction], ...], pydantic.Field(min_length=1)]


class Illustration(Frozen):
    """One tool in one frame. Boxes are in fractions of the picture, which the heat map and mask also span."""

    model_config = pydantic.ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    kind: Kind
    tool: str
    video: str
    frame: int
    probability: Fraction
    iou: float | None  # of the most confident box; None without both a true and a reported one
    truth: tuple[Box, ...]
    boxes: tuple[Box, ...]
    picture: bytes  # JPEG
    heat_map: bytes  # grey PNG, from the map's median to its peak
    mask: bytes  # PNG


class FigureData(Stored):
    CURE: ClassVar[str] = "Run `tooltrack evaluate` again."

    curves: dict[str, Curve]  # for each tool, (recall, precision) points
    samples: tuple[Illustration, ...]  # one a tool, chosen blind, so the same for every model
    failures: tuple[Illustration, ...]
