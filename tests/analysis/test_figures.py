from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from tests.support.corrections import edit
from tests.support.motion import FROM_LEFT, FROM_RIGHT, observed, roving_camera, still
from tests.support.operations import AWKWARD_NAMES, write_operation
from tracker.analysis.figures import analyse
from tracker.analysis.tables import write_tool_table
from tracker.datasets.synthetic.scene import ASPECT, script_scene
from tracker.formats.corrected import apply_corrections
from tracker.formats.results import model_output, with_corrections
from tracker.formats.table import read_table


def grasper(track_id, frames):
    """Moves five pixels a frame."""
    return [(frame, track_id, "Grasper", (3 * frame, 4 * frame, 10, 10)) for frame in frames]


def gliding(time):
    return 0.1 + 0.05 * time + 0.3j


@pytest.mark.parametrize(
    ("rows", "seconds", "entries", "pixels"),
    [
        pytest.param([], 0, 0, 0, id="nothing"),
        pytest.param(grasper(1, [3]), 1, 1, 0, id="one box"),
        pytest.param(grasper(1, range(2, 6)), 4, 1, 15, id="one visit"),
        pytest.param(grasper(1, range(6)) + grasper(2, range(3, 8)), 8, 2, 45, id="two at once"),
        pytest.param(grasper(1, [0, 1, 4, 5]), 4, 1, 25, id="hidden for two seconds"),
        pytest.param(grasper(1, [0, 1, 8, 9]), 4, 2, 10, id="gone and back"),
        pytest.param(grasper(1, [0, 1]) + grasper(2, [2, 3]), 4, 1, 10, id="a change of id"),
    ],
)
def test_worked_cases(tmp_path, rows, seconds, entries, pixels):
    used, unused = analyse(write_operation(tmp_path, rows, range(10), fps=1)).tools
    assert (used.seconds, used.share, used.entries) == (seconds, seconds / 10, entries)
    assert (used.path_pixels, used.path_widths) == pytest.approx((pixels, pixels / 160))
    assert (unused.seconds, unused.entries, unused.path_pixels, unused.speed) == (0, 0, 0, None)


def test_flicker_is_one_entry(tmp_path):
    rows = grasper(1, [0, 1]) + grasper(2, [3]) + grasper(3, [6, 7]) + grasper(4, [19])
    stays = analyse(write_operation(tmp_path, rows, range(20), fps=10)).stays
    assert [stay.track_ids for stay in stays] == [(1, 2, 3), (4,)]


def test_a_frame_stands_for_those_left_out_after_it(tmp_path):
    results = write_operation(tmp_path, grasper(1, [25, 50]), [0, 25, 50], source_frames=60)
    assert analyse(results).tools[0].spans.tolist() == [[1, 2.4]]


def test_names_stay_text_in_the_csv(tmp_path):
    rows = [(1, 1, "=1+1", (0, 0, 5, 5))]
    results = write_operation(tmp_path, rows, range(2), tools=AWKWARD_NAMES, fps=2, partial=True)
    write_tool_table(tmp_path / "a.csv", analyse(results))
    lines = (tmp_path / "a.csv").read_text("utf-8").splitlines()
    assert lines[1] == "'=1+1,0.50,0.5000,1,0,0.000,0.50,1.00,partial,,"
    assert tuple(read_table(tmp_path / "a.csv", ["tool"]).texts(0)) == AWKWARD_NAMES


@pytest.mark.parametrize("rate", [5, 25])
def test_idle_time_is_in_the_body_with_nothing_moving(rate):
    def pausing(time):
        return gliding(np.interp(time, [0, 3, 7, 10], [0, 6, 6, 12]))

    stays = [("Grasper", 0, 14, still, FROM_LEFT), ("Hook", 0, 10, pausing, FROM_RIGHT)]
    figures = analyse(observed(stays, 20, rate=rate, camera=roving_camera, jitter=1, outside=(16, 20)))
    assert (figures.seconds, figures.seconds_in_body) == pytest.approx((20, 16))
    assert figures.idle == pytest.approx(np.array([[3, 7], [10, 16]]), abs=0.25)


