import numpy as np
import pytest

from tests.support.tracked import write_square_results
from tests.support.videos import write_video
from tracker.core.boxes import Box
from tracker.formats.corrections import Body, Corrections, Stay, Step
from tracker.formats.results import read_results
from tracker.report.colours import tool_colour, tool_colours
from tracker.report.overlay import Artist, Mark, write_overlay
from tracker.video.source import open_source

TOOLS = ("Grasper", "Hook")


def paint(painter, time, box, tool="Hook", **more):
    rgb = np.zeros((480, 854, 3), np.uint8)
    left, top, right, bottom = Box(*box).xyxy
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    painter.draw(rgb, time, [Mark(1, tool, Box(*box), polygons=[corners], **more)])
    return rgb


def test_a_track_has_a_box_a_tint_a_label_and_a_trail_that_ends():
    painter, colour = Artist(TOOLS), np.array(tool_colour(1))
    paint(painter, 0, (100, 200, 100, 100))
    rgb = paint(painter, 0.5, (400, 200, 100, 100))
    assert (rgb[280, 400] == colour).all() and (rgb[250, 300] == colour).all()
    assert rgb[280, 450] == pytest.approx(0.35 * colour, abs=1)
    assert rgb[185:195, 402:450].any() and not rgb[:170].any()
    assert not paint(painter, 1.2, (400, 200, 100, 100))[250, 300].any()


@pytest.mark.parametrize("box", [(-20, -20, 50, 50), (840, 470, 50, 50), (1e12, 1e12, 5, 5), (5, 5, 0, 0)])
def test_a_box_at_or_past_the_edge_is_labelled_or_left_out(box):
    assert paint(Artist(TOOLS), 0, box).any() == (box[0] < 854)


def test_an_unknown_instrument_has_its_shaft_and_tip_in_no_tools_colour():
    grey = np.array(tool_colours(["Unknown"])["Unknown"])
    shaft = [(0, 230), (480, 230), (480, 270), (0, 270)]
    rgb = paint(Artist(TOOLS), 0, (400, 200, 100, 100), "Unknown", tip=(470, 250), outline=[shaft])
    assert rgb[250, 470].tolist() == grey.tolist() and rgb[250, 100] == pytest.approx(0.35 * grey, abs=1)
    assert not rgb[285, 450].any()


def test_each_frame_gets_its_own_tracks(tmp_path):
    results = read_results(write_square_results(tmp_path))
    write_overlay(tmp_path / "out.mp4", open_source(write_video(tmp_path / "a.mp4", 3)).frames(), 25, results)
    assert [frame.rgb[80, 110, 2] > 70 for frame in open_source(tmp_path / "out.mp4").frames()] == [0, 1, 0]


def test_a_stay_with_no_box_and_time_outside_the_body_are_captioned(tmp_path):
    edits = Stay(span=(0, 0.03), tool="Grasper", present=True), Body(span=(0.07, 1), inside=False)
    corrections = Corrections(recording="a.mp4", fps=25, steps=(Step(summary="", edits=edits),))
    corrections.write(write_square_results(tmp_path) / "corrections.json")
    frames = list(open_source(write_video(tmp_path / "a.mp4", 3)).frames())
    write_overlay(tmp_path / "out.mp4", frames, 25, read_results(tmp_path))
    corners = [tuple(frame.rgb[-1, 0]) for frame in frames]
    assert corners[::2] == list(tool_colours(["Grasper", "Unknown"]).values()) and max(corners[1]) < 40


def test_every_tool_has_a_colour_of_its_own():
    assert len({tool_colour(index) for index in range(256)}) == 256
