import datetime
import itertools
import shutil

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.datasets import contents, number_in, numbered, numbered_video, save_image, stored
from tracker.core.errors import UserError
from tracker.datasets.custom import read_custom
from tracker.datasets.custom.sheet import Timeline, read_sheet
from tracker.records.manifest import read_manifest
from tracker.workflows.records import make_records

FRAMES = "video,frame,Stapler,hook\na,0,1,0\na,15,0,\na,45,1,1\nb,0,0,1\n"
INTERVALS = "video,tool,start,end\na,Stapler,1,3\na,hook,2.5,5\nb,Stapler,0,1\n"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Two videos of 5 s at 10 fps, and a folder of 12 images."""
    folder = tmp_path_factory.mktemp("recordings")
    numbered_video(folder / "a.mp4", 50, fps=10)
    numbered_video(folder / "theatre 2/b.MKV", 50, 200, fps=10, container="matroska")
    for index in range(12):
        save_image(folder / f"007/{index + 1}.png", numbered(index))
    return folder


@pytest.fixture
def records(data, tmp_path):
    count = itertools.count()

    def make(sheet, folder=data, **options):
        labels = tmp_path / ("labels.csv" if isinstance(sheet, str) else "labels.xlsx")
        if isinstance(sheet, str):
            labels.write_text(sheet, encoding="utf-8", newline="")
        else:
            sheet.save(labels)
        output = tmp_path / f"records{next(count)}"
        make_records("custom", folder, output, labels=labels, **options)
        return output

    return make


def rows(output, name):
    return [(number_in(frame), *frame.presence.tolist()) for frame in stored(output, name)]


def test_a_higher_rate_adds_unlabelled_frames_within_runs(records):
    output = records(FRAMES, fps=2)
    assert rows(output, "a") == [(0, 0, 1), (5, -1, -1), (10, -1, -1), (15, -1, 0), (45, 1, 1)]
    manifest = read_manifest(output)
    assert (manifest.fps, manifest.videos[0].runs) == (2, (4, 1))
    assert [row[0] for row in rows(records(FRAMES, fps=100), "a")] == [*range(16), 45]
    with pytest.raises(UserError, match="--fps does nothing"):
        records(FRAMES, fps=0.5)


def test_frames(records):
    output = records(FRAMES)
    manifest = read_manifest(output)
    assert (manifest.tools, manifest.fps, manifest.videos[0].runs) == (("Hook", "Stapler"), 0.667, (2, 1))
    assert rows(output, "a") == [(0, 0, 1), (15, -1, 0), (45, 1, 1)]
    assert (manifest.videos[0].positives, manifest.videos[0].negatives) == ((1, 2), (1, 1))


@pytest.mark.parametrize(
    "sheet",
    [
        "video,time,Stapler,hook\na,0,1,0\na,1.5,0,\na,0:04.5,1,1\nb,0,0,1\n",
        "\ufeffOur cases;;\r\n\r\nTime (s);HOOK;Video;Stapler;notes\r\n0;TRUE;B.mkv;FALSE;smoke\r\n;;;;\r\n"
        "4,5;1,0;a.mp4;yes\r\n0;FALSE;a;TRUE\r\n1,5;;a;FALSE\r\n",
        ",video,frame,Stapler,hook\n0,a,0,1,\n1,a,0,,0\n2,a,15,0\n"
        "3,a,45,1,1\n4,theatre 2\\b,0,0,1\n5,a,0,1,0",
    ],
)
def test_frames_as_people_save_them(records, sheet):
    assert contents(records(sheet)) == contents(records(FRAMES))


TICKED = "video,frame,Stapler,Hook\na,0,1,0\na,10,1,1\na,20,0,1\na,30,0,0"
TIMED = "video,tool,start,end\na,Grasper,0,2\na,Hook,0,3.4"


@pytest.mark.parametrize(
    ("sheet", "twin"),
    [
        ("video,frame,Stapler,Hook\na,0,x,\na,10,X,x\na,20,,x\na,30,,", TICKED),
        ("video,frame,Stapler,Hook\na,0,✓,\na,10,✔️,x\na,20,,x\na,30,,", TICKED),
        ("video,frame,Stapler,Hook\na,0,1,\na,10,1,\na,10,,1\na,20,,1\na,30,,", TICKED),
        ("video,frame,Stapler,Hook\na,0,✓,✗\na,10,✓,✓\na,20,x,✓\na,30,x,✗", TICKED),
        ("video,frame,Stapler,Hook,Notes,Smoke\na,0,1,0,,\na,10,1,1,x,\na,20,0,1,,\na,30,0,0,,", TICKED),
        ("video,frame,tool\na,0,Stapler\na,10,Stapler\na,10,Hook\na,20,Hook\na,30,none", TICKED),
        ("video,time (ms),tools\na,0,Stapler\na,1000,Hook + Stapler\na,2000,Hook\na,3000,-", TICKED),
        ("video,frame,Stapler,Hook\na,0,●,\na,10,●,ü\na,20,,ü\na,30,,", TICKED),
        ("video,frame,Stapler,Hook\na,0,+,nein\na,10,+,ja\na,20,-,ja\na,30,-,nein", TICKED),
        ("video,frame,left tool,tool 2\na,0,,Stapler\na,10,Hook,Stapler\na,20,Hook,-\na,30,none,", TICKED),
        ("video;frame;tools\na;0;['Stapler']\na;10;['Stapler', 'Hook']\na;20;['Hook']\na;30;[]", TICKED),
        ("video,tool,start,end,Present?\na,Grasper,0,2,Y\na,Hook\u200b,0,3.4,Y\na,Hook,4,5,N", TIMED),
        ("video,start,end,Stapler,Hook\na,0,1,1,0\na,1,2,1,1\na,2,3,0,1\na,3,4,0,0", TICKED),
        ('video,tool,start,end\na,"Grasper, Hook",0,2\na,Hook,2,3.4', TIMED),
        ("video,tool,start,end\na,Grasper and Hook,0,2\na,Hook,2,3.4", TIMED),
        ("video,tool,start,end,present\na,Grasper,0,2,1\na,Grasper,2,4,0\na,Hook,0,3.4,yes", TIMED),
        ("video,tool,start,end,visible\na,Grasper,0,2,x\na,Grasper,2,4,\na,Hook,0,3.4,x", TIMED),
        ("video,tool,start,end\na,Grasper,00:00:00:00,00:00:02:00\na,Hook,0,00:00:03:04", TIMED),
        ("video,tool,start_frame,end_frame\na,Grasper,0,20\na,Hook,0,34", TIMED),
        ("video,tool,first frame,last frame\na,Grasper,0,19\na,Hook,0,30", TIMED),
        ("video,tool,start,duration\na,Grasper,0,2\na,Hook,0,1\na,Hook,1,2.4", TIMED),
        ("video,tool,start,end\n/mnt/{folder}/a.mp4,Grasper,0,2\nA,Hook,0,3.4", TIMED),
    ],
)
def test_a_sheet_gives_the_records_of_its_clean_twin(records, data, sheet, twin):
    assert contents(records(sheet.format(folder=data.name))) == contents(records(twin))


@pytest.mark.parametrize(
    ("column", "second_row"), [("A", [None, "Hook", 2, 3.4]), ("B", ["a", None, 2, 3.4])]
)
def test_a_merged_cell_holds_in_all_its_rows(records, column, second_row):
    book = openpyxl.Workbook()
    for row in [["video", "tool", "start", "end"], ["a", "Hook", 0, 2], second_row, ["a", "Grasper", 0, 2]]:
        book.active.append(row)
    book.active.merge_cells(f"{column}2:{column}3")
    assert contents(records(book)) == contents(records(TIMED))


@pytest.mark.parametrize(
    ("sheet", "note"),
    [
        ("video,frame,p,q\na,0,x,1\na,1,,0", "A blank is taken for absent under p,"),
        ("video,frame,p,Smoke\na,0,1,", "'Smoke' holds no labels"),
        ("video,tool,start,end\na,Scissor,0,1", "'Scissor' and 'Scissors' are taken for two"),
        ("video,tool,start,end\na,Stapler,0,1\na,Staplr,1,2", "'Staplr' and 'Stapler'"),
        ("video,tool,start,end,step\na,p,0,1,closing", "'step' is not read"),
        ("video,tool,start,end\na,Grasper Hook,0,1\na,Hook,1,2", "'Grasper Hook' is taken for one tool"),
        ("video,tool,start,end\na,p,0,1\na,,1,2", "names no tool, as row 3"),
        ("video,frame,p\n007,0,1", "taken to be at 1 fps"),
    ],
)
def test_what_is_assumed_is_said(data, tmp_path, sheet, note):
    (tmp_path / "labels.csv").write_text(sheet)
    assert note in " ".join(read_custom(data, tmp_path / "labels.csv").notes)


@pytest.mark.parametrize(("tool", "encoding"), [("Зажим", "cp1251"), ("Imadło", "cp1250"), ("剪刀", "gbk")])
def test_a_name_in_another_code_page_is_refused(tmp_path, tool, encoding):
    (tmp_path / "labels.csv").write_text(f"video,tool,start,end\na,{tool},0,1", encoding)
    with pytest.raises(UserError, match="CSV UTF-8"):
        read_sheet(tmp_path / "labels.csv")


@pytest.mark.parametrize(("encoding", "said"), [("cp1252", True), ("utf-8", False), ("utf-16", False)])
def test_a_name_that_depends_on_the_code_page_is_shown(tmp_path, encoding, said):
    (tmp_path / "labels.csv").write_text("video,tool,start,end\na,Größe 5 µm,0,1", encoding)
    sheet = read_sheet(tmp_path / "labels.csv")
    assert (sheet.tools, "'Größe 5 µm'" in " ".join(sheet.notes)) == (("Größe 5 µm",), said)


def test_one_name_stays_one_tool(records):
    assert read_manifest(records('video,tool,start,end\na,"""Clip, large""",0,1')).tools == ("Clip, large",)
    sheet = 'video,tool,start,end\na,"Trocar, 10 mm",0,1\na,Suction/irrigation,0,1\na,"Clip (a, b)",0,1'
    assert read_manifest(records(sheet)).tools == ("Clip (a, b)", "Suction/irrigation", "Trocar, 10 mm")


def test_a_blank_beside_ones_is_unknown_where_the_sheet_has_zeros(records):
    assert rows(records("video,frame,p,q\na,0,1,0\na,10,,1"), "a") == [(0, 1, 0), (10, -1, 1)]


def test_only_checked_stretches_become_frames(records):
    output = records(
        "video,tool,start,end,present,folder_fps\n"
        "a,,0,1,,\na,p,1,2,1,\na,q,1,3,0,\na,,2,4,,\na,p,4,,?,\nb,,0,,,\n007,p,1,,1,4"
    )
    manifest = read_manifest(output)
    assert [(video.name, video.runs) for video in manifest.videos] == [("a", (2, 1)), ("007", (3,))]
    assert rows(output, "a") == [(10, 1, 0), (20, -1, 0), (40, -1, 0)]
    assert rows(output, "007") == [(0, 0, 0), (4, 1, 0), (8, 1, 0)]


def test_a_sheet_labels_recordings_that_are_not_at_hand(tmp_path):
    (tmp_path / "labels.csv").write_text("video,tool,start,end\nop/a,p,00:09:59;29,00:10:01;00\ngone,p,0,1")
    timelines = {"/x/op/a.mp4": Timeline(30000 / 1001, 20_000, 667.3), "other.mp4": Timeline(25, 25, 1)}
    labels, unmatched = read_sheet(tmp_path / "labels.csv").labels_for(timelines)
    (found,) = labels.values()
    assert (found.frames[found.presence[:, 0] == 1].tolist(), unmatched) == ([17_982, 18_012], ["gone"])


def test_recordings_are_found_as_tracking_finds_them(records, data, tmp_path):
    for number in range(4):
        save_image(tmp_path / f"v/op/IMG_{number}.jpg", numbered(number))
    shutil.copy(data / "a.mp4", tmp_path / "v/op/first.m2t")
    shutil.copy(data / "a.mp4", tmp_path / "v/op/second")
    output = records("video,frame,p\nfirst,3,1\nsecond,4,0", tmp_path / "v")
    assert rows(output, "first") + rows(output, "second") == [(3, 1), (4, 0)]


def test_intervals(records):
    assert rows(records(INTERVALS), "a") == [(0, 0, 0), (10, 0, 1), (20, 0, 1), (30, 1, 0), (40, 1, 0)]
    assert rows(records(INTERVALS, fps=2), "a")[4:7] == [(20, 0, 1), (25, 1, 1), (30, 1, 0)]


def test_intervals_in_a_workbook(records):
    book = openpyxl.Workbook()
    for row in [
        ["Cases of May"],
        [],
        ["Video", "Instrument", "Start", "End"],
        ["b", "Stapler", 0, datetime.time(0, 0, 1)],
        ["a", "Hook", 2.5, "0:05"],
        ["a", "stapler", datetime.timedelta(seconds=1), datetime.time(0, 3)],
    ]:
        book.active.append(row)
    book.active["D6"].number_format = "h:mm"  # what Excel makes of a typed 0:03
    assert contents(records(book)) == contents(records(INTERVALS))


def test_empty_cells_of_intervals_are_unknown(records):
    output = records("video,tool,start,end\na,p,0,1\na,,0,2\nb,q,,\n7,,,")
    assert rows(output, "a")[:2] == [(0, 1, -1), (20, 0, 0)]
    assert {row[1:] for row in rows(output, "b")} == {(0, -1)}
    assert rows(output, "007") == [(index, 0, 0) for index in range(12)]


def test_a_tool_takes_its_commonest_spelling(records):
    sheet = "video,tool,start,end\n7,CLÉ,0,1\n7,Cle\u0301,1,2\n7,Clé,2,3"
    assert read_manifest(records(sheet)).tools == ("Clé",)


def test_a_frame_folder_has_its_own_rate(records):
    output = records("video,tool,start,end\n007,p,1,2", folder_fps=4)
    assert rows(output, "007") == [(0, 0), (4, 1), (8, 0)]
    assert [frame.time for frame in stored(output, "007")] == [0, 1, 2]


def test_times_follow_the_timestamps_and_a_stall_is_a_gap(records, tmp_path):
    numbered_video(tmp_path / "v/v.mp4", 7, times=[0, 0.2, 0.4, 1, 1.5, 4, 5])
    output = records("video,tool,start,end\nv,p,4,5", tmp_path / "v")
    assert rows(output, "v")[:4] == [(0, 0), (3, 0), (4, 0), (5, 1)]
    assert read_manifest(output).videos[0].runs[0] == 3


def test_any_name_stays_text(records, data, tmp_path):
    (tmp_path / "v").mkdir()
    shutil.copy(data / "a.mp4", tmp_path / "v/=1+1 [x]*.mp4")
    book = openpyxl.Workbook()
    book.active.append(["video", "frame", "=1+1", "<script>", "a_b & c%"])
    book.active.append(["=1+1 [x]*", 0, 1, 0, True])
    manifest = read_manifest(records(book, tmp_path / "v"))
    assert (manifest.tools, manifest.videos[0].name) == (("<script>", "=1+1", "a_b & c%"), "=1+1 [x]*")
    assert not set("[*=") & set(manifest.videos[0].file)


def test_identity_follows_the_pictures_and_not_the_name(records, data, tmp_path):
    def operation(source, name):
        (folder := tmp_path / source.stem / name).mkdir(parents=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / f"{name}{source.suffix}")
        return read_manifest(records(f"video,frame,p\n{name},0,1", folder)).videos[0].operation

    assert operation(data / "007", "video1") == operation(data / "007", "moved")
    first = operation(data / "a.mp4", "video1")
    assert operation(data / "a.mp4", "moved") == first != operation(data / "theatre 2/b.MKV", "video1")


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (FRAMES + "a,15,1,0", "row 6: it disagrees with row 3 about Stapler"),
        ("video,time,p\na,1,1\na,1.01,0", "row 3: it disagrees with row 2"),
        (FRAMES + "\nc,0,1,0", "row 7: video is 'c'.*no such video"),
        (FRAMES + "../a,0,1,0", "row 6.*no such video"),
        (FRAMES + "a,50,1,0", "row 6.*past the end of a"),
        (FRAMES + "a,-1,1,0", "row 6.*count from 0"),
        (FRAMES + "a,1,maybe,0", "row 6: Stapler is 'maybe'"),
        ("video,time,p\na,5,1", "row 2.*past the end of a, which lasts 5 s"),
        ("video,frame,bag,Specimen Bag\na,0,1,1", "two columns"),
        ("video,frame\na,0", "names no tool"),
        ("video,frame,p\na,0,✓\na,1,x\na,2,", "row 3.*may mean either"),
        ("video,frame,p,split\na,0,1,train\na,1,1,test", "row 3.*Row 2 has 'train' for a"),
        ("video,frame,p,split\na,0,1,fold1", "row 2.*train, val or test"),
        ("video,frame,p\na,0,1\n,1,0", "row 3.*merged cell"),
        ("video,frame,p,Exclude\na,0,1,\na,1,0,x", "'Exclude' is no tool"),
        ("video,tool,start,end,exclude\na,p,0,1,\na,p,1,2,x", "'exclude' says yes or no"),
        ("video,tool,start,end,absent\na,p,0,1,1", "'absent' says yes or no"),
        ("video,tool,start,end,count\na,p,0,1,2\na,p,1,2,0", "'count' says yes or no"),
        ("video,tool,time,event\na,p,0,in\na,p,3,out", "'event' says yes or no"),
        ("video,tool,start,end,unit\na,p,0,4,frames", "give the unit in the headings"),
        ("video,frame,p,Checked\na,0,1,yes\na,1,0,no", "'Checked' is no tool"),
        ("video,tool,start,end,present\na,p,0,3,1\na,p,2,4,0", "row 3: it disagrees with row 2"),
        ("video,tool,start,end\na,p,,", "every frame taken unknown"),
        ("video,tool,start_frame,end_frame\na,p,0,51", "row 2.*has frames 0 to 49"),
        (INTERVALS + "a,p,0,00:00:01:10", "row 5.*has 10 a second"),
        (INTERVALS + "a,p,4,0:07", "row 5: end is '0:07'.*past the end"),
        (INTERVALS + "a,p,4,3", "row 5.*before the start"),
        (INTERVALS + "a,p,4,", "row 5: end is empty"),
        (INTERVALS + "a,p,0:61,3", "row 5.*mm:ss"),
        (INTERVALS + "".join(f"a,t{n},0,1\n" for n in range(300)), "limit of 256"),
    ],
    ids=lambda value: value[-20:],
)
def test_mistakes_are_named_with_their_row(records, sheet, message):
    with pytest.raises(UserError, match=message):
        records(sheet)


CELLS = st.sampled_from(["0", "1", "", "3", "0:02", "1,5", "11.9", "1e999", "-1", "x", "9" * 400]) | st.text(
    max_size=3
)


@given(
    st.sampled_from(
        [
            "video;frame;p;q",
            "video;time;p;q",
            "video;tool;start;end",
            "video;tool;start frame;end frame",
            "video;time;tool;present",
            "video;start;end;p",
        ]
    ),
    st.lists(st.tuples(st.just("007"), CELLS, CELLS, CELLS), max_size=3),
)
def test_any_sheet_gives_labels_or_a_message(data, tmp_path, header, lines):
    labels = tmp_path / "any.csv"
    labels.write_text("\n".join([header, *map(";".join, lines)]), encoding="utf-8")
    try:
        dataset = read_custom(data, labels)
    except UserError as error:
        assert "any.csv" in str(error)
    else:
        assert dataset.videos[0].presence.shape == (sum(dataset.videos[0].runs), len(dataset.tools))
