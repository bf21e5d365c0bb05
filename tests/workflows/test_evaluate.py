import json
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from tests.support.records import COLOURS, RUNS, SIZE, tiny_records
from tracker.bundle import store
from tracker.bundle.card import ModelCard
from tracker.core.errors import UserError
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.inference.runtime import Step
from tracker.model.architecture import Architecture
from tracker.records.collection import RecordedVideo
from tracker.records.manifest import read_manifest
from tracker.report.figure_data import FigureData
from tracker.tracking.settings import TrackingSettings
from tracker.workflows import evaluate as workflow
from tracker.workflows.evaluate import evaluate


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


def card(tools=CHOLEC80_TOOLS, operations=(), variant="r_c"):
    return ModelCard(
        name="mine",
        tools=tools,
        architecture=Architecture(variant=variant, width=SIZE[0], height=SIZE[1], output_stride=32),
        tracking=TrackingSettings(),
        thresholds=[0.5] * len(tools),
        fps=1,
        operations=operations,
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
    assert '--split was "test"' in tooltrack("evaluate", *flags, "--split=val")[2]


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
