"""A stand-in for a model, which finds the square of `tests.support.videos` and starts at once.

`python -m tests.support.square_model ARGUMENTS...` is the command with it in place of the real one.
"""

import numpy as np

from tests.support.tracked import tracked_box
from tests.support.videos import SIZE, find_square
from tracker.bundle.card import ModelCard
from tracker.bundle.store import CARD, WEIGHTS
from tracker.cli.main import main
from tracker.core.boxes import Box
from tracker.core.results import FrameResult
from tracker.model.architecture import Architecture
from tracker.tracking.settings import TrackingSettings
from tracker.video.frame import Frame
from tracker.workflows.track import batch, live


def save_square_model(folder, weights=b"first"):
    ModelCard(
        name="square",
        tools=("Grasper", "Hook"),
        architecture=Architecture(width=SIZE[0], height=SIZE[1]),
        tracking=TrackingSettings(),
        thresholds=(0.5, 0.5),
        fps=1,
        operations=(),
    ).write(folder / CARD)
    (folder / WEIGHTS).write_bytes(weights)
    return folder


class SquareModel:
    def __init__(self, saved, runtime, progress):
        self.input_size = SIZE
        self.card, self.runtime = saved.card, runtime.replace("auto", "int8")

    def stream(self, fps=25):
        return self

    def update(self, rgb, time=0):
        return next(self.follow([Frame(0, time, SIZE, rgb)])) if rgb.any() else None

    def track(self, frames):
        return self.follow(frames)

    def follow(self, frames):
        for frame in frames:
            box = Box(*find_square(frame.scaled(SIZE))).scaled(*np.divide(frame.size, SIZE))
            presence, tracks = {"Grasper": 0.1, "Hook": 0.9}, (tracked_box("Hook", 1, box),)
            yield FrameResult(
                frame.index, frame.time, frame.size, presence, np.zeros((1, 1, 2)), tracks, tracks
            )


def stand_in(patch=setattr):
    patch(batch, "open_model", SquareModel)
    patch(batch, "usable_cores", lambda: 2)
    patch(live, "open_model", SquareModel)


if __name__ == "__main__":
    stand_in()
    main()
