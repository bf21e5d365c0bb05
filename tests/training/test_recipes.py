import numpy as np
import pytest

from tracker.core.errors import UserError
from tracker.core.tool_facts import known_facts
from tracker.records.collection import RecordedVideo, Records
from tracker.records.manifest import VideoEntry
from tracker.self_training.recipe import StudentRecipe, make_recipe
from tracker.training.batches import class_weights
from tracker.training.optimizer import rate_factor
from tracker.training.recipe import ToolLists, recipe_names, recipe_values
from tracker.training.validation import choose_thresholds


def recipe(name):
    return make_recipe(recipe_values(name))


def test_every_shipped_recipe_sets_real_flags_only():
    flags = {"name"} | {flag for part in StudentRecipe.parts().values() for flag in part.model_fields}
    assert all(recipe_values(name).keys() <= flags for name in recipe_names())
    paper, cpu = ([name for name in recipe_names() if name.startswith(kind)] for kind in ("paper/", "cpu/"))
    assert len(paper) == 7
    assert [recipe(name).name for name in paper] == [recipe(name).name for name in cpu]


def test_a_recipe_wins_over_the_one_that_it_includes():
    masked = recipe("paper/r_c_m4_mask")
    assert (masked.name, masked.architecture.multi_maps) == ("r_c_m4_mask", 4)
    assert (masked.augmentation.masked_frames, masked.augmentation.rotation) == (1, 90)


def test_lists_of_tools_replace_what_is_known_one_fact_at_a_time():
    tools = ["Gauze", "hook", "Bag"]

    def facts(**lists):
        return [
            (tool.shaft, tool.several) for tool in ToolLists(**lists).facts(tools, map(known_facts, tools))
        ]

    assert facts() == [(True, True), (True, False), (False, False)]
    assert facts(whole_tools="gauze,Clipper") == [(False, True), (True, False), (True, False)]
    assert facts(lone_tools="") == [(True, True), (True, True), (False, True)]
    with pytest.raises(UserError, match="--lone_tools names 'Neeedle'"):
        facts(lone_tools="Hook,Neeedle")


def test_the_papers_schedules():
    first, second = recipe("paper/r_c_m1").optimization, recipe("paper/r_cl_c").optimization
    assert [rate_factor(first, step, 10) for step in (0, 599, 600, 1000)] == pytest.approx([1, 1, 0.1, 0.01])
    assert [rate_factor(second, step, 10) for step in (9, 10, 25)] == pytest.approx([1, 0.96, 0.96**2])


def test_cosine_warms_up_and_ends_near_zero():
    settings = make_recipe({"schedule": "cosine", "epochs": 10, "warmup_steps": 9}).optimization
    assert [rate_factor(settings, step, 100) for step in (0, 500, 999)] == pytest.approx(
        [0.1, 0.5, 0], abs=1e-4
    )


@pytest.mark.parametrize(
    "values", [{"epochs": 0}, {"variant": "x"}, {"unroll": 2}, {"output_stride": 4}, {"milestones": "a"}]
)
def test_a_bad_value_is_refused_by_its_flag(values):
    with pytest.raises(UserError, match=f"--{next(iter(values))}"):
        make_recipe(values)


def records(*positives):
    video = {"name": "a", "operation": "a", "file": "a.tfrecord", "runs": (9,), "boxed_frames": 0}
    entry = VideoEntry.model_construct(**video, split="train", positives=positives, negatives=positives)
    return Records((), ("A", "B", "C"), (RecordedVideo("a", None, ("A", "B", "C"), 1, entry),), ())


def test_class_weights_are_equation_2():
    assert class_weights(records(1, 4, 8)).tolist() == [4, 1, 0.5]
    with pytest.raises(UserError, match="shows B"):
        class_weights(records(1, 0, 8))
    assert class_weights(records(1, 0, 3), "CBDA", inherited="bd").tolist() == pytest.approx([2 / 3, 1, 1, 2])


def test_thresholds_follow_the_labels_and_stay_put_without_them():
    shown = np.arange(100) % 2
    labels = np.column_stack([shown, shown, np.zeros(100, int), np.full(100, -1)])
    probabilities = np.column_stack([0.55 + 0.4 * shown, 0.05 + 0.4 * shown, 0 * shown, shown])
    high, low, *untouched = choose_thresholds(labels, probabilities)
    assert 0.6 < high < 0.9 and 0.1 < low < 0.4 and untouched == [0.5, 0.5]


def test_few_frames_move_a_threshold_less_than_many():
    def threshold(frames):
        shown = np.arange(frames)[:, None] % 2
        return choose_thresholds(shown, 0.55 + 0.4 * shown)[0]

    assert 0.5 < threshold(20) < 0.6 < 0.7 < threshold(2000)


def test_a_tool_that_val_does_not_show_keeps_the_threshold_that_it_had():
    assert choose_thresholds(np.zeros((9, 2), int), np.zeros((9, 2)), (0.34, 0.6)) == (0.34, 0.6)
