"""The folder that `track` writes for one input, and that everything else reads."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from tracker.core.digests import digest, file_digest
from tracker.core.errors import UserError
from tracker.core.files import append
from tracker.core.results import UNKNOWN_TOOL, FrameResult, Polygon
from tracker.formats import tracks_csv, view_csv
from tracker.formats.corrected import Corrected, ModelOutput, Review, apply_corrections
from tracker.formats.corrections import CORRECTIONS, Corrections, read_corrections
from tracker.formats.description import Description
from tracker.formats.masks import MaskCursor, MaskedBox, mask_of
from tracker.formats.plain_csv import csv_line
from tracker.formats.presence_csv import presence_header, presence_line, read_presence
from tracker.formats.tracks_csv import TrackTable, read_tracks, track_line
from tracker.formats.view_csv import ViewTable, read_view, view_line

if TYPE_CHECKING:
    import pandas

DESCRIPTION = "description.json"
TRACKS = "tracks.csv"
PRESENCE = "presence.csv"
MASKS = "masks.jsonl"
VIEW = "view.csv"
OVERLAY = "overlay.mp4"

_TIP_REACH = 1.5  # from a box's centre, in its longer side
_DESCRIBE_SECONDS = 0.5
_INTERRUPTED = "Tracking was interrupted, or is still going."


class ResultsWriter:
    """Writes each frame's results as they come, and the description when the block ends without an error.

    with ResultsWriter(folder, description) as writer:
        writer.write(result)

    With `live`, each frame goes to the system at once, and the folder can be read at every moment.
    """

    def __init__(self, folder: Path, description: Description, live: bool = False) -> None:
        self._folder = folder
        self._described = description
        self._live = live
        self._size = description.size
        self._size_changes: dict[int, tuple[int, int]] = {}
        self._frames = 0
        self.source_frames = description.source_frames  # raise it if frames follow the last one written
        self.fault = description.fault  # set it to mark the results as partial

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            self._files = [
                stack.enter_context((self._folder / name).open("wb", buffering=0 if self._live else 1 << 16))
                for name in (MASKS, TRACKS, VIEW, PRESENCE)  # a frame counts once it is in the last
            ]
            headers = tracks_csv.HEADER, view_csv.HEADER, presence_header(self._described.tools)
            self._append("", *map(csv_line, headers))
            if self._live:
                self._describe_unfinished()
            self._stack = stack.pop_all()
        return self

    def write(self, result: FrameResult) -> None:
        tracks = [MaskedBox.of(result.frame, track) for track in result.tracks]
        self._append(
            "".join(track.model_dump_json() + "\n" for track in tracks),
            "".join(track_line(result.time, track) for track in tracks),
            view_line(result),
            presence_line(result),
        )
        if result.size != self._size:
            self._size = self._size_changes[result.frame] = result.size
        self._frames += 1
        self.source_frames = max(self.source_frames, result.frame + 1)
        if self._live and (self._frames == 1 or monotonic() - self._described_at > _DESCRIBE_SECONDS):
            self._describe_unfinished()

    def amend(self, **fields: object) -> None:
        """Sets fields of the description that were not known at the start."""
        self._described = self._described.model_copy(update=fields)

    @property
    def description(self) -> Description:
        """Of what has been written so far."""
        so_far = {
            "frames": self._frames,
            "source_frames": self.source_frames,
            "size_changes": self._size_changes,
            "partial": self._described.partial or self.fault is not None,
            "fault": self.fault,
        }
        return self._described.model_copy(update=so_far)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._stack.close()
        if kind is None:
            self.description.write(self._folder / DESCRIPTION)
        elif self._live:
            with suppress(OSError):  # on a full disk, the last description stands
                self._describe_unfinished()

    def _append(self, *texts: str) -> None:
        if self._live:
            append(self._files, texts)
        else:
            for file, text in zip(self._files, texts, strict=True):
                file.write(text.encode())

    def _describe_unfinished(self) -> None:
        unfinished = {"unfinished": True, "partial": True, "fault": _INTERRUPTED}
        self.description.model_copy(update=unfinished).write(self._folder / DESCRIPTION)
        self._described_at = monotonic()


@dataclass(frozen=True, eq=False)
class Results:
    """One recording's results, as arrays. Lengths are in the source's pixels, and NaN is "not known"."""

    folder: Path
    description: Description
    tracks: TrackTable  # in order of frame, and on no frame that is not in `frames`
    frames: NDArray[np.int64]  # the source's index of each frame processed, rising
    times: NDArray[np.float64]  # (frames,): seconds since the source's first frame
    presence: NDArray[np.float64]  # (frames, the description's tools)
    in_body: NDArray[np.bool_]  # (frames,)
    camera_motion: NDArray[np.float64]  # (frames, 2, 3): takes a point from the last frame processed to this
    views: NDArray[np.float64]  # (frames, 4): x, y, width and height of the endoscope's picture
    applied: Review | None = None  # where corrections have been applied; read `review`

    @cached_property
    def review(self) -> Review:
        """What a person has said of each frame, which may be nothing."""
        nothing = Corrections(recording="", fps=self.description.fps)
        return self.applied or apply_corrections(model_output(self), nothing).review

    @property
    def sizes(self) -> NDArray[np.int64]:
        """The width and height of each frame processed, as (frames, 2). A folder's images may differ."""
        changes = sorted(self.description.size_changes.items())
        sizes = np.array([self.description.size, *(size for _, size in changes)])
        return sizes[np.searchsorted([frame for frame, _ in changes], self.frames, side="right")]

    @property
    def end(self) -> float:
        """The time at which the last frame processed ends: it stands for those left out after it."""
        if not len(self.frames):
            return 0.0
        left = max(1, self.description.source_frames - int(self.frames[-1]))
        return float(self.times[-1] + left / self.description.fps)

    @cached_property
    def tools(self) -> tuple[str, ...]:
        """The description's tools, then `Unknown` if a track has that name."""
        unknown = [UNKNOWN_TOOL] if (self.tracks.tool == UNKNOWN_TOOL).any() else []
        return tuple(dict.fromkeys([*self.description.tools, *unknown]))

    @property
    def digest(self) -> str:
        return results_digest(self.folder)

    def masks(self) -> Iterator[MaskedBox | None]:
        """The line of masks.jsonl for each row of `tracks`; None for a box that a person added or moved."""
        cursor = MaskCursor(self.folder / MASKS, self.description.unfinished)
        for frame, rows in groupby(range(len(self.tracks)), self.tracks.frame.__getitem__):
            masks = cursor.at(frame)
            for row in rows:
                yield mask_of(self.tracks.track_id[row], self.tracks.box[row].tolist(), masks)

    def outlines(self, whole: bool = False) -> Iterator[list[Polygon]]:
        """The polygons of each row of `tracks`: of its tip or, with `whole`, of the whole instrument."""
        for mask in self.masks():
            polygons = ((whole and mask.outline) or mask.polygons) if mask else []
            yield [np.array(polygon) for polygon in polygons]

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each box, with the columns of tracks.csv."""
        import pandas

        tracks = self.tracks
        times = self.times[np.searchsorted(self.frames, tracks.frame)]
        columns = tracks.frame, times, tracks.track_id, tracks.tool, tracks.confidence
        values = *columns, *tracks.box.T, *tracks.tip.T, tracks.angle
        return pandas.DataFrame(dict(zip(tracks_csv.HEADER, values, strict=True)))


def results_digest(folder: Path) -> str:
    """Changes with anything that `read_results` gives, a person's edits and corrections included."""
    paths = [folder / name for name in (DESCRIPTION, TRACKS, PRESENCE, VIEW, CORRECTIONS)]
    parts = [file_digest(path) if path.is_file() else None for path in paths]
    # The masks are most of the bytes, and change only with the tracks.
    masks = (folder / MASKS).stat().st_size if (folder / MASKS).is_file() else None
    return digest(repr([parts, masks]).encode())[:16]


