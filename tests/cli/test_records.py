import pytest

from tests.support.datasets import write_cholec80


@pytest.fixture
def flags(tmp_path):
    data = write_cholec80(tmp_path / "data")
    return ["records", "--dataset=cholec80", f"--data_dir={data}", f"--output_dir={tmp_path / 'out'}"]


def test_the_summary_counts_and_warns(tooltrack, flags):
    status, out, err = tooltrack(*flags, "--train_videos=video01,video41", "--test_videos=")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert (status, err) == (0, "In no split, and so left out: video70.\n")
    assert {"train 2 2 6 0.1 2 0 0", "Hook 2 (33%) 0 0 0", "train: video01, video41"} <= set(lines)
    assert "no train frame shows Scissors, Clipper, Irrigator, SpecimenBag" in out
    assert "the val split is empty" in out


def test_an_early_shard_says_that_the_manifest_is_to_come(tooltrack, flags):
    assert "will appear" in tooltrack(*flags, "--shard=0/2")[1]
    assert "Frames showing" in tooltrack(*flags, "--shard=1/2")[1]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--dataset=", "--dataset is missing"),
        ("--dataset=kitti", "Choose from cholec80"),
        ("--dataset=custom", "--labels=FILE"),
        ("--dataset=m2cai16", "Annotations"),
        ("--dataset=cholect50", "labels/VID01.json"),
        ("--dataset=cholectrack20", "Training"),
        ("--dataset=cholec80_boxes", "ROI_Labels.csv"),
        ("--data_dir=nowhere", "nowhere is not a folder"),
        ("--tracks=visibility", "--tracks goes with --dataset=cholectrack20"),
    ],
)
def test_a_mistake_gets_one_message(tooltrack, flags, flag, message):
    status, out, err = tooltrack(*flags, flag)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
