"""`records --boxes`: what a file does not cover stays unknown, and other units are refused."""

import pytest

from tests.support.scoring import moving, write_csv, write_job
from tests.support.videos import SIZE, write_video
from tracker.core.errors import UserError
from tracker.datasets.attached_boxes import attach_box_files
from tracker.datasets.custom import read_custom
from tracker.records.collection import open_records
from tracker.workflows.records import make_records

LABELS = {0: 1, 5: 1, 10: 1, 15: 0, 20: 1}


@pytest.fixture
def stored(tmp_path):
    """Each labelled frame's true boxes, or None, given the files in boxes/."""

    def stored():
        write_video(tmp_path / "videos/op.mp4", 21, fps=5)
        rows = "".join(f"op,{frame},test,{label}\n" for frame, label in LABELS.items())
        (tmp_path / "labels.csv").write_text("video,frame,split,Hook\n" + rows)
        options = {"labels": tmp_path / "labels.csv", "boxes": tmp_path / "boxes"}
        make_records("custom", tmp_path / "videos", tmp_path / "records", **options)
        (video,) = open_records([tmp_path / "records"]).videos
        return [None if at.truth is None else at.truth.box.round(2).tolist() for at in video.read(["Hook"])]

    return stored


def test_a_job_covers_its_own_frames_at_its_own_size(stored, tmp_path):
    write_job(tmp_path / "boxes/op.xml", moving(range(3, 8), scale=2), 3, 12, size=(2 * SIZE[0], 2 * SIZE[1]))
    assert stored() == [None, [[25, 40, 60, 50]], [], None, None]


def test_a_file_that_states_no_frames_is_empty_only_where_no_tool_is_labelled(stored, tmp_path):
    write_csv(tmp_path / "boxes/op.csv", moving([0, 20]))
    assert stored() == [[[20, 40, 60, 50]], None, None, [], [[40, 40, 60, 50]]]


@pytest.mark.parametrize("name", ["OP.CSV", "op.mp4.csv"])
def test_a_file_is_found_as_people_name_it(stored, tmp_path, name):
    write_csv(tmp_path / "boxes" / name, moving([0]))
    assert stored()[0] == [[20, 40, 60, 50]]


def test_a_file_of_no_video_is_named(stored, tmp_path):
    for name in ("op.csv", "op2_final.csv"):
        write_csv(tmp_path / "boxes" / name, moving([0]))
    stored()
    dataset = attach_box_files(read_custom(tmp_path / "videos", tmp_path / "labels.csv"), tmp_path / "boxes")
    assert "not read as boxes: op2_final.csv." in dataset.notes[-1]


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        (moving(LABELS, scale=1 / 160), "fractions"),
        (moving(LABELS, scale=4), "outside the 160×96 picture"),
        (moving([0, 1, 2, 4]), "count seconds"),
        (moving([1, 6, 11]), "count from 0"),
    ],
)
def test_other_units_or_numbering_are_named(stored, tmp_path, boxes, cause):
    write_csv(tmp_path / "boxes/op.csv", boxes)
    with pytest.raises(UserError, match=cause):
        stored()
