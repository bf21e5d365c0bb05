"""Decoding a container's video, in order, for files and live streams alike."""

from collections.abc import Iterable, Iterator

import av
from av.container import InputContainer

from tracker.core.errors import UserError
from tracker.core.limits import MAX_FRAME_SIDE
from tracker.video.frame import check_size

# FFmpeg's names for the containers that hold their own pictures. Playlists, concat scripts and image
# patterns, which send it to other files and addresses, are left out.
CONTAINERS = (
    "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,mxf,ogg,nut,dv,ivf,gif,yuv4mpegpipe,h264,hevc,m4v,mjpeg"
)
DECODER_OPTIONS = {"max_pixels": str((MAX_FRAME_SIDE + 64) ** 2)}  # decoders count their padding
_ASSUMED_FPS = 25.0


def video_stream(container: InputContainer, name: object) -> av.VideoStream:
    """The main picture: not cover art, nor a smaller preview."""
    streams = [
        stream
        for stream in container.streams.video
        if stream.codec_context and not stream.disposition & av.stream.Disposition.attached_pic
    ]
    if not streams:
        raise UserError(f"{name} holds no video frames that can be decoded. Check that it plays.")
    stream = max(streams, key=lambda stream: stream.codec_context.width * stream.codec_context.height)
    check_size(name, (stream.codec_context.width, stream.codec_context.height))
    stream.codec_context.options = dict(DECODER_OPTIONS)
    return stream


def frame_rate(stream: av.VideoStream) -> float:
    # Bare streams have no timestamps to average, and FFmpeg reports 25 whatever their headers say.
    bare = av.format.Flags.no_timestamps in av.format.Flags(stream.container.format.flags)
    rates = (stream.codec_context.framerate if bare else None, stream.average_rate, stream.guessed_rate)
    return next((float(rate) for rate in rates if rate and 0 < rate <= 1000), _ASSUMED_FPS)


def stamp(frame: av.VideoFrame, stream: av.VideoStream) -> float | None:
    ticks = frame.best_effort_timestamp
    return None if ticks is None or not stream.time_base else float(ticks * stream.time_base)


def decode(packets: Iterable[av.Packet], stream: av.VideoStream) -> Iterator[av.VideoFrame | None]:
    """Each frame, with None in place of a damaged one: the caller decides whether to go on.

    If the container itself cannot be read, the frames still in the decoder come before FFmpeg's error.
    """
    since_loss = None  # packets since the container last missed some bytes
    try:
        for packet in packets:
            if not packet.size:
                continue
            # The joint of two MPEG-TS files looks like a loss too, but a key frame comes two packets on.
            if packet.is_corrupt:
                since_loss = 0
            elif packet.is_keyframe:
                since_loss = None
            elif since_loss is not None:
                since_loss += 1
            if since_loss == 2:
                since_loss = None
                yield None
            yield from _frames(stream, packet)
    except av.FFmpegError:
        yield from _frames(stream, None)
        raise
    yield from _frames(stream, None)
    if since_loss is not None:
        yield None


def _frames(stream: av.VideoStream, packet: av.Packet | None) -> list[av.VideoFrame | None]:
    try:
        return [None if frame.is_corrupt else frame for frame in stream.codec_context.decode(packet)]
    except av.FFmpegError:
        return [None]
