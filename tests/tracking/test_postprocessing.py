import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from tests.support.detections import detection
from tests.support.pictures import in_circle, tissue
from tracker.core.boxes import Box
from tracker.core.results import Detection
from tracker.core.tool_facts import known_facts
from tracker.tracking import postprocessing
from tracker.tracking.postprocessing import PostProcessor
from tracker.tracking.settings import TrackingSettings

SIZE = (448, 256)
PICTURE = tissue(SIZE)
MAPS = (14 * np.exp(-((np.arange(28) - 6) ** 2 + (np.arange(16)[:, None] - 8) ** 2) / 8) - 7)[..., None]


def processed(logits, fps=1, rgb=PICTURE, size=SIZE, view=None, body=None, **settings):
    processor = PostProcessor(TrackingSettings(**settings), ("Hook",), (0.5,), (known_facts("Hook"),))
    return [
        processor.update(
            np.dstack([MAPS, np.full((16, 28, 12), body[index])] if body else [MAPS]).astype(np.float32),
            np.array([logit]),
            rgb,
            index=index,
            time=index / fps,
            size=size,
            view=view,
        )
        for index, logit in enumerate(logits)
    ]


def smoothed(logits, fps):
    return np.array([result.presence["Hook"] for result in processed(logits, fps, presence_seconds=2)])


@pytest.mark.parametrize("fps", [1, 25])
def test_the_past_fades_at_the_same_pace_at_any_rate(fps):
    assert smoothed([1.5] + [0] * 2 * fps, fps)[-1] == pytest.approx(expit(1.5 / np.e))


@pytest.mark.parametrize("fps", [1, 25, 60])
def test_a_clear_frame_is_believed_at_once(fps):
    assert (smoothed([-50, -50, 3, 50, -3], fps) > 0.5).tolist() == [False, False, True, True, False]


@given(st.lists(st.floats(-99, 99), min_size=1, max_size=6), st.sampled_from([0.1, 1, 25]))
def test_a_probability_stays_among_those_seen_so_far(logits, fps):
    found = smoothed(logits, fps)
    assert (found >= expit(np.minimum.accumulate(logits)) - 1e-9).all()
    assert (found <= expit(np.maximum.accumulate(logits)) + 1e-9).all()


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (16, 16, 16), (0, 0, 255), (170, 70, 70)])
@pytest.mark.parametrize("noise", [0, 6])
def test_a_flat_frame_is_outside_the_body_and_shows_no_tool(colour, noise):
    rgb = np.random.default_rng(0).normal(colour, noise, PICTURE.shape).clip(0, 255).astype(np.uint8)
    (result,) = processed([5], rgb=rgb)
    assert (result.in_body, result.presence, result.detections) == (False, {"Hook": 0}, ())


def test_a_black_screen_with_a_caption_is_blank():
    rgb = 0 * PICTURE
    rgb[5:20, 355:440] = 180
    assert not processed([5], rgb=rgb)[0].in_body


def test_the_in_body_score_is_steadied_and_no_tool_is_found_outside():
    body = [9] * 20 + [-9] + [9] * 19 + [-9] * 20 + [0.2, -0.2] * 20
    results = processed([5] * 100, 25, body=body)
    inside = [result.in_body for result in results]
    assert all(inside[:40]) and not any(inside[46:])
    assert inside == [bool(r.detections) for r in results] == [r.presence["Hook"] > 0 for r in results]


@pytest.mark.parametrize("border", [(0, 0, 0), (14, 0, 0), (16, 16, 16)])
def test_an_instance_on_the_border_is_dropped(monkeypatch, border):
    found = [detection(x, y, side=50) for x, y in [(0, 0), (200, 100), (60, 100), (460, 0)]]
    monkeypatch.setattr(postprocessing, "find_instances", lambda *_: found)
    (result,) = processed([5], rgb=in_circle(PICTURE, border=border), localizer="instances")
    assert [each.box.x for each in result.detections] == [200, 60]


def test_what_is_found_in_a_view_is_given_in_the_sources_pixels(monkeypatch):
    def find(maps, presence, thresholds, tools, size):
        box, outline = Box(0, 0, *size), (np.array([(0.0, 0.0), size]),)
        return [Detection("Hook", 1, box, np.ones((1, 1), bool), tip=size, angle=45, outline=outline)]

    monkeypatch.setattr(postprocessing, "find_instances", find)
    view = Box(300, 40, 600, 500)
    (result,) = processed([5], size=(1000, 600), view=view, localizer="instances")
    (found,) = result.detections
    assert (result.view, found.box, found.tip, found.angle) == (view, view, (900, 540), 45)
    assert found.outline[0].tolist() == [[300, 40], [900, 540]]


def test_heat_maps_span_the_whole_picture():
    (result,) = processed([5], size=(1000, 600), view=Box(300, 40, 600, 500))
    heat = result.heat_maps[..., 0]
    row, column = np.unravel_index(heat.argmax(), heat.shape)
    peak = (column + 0.5) * 1000 / heat.shape[1], (row + 0.5) * 600 / heat.shape[0]
    assert peak == pytest.approx(result.detections[0].box.centre, abs=16)
    assert heat.dtype == np.float32 and (heat[:, :13] == heat.min()).all() and heat.max() > 5
