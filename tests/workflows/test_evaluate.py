import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support.records import COLOURS, RUNS, SIZE, tiny_records
from tests.support.videos import write_video
from tracker.bundle import store
from tracker.bundle.card import ModelCard
from tracker.core.errors import UserError
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.inference.evaluation import run_model
from tracker.inference.model import Model
from tracker.inference.runtime import Step
from tracker.model.architecture import Architecture
from tracker.records.collection import RecordedVideo, open_records
from tracker.records.manifest import read_manifest
from tracker.report.figure_data import FigureData
from tracker.tracking.settings import TrackingSettings
from tracker.workflows import evaluate as workflow
from tracker.workflows.evaluate import evaluate
from tracker.workflows.records import make_records


class ColourRuntime:
    """Finds each tool of the tiny records by its colour. Its state counts frames."""

    name, depth = "colours", 3

    def __init__(self, tools, states):
        known = dict(zip(CHOLEC80_TOOLS, COLOURS, strict=True))
        self.colours = np.array([known.get(tool.title(), known["SpecimenBag"]) for tool in tools])
        self.states = states

    def initial_state(self):
        return (0,)

    def step(self, rgb, state):
        self.states.append(state[0])
        alike = np.abs(rgb[:, :, None] - self.colours).max(axis=-1) < 60
        logits = np.where(alike.sum(axis=(0, 1)) > 100, 5, -5).astype(np.float32)
        return Step(alike.astype(np.float32), logits, (state[0] + 1,))

    def begin(self, rgb):
        return partial(self.step, rgb)


def card(tools=CHOLEC80_TOOLS, operations=(), variant="r_c", **fields):
    return ModelCard(
        name="mine",
        tools=tools,
        architecture=Architecture(variant=variant, width=SIZE[0], height=SIZE[1], output_stride=32),
        tracking=TrackingSettings(),
        thresholds=[0.5] * len(tools),
        fps=1,
        operations=operations,
        **fields,
    )


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    return tiny_records(tmp_path_factory.mktemp("evaluate"))


@pytest.fixture
def states(monkeypatch):
    """Those that the network was given, in order."""
    seen = []
    monkeypatch.setattr(workflow, "open_runtime", lambda saved, *rest: ColourRuntime(saved.card.tools, seen))
    return seen


@pytest.fixture
def model(tmp_path, states):
    def save(**fields):
        (tmp_path / "model").mkdir(exist_ok=True)
        store.write_weights(tmp_path / "model", {"weight": np.zeros(1)})
        card(**fields).write(tmp_path / "model" / store.CARD)
        return tmp_path / "model"

    return save


def test_a_perfect_model_through_the_command(tooltrack, model, records, tmp_path):
    flags = f"--model={model()}", f"--records_dir={records}", f"--output_dir={tmp_path}"
    status, shown, _ = tooltrack("evaluate", *flags)
    assert status == 0 and all(text in shown for text in ("Table 1", "Table 2", "Table 3", "derived ids"))
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["presence"]["map"] == metrics["localization"]["mean"] == 1
    clear = metrics["tracking"]["0.5"]
    assert (clear["mota"], clear["id_switches"], clear["truth_boxes"]) == (1, 0, 28) and clear["motp"] > 0.9
    figures = FigureData.read(tmp_path / "figures.json")
    assert (len(figures.curves), len(figures.samples), len(figures.failures)) == (7, 7, 0)
    assert tooltrack("evaluate", *flags)[0] == 0
    assert "metrics.json holds other results: --split was" in tooltrack("evaluate", *flags, "--split=val")[2]


