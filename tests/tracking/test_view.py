import cv2
import numpy as np
import pytest

from tests.support.pictures import framed, in_circle, tissue
from tracker.tracking.view import SteadyView, _search, find_view

WHOLE, CIRCLE = (0, 0, 426, 240), (63, 0, 301, 240)
PICTURES = [(tissue(), WHOLE), *((in_circle(tissue(), border=b), CIRCLE) for b in [0, (12, 0, 0), 16])]


@pytest.mark.parametrize(("picture", "view"), PICTURES)
@pytest.mark.parametrize("colour", [(0, 0, 0), (128, 128, 128), (20, 40, 90), (255, 255, 255)])
@pytest.mark.parametrize("bars", [(0, 0, 0, 0), (0, 41, 0, 41), (71, 0, 71, 0), (3, 30, 150, 9)])
def test_bars_change_nothing(picture, view, colour, bars):
    x, y, width, height = find_view(framed(picture, *bars, colour))
    assert (x - bars[0], y - bars[1], width, height) == pytest.approx(view, abs=2)


@pytest.mark.parametrize(("picture", "view"), PICTURES)
@pytest.mark.parametrize("colour", [(0, 0, 0), (50, 50, 60)])
@pytest.mark.parametrize("gap", [0, 10])
def test_a_panel_with_text_and_a_second_picture_changes_nothing(picture, view, colour, gap):
    rgb = framed(picture, right=150, bottom=30, colour=colour)
    rgb[10:90, 426 + gap : 566] = tissue((140 - gap, 80), seed=1)
    for place in (435, 130), (435, 160), (90, 262):
        cv2.putText(rgb, "DOE Jane 1970", place, cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
    assert find_view(rgb) == pytest.approx(view, abs=2)


def test_a_tinted_line_at_the_edge_of_the_frame_changes_nothing():
    rgb = in_circle(tissue(), border=16)
    rgb[:, [0, -1]] = (10, 30, 10)
    assert find_view(rgb) == pytest.approx(CIRCLE, abs=2)


def test_dark_tissue_at_the_edge_is_kept():
    light = np.linspace(0.08, 1, 426)[:, None]
    assert find_view((tissue() * light).astype(np.uint8)) == WHOLE


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (240, 426)])
@pytest.mark.parametrize("level", [0, 200])
def test_a_blank_frame_is_whole(shape, level):
    assert find_view(np.full((*shape, 3), level, np.uint8)) == (0, 0, *shape[::-1])


@pytest.mark.parametrize(("radius", "view"), [(999, WHOLE), (150, CIRCLE)])
@pytest.mark.parametrize("squeeze", [1, 2])
def test_of_a_3d_recording_the_left_eye_is_taken(radius, view, squeeze):
    scene = tissue((440, 240))
    pair = np.hstack([in_circle(scene[:, shift : shift + 426], radius) for shift in (0, 14)])
    expected = view[0] / squeeze, 0, view[2] / squeeze, 240
    assert find_view(np.ascontiguousarray(pair[:, ::squeeze])) == pytest.approx(expected, abs=2)


def test_a_blurred_picture_is_not_taken_for_3d():
    for blotches in np.random.default_rng(0).integers(50, 256, (30, 4, 6, 3), np.uint8):
        assert find_view(cv2.resize(blotches, (426, 240), interpolation=cv2.INTER_CUBIC)).width > 213


def views(*parts, fps=25):
    """The view in each frame of (picture, seconds) parts."""
    steady, frames = SteadyView(), [rgb for rgb, seconds in parts for _ in range(seconds * fps)]
    return [steady.update(rgb.shape[1::-1], index / fps, rgb) for index, rgb in enumerate(frames)]


def test_the_view_holds_through_jitter_darkness_and_blank_frames_and_is_seldom_sought(monkeypatch):
    read = []
    monkeypatch.setattr("tracker.tracking.view._search", lambda rgb: read.append(1) or _search(rgb))
    picture = in_circle(tissue())
    dark = (picture * np.linspace(-0.8, 1, 426).clip(0)[:, None]).astype(np.uint8)
    found = views((picture, 1), (in_circle(tissue(), 152), 2), (dark, 3), (picture, 1))
    assert len(set(found)) == 1 and found[0] == pytest.approx(CIRCLE, abs=2) and len(read) <= 12
    assert len(set(views((picture, 1), (0 * picture, 3), (picture, 1)))) == 1


@pytest.mark.parametrize("fps", [1, 25])
def test_the_view_follows_a_change_of_layout_and_a_blank_start(fps):
    circle = in_circle(tissue())
    found = views((0 * circle, 1), (circle, 1), (tissue(), 2), (circle, 3), fps=fps)
    for second, view in (2, CIRCLE), (4, WHOLE), (7, CIRCLE):
        assert found[second * fps - 1] == pytest.approx(view, abs=2)


def test_glare_on_the_border_of_a_first_frame_is_soon_left_out():
    clear = in_circle(tissue())
    glow = np.linspace(30, 0, 426)[:, None] * np.linspace(1, 0.3, 240)[:, None, None]
    glaring = np.maximum(clear, glow.astype(np.uint8))
    steady = SteadyView()
    found = [steady.update((426, 240), index / 25, glaring if index < 6 else clear) for index in range(12)]
    assert found[0].x == 0 and found[-1] == pytest.approx(CIRCLE, abs=2)


@pytest.mark.parametrize("fps", [1, 25])
def test_a_few_looks_do_not_change_whether_a_recording_is_3d(fps):
    pair, unlike = (np.hstack([tissue(), tissue(seed=seed)]) for seed in (0, 1))
    assert set(views((pair, 3), (unlike, 3), (pair, 1), fps=fps)) == {WHOLE}
    assert set(views((unlike, 4), (pair, 1), (unlike, 1), fps=fps)) == {(0, 0, 852, 240)}
    assert views((unlike, 6), (pair, 4), fps=fps)[-1] == WHOLE
