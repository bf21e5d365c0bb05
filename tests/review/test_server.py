import http.client
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from tests.support.operations import write_operation
from tests.support.videos import write_video
from tracker.formats.corrections import CORRECTIONS, Corrections
from tracker.formats.results import read_results
from tracker.review.commands import Command
from tracker.review.operation import Operation, Stale
from tracker.review.server import _listen

DELETE = {"action": "delete", "track": {"id": 1, "tool": "Hook"}}


def ask(address, body=None, **headers):
    """The status and the body. A POST comes from the page's own origin, unless the headers say otherwise."""
    parts = urlsplit(address)
    headers = ({"Origin": f"http://{parts.netloc}"} if body is not None else {}) | headers
    with closing(http.client.HTTPConnection(parts.netloc)) as connection:
        sent = {name: value for name, value in headers.items() if value is not None}
        connection.request("GET" if body is None else "POST", parts.path, body and json.dumps(body), sent)
        response = connection.getresponse()
        return response.status, response.read()


def operation_at(address):
    return address + re.search(r'<th scope="row"><a href="(\w+/)"', ask(address)[1].decode())[1]


def change(operation, command, verb="edit", **headers):
    revision = json.loads(ask(f"{operation}state")[1])["state"]["revision"]
    return ask(operation + verb, {"revision": revision, "command": command}, **headers)


def test_only_its_own_page_is_answered(serving, out):
    address = serving(out)
    operation, root = operation_at(address), address.removesuffix("token/")
    for where in address, operation, f"{operation}video", f"{address}static/editor.js":
        assert ask(where)[0] == ask(where, Host="localhost:9")[0] == 200
        for headers in (
            {"Host": "site.example"},
            {"Host": "localhost.example"},
            {"Origin": "http://site.example"},
        ):
            assert ask(where, **headers)[0] == 403
        for token in "", "other/", "tokens/", "%C3%A9/":
            assert ask(root + token + where.removeprefix(address))[0] == 403
    for origin in None, "null", "http://site.example", "http://127.0.0.1:9":
        assert change(operation, DELETE, Origin=origin)[0] == 403
    assert not (out / "a" / CORRECTIONS).exists()
    assert change(operation, DELETE)[0] == 200


def test_nothing_is_served_but_the_results_and_their_video(serving, out, recording, tmp_path):
    (out / "secret.txt").write_text("secret")
    address = serving(out)
    operation = operation_at(address)
    assert ask(f"{operation}video", Range="bytes=10-19") == (206, recording.read_bytes()[10:20])
    for path in (
        "secret.txt/",
        "a/",
        "a/tracks.csv",
        "../secret.txt",
        "static/..%2Fserver.py",
        "static/../server.py",
    ):
        assert ask(address + path)[0] in (404, 405)

    other = write_video(tmp_path / "other.mp4", 11)
    write_operation(tmp_path / "lone", [], range(10), source=other)
    write_video(other, 12)  # another recording has taken its place
    operation = operation_at(serving(tmp_path / "lone"))
    assert ask(f"{operation}video")[0] == 404
    assert json.loads(ask(f"{operation}film")[1])["film"]["addresses"] == []


def test_a_bad_edit_is_refused_with_its_cause(serving, out):
    operation = operation_at(serving(out))
    for command, fault in (
        ({"action": "explode"}, "not an edit"),
        ({"action": "check", "steps": [5, 51]}, "Select a stretch"),
        ({"action": "check", "steps": [-3, 2]}, "Select a stretch"),
        ({"action": "delete", "track": {"id": 10**30, "tool": "Hook"}}, "Select a track"),
        (DELETE | {"steps": [0, 5]}, "no box in the selected stretch"),
        (DELETE | {"action": "split", "steps": [10, 50]}, "Move the playhead"),
        (DELETE | {"action": "rename", "name": " hook "}, "that name already"),
        ({"action": "new_tool", "name": "- _"}, "Give the tool a name"),
        ({"action": "new_tool", "name": "x" * 129}, "up to 128 characters"),
        ({"action": "new_tool", "name": "GRASPER"}, "called Grasper already"),
        ({"action": "add", "tool": "Unknown", "steps": [0, 5]}, "needs a name"),
    ):
        status, body = change(operation, command)
        assert status == 400 and fault in json.loads(body)["fault"]
    assert ask(f"{operation}edit", {"revision": "x" * 20000})[0] == 413
    assert not (out / "a" / CORRECTIONS).exists()


def test_an_operation_that_cannot_be_opened_says_why(serving, out):
    Corrections(recording="another", fps=5).write(out / "a" / CORRECTIONS)
    operation = operation_at(serving(out))
    assert all(b"corrects another recording" in ask(operation + part)[1] for part in ("", "summary"))


def test_undo_reaches_back_past_a_restart_and_two_servers_lose_nothing(out):
    first, second = Operation(out / "a"), Operation(out / "a")
    start, seen = first.state()["naming"], second.revision
    for step in range(25):
        first.edit(first.revision, Command(action="add", tool="Grasper", steps=(2 * step, 2 * step + 1)))
    with pytest.raises(Stale):
        second.edit(seen, Command(**DELETE))
    end = second.state()["naming"]
    for _ in range(25):
        second.undo(second.revision)
    assert second.state()["naming"] == start != end
    for _ in range(25):
        first.redo(first.revision)
    assert first.state()["naming"] == end


def test_an_edit_that_cannot_be_saved_is_not_made(out, monkeypatch):
    def fill_the_disk(*_):
        raise OSError(28, "No space left on device")

    operation = Operation(out / "a")
    before = operation.state()
    monkeypatch.setattr(Corrections, "write", fill_the_disk)
    with pytest.raises(OSError):
        operation.edit(operation.revision, Command(**DELETE))
    assert operation.state() == before


@contextmanager
def running(out):
    command = [sys.executable, "-c", "from tracker.cli.main import main; main()", "review", str(out)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def test_an_edit_survives_a_kill_and_the_models_files_are_untouched(out):
    model_files = {path: path.read_bytes() for path in (out / "a").iterdir()}
    with running(out) as (process, address):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", address)
        assert change(operation_at(address), DELETE)[0] == 200
    assert set(read_results(out / "a").tracks.tool) == {"Unknown"}
    with running(out) as (process, second):
        assert urlsplit(second).path != urlsplit(address).path
        assert change(operation_at(second), None, "undo")[0] == 200
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 0 and "Traceback" not in process.stderr.read()
    assert set(read_results(out / "a").tracks.tool) == {"Hook", "Unknown"}
    assert model_files == {path: path.read_bytes() for path in model_files}


def test_it_listens_on_loopback_only():
    with _listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_folder_without_results_and_a_port_in_use_are_refused(tooltrack, out, tmp_path):
    status, _, message = tooltrack("review", tmp_path)
    assert status == 1 and "holds no results" in message
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, message = tooltrack("review", out, f"--port={taken.getsockname()[1]}")
    assert status == 1 and "--port" in message and "in use" in message
