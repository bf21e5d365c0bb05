"""A video that browsers play in step with the results: the recording itself wherever it can be."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import av
from av.container import InputContainer

from tracker.core.files import atomic_write
from tracker.core.progress import Progress
from tracker.core.stored import storable
from tracker.formats.description import Description
from tracker.formats.results import Results
from tracker.video.digest import recording_digest
from tracker.video.file import VideoFile, open_video
from tracker.video.frame import BrokenVideo, Size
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


@dataclass(frozen=True)
class Film:
    """A file that the player shows."""

    path: Path
    origin: float = 0.0  # the recording's time at the file's first frame
    stand_in: bool = False  # it is not of the very recording that was tracked

    def described(self, addresses: Sequence[str]) -> dict[str, object]:
        """For the player, which tries `addresses` in turn, and knows the file by its digest or its length."""
        with open_video(self.path) as (container, stream):
            lengths = (
                (container.duration or 0) / av.time_base,
                (stream.duration or 0) * (stream.time_base or 0),
            )
        return {
            "addresses": list(addresses),
            "name": storable(self.path.name),
            "digest": recording_digest(self.path),
            "seconds": [float(length) for length in lengths if length],
            "origin": self.origin,
        }


def missing_film(description: Description) -> dict[str, object]:
    """For the player. It offers to take the recording only if that is of a kind that browsers play."""
    name = PureWindowsPath(description.source).name  # which splits at either slash
    playable = Path(name).suffix.lower() in _PLAYABLE and not description.parts
    digest = description.request.source_digest if playable else ""
    return {"addresses": [], "name": name if digest else "", "digest": digest, "seconds": [], "origin": 0}


def plays_as_it_is(source: Source, results: Results) -> bool:
    with _decodable(source, results) as video:
        return video is not None and _in_playable_file(source.path, *video)


def write_copy(source: Source, results: Results, copy: Path, progress: Progress) -> None:
    """An MP4 of the same packets or, failing that, of new ones. See `copy_origin` for where it starts."""
    with _decodable(source, results) as video:
        # Only these two are sure to give each packet a time, and never to restart their clock.
        whole_h264 = video and video[1].codec_context.name == "h264" and not copy_origin(results)
        if video and whole_h264 and _kind(video[0]) in (_MP4, _MATROSKA):
            with suppress(av.ArgumentError):  # timestamps that MP4 will not take
                return _repack(*video, copy)
    return _encode(source, results, copy, progress)


def copy_origin(results: Results) -> float:
    """A copy starts at the first frame tracked."""
    return float(results.times[0])


def film_size(source: Source) -> Size:
    """The width and height at which a copy is encoded."""
    shrink = min(1, _MAX_SIDE / max(source.size))
    width, height = (max(2, 2 * round(side * shrink / 2)) for side in source.size)
    return width, height


@contextmanager
def _decodable(source: Source, results: Results) -> Iterator[tuple[InputContainer, av.VideoStream] | None]:
    """The source opened, if it is one sound file whose pictures browsers show as they should be."""
    if not isinstance(source, VideoFile) or results.description.partial:
        yield None
        return
    with open_video(source.path) as (container, stream):
        codec = stream.codec_context
        yield (container, stream) if codec.pix_fmt in _PIXELS and codec.field_order in _PROGRESSIVE else None


def _kind(container: InputContainer) -> str:
    return container.format.name.split(",")[0]


def _in_playable_file(path: Path, container: InputContainer, stream: av.VideoStream) -> bool:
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


def _repack(container: InputContainer, stream: av.VideoStream, copy: Path) -> None:
    start = stream.start_time or 0
    with (
        atomic_write(copy) as draft,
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


def _encode(source: Source, results: Results, copy: Path, progress: Progress) -> None:
    """Only the frames that were tracked, so that this never outlasts the tracking."""
    with (
        progress.task("Encoding a copy for browsers", len(results.frames)) as advance,
        VideoWriter(copy, source.fps) as writer,
        closing(source.frames_at(results.frames.tolist(), film_size(source))) as frames,
        suppress(BrokenVideo),  # the results stop there too, and say so
    ):
        for frame in frames:
            writer.write(frame.rgb, frame.time - copy_origin(results))
            advance(1)
