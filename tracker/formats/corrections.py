"""corrections.json: a person's edits to one operation's results, kept apart from the model's own output.

No edit names a track id or a frame. Each is anchored in time, tool and place, so that it can be applied to
the results of any model at any rate. `tracker.formats.corrected` applies them.
"""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.limits import MAX_DESCRIPTION_BYTES, MAX_TOOL_NAME
from tracker.core.stored import Frozen, Stored
from tracker.formats.description import Description

CORRECTIONS = "corrections.json"


def _rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] > span[1]:
        raise ValueError("a stretch cannot end before it starts")
    return span


Span = Annotated[tuple[float, float], AfterValidator(_rising)]  # from a time up to, but not at, another
ToolName = Annotated[str, Field(min_length=1, max_length=MAX_TOOL_NAME)]


class Trace(Frozen):
    """A track, or a part of one, as the person saw it."""

    tool: ToolName
    spans: tuple[Span, ...] = Field(min_length=1)  # in which it had a box
    # Seconds, then x and y of the box's centre as fractions of the picture; in order of time.
    anchors: tuple[tuple[float, float, float], ...] = Field(min_length=1)
    whole: bool  # the edit was meant for the entire track


class Rename(Frozen):
    kind: Literal["rename"] = "rename"
    trace: Trace
    tool: ToolName


class Delete(Frozen):
    kind: Literal["delete"] = "delete"
    trace: Trace


class Split(Frozen):
    """From the start of the trace onwards, the track is another instrument."""

    kind: Literal["split"] = "split"
    trace: Trace


class Join(Frozen):
    """The trace is the same instrument as `into`, and takes its id and name."""

    kind: Literal["join"] = "join"
    trace: Trace
    into: Trace


class Stay(Frozen):
    """A tool is in view throughout a stretch, with or without a box; or is not there at all."""

    kind: Literal["stay"] = "stay"
    span: Span
    tool: ToolName
    present: bool


class NewTool(Frozen):
    kind: Literal["new_tool"] = "new_tool"
    tool: ToolName


class Body(Frozen):
    kind: Literal["body"] = "body"
    span: Span
    inside: bool


class Check(Frozen):
    """All that the person saw in a stretch. It holds there whatever a later model says."""

    kind: Literal["check"] = "check"
    span: Span
    present: dict[ToolName, tuple[Span, ...]]  # every other tool is absent, but while `Unknown` is in view
    outside: tuple[Span, ...]


class Uncheck(Frozen):
    kind: Literal["uncheck"] = "uncheck"
    span: Span


Edit = Annotated[
    Rename | Delete | Split | Join | Stay | NewTool | Body | Check | Uncheck, Field(discriminator="kind")
]


class Step(Frozen):
    """What one undo takes back: an edit, and the checks that it brought up to date."""

    summary: str
    edits: tuple[Edit, ...] = Field(min_length=1)


class Corrections(Stored):
    CURE: ClassVar[str] = "Copy it again, or move it out of the folder to go back to the model's own output."

    recording: str  # see `recording_key`
    fps: float = Field(gt=0)  # the source's rate, by which times are counted: a frame folder's can change
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()  # the last is the next to redo

    @property
    def tools(self) -> list[str]:
        """The names that the person has given, in order."""
        edits = (edit for step in self.steps for edit in step.edits)
        return list(dict.fromkeys(edit.tool for edit in edits if isinstance(edit, NewTool | Rename | Stay)))

    def write(self, path: Path) -> None:
        # On one line: indented, the anchors of a long operation take four times the room.
        text = self.model_dump_json().encode() + b"\n"
        if len(text) > MAX_DESCRIPTION_BYTES:
            raise UserError(f"{path} would pass the limit of {MAX_DESCRIPTION_BYTES >> 20} MB.")
        with atomic_write(path) as draft:
            draft.write_bytes(text)


def recording_key(description: Description) -> str:
    """The digest of the recording that was tracked. A live stream has none, and goes by its address."""
    return description.request.source_digest or description.source


def read_corrections(folder: Path, description: Description) -> Corrections:
    """Those of a results folder, which may be none yet. Another recording's are refused."""
    path, recording = folder / CORRECTIONS, recording_key(description)
    if not path.exists():
        return Corrections(recording=recording, fps=description.fps)
    corrections = Corrections.read(path)
    if corrections.recording != recording:
        raise UserError(
            f"{path} corrects another recording than the one that was tracked here. "
            "Move it to that recording's results, or out of the folder."
        )
    return corrections
