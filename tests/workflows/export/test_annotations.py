import json
import os
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.support.operations import AWKWARD_NAMES, rows_of, write_operation
from tests.support.tracked import tracked_box
from tests.support.videos import SIZE, write_frames, write_video
from tracker import FrameResult, UserError
from tracker.formats.cvat import read_cvat
from tracker.formats.mot import read_mot
from tracker.formats.results import ResultsWriter
from tracker.video.source import open_source
from tracker.workflows.export import annotations, export

OUTPUTS = {
    "mot.txt": "mot",
    "mot.zip": "mot",
    "coco.json": "coco",
    "cvat.xml": "cvat",
    "tasks.json": "label_studio",
}
FRAMES = {"all": range(8), "fifths": range(0, 40, 5), "uneven": [0, 3, 5, 8, 10, 13, 15, 18]}


def operation(frames):
    """A track from the corner with a gap, one of a single frame, one renamed, and one to the end."""
    first, second, third, fourth = AWKWARD_NAMES
    return sorted(
        [
            *((frames[step], 1, first, (2.0 * step, 0.0, 30.0, 20.0)) for step in (0, 1, 4, 5)),
            (frames[6], 4, second, (100.25, 60.5, 59.75, 35.5)),
            *((frames[step], 7, third, (50.0, 40.0 + step, 16.0, 12.0)) for step in (2, 3)),
            *((frames[step], 7, fourth, (50.0, 40.0 + step, 16.0, 12.0)) for step in (4, 5, 6, 7)),
        ]
    )


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    root = tmp_path_factory.mktemp("exports")
    for name, frames in FRAMES.items():
        write_operation(root / name, operation(frames), frames, tools=AWKWARD_NAMES)
        for output, to in OUTPUTS.items():
            export(root / name, to, root / name / output)
    return root