def read_results(folder: Path | str, *, corrected: bool = True) -> Results:
    """The results that `track` wrote in `folder`, with a person's corrections unless `corrected` is false."""
    folder = Path(folder).expanduser()
    description = Description.read(folder / DESCRIPTION)
    tools, unfinished = description.tools, description.unfinished
    presence = read_presence(folder / PRESENCE, tools, unfinished)
    frames = presence.frames
    tracks = read_tracks(folder / TRACKS, (*tools, UNKNOWN_TOOL), unfinished)
    if unfinished:  # the files may be ahead of the description, and of each other
        reached = int(frames.max(initial=-1)) + 1
        description = description.model_copy(update={"frames": len(frames), "source_frames": reached})
        tracks = tracks.select(tracks.frame < reached)
    if len(frames) != description.frames:
        raise UserError(
            f"{folder / PRESENCE} has {len(frames)} frames, but {description.frames} were tracked. "
            "Copy it again, or track the video again with --overwrite."
        )
    for frame in tracks.frame[~np.isin(tracks.frame, frames)][:1]:
        raise UserError(
            f"{folder / TRACKS} has a box on frame {frame}, which was not tracked. Remove its row."
        )
    view = _view(folder / VIEW, description, frames)
    results = Results(
        folder,
        description,
        _without_stray_tips(tracks),
        frames,
        presence.times,
        presence.probabilities,
        view.in_body,
        view.camera_motion,
        view.rectangles,
    )
    if not corrected or not (folder / CORRECTIONS).exists() or not len(frames):
        return results
    corrections = read_corrections(folder, description)
    return with_corrections(results, apply_corrections(model_output(results), corrections))


