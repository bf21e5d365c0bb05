"""What the page asks for, in ids and frames, turned into edits that are anchored in time, tool and place."""

from typing import Literal

import numpy as np

from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.stored import Frozen
from tracker.core.vocabulary import canonical_name, tool_index, tool_key
from tracker.formats import corrections as stored
from tracker.formats.corrected import Corrector, Rows
from tracker.formats.corrections import Edit, Span, Step, Trace
from tracker.report.page import clock

_ANCHOR_SECONDS = 0.5
_HANDOVER_SECONDS = 1.0  # for which two tracks of one instrument may both be in view
_JOINT_SECONDS = 5.0  # of the track that another joins, which is all that is needed to find it again


class Track(Frozen):
    id: int
    tool: str


class Command(Frozen):
    action: Literal[
        "rename", "delete", "split", "join", "add", "trim", "rename_stay", "new_tool",
        "outside", "inside", "check", "uncheck",
    ]  # fmt: skip
    steps: tuple[int, int] | None = (
        None  # the first frame processed that is meant, and the one after the last
    )
    track: Track | None = None
    into: Track | None = None  # for join
    tool: str = ""  # whose stay is meant
    name: str = ""  # a new one


def carry_out(command: Command, corrector: Corrector) -> Step:
    """Applies a command, and returns what to store. Raises UserError, with nothing applied, if it cannot."""
    summary, edits = _plan(command, corrector)
    return Step(summary=summary, edits=corrector.record(edits))


def _plan(command: Command, corrector: Corrector) -> tuple[str, list[Edit]]:
    if command.action == "new_tool":
        name = _name(command.name, corrector)
        if name in corrector.names:
            raise UserError(f"There is a tool called {name} already.")
        return f"Added the tool {name}", [stored.NewTool(tool=name)]
    if command.action in ("rename", "delete", "split", "join"):
        return _plan_for_track(command, corrector)

    span, when = _stretch(command, corrector)
    match command.action:
        case "check":
            (check,) = corrector.checks_of([span])
            rest = ", but name the Unknown instrument or it will teach little" * (
                UNKNOWN_TOOL in check.present
            )
            return f"Checked {when}{rest}", [check]
        case "uncheck":
            return f"Unchecked {when}", [stored.Uncheck(span=span)]
        case "outside" | "inside":
            edit = stored.Body(span=span, inside=command.action == "inside")
            return f"Marked {when} as {command.action} the body", [edit]
    tool = _name(command.tool, corrector)
    if command.action != "trim" and _name(command.name or tool, corrector) == UNKNOWN_TOOL:
        raise UserError("A stay with no box needs a name. Add a new kind of tool for it.")
    stay = stored.Stay(span=span, tool=tool, present=command.action == "add")
    if command.action == "rename_stay":
        name = _name(command.name, corrector)
        return f"Renamed {tool}, {when}, to {name}", [stay, stored.Stay(span=span, tool=name, present=True)]
    if command.action == "trim":
        return f"Removed {tool} from {when}", [stay]
    if not corrector.in_body()[slice(*command.steps or ())].any():
        raise UserError("The camera is outside the body there. Mark the stretch as inside first.")
    return f"Added {tool} to {when}", [stay]


def _plan_for_track(command: Command, corrector: Corrector) -> tuple[str, list[Edit]]:
    every, label = _rows(command.track, corrector)
    rows, whole = every, True
    if command.steps:
        first, stop = command.steps
        rows = every[(corrector.steps[every] >= first) & (corrector.steps[every] < stop)]
        whole = len(rows) == len(every)
    if command.action == "split":
        if whole or not len(rows):
            raise UserError(f"Move the playhead inside {label}, to where the other instrument starts.")
        when = clock(corrector.output.times[corrector.steps[rows[0]]], 1)
        return f"Split {label} at {when}", [stored.Split(trace=_trace(rows, corrector, whole=False))]
    if not len(rows):
        raise UserError(f"{label} has no box in the selected stretch.")
    trace, what = _trace(rows, corrector, whole), label if whole else f"part of {label}"
    if command.action == "delete":
        return f"Deleted {what}", [stored.Delete(trace=trace)]
    if command.action == "rename":
        name = _name(command.name, corrector)
        if name == trace.tool:
            raise UserError(f"{label} has that name already.")
        return f"Renamed {what} to {name}", [stored.Rename(trace=trace, tool=name)]

    into, other = _rows(command.into, corrector)
    durations = np.diff(corrector.edges)
    shared = np.intersect1d(corrector.steps[rows], corrector.steps[into])
    if label == other or (len(shared) > 1 and durations[shared].sum() > _HANDOVER_SECONDS):
        raise UserError(f"{label} and {other} are in view together, so they are not one instrument.")
    apart = np.abs(corrector.times[corrector.steps[into]] - trace.spans[0][0])
    joint = _trace(into[apart <= apart.min() + _JOINT_SECONDS], corrector, whole=False)
    return f"Joined {what} to {other}", [stored.Join(trace=trace, into=joint)]


def _stretch(command: Command, corrector: Corrector) -> tuple[Span, str]:
    """The command's frames as a span of time, and in words."""
    first, stop = command.steps or (0, 0)
    if not 0 <= first < stop < len(corrector.edges):
        raise UserError("Select a stretch of the timeline first.")
    start, end = corrector.edges[[first, stop]].tolist()
    return (start, end), "–".join(clock(time / corrector.time_scale, 1) for time in (start, end))


def _rows(track: Track | None, corrector: Corrector) -> tuple[Rows, str]:
    """A track's rows, and its label."""
    if track and track.tool in corrector.names:
        column = corrector.names.index(track.tool)
        rows = np.flatnonzero(corrector.shown() & (corrector.ids == track.id) & (corrector.columns == column))
        if len(rows):
            return rows, f"{track.tool} #{track.id}"
    raise UserError("Select a track first.")


def _trace(rows: Rows, corrector: Corrector, whole: bool) -> Trace:
    steps = corrector.steps[rows]
    boxed = np.zeros(len(corrector.times), bool)
    boxed[steps] = True
    times = corrector.times[steps]
    chosen = np.union1d(np.unique(times // _ANCHOR_SECONDS, return_index=True)[1], len(rows) - 1)
    anchors = np.column_stack([times[chosen].round(6), corrector.centres[rows[chosen]].round(4)])
    return Trace(
        tool=corrector.names[corrector.columns[rows[0]]],
        spans=corrector.spans_of(boxed),
        anchors=anchors.tolist(),
        whole=whole,
    )


def _name(typed: str, corrector: Corrector) -> str:
    """A tool's name as the operation spells it, if it has that tool."""
    name = canonical_name(" ".join(typed.split()))
    if not tool_key(name) or len(name) > MAX_TOOL_NAME or not name.isprintable():
        raise UserError(f"Give the tool a name of up to {MAX_TOOL_NAME} characters.")
    column = tool_index(corrector.names, name)
    if column is not None:
        return corrector.names[column]
    if sum(each != UNKNOWN_TOOL for each in corrector.names) >= MAX_TOOLS:
        raise UserError(f"The limit is {MAX_TOOLS} kinds of tool.")
    return name
