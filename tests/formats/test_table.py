import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.core.errors import UserError
from tracker.formats import table as table_module
from tracker.formats.table import escape_text, read_table, unescape_text


@pytest.fixture
def table(tmp_path):
    def read(text):
        (tmp_path / "t.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_table(tmp_path / "t.csv", ["frame", ("x", "left")])

    return read


@pytest.mark.parametrize(
    "text",
    [
        "frame,x\n1,2.5\n1250,3\n",
        "\ufeffsep=;\r\nA title, with a comma\r\n\r\nFRAME;Left;\r\n1;2,5;\r\n;;\r\n1250;3,0;",
        "x\tframe\r2.5\t1.0\r3\t1250\r",
        '"frame", "x"\n 1 , "2,5"\nframe,x\n1250,3',
        "frame   x\n1   2.5\n1250 3",
    ],
)
def test_tables_as_people_save_them(table, text):
    read = table(text)
    assert read.integers(read.column("frame")).tolist() == [1, 1250]
    assert read.numbers(read.column(("x", "left"))).tolist() == [2.5, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title\n\nframe,x\n\n1,2,5", "row 5: it has more cells"),
        ('frame,x\n1,"2\n3,4\n', "row 2: a quote is never closed"),
        ('frame,x\n"1,000",2', "row 2.*decimals or thousands"),
        ("frame;x\n1;1.250", "row 2.*decimals or thousands"),
        ("frame,x\n1.5,2", "row 2.*whole number"),
        ("frame,x\n1,nan", "row 2: x is 'nan'"),
        ("frame,x\n1", "row 2: x is empty"),
        ("frame,x,Frame\n1,2,3", "two columns"),
        ("1,2\n", "no header row with the columns frame, x"),
        (b"frame,x\n\x81\x8d", "not text"),
    ],
)
def test_faults_are_named(table, text, message):
    with pytest.raises(UserError, match=message):
        read = table(text)
        read.integers(read.column("frame"))
        read.numbers(read.column("x"))


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "✓"),
        ("utf-8", "−5 é"),
        ("utf-8-sig", "鉗子"),
        ("utf-16", "✓ é"),
        ("cp1252", "Pince à préhension"),
    ],
)
@pytest.mark.parametrize("rows", [1, 500])
def test_text_as_excel_saves_it(table, encoding, text, rows):
    assert set(table(("frame;x\r\n" + f"1;{text}\r\n" * rows).encode(encoding)).texts(1)) == {text}


def test_merged_cells_hold_in_all_their_rows_and_columns(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "t.xlsx"
    for row in [["Frame"], ["Frame", "a", "b"], [1, "p", "=2"], [2], [], [3, "q"]]:
        book.active.append(row)
    for cells in ("A1:C1", "B3:B5", "B6:C6"):
        book.active.merge_cells(cells)
    book.save(path)
    read = read_table(path, ["frame", "a"])
    assert read.columns == [("1", "2", "3"), ("p", "p", "q"), ("=2", "", "q")]


def test_another_cell_settles_the_decimal_mark(table):
    assert table("frame;x\n1;1.250\n2;0.040").numbers(1).tolist() == [1.25, 0.04]


def test_a_table_past_the_limit_is_refused(table, monkeypatch):
    monkeypatch.setattr(table_module, "MAX_TABLE_BYTES", 5)
    with pytest.raises(UserError, match="past the limit"):
        table("frame,x\n1,2")


def test_a_workbook_is_searched_for_its_one_table(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "t.xlsx"
    book.active.append(["Notes"])
    sheet = book.create_sheet("Data")
    sheet["B3"], sheet["B5"] = "Frame", 7
    book.save(path)
    read = read_table(path, ["frame"])
    assert (read.integers(read.column("frame")).tolist(), read.row_numbers) == ([7], [5])
    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(UserError, match="several sheets"):
        read_table(path, ["frame"])
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(UserError, match="cannot be read as xlsx"):
        read_table(path, ["frame"])


@given(st.text("'=+-@ \ta1,\"", max_size=6))
def test_escaped_text_is_no_formula_and_comes_back(tmp_path, text):
    assert not escape_text(text).lstrip().startswith(tuple("=+-@"))
    assert unescape_text(escape_text(text)) == text
    with (tmp_path / "t.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["frame", "tool"], [1, escape_text(text.strip())]])
    assert read_table(tmp_path / "t.csv", ["frame", "tool"]).texts(1) == [text.strip()]


@given(st.text('019,;.e-"\n\r\0 x', max_size=30))
def test_any_text_gives_numbers_or_a_message(table, body):
    try:
        read = table("frame,x\n" + body)
        assert len(read.integers(0)) == len(read.numbers(1, empty=0)) == len(read)
    except UserError as error:
        assert "t.csv" in str(error)
