"""Usage: tooltrack track INPUT... [--output_dir=OUT] [--overlay] [--join] [--start=T --end=T]
       tooltrack track rtsp://HOST/PATH | camera:0 [--output_dir=OUT]

An input is a video, a folder of frames, or a folder of those. Each gets OUT/<its name>/, with tracks.csv,
presence.csv and the masks. Running the same command again does only what is left.

A stream or a camera is tracked live, until it ends or you press Ctrl-C: one line of JSON a frame on
standard output, with frames dropped where the machine cannot keep up.
"""

import re
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from absl import flags as absl_flags
from absl.flags import FlagValues

from tracker.cli import terminal
from tracker.cli.arguments import optional_path, required_path
from tracker.core.errors import UserError
from tracker.core.shards import Shard
from tracker.inference import RUNTIMES

if TYPE_CHECKING:
    from tracker.video.address import Address


def define(flags: FlagValues) -> None:
    absl_flags.DEFINE_string(
        "output_dir",
        "out",
        "The folder for results. Live input uses one only if it is given.",
        flag_values=flags,
    )
    absl_flags.DEFINE_string(
        "model", None, "A run or model folder, or `thin`. Default: the bundled model.", flag_values=flags
    )
    absl_flags.DEFINE_string(
        "detections", None, "Another detector's boxes, to follow in place of a model's.", flag_values=flags
    )
    absl_flags.DEFINE_float(
        "fps",
        None,
        "The rate at which to process a video (default: every frame), or of a frame folder (default: 1).",
        flag_values=flags,
    )
    absl_flags.DEFINE_string("start", None, "Where to start, in seconds or as h:mm:ss.", flag_values=flags)
    absl_flags.DEFINE_string("end", None, "Where to end, in seconds or as h:mm:ss.", flag_values=flags)
    absl_flags.DEFINE_bool(
        "join", False, "Take a recorder's numbered files as one operation.", flag_values=flags
    )
    absl_flags.DEFINE_bool(
        "overlay", False, "Also write a video with the tracks drawn on.", flag_values=flags
    )
    absl_flags.DEFINE_enum("runtime", "auto", RUNTIMES, "What runs the network.", flag_values=flags)
    absl_flags.DEFINE_string(
        "shard", "0/1", "i/n: take every nth input, from the ith, counting from 0.", flag_values=flags
    )
    absl_flags.DEFINE_bool("overwrite", False, "Replace these inputs' earlier results.", flag_values=flags)


def run(flags: FlagValues, arguments: list[str]) -> None:
    if not arguments or not all(arguments):
        raise UserError("Name a video, a folder or a stream to track. See `tooltrack track --help`.")
    from tracker.video.address import live_address

    if address := next(filter(None, map(live_address, arguments)), None):
        if len(arguments) > 1:
            raise UserError(f"{address.name} is live, so it cannot be part of a batch. Track it on its own.")
        _track_live(flags, address)
        return
    for name in "model", "runtime":
        if flags.detections and flags[name].value != flags[name].default:
            raise UserError(f"--{name} has no effect beside --detections. Leave one out.")
    output_dir, shard = required_path(flags, "output_dir"), Shard.parse(flags.shard)
    from tracker.workflows.track import track

    track(
        [Path(argument) for argument in arguments],
        output_dir,
        model=optional_path(flags, "model"),
        detections=optional_path(flags, "detections"),
        fps=flags.fps,
        start=_seconds(flags, "start"),
        end=_seconds(flags, "end"),
        join=flags.join,
        runtime=flags.runtime,
        overlay=flags.overlay,
        overwrite=flags.overwrite,
        shard=shard,
        progress=terminal.TerminalProgress(),
    )


def _seconds(flags: FlagValues, name: str) -> float | None:
    text = flags[name].value
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,9}(:[0-5]?[0-9]){0,2}(\.[0-9]+)?", text.strip()):
        raise UserError(f"--{name}={text} is not a time. Give seconds, m:ss or h:mm:ss, as in 90 or 1:30.")
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


def _track_live(flags: FlagValues, address: Address) -> None:
    for name in "overlay", "shard", "start", "end", "join", "detections":
        if flags[name].value != flags[name].default:
            raise UserError(f"--{name} is for recordings, and {address.name} is live. Leave it out.")
    from tracker.workflows.track.live import LiveTracking

    live = LiveTracking(
        address,
        model=optional_path(flags, "model"),
        fps=flags.fps,
        runtime=flags.runtime,
        progress=terminal.TerminalProgress(),
    )
    # Being stopped is how a live run ordinarily ends, so it finishes its files and succeeds.
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        stops.append(signal.SIGHUP)
    handlers = {stop: signal.signal(stop, lambda *_: live.stop()) for stop in stops}
    try:
        live.run(terminal.show, optional_path(flags, "output_dir") if flags["output_dir"].present else None)
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
