"""MODEL RUNTIME CLIP overlapped|serial: tooltrack, with frames overlapped or a frame at a time."""

import sys
from pathlib import Path

from benchmarks.rivals.stopwatch import Stopwatch
from tracker.bundle.store import SavedModel
from tracker.core.progress import SILENT
from tracker.inference.choice import open_runtime
from tracker.inference.model import Model
from tracker.video.source import open_source

path, name, clip, mode = sys.argv[1:]
saved, watch = SavedModel(Path(path) if path else None), Stopwatch()
runtime = open_runtime(saved, name, SILENT)
model = Model(saved.card, runtime)
source = open_source(clip)
stream = model.stream(source.fps)
if mode == "overlapped":
    # Not `track`, which holds results back until their names are settled, and so would seem faster once warm.
    for _ in stream.follow(source.frames()):
        watch.frame_done()
else:
    runtime.step = watch.stage("network")(runtime.step)
    for frame in watch.each("decoding", source.frames()):
        list(stream.follow([frame]))  # `update`, but converting only as much of the frame as the model needs
        watch.frame_done()
watch.report()
