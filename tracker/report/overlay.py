"""A copy of a video with the tracks drawn on: boxes, names, outlines, tips and trails."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, islice
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tracker.core.boxes import NO_ID, Box
from tracker.core.results import UNKNOWN_TOOL, Point
from tracker.formats.results import Results
from tracker.report.colours import tool_colours
from tracker.video.frame import Frame, Rgb
from tracker.video.writer import VideoWriter

TRAIL_SECONDS = 1.0
_MASK_OPACITY = 0.35
_FARTHEST = 1 << 15  # pixels; a hand-written box may lie anywhere
_FONT = cv2.FONT_HERSHEY_SIMPLEX

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Mark:
    """What is drawn of one track in one frame."""

    track_id: int
    tool: str
    box: Box
    tip: Point | None = None
    polygons: Sequence[ArrayLike] = ()  # of the tip
    outline: Sequence[ArrayLike] = ()  # of the whole instrument


def write_overlay(path: Path, frames: Iterable[Frame], fps: float, results: Results) -> None:
    """`frames` are those of the results, at the source's size, and are drawn on in place."""
    marks, artist = _marks(results), Artist(results.description.tools)
    counts = Counter(results.tracks.frame.tolist())
    with VideoWriter(path, fps, quick=True) as writer:
        for frame in frames:
            artist.draw(frame.rgb, frame.time, list(islice(marks, counts[frame.index])))
            step = np.searchsorted(results.frames, frame.index)
            unboxed = list(compress(results.review.tools, results.review.stays[step]))
            artist.caption(frame.rgb, unboxed, bool(results.in_body[step]))
            writer.write(frame.rgb, frame.time)


def _marks(results: Results) -> Iterator[Mark]:
    tracks = results.tracks
    for row, mask in enumerate(results.masks()):
        x, y = tracks.tip[row].tolist()
        box, tip = Box(*tracks.box[row].tolist()), None if math.isnan(x + y) else (x, y)
        shapes = (mask.polygons, mask.outline) if mask else ()
        yield Mark(int(tracks.track_id[row]), str(tracks.tool[row]), box, tip, *shapes)


class Artist:
    """Draws one video's tracks, frame by frame. It touches only the pixels near a tool."""

    def __init__(self, tools: Sequence[str]) -> None:
        self._colours = tool_colours(tools)
        self._trails: dict[int, deque[tuple[float, Point]]] = {}

    def draw(self, rgb: Rgb, time: float, marks: Sequence[Mark]) -> None:
        self._extend_trails(time, marks)
        scale = _scale(rgb)
        thin, thick = round(scale), round(2 * scale)
        coloured = [(mark, self._colours[mark.tool]) for mark in marks]
        for mark, colour in coloured:
            shape = [_pixels(polygon) for polygon in mark.outline or mark.polygons]
            _tint(rgb, shape, colour)
            if mark.outline:
                cv2.polylines(rgb, shape, True, colour, thin, cv2.LINE_AA)
            trail = _pixels([point for _, point in self._trails.get(mark.track_id, ())])
            if len(trail) > 1:
                cv2.polylines(rgb, [trail], False, colour, thick, cv2.LINE_AA)
            cv2.rectangle(rgb, _pixels(mark.box).tolist(), colour, thick)
        for mark, colour in coloured:  # last, so that no other track covers them
            name = mark.tool if mark.track_id == NO_ID else f"{mark.tool} #{mark.track_id}"
            x, y, across, down = _pixels(mark.box).tolist()
            covers_tip = mark.tip and mark.tip[0] < x + across / 2 and mark.tip[1] < y + down / 4
            _label(rgb, name, x, y + down if covers_tip else y, colour)
            if mark.tip:
                for radius, shade in (6, (0, 0, 0)), (4, colour):
                    cv2.circle(rgb, _pixels(mark.tip).tolist(), round(radius * scale), shade, -1, cv2.LINE_AA)

    def caption(self, rgb: Rgb, unboxed: Sequence[str], in_body: bool) -> None:
        """Says at the bottom left what no box shows: a tool that is there on a person's word, or no body."""
        lines = [(f"{tool}, no box", self._colours[tool]) for tool in unboxed]
        lines += [] if in_body else [("Outside the body", self._colours[UNKNOWN_TOOL])]
        bottom = rgb.shape[0]
        for text, colour in lines:
            bottom = _label(rgb, text, 0, bottom, colour)

    def _extend_trails(self, time: float, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if mark.track_id != NO_ID:
                self._trails.setdefault(mark.track_id, deque()).append((time, mark.tip or mark.box.centre))
        for track_id, trail in list(self._trails.items()):
            while trail and time - trail[0][0] > TRAIL_SECONDS:
                trail.popleft()
            if not trail:
                del self._trails[track_id]


def _scale(rgb: Rgb) -> float:
    return max(0.6, min(rgb.shape[:2]) / 480)


def _pixels(coordinates: ArrayLike) -> NDArray[np.int32]:
    return np.rint(coordinates).clip(-_FARTHEST, _FARTHEST).astype(np.int32)


def _tint(rgb: Rgb, polygons: list[NDArray[np.int32]], colour: Colour) -> None:
    if not polygons:
        return
    corners = np.concatenate(polygons).clip(0)
    (left, top), (right, bottom) = corners.min(0).tolist(), corners.max(0).tolist()
    region = rgb[top:bottom, left:right]
    if region.size:
        filled = cv2.fillPoly(region.copy(), polygons, colour, offset=(-left, -top))
        region[:] = cv2.addWeighted(filled, _MASK_OPACITY, region, 1 - _MASK_OPACITY, 0)


def _label(rgb: Rgb, text: str, x: int, y: int, colour: Colour) -> int:
    """A plate that stands on the point, unless that is off the picture. Returns its top."""
    scale = _scale(rgb)
    font_scale, weight, margin = 0.55 * scale, max(1, round(scale)), round(3 * scale)
    (width, height), descent = cv2.getTextSize(text, _FONT, font_scale, weight)
    plate = width + 2 * margin, height + descent + margin
    left = max(0, min(round(x - scale), rgb.shape[1] - plate[0]))
    top = max(0, y - plate[1])
    cv2.rectangle(rgb, (left, top, *plate), colour, cv2.FILLED)
    cv2.putText(
        rgb, text, (left + margin, top + height + margin), _FONT, font_scale, (0, 0, 0), weight, cv2.LINE_AA
    )
    return top
