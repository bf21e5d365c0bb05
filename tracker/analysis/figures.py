"""The figures of one operation, as every page and table gives them. docs/study.md defines them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tracker.analysis.motion import SAMPLES_A_SECOND, TICK, Motion, measure_motion
from tracker.analysis.stays import Stay, find_stays
from tracker.analysis.visits import ROUNDING, Visits, covered, find_visits, frame_edges, runs
from tracker.core.errors import UserError
from tracker.formats.results import PRESENCE, Results

DEFINITIONS = 1  # raise it when a figure's definition changes, so that stored figures are made again
IDLE_SPEED = 0.02  # picture widths a second
IDLE_SECONDS = 1.0

_LEAST_FPS = 0.95 * SAMPLES_A_SECOND
_LEAST_CAMERA_SHARE = 0.5

Spans = NDArray[np.float64]  # (spans, 2): a start and an end, in seconds


@dataclass(frozen=True, eq=False)
class ToolFigures:
    tool: str
    spans: Spans  # in view
    seconds: float
    share: float  # of the time tracked
    entries: int
    path_pixels: float
    path_widths: float
    speed: float | None  # picture widths a second
    smoothness: float | None  # log dimensionless jerk: nearer to zero is smoother
    places: NDArray[np.float64]  # (boxes, 2): each box's tip, as fractions of the picture
    dwell: NDArray[np.float64]  # the seconds that each box stands for


@dataclass(frozen=True, eq=False)
class Figures:
    start: float  # seconds since the recording's first frame
    seconds: float
    fps: float  # of the frames tracked
    partial: bool
    checked_share: float  # of the time tracked
    view_width: float | None  # of the endoscope's view, in picture widths
    outside: Spans
    idle: Spans
    tools: tuple[ToolFigures, ...]  # one for each of the results' tools
    stays: tuple[Stay, ...]
    caveats: tuple[str, ...]  # sentences on what these results cannot support

    @property
    def seconds_in_body(self) -> float:
        return max(0.0, self.seconds - _total(self.outside))

    @property
    def idle_seconds(self) -> float:
        return _total(self.idle)

    @property
    def exchanges(self) -> int:
        return sum(stay.replaces is not None for stay in self.stays)

    @property
    def left_share(self) -> float | None:
        """Of the path of all tools that have a side. None if they did not move."""
        left, right = (
            sum(stay.path for stay in self.stays if stay.side == side) for side in ("left", "right")
        )
        return left / (left + right) if left + right > 1e-9 else None


def analyse(results: Results) -> Figures:
    edges = frame_edges(results)
    if not len(results.times) or (np.diff(edges, prepend=0) < 0).any():
        raise UserError(
            f"{results.folder / PRESENCE} has no frames, or times that fall. "
            "Track the video again with --overwrite."
        )
    visits = find_visits(results)
    motion = measure_motion(results, visits)
    stays = find_stays(results, visits, motion)
    seconds = float(edges[-1] - edges[0])
    # The last frame is left out, since the recording's end may cut it short.
    fps = (len(edges) - 2) / float(edges[-2] - edges[0]) if edges[-2] > edges[0] else 1 / seconds
    view_widths = (results.views[:, 2] / results.sizes[:, 0])[results.in_body & (results.views[:, 2] > 0)]
    return Figures(
        start=float(edges[0]),
        seconds=seconds,
        fps=fps,
        partial=results.description.partial,
        checked_share=_total(edges[runs(results.review.checked)]) / seconds,
        view_width=float(np.median(view_widths)) if len(view_widths) else None,
        outside=edges[runs(~results.in_body)],
        idle=_idle(results, motion),
        tools=tuple(_tool(results, place, visits, motion, stays, fps) for place in range(len(results.tools))),
        stays=tuple(stays),
        caveats=_caveats(results, fps),
    )


def _total(spans: Spans) -> float:
    return float(np.diff(spans).sum())


def _tool(
    results: Results, place: int, visits: Visits, motion: Motion, stays: list[Stay], fps: float
) -> ToolFigures:
    tool, edges, sizes, review = results.tools[place], frame_edges(results), results.sizes, results.review
    own = visits.tool == place
    steps, tips = visits.step[own[visits.visit]], visits.tip[own[visits.visit]]
    in_view = np.bincount(steps, minlength=len(sizes)) > 0
    if tool in review.tools:
        in_view |= review.stays[:, review.tools.index(tool)]
    spans, moves = edges[runs(in_view)], own[motion.visit]
    path, followed = motion.widths[moves], float(motion.seconds[moves].sum())
    widths = sizes[np.searchsorted(results.times, motion.start[moves]).clip(max=len(sizes) - 1), 0]
    smoothness = motion.smoothness[own[motion.window_visit]]
    return ToolFigures(
        tool=tool,
        spans=spans,
        seconds=_total(spans),
        share=_total(spans) / float(edges[-1] - edges[0]),
        entries=sum(stay.tool == tool for stay in stays),
        path_pixels=float(path @ widths),
        path_widths=float(path.sum()),
        speed=float(path.sum()) / followed if followed else None,
        smoothness=float(np.median(smoothness)) if len(smoothness) and fps >= _LEAST_FPS else None,
        places=np.stack([tips.real, tips.imag], axis=1) / sizes[steps],
        dwell=np.diff(edges)[steps],
    )


def _idle(results: Results, motion: Motion) -> Spans:
    """A tool that has no box may be moving, so it is never taken for idle."""
    edges = frame_edges(results)
    moving = np.stack([motion.start, motion.start + TICK], axis=1)
    moving = moving[motion.widths > IDLE_SPEED * motion.seconds]
    busy = covered(np.searchsorted(results.times, moving - ROUNDING), len(results.times))
    spans = edges[runs(results.in_body & ~busy & ~results.review.stays.any(axis=1))]
    return spans[np.diff(spans)[:, 0] > IDLE_SECONDS + ROUNDING]


def _caveats(results: Results, fps: float) -> tuple[str, ...]:
    description, tracks = results.description, results.tracks
    camera = ~np.isnan(results.camera_motion[1:, 0, 0][results.in_body[1:]])
    caveats = {
        "The frame rate was assumed, so every time and speed rests on a guess.": description.fps_assumed,
        f"Tracked at under {SAMPLES_A_SECOND} fps, so paths are too short and smoothness is not given.": (
            fps < _LEAST_FPS
        ),
        "The camera's motion was mostly not measured, so it counts as the tools' own.": (
            len(camera) and camera.mean() < _LEAST_CAMERA_SHARE
        ),
        "The results have no tips, so paths follow the centres of boxes, and sides go by place.": (
            len(tracks) and np.isnan(tracks.tip).all()
        ),
        "The model cannot tell when the camera is outside the body, so unchecked time counts as inside.": (
            not description.finds_outside and not results.review.checked.all()
        ),
    }
    return tuple(caveat for caveat, holds in caveats.items() if holds)
