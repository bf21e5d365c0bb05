"""The last step of training: give a model its OpenVINO forms, and decide whether int8 is its default."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tracker.bundle.exported import Int8Check, read_export, write_export
from tracker.bundle.store import fingerprint, read_card
from tracker.core.progress import SILENT, Progress
from tracker.inference import graphs
from tracker.inference.int8_check import LabelledClip, check_int8
from tracker.inference.model import Model
from tracker.inference.openvino_runtime import OpenVinoRuntime
from tracker.inference.quantize import quantize_features, quantize_head
from tracker.inference.tracing import trace_for_openvino
from tracker.video.frame import Rgb
from tracker.video.images import resize

# Multiply-accumulates to spend, then the fewest and the most frames, so that a huge model takes fewer.
CALIBRATION = 2.5e11, 8, 64
CHECK = 1.2e12, 32, 400


def optimize(
    model_folder: Path, calibration: Sequence[Rgb], check: Sequence[LabelledClip], progress: Progress = SILENT
) -> Int8Check:
    """Takes clips of (time, height, width, 3): from the train split, and with labels from the val split.

    A model that has been through this already is left as it is.
    """
    network = fingerprint(model_folder)
    if export := read_export(model_folder, network):
        return export.check
    card = read_card(model_folder)
    with progress.task("Making the int8 form", 4) as advance:
        features, head = trace_for_openvino(model_folder)
        cost = graphs.multiplications(features) + graphs.multiplications(head)
        exact = graphs.to_ir(features, head, model_folder)
        runtime = OpenVinoRuntime("float32", exact, card)
        reference = Model(card, runtime)
        frames = [
            resize(rgb, reference.input_size) for rgb in _spread(calibration, _afford(cost, *CALIBRATION))
        ]
        advance(1)
        features = quantize_features(features, frames)
        advance(1)
        int8 = graphs.to_ir(features, quantize_head(head, frames, runtime), model_folder)
        advance(1)
        clips = _shortened(check, _afford(cost, *CHECK))
        outcome = check_int8(reference, Model(card, OpenVinoRuntime("int8", int8, card)), clips)
        write_export(model_folder, network, {"float": exact, "int8": int8}, outcome)
        advance(1)
    progress.say(_summary(outcome))
    return outcome


def _afford(cost: int, budget: float, fewest: int, most: int) -> int:
    return min(max(int(budget / cost), fewest), most)


def _spread(clips: Sequence[Rgb], count: int) -> list[Rgb]:
    """At most `count` frames, evenly spaced through all the clips."""
    frames = [rgb for clip in clips for rgb in clip]
    return [frames[index] for index in np.unique(np.linspace(0, len(frames) - 1, count).round().astype(int))]


def _shortened(clips: Sequence[LabelledClip], count: int) -> list[LabelledClip]:
    """The start of each clip, in proportion to its length, to at most `count` frames in all."""
    ends = np.cumsum([0, *(len(frames) for frames, _ in clips)])
    lengths = np.diff((ends * count / max(ends[-1], count)).round().astype(int))
    return [
        (frames[:length], np.asarray(labels)[:length])
        for (frames, labels), length in zip(clips, lengths, strict=True)
        if length
    ]


def _summary(check: Int8Check) -> str:
    if not check.frames:
        return "There are no validation frames to check int8 on, so the model runs in float by default."
    presence = (
        ""
        if check.float_map is None
        else f"presence mAP {check.int8_map:.3f} against {check.float_map:.3f}, "
    )
    return (
        f"int8 against float32 on {check.frames} frames: {presence}{check.box_agreement:.0%} of boxes agree. "
        f"The model runs in {'int8' if check.passed else 'float'} by default."
    )
