import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from tracker.metrics.pooling import ScoredVideo, break_down, pool
from tracker.metrics.tool_use import LabelledFrames

TOOLS = ("G", "H")


def video(labels, reports, operation="one", source="s", seconds=1, run=None):
    """A word for each frame: the initials of its tools, with ? for an unknown H and U for `Unknown`."""
    labels, reports = labels.split(), reports.split()
    known = np.array([[-1 if (t, "?" in at) == ("H", True) else t in at for t in TOOLS] for at in labels])
    reported = np.array([[tool in frame for tool in "GHU"] for frame in reports])
    run = np.zeros(len(labels), int) if run is None else np.array(run)
    frames = LabelledFrames(
        known, reported[:, :2] * 1.0, reported[:, :2], reported[:, 2], np.full(len(run), seconds), run
    )
    return ScoredVideo(source, operation, frames)


@pytest.mark.parametrize("seed", range(5))
def test_pooled_scores_are_scikit_learns_on_the_known_labels(seed):
    random = np.random.default_rng(seed)
    labels, reports = (" ".join(random.choice(["-", "G", "H", "GH", "G?"], 60)) for _ in range(2))
    each = video(labels, reports)
    known = each.presence.labels >= 0
    true, reported = each.presence.labels[known], each.presence.reported[known]
    scores = pool([each], TOOLS).presence
    expected = precision_recall_fscore_support(true, reported, average="binary")[:3]
    assert (scores.precision, scores.recall, scores.f1) == pytest.approx(expected)


def test_seconds_follow_each_videos_rate_and_entries_cross_no_gap_or_unknown():
    slow = video("- H H - H ? H", "H H - H - H -", seconds=2, run=[0, 0, 0, 0, 1, 1, 1])
    fast = video("H H", "H H", seconds=0.5)
    hook = pool([slow, fast], TOOLS).presence.reported["H"]
    assert (hook.true_seconds, hook.reported_seconds) == (9, 7)
    assert (hook.true_entries, hook.reported_entries) == (1, 1)


def test_a_tool_is_mistaken_only_for_one_that_is_not_there():
    scores = pool([video("H H H GH H -", "G G U G GH U")], TOOLS).presence
    assert scores.reported["H"].mistaken_for == {"G": 2, "Unknown": 1}
    assert scores.precision == 2 / 5  # `Unknown` is no report


def test_a_tool_in_every_frame_has_only_recall():
    metrics = break_down([video("G GH G GH", "G G G GH")], TOOLS)
    always = metrics.presence.reported["G"]
    assert (metrics.presence.per_tool["G"], always.precision, always.f1, always.recall) == (
        None,
        None,
        None,
        1,
    )
    assert metrics.presence.map == metrics.presence.per_tool["H"] == 0.75
    assert metrics.intervals["presence.map"].low < 0.75 and "lacking G" in metrics.notes[0]


def test_false_alarms_of_a_tool_in_no_frame_are_counted_and_shown():
    metrics = break_down([video("G G -", "GH GH H")], TOOLS)
    assert (metrics.presence.precision, metrics.presence.reported["H"].false_alarms) == (2 / 5, 3)
    assert "H 3" in metrics.notes[0]


def test_sources_and_operations_are_scored_apart_and_the_worst_is_named():
    videos = [
        video("G H", "G H", "one", "clips"),
        video("G H", "G -", "two", "clips"),
        video("G H", "- -", "one", "stills"),
    ]
    metrics = break_down(videos, TOOLS)
    assert {name: each.presence.recall for name, each in metrics.sources.items()} == {
        "clips": 0.75,
        "stills": 0,
    }
    assert {name: each.frames for name, each in metrics.operations.items()} == {"one": 4, "two": 2}
    assert (metrics.worst.source, metrics.worst.tool) == ("stills", "H")


def test_the_videos_of_an_operation_are_resampled_together():
    videos = [video("G H", "G -", f"operation {number % 10}") for number in range(30)]
    assert break_down(videos, TOOLS).intervals["presence.f1"].resampled == "10 operations"
