import re
import shutil

import numpy as np
import pytest

import tracker
from tests.support.instruments import draw, instrument_records
from tests.support.training import same_weights, write_tiny_dinov2
from tracker.bundle.store import read_card, read_weights
from tracker.cli.main import main
from tracker.model.backbones import BACKBONES, Entry
from tracker.model.resnet import ResNet18
from tracker.self_training import stage
from tracker.self_training.pseudo_labels import PSEUDO_LABEL
from tracker.self_training.recipe import inheriting, make_recipe
from tracker.self_training.teacher import read_teacher
from tracker.training.recipe import recipe_values
from tracker.training.transfer import inherit
from tracker.workflows.selftrain import estimate, sized

SMALL = ["--height=64", "--width=96", "--imagenet_weights=", "--precision=float32", "--noint8", "--epochs=1"]
MILD = ["--colour=0", "--blur=0", "--masked_frames=0", "--empty_views=0", "--rotation=10", "--batch_size=6"]
BRIEF = ["--steps_per_epoch=2", "--batch_size=2", "--teacher_steps=5"]


class Shallow(ResNet18):
    """Learns from random weights in few steps."""

    FILTERS = ((64,), (128,), (256,), (512,))


@pytest.fixture(scope="module", autouse=True)
def shallow():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(BACKBONES, "shallow", Entry(f"{__name__}:Shallow", ""))
        yield


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return f"--teacher={write_tiny_dinov2(tmp_path_factory.mktemp('dino') / 'dino.safetensors')}"


@pytest.fixture(scope="module")
def trained(tmp_path_factory, teacher):
    folder = tmp_path_factory.mktemp("selftrain")
    places = [f"--records_dir={instrument_records(folder)}", f"--run_dir={folder / 'run'}"]
    learning = ["--steps_per_epoch=160", "--warmup_steps=10", "--backbone_rate=0.001", "--teacher_steps=120"]
    with pytest.raises(SystemExit, match="0"):
        main(
            [
                "selftrain",
                *SMALL,
                *MILD,
                *learning,
                "--backbone=shallow",
                "--frozen_stages=0",
                teacher,
                *places,
            ]
        )
    return folder / "run"


def finetune(tooltrack, parent, records, teacher, *flags):
    run = records.parent / "run"
    places = [f"--init_from={parent}", f"--records_dir={records}", f"--run_dir={run}"]
    status, out, err = tooltrack(
        "train", teacher, "--noint8", "--precision=float32", "--epochs=1", *places, *flags
    )
    assert status == 0, err
    return run / "best", out, err


def test_a_short_selftrain_finds_and_names_instruments_from_presence_labels(trained):
    model, random = tracker.load(trained, "tensorflow"), np.random.default_rng(99)
    errors = []
    for tool in ("Forceps", "Cutter") * 8:
        rgb, points = draw(random, [tool])
        found = [each for each in model.stream().update(rgb).detections if each.tool == tool and each.outline]
        errors.append(np.hypot(*(found[0].tip - points[tool])) if found else np.inf)
    assert np.quantile(errors, 0.75, method="lower") < 14
    assert (trained / "pseudo_labels.png").exists() and read_teacher(trained / "best")


def test_what_is_not_like_the_training_frames_is_outside_the_body(trained):
    model = tracker.load(trained, "tensorflow")
    stripes = np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8).repeat(4, 0).repeat(4, 1)
    result = model.stream().update(stripes)
    assert model.card.finds_outside and not result.in_body and not result.tracks


def test_finetuning_keeps_what_the_sheet_leaves_out_and_learns_a_new_tool(
    tooltrack, trained, teacher, tmp_path
):
    tools = ("Forceps", "Cutter", "Stapler")
    records = instrument_records(tmp_path, tools, {"Cutter": "Shears", "Stapler": "Stapler"}, frames=12)
    flags = [*MILD, "--steps_per_epoch=60", "--teacher_steps=100", "--rename=cutter=Shears"]
    child, _, err = finetune(tooltrack, trained, records, teacher, *flags)
    assert (
        set(read_card(child).tools) == {"Forceps", "Shears", "Stapler"} and not read_card(child).boxed_frames
    )
    before, after = read_weights(trained / "best"), read_weights(child)
    kept = [name for name in before if not name.startswith(("names/", "in_body/"))]
    assert all(np.array_equal(before[name], after[name]) for name in kept)
    np.testing.assert_array_equal(
        read_teacher(child)["foreground"], read_teacher(trained / "best")["foreground"]
    )
    assert "parent   child" in err and "Stapler F1" in err
    stream, random = tracker.load(child, "tensorflow").stream, np.random.default_rng(7)
    chances = {tool: [stream().update(draw(random, [tool])[0]).presence for _ in range(6)] for tool in tools}
    stapler = {tool: np.median([each["Stapler"] for each in chances[tool]]) for tool in tools}
    assert stapler["Stapler"] > 3 * max(stapler["Forceps"], stapler["Cutter"])
    assert np.median([each["Forceps"] for each in chances["Forceps"]]) > 0.5


