from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.corrections import edit
from tests.support.endoscope import captioned, ink, round_view, tissue
from tests.support.motion import observed
from tracker.analysis.visits import frame_edges, runs
from tracker.formats.corrected import apply_corrections
from tracker.formats.results import model_output, with_corrections
from tracker.report.blanking import NEAR_OUTSIDE, OUTSIDE, UNCHECKED, SurroundBlanker, blanked_frames


def kept_share(blanked, view):
    return blanked[view].any(axis=1).mean()


@given(
    radius=st.floats(0.42, 0.85),
    place=st.tuples(st.integers(0, 400), st.integers(15, 265)),
    plate=st.booleans(),
    surround=st.sampled_from([(0, 0, 0), (18, 16, 20), (20, 30, 120), (128, 128, 128)]),
)
@example(radius=0.5, place=(131, 263), plate=True, surround=(20, 30, 120))
def test_a_caption_anywhere_round_the_view_goes(radius, place, plate, surround):
    rgb, view = round_view(radius=radius, surround=surround)
    corners = (place[0] - 5, place[1] - 30), (place[0] + 130, place[1] + 20)
    blanked = SurroundBlanker()(captioned(rgb, view, "DOE Jane 1970", place, plate and corners))
    assert not ink(blanked)
    assert kept_share(blanked, view) > 0.85


def test_a_panel_and_a_bar_beside_a_square_view_go():
    rgb, view = np.zeros((270, 480, 3), np.uint8), np.zeros((270, 480), bool)
    rgb[:, 360:] = 200
    rgb[30:, 20:340], view[30:, 20:340] = tissue((320, 240)), True
    rgb = captioned(captioned(rgb, view, "DOE", (380, 100)), view, "DOE Jane", (30, 26))
    blanked = SurroundBlanker()(rgb)
    assert not blanked[~view].any()
    assert kept_share(blanked, view) > 0.9


def test_a_change_of_layout_is_followed_at_once():
    blanker, (rgb, view) = SurroundBlanker(), round_view()
    assert blanker(tissue((480, 270))).any(axis=2).mean() > 0.93
    assert not ink(blanker(captioned(rgb, view, "DOE Jane", (70, 20))))
    assert not blanker(captioned(rgb * 0, view & False, "DOE Jane, no signal", (100, 130))).any()


def test_a_black_shaft_is_no_edge_of_the_view():
    rgb, view = round_view()
    cv2.line(rgb, (60, 200), (330, 0), (3, 3, 3), 30)
    assert kept_share(SurroundBlanker()(rgb), view) > 0.88


def stretches(results):
    spans = {reason: frame_edges(results)[runs(flags)] for reason, flags in blanked_frames(results).items()}
    return {reason: each.round(1).tolist() for reason, each in spans.items() if len(each)}


def corrected(results, *commands):
    output = model_output(results)
    return with_corrections(results, apply_corrections(output, edit(output, *commands)))


def test_time_outside_the_body_goes_with_a_margin_and_with_brief_returns():
    results = observed([], 12, outside=(3, 8))
    results.in_body[100:140] = True
    assert stretches(results) == {
        OUTSIDE: [[3, 4], [5.6, 8]],
        NEAR_OUTSIDE: [[2.5, 3], [4, 5.6], [8, 8.5]],
    }
    assert stretches(corrected(results, ("check", {"during": (8, 12)})))[NEAR_OUTSIDE] == [[2.5, 3], [4, 5.6]]


@pytest.mark.parametrize("rate", [1, 25])
def test_a_model_that_cannot_tell_shows_only_what_a_person_has_checked(rate):
    results = observed([], 12, rate=rate)
    results = replace(results, description=results.description.model_copy(update={"finds_outside": False}))
    assert stretches(results) == {UNCHECKED: [[0, 12]]}
    results = corrected(results, ("outside", {"during": (0, 2)}), ("check", {"during": (0, 7)}))
    assert stretches(results) == {OUTSIDE: [[0, 2]], UNCHECKED: [[7, 12]]}
