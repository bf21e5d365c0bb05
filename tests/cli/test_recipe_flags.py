import pytest

from tracker.self_training.recipe import make_recipe
from tracker.training.recipe import CONFIGS, recipe_names, recipe_values, stated_values

NO_RECORDS = "manifest.json does not exist"  # the first complaint after the flags have passed


@pytest.fixture
def complaint(tooltrack, tmp_path):
    def run(command, *flags):
        output = "output_dir" if command == "reproduce" else "run_dir"
        status, _, error = tooltrack(
            command, *flags, f"--records_dir={tmp_path}", f"--{output}={tmp_path}/out"
        )
        assert status == 1
        return error

    return run


@pytest.mark.parametrize(
    "flags",
    [
        "--teacher_steps=1000",
        "--schedule=cosine --milestones=60,100",
        "--decay=0.9",
        "--lstm_rate=0.1",
        "--variant=r_cl --lstm_filters=8",
        "--still_motion=0.1",
        "--frozen_stages=4 --backbone_rate=0.1",
        "--masked_patches=0.3",
        "--output_stride=32 --dilated=true",
    ],
)
def test_a_flag_that_has_no_effect_is_refused(complaint, flags):
    idle = flags.split()[-1].partition("=")[0]
    assert f"{idle} has no effect" in complaint("train", "--recipe=paper/r_c_m1", *flags.split())


@pytest.mark.parametrize("recipe", ["--recipe=paper/r_c_m4_mask", f"--flagfile={CONFIGS}/paper/r_c_m1.cfg"])
def test_a_recipes_own_flags_may_be_made_idle_and_what_is_off_may_be_turned_off(complaint, recipe):
    assert NO_RECORDS in complaint("train", recipe, "--schedule=cosine", "--masked_frames=0", "--teacher=")


def test_reproduce_refuses_only_what_none_of_its_models_uses(complaint):
    assert NO_RECORDS in complaint("reproduce", "--lstm_filters=4", "--milestones=1")
    assert "--milestones has no effect" in complaint("reproduce", "--recipes=cpu", "--milestones=1")
    assert "--boxes has no effect" in complaint("reproduce", "--boxes=somewhere")
    assert "--data_dir has no effect" in complaint("reproduce", "--data_dir=somewhere")


@pytest.mark.parametrize("name", recipe_names())
def test_no_shipped_recipe_has_an_idle_flag(name):
    parent = {"variant": "r_cl_c", "decoder_filters": 8}
    if name == "ours/finetune":
        parent = recipe_values("ours/student")
    assert not stated_values(name).keys() & make_recipe(parent | recipe_values(name)).unmet_needs().keys()