def test_a_full_disk_leaves_the_earlier_scores(model, records, tmp_path, monkeypatch):
    evaluate(model(), records, "val", tmp_path / "out")
    before = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}

    def no_room(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(FigureData, "write", no_room)
    with pytest.raises(OSError, match="No space"):
        evaluate(model(), records, "test", tmp_path / "out", overwrite=True)
    assert {path: path.read_bytes() for path in (tmp_path / "out").iterdir()} == before


def test_very_sure_scores_do_not_tie(model, records, tmp_path, monkeypatch):
    step = ColourRuntime.step

    def surer(*arguments):
        found = step(*arguments)
        return found._replace(logits=found.logits + 25)

    monkeypatch.setattr(ColourRuntime, "step", surer)
    assert evaluate(model(), records, "test", tmp_path).presence.map == 1


def test_no_state_crosses_a_gap_or_a_video(model, states, records, tmp_path):
    evaluate(model(), records, "test", tmp_path)
    assert states == [step for video in ("v04", "v10") for run in RUNS[video] for step in range(run)]


def test_reset_state_forgets_the_state_but_not_the_tracks(model, states, records, tmp_path):
    metrics = evaluate(model(), records, "test", tmp_path, reset_state=True)
    assert states == [0] * 14
    assert metrics.tracking["0.5"].id_switches == 0 and "state reset" in metrics.name


def test_tools_are_mapped_by_name(model, records, tmp_path):
    metrics = evaluate(model(tools=("Stapler", "bag", "HOOK")), records, "test", tmp_path)
    assert metrics.presence.per_tool == metrics.localization.per_tool == {"Hook": 1, "SpecimenBag": 1}
    assert metrics.tracking["0.5"].mota == 1
    assert any("does not know Grasper, Bipolar" in note for note in metrics.notes)
    with pytest.raises(UserError, match="knows Stapler"):
        evaluate(model(tools=("Stapler",)), records, "test", tmp_path)


def test_training_operations_are_refused_by_name_outside_the_train_split(model, records, tmp_path):
    operations = {video.name: video.operation for video in read_manifest(records).videos}
    trained = model(operations=(operations["v01"], operations["v10"]))
    with pytest.raises(UserError, match=r"trained on v10 \(cholec80/76\), so"):
        evaluate(trained, records, "test", tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert "train split" in evaluate(trained, records, "train", tmp_path / "out").notes[-1]


def test_without_boxes_there_is_table_1_and_the_reason(tooltrack, model, records, tmp_path, monkeypatch):
    read = RecordedVideo.read
    monkeypatch.setattr(RecordedVideo, "read", lambda *at: (replace(each, truth=None) for each in read(*at)))
    flags = f"--model={model()}", f"--records_dir={records}", f"--output_dir={tmp_path}"
    _, shown, _ = tooltrack("evaluate", *flags)
    assert "Table 1." in shown and "Table 2." not in shown and "no ground-truth boxes" in shown
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert (metrics["presence"]["map"], metrics["localization"], metrics["tracking"]) == (1, None, None)


def test_a_real_recurrent_network(records, tmp_path):
    from tracker.model.network import Network

    recurrent = card(variant="r_c_cl")
    store.save_model(tmp_path / "run" / "best", recurrent, Network(recurrent.architecture, 7))
    metrics = evaluate(tmp_path / "run", records, "val", tmp_path, runtime="tensorflow", reset_state=True)
    assert (metrics.frames, metrics.inputs["runtime"]) == (7, "tensorflow")
    assert 0 < metrics.presence.map <= 1


def showing(*tools):
    rgb = np.full((*SIZE[::-1], 3), (100, 50, 40), np.uint8)
    for row, tool in enumerate(tools):
        rgb[8 + 28 * row : 28 + 28 * row, :40] = COLOURS[CHOLEC80_TOOLS.index(tool)]
    return rgb


def clip_records(folder, last_label=0):
    """Of 4 s at 5 fps, labelled every 2 s for a hook alone, which leaves after 3 s."""
    write_video(folder / "videos/clip.mp4", pictures=[showing("Hook")] * 15 + [showing()] * 6, fps=5)
    rows = "".join(f"clip,{frame},val,{label}\n" for frame, label in ((0, 1), (10, 1), (20, last_label)))
    (folder / "clip.csv").write_text("video,frame,split,hook\n" + rows)
    make_records("custom", folder / "videos", folder / "clip", labels=folder / "clip.csv", overwrite=True)
    return folder / "clip"


def test_folders_of_other_rates_and_tools_are_scored_together(tooltrack, model, records, tmp_path):
    flags = f"--model={model()}", f"--records_dir={records},{clip_records(tmp_path)}", "--split=val"
    status, shown, _ = tooltrack("evaluate", *flags, f"--output_dir={tmp_path / 'out'}")
    metrics = json.loads((tmp_path / "out/metrics.json").read_text())
    assert status == 0 and "Each source" in shown and "Each operation" in shown
    assert (metrics["frames"], metrics["presence"]["f1"], len(metrics["operations"])) == (10, 1, 2)
    clip = metrics["sources"]["clip"]["presence"]
    assert (clip["reported"]["Hook"]["reported_seconds"], clip["per_tool"]["Grasper"]) == (4, None)


def test_a_video_is_tracked_right_through_unless_asked_or_gone(model, states, tmp_path):
    clip = clip_records(tmp_path)

    def notes(**options):
        states.clear()
        metrics = evaluate(model(), clip, "val", tmp_path / "out", overwrite=True, **options)
        assert (metrics.frames, metrics.presence.f1) == (3, 1)
        return metrics.notes[0]

    assert "right through" in notes() and states == list(range(21))
    assert "--stored_frames" in notes(stored_frames=True) and states == [0, 1, 2]
    shutil.rmtree(tmp_path / "videos")
    assert "gone or changed" in notes() and states == [0, 1, 2]


def test_cholectrack20s_test_tracks_outlast_an_unlabelled_second(model, tmp_path):
    ids = dict.fromkeys(("intraoperative_track", "intracorporeal_track", "visibility_track"), 1)
    hook = [{"instrument": 2, "tool_bbox": [0, 8 / 64, 40 / 96, 20 / 64], **ids}]
    folder = tmp_path / "data/Testing/VID111"
    write_video(folder / "vid111.mp4", pictures=[showing("Hook")] * 76)
    (folder / "VID111.json").write_text(json.dumps({"annotations": dict.fromkeys((1, 26, 76), hook)}))
    make_records("cholectrack20", tmp_path / "data", tmp_path / "records")
    for stored_frames in (False, True):
        out = tmp_path / str(stored_frames)
        clear = evaluate(model(), tmp_path / "records", "test", out, stored_frames=stored_frames).tracking[
            "0.5"
        ]
        assert (clear.truth_boxes, clear.misses, clear.id_switches) == (3, 0, 0)


def test_masks_are_scored_without_the_bag(model, tmp_path):
    for name, picture in (
        ("frames", showing("Hook", "SpecimenBag")),
        ("masks", showing("Hook") == (0, 0, 255)),
    ):
        (tmp_path / name).mkdir()
        saved = picture[..., ::-1] if name == "frames" else picture.all(axis=2) * np.uint8(255)
        cv2.imwrite(str(tmp_path / name / "a.png"), saved)
    (tmp_path / "labels.csv").write_text("image,split,Hook,SpecimenBag\na.png,val,1,1\n")
    sheet, masks = tmp_path / "labels.csv", tmp_path / "masks"
    make_records("custom", tmp_path / "frames", tmp_path / "records", labels=sheet, masks=masks)
    metrics = evaluate(model(), tmp_path / "records", "val", tmp_path / "out")
    assert metrics.presence.recall == 1 and metrics.masks.iou > 0.8
    assert metrics.tips.median_distance == pytest.approx(np.hypot(20, 10) / 96, abs=0.02)


def test_operations_that_chose_thresholds_are_no_test_data(model, records, tmp_path):
    validated = model(validated_on=[video.operation for video in read_manifest(records).videos[-3:]])
    with pytest.raises(UserError, match=r"thresholds or the epoch .* v10 \(cholec80/76\)"):
        evaluate(validated, records, "test", tmp_path / "out")
    assert "chose the model's thresholds" in evaluate(validated, records, "val", tmp_path / "out").notes[-1]


def test_scores_are_reused_only_while_the_labels_and_the_model_stand(model, states, tmp_path):
    def ran(trained, records):
        states.clear()
        metrics = evaluate(trained, records, "val", tmp_path / "out", reuse=True)
        return bool(states), metrics.presence.recall

    assert ran(model(), clip := clip_records(tmp_path)) == (True, 1)
    assert ran(model(), clip) == (False, 1)
    assert ran(model(), clip_records(tmp_path, last_label=1)) == (True, 2 / 3)
    store.write_weights(model(), {"weight": np.ones(1)})
    assert ran(tmp_path / "model", clip) == (True, 2 / 3)


def test_scores_of_0_3_0_are_replaced_only_by_the_same_job(model, records, tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "released/scores/evaluation", tmp_path / "old")
    with pytest.raises(UserError, match="--overwrite"):
        evaluate(model(), records, "val", old)
    assert evaluate(model(), records, "test", old, reuse=True).frames == 14


def test_validation_takes_a_spread_of_short_pieces(records):
    states, videos = [], open_records([records]).split("train")
    model = Model(card(), ColourRuntime(CHOLEC80_TOOLS, states))
    evaluator = run_model(model, videos, CHOLEC80_TOOLS, most_frames=8)
    assert 6 <= len(evaluator.labels) <= 10 and max(states) == 1
    assert len(evaluator.videos()) == 2 and evaluator.scores().presence.f1 == 1
