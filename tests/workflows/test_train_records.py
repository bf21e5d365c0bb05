"""Training on records that change, and on several folders of them."""

import cv2
import numpy as np
import pytest
import tensorflow as tf

from tests.support.records import tiny_records, write_m2cai16
from tests.support.thin_backbone import thin  # noqa: F401
from tests.support.training import TINY
from tracker.bundle.store import read_card
from tracker.records.collection import open_records
from tracker.records.pipeline import TrainingFrames
from tracker.training.recipe import LOSSES
from tracker.workflows.records import make_records


@pytest.fixture
def command(thin, tmp_path):  # noqa: F811
    return ["train", *TINY, f"--backbone={thin}", "--epochs=1", f"--run_dir={tmp_path / 'run'}"]


def test_a_run_names_its_device_and_is_not_ready_if_it_has_not_learnt(command, tooltrack, tmp_path):
    data = write_m2cai16(tmp_path / "m2cai16")
    for path in (data / "JPEGImages").glob("v07*"):
        cv2.imwrite(str(path), np.full((64, 96, 3), 100, np.uint8))
    make_records("m2cai16", data, tmp_path / "records")
    status, output, log = tooltrack(*command, f"--records_dir={tmp_path / 'records'}")
    assert status == 0 and "Training on the" in log and "1 replica, in float32" in log
    assert "has not learnt" in output and "ready" not in output


def test_labels_that_move_are_seen_though_their_counts_are_the_same(command, tooltrack, tmp_path):
    command.append(f"--records_dir={tiny_records(tmp_path)}")
    assert tooltrack(*command)[0] == 0
    first, *_, last = sorted((tmp_path / "m2cai16" / "Annotations").glob("v03*"))
    for path, text in ((first, last.read_text()), (last, first.read_text())):
        path.write_text(text)
    make_records("m2cai16", tmp_path / "m2cai16", tmp_path / "records", overwrite=True)
    status, _, error = tooltrack(*command)
    assert status == 1 and "--records_dir has changed" in error


def test_boxes_may_change_under_a_run(command, tooltrack, tmp_path):
    command.append(f"--records_dir={tiny_records(tmp_path)}")
    assert tooltrack(*command)[0] == 0
    for path in (tmp_path / "m2cai16" / "Annotations").iterdir():
        path.write_text(path.read_text().replace("<ymin>17<", "<ymin>19<"))
    before = open_records([tmp_path / "records"]).digest()
    make_records("m2cai16", tmp_path / "m2cai16", tmp_path / "records", overwrite=True)
    assert open_records([tmp_path / "records"]).digest() != before and tooltrack(*command)[0] == 0


def test_with_no_val_split_the_last_epoch_is_kept(command, tooltrack, tmp_path):
    status, _, log = tooltrack(*command, f"--records_dir={tiny_records(tmp_path, {'v01': (8,)})}")
    assert status == 0 and "no val split" in log and read_card(tmp_path / "run" / "best").validated_on == ()


def test_folders_are_joined_by_the_names_of_their_tools(command, tooltrack, tmp_path):
    (tmp_path / "own").mkdir()
    for number in range(2):
        cv2.imwrite(str(tmp_path / "own" / f"{number}.png"), np.full((64, 96, 3), 100 + number, np.uint8))
    sheet = tmp_path / "labels.csv"
    sheet.write_text("image,operation,split,Needle,hook\n0.png,mine,train,1,0\n1.png,mine,train,0,1\n")
    make_records("custom", tmp_path / "own", tmp_path / "more", labels=sheet)
    folders = [tiny_records(tmp_path), tmp_path / "more"]

    records = open_records(folders)
    labels = TrainingFrames(records.split("train"), records.tools).labels()
    assert labels[-2:].tolist() == [[-1, -1, 0, -1, -1, -1, -1, 1], [-1, -1, 1, -1, -1, -1, -1, 0]]
    assert (labels[:-2, -1] == -1).all() and (labels[:-2, :-1] >= 0).all()

    assert tooltrack(*command, "--whole_tools=needle", f"--records_dir={folders[0]},{folders[1]}")[0] == 0
    card = read_card(tmp_path / "run" / "best")
    assert [tool for tool, facts in zip(card.tools, card.facts, strict=True) if not facts.shaft] == ["Needle"]
    assert {"cholec80/67", *records.videos[-1].identities} <= set(card.operations)
    assert card.validated_on == ("cholec80/73",)


def seven_a_frame(logits, labels, class_weights):
    return tf.reduce_sum(0 * logits[..., 0] + 7)


def test_a_loss_is_a_function_and_a_line_in_the_table(command, tooltrack, tmp_path, monkeypatch):
    monkeypatch.setitem(LOSSES, "seven", f"{__name__}:seven_a_frame")
    assert "loss 7.000" in tooltrack(*command, "--loss=seven", f"--records_dir={tiny_records(tmp_path)}")[2]
