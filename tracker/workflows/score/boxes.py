"""Tracks beside true boxes, video by video."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from tracker.core.boxes import NO_ID, BoxTable
from tracker.core.errors import UserError
from tracker.core.limits import MAX_BOXES_IN_FRAME
from tracker.core.results import UNKNOWN_TOOL
from tracker.core.vocabulary import distinct_tools, tool_key
from tracker.formats.annotation_file import Annotations
from tracker.metrics.boxes import BoxedVideo
from tracker.metrics.pooling import ScoredVideo
from tracker.workflows.score.alignment import Frames, align
from tracker.workflows.score.inputs import Inputs, VideoBoxes, some

ANY_TOOL = "Any"
_FARTHEST = 1e9  # pixels; much further, and areas overflow


def against_boxes(
    truths: Sequence[Path], tracks: Sequence[Path], inputs: Inputs, frames: Frames, check: bool
) -> tuple[list[ScoredVideo], list[str]]:
    """The videos to score, and their tools. Lists of one length are paired in order; others, by name."""
    groups = [([one], [other]) for one, other in zip(truths, tracks, strict=False)]
    pairs = [
        pair
        for true, found in (groups if len(truths) == len(tracks) else [(list(truths), list(tracks))])
        for pair in _pairs(true, found, inputs)
    ]
    videos = []
    for truth, found in pairs:
        for each in (truth, found):
            _check(each.path, each.boxes)
        videos.append(align(truth, found, frames, check, partial(inputs.note, video=truth.name)))
    for side in zip(*pairs, strict=True):
        nameless = [each for each in side if "" in each.boxes.tool]
        if 0 < len(nameless) < sum(len(each.boxes) > 0 for each in side):
            raise UserError(
                f"{nameless[0].path} names no tool in {nameless[0].name}, though other videos have names. "
                "Name every box, or none."
            )
    videos, tools = _shared_vocabulary(videos, inputs)

    names = [truth.name for truth, _ in pairs]
    if len(set(names)) < len(names):
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    scored = zip(pairs, names, videos, strict=True)
    return [
        ScoredVideo("truth", truth.operation or name, boxes=each) for (truth, _), name, each in scored
    ], tools


def _pairs(
    truths: Sequence[Path], tracks: Sequence[Path], inputs: Inputs
) -> Iterator[tuple[VideoBoxes, VideoBoxes]]:
    true = [video for path in truths for video in inputs.boxes(path, "truth")]
    found = [video for path in tracks for video in inputs.boxes(path, "tracks", truths[0])]
    if len(true) == len(found) == 1:
        yield true[0], found[0]
        return
    places = f"{', '.join(map(str, tracks))} has no tracks"
    partners = {video: _partner(video, true, found) for video in true}
    missing = [video.name for video, partner in partners.items() if partner is None]
    # A file that names its videos has no row for one in which nothing was found.
    one_file = len({video.path for video in found}) == 1
    silent = one_file and found[0].named
    if len(missing) == len(true) or (missing and not one_file):
        raise UserError(
            f"{places} of {some(missing)}, but has {some([video.name for video in found])}. Give each video "
            "of the truth a file of its name, empty if nothing was found, or leave it out of --truth."
        )
    if missing:
        counted = "so all their boxes count as missed" if silent else "which are left out"
        inputs.note(f"There are no tracks of {some(missing)}, {counted}.")
    if extra := [video.name for video in found if video not in partners.values()]:
        inputs.note(f"There is no truth for {some(extra)}, which are left out.")
    for video, partner in partners.items():
        if partner or silent:
            yield video, partner or replace(found[0], boxes=Annotations.of(BoxTable.from_rows([])))


def _partner(video: VideoBoxes, true: Sequence[VideoBoxes], found: Sequence[VideoBoxes]) -> VideoBoxes | None:
    """By its whole name or, where that tells it from the rest of the truth, by the name's last part."""
    for key in (
        str,
        lambda name: name.casefold().rpartition("/")[2].removesuffix(Path(name).suffix.casefold()),
    ):
        wanted = key(video.name)
        alike = [other for other in found if key(other.name) == wanted]
        if len(alike) > 1:
            raise UserError(
                f"{alike[0].path} and {alike[1].path} both hold tracks of {video.name}. Give one."
            )
        if alike and (twins := [other for other in true if other is not video and key(other.name) == wanted]):
            raise UserError(
                f"{video.path} and {twins[0].path} could both be the truth of {alike[0].name}. Give one."
            )
        if alike:
            return alike[0]
    return None


