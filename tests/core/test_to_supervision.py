import importlib.util

import numpy as np
import pytest

import tracker

SIZE = 160, 96
SHAFT = np.array([[20.0, 10], [170, 10], [170, 30], [20, 30]])
LEFT_HALF = np.array([[True, False]])
TRACKS = (
    tracker.TrackedBox(
        "Hook", 0.75, tracker.Box(20, 10, 40, 20), LEFT_HALF, 7, tip=(20, 20), angle=180, outline=(SHAFT,)
    ),
    tracker.TrackedBox("Unknown", 0.5, tracker.Box(-10, 80, 40, 30), LEFT_HALF, 9),
)


def result(tracks=TRACKS):
    return tracker.FrameResult(0, 0, SIZE, {"Grasper": 0.1, "Hook": 0.9}, np.zeros((1, 1, 2)), (), tracks)


@pytest.fixture
def supervision():
    return pytest.importorskip("supervision")


def test_tips_become_detections(supervision):
    found = result().to_supervision()
    assert found.xyxy.tolist() == [[20, 10, 60, 30], [-10, 80, 30, 110]]
    assert (found.class_id.tolist(), found.tracker_id.tolist()) == ([1, 2], [7, 9])
    assert found["class_name"].tolist() == ["Hook", "Unknown"]
    assert found.mask[0, 10:30, 20:40].all() and found.mask[1, 80:, :10].all()
    assert found.area.tolist() == [400, 160]
    np.testing.assert_array_equal(found["tip"], [[20, 20], [np.nan, np.nan]])
    np.testing.assert_array_equal(found["angle"], [180, np.nan])


def test_whole_instruments_become_detections(supervision):
    found = result().to_supervision(whole=True)
    assert found.xyxy.tolist() == [[20, 10, 160, 30], [-10, 80, 30, 110]]
    assert found.area.tolist() == pytest.approx([2800, 160], rel=0.06)


@pytest.mark.parametrize("tracks", [TRACKS, ()])
def test_its_annotators_draw_them(supervision, tracks):
    picture = np.zeros((SIZE[1], SIZE[0], 3), np.uint8)
    for annotator in supervision.MaskAnnotator, supervision.LabelAnnotator, supervision.TraceAnnotator:
        picture = annotator().annotate(picture, result(tracks).to_supervision())
    assert picture.any() == bool(tracks)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(tracker.UserError, match="supervision extra"):
        result().to_supervision()
