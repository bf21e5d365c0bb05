"""Decoding some of a video's frames, and no more of the rest than they depend on.

A frame's index and time come from the packets' timestamps, so they are known before anything is decoded.
Packets are held back until a chosen frame needs them. A key frame makes those before it needless.
"""

import heapq
import math
from collections import deque
from collections.abc import Iterator
from itertools import chain, pairwise

import av
from av.container import InputContainer

from tracker.video.decoding import frame_rate
from tracker.video.frame import Chooser
from tracker.video.timing import Clock

# Those in which one packet is one frame, and says when it is shown.
_CONTAINERS = ("mov", "matroska", "mpegts")
_CODECS = ("h264", "hevc", "vp9", "av1", "prores", "dnxhd", "mjpeg", "ffv1")
_PROGRESSIVE = (0, 1)  # AV_FIELD_UNKNOWN and AV_FIELD_PROGRESSIVE; each field may have a packet of its own
_REORDERED_PACKETS = 32  # encoders reorder at most 16
_HELD_BYTES = 32 << 20

_Awaited = dict[int | None, tuple[int, float]]  # the index and time of chosen frames, by timestamp, in order


class CannotSkip(Exception):
    """The packets do not tell the truth about the frames, or are damaged. Decode every one instead."""


def can_skip(container: InputContainer, stream: av.VideoStream) -> bool:
    codec = stream.codec_context
    return (
        container.format.name.split(",")[0] in _CONTAINERS
        and codec.codec.canonical_name in _CODECS
        and codec.field_order in _PROGRESSIVE
    )


def decode_chosen(
    container: InputContainer, stream: av.VideoStream, clock: Clock, choose: Chooser
) -> Iterator[tuple[int, float, av.VideoFrame]]:
    """The index, time and picture of each frame chosen."""
    awaited: _Awaited = {}
    codec = stream.codec_context
    try:
        for packet in _needed(_judged(container, stream, clock, choose, awaited), awaited):
            if packet:
                codec.skip_frame = "DEFAULT" if packet.pts in awaited else "NONREF"
            for frame in codec.decode(packet):
                if frame.is_corrupt or (frame.pts in awaited and frame.pts != next(iter(awaited))):
                    raise CannotSkip
                if frame.pts in awaited:
                    yield *awaited.pop(frame.pts), frame
            if not packet:
                codec.flush_buffers()
    except av.FFmpegError:
        raise CannotSkip from None
    if awaited:
        raise CannotSkip


def _judged(
    container: InputContainer,
    stream: av.VideoStream,
    clock: Clock,
    choose: Chooser,
    awaited: _Awaited,
) -> Iterator[av.Packet]:
    """The packets in decoding order, each once its frame has been put to `choose`."""
    waiting: deque[tuple[int, av.Packet]] = deque()
    stamps: list[int] = []  # a heap of those not yet judged
    index, last, tick = 0, None, stream.time_base or 0
    # Matroska's reader passes over damage in silence, and leaves only a gap to show for it.
    longest_gap = 2.5 / frame_rate(stream) if container.format.name.startswith("matroska") else math.inf
    packets = (packet for packet in container.demux(stream) if packet.size)
    while (packet := next(packets, None)) or stamps:
        if packet:
            starts_well = index or waiting or packet.is_keyframe
            if packet.pts is None or packet.is_corrupt or not starts_well:
                raise CannotSkip
            waiting.append((packet.pts, packet))
            if not packet.is_discard:  # an edit list cuts it from what is shown
                heapq.heappush(stamps, packet.pts)
            if len(stamps) <= _REORDERED_PACKETS:
                continue
        stamp = heapq.heappop(stamps)
        if last is not None and stamp <= last:
            raise CannotSkip
        # Frames shown before the first key frame may lack their references, and then do not count.
        if last is None and stamp < waiting[0][0]:
            raise CannotSkip
        time = clock.time(float(stamp * tick))
        if last is not None and (stamp - last) * tick > longest_gap:
            raise CannotSkip
        chosen = choose(index, time)
        if chosen is None:
            break
        if chosen:
            awaited[stamp] = index, time
        index, last = index + 1, stamp
        while waiting and waiting[0][0] <= last:
            yield waiting.popleft()[1]
    yield from (packet for _, packet in waiting)


def _needed(packets: Iterator[av.Packet], awaited: _Awaited) -> Iterator[av.Packet | None]:
    """Those to decode. None asks for the decoder to be emptied, at a jump and at the end."""
    held: list[av.Packet] = []
    held_bytes, jumped, key = 0, False, 0  # `key` is where in `held` the last group starts
    for packet, following in pairwise(chain(packets, [None])):
        assert packet
        if packet.is_keyframe:
            # In an open group, frames that follow the key frame are shown before it, and need the last group.
            is_open = following is not None and (following.pts or 0) < (packet.pts or 0)
            needless = key if is_open else len(held)
            if needless:
                held, jumped = held[needless:], True
                held_bytes = sum(each.size for each in held)
            key = len(held)
        held.append(packet)
        held_bytes += packet.size
        # Damage may have ended the file early, which only decoding its last packets can show.
        if packet.pts in awaited or held_bytes > _HELD_BYTES or following is None:
            if jumped:
                yield None
            yield from held
            held, held_bytes, jumped, key = [], 0, False, 0
    yield None
