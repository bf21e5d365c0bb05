"""Tracking a camera or a stream as it happens."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import numpy as np

from tracker.bundle.store import SavedModel
from tracker.core.files import append
from tracker.core.progress import SILENT, Progress
from tracker.formats.description import Request
from tracker.formats.live_lines import live_line
from tracker.formats.results import ResultsWriter
from tracker.inference.model import open_model
from tracker.video.address import Address
from tracker.video.frame import BrokenVideo
from tracker.video.live import LiveSource
from tracker.workflows.track.job import ModelFinder

LINES = "live.jsonl"


class LiveTracking:
    """Making one loads the model and connects. `run` tracks until the stream ends or `stop` is called."""

    def __init__(
        self,
        address: Address,
        *,
        model: Path | None = None,
        fps: float | None = None,
        runtime: str = "auto",
        progress: Progress = SILENT,
    ) -> None:
        self._finder = ModelFinder(SavedModel(model), lambda saved: open_model(saved, runtime, progress))
        self._model = self._finder.model
        # The first frame compiles the network. Done after connecting, that would cost the stream's start.
        self._model.stream().update(np.zeros((*self._model.input_size[::-1], 3), np.uint8))
        self._progress = progress
        self._source = LiveSource(address, fps)
        self._request = Request(model_digest=self._finder.digest, runtime=runtime, fps=fps)

    def run(self, emit: Callable[[str], None], output_dir: Path | None = None) -> None:
        """Calls `emit` with each frame's JSON line. Given `output_dir`, also keeps them, and results."""
        source, stream = self._source, self._model.stream(self._source.fps)
        tracked, writer, fault = 0, None, None
        with ExitStack() as stack:
            stack.callback(source.stop)
            if output_dir:
                # Written in place, not as a draft: a live run that is killed cannot be made again.
                folder = _new_folder(output_dir)
                description = self._finder.describe(
                    source.name, source.size, source.native_fps, self._request
                )
                writer = stack.enter_context(ResultsWriter(folder, description, live=True))
                lines = stack.enter_context((folder / LINES).open("wb", buffering=0))
                self._progress.say(f"Keeping the results in {folder}")
            try:
                for frame in source.frames():
                    # Not `follow`, which reads ahead: a frame that waited in its queue would be stale.
                    result = replace(stream.update(frame.rgb, frame.time), frame=frame.index)
                    line = live_line(result, dropped=source.dropped)
                    if writer:
                        writer.write(result)
                        append([lines], [line + "\n"])
                    emit(line)
                    tracked += 1
            except BrokenVideo as error:
                fault = error
                if writer:
                    writer.fault = str(error)
        self._progress.say(f"{source.name}: {tracked} frames tracked, {source.dropped} dropped.")
        if fault:
            raise fault

    def stop(self) -> None:
        self._source.stop()


def _new_folder(output_dir: Path) -> Path:
    output_dir.mkdir(parents=True, exist_ok=True)
    name = f"live-{datetime.now():%Y%m%d-%H%M%S}"
    folder, taken = output_dir / name, 1
    while True:
        try:
            folder.mkdir()
            return folder
        except FileExistsError:
            taken += 1
            folder = output_dir / f"{name}-{taken}"
