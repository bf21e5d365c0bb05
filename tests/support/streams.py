"""A live stream on loopback."""

import io
import socket
import struct
import threading
import time
from contextlib import contextmanager, suppress

import av

from tests.support.videos import SIZE, picture


@contextmanager
def serve_stream(count, fps=100, paced=True, ending="close"):
    """Yields a tcp:// URL that sends MPEG-TS to one client, then closes, resets or goes `silent`."""
    finished = threading.Event()

    def send(server):
        with suppress(OSError), server.accept()[0] as client:
            start = time.monotonic()
            for index, chunk in enumerate(_chunks(count, fps)):
                if finished.wait(max(0, start + index / fps - time.monotonic()) if paced else 0):
                    return
                client.sendall(chunk)
            if ending == "silent":
                finished.wait()
            elif ending == "reset":
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(120)
        threading.Thread(target=send, args=(server,), daemon=True).start()
        try:
            yield f"tcp://127.0.0.1:{server.getsockname()[1]}"
        finally:
            finished.set()


def _chunks(count, fps):
    buffer = io.BytesIO()
    with av.open(buffer, "w", "mpegts", container_options={"flush_packets": "1"}) as output:
        stream = output.add_stream("libx264", fps, {"tune": "zerolatency", "preset": "ultrafast"})
        stream.codec_context.width, stream.codec_context.height = SIZE
        for index in range(count):
            sent = buffer.tell()
            output.mux(stream.encode(av.VideoFrame.from_ndarray(picture(index), "rgb24")))
            yield buffer.getvalue()[sent:]
