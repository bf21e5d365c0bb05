"""A trained model, ready to run."""

from collections.abc import Generator
from pathlib import Path

from tracker.bundle.card import ModelCard
from tracker.bundle.store import SavedModel
from tracker.core.progress import SILENT, Progress
from tracker.core.results import FrameResult
from tracker.inference.choice import open_runtime
from tracker.inference.runtime import Runtime
from tracker.inference.stream import Stream
from tracker.video.frame import Size


class Model:
    """Holds nothing about any video, so streams and threads may share it."""

    def __init__(self, card: ModelCard, runtime: Runtime, stateless: bool = False) -> None:
        """`stateless` starts a recurrent network afresh at every frame, as a control. Tracks carry on."""
        self.card, self._stateless = card, stateless
        self.runtime: str = runtime.name
        self.input_size: Size = card.architecture.width, card.architecture.height
        self._runtime = runtime

    def __repr__(self) -> str:
        return f"<Model {self.card.name} on {self.runtime}: {', '.join(self.card.tools)}>"

    def stream(self, fps: float = 25.0) -> Stream:
        """A fresh start, for one video whose frames come at about `fps` a second."""
        return Stream(self.card, self._runtime, fps, self._stateless)

    def track(self, path: Path | str, fps: float | None = None) -> Generator[FrameResult]:
        """A result for each frame of a video file or a frame folder, in bounded memory.

        Tracks use the later frames too, as in `Stream.track`.

        `fps` is the rate at which to take a video's frames (default: all), or the rate of a frame folder.
        """
        from tracker.video.source import open_source

        source = open_source(Path(path).expanduser(), fps)
        return self.stream(source.fps).track(source.frames())


def load(path: Path | str | None = None, runtime: str = "auto", progress: Progress = SILENT) -> Model:
    """The model in a run folder or a model folder; with no path, the bundled one; with `thin`, its copy.

    `runtime` is int8, bfloat16 or float32 (OpenVINO, on the CPU), or tensorflow. `auto` takes TensorFlow if
    it has a GPU, and otherwise the fastest that is known to be accurate. `progress` is told the device
    and precision.
    """
    return open_model(SavedModel(None if path is None else Path(path).expanduser()), runtime, progress)


def open_model(saved: SavedModel, runtime: str, progress: Progress) -> Model:
    return Model(saved.card, open_runtime(saved, runtime, progress))
