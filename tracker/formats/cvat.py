"""Reads CVAT's XML 1.1, for video or for images.

Frames are the video's own, from 0, whatever the task's start frame and step. A track's box moves linearly
from one keyframe to the next, is absent from a box marked `outside` on, or else stays to the last frame.
"""

import re
from array import array
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID, BoxTable
from tracker.core.errors import UserError
from tracker.core.limits import (
    MAX_ANNOTATION_BOXES,
    MAX_LABELLED_FRAMES,
    MAX_NESTING,
    MAX_TOOL_NAME,
    MAX_TOOLS,
)
from tracker.core.vocabulary import canonical_name
from tracker.formats.annotation_file import Annotations, is_zip, read_member, read_plain

ZIP_MEMBER = "annotations.xml"

_CURE = 'Export the task again as "CVAT for video 1.1".'
_OTHER_SHAPES = {"polygon", "polyline", "points", "ellipse", "cuboid", "mask", "skeleton"}
_SPAN = ("size", "start_frame", "stop_frame", "frame_filter")
_META = {"task": _SPAN, "job": _SPAN, "original_size": ("width", "height")}
_LARGEST = 2**31
# The columns of a parsed box. OWNER tells apart tracks that share an id, and is -1 outside a track.
_OWNER, _ID, _LABEL, _FRAME, _OUTSIDE, _KEYFRAME, _LEFT, _TOP, _RIGHT, _BOTTOM, _ROTATION = range(11)


def read_cvat(path: Path) -> Annotations:
    """Every box that CVAT would show, in order of frame. `path` is the XML, or the ZIP that holds it."""
    data = read_member(path, ZIP_MEMBER) if is_zip(path) else read_plain(path)
    if data is None:
        raise UserError(f"{path} holds no {ZIP_MEMBER}. {_CURE}")
    document = _Document(path, data)
    rows = np.array(document.numbers).reshape(-1, _ROTATION + 1)
    if not len(rows) and document.has_other_shapes:
        raise UserError(f"{path} has shapes, but no rectangle. Mark each tool with a rectangle in CVAT.")
    rows = _shown(path, rows[np.lexsort((rows[:, _FRAME], rows[:, _OWNER]))], *document.span()[1:])
    rows = rows[np.lexsort((rows[:, _ID], rows[:, _FRAME]))]
    tools = np.array([canonical_name(label) for label in document.labels], np.str_)
    boxes = BoxTable(
        rows[:, _FRAME].astype(np.int64),
        rows[:, _ID].astype(np.int64),
        tools[rows[:, _LABEL].astype(np.intp)],
        np.ones(len(rows)),
        _upright(rows),
    )
    return Annotations.of(boxes, document.covered(), document.size())


