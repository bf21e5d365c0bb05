"""With one seed, the paper's recipes take the steps that they took in 0.3.0, which wrote the sample."""

import json
from pathlib import Path

import cv2
import numpy as np
from safetensors.numpy import load_file

SAMPLE = Path(__file__).parents[1] / "released" / "runs" / "steps.json"
BASELINES = ("r_c_m1", "r_c_m1_mask", "r_c_m4", "r_c_m4_mask")
SMALL = ["--height=64", "--width=96", "--output_stride=32", "--precision=float32", "--noint8", "--epochs=1"]
SMALL += ["--steps_per_epoch=3", "--head_rate=0.003", "--batch_size=2"]


def ends(tooltrack, folder):
    """For each recipe, the biases that three steps leave. They start at 0, and all else bears on them."""
    random, rows = np.random.default_rng(0), ["video,frame,Hook,Stapler"]
    (folder / "frames" / "a").mkdir(parents=True)
    for frame in range(6):
        rgb = random.integers(0, 256, (4, 6, 3), np.uint8).repeat(16, 0).repeat(16, 1)
        cv2.imwrite(str(folder / "frames" / "a" / f"{frame}.png"), rgb)
        rows.append(f"a,{frame},{frame % 2},{int(frame < 2)}")
    (folder / "labels.csv").write_text("\n".join(rows))
    places = [f"--data_dir={folder / 'frames'}", f"--labels={folder / 'labels.csv'}"]
    made = tooltrack("records", "--dataset=custom", *places, f"--output_dir={folder / 'records'}")
    assert made[0] == 0, made
    found = {}
    for name in (*BASELINES, "r_c_cl", "r_cl_c", "r_cl"):
        flags = [
            f"--init_from={folder / 'r_c_m1_mask'}",
            "--unroll=2",
            *["--lstm_filters=4"] * (name == "r_cl_c"),
        ]
        if name in BASELINES:
            flags = ["--imagenet_weights=", "--frozen_stages=3"]
        places = [f"--records_dir={folder / 'records'}", f"--run_dir={folder / name}"]
        trained = tooltrack("train", f"--recipe=paper/{name}", *SMALL, *flags, *places)
        assert trained[0] == 0, trained
        weights = load_file(folder / name / "last" / "weights.safetensors")
        biases = [weights[key].ravel()[:4] for key in ("heat_maps/bias", "lstm/cell/bias") if key in weights]
        found[name] = [float(f"{bias:.5g}") for bias in np.concatenate(biases)]
    return found


def test_each_of_the_papers_recipes_takes_the_same_steps(tooltrack, tmp_path):
    found = ends(tooltrack, tmp_path)
    for name, expected in json.loads(SAMPLE.read_text()).items():
        np.testing.assert_allclose(found[name], expected, rtol=0.01, atol=1e-7, err_msg=name)
