"""Our tracker against ByteTrack of roboflow/trackers, on the same detections.

docs/trackers.md says how to install the rival. TOOLTRACK_BENCHMARK_CLIPS may name a folder of real videos.
"""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

import tracker
from benchmarks.harness import Row
from tests.support.detections import MASK, crossing_video, score_tracks
from tracker.core.boxes import Box
from tracker.core.results import UNKNOWN_TOOL, Detection, TrackedBox
from tracker.core.tool_facts import known_facts
from tracker.tracking.tracker import Tracker

Video = list[tuple[dict[int, Box], Sequence[Detection]]]  # each frame's true boxes by id, and its detections

SEEDS = range(200, 210)  # no constant was chosen on these
STAY = 50  # frames: in real clips, the shortest stay, and the shortest gap between two


def measure(work: Path) -> list[Row]:
    if not find_spec("trackers"):
        return [Row("ByteTrack is not installed, so nothing was compared", float("nan"), "")]
    rows = []
    for fps, seconds in (25, 60), (5, 60), (1, 240):
        rows += _compare(f"Crossings at {fps} fps", [crossing_video(s, seconds, fps) for s in SEEDS], fps)
        videos = [crossing_video(seed, seconds, fps, directed=True) for seed in SEEDS]
        switches = _score(videos, partial(_ours, fps=fps, directed=True))[0]
        rows.append(Row(f"Crossings at {fps} fps: our id switches, given directions", switches, ""))
    if folder := os.environ.get("TOOLTRACK_BENCHMARK_CLIPS"):
        model = tracker.load()
        clips = [[result.detections for result in model.track(path)] for path in Path(folder).glob("*.mp4")]
        rows += _compare("Real clips", [_with_stays(clip) for clip in clips], 25)
    return rows


def _compare(name: str, videos: list[Video], fps: float) -> list[Row]:
    switches, mota, seconds = _score(videos, partial(_ours, fps=fps))
    # The better of its default memory and one as long as ours, both in frames at 30 fps.
    rival = min(_score(videos, partial(_byte_track, fps=fps, buffer=buffer)) for buffer in (30, 100))
    return [
        Row(f"{name}: our id switches", switches, ""),
        Row(f"{name}: ByteTrack's", rival[0], ""),
        Row(f"{name}: ours against ByteTrack's", switches / max(rival[0], 1), "×", "at most 0.5×"),
        Row(f"{name}: our MOTA", 100 * mota, "%"),
        Row(f"{name}: ByteTrack's", 100 * rival[1], "%"),
        Row(f"{name}: time of `update`, against ByteTrack's", seconds / rival[2], "×", "at most 1×"),
    ]


def _score(
    videos: list[Video], follow: Callable[[Video], tuple[list[Any], float]]
) -> tuple[int, float, float]:
    """Id switches, mean MOTA and seconds."""
    runs = [follow(video) for video in videos]
    scores = [score_tracks(tracks, video) for (tracks, _), video in zip(runs, videos, strict=True)]
    mota = np.mean([score.mota for score in scores if score.mota is not None])
    return sum(score.id_switches for score in scores), float(mota), sum(seconds for _, seconds in runs)


def _inputs(video: Video) -> Iterator[Any]:
    import supervision

    for _, found in video:
        yield supervision.Detections(
            np.array([each.box.xyxy for each in found]).reshape(-1, 4),
            confidence=np.array([each.confidence for each in found]),
            data={"class_name": np.array([each.tool for each in found])},
        )


def _timed(update: Callable[[Any], Any], frames: list[Any]) -> tuple[list[Any], float]:
    start = time.thread_time()
    return [update(frame) for frame in frames], time.thread_time() - start


def _ours(video: Video, fps: float, directed: bool = False) -> tuple[list[Any], float]:
    return _timed(Tracker(fps).update, [found for _, found in video] if directed else list(_inputs(video)))


def _byte_track(video: Video, fps: float, buffer: int) -> tuple[list[Any], float]:
    from trackers import ByteTrackTracker

    frames, seconds = _timed(ByteTrackTracker(buffer, fps).update, list(_inputs(video)))
    return [
        [
            TrackedBox("", 1, Box(left, top, right - left, bottom - top), MASK, track_id + 1)
            for (left, top, right, bottom), track_id in zip(each.xyxy, each.tracker_id, strict=True)
            if track_id >= 0
        ]
        for each in frames
    ], seconds


def _with_stays(clip: Sequence[Sequence[Detection]]) -> Video:
    """Real clips have no true ids. But a tool of which there is only one is the same throughout a stay."""
    stays: list[dict[int, Box]] = []
    latest: dict[str, dict[int, Box]] = {}
    for index, found in enumerate(clip):
        for each in sorted(found, key=lambda each: each.confidence):
            if each.tool != UNKNOWN_TOOL and not known_facts(each.tool).several:
                if each.tool not in latest or index - max(latest[each.tool]) > STAY:
                    stays.append({})
                    latest[each.tool] = stays[-1]
                latest[each.tool][index] = each.box
    stays = [stay for stay in stays if len(stay) >= STAY]
    return [
        ({key: stay[index] for key, stay in enumerate(stays, 1) if index in stay}, found)
        for index, found in enumerate(clip)
    ]
