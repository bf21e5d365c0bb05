import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tracker
from tests.support.models import clip
from tracker.bundle.exported import read_ir
from tracker.core.boxes import Box
from tracker.inference import graphs
from tracker.inference.int8_check import box_agreement, check_int8
from tracker.inference.model import Model
from tracker.inference.optimize import _shortened, _spread, optimize


class Altered:
    """A runtime whose outputs are changed."""

    def __init__(self, runtime, change):
        self.name, self.depth, self.initial_state = runtime.name, runtime.depth, runtime.initial_state
        self.step = lambda rgb, state: change(runtime.step(rgb, state))
        self.begin = lambda rgb: lambda state: self.step(rgb, state)


@pytest.mark.parametrize(
    ("change", "passed"),
    [
        (lambda step: step, True),
        (lambda step: step._replace(logits=-step.logits), False),
        (lambda step: step._replace(maps=-step.maps), False),
    ],
    ids=["same", "worse presence", "other boxes"],
)
def test_the_check_fails_on_presence_or_on_boxes(folder, change, passed):
    exact, frames = tracker.load(folder, "float32"), clip(8)
    stream = exact.stream()
    presence = np.array([list(stream.update(rgb).presence.values()) for rgb in frames])
    labels = (presence > np.median(presence, axis=0)).astype(int)
    check = check_int8(exact, Model(exact.card, Altered(exact._runtime, change)), [(frames, labels)])
    assert (check.frames, check.float_map, check.passed) == (8, 1, passed)


def test_int8_is_not_trusted_unchecked(folder):
    model = tracker.load(folder, "int8")
    assert not check_int8(model, model, []).passed


def test_only_convolutions_of_the_head_are_quantized(folder):
    head = graphs.read_graph(read_ir(folder, "int8"), "head")
    fed = {
        port.get_node().get_type_name()
        for node in head.get_ops()
        if node.get_type_name() == "FakeQuantize"
        for port in node.output(0).get_target_inputs()
    }
    assert "Convolution" in fed
    assert fed <= {"Convolution", "Transpose", "Squeeze", "Unsqueeze", "Reshape"}


def test_a_finished_model_is_left_alone(copy):
    written = (copy / "openvino/export.json").stat().st_mtime_ns
    assert optimize(copy, [], []).frames == 8
    assert (copy / "openvino/export.json").stat().st_mtime_ns == written


def test_boxes_agree_within_a_tool():
    here, near, far = Box(0, 0, 10, 10), Box(1, 0, 10, 10), Box(50, 0, 10, 10)
    first = [[("Hook", here)], [("Hook", here)], [("Hook", here)], [("Hook", here)], []]
    second = [[("Hook", near)], [("Hook", far)], [("Grasper", here)], [], []]
    assert box_agreement(first, second) == pytest.approx(2 / 7)


@given(st.lists(st.integers(1, 40), min_size=1, max_size=30), st.integers(2, 100))
def test_the_work_is_bounded(lengths, count):
    clips = [np.arange(length) for length in lengths]
    assert len(_spread(clips, count)) == min(count, sum(lengths))
    kept = _shortened([(frames, frames) for frames in clips], count)
    assert sum(len(frames) for frames, _ in kept) == min(count, sum(lengths))
    assert all(list(labels) == list(range(len(frames))) for frames, labels in kept)
