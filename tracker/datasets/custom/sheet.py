"""A label sheet, and the labels that it gives the frames of a recording. No video is opened here."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.limits import MAX_LABELLED_FRAMES
from tracker.datasets.custom import cells
from tracker.datasets.custom.rows import Rows, read_rows, settled
from tracker.datasets.file_names import FileIndex
from tracker.datasets.labelled import UNKNOWN, Split, run_lengths
from tracker.formats.columns import frame_numbers
from tracker.formats.table import Table, read_table, unescape_text
from tracker.video.folder import DEFAULT_FPS
from tracker.video.timing import check_rate

_LONGEST_STEP = 5.0  # seconds. Labels further apart than this are stills, not a sequence.
_SPLITS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "dev"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


class Timeline(NamedTuple):
    """A recording's rate and length."""

    fps: float
    frames: int
    seconds: float

    def nearest(self, times: NDArray[np.float64]) -> NDArray[np.int64]:
        """The frames at `times`, were they evenly spaced; the earlier of two that are equally near."""
        last = round(self.seconds * self.fps) - 1
        return np.minimum(np.ceil(times * self.fps - 0.5), last).astype(np.int64)


@dataclass(frozen=True, eq=False)
class FrameLabels:
    """The labelled frames of one recording."""

    frames: NDArray[np.int64]  # ascending, from 0
    times: NDArray[np.float64]  # seconds
    by_time: bool  # whether the sheet gives the times, from which the frames are only estimated
    presence: NDArray[np.int8]  # (frames, tools): 1, 0 or UNKNOWN
    runs: tuple[int, ...] = ()
    step: float = 1  # seconds between frames within a run
    operation: str | None = None
    split: Split | None = None

    def filled(self, parts: int) -> FrameLabels:
        """With each step of a run cut into `parts`, by frames of which nothing is known."""
        starts = np.cumsum([0, *self.runs])
        runs = [np.arange(a * parts, (b - 1) * parts + 1) / parts for a, b in pairwise(starts.tolist())]
        places, rows = np.concatenate(runs), np.arange(len(self.frames))
        frames = np.interp(places, rows, self.frames).round().astype(np.int64)
        # Where labelled frames are too close together for all the parts, they come first.
        labelled = places % 1 == 0
        kept = labelled | (~np.isin(frames, self.frames) & (np.diff(frames, prepend=-1) > 0))
        presence = np.where(labelled[:, None], self.presence[places.astype(int)], np.int8(UNKNOWN))
        lengths = np.bincount(np.searchsorted(starts[1:], places[kept], "right"))
        return replace(
            self,
            frames=frames[kept],
            times=np.interp(places[kept], rows, self.times),
            presence=presence[kept],
            runs=tuple(lengths.tolist()),
            step=self.step / parts,
        )


