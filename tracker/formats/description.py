"""What a results folder says of its source and its model."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from tracker.core.limits import MAX_FRAME_SIDE, MAX_TOOLS
from tracker.core.stored import Frozen, Stored

_Side = Annotated[int, Field(ge=1, le=MAX_FRAME_SIDE)]


class Request(Frozen):
    """What was asked for. Asking for the same again finds the work already done."""

    source_digest: str = ""
    model_digest: str = ""
    runtime: str = "auto"
    fps: float | None = None
    start: float | None = None  # seconds since the source's first frame
    end: float | None = None


class Description(Stored):
    CURE: ClassVar[str] = (
        "Give a folder that `tooltrack track` wrote for one input, or track the video again with --overwrite."
    )

    format_version: int = 2  # 1 has no view.csv, tips or outlines
    source: str  # an absolute path; or a live address, without its secrets
    parts: tuple[str, ...] = ()  # the paths of a joined recording's files, in order; `source` is the first
    part_starts: tuple[float, ...] = ()  # the time at which each part begins, as far as tracking reached
    size: tuple[_Side, _Side]  # width and height, as a player shows the first frame
    fps: float = Field(gt=0)  # the source's own rate
    fps_assumed: bool = False  # nothing gave the rate, so every time and duration rests on a guess
    model: str
    tools: tuple[str, ...] = Field(min_length=1, max_length=MAX_TOOLS)
    thresholds: tuple[float, ...]
    finds_outside: bool = False  # whether the model can tell; if not, `in_body` is always true
    runtime: str = ""  # the one that ran
    request: Request = Request()

    # Known once tracking ends.
    frames: int = Field(default=0, ge=0)  # processed: the rows of presence.csv
    source_frames: int = Field(default=0, ge=0)  # the index after the last frame read, processed or not
    # Where a folder's images differ: each frame at which the size changes, and the new size.
    size_changes: dict[int, tuple[_Side, _Side]] = Field(default_factory=dict)
    partial: bool = False
    fault: str | None = None  # why it is partial
    unfinished: bool = False  # a live run that has not ended in order: its files may hold later frames

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It did not record that a frame folder's rate was assumed."""
        with suppress(KeyError, TypeError, ValueError):
            if stored["format_version"] == 1 and stored["fps"] == 1 and stored["request"]["fps"] is None:
                stored = {**stored, "fps_assumed": not Path(stored["source"]).suffix}
        return stored

    @model_validator(mode="after")
    def _one_threshold_a_tool(self) -> Self:
        if len(self.thresholds) != len(self.tools):
            raise ValueError("there must be one threshold for each tool")
        return self
