"""One operation under review: its results in memory, and its corrections, which the file alone decides."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

import numpy as np

from tracker.analysis.visits import frame_edges
from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import sole_writer
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import distinct_tools
from tracker.formats.corrected import Corrector
from tracker.formats.corrections import CORRECTIONS, Corrections, read_corrections
from tracker.formats.results import (
    DESCRIPTION,
    PRESENCE,
    TRACKS,
    VIEW,
    Results,
    model_output,
    read_results,
    with_corrections,
)
from tracker.report import player
from tracker.report.moments import model_boxes
from tracker.review.commands import Command, carry_out
from tracker.review.lessons import find_lessons

Json = dict[str, object]

_QUICK_UNDOS = 20  # older edits are undone by replaying those before them


class Stale(UserError):
    """An edit was made on a state that is no longer the one saved."""


def stamp(folder: Path, names: tuple[str, ...] = (DESCRIPTION, TRACKS, PRESENCE, VIEW)) -> str:
    """Changes when any of these files does, without reading them."""
    found = [(folder / name).stat() for name in names if (folder / name).exists()]
    return digest(repr([(each.st_ino, each.st_size, each.st_mtime_ns) for each in found]).encode())[:16]


def summarise(folder: Path) -> Json:
    """An operation's row in the list."""
    results = _read(folder, corrected=True)
    description, review, tracks = results.description, results.review, results.tracks
    durations = np.diff(frame_edges(results))
    unknown = np.isin(results.frames, tracks.frame[tracks.tool == UNKNOWN_TOOL])
    notes = {
        "Partial": description.partial,
        "Frame rate assumed": description.fps_assumed,
        f"New tools: {', '.join(review.new_tools)}": review.new_tools,
    }
    return {
        "seconds": float(durations.sum()),
        "checked": float(durations[review.checked].sum()),
        "unknown": float(durations[unknown & ~review.checked].sum()),
        "edits": review.edits,
        "notes": [note for note, holds in notes.items() if holds],
    }


class Operation:
    """Of one version of the model's output: make another when `is_outdated`. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stamp = stamp(folder)
        self.raw = _read(folder, corrected=False)
        self.other_tools: list[str] = []  # offered beside the operation's own
        self._lock = threading.RLock()
        self._saved = ""  # the stamp of the corrections that are in memory
        self._follow_file()

    @property
    def is_outdated(self) -> bool:
        return self._stamp != stamp(self.folder)

    @property
    def revision(self) -> str:
        with self._lock:
            self._follow_file()
            return self._stamp + self._saved

    def state(self) -> Json:
        """All that an edit can change."""
        with self._lock:
            revision, corrected = self.revision, self._correctors[-1].result()
            steps, undone = self._corrections.steps, self._corrections.undone
        others = distinct_tools([*corrected.tools, *self.other_tools])[len(corrected.tools) :]
        results = with_corrections(self.raw, corrected)
        return {
            "results": self._stamp,
            "revision": revision,
            "naming": player.naming(results, corrected.rows, len(self.raw.tracks), others),
            "undo": steps[-1].summary if steps else None,
            "redo": undone[-1].summary if undone else None,
        }

    def lessons(self) -> list[Json]:
        with self._lock:
            self._follow_file()
            corrected = self._correctors[-1].result()
        results = with_corrections(self.raw, corrected)
        return [asdict(lesson) for lesson in find_lessons(results, self._model_boxes)]

    @cached_property
    def outlines(self) -> dict[str, str]:
        return player.outlines(self.raw)

    def edit(self, revision: str, command: Command) -> str:
        """This and the next two return what was done, in words, once it is on the disk."""

        def change(corrections: Corrections) -> str:
            corrector = self._correctors[-1].copy()
            step = carry_out(command, corrector)
            self._save(corrections, steps=(*corrections.steps, step), undone=())
            self._correctors.append(corrector)
            return step.summary

        return self._change(revision, change)

    def undo(self, revision: str) -> str:
        def change(corrections: Corrections) -> str:
            if not corrections.steps:
                raise UserError("There is nothing to undo.")
            *kept, step = corrections.steps
            self._save(corrections, steps=tuple(kept), undone=(*corrections.undone, step))
            self._correctors.pop()
            if not self._correctors:
                self._replay()
            return f"Undone: {step.summary}"

        return self._change(revision, change)

    def redo(self, revision: str) -> str:
        def change(corrections: Corrections) -> str:
            if not corrections.undone:
                raise UserError("There is nothing to redo.")
            *left, step = corrections.undone
            corrector = self._correctors[-1].copy()
            corrector.apply(step.edits)
            self._save(corrections, steps=(*corrections.steps, step), undone=tuple(left))
            self._correctors.append(corrector)
            return f"Redone: {step.summary}"

        return self._change(revision, change)

    @cached_property
    def _model_boxes(self) -> dict[str, list[int]] | None:
        return model_boxes(self.raw)

    def _change(self, revision: str, change: Callable[[Corrections], str]) -> str:
        with self._lock, sole_writer(self.folder, CORRECTIONS):
            if revision != self.revision:
                raise Stale(
                    "Not done: the operation had changed elsewhere. Look at it again, then repeat this."
                )
            return change(self._corrections)

    def _save(self, corrections: Corrections, **changes: object) -> None:
        changed = corrections.model_copy(update=changes)
        changed.write(self.folder / CORRECTIONS)
        self._corrections, self._saved = changed, stamp(self.folder, (CORRECTIONS,))

    def _follow_file(self) -> None:
        saved = stamp(self.folder, (CORRECTIONS,))
        if saved != self._saved:
            self._corrections = read_corrections(self.folder, self.raw.description)
            self._replay()
            self._saved = saved

    def _replay(self) -> None:
        """Keeps the state after each of the last steps."""
        steps = self._corrections.steps
        older = self._corrections.model_copy(update={"steps": steps[:-_QUICK_UNDOS]})
        self._correctors = deque([Corrector.replaying(model_output(self.raw), older)], _QUICK_UNDOS + 1)
        for step in steps[-_QUICK_UNDOS:]:
            self._correctors.append(self._correctors[-1].copy())
            self._correctors[-1].apply(step.edits)


def _read(folder: Path, corrected: bool) -> Results:
    results = read_results(folder, corrected=corrected)
    if not len(results.times) or (np.diff(results.times, prepend=0) < 0).any():
        raise UserError(f"{folder / PRESENCE} has no frames, or times that fall. Track the video again.")
    return results
