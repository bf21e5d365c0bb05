import errno
import functools
import http.server
import io
import socket
import threading
import time

import av
import pytest
from PIL import Image

from tests.support.streams import serve_stream
from tests.support.videos import SIZE, find_square, picture, square_box, write_video
from tracker.core.errors import UserError
from tracker.video import live
from tracker.video.address import live_address
from tracker.video.frame import BrokenVideo
from tracker.video.live import LiveSource


def connect(url, fps=None):
    return LiveSource(live_address(url), fps)


def test_a_burst_ahead_of_its_time_loses_no_frame():
    with serve_stream(20, fps=1, paced=False) as url:
        source = connect(url)
        frames = list(source.frames())
    assert [(frame.index, frame.time) for frame in frames] == [(index, index) for index in range(20)]
    assert (source.size, source.dropped) == (SIZE, 0)


def test_a_slow_consumer_gets_the_newest_frame_and_the_rest_are_counted():
    with serve_stream(90) as url:
        source = connect(url)
        frames = source.frames()
        first = next(frames)
        while source.frames_read < 90:
            time.sleep(0.01)
        (last,) = frames
    assert (first.index < 89, last.index, source.dropped) == (True, 89, 88)
    assert last.time == pytest.approx(0.89)
    assert find_square(last.rgb) == pytest.approx(square_box(89), abs=1)


def test_frames_left_out_by_a_lower_rate_are_not_dropped_ones():
    with serve_stream(9, fps=2, paced=False) as url:
        source = connect(url, fps=0.5)
        assert [frame.index for frame in source.frames()] == [0, 4, 8]
    assert source.dropped == 0


def test_stop_ends_a_stream_that_would_go_on():
    with serve_stream(10_000) as url:
        source = connect(url)
        frames = source.frames()
        next(frames)
        source.stop()
        assert len(list(frames)) <= 1


@pytest.mark.parametrize("ending", ["silent", "reset"])
def test_a_lost_stream_is_an_error_not_an_end_or_a_hang(monkeypatch, ending):
    monkeypatch.setattr(live, "SILENCE_SECONDS", 1.0 if ending == "silent" else 10.0)
    with (
        serve_stream(100, paced=ending == "reset", ending=ending) as url,
        pytest.raises(BrokenVideo, match="was lost"),
    ):
        list(connect(url).frames())


def test_a_refused_connection_is_named_without_its_secrets():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(UserError, match=f"^rtsp://{host} cannot be read") as refusal:
            connect(f"rtsp://admin:secret@{host}/secret?token=secret")
    assert "secret" not in str(refusal.value)


def test_a_served_playlist_plays_but_cannot_name_a_local_file(tmp_path):
    video = write_video(tmp_path / "a.ts", 4, fps=1)
    for name, entry in ("served", "a.ts"), ("local", f"file:{video}"):
        playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n{entry}\n#EXT-X-ENDLIST\n"
        (tmp_path / f"{name}.m3u8").write_text(playlist)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        try:
            assert len(list(connect(f"{url}/served.m3u8").frames())) == 4
            with pytest.raises(UserError, match="cannot be read"):
                connect(f"{url}/local.m3u8")
        finally:
            server.shutdown()


def test_motion_jpeg_over_http_ends_when_the_server_hangs_up():
    class Camera(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            for index in range(20):
                jpeg = io.BytesIO()
                Image.fromarray(picture(index)).save(jpeg, "JPEG")
                head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % jpeg.tell()
                self.wfile.write(head + jpeg.getvalue() + b"\r\n")

    with http.server.HTTPServer(("127.0.0.1", 0), Camera) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        source = connect(f"http://127.0.0.1:{server.server_port}/video")
        frames = list(source.frames())
    assert (frames[-1].index, len(frames) + source.dropped) == (19, 20)


def test_only_what_is_no_file_can_be_an_address(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "camera:0").touch()
    (tmp_path / "http:" / "host").mkdir(parents=True)
    assert [live_address(text) for text in ("camera:0", "http://host", "a.mp4", "concat:a|b")] == [None] * 4
    with pytest.raises(UserError, match="not a kind of stream"):
        live_address("file:///a.mp4")
    with pytest.raises(UserError, match="no camera at /dev/video987"):
        live_address("camera:987")


class MacCamera:
    """Opens only at 25 fps, and answers "no frame yet" before each frame, as AVFoundation does."""

    def __init__(self, container, silent):
        self._container, self._packets, self._silent = container, container.demux(), silent
        self._ready = False

    def __getattr__(self, name):
        return getattr(self._container, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._container.close()

    def demux(self, stream):
        if self._ready and not self._silent:
            if (packet := next(self._packets, None)) is None:
                return
            yield packet
        self._ready = True
        raise av.BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")


@pytest.mark.parametrize("silent", [False, True])
def test_a_macos_camera_is_waited_for_at_a_rate_that_it_has(tmp_path, monkeypatch, silent):
    video, really_open = write_video(tmp_path / "a.mp4", 5, fps=1), av.open

    def open_camera(url, container_options, **_):
        if container_options["framerate"] != "25":
            raise av.FFmpegError(errno.EIO, "Input/output error")
        return MacCamera(really_open(video), silent)

    monkeypatch.setattr(av, "open", open_camera)
    monkeypatch.setattr(live, "SILENCE_SECONDS", 0.2 if silent else 10)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        address = live_address("camera:0")
    if silent:
        with pytest.raises(UserError, match="camera:0 cannot be read"):
            LiveSource(address)
    else:
        assert [frame.index for frame in LiveSource(address).frames()] == list(range(5))