def _shared_vocabulary(videos: list[BoxedVideo], inputs: Inputs) -> tuple[list[BoxedVideo], list[str]]:
    sides = {"truth": [video.truth for video in videos], "tracks": [video.tracks for video in videos]}
    for side, tables in sides.items():
        if not any(map(len, tables)):
            inputs.note(f"There are no boxes in the {side}.")
    if any(NO_ID in table.track_id for table in sides["tracks"]):
        inputs.note("The tracks have boxes without ids, which are linked by least total centre distance.")
    if unnamed := [side for side, tables in sides.items() if any("" in table.tool for table in tables)]:
        inputs.note(f"There are no tool names in the {' or '.join(unnamed)}, so any box may match any.")
        pooled = [(video, _without_tools(video.truth), _without_tools(video.tracks)) for video in videos]
        return [replace(video, truth=a, detections=b, tracks=b) for video, a, b in pooled], [ANY_TOOL]

    named = {side: _tools(tables) for side, tables in sides.items()}
    numbered = [side for side, names in named.items() if all(map(str.isdecimal, names))]
    if all(named.values()) and len(numbered) == 1:
        raise UserError(
            f"The tools of the {numbered[0]} are numbers ({some(named[numbered[0]])}), and the others are "
            "names, so no box could match. Write each tool's name."
        )
    true = named["truth"]
    extra = _tools(sides["truth"] + sides["tracks"])[len(true) :]
    if unknown := [tool for tool in extra if tool_key(tool) == tool_key(UNKNOWN_TOOL)]:
        extra.remove(unknown[0])
        inputs.note(f"A box of {UNKNOWN_TOOL} names no tool, so it is neither a match nor a false positive.")
    if true and extra:
        inputs.note(f"The truth has no box of {', '.join(extra)}, so each such box is a false positive.")
    return videos, true + extra or [ANY_TOOL]


def _check(path: Path, boxes: BoxTable) -> None:
    frames, counts = np.unique(boxes.frame, return_counts=True)
    if counts.max(initial=0) > MAX_BOXES_IN_FRAME:
        raise UserError(
            f"{path} has {counts.max():,} boxes in {_frame(frames[counts.argmax()])}, past the limit of "
            f"{MAX_BOXES_IN_FRAME:,}. Check its frame numbers, or drop the least confident boxes."
        )
    for frame in boxes.frame[(np.abs(boxes.box) > _FARTHEST).any(axis=1)][:1]:
        raise UserError(f"{path} has a box far beyond any picture in {_frame(frame)}. Give boxes in pixels.")
    nameless = boxes.frame[boxes.tool == ""]
    if 0 < len(nameless) < len(boxes):
        raise UserError(f"{path} names no tool for a box in {_frame(nameless[0])}. Name every box, or none.")
    if (row := _repeated_id(boxes)) is not None:
        raise UserError(
            f"{path} has two boxes with the id {boxes.track_id[row]} in {_frame(boxes.frame[row])}. "
            "Give each its own id, and keep one video to a file."
        )


def _frame(index: int) -> str:
    return f"frame {index} (counting from 0)"


def _repeated_id(boxes: BoxTable) -> int | None:
    """A row whose id another box of its tool has in the same frame."""
    keys = np.stack([np.unique(boxes.tool, return_inverse=True)[1], boxes.track_id, boxes.frame])
    order = np.lexsort(keys)
    repeats = order[1:][~np.diff(keys[:, order]).any(axis=0)]
    return next(iter(repeats[boxes.track_id[repeats] != NO_ID]), None)


def _without_tools(boxes: BoxTable) -> BoxTable:
    pooled = replace(boxes, tool=np.full(len(boxes), ANY_TOOL))
    if _repeated_id(pooled) is None:
        return pooled
    # This tracker counts ids afresh for each tool.
    tool, track = (np.unique(column, return_inverse=True)[1] for column in (boxes.tool, boxes.track_id))
    return replace(pooled, track_id=np.where(boxes.track_id == NO_ID, NO_ID, tool * len(boxes) + track))


def _tools(tables: Iterable[BoxTable]) -> list[str]:
    return distinct_tools(name for table in tables for name in np.unique(table.tool).tolist())