def test_a_side_is_where_a_tool_comes_from_and_not_where_it_works():
    stays = [
        ("Grasper", 0, 4, lambda time: 0.6 + 0.075 * time, FROM_LEFT),
        ("Hook", 0, 4, lambda time: 0.1 + 0.025 * time, FROM_RIGHT),
    ]
    assert analyse(observed(stays, 4)).left_share == pytest.approx(0.75)
    assert analyse(observed(stays, 4, tips=False)).left_share == pytest.approx(0.25)
    assert analyse(observed([("Hook", 0, 4, still, FROM_RIGHT)], 4)).left_share is None


@pytest.mark.parametrize(
    ("right", "expected"),
    [
        pytest.param([("Hook", 0, 5), ("Clipper", 8, 12), ("Hook", 15, 20)], 2, id="there and back"),
        pytest.param([("Hook", 0, 5), ("Hook", 12, 20)], 0, id="out of view and back"),
        pytest.param([("Hook", 0, 5), ("Clipper", 8, 8.4), ("Hook", 12, 20)], 0, id="a false alarm"),
        pytest.param([("Hook", 0, 5), ("Clipper", 4.6, 12)], 1, id="the tracker lags"),
        pytest.param([("Hook", 0, 12), ("Clipper", 5, 10)], 0, id="a third port"),
        pytest.param(
            [("Hook", 0, 7), ("Clipper", 5, 9), ("Scissors", 10, 13), ("Hook", 15, 20)], 2, id="stale"
        ),
        pytest.param([("Hook", 8, 20)], 0, id="the other side's tool had left"),
    ],
)
def test_exchanges(right, expected):
    stays = [("Grasper", 0, 6, still, FROM_LEFT), ("Grasper", 14, 20, still, FROM_LEFT)]
    stays += [(*stay, still, FROM_RIGHT) for stay in right]
    assert analyse(observed(stays, 20)).exchanges == expected


@pytest.mark.parametrize("tips", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_exchanges_in_synthetic_scenes_are_exact(seed, tips):
    scripted = [stay for stay in script_scene(np.random.default_rng(seed), 120).stays if stay.first < 118]
    stays = [
        (
            stay.tool,
            stay.first - 0.3,
            stay.last + 0.3,
            lambda time, stay=stay: np.vectorize(stay.centre)(time) / ASPECT,
            np.angle(stay.anchor - stay.port, deg=True),
        )
        for stay in scripted
    ]
    sides = [[stay.tool for stay in scripted if (stay.port.real < 0) == left] for left in (True, False)]
    expected = sum(old != new for tools in sides for old, new in pairwise(tools))
    figures = analyse(observed(stays, 120, rate=5, camera=roving_camera, jitter=2, tips=tips))
    assert figures.exchanges == expected > 10


def test_a_persons_stays_count_for_time_and_entries_but_have_no_path():
    results = observed([("Hook", 0, 4, gliding, FROM_RIGHT)], 12)
    hidden = (results.tracks.frame >= 25) & (results.tracks.frame < 50)
    results = replace(results, tracks=results.tracks.select(~hidden))
    output = model_output(results)
    corrections = edit(
        output,
        ("add", {"tool": "Hook", "during": (0, 5)}),
        ("add", {"tool": "Clipper", "during": (7, 12)}),
        ("check", {"during": (0, 6)}),
    )
    figures = analyse(with_corrections(results, apply_corrections(output, corrections)))
    assert [(stay.tool, stay.start, stay.end, stay.replaces) for stay in figures.stays] == [
        ("Hook", 0, 5, None),
        ("Clipper", 7, 12, "Hook"),
    ]
    hook, clipper = figures.tools[2], figures.tools[4]
    assert (hook.seconds, hook.speed) == pytest.approx((5, 0.05))
    assert (clipper.seconds, clipper.path_widths, clipper.speed) == (5, 0, None)
    assert (figures.idle_seconds, figures.checked_share) == pytest.approx((2, 0.5))


def test_caveats_say_what_the_results_lack():
    stays = [("Hook", 0, 10, gliding, FROM_RIGHT)]
    assert analyse(observed(stays, 10, rate=5)).caveats == ()
    poor = observed(stays, 10, rate=1, tips=False)
    description = poor.description.model_copy(update={"finds_outside": False})
    figures = analyse(replace(poor, description=description, camera_motion=poor.camera_motion * np.nan))
    for words, caveat in zip(
        ["5 fps", "camera's motion", "no tips", "outside"], figures.caveats, strict=True
    ):
        assert words in caveat
    assert figures.tools[2].smoothness is None
