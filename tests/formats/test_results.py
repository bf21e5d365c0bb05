import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.support.tracked import tracked_box, write_square_results
from tracker.core.boxes import Box
from tracker.core.errors import UserError
from tracker.core.results import FrameResult
from tracker.formats import plain_csv
from tracker.formats.corrections import Corrections, Rename, Step, Trace
from tracker.formats.description import Description
from tracker.formats.results import ResultsWriter, read_results


def corners(results):
    return [[polygon.min(0).tolist() for polygon in polygons] for polygons in results.outlines()]


def test_the_files_are_as_documented(tmp_path):
    write_square_results(tmp_path, count=1)
    assert (tmp_path / "tracks.csv").read_bytes() == (
        b"frame,time,track_id,tool,confidence,x,y,width,height,tip_x,tip_y,angle\n"
        b"0,0.000000,1,Hook,0.7500,16.00,16.00,32.00,24.00,,,\n"
    )
    assert (
        tmp_path / "presence.csv"
    ).read_bytes() == b"frame,time,Grasper,Hook\n0,0.000000,0.125000,0.250000\n"


@pytest.mark.parametrize(
    "tools", [("Grasper", "Hook"), ("=1+1", '<script>, "a_b" & c%'), ("time", "Frame"), ("鉗子", "-2")]
)
def test_round_trip(tmp_path, tools):
    results = read_results(write_square_results(tmp_path, tools))
    assert (results.description.frames, results.description.source_frames) == (3, 3)
    assert (results.frames.tolist(), results.times.tolist()) == ([0, 1, 2], [0, 0.04, 0.08])
    assert results.presence.tolist() == [[0.125, 0.25]] * 3
    assert results.tracks.tool.tolist() == [tools[1], tools[1], tools[0], tools[1]]
    assert results.tracks.box[2].tolist() == [100.25, 60.5, 40, 30]
    assert corners(results) == [[[16, 16]], [[18, 16]], [[100.2, 60.5]], [[20, 16]]]
    assert ",=" not in (tmp_path / "tracks.csv").read_text() + (tmp_path / "presence.csv").read_text()


def test_masks_follow_their_rows_through_a_spreadsheet(tmp_path):
    path = write_square_results(tmp_path) / "tracks.csv"
    header, _, *rows = path.read_text().replace(",", ";").replace(".", ",").splitlines()
    added = "0;0;9;grasper;1;5;5;5;5"
    path.write_text("\r\n".join(["Tracks", header.upper(), *reversed(rows), "", added]), encoding="utf-8-sig")
    results = read_results(tmp_path)
    assert results.tracks.track_id.tolist() == [9, 2, 1, 1]
    assert corners(results) == [[], [[100.2, 60.5]], [[18, 16]], [[20, 16]]]


def test_a_box_that_is_moved_away_loses_its_tip(tmp_path):
    path = write_square_results(tmp_path, count=2) / "tracks.csv"
    header, *rows = path.read_text().splitlines()
    rows = [row.removesuffix(",,") + "14,20,180" for row in rows]
    path.write_text("\n".join([header, rows[0], rows[1].replace("18.00", "118.00"), *rows[2:]]))
    tracks = read_results(tmp_path).tracks
    np.testing.assert_array_equal(np.c_[tracks.tip, tracks.angle][:2], [[14, 20, 180], [np.nan] * 3])


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("tracks.csv", "Grasper", "Spoon", "row 4: tool is 'Spoon'"),
        ("tracks.csv", "2,0.08", "7,0.08", "frame 7, which was not tracked"),
        ("presence.csv", "2,0.080000,0.125000,0.250000\n", "", "has 2 frames, but 3"),
        ("presence.csv", "2,0.08", "1,0.08", "row 4: frame 1 has an earlier row"),
        ("presence.csv", "0.25", "25.0", "row 2: Hook is .* probability"),
        ("presence.csv", "Hook", "Spoon", "no column named Hook"),
        ("tracks.csv", "0.7500,18.00", "0.7500,", "row 3: x is empty"),
        ("tracks.csv", "Grasper", "", "row 4: tool is empty"),
        ("view.csv", "0.040000,1", "0.040000,2", "row 3: in_body is '2'"),
        ("view.csv", "2,0.08", "3,0.08", "does not have the frames"),
        ("masks.jsonl", '"frame":2', '"fra', "damaged at line 4"),
        ("description.json", '"format_version": 2', '"format_version": 99', "later release"),
    ],
)
def test_damage_is_named(tmp_path, name, old, new, message):
    path = write_square_results(tmp_path) / name
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        corners(read_results(tmp_path))


DESCRIBED = Description(source="a.mp4", size=(160, 96), fps=25, model="m", tools=("Hook",), thresholds=(0.5,))
SHAFT = np.array([[0, 0], [40, 30], [30, 40]], float)
MOTION = np.array([[1.01, -0.02, 3.5], [0.02, 1.01, -4]])


