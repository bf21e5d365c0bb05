from pathlib import Path

import pytest

from tests.support.videos import square_box, write_video
from tracker.formats.results import read_results

HEADER = "frame,tool,confidence,x,y,width,height\n"


@pytest.fixture
def follow(tooltrack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(Path("a.mp4"), 40)

    def follow(text, *flags, name="boxes.csv"):
        Path(name).write_text(text)
        return tooltrack("track", "a.mp4", f"--detections={name}", *flags)

    return follow


def rows(frames):
    return HEADER + "".join(f"{frame},Hook,0.8,{square_box(frame)[0]},16,32,24\n" for frame in frames)


def test_boxes_become_tracks_with_the_usual_files(follow):
    other = "".join(f"{frame},Stapler,0.6,110,60,30,30\n" for frame in range(10, 30))
    assert follow(rows(set(range(40)) - {20}) + other, "--overlay")[0] == 0
    results = read_results("out/a")
    assert results.tools == ("Hook", "Stapler") and results.presence[15].tolist() == [0.8, 0.6]
    hook = results.tracks.select(results.tracks.tool == "Hook")
    assert (len(hook), set(hook.track_id), set(results.tracks.track_id)) == (40, {1}, {1, 2})
    assert hook.box[30] == pytest.approx(square_box(30), abs=2) and Path("out/a/overlay.mp4").exists()
    assert "--detections has changed" in follow(rows(range(40)))[2]


def test_a_detector_that_ran_on_every_fifth_frame(follow):
    assert follow(rows([7, 12, 17, 27, 32]))[0] == 0
    results = read_results("out/a")
    assert results.frames.tolist() == list(range(2, 40, 5)) and set(results.tracks.track_id) == {1}


def test_motchallenge_detections_name_no_tool(follow):
    assert (
        follow("".join(f"{frame},-1,17,17,32,24,0.9,-1,-1,-1\n" for frame in range(1, 41)), name="det.txt")[0]
        == 0
    )
    results = read_results("out/a")
    assert results.tools == ("Instrument",) and results.tracks.box[0].tolist() == [16, 16, 32, 24]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (HEADER, [], "holds no boxes"),
        (HEADER + "0,Hook,0.8,0.1,0.1,0.2,0.2", [], "fractions"),
        (HEADER + "0,Hook,80,1,1,20,20", [], "outside 0 to 1"),
        (HEADER + "0,Hook,0.8,1000,1,20,20", [], "no box within the picture"),
        (rows(range(1, 41)), [], "counts frames from 0"),
        (rows(range(2, 40, 5)), ["--fps=5"], "leave out --fps"),
        (rows(range(40)), ["--model=other"], "--model has no effect"),
        (rows(range(40)), ["b.mp4"], "of one recording"),
    ],
    ids=range(8),
)
def test_a_file_that_does_not_fit_is_refused(follow, text, flags, message):
    status, _, said = follow(text, *flags)
    assert status == 1 and message in said and not Path("out/a").exists()
