"""All the scores of boxes and tracks, over any number of videos."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tracker.core.boxes import NO_ID, BoxTable
from tracker.metrics.clear import clear_scores
from tracker.metrics.detection import detection_scores, localization_accuracy
from tracker.metrics.identity import identity_scores
from tracker.metrics.overlaps import Overlaps
from tracker.metrics.resampling import DRAWS, Floats, Ints, Resampling, end_to_end, mean_over_tools, score
from tracker.metrics.scores import THRESHOLDS, Scores
from tracker.metrics.timeline import derive_ids, lay_out

DERIVED = (
    "The truth has no track ids, so they are derived: a tool's boxes in consecutive labelled frames are "
    "linked by least total centre distance. MOTA, id switches, HOTA, AssA and IDF1 rest on those ids."
)


@dataclass(frozen=True, eq=False)
class BoxedVideo:
    truth: BoxTable
    detections: BoxTable  # before the tracker drops any
    tracks: BoxTable
    frames: Ints  # those to score, rising: boxes in any other frame are left out
    run: Ints  # for each of them, a number that changes at every gap


def evenly_spaced_runs(frames: Ints) -> Ints:
    """Numbers the runs in rising frames, taking any step longer than the shortest as a gap."""
    steps = np.diff(frames, prepend=frames[:1])
    return np.cumsum(steps > steps[1:].min(initial=steps.max(initial=0)))


def score_boxes(
    videos: Sequence[BoxedVideo], tools: Sequence[str], draws: int = DRAWS, operations: Sequence[str] = ()
) -> Scores:
    """Scores one video or more. With no `draws` there are no confidence intervals.

    `operations` names each video's, so that the videos of one are resampled together.
    """
    frames = [video.frames for video in videos]
    operation, run = end_to_end([video.run for video in videos], operations)
    resampling = Resampling.of(operation, run, draws)

    truth = lay_out([video.truth for video in videos], frames, tools)
    derived = bool((truth.identity == NO_ID).any())
    truth = derive_ids(truth, run)
    detected = Overlaps.of(truth, lay_out([video.detections for video in videos], frames, tools))
    accuracy = localization_accuracy(detected, resampling)
    detection = detection_scores(detected, resampling)
    tracked = Overlaps.of(truth, derive_ids(lay_out([video.tracks for video in videos], frames, tools), run))
    tracking = {theta: clear_scores(tracked, float(theta), resampling) for theta in THRESHOLDS}
    identity = identity_scores(tracked, resampling)

    overall = {
        "localization.mean": mean_over_tools(accuracy),
        **{f"tracking.{at}.{key}": tracking[at][key][:, -1] for at in THRESHOLDS for key in ("mota", "motp")},
        **{f"detection.{key}": detection[key][:, -1] for key in ("f1", "ap50", "both_found")},
        **{f"identity.{key}": values[:, -1] for key, values in identity.items()},
    }
    return Scores.model_validate(
        {
            "frames": len(run),
            "boxed_frames": len(run),
            "derived_ids": derived,
            "localization": {
                "mean": score(overall["localization.mean"][0]),
                "per_tool": dict(zip(tools, map(score, accuracy[0]), strict=True)),
            },
            "tracking": {theta: _section(tracking[theta], tools) for theta in THRESHOLDS},
            "detection": _section(detection, tools),
            "identity": _section(identity, tools),
            "intervals": resampling.intervals(overall),
        }
    )


def _section(scores: dict[str, Floats], tools: Sequence[str]) -> dict[str, Any]:
    *each, total = (
        {key: score(values[0, at]) for key, values in scores.items()} for at in range(len(tools) + 1)
    )
    return {**total, "per_tool": dict(zip(tools, each, strict=True))}
