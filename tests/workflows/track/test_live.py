import json
import resource
import signal
from pathlib import Path

import pytest

from tests.support.streams import serve_stream
from tests.support.videos import square_box
from tracker.formats.results import read_results


def test_a_stream_gives_a_line_for_each_frame_and_accounts_for_the_rest(track):
    with serve_stream(60) as url:
        status, printed, said = track(url, "--output_dir=")
    lines = [json.loads(line) for line in printed.splitlines()]
    assert status == 0 and f"{len(lines)} frames tracked, {60 - len(lines)} dropped" in said
    assert (lines[-1]["frame"], lines[-1]["dropped"]) == (59, 60 - len(lines))
    for line in lines:
        assert line["tracks"][0]["box"] == pytest.approx(square_box(line["frame"]), abs=1)
    assert not Path("out").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_lines_come_as_it_goes_and_a_signal_ends_it_cleanly(start, stop):
    with serve_stream(10_000) as url:
        process = start(url)
        first = process.stdout.readline()
        (folder,) = Path("out").iterdir()
        assert (folder / "live.jsonl").read_text().startswith(first)
        process.send_signal(stop)
        printed = first + process.stdout.read()
        assert process.wait() == 0
    assert (folder / "live.jsonl").read_text() == printed
    assert read_results(folder).frames.tolist() == [
        json.loads(line)["frame"] for line in printed.splitlines()
    ]


def test_a_lost_stream_keeps_partial_results(track):
    with serve_stream(100, ending="reset") as url:
        status, _, said = track(url)
    (folder,) = Path("out").iterdir()
    assert status == 1 and "was lost" in said and read_results(folder).description.partial


@pytest.mark.parametrize("mishap", ["kill", "full disk", "closed pipe"])
def test_a_run_that_is_cut_short_keeps_every_frame_that_it_printed(start, mishap):
    room = 6000 if mishap == "full disk" else resource.RLIM_INFINITY
    with serve_stream(10_000) as url:
        process = start(url, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        printed = [json.loads(process.stdout.readline())["frame"] for _ in range(10)]
        {"kill": process.kill, "closed pipe": process.stdout.close, "full disk": process.wait}[mishap]()
        assert process.wait() != 0
    (folder,) = Path("out").iterdir()
    results = read_results(folder)
    assert results.description.partial and results.frames[:10].tolist() == printed
    assert len(list(results.outlines())) == len(results.frames)
    assert all(path.read_text().endswith("\n") for path in folder.glob("[!.]*"))