def test_a_worse_model_is_not_called_ready(tooltrack, trained, teacher, tmp_path):
    records = instrument_records(tmp_path, splits=["train", "val"], frames=18)
    wild = ["--head_rate=30", "--warmup_steps=0", "--anchor_weight=0"]
    _, out, _ = finetune(tooltrack, trained, records, teacher, *BRIEF, *wild)
    assert "is ready" not in out and ("worse than its parent" in out or "has not learnt" in out)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--teacher=", "--nonames_only"], "no effect|needs a --teacher"),
        (["--recipe=cpu/r_c_m1"], "no effect|needs a --teacher"),
        (["--recipe=ours/student", "--backbone=shallow"], "No training frame shows Cutter"),
        (["--rename=Hook=L-hook"], "--rename names 'Hook'"),
        (["--rename=Cutter=forceps"], "two tools one name"),
    ],
)
def test_what_would_undo_the_parent_is_refused(tooltrack, trained, tmp_path, flags, message):
    records = instrument_records(tmp_path, columns={"Forceps": "Forceps"}, splits=["train"])
    places = [f"--init_from={trained}", f"--records_dir={records}", f"--run_dir={tmp_path / 'run'}"]
    status, _, err = tooltrack("train", *places, *flags)
    assert status == 1 and re.search(message, err)


def test_finetuning_learns_true_boxes_and_its_card_says_so(tooltrack, trained, teacher, tmp_path):
    records = instrument_records(tmp_path, splits=["train"], boxes=True)
    child, out, _ = finetune(tooltrack, trained, records, teacher, *BRIEF)
    assert read_card(child).boxed_frames >= 7
    assert "has not been checked" in out
    assert not np.array_equal(
        read_weights(child)["heat_maps/kernel"], read_weights(trained / "best")["heat_maps/kernel"]
    )
    (stored,) = (child.parent / "pseudo_labels" / "labels").glob("*.npy")
    label = np.load(stored).astype(PSEUDO_LABEL)[0]
    # A box of 40 pixels is 48 at the labels' size, less a margin of 5 on each side.
    assert np.ptp(np.argwhere(label["parts"] == 129), axis=0) + 1 == pytest.approx((38, 38), abs=2)


def test_a_run_carries_on_and_no_box_reaches_a_student(tooltrack, teacher, tmp_path):
    runs = []
    for boxes in (False, True):
        records = instrument_records(tmp_path / str(boxes), splits=["train", "train"], frames=6, boxes=boxes)
        runs.append(records.parent / "run")
        command = ["selftrain", *SMALL, *BRIEF, teacher, f"--records_dir={records}", f"--run_dir={runs[-1]}"]
        stages = ["--backbone=shallow" if boxes else "--student=backbone=shallow"]
        status, _, err = tooltrack(*command, *stages)
        assert status == 0, err
    assert same_weights(runs[0] / "best", runs[1] / "best")
    assert "adds no ConvLSTM" in tooltrack(*command, "--variant=r_cl_c")[2]
    shutil.rmtree(runs[1] / "pseudo_labels")
    assert tooltrack(*command, *stages)[0] == 0 and not (runs[1] / "pseudo_labels").exists()
    assert "--tip_length was" in tooltrack(*command, *stages, "--tip_length=0.3")[2]


def test_selftrain_ends_with_a_thin_model_beside_its_student(tooltrack, teacher, tmp_path):
    places = [f"--records_dir={instrument_records(tmp_path, frames=6)}", f"--run_dir={tmp_path / 'run'}"]
    status, _, err = tooltrack("selftrain", *SMALL, *BRIEF, teacher, *places)
    assert status == 0 and "Pruning" in err and "parent   child" in err, err
    student, thin = tmp_path / "run/student/best", tmp_path / "run/best"
    assert [read_card(each).architecture.backbone for each in (student, thin)] == ["resnet18", "thin"]
    np.testing.assert_array_equal(read_teacher(thin)["foreground"], read_teacher(student)["foreground"])
    assert "Pruning" not in tooltrack("selftrain", *SMALL, *BRIEF, teacher, *places)[2]


