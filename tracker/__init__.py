"""Find and follow surgical tools in laparoscopic video.

model = tracker.load()
for result in model.track("surgery.mp4"):
    print(result.time, [(track.tool, track.box) for track in result.tracks])
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tracker.core import environment

if TYPE_CHECKING:
    from tracker.core.boxes import Box
    from tracker.core.errors import UserError
    from tracker.core.results import Detection, FrameResult, TrackedBox
    from tracker.formats.results import Results, read_results
    from tracker.inference.model import Model, load
    from tracker.inference.stream import Stream
    from tracker.tracking.tracker import Tracker
    from tracker.video.frame import BrokenVideo, Frame

__all__ = [
    "Box",
    "BrokenVideo",
    "Detection",
    "Frame",
    "FrameResult",
    "Model",
    "Results",
    "Stream",
    "TrackedBox",
    "Tracker",
    "UserError",
    "load",
    "read_results",
]
_HOMES = (  # the lightest first
    "core.errors",
    "core.results",
    "video.frame",
    "tracking.tracker",
    "formats.results",
    "inference.model",
)

environment.prepare()


def __getattr__(name: str) -> object:
    """Imports a public name when it is first used, so that `tooltrack --help` loads no heavy library."""
    if name not in __all__:
        raise AttributeError(f"module 'tracker' has no attribute {name!r}")
    homes = (import_module(f"tracker.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return __all__
