from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.datasets import numbered_video
from tracker.datasets.operations import linked, operations_of
from tracker.records.summary import summarise
from tracker.workflows.records import make_records


def grouped(layout, **options):
    """`layout` has commas between the files of an operation, and bars between operations."""
    names = layout.replace("|", ",").split(",")
    groups = defaultdict(list)
    operations = operations_of([Path("/study", f"{name}.mp4") for name in names], **options)
    for name, operation in zip(names, operations, strict=True):
        groups[operation].append(name)
    return "|".join(",".join(group) for group in groups.values())


@pytest.mark.parametrize(
    "layout",
    [
        "opA/ch1_video_001,opA/ch1_video_002|opB/ch1_video_001,opB/ch1_video_002",
        "VID43_147,VID43_216,VID43_297|VID05_1858|VID25_324,VID25_471",
        "VID43_147,VID43_216,VID43_297",
        "case1_part1,case1_part2|case2a,case2b|case3,case3 (2)|case10",
        "smith part 1,smith part 2|jones part 1",
        "case7/1,case7/2",
        "smith/0001,smith/0002|jones/0003",
        "smith/start,smith/end|jones/start,jones/middle",
        "Patient 1/cam1/a,Patient 1/cam2/b|Patient 2/VIDEO/c",
        "cam1/case1,cam2/case1|cam1/case2",
        "DOE_1234567/trocars,DOE_1234567/closing|ROE_7654321/all",
        "2024-03-01_001,2024-03-01_002|2024-03-02_001",
        "opA_1,opA_2|opB_1,opB_2",
        "smith_001,smith_002|jones_001,jones_002|brown_001",
        "smith/smith1,smith/smith2|jones/jones1,jones/jones2",
        "P01_video1,P01_video2|P02_video1",
        "video01a,video01_b|video02_left,video02_right|video03",
        "GOPR0123,GP010123|GH010124,GH020124|GH010125",
        "study2_01_001,study2_01_002|study2_02_001",
        "study2_01|study2_02|site1_001|site1_002|cholec80_video01|cholec80_video02|lap_4k_01|lap_4k_02",
        "hernia_1|hernia_2|hernia_24|bypass_1|bypass_2|train_1|train_2|test_1|test_2",
        "op1|vid1|vid2|P01|P02|Q01|lap_video_1|lap_video_2|extra1|extra2",
        "2024_video1|2024_video2",
        "case1|case2|case3",
        "opt/a|opt/b",
        "first case 40 and more/a|first case 40 and more/b",
        "case_2024_1|case_2024_2",
        "video_01|video_02|a|b",
        "2024_001|2024_002|2024-03-01|2024-03-02|20240303",
        "train/video01|train/video02|test/video01",
        "hospital A/001|hospital A/002|hospital B/001",
        "hernia/smith|hernia/jones|bypass/brown",
        "hernia/video01|hernia/video02|bypass/video03",
        "cases/a|cases/b|case 1-20/c|case 1-20/d",
    ],
)
def test_recordings(layout):
    assert grouped(layout) == layout


@pytest.mark.parametrize(
    "layout",
    [
        "video01_001800,video01_002050|video02_000025",
        "4_22450,4_23200|65_14800",
        "smith_1,smith_2|jones_frame_1,jones_frame_2",
        "smith/IMG_1,smith/IMG_2|jones/IMG_3",
        "IMG_0001,IMG_0002,f3a9c",
    ],
)
def test_pictures(layout):
    assert grouped(layout, stills=True) == layout


@given(st.lists(st.text("aop19_-( .", min_size=1, max_size=8), min_size=1, max_size=4))
def test_every_recording_has_an_operation(stems):
    assert all(operations_of([Path(f"x{stem}.mp4") for stem in stems]))


def test_shared_names_link_sets_through_others():
    assert linked([{"a"}, {"b"}, {"c"}, {"b", "d"}, {"d", "a"}]) == [0, 0, 2, 0, 0]


@pytest.fixture
def chunks(tmp_path):
    names = [f"op{operation}/ch1_video_00{part}" for operation in "AB" for part in (1, 2, 3)]
    for shade, name in enumerate(names):
        numbered_video(tmp_path / f"videos/{name}.mp4", 2, 40 * shade)

    def records(heading="notes", cells=("",) * 6):
        rows = [f"{name},0,1,{cell}" for name, cell in zip(names, cells, strict=True)]
        (tmp_path / "labels.csv").write_text("\n".join([f"video,frame,Hook,{heading}", *rows]))
        return make_records("custom", tmp_path / "videos", tmp_path / "out", labels=tmp_path / "labels.csv")

    return records


def test_the_files_of_an_operation_stay_in_one_split_and_the_summary_says_so(chunks):
    manifest = chunks()
    assert [video.split for video in manifest.videos] == ["train"] * 3 + ["val"] * 3
    assert "One operation, in val: opB/ch1_video_001.mp4, opB/ch1_video_002.mp4" in summarise(manifest)
    assert not any("op" in video.operation for video in manifest.videos)


def test_the_sheet_overrules_the_names(chunks):
    manifest = chunks("Operation", ["X 01", "", "y", "x 1", "z", "z"])
    assert [video.operation for video in manifest.videos] == ["x 1", "x 1", "y", "x 1", "z", "z"]
    assert len({(video.operation, video.split) for video in manifest.videos}) == 3


def test_a_patients_number_groups_videos_but_is_not_stored(chunks):
    manifest = chunks("Patient ID", ["MRN-77"] * 4 + ["MRN-78"] * 2)
    assert len({video.operation for video in manifest.videos}) == 2
    assert "mrn" not in manifest.model_dump_json().lower()
