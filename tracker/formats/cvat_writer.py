"""Writes CVAT for video 1.1. Every box is a keyframe, so CVAT fills in the frames that `--fps` left out."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

import numpy as np

from tracker.core.boxes import NO_ID
from tracker.formats.annotation_file import xml_safe
from tracker.formats.results import Results
from tracker.formats.trajectories import trajectories


def write_cvat(path: Path, results: Results, colours: Sequence[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write('<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n  <version>1.1</version>\n')
        file.write(f"  {_meta(results, colours)}\n")
        file.writelines(_tracks(results))
        file.write("</annotations>\n")


def frame_step(results: Results) -> int:
    """The step of a task that holds just the frames processed; 1 if they are not evenly spaced."""
    distances = np.unique(np.diff(results.frames))
    return int(distances[0]) if len(distances) == 1 else 1


def _meta(results: Results, colours: Sequence[str]) -> str:
    description, frames, step = results.description, results.frames, frame_step(results)
    start, stop = (int(frames[0]), int(frames[-1])) if len(frames) else (0, 0)
    meta = ElementTree.Element("meta")
    task = _child(
        meta,
        "task",
        name="tooltrack",
        size=(stop - start) // step + 1,
        mode="interpolation",
        overlap=0,
        start_frame=start,
        stop_frame=stop,
        frame_filter=f"step={step}" if step > 1 else "",
    )
    labels = _child(task, "labels")
    for tool, colour in zip(results.tools, colours, strict=True):
        _child(labels, "label", name=tool, color=colour, type="rectangle", attributes="")
    _child(task, "original_size", width=description.size[0], height=description.size[1])
    ElementTree.indent(meta, level=1)
    return ElementTree.tostring(meta, "unicode")


def _child(parent: ElementTree.Element, tag: str, **fields: object) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag)
    for name, value in fields.items():
        ElementTree.SubElement(element, name).text = xml_safe(str(value))
    return element


def _tracks(results: Results) -> Iterator[str]:
    # A track leaves on the next frame processed, which a task has whether its step is 1 or ours.
    # After the last there is none to name: CVAT refuses a box on a frame that its task lacks.
    following = [*results.frames[1:].tolist(), None]
    spare_id = int(results.tracks.track_id.max(initial=0))
    for track in trajectories(results):
        spare_id += track.track_id == NO_ID
        track_id = spare_id if track.track_id == NO_ID else track.track_id
        yield f'  <track id="{track_id}" label={quoteattr(xml_safe(track.tool))} source="auto">\n'
        columns = track.boxes.frame, track.boxes.box, track.steps, track.ends
        for frame, (x, y, width, height), step, ends in zip(
            *(each.tolist() for each in columns), strict=True
        ):
            rest = (
                f'occluded="0" keyframe="1" xtl="{x:.2f}" ytl="{y:.2f}" '
                f'xbr="{x + width:.2f}" ybr="{y + height:.2f}" z_order="0"/>\n'
            )
            yield f'    <box frame="{frame}" outside="0" {rest}'
            if ends and following[step] is not None:
                yield f'    <box frame="{following[step]}" outside="1" {rest}'
        yield "  </track>\n"
