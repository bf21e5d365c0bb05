import os
import shutil

import av
import pytest

from tests.support.operations import write_operation
from tests.support.videos import picture, write_cut_off_video, write_frames, write_video


@pytest.fixture
def tracked(tmp_path):
    def track(source, **settings):
        write_operation(
            tmp_path / "out", [(0, 1, "Hook", (1, 2, 3, 4))], range(10), source=source, **settings
        )
        return tmp_path / "out"

    return track


def copies(folder):
    return list(folder.glob("report-*.mp4"))


def payload(path):
    with av.open(path) as container:
        return sum(packet.size for packet in container.demux(video=0))


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.webm", "libvpx-vp9")])
def test_a_video_that_browsers_play_is_not_copied(tooltrack, tracked, tmp_path, name, codec):
    folder = tracked(write_video(tmp_path / name, codec=codec))
    assert tooltrack("report", folder) == (0, f"{folder / 'report.html'}\n", "")
    assert f'"../{name}"' in (folder / "report.html").read_text("utf-8")
    assert not copies(folder)


def test_h264_in_another_container_is_not_encoded_again(tooltrack, tracked, tmp_path):
    folder = tracked(write_video(tmp_path / "a.mkv"))
    tooltrack("report", folder)
    assert payload(*copies(folder)) == payload(tmp_path / "a.mkv")


def test_a_copy_is_kept_and_outlives_its_source(tooltrack, tracked, tmp_path):
    folder = tracked(write_video(tmp_path / "a.avi", codec="mpeg4"))
    tooltrack("report", folder)
    made = copies(folder)[0].stat().st_ino
    (tmp_path / "a.avi").unlink()
    status, _, message = tooltrack("report", folder)
    assert status == 0 and copies(folder)[0].name in message
    assert copies(folder)[0].stat().st_ino == made


def test_a_broken_video_is_copied_as_far_as_it_goes(tooltrack, tracked, tmp_path):
    folder = tracked(write_cut_off_video(tmp_path / "a.mp4"), fault="It is cut off.")
    status, _, message = tooltrack("report", folder)
    assert status == 0 and "partial" in message and payload(*copies(folder))
    assert (folder / "report.csv").read_text().count(",partial,") == 2


def test_a_moved_video_is_asked_for_and_checked(tooltrack, tracked, tmp_path):
    folder = tracked(write_video(tmp_path / "a.mp4"))
    (tmp_path / "a.mp4").rename(tmp_path / "moved.mp4")
    status, _, message = tooltrack("report", folder)
    assert status == 0 and "--video=PATH" in message
    assert tooltrack("report", folder, f"--video={tmp_path}/moved.mp4")[::2] == (0, "")
    assert tooltrack("report", folder)[::2] == (0, "")
    assert "../moved.mp4" in (folder / "report.html").read_text("utf-8")
    assert (
        "not the very file" in tooltrack("report", folder, f"--video={write_video(tmp_path / 'b.mp4', 5)}")[2]
    )
    square = write_video(tmp_path / "c.mp4", pictures=[picture(size=(96, 96))])
    status, _, message = tooltrack("report", folder, f"--video={square}")
    assert status == 1 and "96×96" in message
    status, _, message = tooltrack("report", folder, f"--video={write_video(tmp_path / 'd.mp4', 75)}")
    assert status == 1 and "lasts 3 s" in message


@pytest.mark.parametrize("source_stays", [True, False])
def test_a_wrong_video_given_once_does_not_stay(tooltrack, tracked, tmp_path, source_stays):
    folder = tracked(write_video(tmp_path / "a.mkv"))
    tooltrack("report", folder)
    page, (right,) = (folder / "report.html").read_bytes(), copies(folder)
    content = right.read_bytes()
    if not source_stays:
        (tmp_path / "a.mkv").unlink()
    wrong = write_video(tmp_path / "b.mkv", pictures=[picture(30)] * 10)
    assert tooltrack("report", folder, f"--video={wrong}")[0] == 0
    assert 'id="stand-in"' in (folder / "report.html").read_text("utf-8")
    tooltrack("report", folder)
    assert (folder / "report.html").read_bytes() == page
    assert copies(folder) == [right] and right.read_bytes() == content


@pytest.mark.parametrize("reported_before", [True, False])
def test_results_and_video_that_move_together_stay_linked(tooltrack, tmp_path, reported_before):
    source = write_video(tmp_path / "old" / "videos" / "a.mp4")
    results = write_operation(tmp_path / "old" / "out" / "a", [], range(10), source=source)
    if reported_before:
        tooltrack("report", results.folder)
    shutil.move(tmp_path / "old", tmp_path / "new")
    folder = tmp_path / "new" / "out" / "a"
    assert tooltrack("report", folder)[::2] == (0, "")
    assert 'href=".report-video.css"' in (folder / "report.html").read_text("utf-8")
    assert '"../../videos/a.mp4 ' in (folder / ".report-video.css").read_text()
    assert not any(path.is_symlink() for path in folder.iterdir())  # an archive would take the video along