def frame_result(frame, **more):
    unknown = replace(
        tracked_box("Unknown", 2, (30, 30, 9, 9)), tip=(38.5, 37), angle=-0.01, outline=(SHAFT,)
    )
    tracks = tracked_box("Hook", 1, (90, 5, 9, 9)), unknown
    return FrameResult(frame, frame / 25, (160, 96), {"Hook": 1}, np.zeros((1, 1, 1)), (), tracks, **more)


@pytest.mark.parametrize("saved_again", [False, True])
def test_tips_outlines_and_the_view_come_back(tmp_path, monkeypatch, saved_again):
    with ResultsWriter(tmp_path, DESCRIBED) as writer:
        writer.write(frame_result(0, in_body=False))
        writer.write(frame_result(1, view=Box(8, 0, 140, 96), camera_motion=MOTION))
    if saved_again:
        for path in tmp_path.glob("*.csv"):
            path.write_text(path.read_text().replace(",", ";").replace(".", ","))
    else:
        monkeypatch.setattr(plain_csv, "read_table", None)  # files as written never need the slow reader
    results = read_results(str(tmp_path))
    assert results.tools == ("Hook", "Unknown") and results.in_body.tolist() == [False, True]
    np.testing.assert_equal(results.tracks.tip[:2], [[np.nan, np.nan], [38.5, 37]])
    np.testing.assert_equal(results.tracks.angle[:2], [np.nan, 0])
    np.testing.assert_equal(results.camera_motion, [np.full((2, 3), np.nan), MOTION])
    assert results.views.tolist() == [[0, 0, 160, 96], [8, 0, 140, 96]]
    hook, unknown, *_ = results.outlines(whole=True)
    assert len(hook[0]) == 4 and unknown[0].tolist() == SHAFT.tolist()
    assert results.to_pandas().loc[3, ["time", "tool", "tip_x"]].tolist() == [0.04, "Unknown", 38.5]


def test_a_mask_stays_with_a_renumbered_box_but_not_with_one_moved_away(tmp_path):
    path = write_square_results(tmp_path) / "tracks.csv"
    before = read_results(tmp_path).digest
    path.write_text(
        path.read_text().replace(",2,Grasper", ",1,Grasper").replace("20.00,16.00", "90.00,16.00")
    )
    assert corners(read_results(tmp_path)) == [[[16, 16]], [[18, 16]], [[100.2, 60.5]], []]
    assert read_results(tmp_path).digest != before


def test_a_live_folder_opens_at_every_moment_even_with_a_frame_half_written(tmp_path):
    with ResultsWriter(tmp_path, DESCRIBED, live=True) as writer:
        for frame in range(3):
            results = read_results(tmp_path)
            assert results.description.partial and len(results.frames) == results.description.frames == frame
            writer.write(frame_result(frame))
        for name in "presence.csv", "view.csv", "tracks.csv", "masks.jsonl":
            (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-4])
            results = read_results(tmp_path)
            assert (len(results.in_body), len(corners(results))) == (2, 4)
    assert not json.loads((tmp_path / "description.json").read_text())["partial"]


def test_corrections_apply_by_default_and_keep_tips_and_masks(tmp_path):
    with ResultsWriter(tmp_path, DESCRIBED) as writer:
        writer.write(frame_result(0))
    before = read_results(tmp_path).digest
    trace = Trace(tool="Unknown", spans=((0, 1),), anchors=((0, 0.2, 0.35),), whole=True)
    step = Step(summary="", edits=(Rename(trace=trace, tool="Stapler"),))
    Corrections(recording="a.mp4", fps=25, steps=(step,)).write(tmp_path / "corrections.json")
    results, own = read_results(tmp_path), read_results(tmp_path, corrected=False)
    assert results.tools == tuple(results.tracks.tool) == ("Hook", "Stapler") and results.digest != before
    assert results.tracks.tip[1].tolist() == [38.5, 37] and len(list(results.outlines(True))[1][0]) == 3
    assert (own.tools, own.review.edits, results.review.edits) == (("Hook", "Unknown"), 0, 1)


def test_the_results_of_format_1_open():
    results = read_results(Path(__file__).parents[1] / "released" / "results")
    assert results.tracks.box[2].tolist() == [100.25, 60.5, 40, 30] and results.times[2] == 0.08
    assert results.in_body.all() and np.isnan(results.camera_motion).all() and np.isnan(results.views).all()
    assert np.isnan(results.tracks.tip).all() and all(results.outlines(whole=True))


@pytest.mark.parametrize(("source", "assumed"), [("/frames", True), ("/slow.mp4", False)])
def test_a_frame_folder_of_format_1_is_known_to_have_an_assumed_rate(source, assumed):
    stored = DESCRIBED.model_dump(exclude={"fps_assumed"}) | {"format_version": 1, "fps": 1, "source": source}
    assert Description.model_validate_json(json.dumps(stored)).fps_assumed == assumed
