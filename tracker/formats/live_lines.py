"""What live tracking writes as it goes: JSON Lines, one line for each frame processed."""

import json

from tracker.core.results import FrameResult
from tracker.formats.masks import MaskedBox


def live_line(result: FrameResult, dropped: int) -> str:
    """`dropped` counts the frames dropped since the start."""
    line = {
        "frame": result.frame,
        "time": round(result.time, 6),
        "dropped": dropped,
        "size": result.size,
        "in_body": bool(result.in_body),
        "presence": {tool: round(float(chance), 6) for tool, chance in result.presence.items()},
        "tracks": [
            MaskedBox.of(result.frame, track).model_dump(exclude={"frame"}) for track in result.tracks
        ],
    }
    return json.dumps(line, separators=(",", ":"))