def distil(tooltrack, parent, records, run, *flags):
    places = [f"--init_from={parent}", f"--records_dir={records}", f"--run_dir={run}"]
    return tooltrack(
        "train", "--recipe=ours/thin", *SMALL[:2], *SMALL[3:], "--backbone=shallow", *MILD, *places, *flags
    )


def test_distillation_brings_a_damaged_copy_back_to_its_parent(tooltrack, trained, tmp_path, monkeypatch):
    def damage(network, *arguments, **keywords):
        inherit(network, *arguments, **keywords)
        network.decoder.refine.kernel.assign(0.5 * network.decoder.refine.kernel)

    monkeypatch.setattr("tracker.workflows.train.inherit", damage)
    pictures = [draw(np.random.default_rng(seed), ["Forceps"])[0] for seed in range(4)]

    def maps(model):
        stream = tracker.load(model, "tensorflow").stream
        return np.array([stream().update(rgb).heat_maps for rgb in pictures])

    errors = []
    for steps in (1, 25):
        flags = [f"--steps_per_epoch={steps}", "--warmup_steps=5", "--head_rate=0.002"]
        status, _, err = distil(tooltrack, trained, trained.parent / "records", tmp_path / str(steps), *flags)
        assert status == 0 and "parent   child" in err and not (tmp_path / f"{steps}/pseudo_labels").exists()
        errors.append(np.abs(maps(tmp_path / str(steps)) - maps(trained)).mean())
    assert errors[1] < 0.75 * errors[0]


def test_what_cannot_be_distilled_is_refused(tooltrack, trained, tmp_path):
    records, run = trained.parent / "records", tmp_path / "run"
    assert "cannot start from" in distil(tooltrack, trained, records, run, "--backbone=resnet18")[2]
    assert "keeps its --output_stride" in distil(tooltrack, trained, records, run, "--output_stride=16")[2]
    more = instrument_records(tmp_path, ("Forceps", "Cutter", "Stapler"), splits=["train"])
    assert "a tool that --init_from lacks" in distil(tooltrack, trained, more, run)[2]
    alone = ["train", f"--records_dir={records}", f"--run_dir={tmp_path / 'alone'}"]
    assert "--distil needs an --init_from" in tooltrack(*alone, "--recipe=ours/thin")[2]
    assert "has no ImageNet weights" in tooltrack(*alone, "--recipe=cpu/r_c_m1", "--backbone=thin")[2]


@pytest.mark.parametrize(("frames", "steps"), [(100, 2000), (2440, 8000), (86_304, 30_000)])
def test_the_schedule_is_sized_to_the_data(frames, steps):
    values = {name: value for name, value in recipe_values("ours/student").items() if name != "epochs"}
    recipe = sized("student", values, frames)
    assert recipe.optimization.epochs * recipe.optimization.steps_per_epoch == steps
    assert sized("student", values | {"epochs": 3}, frames).optimization.epochs == 3
    assert f"{frames:,} frames take roughly" in estimate({"student": recipe}, frames)


def test_a_few_operations_borrow_the_bundled_models_teacher(
    tooltrack, trained, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(stage, "BUNDLED", trained / "best")
    records = instrument_records(tmp_path, ("Forceps", "Cutter", "Stapler"), splits=["train"])
    flags = [*SMALL, *BRIEF, "--backbone=shallow", teacher, f"--records_dir={records}"]
    status, _, err = tooltrack("selftrain", *flags, f"--run_dir={tmp_path}/run")
    assert status == 0 and "starts from the bundled" in err
    lent, own = (folder / "best" for folder in (trained, tmp_path / "run"))
    np.testing.assert_array_equal(read_teacher(own)["foreground"], read_teacher(lent)["foreground"])
    assert set(read_card(own).operations) > set(read_card(lent).operations)


def test_a_copy_keeps_its_parents_shape_and_a_thin_parent_keeps_its_optimiser():
    parent = {"backbone": "resnet18", "width": 448, "variant": "r_c"}
    copy = make_recipe(inheriting(parent, recipe_values("ours/thin"), {})).architecture
    assert (copy.backbone, copy.width) == ("thin", 448)
    for given, optimizer in (({}, "muon"), ({"optimizer": "adam"}, "adam")):
        child = make_recipe(inheriting({"backbone": "thin"}, recipe_values("ours/student"), given))
        assert (child.optimization.optimizer, child.optimization.batch_statistics) == (optimizer, False)
