"""Writes Label Studio's video rectangles as one task with predictions, and the labelling config for them.

Frames count from 1 and boxes are in per cent of the picture. A box shows on its own frame, and moves on to
the next keyframe unless it has `enabled: false`.
"""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from tracker.formats.annotation_file import xml_safe
from tracker.formats.results import Results
from tracker.formats.trajectories import Trajectory, trajectories

_VIDEO, _RECTANGLES = "video", "box"


def write_label_studio(path: Path, results: Results, video_url: str) -> None:
    description = results.description
    fps, repeats = _rate(description.fps)
    # Label Studio shows frame n by seeking to its time at the config's rate. At a steady rate this is
    # the source's own index plus one; where the rate varies, it keeps each box on its picture.
    frames = np.rint(results.times * fps).astype(np.int64) + 1
    count = max(description.source_frames * repeats, int(frames.max(initial=0)) + repeats - 1)
    sizes = results.sizes
    regions = [
        {
            "id": f"track_{track.track_id}_{place}",
            "type": "videorectangle",
            "from_name": _RECTANGLES,
            "to_name": _VIDEO,
            "score": round(float(track.boxes.confidence.mean()), 4),
            "meta": {"text": [f"track {track.track_id}"]},
            "value": {
                "labels": [xml_safe(track.tool)],
                "framesCount": count,
                "duration": count / fps,
                "sequence": _sequence(track, frames[track.steps], sizes[track.steps], fps, repeats),
            },
        }
        for place, track in enumerate(trajectories(results))
    ]
    prediction = {"model_version": f"tooltrack {description.model}", "result": regions}
    task = {"data": {_VIDEO: video_url}, "predictions": [prediction]}
    path.write_text(json.dumps([task], separators=(",", ":")) + "\n", encoding="ascii")


def write_labelling_config(path: Path, results: Results, colours: Sequence[str]) -> None:
    view = ElementTree.Element("View")
    labels = ElementTree.SubElement(view, "Labels", name="tools", toName=_VIDEO)
    for tool, colour in zip(results.tools, colours, strict=True):
        ElementTree.SubElement(labels, "Label", value=xml_safe(tool), background=colour)
    ElementTree.SubElement(
        view, "Video", name=_VIDEO, value=f"${_VIDEO}", frameRate=f"{_rate(results.description.fps)[0]:.12g}"
    )
    ElementTree.SubElement(view, "VideoRectangle", name=_RECTANGLES, toName=_VIDEO)
    ElementTree.indent(view)
    path.write_text(ElementTree.tostring(view, "unicode") + "\n", encoding="utf-8")


def _rate(fps: float) -> tuple[float, int]:
    """The rate to give Label Studio, and how many of its frames each picture then lasts.

    It takes a rate under 1 for the seconds between frames, and inverts it.
    """
    repeats = math.ceil(round(1 / fps, 9))
    return max(1, fps * repeats), repeats


def _sequence(
    track: Trajectory, frames: NDArray[np.int64], sizes: NDArray[np.int64], fps: float, repeats: int
) -> list[dict[str, float]]:
    per_cent = (100 * track.boxes.box / np.tile(sizes, 2)).round(5)
    rows = zip(frames.tolist(), track.ends.tolist(), per_cent.tolist(), strict=True)
    keyframes = {  # by frame, since a burst above the mean rate can put two on one
        frame: {
            "frame": frame,
            "time": round(frame / fps, 4),
            "enabled": not ends or frame < first + repeats - 1,
            "x": x,
            "y": y,
            "width": width,
            "height": height,
            "rotation": 0,
        }
        for first, ends, (x, y, width, height) in rows
        for frame in sorted({first, first + repeats - 1})  # a box keeps still while its picture does
    }
    return list(keyframes.values())