class Sheet:
    """A row is about a picture, a frame of a recording, or an interval of one."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.has_intervals = table.find(cells.START + cells.START_FRAME) is not None
        timed = self.has_intervals or table.find(cells.FRAME + cells.TIME) is not None
        self.name_column = table.column(cells.VIDEO + cells.IMAGE if timed else cells.IMAGE)
        self.has_pictures = self.name_column == table.find(cells.IMAGE)
        # Beside `image`, a video's name tells the operation.
        self._operation_column = table.find(
            cells.OPERATION + cells.CASE + cells.VIDEO[:3] * self.has_pictures
        )
        self._names_patients = table.find(cells.OPERATION) is None
        self._split_column = table.find(cells.SPLIT)
        self.rows: Rows = read_rows(table, self.has_intervals)
        self.tools = self.rows.tools
        self.notes = list(self.rows.notes)  # what was assumed or left out so far, for the user

    def match(self, index: FileIndex) -> tuple[dict[Path, list[int]], dict[str, int]]:
        """The rows about each file; and each name that fits no file, with its first row."""
        rows: dict[Path, list[int]] = defaultdict(list)
        unmatched: dict[str, int] = {}
        found: dict[str, list[Path]] = {}
        for row, name in enumerate(self.table.texts(self.name_column)):
            if not name:
                cure = "Name the file in every row: a CSV keeps a merged cell only in its first."
                raise self.table.bad_cell(row, self.name_column, cure)
            if name not in found:
                found[name] = index.find(name)
            if len(found[name]) > 1:
                paths = ", ".join(index.relative(path) for path in found[name][:10])
                raise self.table.bad_cell(
                    row, self.name_column, f"That fits several files. Write one of {paths}."
                )
            if found[name]:
                rows[found[name][0]].append(row)
            else:
                unmatched.setdefault(name, row)
        return dict(rows), unmatched

    def labels_for(
        self, timelines: Mapping[str, Timeline], fps: float = DEFAULT_FPS
    ) -> tuple[dict[str, FrameLabels], list[str]]:
        """The labels of recordings known by their names or paths, and the sheet's names that fit none."""
        if self.has_pictures:
            raise UserError(f"{self.table.path} labels single pictures. Give a sheet with a video column.")
        names = {Path(name): name for name in timelines}
        rows, unmatched = self.match(FileIndex(None, names))
        listed = {names[path]: (timelines[names[path]], own) for path, own in rows.items()}
        return self.labels(listed, fps), list(unmatched)

    def labels(self, listed: Mapping[str, tuple[Timeline, list[int]]], fps: float) -> dict[str, FrameLabels]:
        """The labels of each recording, given its rows. A sheet of intervals is sampled `fps` times a second.

        A recording of which nothing is known is left out.
        """
        if not listed:
            return {}
        found = self._of_intervals(listed, fps) if self.has_intervals else self._of_frames(listed)
        for name, labels in found.items():
            operation, split = self.stated(listed[name][1], name)
            found[name] = replace(labels, operation=operation, split=split)
        return found

    def stated(self, rows: Sequence[int], name: str) -> tuple[str | None, Split | None]:
        """The operation and the split that `rows`, which are all about `name`, give it."""
        operation = self._agreed(rows, self._operation_column, self._operation, name)
        if operation and self._names_patients:
            # A model lists the operations that it learnt from, and must not pass on a patient's number.
            operation = f"case/{digest(operation.encode())[:16]}"
        return operation, self.stated_split(rows, name)

    def stated_split(self, rows: Sequence[int], name: str) -> Split | None:
        return self._agreed(rows, self._split_column, self._split, name)

    def stated_rate(self, rows: Sequence[int], name: str) -> float | None:
        """The rate that `rows` give the images of a frame folder."""
        return self._agreed(rows, self.table.find(cells.FOLDER_FPS), self._rate, name)

    def _operation(self, row: int, column: int) -> str:
        return cells.operation_name(unescape_text(self.table.columns[column][row]))

    def _split(self, row: int, column: int) -> Split:
        if split := _SPLITS.get(self.table.columns[column][row].casefold()):
            return split
        raise self.table.bad_cell(row, column, "Write train, val or test.")

    def _rate(self, row: int, column: int) -> float:
        rate = self.table.number(row, column)
        try:
            check_rate(rate)
        except UserError:
            raise self.table.bad_cell(
                row, column, "Write how many images make a second, such as 25."
            ) from None
        return rate

    def _agreed[T](
        self, rows: Sequence[int], column: int | None, meaning: Callable[[int, int], T], name: str
    ) -> T | None:
        if column is None:
            return None
        table = self.table
        first: dict[T, int] = {}
        for cell, row in {table.columns[column][row]: row for row in sorted(rows, reverse=True)}.items():
            if cell:
                value = meaning(row, column)
                first[value] = min(row, first.get(value, row))
        if len(first) > 1:
            earlier, later = sorted(first.values())[:2]
            other = f"Row {table.row_numbers[earlier]} has {table.columns[column][earlier]!r}"
            cure = f"{other} for {name}. Correct either."
            raise table.bad_cell(later, column, cure)
        return next(iter(first), None)

    def _of_frames(self, listed: Mapping[str, tuple[Timeline, list[int]]]) -> dict[str, FrameLabels]:
        table = self.table
        by_time = table.find(cells.FRAME) is None
        column = table.column(cells.TIME if by_time else cells.FRAME)
        numbers = None if by_time else frame_numbers(table, column)
        found, spaced = {}, {}
        for name, (timeline, own) in listed.items():
            rows = np.array(own)
            if numbers is None:
                moments = np.array([cells.seconds(table, row, column, timeline.fps) for row in own])
            else:
                moments = numbers[rows]
            for row in rows[moments > (timeline.seconds - 1e-6 if by_time else timeline.frames - 1)][:1]:
                raise _past_the_end(table, row, column, name, timeline, by_time)
            order = np.argsort(moments, kind="stable")
            rows, moments = rows[order], moments[order]
            frames, starts = np.unique(timeline.nearest(moments) if by_time else moments, return_index=True)
            spaced[name] = frames / timeline.fps
            times = moments[starts] if by_time else spaced[name]
            found[name] = FrameLabels(frames, times, by_time, self.rows.merged(rows, starts))
        step = _usual_step(spaced.values())
        return {
            name: replace(labels, runs=run_lengths(spaced[name], step), step=step)
            for name, labels in found.items()
        }

    def _of_intervals(
        self, listed: Mapping[str, tuple[Timeline, list[int]]], fps: float
    ) -> dict[str, FrameLabels]:
        slowest = min(timeline.fps for timeline, _ in listed.values())
        if slowest < fps:
            self.notes.append(f"Taking {slowest:g} frames a second: one recording has no more.")
            fps = slowest
        check_frames_taken(sum(timeline.seconds for timeline, _ in listed.values()) * fps, fps)
        intervals = _Intervals(self.rows)
        found = {}
        for name, (timeline, rows) in listed.items():
            labels = intervals.sample(name, timeline, rows, fps)
            if len(labels.frames):
                found[name] = labels
            else:
                self.notes.append(f"Nothing is known of any frame taken from {name}, so it is left out.")
        if missed := intervals.missed:
            self.notes.append(
                f"{len(missed)} intervals, such as row {min(missed)}, fall between the frames taken. "
                "A higher --fps would catch them."
            )
        return found