SECRET = "DOE_Jane_MRN123"


@pytest.mark.parametrize("kind", ["video", "frames", "broken", "missing"])
def test_no_file_of_a_report_holds_a_folders_name(tooltrack, tmp_path, kind):
    home = tmp_path / SECRET
    source = write_frames(home, ["1.png"]) if kind == "frames" else write_video(home / "a.mp4")
    fault = f"{source} breaks after 1 frames: it is cut off." if kind == "broken" else None
    folder = write_operation(tmp_path / "out" / SECRET, [], range(1), source=source, fault=fault).folder
    if kind == "missing":
        source.unlink()
    assert tooltrack("report", folder, f"--output_dir={tmp_path / 'sent'}")[0] == 0
    assert tooltrack("report", folder)[0] == 0
    for path in [*(tmp_path / "sent").iterdir(), *folder.glob("report*")]:
        assert not any(name.encode() in path.read_bytes() for name in (SECRET, tmp_path.name))


def test_an_archive_of_another_output_folder_takes_no_video_along(tooltrack, tracked, tmp_path):
    source, sent = write_video(tmp_path / "videos" / "a.mp4"), tmp_path / "sent"
    status, _, message = tooltrack("report", tracked(source), f"--output_dir={sent}")
    assert status == 0 and f"choose {source} in the page" in message
    assert not any(path.is_symlink() or b"ftyp" in path.read_bytes() for path in sent.iterdir())


def test_a_report_follows_its_results_but_keeps_a_persons_edits(tooltrack, tracked):
    folder = tracked(None)
    page, figures, tracks = (folder / name for name in ("report.html", "report.csv", "tracks.csv"))
    tooltrack("report", folder)
    made, before = page.stat().st_ino, figures.read_text()
    assert tooltrack("report", folder)[0] == 0 and page.stat().st_ino == made
    tracks.write_text(tracks.read_text().replace("Hook", "Grasper"))
    assert tooltrack("report", folder)[0] == 0 and figures.read_text() != before
    figures.write_text("mine")
    tracks.write_text(tracks.read_text().replace("Grasper", "Hook"))
    status, _, message = tooltrack("report", folder)
    assert status == 1 and "has been edited" in message and figures.read_text() == "mine"


def test_another_operations_report_is_not_replaced_unasked(tooltrack, tracked, tmp_path):
    elsewhere = f"--output_dir={tmp_path / 'pages'}"
    assert tooltrack("report", tracked(write_video(tmp_path / "a.mp4")), elsewhere)[0] == 0
    status, _, message = tooltrack("report", tracked(write_video(tmp_path / "b.mp4", 11)), elsewhere)
    assert status == 1 and "--overwrite" in message


def test_other_pictures_at_the_sources_path_are_left_alone(tooltrack, tracked, tmp_path):
    folder = tracked(write_frames(tmp_path / "frames", ["1.png"]))
    write_frames(tmp_path / "frames", ["1.png", "2.png"])
    assert "--video=PATH" in tooltrack("report", folder)[2]
    assert not copies(folder)


def test_another_report_is_not_replaced_unasked(tooltrack, tracked, tmp_path):
    command = "report", tracked(None), f"--output_dir={tmp_path}"
    for name in "report.csv", "report.html":
        (tmp_path / name).write_text("another")
    status, _, message = tooltrack(*command)
    assert status == 1 and "--overwrite" in message
    assert (tmp_path / "report.html").read_text() == "another"
    assert tooltrack(*command, "--overwrite")[0] == 0


@pytest.mark.parametrize("edited", [False, True])
def test_a_report_without_a_receipt_is_replaced_unless_its_figures_were_edited(tooltrack, tracked, edited):
    folder = tracked(None)
    (folder / "report.csv").write_text("tool,seconds_in_view")
    (folder / "report.html").write_text("<footer>Made by tooltrack from a model's output</footer>")
    if edited:
        os.utime(folder / "report.html", (0, 0))
    assert tooltrack("report", folder)[0] == edited
    assert ((folder / "report.csv").read_text() == "tool,seconds_in_view") == edited


def test_a_live_streams_recording_is_remembered(tooltrack, tracked, tmp_path):
    folder = tracked(None)
    tooltrack("report", folder, f"--video={write_video(tmp_path / 'a b.mp4')}")
    assert "a b.mp4 is not the very file" in tooltrack("report", folder)[2]
