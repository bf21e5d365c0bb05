"""A video that browsers play, with its first frame at time zero: the recording itself wherever it can be."""

from contextlib import closing, suppress
from pathlib import Path

import av
from av.container import InputContainer

from tracker.core.files import whole
from tracker.core.progress import Progress
from tracker.formats.results import Results
from tracker.video.decoding import video_stream
from tracker.video.file import VideoFile
from tracker.video.frame import BrokenVideo
from tracker.video.source import Source
from tracker.video.writer import VideoWriter

_MAX_SIDE = 1280  # of a re-encoded video; the page shows it no larger
_PIXELS = ("yuv420p", "yuvj420p")
_PROGRESSIVE = (0, 1)  # AV_FIELD_UNKNOWN and AV_FIELD_PROGRESSIVE: browsers leave the combs in
_MP4, _MATROSKA = "mov", "matroska"
# What Chromium, Firefox and Safari share, by suffix: the container, then its video and audio codecs.
_IN_MP4 = _MP4, ("h264", "vp9", "av1"), ("aac", "mp3", "opus")
_PLAYABLE = {
    ".mp4": _IN_MP4,
    ".m4v": _IN_MP4,
    ".mov": _IN_MP4,
    ".webm": (_MATROSKA, ("vp8", "vp9", "av1"), ("opus", "vorbis")),
}


def playable(source: Source, results: Results, copy: Path, progress: Progress) -> Path:
    """The source's path, or else `copy`: an MP4 of the same packets or, failing that, of new ones."""
    if isinstance(source, VideoFile) and not results.description.partial:
        with av.open(f"file:{source.path.absolute()}") as container:
            stream = video_stream(container, source.path)
            codec = stream.codec_context
            if codec.pix_fmt in _PIXELS and codec.field_order in _PROGRESSIVE:
                if _plays_as_it_is(source.path, container, stream):
                    return source.path
                # Only these two are sure to give each packet a time, and never to restart their clock.
                if codec.name == "h264" and _kind(container) in (_MP4, _MATROSKA):
                    with suppress(av.ArgumentError):  # timestamps that MP4 will not take
                        return _repack(container, stream, copy)
    return _encode(source, results, copy, progress)


def _kind(container: InputContainer) -> str:
    return container.format.name.split(",")[0]


def _plays_as_it_is(path: Path, container: InputContainer, stream: av.VideoStream) -> bool:
    kind, pictures, sounds = _PLAYABLE.get(path.suffix.lower(), ("", (), ()))
    return (
        kind == _kind(container)
        and stream.codec_context.codec.canonical_name in pictures
        and all(
            each.codec_context and each.codec.canonical_name in sounds for each in container.streams.audio
        )
        and stream.index == container.streams.video[0].index
        and not stream.start_time  # browsers disagree on where the clock of a late starter stands
    )


def _repack(container: InputContainer, stream: av.VideoStream, copy: Path) -> Path:
    start = stream.start_time or 0
    with (
        whole(copy) as draft,
        av.open(
            f"file:{draft.absolute()}", "w", "mp4", container_options={"movflags": "+faststart"}
        ) as output,
    ):
        target = output.add_stream_from_template(stream)
        for packet in container.demux(stream):
            if packet.size and packet.pts is not None:
                packet.pts -= start
                packet.dts = None if packet.dts is None else packet.dts - start
                packet.stream = target
                output.mux(packet)
    return copy


def _encode(source: Source, results: Results, copy: Path, progress: Progress) -> Path:
    """Only the frames that were tracked, so that this never outlasts the tracking."""
    shrink = min(1, _MAX_SIDE / max(source.size))
    width, height = (max(2, 2 * round(side * shrink / 2)) for side in source.size)
    with (
        progress.task("Encoding a copy for browsers", len(results.frames)) as advance,
        VideoWriter(copy, source.fps) as writer,
        closing(source.frames((width, height))) as frames,
        suppress(BrokenVideo),  # the results stop there too, and say so
    ):
        for frame in frames:
            writer.write(frame.rgb, frame.time)
            advance(1)
    return copy
