import numpy as np
import pytest
import yaml

from tests.support.operations import AWKWARD_NAMES, write_operation
from tests.support.videos import SIZE, find_square, picture, square_box, write_video
from tracker.formats.corrections import Body, Stay
from tracker.video.images import read_image


def track(root, name, shade=0, tool="Hook", more=(), **described):
    """Six seconds at 5 fps, in which `tool` follows the square."""
    pictures = [picture(index) + shade for index in range(30)]
    source = write_video(root / "DOE_Jane" / f"{name}.mp4", pictures=pictures, fps=5)
    rows = sorted([*((frame, 1, tool, square_box(frame)) for frame in range(30)), *more])
    write_operation(root / "out" / name, rows, range(30), fps=5, source=source, **described)
    return root / "out" / name


@pytest.fixture
def export(tooltrack, tmp_path):
    return lambda *flags: tooltrack(
        "export", tmp_path / "out", "--to=yolo", f"--output={tmp_path}/set", *flags
    )


def frames_in(folder):
    return sorted(int(path.stem.split("_")[1]) for path in folder.glob("images/*/*.jpg"))


def test_each_label_lies_on_what_its_picture_shows(tmp_path, export):
    track(tmp_path, "a", tool=AWKWARD_NAMES[3], tools=(*AWKWARD_NAMES, "No"))
    status, _, said = export()
    assert status == 0 and "val is empty" in said
    assert yaml.safe_load((tmp_path / "set/data.yaml").read_bytes()) == {
        "train": "images/train",
        "val": "images/val",
        "names": dict(enumerate([*AWKWARD_NAMES, "No"])),
    }
    assert frames_in(tmp_path / "set") == [0, 5, 10, 15, 20, 25]
    for image in tmp_path.glob("set/images/train/*"):
        number, *box = np.loadtxt(tmp_path / "set/labels/train" / f"{image.stem}.txt")
        x, y, width, height = np.multiply(box, SIZE * 2)
        assert number == 3
        assert find_square(read_image(image)) == pytest.approx(
            (x - width / 2, y - height / 2, width, height), abs=0.01
        )


def test_supervision_reads_it_and_boxes_stay_in_the_picture(tmp_path, export):
    supervision = pytest.importorskip("supervision")
    track(tmp_path, "a", more=[(0, 2, "Grasper", (140, -6, 40, 30))])
    export("--fps=0.1")
    places = (str(tmp_path / "set" / name) for name in ("images/train", "labels/train", "data.yaml"))
    ((_, _, found),) = data_set = supervision.DetectionDataset.from_yolo(*places)
    assert [data_set.classes[number] for number in found.class_id] == ["Hook", "Grasper"]
    np.testing.assert_allclose(found.xyxy, [[16, 16, 48, 40], [140, 0, 160, 24]], atol=0.01)


def test_an_operation_stays_in_one_split_and_no_file_names_it(tmp_path, export):
    names = "case1_part1", "case1_part2", "case2_part1", "case2_part2"
    for shade, name in enumerate(names):
        track(tmp_path, name, shade, tool="Hook" if "case1" in name else "Grasper")
    splits = [line.rpartition(" ")[2].split("/")[0] for line in export()[2].splitlines()]
    assert splits in (["train", "train", "val", "val"], ["val", "val", "train", "train"])
    assert [len(list(tmp_path.glob(f"set/labels/{split}/*"))) for split in ("train", "val")] == [12, 12]
    for path in filter(lambda path: path.is_file(), (tmp_path / "set").rglob("*")):
        content = path.name.encode() + path.read_bytes()
        assert b"DOE_Jane" not in content and b"case1" not in content


def test_frames_that_would_teach_wrongly_are_left_out_as_corrections_come(tmp_path, export, correct):
    folder = track(tmp_path, "a", more=[(frame, 2, "Unknown", (90, 50, 20, 20)) for frame in range(7)])
    assert export()[0] == 0 and frames_in(tmp_path / "set") == [7, 10, 15, 20, 25]
    assert "up to date" in export()[2]
    correct(
        folder, Stay(span=(2, 3), tool="Grasper", present=True), Body(span=(5, 6), inside=False), (3.9, 6)
    )
    assert export()[0] == 0 and frames_in(tmp_path / "set") == [7, 15, 20]
    assert "--checked_only was" in export("--checked_only")[2]
    assert export("--checked_only", "--overwrite")[0] == 0 and frames_in(tmp_path / "set") == [20]


def test_an_edited_label_is_spared_and_a_replaced_video_is_refused(tmp_path, export, correct):
    folder = track(tmp_path, "a")
    export()
    (edited := next(tmp_path.glob("set/labels/train/*"))).write_text("mine")
    correct(folder, (0, 1))
    assert "has been edited" in export()[2]
    write_video(tmp_path / "DOE_Jane" / "a.mp4", 31)
    status, _, said = export("--overwrite")
    assert status == 1 and "a.mp4" in said and edited.read_text() == "mine"
