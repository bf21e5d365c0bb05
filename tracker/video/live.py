"""A camera or a stream, read on a thread of its own so that a slow consumer never falls behind."""

import errno
import threading
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic, sleep

import av
from av.container import InputContainer

from tracker.core.errors import UserError
from tracker.video.address import Address
from tracker.video.decoding import DECODER_OPTIONS, decode, frame_rate, stamp, video_stream
from tracker.video.display import Display
from tracker.video.frame import BrokenVideo, Frame, check_size
from tracker.video.timing import Clock, Sampler, check_rate

SILENCE_SECONDS = 10.0  # after which a stream counts as lost
_POLL_SECONDS = 0.002
_LONGEST_STEP = 1.0  # seconds; a longer one between two stamps is a jump in the sender's clock
_UNSTAMPED = ("mpjpeg", "mjpeg", "h264", "hevc")  # FFmpeg makes up their timestamps


@dataclass(frozen=True)
class _Arrival:
    index: int
    time: float
    frame: av.VideoFrame


def _connect(address: Address) -> InputContainer:
    def attempt(options: dict[str, str]) -> InputContainer:
        return av.open(
            address.url,
            format=address.format,
            options=DECODER_OPTIONS,
            container_options=options,
            timeout=SILENCE_SECONDS,
        )

    for options in address.options[:-1]:
        with suppress(av.FFmpegError):
            return attempt(options)
    return attempt(address.options[-1])


class LiveSource:
    """Connects at once. Every frame is decoded, as codecs need; only those that are taken are converted."""

    def __init__(self, address: Address, fps: float | None = None) -> None:
        check_rate(fps)
        self.name = address.name
        self.frames_read = 0
        self.dropped = 0  # not taken in time, or damaged on the way
        self._wanted_fps = fps
        self._changed = threading.Condition()
        self._waiting: _Arrival | None = None
        self._ended = False
        self._fault: Exception | None = None
        threading.Thread(target=self._read, args=(address,), daemon=True).start()
        try:
            self._await_first_frame()
        except BaseException:
            self.stop()
            raise

    def frames(self) -> Generator[Frame]:
        """The newest frame each time, until the stream ends or `stop` is called."""
        while arrival := self._take():
            yield Frame(arrival.index, arrival.time, self.size, self._display.rgb(arrival.frame))
        if self._fault:
            raise self._fault

    def stop(self) -> None:
        """Safe in a signal handler, and from any thread."""
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def _await_first_frame(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._ended, 3 * SILENCE_SECONDS)
            if not self._waiting:
                raise self._fault or self._lost("it sent no frames")

    def _take(self) -> _Arrival | None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting or self._ended, 3 * SILENCE_SECONDS):
                self._fault = self._lost("its frames stopped")
            arrival, self._waiting = self._waiting, None
            self._changed.notify_all()
            return arrival

    def _offer(self, arrival: _Arrival, due: float) -> None:
        with self._changed:
            # Frames come in bursts. The one waiting is late only when its successor is due to be shown.
            self._changed.wait_for(lambda: not self._waiting or self._ended, due - monotonic())
            if not self._ended:
                self.dropped += self._waiting is not None
                self._waiting, self.frames_read = arrival, arrival.index + 1
                self._changed.notify_all()

    def _read(self, address: Address) -> None:
        try:
            started = monotonic()
            with _connect(address) as container:
                try:
                    self._relay(container, started)
                except av.FFmpegError as error:
                    # Hanging up is how HTTP and RTMP end a stream of no stated length. FFmpeg calls it EIO.
                    if error.errno != errno.EIO or container.size or address.format:
                        raise
        except av.FFmpegError as error:
            reason = "no answer" if isinstance(error, av.ExitError) else error.strerror
            self._fault = self._lost(reason)
        except Exception as error:  # raised again on the consumer's thread
            self._fault = error
        finally:
            self.stop()

    def _relay(self, container: InputContainer, due: float) -> None:
        stream = video_stream(container, self.name)
        self.native_fps = frame_rate(stream)
        clock, sampler = Clock(self.native_fps), Sampler(self.native_fps, self._wanted_fps)
        self.fps = sampler.fps
        unstamped = container.format.name in _UNSTAMPED
        index, time = -1, 0.0
        for frame in decode(self._packets(container, stream), stream):
            if self._ended:
                return
            if frame is None:
                if index >= 0:  # before that, we have joined between two key frames
                    index, self.dropped = index + 1, self.dropped + 1
                continue
            index += 1
            if index == 0:
                self._display = Display(frame, stream.sample_aspect_ratio)
                self.size = self._display.size
                check_size(self.name, self.size)
            previous, time = time, clock.time(monotonic() if unstamped else stamp(frame, stream))
            due += min(time - previous, _LONGEST_STEP)
            if sampler.keeps(time):
                self._offer(_Arrival(index, time, frame), due)

    def _packets(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet]:
        heard = monotonic()
        while not self._ended:
            try:
                for packet in container.demux(stream):
                    heard = monotonic()
                    yield packet
                return
            except BlockingIOError:  # EAGAIN: a camera on macOS has no frame yet
                if monotonic() - heard > SILENCE_SECONDS:
                    raise self._lost("no answer") from None
                sleep(_POLL_SECONDS)

    def _lost(self, reason: str | None) -> UserError:
        if not self.frames_read:
            return UserError(f"{self.name} cannot be read ({reason}). Check that it is streaming video.")
        return BrokenVideo(
            f"{self.name} was lost after {self.frames_read} frames ({reason}). Check the connection."
        )