@pytest.fixture(scope="module")
def read_by_others(exported):
    python = os.environ.get("TOOLTRACK_ORACLES")
    if not python:
        pytest.skip("Set TOOLTRACK_ORACLES to the python of an environment made from tests/oracles.")
    script = Path(__file__).parents[2] / "oracles" / "read_export.py"
    run = subprocess.run(
        [python, script, *(exported / name for name in FRAMES)], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def shifted(rows, frames=0, pixels=0):
    return [
        [frame + frames, id_, tool, [x + pixels, y + pixels, width, height]]
        for frame, id_, tool, (x, y, width, height) in rows
    ]


@pytest.mark.parametrize("name", FRAMES)
class TestOtherReaders:
    def test_trackeval_and_datumaro_read_mot_counted_from_one(self, read_by_others, name):
        expected = shifted(operation(FRAMES[name]), frames=1, pixels=1)
        assert sorted(read_by_others[name]["datumaro_mot"]) == expected
        assert sorted(read_by_others[name]["trackeval"]) == [[*row[:2], "", row[3]] for row in expected]

    def test_datumaro_reads_cvat_with_each_stretch_closed(self, read_by_others, name):
        found, frames = read_by_others[name]["datumaro_cvat"], FRAMES[name]
        assert sorted(row for row in found if row[3]) == shifted(operation(frames))
        exits = sorted((frame, id_) for frame, id_, _, box in found if not box)
        assert exits == [(frames[2], 1), (frames[4], 7), (frames[6], 1), (frames[7], 4)]

    def test_pycocotools_reads_boxes_and_masks(self, read_by_others, name):
        found = sorted(read_by_others[name]["pycocotools"])
        assert [row[:4] for row in found] == shifted(operation(FRAMES[name]))
        for *_, box, mask_box, area_ratio in found:
            assert mask_box == pytest.approx(box, abs=0.5)
            assert area_ratio == pytest.approx(1, abs=0.03)

    def test_label_studio_shows_the_boxes_and_fills_no_gap(self, read_by_others, name):
        found = sorted(row for row in read_by_others[name]["label_studio"] if row[0] - 1 in FRAMES[name])
        in_pixels = [[*row[:3], (np.multiply(row[3], SIZE * 2) / 100).round(2).tolist()] for row in found]
        assert in_pixels == shifted(operation(FRAMES[name]), frames=1)


@pytest.mark.parametrize("name", FRAMES)
def test_exports_come_back_unshifted(exported, name):
    rows, folder = operation(FRAMES[name]), exported / name
    assert rows_of(read_mot(folder / "mot.zip")) == rows
    assert rows_of(read_mot(folder / "mot.txt")) == [(*row[:2], "", row[3]) for row in rows]
    from_cvat = rows_of(read_cvat(folder / "cvat.xml"))
    # No step describes uneven frames, so those between come back too, as CVAT shows them.
    assert [row for row in from_cvat if name != "uneven" or row[0] in FRAMES[name]] == rows


def test_label_studio_gets_the_source_rate_and_frames_by_time(tooltrack, tmp_path):
    rows = [(frame, 1, "Hook", (16, 24, 32, 48)) for frame in range(3)]
    write_operation(tmp_path, rows, range(3), fps=30000 / 1001, times=[0, 1001 / 30000, 1.001])
    status, out, _ = tooltrack("export", tmp_path, "--to=label_studio", f"--output={tmp_path}/a.json")
    tasks, config = map(Path, out.splitlines())
    (task,) = json.loads(tasks.read_text())
    sequence = task["predictions"][0]["result"][0]["value"]["sequence"]
    assert (status, task["data"]) == (0, {"video": "/data/local-files/?d=videos/a%20b.mp4"})
    assert [(box["frame"], box["enabled"]) for box in sequence] == [(1, True), (2, True), (31, False)]
    assert float(ElementTree.parse(config).find("Video").get("frameRate")) == pytest.approx(30000 / 1001)


@pytest.mark.parametrize(("fps", "rate"), [(0.5, 1), (1 / 3, 1), (0.4, 1.2), (0.1, 1)])
def test_label_studio_holds_each_box_on_its_picture_below_one_frame_a_second(tmp_path, fps, rate):
    write_operation(
        tmp_path, [(frame, 1, "Hook", (16 * frame, 0, 16, 24)) for frame in (1, 2)], range(4), fps=fps
    )
    tasks, config = export(tmp_path, "label_studio", tmp_path / "a.json")
    assert float(ElementTree.parse(config).find("Video").get("frameRate")) == rate
    value = json.loads(tasks.read_text())[0]["predictions"][0]["result"][0]["value"]
    frames, lefts, enabled = zip(
        *((box["frame"], box["x"], box["enabled"]) for box in value["sequence"]), strict=True
    )
    assert enabled == (True, True, True, False)
    for frame in range(1, value["framesCount"] + 1):
        picture = int((frame - 0.5) / rate * fps)
        left = np.interp(frame, frames, lefts, left=-1, right=-1)
        assert left == (10 * picture if picture in (1, 2) else -1)
    assert picture == 3


@pytest.mark.parametrize("kind", ["video", "frames"])
def test_no_export_holds_a_folders_name(tmp_path, kind):
    patient = tmp_path / "videos" / "DOE_Jane_MRN123"
    source = (
        write_video(patient / "a.mp4", 2) if kind == "video" else write_frames(patient, ["1.png", "2.png"])
    )
    folder = tmp_path / "out" / patient.name
    write_operation(folder, [(0, 1, "Hook", (16, 24, 32, 48))], range(2), source=source)
    for name, to in OUTPUTS.items():
        for path in export(folder, to, tmp_path / "sent" / name):
            assert zipfile.is_zipfile(path) or b"DOE" not in path.read_bytes()
    assert len(list((tmp_path / "sent").iterdir())) == len(OUTPUTS) + 1


def test_exports_carry_the_tip_or_the_whole_instrument_and_an_unknown_tool(tmp_path):
    tip, whole, bag = (20, 10, 30, 20), (20, 10, 140, 30), (100, 60, 40, 30)
    shaft = np.array([[20.0, 10], [165, 20], [165, 40], [20, 30]])
    tracks = (
        replace(tracked_box("Unknown", 1, tip), tip=(20, 20), angle=185, outline=(shaft,)),
        tracked_box("Hook", 2, bag),
    )
    description = write_operation(tmp_path / "tips", [(0, 2, "Hook", bag)], range(1)).description
    with ResultsWriter(tmp_path, description) as writer:
        writer.write(FrameResult(0, 0, SIZE, {"Grasper": 0, "Hook": 1}, np.zeros((1, 1, 2)), (), tracks))
    for part, box in ("tip", tip), ("instrument", whole):
        for name, to in OUTPUTS.items():
            export(tmp_path, to, tmp_path / part / name, part=part)
        expected = [(0, 1, "Unknown", box), (0, 2, "Hook", bag)]
        assert rows_of(read_cvat(tmp_path / part / "cvat.xml")) == expected
        assert rows_of(read_mot(tmp_path / part / "mot.zip")) == expected
        assert 'value="Unknown"' in (tmp_path / part / "tasks.config.xml").read_text()
        coco = json.loads((tmp_path / part / "coco.json").read_text())
        unknown, hook = coco["annotations"]
        assert (coco["categories"][unknown["category_id"] - 1]["name"], unknown["bbox"]) == (
            "Unknown",
            [*box],
        )
        assert unknown["area"] == {"tip": 600, "instrument": 2900}[part]
        assert (unknown["keypoints"], hook["keypoints"]) == ([20, 20, 2], [0, 0, 0])
    with pytest.raises(UserError, match="finds only tips"):
        export(tmp_path / "tips", "cvat", tmp_path / "none.xml", part="instrument")


def test_of_two_exports_to_one_file_the_second_is_refused(tmp_path, monkeypatch):
    for name, left in ("a", 16), ("b", 64):
        write_operation(tmp_path / name, [(0, 1, "Hook", (left, 0, 16, 16))], range(1))
    write = annotations.write_mot

    def write_while_another_starts(draft, results):
        write(draft, results)
        monkeypatch.undo()
        with pytest.raises(UserError, match="Another process"):
            export(tmp_path / "b", "mot", tmp_path / "mot.txt", overwrite=True)

    monkeypatch.setattr(annotations, "write_mot", write_while_another_starts)
    export(tmp_path / "a", "mot", tmp_path / "mot.txt")
    assert read_mot(tmp_path / "mot.txt").box[0, 0] == 16


@pytest.mark.parametrize("sampled", ["today", "by 0.3.0"])
def test_one_frame_a_second_of_ntsc_comes_back_from_cvat_with_a_full_score(tooltrack, tmp_path, sampled):
    tiny = [np.zeros((16, 16, 3), np.uint8)] * 1100
    if sampled == "today":
        video = write_video(tmp_path / "a.mp4", pictures=tiny, fps="30000/1001")
        frames = [frame.index for frame in open_source(video, 1).frames()]
    else:
        frames = np.ceil(np.arange(37) * 30000 / 1001).astype(int).tolist()
    rows = [(frame, 1, "Hook", (frame / 10, 16, 32, 24)) for frame in frames[3:]]
    write_operation(tmp_path / "out", rows, frames, fps=30000 / 1001, sampled_at=1)
    said = tooltrack("export", tmp_path / "out", "--to=cvat", f"--output={tmp_path}/a.xml")[2]
    assert ("the step 30." if sampled == "today" else "leave the step") in said
    flags = (
        f"--truth={tmp_path}/a.xml",
        f"--tracks={tmp_path}/out/tracks.csv",
        f"--output_dir={tmp_path}/scores",
    )
    assert tooltrack("score", *flags)[0] == 0
    assert json.loads((tmp_path / "scores/metrics.json").read_text())["tracking"]["0.5"]["mota"] == 1


def test_coco_keeps_a_folders_names_and_sizes(tmp_path):
    source = write_frames(tmp_path / "frames", ["2.png", "10.png"])
    write_operation(tmp_path / "out", [], range(2), sizes=[SIZE, (80, 48)], source=source)
    export(tmp_path / "out", "coco", tmp_path / "coco.json")
    images = json.loads((tmp_path / "coco.json").read_text())["images"]
    assert [(each["id"], each["file_name"], each["width"]) for each in images] == [
        (0, "2.png", 160),
        (1, "10.png", 80),
    ]


@pytest.mark.parametrize(("name", "to"), OUTPUTS.items())
def test_an_export_can_be_repeated_but_spares_a_corrected_file(tooltrack, tmp_path, name, to):
    write_operation(tmp_path / "out", [], range(2), fault="It broke.")
    command = "export", tmp_path / "out", f"--to={to}", f"--output={tmp_path / name}"
    assert "partial" in tooltrack(*command)[2]
    assert tooltrack(*command)[0] == 0
    (tmp_path / name).write_text("corrected")
    status, _, message = tooltrack(*command)
    assert (status, (tmp_path / name).read_text()) == (1, "corrected")
    assert "--overwrite" in message
    assert tooltrack(*command, "--overwrite")[0] == 0
    assert (tmp_path / name).read_bytes() != b"corrected"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--to=mot --output=a", "one folder"),
        (". --output=a", "--to"),
        (". --to=voc --output=a", "label_studio"),
        (". --to=labels --output=a --part=tip", "--part does nothing"),
        (". --to=mot --output=a --fps=0", "--fps does nothing"),
        (". --to=mot --output=a --part=shaft", "tip or instrument"),
        (". --to=yolo --output=tracks.txt", "writes a folder"),
        (". other --to=mot --output=a", "holds one recording"),
        (". --to=mot", "--output"),
        (". --to=mot --output=.", "not an ordinary file"),
        (". --to=cvat --output=a.zip", "ZIP"),
        (". --to=coco --output=a --video_url=b", "--video_url"),
        (". --to=mot --output=tracks.csv --overwrite", "one of the results"),
        ("elsewhere --to=mot --output=a", "tooltrack track"),
    ],
)
def test_mistakes_are_named(tooltrack, tmp_path, monkeypatch, arguments, named):
    write_operation(tmp_path, [], range(2))
    write_operation(tmp_path / "other", [], range(2))
    (tmp_path / "tracks.txt").touch()
    monkeypatch.chdir(tmp_path)
    status, _, message = tooltrack("export", *arguments.split())
    assert status == 1
    assert named in message
