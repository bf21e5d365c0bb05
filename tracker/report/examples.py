"""Chooses, as frames go by, the few that are worth a picture."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import Box, BoxTable, iou_matrix
from tracker.core.results import Detection, FrameResult
from tracker.metrics.detection import RIGHT_IOU
from tracker.metrics.masks import paint
from tracker.report.figure_data import THUMBNAIL_SIDE, Illustration, Kind
from tracker.video.images import decode_image, resize

FAILURES: tuple[Kind, ...] = ("missed", "misplaced", "false alarm")
FAILURES_OF_A_KIND = 3


@dataclass(frozen=True, eq=False)
class _Sighting:
    """One tool in one frame."""

    tool: str
    video: str
    frame: int
    size: tuple[int, int]
    image: bytes
    shown: bool
    truth: NDArray[np.float64]
    probability: float
    heat_map: NDArray[np.float32]
    detections: list[Detection]

    @property
    def iou(self) -> float | None:
        if not self.detections or not len(self.truth):
            return None
        return float(iou_matrix(max(self.detections, key=lambda each: each.confidence).box, self.truth).max())

    def claims(self) -> Iterator[tuple[Kind, float]]:
        """What this could be an example of, each with a rank: the highest is kept."""
        if not self.shown:
            if self.detections:
                yield "false alarm", self.probability
            return
        # A lot drawn from the frame's name, in which any frame with a true box beats those without.
        lot = zlib.crc32(f"{self.frame}/{self.video}/{self.tool}".encode()) / 2**32
        yield "sample", lot + bool(len(self.truth))
        if not self.detections:
            yield "missed", 1 - self.probability
        elif (iou := self.iou) is not None and iou < RIGHT_IOU:
            yield "misplaced", self.probability * (1 - iou)


class ExamplePicker:
    """Holds one frame for each tool and kind, so that one bad minute of video cannot fill the sheet."""

    def __init__(self, tools: Sequence[str], channels: Sequence[int]) -> None:
        """`channels` are the tools' places in the model's vocabulary."""
        self._tools = list(zip(tools, channels, strict=True))
        self._best: dict[tuple[Kind, str], tuple[float, _Sighting]] = {}

    def see(
        self, video: str, image: bytes, labels: Sequence[int], truth: BoxTable | None, result: FrameResult
    ) -> None:
        reported = list(result.presence.items())
        for (tool, channel), label in zip(self._tools, labels, strict=True):
            name, probability = reported[channel]
            detections = [detection for detection in result.detections if detection.tool == name]
            if label < 0 or not (label or detections):
                continue
            sighting = _Sighting(
                tool=tool,
                video=video,
                frame=result.frame,
                size=result.size,
                image=image,
                shown=label > 0,
                truth=np.empty((0, 4)) if truth is None else truth.box[truth.tool == tool],
                probability=probability,
                heat_map=result.heat_maps[..., channel].copy(),
                detections=detections,
            )
            for kind, rank in sighting.claims():
                if (kind, tool) not in self._best or rank > self._best[kind, tool][0]:
                    self._best[kind, tool] = rank, sighting

    def samples(self) -> tuple[Illustration, ...]:
        return tuple(_example("sample", sighting) for _, sighting in self._kept("sample"))

    def failures(self) -> tuple[Illustration, ...]:
        return tuple(
            _example(kind, sighting)
            for kind in FAILURES
            for _, sighting in sorted(self._kept(kind), key=lambda kept: -kept[0])[:FAILURES_OF_A_KIND]
        )

    def _kept(self, kind: Kind) -> list[tuple[float, _Sighting]]:
        return [self._best[kind, tool] for tool, _ in self._tools if (kind, tool) in self._best]


def _example(kind: Kind, sighting: _Sighting) -> Illustration:
    across, down = 1 / sighting.size[0], 1 / sighting.size[1]
    width, height = (max(1, round(side * THUMBNAIL_SIDE / max(sighting.size))) for side in sighting.size)
    picture = resize(decode_image(sighting.image), (width, height))
    boxes = [detection.box.scaled(across, down) for detection in sighting.detections]
    painted = paint(sighting.detections, *sighting.size).astype(np.uint8) * 255
    mask = cv2.resize(painted, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    # Maps dip far below their background on other tools, which would leave no contrast for the peak.
    floored = np.maximum(sighting.heat_map, np.median(sighting.heat_map))
    heat_map = cv2.normalize(floored, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    return Illustration(
        kind=kind,
        tool=sighting.tool,
        video=sighting.video,
        frame=sighting.frame,
        probability=sighting.probability,
        iou=sighting.iou,
        truth=tuple(Box(*box).scaled(across, down) for box in sighting.truth.tolist()),
        boxes=tuple(boxes),
        picture=cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes(),
        heat_map=cv2.imencode(".png", heat_map)[1].tobytes(),
        mask=cv2.imencode(".png", mask)[1].tobytes(),
    )
