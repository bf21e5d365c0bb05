"""A model's output with a person's corrections applied, whichever model they were first made on."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import BoxTable
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import tool_index
from tracker.formats import corrections as stored
from tracker.formats.corrections import Corrections, Edit, Span, Trace

Rows = NDArray[np.intp]
Flags = NDArray[np.bool_]

_ROUNDING = 1e-4  # of a second: more than a stored time loses, and less than any frame lasts
# How far a box may be from an anchor, as a fraction of the picture. Two models box one tip differently, but
# a box under another name must be on the very spot, or it may be the instrument beside it.
_REACH, _REACH_UNDER_ANOTHER_NAME = 0.15, 0.05
_SAME_TRACK = 0.7  # an edit of a whole track takes all of a later model's track, if it covers this much of it
_NEW_THRESHOLD = 0.5
_UNSAID = -1
_UNKNOWN = 0  # the column of `Unknown`, ahead of the named tools'


@dataclass(frozen=True, eq=False)
class Review:
    """What a person has said of each frame processed. Columns follow `tools`."""

    tools: tuple[str, ...]  # the model's, then the new kinds
    new_tools: tuple[str, ...]
    edits: int  # 0 for a model's own output
    checked: Flags  # (frames,)
    named: Flags  # (frames,): checked, with no `Unknown` left in view
    stays: Flags  # (frames, tools): in view on a person's word, with no box
    in_view: Flags  # (frames, tools): with a box, or on a person's word
    settled: Flags  # (frames, tools): checked, or decided by an edit
    edited_rows: Flags  # (rows of the corrected tracks,): renamed, split off or joined

    def labels(self, tools: Sequence[str]) -> NDArray[np.float64]:
        """(frames, tools): 1 for present, 0 for absent, NaN where nobody has checked.

        `tools` may hold kinds that this operation never had. They are absent wherever all is named.
        """
        labels = np.where(self.named, 0.0, np.nan)[:, None].repeat(len(tools), axis=1)
        for place, tool in enumerate(tools):
            column = tool_index(self.tools, tool)
            if column is not None:
                labels[self.checked & self.in_view[:, column], place] = 1
        return labels


@dataclass(frozen=True, eq=False)
class ModelOutput:
    """What corrections are applied to. Arrays have a row for each frame processed, but for `tracks`."""

    tools: tuple[str, ...]
    thresholds: tuple[float, ...]
    fps: float  # the source's own rate
    frames: NDArray[np.int64]
    times: NDArray[np.float64]
    end: float  # the time at which the last frame ends
    sizes: NDArray[np.int64]  # (frames, 2): width and height
    in_body: Flags
    presence: NDArray[np.float64]  # (frames, tools)
    tracks: BoxTable  # in order of frame


@dataclass(frozen=True, eq=False)
class Corrected:
    tools: tuple[str, ...]  # the model's, then the new kinds
    thresholds: tuple[float, ...]
    rows: Rows  # for each row of `tracks`, the row of the model's that it was
    tracks: BoxTable
    presence: NDArray[np.float64]  # 0 or 1 wherever a person has decided it
    in_body: Flags
    review: Review


def apply_corrections(output: ModelOutput, corrections: Corrections) -> Corrected:
    return Corrector.replaying(output, corrections).result()


class Corrector:
    """Applies edits one by one. A "step" here is a frame's place among the frames processed."""

    def __init__(self, output: ModelOutput, fps: float) -> None:
        """`fps` is the source's rate as the edits count it."""
        self.output = output
        self.time_scale = output.fps / fps
        self.times = output.times * self.time_scale
        # A frame stands for the time until the next, and the last until the recording's end.
        self.edges = np.append(self.times, output.end * self.time_scale).round(6)
        self.names = [UNKNOWN_TOOL, *output.tools]
        self.edits = 0
        tracks = output.tracks
        self.steps = np.searchsorted(output.frames, tracks.frame)
        self._first_rows = np.searchsorted(self.steps, np.arange(len(self.times) + 1))
        self.centres = (tracks.box[:, :2] + tracks.box[:, 2:] / 2) / output.sizes[self.steps]

        self.ids = tracks.track_id.copy()
        self.columns = np.zeros(len(tracks), np.intp)
        for column, name in enumerate(self.names):
            self.columns[tracks.tool == name] = column
        self._kept = np.ones(len(tracks), bool)
        self._edited = np.zeros(len(tracks), bool)
        self._last_id = int(self.ids.max(initial=0))

        grid = len(self.times), len(self.names)
        self._stays, self._settled = np.zeros(grid, bool), np.zeros(grid, bool)
        self._inside = output.in_body.copy()
        # Checks hide boxes without deleting them, since a later edit may make a later model's box right.
        self.checked = np.zeros(len(self.times), bool)
        self._checked_inside = np.zeros(len(self.times), bool)
        self._verdicts = np.full(grid, _UNSAID, np.int8)

    @classmethod
    def replaying(cls, output: ModelOutput, corrections: Corrections) -> Self:
        corrector = cls(output, corrections.fps)
        for step in corrections.steps:
            corrector.apply(step.edits)
        return corrector

    def copy(self) -> Self:
        fixed = self.output, self.times, self.edges, self.steps, self._first_rows, self.centres
        return copy.deepcopy(self, {id(each): each for each in fixed})

    def apply(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            self._apply(edit)
        self.edits += 1

    def record(self, edits: Iterable[Edit]) -> tuple[Edit, ...]:
        """Applies new edits. Returns what to store: each edit, then the checks that it has changed."""
        self.edits += 1
        return tuple(each for edit in edits for each in self._record(edit))

    def _record(self, edit: Edit) -> tuple[Edit, ...]:
        steps, columns = self._apply(edit)
        if not self.checked[steps].any():
            return (edit,)
        self._verdicts[steps[:, None], columns] = _UNSAID
        if isinstance(edit, stored.Body):
            self._checked_inside[steps] = edit.inside
        touched = np.zeros_like(self.checked)
        touched[steps.min() : steps.max() + 1] = True
        checks = list(self.checks_of(self.spans_of(touched & self.checked)))
        for check in checks:
            self._apply(check)
        return edit, *checks

    def checks_of(self, spans: Iterable[Span]) -> Iterator[stored.Check]:
        """For each stretch, the edit that vouches for what is now in view there."""
        in_view, outside = self._in_view(), ~self.in_body()
        for span in spans:
            first, stop = self._steps_of([span])[0]
            columns = np.flatnonzero(in_view[first:stop].any(axis=0))
            present = {self.names[each]: self.spans_of(in_view[first:stop, each], first) for each in columns}
            yield stored.Check(span=span, present=present, outside=self.spans_of(outside[first:stop], first))

    def spans_of(self, flags: Flags, first: int = 0) -> tuple[Span, ...]:
        """The stretches of time for which some frames stand. `flags` start at the step `first`."""
        turns = first + np.flatnonzero(np.diff(flags, prepend=False, append=False))
        return tuple((start, end) for start, end in self.edges[turns].reshape(-1, 2).tolist())

    def in_body(self) -> Flags:
        return np.where(self.checked, self._checked_inside, self._inside)

    def shown(self) -> Flags:
        """Which of the model's rows are in the corrected tracks."""
        # A model's own rows outside the body can only have been added by hand, and so they stand.
        left = self.output.in_body & ~self.in_body()
        return self._kept & ~left[self.steps] & (self._verdicts[self.steps, self.columns] != 0)

    def result(self) -> Corrected:
        output, rows, in_body = self.output, np.flatnonzero(self.shown()), self.in_body()
        tools, known = tuple(self.names[1:]), len(output.tools)
        in_view = self._in_view()
        settled = self._settled | (self._verdicts != _UNSAID) | (output.in_body & ~in_body)[:, None]
        presence = np.pad(output.presence, ((0, 0), (0, len(tools) - known)))
        np.copyto(presence, in_view[:, 1:], where=settled[:, 1:])
        model = output.tracks
        tracks = BoxTable(
            model.frame[rows],
            self.ids[rows],
            np.array(self.names)[self.columns[rows]],
            model.confidence[rows],
            model.box[rows],
        )
        review = Review(
            tools=tools,
            new_tools=tools[known:],
            edits=self.edits,
            checked=self.checked.copy(),
            named=self._verdicts[:, _UNKNOWN] == 0,
            stays=(in_view & ~self._boxed())[:, 1:],
            in_view=in_view[:, 1:],
            settled=settled[:, 1:],
            edited_rows=self._edited[rows],
        )
        thresholds = output.thresholds + (_NEW_THRESHOLD,) * (len(tools) - known)
        return Corrected(tools, thresholds, rows, tracks, presence, in_body, review)

    def _boxed(self) -> Flags:
        boxed, shown = np.zeros_like(self._stays), self.shown()
        boxed[self.steps[shown], self.columns[shown]] = True
        return boxed

    def _in_view(self) -> Flags:
        said = np.where(self._verdicts == _UNSAID, self._stays, self._verdicts == 1)
        return self._boxed() | (said & self.in_body()[:, None])

    def _apply(self, edit: Edit) -> tuple[Rows, Rows]:
        """Returns the steps at which, and the columns of the tools whose, presence may have changed."""
        steps = columns = np.empty(0, np.intp)
        match edit:
            case stored.Rename():
                return self._rename(self._find(edit.trace, edit.tool), self._column(edit.tool))
            case stored.Join():
                return self._join(edit)
            case stored.Delete():
                rows = self._find(edit.trace)
                self._kept[rows] = False
                return self._withdraw(rows)
            case stored.Split():
                self._split(self._find(edit.trace, edit.trace.tool))
            case stored.Stay():
                within, column = self._during([edit.span]), self._column(edit.tool)
                self._stays[within, column], self._settled[within, column] = edit.present, True
                if not edit.present:
                    self._kept[within[self.steps] & (self.columns == column)] = False
                steps, columns = np.flatnonzero(within), np.array([column])
            case stored.Body():
                steps, columns = np.flatnonzero(self._during([edit.span])), np.arange(len(self.names))
                self._inside[steps] = edit.inside
            case stored.NewTool():
                self._column(edit.tool)
            case stored.Check():
                self._check(edit)
            case stored.Uncheck():
                within = self._during([edit.span])
                self.checked[within], self._verdicts[within] = False, _UNSAID
        return steps, columns

    def _rename(self, rows: Rows, column: int) -> tuple[Rows, Rows]:
        steps, columns = self._withdraw(rows)
        for track_id in np.unique(self.ids[rows]):
            part = rows[self.ids[rows] == track_id]
            if len(part) < np.count_nonzero(self._kept & (self.ids == track_id)):  # an id has one name
                self.ids[part] = self._new_id()
        self.columns[rows], self._edited[rows], self._settled[steps, column] = column, True, True
        return steps, np.append(columns, column)

    def _split(self, rows: Rows) -> None:
        if len(rows):
            later = rows[0] + np.flatnonzero(self.ids[rows[0] :] == self.ids[rows[0]])
            self.ids[later], self._edited[later] = self._new_id(), True

    def _join(self, edit: stored.Join) -> tuple[Rows, Rows]:
        tool = edit.into.tool
        rows, into = self._find(edit.trace, tool), self._find(edit.into, tool)
        if not len(into):
            return self._rename(rows, self._column(tool))
        track_id = int(self.ids[into[len(into) // 2]])
        rows = rows[self.ids[rows] != track_id]
        changed = self._rename(rows, self._column(tool))
        # An instrument has one box in a frame, though one track often starts just before the other ends.
        self._kept[rows] = ~np.isin(self.steps[rows], self.steps[self._kept & (self.ids == track_id)])
        self.ids[rows] = track_id
        return changed

    def _withdraw(self, rows: Rows) -> tuple[Rows, Rows]:
        """Some boxes no longer show that their tools are in view."""
        cells = self.steps[rows], self.columns[rows]
        self._stays[cells], self._settled[cells] = False, True
        return cells[0], np.unique(cells[1])

    def _check(self, check: stored.Check) -> None:
        present = {self._column(name): self._during(spans) for name, spans in check.present.items()}
        within = slice(*self._steps_of([check.span])[0])
        verdicts = self._verdicts[within]
        self.checked[within], verdicts[:] = True, 0
        self._checked_inside[within] = ~self._during(check.outside)[within]
        if _UNKNOWN in present:  # it may be any tool, so a later model is free to name it
            verdicts[present[_UNKNOWN][within]] = _UNSAID
        for column, flags in present.items():
            verdicts[flags[within], column] = 1

    def _column(self, name: str) -> int:
        """A tool that this model lacks becomes a new kind."""
        column = tool_index(self.names, name)
        if column is not None:
            return column
        self.names.append(name)
        self._stays, self._settled = (np.pad(grid, ((0, 0), (0, 1))) for grid in (self._stays, self._settled))
        absent = np.where(self._verdicts[:, :1] == 0, 0, _UNSAID).astype(np.int8)
        self._verdicts = np.hstack([self._verdicts, absent])
        return len(self.names) - 1

    def _new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _steps_of(self, spans: Sequence[Span]) -> list[list[int]]:
        """The first step of each span, and the one after its last."""
        return np.searchsorted(self.times, np.reshape(spans, (-1, 2)) - _ROUNDING).tolist()

    def _during(self, spans: Sequence[Span]) -> Flags:
        flags = np.zeros(len(self.times), bool)
        for first, stop in self._steps_of(spans):
            flags[first:stop] = True
        return flags

    def _find(self, trace: Trace, true_name: str | None = None) -> Rows:
        """The rows that a trace stands for in this model's output, rising.

        Each anchor picks the nearest box in its frame, and each frame follows the id that its nearest anchor
        picked. On the output that the trace was taken from, that gives exactly the rows that it was of.
        With `true_name`, the instrument is known to be there, so a box of any name can be it.
        """
        anchors = np.array(trace.anchors)
        names = [tool_index(self.names, name) for name in (trace.tool, true_name or trace.tool)]
        expected = [column for column in names if column is not None]
        keys = self.ids * len(self.names) + self.columns  # in a file edited by hand, tools may share an id

        steps = _nearest(self.times, anchors[:, 0])
        counts = self._first_rows[steps + 1] - self._first_rows[steps]
        askers = np.repeat(np.arange(len(anchors)), counts)
        rows = np.arange(counts.sum()) + np.repeat(self._first_rows[steps] - counts.cumsum() + counts, counts)
        distances = np.linalg.norm(self.centres[rows] - anchors[askers, 1:], axis=1)
        stranger = ~np.isin(self.columns[rows], expected)
        reach = np.where(stranger, _REACH_UNDER_ANOTHER_NAME if true_name else -1, _REACH)
        near = np.flatnonzero(self._kept[rows] & (distances <= reach))
        order = near[np.lexsort((self.columns[rows[near]] != names[0], distances[near], stranger[near]))]
        answered, best = np.unique(askers[order], return_index=True)
        picks = np.full(len(anchors), np.iinfo(np.int64).min)
        picks[answered] = keys[rows[order[best]]]

        rows = np.flatnonzero(self._during(trace.spans)[self.steps] & self._kept)
        rows = rows[keys[rows] == picks[_nearest(anchors[:, 0], self.times[self.steps[rows]])]]
        if trace.whole:
            for key, count in zip(*np.unique(keys[rows], return_counts=True), strict=True):
                track = np.flatnonzero(self._kept & (keys == key))
                if len(track) > count >= _SAME_TRACK * len(track):
                    rows = np.union1d(rows, track)
        return rows


def _nearest(rising: NDArray[np.float64], times: NDArray[np.float64]) -> Rows:
    """Where the nearest of `rising` is, for each of `times`."""
    after = np.searchsorted(rising, times).clip(max=len(rising) - 1)
    before = (after - 1).clip(0)
    return np.where(times - rising[before] <= rising[after] - times, before, after)
