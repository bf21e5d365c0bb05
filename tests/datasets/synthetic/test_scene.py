from itertools import pairwise

import numpy as np
import pytest

from tracker.core.boxes import iou_matrix
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.synthetic.renderer import Renderer
from tracker.datasets.synthetic.scene import SyntheticScene, script_scene

SIZE = (320, 192)


def minute(seed, **options):
    scene = script_scene(np.random.default_rng(seed), 60, **options)
    return [{pose.track_id: pose for pose in scene.poses(second)} for second in range(60)]


@pytest.mark.parametrize("seed", range(5))
def test_a_minute_shows_every_tool_and_never_two_of_a_kind(seed):
    tools = [[pose.tool for pose in frame.values()] for frame in minute(seed)]
    assert set().union(*tools) == set(CHOLEC80_TOOLS)
    assert all(len(set(frame)) == len(frame) for frame in tools)


def test_memory_can_place_every_hidden_tip():
    hidden = 0
    for frames in map(minute, range(10)):
        hidden += sum(any(pose.hidden for pose in frame.values()) for frame in frames)
        for before, now in pairwise([{}, *frames]):
            assert all(track in before for track, pose in now.items() if pose.hidden)
            for track in before.keys() & now.keys():
                assert iou_matrix([before[track].box(SIZE)], [now[track].box(SIZE)]) > 0.5
    assert 0.1 < hidden / 600 < 0.2


def test_crossing_graspers_change_sides_and_hide_each_other():
    frames = minute(0, crossing=True)
    assert {frame[1].centre.real < frame[2].centre.real for frame in frames} == {True, False}
    assert any(frame[1].hidden and abs(frame[1].centre - frame[2].centre) < 0.2 for frame in frames)


def test_boxes_fit_what_is_painted_and_hidden_tips_do_not_show():
    scene = script_scene(np.random.default_rng(1), 60)
    renderer = Renderer(scene, SIZE, np.random.default_rng(0))
    empty = Renderer(SyntheticScene((), ()), SIZE, np.random.default_rng(0))
    seen = set()
    for second in range(60):
        rgb = renderer.frame(second).astype(int)
        # Tissue is red, and shafts and smoke are dull: only tips have these colours.
        red, green, blue = np.moveaxis(rgb, -1, 0)
        tip = (abs(rgb - empty.frame(second)).max(-1) > 30) & (
            (green > red + 30) | (blue > green + 40) | (green > blue + 60) | (blue > 172)
        )
        for pose in scene.poses(second):
            x, y, width, height = pose.box(SIZE)
            left = max(0, int(x) - 4)
            rows, columns = np.nonzero(tip[:, left : int(x + width) + 4])
            seen.add((pose.tool, pose.hidden))
            if pose.hidden:
                assert len(rows) == 0
            else:
                painted = left + columns.min(), rows.min(), left + columns.max() + 1, rows.max() + 1
                assert painted == pytest.approx((x, y, x + width, y + height), abs=2)
    assert {tool for tool, hidden in seen if not hidden} == set(CHOLEC80_TOOLS)
    assert any(hidden for _, hidden in seen)