def _without_stray_tips(tracks: TrackTable) -> TrackTable:
    """A box that a person has moved leaves its tip behind, and a tip that far away is not the tool's."""
    centre = tracks.box[:, :2] + tracks.box[:, 2:] / 2
    reach = _TIP_REACH * tracks.box[:, 2:].max(axis=1, keepdims=True)
    stray = (np.abs(tracks.tip - centre) > reach).any(axis=1)
    tip, angle = np.where(stray[:, None], np.nan, tracks.tip), np.where(stray, np.nan, tracks.angle)
    return replace(tracks, tip=tip, angle=angle)


def model_output(results: Results) -> ModelOutput:
    """Uncorrected results, in the form that corrections are applied to."""
    return ModelOutput(
        tools=results.description.tools,
        thresholds=results.description.thresholds,
        fps=results.description.fps,
        frames=results.frames,
        times=results.times,
        end=results.end,
        sizes=results.sizes,
        in_body=results.in_body,
        presence=results.presence,
        tracks=results.tracks,
    )


def with_corrections(results: Results, corrected: Corrected) -> Results:
    """The description's tools gain the kinds that a person has added."""
    vocabulary = {"tools": corrected.tools, "thresholds": corrected.thresholds}
    tracks = results.tracks.select(corrected.rows)
    return replace(
        results,
        description=results.description.model_copy(update=vocabulary),
        tracks=replace(tracks, track_id=corrected.tracks.track_id, tool=corrected.tracks.tool),
        presence=corrected.presence,
        in_body=corrected.in_body,
        applied=corrected.review,
    )


def _view(path: Path, description: Description, frames: NDArray[np.int64]) -> ViewTable:
    count = len(frames)
    if description.format_version < 2:
        unknown = np.full((count, 2, 3), np.nan), np.full((count, 4), np.nan)
        return ViewTable(frames, np.ones(count, bool), *unknown)
    view = read_view(path, description.unfinished)
    if description.unfinished:
        view = replace(view, **{name: column[:count] for name, column in vars(view).items()})
    if not np.array_equal(view.frames, frames):
        raise UserError(
            f"{path} does not have the frames of {PRESENCE}. "
            "Copy it again, or track the video again with --overwrite."
        )
    return view
