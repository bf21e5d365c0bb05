"""Stays: each time that an instrument comes into view, from which side, and which tool it replaces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.motion import Motion
from tracker.analysis.visits import ROUNDING, Visits, covered, frame_edges, runs
from tracker.formats.results import Results

FLICKER_SECONDS = 1.0  # no tool is withdrawn and put back in less, so the tracker has only changed its id
_CLEAR_LEAN = 0.2


@dataclass(frozen=True)
class Stay:
    tool: str
    start: float
    end: float
    track_ids: tuple[int, ...] = ()  # none where it rests on a person's word alone
    path: float = 0  # in picture widths
    boxes: int = 0
    leaning: float = 0  # summed over the boxes: from -1 for one that comes from the left, to 1
    replaces: str | None = None  # the tool that it was exchanged for

    @property
    def side(self) -> str | None:
        """The side of the picture from which it comes."""
        return None if not self.leaning else "left" if self.leaning < 0 else "right"

    @property
    def clear_side(self) -> str | None:
        return self.side if abs(self.leaning) >= _CLEAR_LEAN * self.boxes else None


def find_stays(results: Results, visits: Visits, motion: Motion) -> list[Stay]:
    """In order of their start."""
    pieces = [*_tracked(results, visits, motion), *_unboxed(results, visits)]
    return list(_with_exchanges(_chained(sorted(pieces, key=lambda piece: piece.start))))


def _tracked(results: Results, visits: Visits, motion: Motion) -> Iterator[Stay]:
    edges, count = frame_edges(results), len(visits.first)
    columns = (
        visits.tool,
        edges[visits.step[visits.first]],
        edges[visits.step[visits.last] + 1],
        visits.track_id,
        np.bincount(motion.visit, motion.widths, count),
        visits.last + 1 - visits.first,
        np.bincount(visits.visit, _leaning(results, visits), count),
    )
    for tool, start, end, track_id, *rest in zip(*(column.tolist() for column in columns), strict=True):
        yield Stay(results.tools[tool], start, end, (track_id,), *rest)


def _leaning(results: Results, visits: Visits) -> NDArray[np.float64]:
    """A tool that points to the right comes from the left. With no angles, its place is the best guess."""
    left, _, width, _ = results.views[visits.step].T
    left, width = np.nan_to_num(left), np.where(width > 0, width, results.sizes[visits.step, 0])
    by_place = np.clip(2 * (visits.tip.real - left) / width - 1, -1, 1)
    has_angle = np.bincount(visits.visit, ~np.isnan(visits.angle))[visits.visit] > 0
    return np.where(has_angle, np.nan_to_num(-np.cos(np.radians(visits.angle))).round(6), by_place)


def _unboxed(results: Results, visits: Visits) -> Iterator[Stay]:
    """What a person has added, but for that which only fills a gap in a visit."""
    edges, review = frame_edges(results), results.review
    spans = np.stack([visits.step[visits.first], visits.step[visits.last] + 1], axis=1)
    for column in np.flatnonzero(review.stays.any(axis=0)):
        tool = review.tools[column]
        visited = covered(spans[visits.tool == results.tools.index(tool)], len(results.frames))
        for start, end in edges[runs(review.stays[:, column] & ~visited)].tolist():
            yield Stay(tool, start, end)


def _chained(pieces: list[Stay]) -> list[Stay]:
    """Joins each piece to a stay of its tool that has only just ended."""
    stays: list[Stay] = []
    recent: list[int] = []
    for piece in pieces:
        recent = [each for each in recent if piece.start - stays[each].end < FLICKER_SECONDS - ROUNDING]
        ended = [each for each in recent if stays[each].tool == piece.tool and stays[each].end <= piece.start]
        if not ended:
            recent.append(len(stays))
            stays.append(piece)
            continue
        place = min(ended, key=lambda each: (_opposite(stays[each], piece), stays[each].end))
        stay = stays[place]
        stays[place] = replace(
            stay,
            end=piece.end,
            track_ids=tuple(dict.fromkeys(stay.track_ids + piece.track_ids)),
            path=stay.path + piece.path,
            boxes=stay.boxes + piece.boxes,
            leaning=stay.leaning + piece.leaning,
        )
    return stays


def _with_exchanges(stays: list[Stay]) -> Iterator[Stay]:
    """A stay takes the place of one that has ended on its side: of the same tool, else the last to leave."""
    unreplaced: list[Stay] = []
    for stay in stays:
        if stay.end - stay.start < FLICKER_SECONDS - ROUNDING:  # too brief to be trusted
            yield stay
            continue
        # The tracker may hold on to a tool for a moment after the next has appeared.
        gone = [
            each
            for each in unreplaced
            if each.end < stay.start + FLICKER_SECONDS and not _opposite(each, stay)
        ]
        # A tool is not merely coming back if another has since come and gone on its side.
        since = max((each.start for each in gone if _same_side(each, stay)), default=-np.inf)
        stale = [each for each in gone if _same_side(each, stay) and each.end < since]
        old = max(
            (each for each in gone if each not in stale),
            key=lambda each: (each.tool == stay.tool, _same_side(each, stay), each.end),
            default=None,
        )
        unreplaced = [each for each in unreplaced if each is not old and each not in stale] + [stay]
        yield replace(stay, replaces=old.tool) if old and old.tool != stay.tool else stay


def _same_side(one: Stay, other: Stay) -> bool:
    return one.clear_side is not None and one.clear_side == other.clear_side


def _opposite(one: Stay, other: Stay) -> bool:
    return {one.clear_side, other.clear_side} == {"left", "right"}
