"""MOTChallenge text: `frame,id,left,top,width,height,conf,…`, with frames, ids and pixels counted from 1.

Results and MOT15 truth have ten columns, which end in world coordinates. Later truth has nine, which end in
a class and a visibility; CVAT names the classes in a `labels.txt` beside it.
"""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID, BoxTable
from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOL_NAME, MAX_TOOLS
from tracker.core.vocabulary import canonical_name
from tracker.formats.annotation_file import is_zip, read_member, read_plain
from tracker.formats.columns import box_numbers
from tracker.formats.results import Results
from tracker.formats.table import Table, decode_text

ZIP_MEMBER = "gt.txt"
LABELS = "labels.txt"

_COLUMNS = ("frame", "id", "left", "top", "width", "height", "conf", "class", "visibility", "z")
_FRAME, _ID, _LEFT, _TOP, _WIDTH, _HEIGHT, _CONF, _CLASS = range(8)
_FIRST_PIXEL = np.array([1, 1, 0, 0])
_CURE = "Each row of a MOTChallenge file is frame,id,left,top,width,height and up to four more numbers."
_FIRST_ROW = re.compile(r"([-+.0-9][-+.0-9eE]*[,;\t| ]+){2}")
_HEADER = re.compile(r"(?i)\W*frame.*id.*(left|x).*(top|y).*(width|\bw\b).*(height|\bh\b)")


def read_mot(path: Path) -> BoxTable:
    """In order of frame. `path` is the text, or CVAT's ZIP that holds it."""
    data = read_member(path, ZIP_MEMBER) if is_zip(path) else read_plain(path)
    if data is None:
        raise UserError(f'{path} holds no {ZIP_MEMBER}. Export the task again as "MOT 1.1".')
    table = _table(path, decode_text(data, path).splitlines())
    frames = table.integers(_FRAME)
    for row in np.flatnonzero(frames < 1)[:1]:
        raise table.bad_cell(row, _FRAME, "MOTChallenge counts frames from 1.")
    box = box_numbers(table, (_LEFT, _TOP, _WIDTH, _HEIGHT))
    width = len(table.header)
    confidence = table.numbers(_CONF) if width > _CONF else np.ones(len(table))
    tools = _tools(table) if _CLASS < width < len(_COLUMNS) else np.full(len(table), "")
    boxes = BoxTable(
        frames - 1, np.maximum(table.integers(_ID), NO_ID), tools, confidence, box - _FIRST_PIXEL
    )
    order = np.argsort(frames, kind="stable")
    is_flag = confidence.any() and np.isin(confidence, (0, 1)).all()  # as in truth, where 0 says "ignore"
    return boxes.select(order[confidence[order] == 1] if is_flag else order)


def write_mot(path: Path, results: Results) -> None:
    """A tracker's results. They name no class, because TrackEval refuses any but the pedestrian's."""
    endings = (f"{confidence:.4f},-1,-1,-1" for confidence in results.tracks.confidence.tolist())
    path.write_bytes(_text(results.tracks, endings))


def write_mot_zip(path: Path, results: Results) -> None:
    """A draft of the truth, with the tools' names, in the archive that CVAT and Datumaro take."""
    tools = results.tools
    endings = {tool: f"1,{number},1" for number, tool in enumerate(tools, 1)}
    members = {
        ZIP_MEMBER: _text(results.tracks, map(endings.__getitem__, results.tracks.tool.tolist())),
        LABELS: "".join(" ".join(tool.splitlines()) + "\n" for tool in tools).encode(),
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():  # a bare ZipInfo has a fixed date, so equal exports are equal
            archive.writestr(zipfile.ZipInfo(f"gt/{name}"), data, zipfile.ZIP_DEFLATED)


def _text(tracks: BoxTable, endings: Iterable[str]) -> bytes:
    rows = zip(
        tracks.frame.tolist(),
        tracks.track_id.tolist(),
        (tracks.box + _FIRST_PIXEL).tolist(),
        endings,
        strict=True,
    )
    return "".join(
        f"{frame + 1},{track_id},{x:.2f},{y:.2f},{width:.2f},{height:.2f},{ending}\n"
        for frame, track_id, (x, y, width, height), ending in rows
    ).encode()


def _table(path: Path, lines: list[str]) -> Table:
    """The format has no header, so the first row of numbers sets the separator and the width."""
    lines = [line.replace('"', "").strip(" \t,;|") for line in lines]
    start = next((number for number, line in enumerate(lines) if _FIRST_ROW.match(line)), len(lines))
    headed = False
    for number, line in enumerate(lines[:start], 1):
        if len(re.split(r"[,;\t|]", line)) > _HEIGHT:
            headed = True
            if not _HEADER.match(line[:100]):
                raise UserError(f"{path}, row {number}: these are not MOTChallenge's columns. {_CURE}")
    if start == len(lines):
        if any(lines) and not headed:
            raise UserError(f"{path} has no row of numbers. {_CURE}")
        return Table(path, _COLUMNS, [], [()] * len(_COLUMNS), ".")
    separator = next((mark for mark in ";\t|," if mark in lines[start]), None)
    if separator == "," and re.search(r"[0-9] +[-0-9]", lines[start]):  # spaces, with decimal commas
        separator = None
    numbers = [number for number, line in enumerate(lines[start:], start + 1) if line]
    rows = [lines[number - 1].replace(" ", "" if separator else " ").split(separator) for number in numbers]
    width = len(rows[0])
    for number, row in zip(numbers, rows, strict=True):
        if len(row) != width or not _HEIGHT < width <= len(_COLUMNS):
            raise UserError(f"{path}, row {number} has {len(row)} values. {_CURE} All rows must be as long.")
    return Table(
        path, _COLUMNS[:width], numbers, list(zip(*rows, strict=True)), "," if separator == ";" else "."
    )


def _tools(table: Table) -> NDArray[np.str_]:
    """A class is a line of labels.txt, from 1. Without that file the boxes name no tool."""
    path, beside = table.path, table.path.with_name(LABELS)
    data = read_member(path, LABELS) if is_zip(path) else read_plain(beside) if beside.is_file() else None
    if data is None:
        return np.full(len(table), "")
    labels = decode_text(data, path if is_zip(path) else beside).rstrip().splitlines()
    if len(labels) > MAX_TOOLS or any(len(label) > MAX_TOOL_NAME for label in labels):
        raise UserError(
            f"The {LABELS} of {path} is past the limit of {MAX_TOOLS} names, of {MAX_TOOL_NAME} characters "
            "each. List only the tools in it."
        )
    classes = table.integers(_CLASS)
    for row in np.flatnonzero((classes != -1) & ((classes < 1) | (classes > len(labels))))[:1]:
        raise table.bad_cell(row, _CLASS, f"A class is a line of {LABELS}, from 1 to {len(labels)}.")
    return np.array(["", *map(canonical_name, labels)])[np.maximum(classes, 0)]
