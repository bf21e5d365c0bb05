"""Cameras and stream URLs, and how FFmpeg opens each."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tracker.core.errors import UserError
from tracker.video.decoding import CONTAINERS

SCHEMES = ("rtsp", "rtsps", "rtmp", "rtmps", "http", "https", "tcp", "udp", "rtp")

_NETWORK_OPTIONS = {
    # With no `file` among them, nothing that a server sends can make FFmpeg read this machine's files.
    "protocol_whitelist": ",".join([*SCHEMES, "tls", "srtp", "crypto", "httpproxy"]),
    "format_whitelist": f"{CONTAINERS},rtsp,rtp,hls,live_flv,mpjpeg,aac",
    "analyzeduration": "500000",  # microseconds; the default would hold the first frame back for five seconds
}
_RTSP_OPTIONS = {"rtsp_flags": "prefer_tcp"}  # UDP loses packets, which smears frames
# AVFoundation opens a camera only at a rate that it has, to within 0.01, and cannot be asked which those are.
_CAMERA_RATES = ("30", "29.97", "25", "60", "59.94", "50", "24", "23.976", "20", "15", "10", "7.5", "5")


@dataclass(frozen=True)
class Address:
    name: str  # fit to show and to store: it has no password, stream key or token
    url: str
    format: str | None
    options: tuple[dict[str, str], ...]  # to try in turn


def live_address(text: str) -> Address | None:
    """None where `text` names a recording. A file that exists is one, whatever its name looks like."""
    if os.path.isfile(text) or os.path.isdir(text):  # noqa: PTH112, PTH113 (pathlib fails on a long URL)
        return None
    if camera := re.fullmatch(r"camera:(.+)|(/dev/(?:video|v4l/).+)", text):
        return _camera(text, camera[1] or camera[2])
    url = re.match(r"([A-Za-z][A-Za-z0-9+]+)://(?:.*@)?([^/?#]*)", text)
    if not url:
        return None
    scheme = url[1].lower()
    name = f"{scheme}://{url[2]}"
    if scheme not in SCHEMES:
        raise UserError(
            f"{name} is not a kind of stream that can be read. Give a path, or {', '.join(SCHEMES)}."
        )
    options = _NETWORK_OPTIONS | (_RTSP_OPTIONS if scheme.startswith("rtsp") else {})
    return Address(name, scheme + text[len(scheme) :], None, (options,))


def _camera(name: str, device: str) -> Address:
    if sys.platform == "darwin":
        return Address(
            name, f"{device}:none", "avfoundation", tuple({"framerate": rate} for rate in _CAMERA_RATES)
        )
    if sys.platform == "win32":
        return Address(name, f"video={device}", "dshow", ({},))
    path = f"/dev/video{device}" if device.isdigit() else device
    if not Path(path).is_char_device():
        raise UserError(f"There is no camera at {path}. Plug it in, or give another number, as in camera:1.")
    return Address(name, path, "v4l2", ({},))
