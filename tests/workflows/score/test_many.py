"""Many videos, from folders, COCO files and records."""

import json

import pytest

from tests.support.records import tiny_records
from tests.support.scoring import hooks, moving, write_csv, write_tracked
from tracker.core.errors import UserError
from tracker.records.collection import open_records
from tracker.workflows.score import score

BOX = [10, 20, 30, 40]


def write_json(path, content):
    path.write_text(json.dumps(content))
    return path


def coco(names, boxed, first_id=1, **more):
    images = [
        {"id": first_id + at, "file_name": name, "width": 854, "height": 480} for at, name in enumerate(names)
    ]
    boxes = [{"image_id": first_id + at, "category_id": 7, "bbox": BOX, **more} for at in boxed]
    return {"images": images, "categories": [{"id": 7, "name": "hook"}], "annotations": boxes}


def test_folders_are_paired_by_name_and_their_counts_pooled(tmp_path):
    write_csv(tmp_path / "truth/a.csv", moving(range(10)))
    write_csv(tmp_path / "truth/B.csv", moving(range(30)))
    write_tracked(tmp_path / "out/a", hooks(moving(range(10))))
    write_csv(tmp_path / "out/b.csv", moving(range(15)))
    write_csv(tmp_path / "out/c.csv", moving(range(15)))
    metrics = score(tmp_path / "truth", tmp_path / "out", tmp_path / "scores")
    assert metrics.tracking["0.5"].mota == 25 / 40 and "no truth for c" in metrics.notes[0]
    assert {name: each.detection.recall for name, each in metrics.operations.items()} == {"a": 1, "B": 0.5}
    assert metrics.worst.operation == "B"

    (tmp_path / "out/b.csv").unlink()
    with pytest.raises(UserError, match="no tracks of B"):
        score(tmp_path / "truth", tmp_path / "out", tmp_path / "scores")


def test_lists_are_paired_in_order(tooltrack, tmp_path):
    files = [
        write_csv(tmp_path / f"{at}/gt.csv", moving(range(count))) for at, count in enumerate((4, 4, 8, 4))
    ]
    flags = f"--truth={files[0]},{files[2]}", f"--tracks={files[1]},{files[3]}", f"--output_dir={tmp_path}"
    assert tooltrack("score", *flags)[0] == 0
    assert json.loads((tmp_path / "metrics.json").read_text())["detection"]["recall"] == 8 / 12


def test_a_video_column_keeps_videos_apart_and_one_with_no_row_is_missed(tmp_path):
    header = "video,frame,tool,x,y,width,height\n"
    (tmp_path / "truth.csv").write_text(header + "b,1,Hook,0,0,9,9\na,0,Hook,0,0,9,9\nc,0,Hook,0,0,9,9\n")
    (tmp_path / "found.csv").write_text(header + "a,0,Hook,0,0,9,9\na,1,Hook,0,0,9,9\n")
    metrics = score(tmp_path / "truth.csv", tmp_path / "found.csv", tmp_path)
    assert (metrics.detection.precision, metrics.detection.recall) == (1 / 2, 1 / 3)
    (tmp_path / "truth.csv").write_text(header + "a,0,Hook,0,0,9,9\nTotal,0,,0,0,9,9\n")
    with pytest.raises(UserError, match="names no tool in Total"):
        score(tmp_path / "truth.csv", tmp_path / "found.csv", tmp_path)


def test_coco_results_and_data_sets_give_the_same_scores(tmp_path):
    names = ["v1_000025.jpg", "v1_000050.jpg", "v1_000075.jpg", "v2_000025.jpg"]
    truth = write_json(tmp_path / "truth.json", coco(names, [0, 1, 3]))
    results = coco(names, [0, 2], score=0.5)["annotations"]
    for found in (results, coco([names[2], names[0]], [0, 1], first_id=0)):
        metrics = score(truth, write_json(tmp_path / "found.json", found), tmp_path)
        assert (metrics.detection.precision, metrics.detection.recall) == (1 / 2, 1 / 3)
        assert list(metrics.operations) == ["v1", "v2"] and metrics.tools == ("Hook",)


def test_coco_results_answer_for_every_image_of_the_truth(tmp_path):
    names = [f"{number}.png" for number in range(10)]
    truth = write_json(tmp_path / "truth.json", coco(names, range(10)))
    found = write_json(tmp_path / "found.json", coco(names, range(0, 10, 2))["annotations"])
    assert score(truth, found, tmp_path).detection.recall == 0.5


def test_cvats_coco_counts_frames_by_name_and_keeps_ids(tmp_path):
    names = [f"frame_{frame:06}.PNG" for frame in range(3)]
    truth = write_json(tmp_path / "truth.json", coco(names, [0, 1], attributes={"track_id": 4}))
    metrics = score(truth, write_csv(tmp_path / "found.csv", [(0, BOX), (1, BOX), (9, BOX)]), tmp_path)
    assert (metrics.tracking["0.5"].mota, metrics.frames, metrics.derived_ids) == (1, 3, False)


@pytest.mark.parametrize(
    ("found", "complaint"),
    [
        ([{"image_id": 1, "category_id": 6, "bbox": BOX}], "category_id 6.*from 0, or from 1"),
        ([{"image_id": 0, "category_id": 7, "bbox": BOX}], "image_id 0"),
        ([{"image_id": 1, "category_id": 7, "bbox": [1, 2, 3]}], "not COCO JSON"),
        (coco(["a.png"], [0], iscrowd=1), "crowd"),
    ],
)
def test_faulty_coco_is_named(tmp_path, found, complaint):
    truth = write_json(tmp_path / "truth.json", coco(["a.png"], [0]))
    with pytest.raises(UserError, match=f"found.json.*{complaint}"):
        score(truth, write_json(tmp_path / "found.json", found), tmp_path / "out")


def test_a_rival_scored_on_records_gets_a_row(tooltrack, tmp_path):
    records = open_records([tiny_records(tmp_path)])
    rival = {"images": [], "annotations": [], "categories": [{"id": t, "name": t} for t in records.tools]}
    for video in records.split("test"):
        for stored in video.read(records.tools):
            name = f"{video.name}_{stored.frame:06}.jpg"
            rival["images"].append({"id": name, "file_name": name, "width": 192, "height": 128})
            box = {"category_id": str(stored.truth.tool[0]), "bbox": (2 * stored.truth.box[0]).tolist()}
            rival["annotations"].append({"image_id": name, **box})
    flags = f"--truth={tmp_path / 'records'}", f"--tracks={write_json(tmp_path / 'rival.json', rival)}"
    assert tooltrack("score", *flags, "--name=YOLO", f"--output_dir={tmp_path / 'yolo'}")[0] == 0
    tooltrack("compare", tmp_path / "yolo", f"--output_dir={tmp_path / 'table'}")
    row = (tmp_path / "table/instances.csv").read_text().splitlines()[1]
    assert row.startswith("YOLO,") and ",66.7," in row  # one of each frame's two boxes
