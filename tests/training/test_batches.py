import numpy as np
import pytest
import tensorflow as tf

from tests.support.records import tiny_records
from tracker.core.errors import UserError
from tracker.records.collection import open_records
from tracker.records.pipeline import TrainingFrames
from tracker.records.tfrecord import read_records, write_record
from tracker.training.batches import Batches
from tracker.training.recipe import Recipe
from tracker.training.validation import plain_clips

CLIPS = {"variant": "r_c_cl", "unroll": 4, "batch_size": 2, "height": 32, "width": 48}
STIRRED = {
    "flip": True,
    "rotation": 20,
    "colour": 0.5,
    "blur": 0.5,
    "masked_frames": 0.5,
    "still_motion": 0.1,
}


def clips(records, count, first_step=0, lanes=range(2), **values):
    opened = open_records([records])
    frames = TrainingFrames(opened.split("train"), opened.tools)
    dataset = Batches(frames, opened, Recipe.from_flags(CLIPS | values)).dataset(first_step, lanes)
    with frames.naming_damage():
        return list(dataset.take(count).as_numpy_iterator())


def test_training_cannot_see_boxes(tmp_path):
    records = tiny_records(tmp_path)
    before = clips(records, 12, **STIRRED)
    for path in records.glob("*.tfrecord"):
        with path.open("rb") as file:
            examples = [tf.train.Example.FromString(record) for record in read_records(file)]
        with path.open("wb") as file:
            for example in examples:
                truth = [key for key in example.features.feature if key.startswith("truth/")]
                assert "truth/box" in truth
                for key in truth:
                    # Of the wrong type, so that parsing it at all would fail.
                    example.features.feature[key].bytes_list.value[:] = [b"hidden"]
                write_record(file, example.SerializeToString())
    np.testing.assert_equal(clips(records, 12, **STIRRED), before)


def test_a_clip_is_the_same_wherever_reading_starts_and_whichever_lanes_are_read(tmp_path):
    records = tiny_records(tmp_path)
    everything = clips(records, 10, **STIRRED)
    np.testing.assert_equal(clips(records, 2, first_step=3, lanes=range(1, 2), **STIRRED), everything[7::2])


def test_padding_has_no_labels_unless_stills_are_set_in_motion(tmp_path):
    records = tiny_records(tmp_path)
    labelled = [(clip["presence"] >= 0).all(axis=-1).sum() for clip in clips(records, 6)]
    assert sorted(labelled) == [1, 1, 3, 3, 4, 4]  # runs of 5, 1, 3, 4 and 3
    for clip in clips(records, 6, still_motion=0.5):
        assert (clip["presence"] >= 0).all() and clip["frames"].any(axis=(1, 2, 3)).all()


@pytest.mark.parametrize("damage", [lambda data: data[:-30], lambda data: data[:200] + b"??" + data[202:]])
def test_a_damaged_file_is_named(tmp_path, damage):
    records = tiny_records(tmp_path)
    path = records / "v03.tfrecord"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(UserError, match=r"v03\.tfrecord is damaged"):
        clips(records, 6)


def test_long_videos_can_be_cut_into_runs_that_are_seen_apart(tmp_path):
    records = tiny_records(tmp_path, {"v01": (16,)})
    assert [clip["fresh"] for clip in clips(records, 4, lanes=range(1), batch_size=1)] == [
        True,
        False,
        False,
        False,
    ]
    assert all(clip["fresh"] for clip in clips(records, 4, lanes=range(1), batch_size=1, longest_run=4))


def test_plain_clips_are_every_frame_in_order_or_about_as_many_as_asked(tmp_path):
    opened = open_records([tiny_records(tmp_path)])
    frames = TrainingFrames(opened.videos, opened.tools)
    every = plain_clips(frames, 0, (48, 32))
    np.testing.assert_array_equal(np.concatenate([labels for _, labels in every]), frames.labels())
    assert sum(len(rgb) for rgb, _ in plain_clips(frames, 4, (48, 32))) == 4 < len(frames)
    assert plain_clips(TrainingFrames((), opened.tools), 4, (48, 32)) == []


def test_a_run_is_short_or_not_before_it_is_cut(tmp_path):
    records = tiny_records(tmp_path)
    most = max(run for video in open_records([records]).split("train") for run in video.runs)
    assert most > 4 and len(clips(records, 2, longest_run=4, shortest_run=most)) == 2
    with pytest.raises(UserError, match=f"leaves nothing: the longest has {most} frames"):
        clips(records, 1, shortest_run=most + 1)