def check_frames_taken(count: float, fps: float) -> None:
    if count > MAX_LABELLED_FRAMES:
        raise UserError(
            f"--fps={fps:g} would take more than the limit of {MAX_LABELLED_FRAMES:,} frames. Lower it."
        )


def read_sheet(path: Path) -> Sheet:
    places = cells.FRAME + cells.TIME + cells.START + cells.START_FRAME + cells.IMAGE
    table = read_table(path, [cells.VIDEO + cells.IMAGE, places])
    if not len(table):
        raise UserError(f"{path} has no labels under its header. Add some.")
    return Sheet(table)


class _Intervals:
    """Lays rows of intervals over evenly spaced frames. An interval includes its start, but not its end."""

    def __init__(self, rows: Rows) -> None:
        self._rows, table = rows, rows.table
        self._by_time = table.find(cells.START) is not None
        self._start = table.column(cells.START if self._by_time else cells.START_FRAME)
        self._end = table.column(
            cells.END + cells.DURATION if self._by_time else cells.END_FRAME + cells.LAST_FRAME
        )
        self._is_duration = self._end == table.find(cells.DURATION)
        self._is_last = self._end == table.find(cells.LAST_FRAME)
        # In a plain list of sightings, a missing end is a slip, and does not mean the end of the video.
        self._open_ended = table.find(cells.PRESENT) is not None
        self.missed: list[int] = []  # the numbers of the rows whose tool is in no frame taken

    def sample(self, name: str, timeline: Timeline, rows: list[int], fps: float) -> FrameLabels:
        last_frame = max(0, timeline.seconds - 1 / timeline.fps)
        times = (np.arange(math.floor((last_frame + 1e-3) * fps) + 1) / fps).round(6)
        frames = timeline.nearest(times)
        if not self._by_time:  # where the rate varies, there may be fewer frames than the times suggest
            frames, places = np.unique(frames[frames < timeline.frames], return_index=True)
            times = times[places]
        present, absent, unknown = np.zeros((3, len(times), len(self._rows.tools)), bool)
        covered = np.full(len(times), self._rows.by_name)
        spans = {}
        for row in rows:
            said = self._rows.labels[row]
            span = self._span(row, name, timeline, times if self._by_time else frames)
            if span is None:  # a tool is in view, but who knows when; with no tool, the video is only listed
                if self._rows.nameless[row]:
                    continue
                span, said = slice(0, len(times)), np.where(said == 1, UNKNOWN, said)
            spans[row] = span
            covered[span] = True
            for marks, value in ((present, 1), (absent, 0), (unknown, UNKNOWN)):
                marks[span, said == value] = True
            if span.start == span.stop and (said == 1).any():
                self.missed.append(self._rows.table.row_numbers[row])
        for frame, tool in np.argwhere(present & absent)[:1]:
            raise self._rows.disagreement(
                np.array([r for r, s in spans.items() if s.start <= frame < s.stop]), tool
            )
        presence = settled(present, absent, unknown | ~covered[:, None])
        known = np.flatnonzero((presence != UNKNOWN).any(axis=1))
        runs = run_lengths(known, 1)
        return FrameLabels(frames[known], times[known], self._by_time, presence[known], runs, 1 / fps)

    def _span(self, row: int, name: str, timeline: Timeline, moments: NDArray[np.number]) -> slice | None:
        table = self._rows.table
        has_start, has_end = bool(table.columns[self._start][row]), bool(table.columns[self._end][row])
        if not has_start and not has_end:
            return None
        start = self._moment(row, self._start, timeline)
        # People round the end of a video up to the second.
        length, slack = (
            (timeline.seconds, math.ceil(timeline.seconds - 1e-3)) if self._by_time else [timeline.frames] * 2
        )
        if not has_end and (self._open_ended or not np.isin(self._rows.labels[row], (0, 1)).any()):
            end = max(start, slack)
        else:
            end = self._moment(row, self._end, timeline) + self._is_last + start * self._is_duration
        for column, moment, limit in ((self._start, start, length), (self._end, end, max(length, slack))):
            if moment > limit + 1e-3:
                raise _past_the_end(table, row, column, name, timeline, self._by_time)
        if end < start:
            raise table.bad_cell(row, self._end, "That is before the start. Correct it.")
        stop = moments.searchsorted(round(end, 6), "right" if end == start else "left")
        return slice(int(moments.searchsorted(start)), int(stop))

    def _moment(self, row: int, column: int, timeline: Timeline) -> float:
        table = self._rows.table
        if self._by_time:
            return cells.seconds(table, row, column, timeline.fps)
        if (frame := table.integer(row, column)) < 0:
            raise table.bad_cell(row, column, "Frames count from 0.")
        return frame


def _past_the_end(
    table: Table, row: int, column: int, name: str, timeline: Timeline, by_time: bool
) -> UserError:
    length = f"lasts {timeline.seconds:g} s" if by_time else f"has frames 0 to {timeline.frames - 1}"
    return table.bad_cell(row, column, f"That is past the end of {name}, which {length}. Correct it.")


def _usual_step(times: Iterable[NDArray[np.float64]]) -> float:
    steps = np.concatenate([np.diff(video) for video in times]).round(6)
    values, counts = np.unique(steps[steps <= _LONGEST_STEP], return_counts=True)
    return float(values[counts.argmax()]) if len(values) else 1.0
