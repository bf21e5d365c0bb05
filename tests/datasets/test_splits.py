from dataclasses import replace

import numpy as np
import pytest

from tracker.core.errors import UserError
from tracker.datasets.labelled import LabelledVideo
from tracker.datasets.splits import assign_splits


def video(name, split=None, tools=(1,), operation=None):
    return LabelledVideo(name, operation or name, split, None, np.array([tools], np.int8), (1,))


def test_a_named_split_holds_just_its_videos_and_the_others_keep_the_rest():
    videos = [video("a", "train"), video("b", "train"), video("c", "val"), video("d", "test"), video("e")]
    assert assign_splits(videos, {}) == {"a": "train", "b": "train", "c": "val", "d": "test"}
    assert assign_splits(videos, {"test": ["A", "e.mp4"]}) == {
        "a": "test",
        "e": "test",
        "b": "train",
        "c": "val",
    }


@pytest.mark.parametrize(
    ("named", "message"),
    [
        ({"train": ["a"], "test": ["a"]}, "a is in both --train_videos and --test_videos"),
        ({"val": ["z"]}, "--val_videos names 'z'"),
        ({"train": ["a"], "test": ["copy"]}, "taken for one operation"),
        ({"train": [], "val": [], "test": []}, "No video"),
    ],
)
def test_mistakes_are_named(named, message):
    with pytest.raises(UserError, match=message):
        assign_splits([video("a"), video("copy", operation="a")], named)


@pytest.mark.parametrize(
    ("count", "sizes"), [(1, [1, 0, 0]), (2, [1, 1, 0]), (3, [1, 1, 1]), (20, [14, 3, 3])]
)
def test_shares(count, sizes):
    splits = list(assign_splits([video(str(n)) for n in range(count)], {}).values())
    assert [splits.count(split) for split in ("train", "val", "test")] == sizes


def test_every_tool_reaches_every_split_that_it_can():
    videos = [video(str(n), tools=(1, n < 3, n in (5, 9, 11), n == 19)) for n in range(20)]
    splits = assign_splits(videos, {})
    assert {splits[n] for n in "012"} == {splits[n] for n in ("5", "9", "11")} == {"train", "val", "test"}
    assert splits["19"] == "train"


def test_copies_stay_together():
    splits = assign_splits([video(str(n), operation=str(n // 2)) for n in range(6)], {})
    assert [splits[n] for n in "024"] == [splits[n] for n in "135"]


def test_a_copy_stays_with_its_original_under_another_operation():
    videos = [video("a"), replace(video("b"), aliases=("a",)), video("c")]
    splits = assign_splits(videos, {})
    assert splits["a"] == splits["b"] != splits["c"]


def test_the_rest_is_shared_where_a_sheet_marks_only_the_test_split():
    videos = [video("a", "test"), video("a2", operation="a"), video("b"), video("c")]
    assert assign_splits(videos, {}) == {"a": "test", "a2": "test", "b": "train", "c": "val"}


def test_with_few_operations_a_split_is_given_up_so_that_every_tool_is_learnt():
    tools = {"a": (1, 0), "b": (0, 1), "c": (0, 0)}
    splits = assign_splits([video(name, tools=shown) for name, shown in tools.items()], {})
    assert splits == {"a": "train", "b": "train", "c": "val"}


def test_training_gets_frames_with_and_without_the_only_tool():
    both = replace(video("c"), presence=np.array([[1], [0]], np.int8), runs=(2,))
    assert assign_splits([video("a"), video("b"), both], {})["c"] == "train"
