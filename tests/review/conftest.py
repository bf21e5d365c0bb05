import socket
import threading
from contextlib import ExitStack, closing

import pytest

from tests.support.operations import write_operation
from tests.support.videos import square_box, write_video
from tracker.review.library import Library
from tracker.review.server import build_server


@pytest.fixture(scope="session")
def recording(tmp_path_factory):
    """Ten seconds at 5 fps."""
    return write_video(tmp_path_factory.mktemp("videos") / "a.mp4", 50, fps=5)


@pytest.fixture
def out(tmp_path, recording):
    """One operation: a hook on the video's square from 2 to 8 s, and an unnamed instrument from 5 to 7 s."""
    rows = [(frame, 1, "Hook", square_box(frame)) for frame in range(10, 40)]
    rows += [(frame, 2, "Unknown", (100, 60, 30, 20)) for frame in range(25, 35)]
    write_operation(tmp_path / "out" / "a", rows, range(50), fps=5, source=recording)
    return tmp_path / "out"


@pytest.fixture
def serving():
    """Starts a server on a folder, in this process, and returns its page's address."""
    with ExitStack() as stack:

        def serve(folder):
            server = build_server(stack.enter_context(closing(Library(folder))), "token")
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"http://127.0.0.1:{listener.getsockname()[1]}/token/"

        yield serve
