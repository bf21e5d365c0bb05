import pytest

from tracker.core.errors import UserError
from tracker.formats.metadata import read_metadata

OPERATIONS = ["007", "Café 1", "case1.2", "case1"]


def read(tmp_path, text, group_by="grade", operations=OPERATIONS):
    (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
    return read_metadata(tmp_path / "sheet.csv", operations, group_by)


@pytest.mark.parametrize(
    "text",
    [
        "operation,grade\n007,a\nCafé 1,b\ncase1.2,a\ncase1,c\n",
        "Our study;\n\nGrade;Video\nc;case1.MP4\na;7\n;\nb;CAFE\u0301  1\nA ;case1.2.avi\n",
        "file\tgrade\nD:\\op\\007.mp4\ta\n/op/Café 1.mov\tb\ncase1.2\ta\ncase1\tc\ncase1.mp4\tc\n",
    ],
)
def test_operations_are_found_as_people_write_them(tmp_path, text):
    metadata = read(tmp_path, text)
    assert (metadata.groups, metadata.unlisted, metadata.untracked) == (["a", "b", "a", "c"], [], [])


def test_rows_and_operations_without_each_other_are_listed(tmp_path):
    metadata = read(tmp_path, "operation;bmi;note\ncase1;24,5;so, so\ncase1.3;30;\n", None)
    assert (metadata.unlisted, metadata.untracked) == (OPERATIONS[:3], ["case1.3"])
    assert metadata.columns == [("bmi", ["", "", "", "24.5"]), ("note", ["", "", "", "so, so"])]


@pytest.mark.parametrize(
    ("text", "operations", "message"),
    [
        ("operation,grade\ncase1,a\ncase1.mp4,b\n", OPERATIONS, "row 3: case1 is also on row 2"),
        ("operation,grade\nother,a\n", OPERATIONS, "names none of the operations"),
        ("operation,level\ncase1,a\n", OPERATIONS, "Choose from operation, level"),
        ("surgeon,grade\nx,a\n", OPERATIONS, "operation"),
        ("operation,grade\n7,a\n", ["07", "007"], "could be 07 or 007"),
        ("operation,grade\n" + "".join(f"{n},{n}\n" for n in range(40)), [*map(str, range(40))], "30 groups"),
    ],
)
def test_a_sheet_that_cannot_be_used_is_refused_with_its_cause(tmp_path, text, operations, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text, operations=operations)
