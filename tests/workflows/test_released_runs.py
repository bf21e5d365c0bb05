"""Runs that 0.3.0 left unfinished. The samples have its files, and its checkpoint's names and shapes."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.support.records import tiny_records
from tests.support.training import TINY
from tracker.bundle.store import find_model, read_card, read_weights

RELEASED = Path(__file__).parents[1] / "released" / "runs"


def made_up_checkpoint():
    random, arrays = np.random.default_rng(0), {}
    for line in (RELEASED / "paper" / "checkpoint.txt").read_text().splitlines():
        name, value = line.split()
        if "/" in name:
            shape = tuple(map(int, value.split("x")))
            arrays[name] = random.uniform(0, 1 / np.prod(shape[:-1]), shape).astype(np.float32)
        else:
            arrays[name] = [] if name == "state" else json.loads(value)
    return arrays


def test_a_run_of_a_paper_recipe_carries_on_at_its_own_head_rate(tooltrack, tmp_path):
    records, run, arrays = tiny_records(tmp_path), tmp_path / "run", made_up_checkpoint()
    run.mkdir()
    shutil.copy(RELEASED / "paper" / "manifest.json", records)
    shutil.copy(RELEASED / "paper" / "run.json", run)
    np.savez(run / "checkpoint.npz", **arrays)
    flags = [flag for flag in TINY if "head_rate" not in flag]
    command = ["train", "--recipe=paper/r_c_m1_mask", *flags, f"--records_dir={records}", f"--run_dir={run}"]
    assert "--rotation was 90, now 10" in tooltrack(*command, "--rotation=10")[2]
    assert "--head_rate was 0.1, now 0.02" in tooltrack(*command, "--head_rate=0.02")[2]

    status, _, log = tooltrack(*command)
    assert status == 0 and "from step 3 of 6" in log and "keeps the --head_rate=0.1" in log
    weights = read_weights(run / "last")
    assert weights.keys() == {name for name in arrays if name.startswith(("resnet/", "heat_maps/"))}
    assert np.array_equal(weights["resnet/stem/kernel"], arrays["resnet/stem/kernel"])
    stored = json.loads((run / "run.json").read_text())
    assert (stored["format_version"], stored["settings"]["head_rate"]) == (4, 0.1)
    assert tooltrack(*command)[0] == 0
    shutil.rmtree(run)


@pytest.mark.parametrize("stage", ["student", "edges", "thin"])
def test_an_unfinished_selftrain_opens_as_a_model_and_says_so(tooltrack, tmp_path, stage):
    run = shutil.copytree(RELEASED / "selftrain", tmp_path / "run")
    shutil.copytree(RELEASED / "selftrain" / "student", run / stage, dirs_exist_ok=True)
    status, _, error = tooltrack("selftrain", f"--records_dir={tmp_path}", f"--run_dir={run}")
    assert status == 1 and f"--init_from={run}" in error
    assert find_model(run) == run / stage / "best" and read_card(find_model(run)).name == "student"
    flags = [f"--init_from={run}", f"--records_dir={tmp_path}", f"--run_dir={tmp_path / 'new'}"]
    assert (
        f"unfinished `selftrain`. Starting from its latest model, {run / stage}"
        in tooltrack("train", *flags)[2]
    )
