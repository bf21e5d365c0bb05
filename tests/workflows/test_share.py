import json
import re
import shutil
import time
from dataclasses import replace

import av
import numpy as np
import pytest

from tests.support.endoscope import INK, captioned, ink, round_view
from tests.support.tracked import tracked_box
from tests.support.videos import write_video
from tracker.core.results import FrameResult
from tracker.formats.description import Description, Request
from tracker.formats.results import ResultsWriter
from tracker.video.digest import recording_digest

NAME, DATE = "Zebedee", "2019-03-27"
SIZE, FPS, COUNT, OUTSIDE = (480, 270), 5, 20, range(8, 12)


def write_source(path):
    """The name is in the path, the tags, the sound and the border, and fills the time outside the body."""
    rgb, view = round_view(SIZE)
    inside = captioned(captioned(rgb, view, NAME, (2, 130)), view, f"{NAME} {DATE}", (72, 18))

    def plant(stream):
        container = stream.container
        container.metadata.update(title=NAME, comment=NAME, creation_time=f"{DATE}T10:00:00Z")
        stream.metadata["handler_name"] = NAME
        sound = container.add_stream("pcm_u8", 8000, layout="mono")
        samples = av.AudioFrame.from_ndarray(np.frombuffer(NAME.encode() * 99, np.uint8)[None], "u8", "mono")
        samples.sample_rate, samples.pts = 8000, 0
        container.mux(sound.encode(samples))

    pictures = [np.full_like(rgb, INK) if frame in OUTSIDE else inside for frame in range(COUNT)]
    return write_video(path, pictures=pictures, fps=FPS, prepare=plant, options={"preset": "ultrafast"})


def write_results(folder, source, frames=range(COUNT), **described):
    settings = {
        "source": str(source),
        "request": Request(source_digest=recording_digest(source)),
        "model": f"{NAME}-model",
        "finds_outside": True,
    }
    description = Description(size=SIZE, fps=FPS, tools=("Hook",), thresholds=(0.5,), **settings | described)
    nothing = FrameResult(0, 0, SIZE, {"Hook": 0.9}, np.zeros((1, 1, 1)), (), ())
    with ResultsWriter(folder, description) as writer:
        for frame in frames:
            inside = frame not in OUTSIDE
            tracks = (tracked_box("Hook", 1, (200 + 5 * frame, 100, 40, 30)),) * inside
            writer.write(replace(nothing, frame=frame, time=frame / FPS, tracks=tracks, in_body=inside))
    return folder


@pytest.fixture
def source(tmp_path):
    return write_source(tmp_path / f"{NAME} {DATE}" / f"{NAME}.mov")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "out" / NAME


def decoded(path):
    with av.open(path) as container:
        return [(frame.time, frame.to_ndarray(format="rgb24")) for frame in container.decode(video=0)]


def assert_anonymous(shared, *secrets):
    for path in [shared, *shared.rglob("*")]:
        assert time.gmtime(path.stat().st_mtime).tm_year == 2000
        content = path.name.encode() + (path.read_bytes() if path.is_file() else b"")
        for secret in (NAME, DATE, shared.parent.name, "file:/", *secrets):
            assert secret.lower().encode() not in content.lower(), (path, secret)


def test_a_planted_name_is_nowhere_in_the_folder(tooltrack, tmp_path, source, folder):
    assert source.read_bytes().count(NAME.encode()) > 100
    assert all(ink(rgb) > 100 for _, rgb in decoded(source))
    write_results(folder, source, partial=True, fault=f"{source} is cut off.")
    status, page, said = tooltrack("report", folder, f"--share={tmp_path}/shared")
    shared = tmp_path / "shared"
    assert (status, page) == (0, f"{shared}/report.html\n")
    assert {path.name for path in shared.iterdir()} == {
        "README.txt",
        "report.csv",
        "report.html",
        "video.mp4",
    }
    assert_anonymous(shared, recording_digest(source)[:8])
    with av.open(shared / "video.mp4") as container:
        (stream,) = container.streams
        assert stream.codec_context.name == "h264"
        assert "creation_time" not in container.metadata | stream.metadata
    times, pictures = zip(*decoded(shared / "video.mp4"), strict=True)
    assert times == pytest.approx(np.arange(COUNT) / FPS)
    assert not any(map(ink, pictures))
    assert [frame for frame, rgb in enumerate(pictures) if rgb.max() < 9] == list(range(6, 15))
    for text in (said, (shared / "README.txt").read_text()):
        assert "0:01.6 to 0:02.4: outside the body" in text
        assert "All round the endoscope's view" in text
        assert "must still watch" in text


def test_a_part_at_a_low_rate_shows_only_its_tracked_frames_in_step(tooltrack, tmp_path, source, folder):
    write_results(folder, source, range(14, COUNT, 2))
    assert tooltrack("report", folder, f"--share={tmp_path}/shared")[0] == 0
    assert [time for time, _ in decoded(tmp_path / "shared/video.mp4")] == pytest.approx([0, 0.4, 0.8])
    data = re.search(r'application/json">(.*?)</script>', (tmp_path / "shared/report.html").read_text())[1]
    film = json.loads(data)["film"]
    assert (film["addresses"], film["origin"]) == (["video.mp4"], 2.8)


def test_a_live_stream_is_shared_without_its_address(tooltrack, tmp_path, source, folder):
    write_results(folder, source)
    description = Description.read(folder / "description.json")
    live = {"source": f"rtsp://theatre.invalid/{NAME}.mp4", "request": Request()}
    description.model_copy(update=live).write(folder / "description.json")
    assert tooltrack("report", folder, f"--share={tmp_path}/shared")[0] == 0
    assert not (tmp_path / "shared/video.mp4").exists()
    assert_anonymous(tmp_path / "shared", "theatre", "rtsp:")


def test_a_model_that_cannot_tell_the_inside_is_refused(tooltrack, tmp_path, source, folder):
    write_results(folder, source, range(6), finds_outside=False)
    status, _, said = tooltrack("report", folder, f"--share={tmp_path}/shared")
    assert status == 1 and "cannot tell when the camera is outside" in said
    assert not (tmp_path / "shared").exists()


def test_only_the_tracked_recording_is_shared(tooltrack, tmp_path, source, folder):
    write_results(folder, source, range(3))
    share = "report", folder, f"--share={tmp_path}/shared"
    moved = shutil.move(source, tmp_path / "moved.mov")
    assert "--video=PATH" in tooltrack(*share)[2]
    assert "not the recording that was tracked" in tooltrack(*share, f"--video={write_video(source)}")[2]
    assert tooltrack(*share, f"--video={moved}")[0] == 0


def test_the_folder_holds_nothing_else_and_is_not_replaced_unasked(tooltrack, tmp_path, source, folder):
    write_results(folder, source, range(3))
    assert "holds other files" in tooltrack("report", folder, f"--share={folder}", "--overwrite")[2]
    share = "report", folder, f"--share={tmp_path}/shared"
    assert [tooltrack(*share)[0], tooltrack(*share)[0]] == [0, 0]
    write_results(folder, source, range(4))
    assert "--overwrite" in tooltrack(*share)[2]
    assert tooltrack(*share, "--overwrite")[0] == 0
    assert len(decoded(tmp_path / "shared/video.mp4")) == 4
    assert_anonymous(tmp_path / "shared")
