"""Tracked results against a label sheet."""

import json

import pytest

from tests.support.scoring import write_tracked
from tracker.core.errors import UserError
from tracker.formats.corrections import CORRECTIONS, Corrections, Rename, Step, Trace
from tracker.formats.description import Request
from tracker.workflows.score import score

BOX = (10, 10, 20, 20)
# A hook from 1 s to 4 s, which the tracker calls a grasper from 3 s on.
NAMES = {1: "Hook", 2: "Hook", 3: "Grasper"}
FRAMES = "video,frame,Hook,Grasper,Stapler\n" + "".join(
    f"a.mp4,{5 * second},{int(second in NAMES)},0,0\n" for second in range(6)
)


def tracked(folder, frames=range(30), **described):
    found = {frame: [(NAMES[frame // 5], BOX)] if frame // 5 in NAMES else [] for frame in frames}
    return write_tracked(folder, found, fps=5, **described)


@pytest.fixture
def sheet(tmp_path):
    def sheet(text):
        (tmp_path / "labels.csv").write_text(text)
        return tmp_path / "labels.csv"

    return sheet


def test_the_command_gives_each_tools_figures(tooltrack, sheet, tmp_path):
    tracked(tmp_path / "out/a")
    flags = f"--truth={sheet(FRAMES)}", f"--tracks={tmp_path / 'out'}", f"--output_dir={tmp_path / 'scores'}"
    status, shown, _ = tooltrack("score", *flags)
    presence = json.loads((tmp_path / "scores/metrics.json").read_text())["presence"]
    assert status == 0 and "does not know Stapler" in shown
    assert presence["f1"] == presence["precision"] == presence["recall"] == 2 / 3
    hook = presence["reported"]["Hook"]
    assert (hook["true_seconds"], hook["reported_seconds"], hook["mistaken_for"]) == (3, 2, {"Grasper": 1})


def test_intervals_score_as_frames_do(sheet, tmp_path):
    text = "video,tool,start,end\na,Hook,1,4\nb,Grasper,0,1\n"
    metrics = score(sheet(text), tracked(tmp_path / "a"), tmp_path / "scores")
    assert (metrics.frames, metrics.presence.f1) == (6, 2 / 3) and "not tracked" in metrics.notes[0]


def test_changed_labels_give_new_scores(sheet, tmp_path):
    results = tracked(tmp_path / "a")
    assert score(sheet(FRAMES), results, tmp_path / "scores").presence.f1 < 1
    assert score(sheet(FRAMES.replace("15,1,0", "15,0,1")), results, tmp_path / "scores").presence.f1 == 1


def test_operations_and_splits_come_from_the_sheet(sheet, tmp_path):
    rows = [
        ("a", 5, "one", "val"),
        ("b", 15, "one", "val"),
        ("c", 0, "two", "val"),
        ("d", 5, "three", "train"),
    ]
    text = "video,frame,operation,split,Hook,Grasper\n" + "".join(
        "{},{},{},{},1,0\n".format(*row) for row in rows
    )
    for name in "abcd":
        tracked(tmp_path / "out" / name)
    metrics = score(sheet(text), tmp_path / "out", tmp_path / "scores", split="val")
    assert {name: each.presence.recall for name, each in metrics.operations.items()} == {"one": 0.5, "two": 0}
    assert metrics.worst.operation == "two"


def test_what_was_not_tracked_is_not_scored(sheet, tmp_path):
    part = tracked(tmp_path / "a", range(5, 15), request=Request(start=1, end=3))
    metrics = score(sheet(FRAMES), part, tmp_path / "scores")
    assert (metrics.frames, metrics.presence.f1) == (2, 1) and "seconds 1 to 3" in " ".join(metrics.notes)
    sampled = tracked(tmp_path / "later/a", range(1, 30, 5))
    metrics = score(sheet(FRAMES), sampled, tmp_path / "scores", overwrite=True)
    assert (metrics.frames, metrics.presence.f1) == (6, 2 / 3) and "nearest" in " ".join(metrics.notes)


@pytest.mark.parametrize(
    ("text", "described", "complaint"),
    [
        (FRAMES.replace("a.mp4", "b.mp4"), {}, "labels none of the tracked recordings: a.mp4"),
        (FRAMES + "a.mp4,500,1,0,0\n", {}, "past the end"),
        ("video,frame,Stapler\na,0,1\na,5,0\n", {}, "labels Stapler; the results have Grasper, Hook"),
        (FRAMES + "a2.mp4,0,1,0,0\n", {"parts": ("/videos/a.mp4", "/videos/a2.mp4")}, "without --join"),
    ],
)
def test_a_sheet_of_something_else_is_named(sheet, tmp_path, text, described, complaint):
    with pytest.raises(UserError, match=complaint):
        score(sheet(text), tracked(tmp_path / "a", **described), tmp_path / "scores")


def test_a_persons_corrections_count_only_when_asked_for(sheet, tmp_path):
    results = tracked(tmp_path / "a")
    trace = Trace(tool="Grasper", spans=[(3, 4)], anchors=[(3, 20 / 854, 20 / 480)], whole=False)
    step = Step(summary="Renamed", edits=[Rename(trace=trace, tool="Hook")])
    Corrections(recording="/videos/a.mp4", fps=5, steps=[step]).write(results / CORRECTIONS)
    metrics = score(sheet(FRAMES), results, tmp_path / "own")
    assert metrics.presence.f1 == 2 / 3 and "--corrected" in metrics.notes[0]
    assert score(sheet(FRAMES), results, tmp_path / "corrected", corrected=True).presence.f1 == 1