class _Document:
    """One pass over the XML, which keeps numbers rather than a tree."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.numbers = array("d")
        self.labels: dict[str, int] = {}
        self.has_other_shapes = False
        self._path = path
        self._open: list[str] = []
        self._meta: dict[str, list[str]] = {}
        self._tasks = 0
        self._track = (-1, NO_ID, 0)
        self._images: list[int] = []
        self._image_sizes: set[tuple[int, int]] = set()
        self._parser = expat.ParserCreate()
        # Entities, whether they swell or name a file, can only be declared in a DOCTYPE.
        self._parser.StartDoctypeDeclHandler = lambda *_: self._refuse("CVAT's files have no DOCTYPE")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        try:
            self._parser.Parse(data, True)
        except expat.ExpatError as error:
            self._refuse(f"the XML is broken ({expat.ErrorString(error.code)})")
        except KeyError as error:
            self._refuse(f"<{self._open[-1]}> has no {error.args[0]}")
        except (LookupError, ValueError) as error:
            self._refuse(str(error))

    def span(self) -> tuple[int, int, int | None]:
        """The first frame of the task or job, the distance between its frames, and its last if it says."""
        meta = self._numbers()
        start, step = meta.get("start_frame", 0), meta.get("frame_filter") or 1
        by_size = start + (meta["size"] - 1) * step if "size" in meta else None
        return start, step, meta.get("stop_frame") or by_size  # old tasks give 0 for "to the end"

    def covered(self) -> NDArray[np.int64] | None:
        if self._images:
            return np.unique(self._images)
        start, step, stop = self.span()
        if stop is not None and (stop - start) // step > MAX_LABELLED_FRAMES:
            raise UserError(
                f"{self._path} covers more than the limit of {MAX_LABELLED_FRAMES:,} frames. "
                "Export a shorter part of the video."
            )
        return None if stop is None else np.arange(start, stop + 1, step)

    def size(self) -> tuple[int, int] | None:
        """None where images differ in size: each one's boxes are then in its own pixels."""
        meta = self._numbers()
        sizes = self._image_sizes or {(meta.get("width", 0), meta.get("height", 0))}
        size, *others = sizes
        return size if all(size) and not others else None

    def _numbers(self) -> dict[str, int]:
        return {
            name: int(match[1])
            for name, parts in self._meta.items()
            if (match := re.fullmatch(r"(?:step *= *)?([0-9]{1,9})", "".join(parts).strip()))
        }

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1] if self._open else None
        self._open.append(tag)
        if len(self._open) > MAX_NESTING:
            self._refuse(f"elements are nested beyond the limit of {MAX_NESTING}")
        if tag == "box" and parent == "track":
            self._add(self._track, _count(attributes["frame"]), attributes)
        elif tag == "box" and parent == "image":
            self._add((-1, NO_ID, self._label(attributes)), self._images[-1], attributes)
        elif parent is None and tag != "annotations":
            self._refuse(f"it starts with <{tag}>, not CVAT's <annotations>")
        elif tag == "track":
            self._track = (self._track[0] + 1, _count(attributes["id"]), self._label(attributes))
        elif tag == "image":
            self._images.append(_count(attributes["id"]))
            self._image_sizes.add(
                (_count(attributes.get("width", "0")), _count(attributes.get("height", "0")))
            )
        elif tag in _OTHER_SHAPES:
            self.has_other_shapes = True
        elif tag == "task":
            self._tasks += 1
            if self._tasks > 1:
                self._refuse("it is a project of several tasks, where one video is needed")
        elif tag in _META.get(parent or "", ()):
            self._parser.CharacterDataHandler = self._meta.setdefault(tag, []).append

    def _end(self, tag: str) -> None:
        self._open.pop()
        if tag != "box":
            self._parser.CharacterDataHandler = None

    def _add(self, owner: tuple[int, int, int], frame: int, box: dict[str, str]) -> None:
        left, top, right, bottom = float(box["xtl"]), float(box["ytl"]), float(box["xbr"]), float(box["ybr"])
        rotation = float(box.get("rotation", 0))
        if not (-_LARGEST < left <= right < _LARGEST and -_LARGEST < top <= bottom < _LARGEST):
            raise ValueError("xtl, ytl, xbr and ybr are not the top left and bottom right of a box")
        if not abs(rotation) <= 360:
            raise ValueError(f"{rotation} is not a rotation in degrees")
        flags = box.get("outside") == "1", box.get("keyframe") != "0"
        self.numbers.extend((*owner, frame, *flags, left, top, right, bottom, rotation))

    def _label(self, attributes: dict[str, str]) -> int:
        label = attributes["label"]
        index = self.labels.setdefault(label, len(self.labels))
        if index >= MAX_TOOLS or len(label) > MAX_TOOL_NAME:
            raise ValueError(f"the limit is {MAX_TOOLS} labels, of {MAX_TOOL_NAME} characters each")
        return index

    def _refuse(self, fault: str) -> NoReturn:
        raise UserError(f"{self._path}, line {self._parser.CurrentLineNumber}: {fault}. {_CURE}") from None


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise ValueError(f"{text[:20]!r} is not a frame number, a size or an id")
    return int(text)


def _shown(path: Path, rows: NDArray[np.float64], step: int, stop: int | None) -> NDArray[np.float64]:
    """A row for each frame in which a box shows, from rows in order of track and frame."""
    if not len(rows):
        return rows
    frame, tracked, keyframe = rows[:, _FRAME], rows[:, _OWNER] >= 0, rows[:, _KEYFRAME] > 0
    continues = tracked & np.append(rows[1:, _OWNER] == rows[:-1, _OWNER], False)
    following = np.arange(len(rows)) + continues
    twice = np.flatnonzero(continues & (frame[following] == frame))
    if len(twice):
        track, at = rows[twice[0], [_ID, _FRAME]]
        raise UserError(f"{path}: track {track:.0f} has two boxes in frame {at:.0f}. {_CURE}")
    stop = int(frame.max()) if stop is None else stop
    span = np.where(continues, frame[following], stop + 1) - frame
    # CVAT's own exports list the boxes between keyframes, so a hole beside one of those is a deleted frame.
    fills = tracked & keyframe & keyframe[following]
    # They also write a lone rectangle as a track, and leave it open if it is on the last frame but one.
    fills &= continues | np.append(False, continues[:-1]) | (frame + step != stop)
    counts = np.where(fills, np.maximum(np.ceil(span / step), 1), 1).astype(np.int64)
    counts[rows[:, _OUTSIDE] > 0] = 0
    if counts.sum() > MAX_ANNOTATION_BOXES:
        raise UserError(
            f"{path} comes to more than the limit of {MAX_ANNOTATION_BOXES:,} boxes. "
            "Check its frame numbers, or export a shorter part of the video."
        )
    origin = np.repeat(np.arange(len(rows)), counts)
    ahead = (np.arange(len(origin)) - np.repeat(np.cumsum(counts) - counts, counts)) * step
    change = rows[following, _LEFT:] - rows[:, _LEFT:]
    change[:, -1] = (change[:, -1] + 180) % 360 - 180  # a box turns the short way round
    shown = rows[origin]
    shown[:, _FRAME] += ahead
    shown[:, _LEFT:] += change[origin] * (ahead / np.maximum(span[origin], 1))[:, None]
    return shown


def _upright(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """The upright box around each rectangle, which CVAT turns about its centre."""
    corner = rows[:, [_LEFT, _TOP]]
    sides = rows[:, [_RIGHT, _BOTTOM]] - corner
    angle = np.radians(rows[:, [_ROTATION]])
    around = sides * np.abs(np.cos(angle)) + sides[:, ::-1] * np.abs(np.sin(angle))
    return np.hstack([corner - (around - sides) / 2, around])
