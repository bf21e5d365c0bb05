"""A user's own boxes, in place of the teacher's guesses. Only --learn_boxes brings training this way."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from tracker.core.boxes import Box
from tracker.core.tool_facts import ToolFacts
from tracker.core.vocabulary import tool_index
from tracker.records.collection import RecordedVideo
from tracker.self_training import shapes
from tracker.self_training.shapes import Mask, Rgb
from tracker.self_training.teacher import UNNAMED, Instrument
from tracker.tracking.view import depth_in_view
from tracker.video.images import decode_image

_LEAST_SHARED = 0.1  # of a box, for a shape to be its instrument


class TrueBoxes:
    """Walks one video's records. Call `corrected` once for each of its frames, in order."""

    def __init__(self, video: RecordedVideo, tools: Sequence[str], facts: Sequence[ToolFacts]) -> None:
        self._frames, self._tools, self._facts = video.read(tools), tools, facts

    def corrected(self, found: list[Instrument], view: Box, rgb: Rgb) -> list[Instrument]:
        """`found`, with each true box as the tip and the name of the shape that it covers.

        `view` is the part of the stored picture that `rgb` shows. A shape that has no box has no name.
        """
        frame = next(self._frames)
        if frame.truth is None:
            return found
        stored = np.array(decode_image(frame.image).shape[1::-1])
        scale, depth = np.divide(shapes.SIZE, view[2:]), depth_in_view(rgb)
        spare, boxed = [each for each in found if each.pose], []
        for name, box in zip(frame.truth.tool, frame.truth.box, strict=True):
            tool = tool_index(self._tools, name)
            assert tool is not None
            corners = (np.reshape(Box(*box).xyxy, (2, 2)) * stored / frame.size - view[:2]) * scale
            inside, oval = _regions(corners)
            if not oval.any():
                continue
            if not self._facts[tool].shaft:
                boxed.append(Instrument(tool, oval, oval, None, True))
                continue
            body = oval
            shared = [np.count_nonzero(each.body & inside) for each in spare]
            if max(shared, default=0) > _LEAST_SHARED * inside.sum():
                body = spare.pop(int(np.argmax(shared))).body
            tip = oval | (body & inside)
            boxed.append(Instrument(tool, body | tip, tip, shapes.pose_of(body, depth, tip), True))
        return boxed + [replace(each, tool=UNNAMED) for each in spare]


def _regions(corners: np.ndarray) -> tuple[Mask, Mask]:
    """The box less the margin that targets add, and the oval in that, whose extent survives a rotation."""
    margin = np.minimum(shapes.BOX_MARGIN * shapes.SIZE[1], np.ptp(corners, axis=0) / 4)
    start, end = (corners + np.array([margin, -margin])).round().astype(int).tolist()
    inside, oval = np.zeros((2, *shapes.SIZE[::-1]), np.uint8)
    cv2.rectangle(inside, start, np.subtract(end, 1).tolist(), 1, cv2.FILLED)
    centre, sides = (np.add(start, end) - 1) / 2, np.maximum(np.subtract(end, start) - 1, 1)
    cv2.ellipse(oval, (centre.tolist(), sides.tolist(), 0), 1, cv2.FILLED)
    return inside > 0, oval > 0
