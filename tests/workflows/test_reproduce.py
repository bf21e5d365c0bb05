from tests.support.thin_backbone import thin  # noqa: F401
from tests.support.training import TINY
from tracker.bundle.store import read_weights, write_weights
from tracker.datasets.synthetic import draw_dataset
from tracker.workflows.reproduce import BASELINES, CONV_LSTMS

# Each recipe keeps its own frozen stages.
SMALL = [flag for flag in TINY if "frozen" not in flag] + [
    "--epochs=1",
    "--steps_per_epoch=1",
    "--val_frames=2",
]


def test_the_whole_paper_runs_to_its_tables_and_is_not_run_twice(tooltrack, tmp_path, thin):  # noqa: F811
    data, out = (
        draw_dataset(tmp_path / "data", videos=(8, 1, 1), size=(80, 48), clip_seconds=1),
        tmp_path / "out",
    )
    command = [
        "reproduce",
        f"--data_dir={data.folder}",
        f"--boxes={data.boxes}",
        f"--output_dir={out}",
        *SMALL,
    ]
    command += ["--recipes=cpu", "--unroll=2", "--lstm_filters=4", f"--backbone={thin}"]
    status, tables, _ = tooltrack(*command)
    assert status == 0
    rows = tables.replace("\\", "")
    assert all(rows.count(f"| {name} ") >= 3 for name in (*BASELINES, *CONV_LSTMS))
    status, again, log = tooltrack(*command)
    assert (status, again) == (0, tables) and "Epoch" not in log

    scores, model = out / "evaluations" / "r_cl" / "metrics.json", out / "runs" / "r_cl" / "best"
    before, weights = scores.read_text(), read_weights(model)
    write_weights(model, weights | {"heat_maps/kernel": -weights["heat_maps/kernel"]})
    assert tooltrack(*command)[0] == 0 and scores.read_text() != before
