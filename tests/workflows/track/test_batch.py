import multiprocessing
import random
import resource
import shutil
import time
from pathlib import Path

import pytest

from tests.support.square_model import save_square_model
from tests.support.videos import picture, square_box, write_cut_off_video, write_frames, write_video
from tracker.core.files import sole_writer
from tracker.core.outputs import Output
from tracker.formats.corrections import Corrections, NewTool, Step
from tracker.formats.results import read_results
from tracker.video.source import open_source
from tracker.workflows.recording import find_recording, open_recording, tracked_frames
from tracker.workflows.track import batch
from tracker.workflows.track.inputs import find_inputs


def video(name, count=4):
    return write_video(Path(name), count, container="mp4")


def results(name):
    return read_results(Path("out") / name)


def folders():
    return sorted(path.name for path in Path("out").glob("*") if path.is_dir())


def contents(folder="out"):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and path.suffix != ".lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def sources():
    return {name: Path(results(name).description.source).parent.name for name in folders()}


def test_a_video_at_a_lower_rate_with_its_overlay(track):
    assert track(video("a.mp4", 12), "--fps=5", "--overlay", "--runtime=float32")[0] == 0
    found = results("a")
    assert (found.frames.tolist(), found.times.tolist()) == ([0, 5, 10], [0, 0.2, 0.4])
    assert list(map(tuple, found.tracks.box)) == [square_box(frame) for frame in (0, 5, 10)]
    described = found.description
    assert (described.fps, described.frames, described.source_frames, described.partial) == (25, 3, 12, False)
    assert (described.source, described.runtime) == (str(Path("a.mp4").resolve()), "float32")
    assert [frame.time for frame in open_source("out/a/overlay.mp4").frames()] == [0, 0.2, 0.4]


def test_a_frame_folder_of_mixed_sizes(track):
    write_frames(write_frames(Path("case.1"), ["1.png"]), ["2.png"], size=(320, 192))
    status, _, said = track("case.1/", "--overlay")
    assert status == 0 and "at 1 fps, which is assumed" in said
    found = results("case.1")
    assert found.description.fps_assumed
    assert found.tracks.box.tolist() == [[16, 16, 32, 24], [32, 32, 64, 48]]
    assert (found.description.size, found.description.size_changes) == ((160, 96), {1: (320, 192)})


def test_a_folder_of_recordings_that_also_holds_the_output(track):
    video("a.mp4"), video("week/b.MOV"), write_frames(Path("week/frames"), ["1.png"])
    write_frames(Path(), ["a.jpg"])
    Path("week/up").symlink_to("..")
    for _ in range(2):
        assert track(".", "a.mp4", "--overlay")[0] == 0
        assert folders() == ["a", "b", "frames"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("http://host/a.mp4", "a"),
        ("camera:0", "camera:0"),
        ("=1+1 <b>%d.mp4", "=1+1 <b>%d"),
        ("...", "video"),
        ("caf\udce9.mp4", "caf"),
        ("n" * 251 + ".mp4", "n" * 230),
    ],
    ids=range(6),
)
def test_any_file_name(start, name, stem):
    video(name)
    assert start(name, "--overlay").wait() == 0
    assert folders() == [stem]


def test_bad_inputs_do_not_stop_the_others(track):
    Path("text.mp4").write_text("not a video")
    Path("empty").mkdir()
    status, _, said = track(
        "text.mp4", "missing.mp4", "empty", write_cut_off_video(Path("cut.mp4")), video("a.mp4")
    )
    assert status == 1 and folders() == ["a", "cut"]
    for message in (
        "4 of 5 inputs",
        "text.mp4 is not a video",
        "missing.mp4 does not",
        "empty holds no",
        "cut.mp4 breaks",
    ):
        assert message in said


def test_a_cut_off_file_keeps_partial_results_until_it_is_copied_again(track):
    write_cut_off_video(Path("a.mp4"))
    for _ in range(2):
        status, _, said = track("a.mp4", "--overlay")
        assert (status, said.count("\n")) == (1, 1) and "marked as partial" in said
    partial = results("a").description
    assert partial.partial and "cut off" in partial.fault and 24 <= partial.frames < 40
    assert open_source("out/a/overlay.mp4").frame_count == partial.frames
    assert track(video("a.mp4", 40))[0] == 0
    assert (results("a").description.partial, results("a").description.frames) == (False, 40)


@pytest.mark.parametrize(
    "commands",
    [
        [["x/a.mp4", "y/a.mp4"]],
        [["x/a.mp4"], ["y/a.mp4", "--overwrite"], ["y/a.mp4", "x/../x/a.mp4"]],
        [["x/a.mp4", "y/a.mp4", "--shard=1/2"], ["x/a.mp4", "y/a.mp4", "--shard=0/2"], ["y/a.mp4"]],
    ],
)
def test_inputs_with_one_stem_never_share_a_folder(track, commands):
    shutil.copytree(video("x/a.mp4").parent, "y")
    assert [track(*command)[0] for command in commands] == [0] * len(commands)
    assert sources()["a"] == "x" and sorted(sources().values()) == ["x", "y"]


def test_a_stem_or_an_input_that_another_process_holds(track):
    (recording,) = find_inputs([video("a.mp4")])
    with sole_writer(Path("out"), f"{recording.unique_stem}.name"):
        assert "Another process is tracking a.mp4" in track("a.mp4")[2]
    with sole_writer(Path("out"), "a.name"):
        assert track("a.mp4")[0] == 0
    assert track("a.mp4")[0] == 0
    assert folders() == [recording.unique_stem]


def test_a_folder_of_the_users_own_is_never_replaced(track):
    frames = write_frames(Path("out/frames"), ["1.png"])
    assert track(frames, "--overwrite")[0] == 0
    assert [path.name for path in frames.iterdir()] == ["1.png"] and len(folders()) == 2


def test_running_again_does_only_what_is_left(track):
    track(video("a.mp4"))
    Path("out/a/notes.txt").write_text("mine")
    status, _, said = track("a.mp4", video("b.mp4"), "--overlay", "--runtime=int8")
    assert status == 0 and "a.mp4: already tracked" in said and "b.mp4: 4 frames tracked" in said
    assert {"a/notes.txt", "a/overlay.mp4", "b/overlay.mp4"} < set(contents())
    assert sorted(path.name for path in Path("out").iterdir()) == ["a", "b"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: "--fps=5", "--fps was not given"),
        (lambda: "--runtime=float32", "--runtime was auto"),
        (
            lambda: f"--model={save_square_model(Path('other'), b'second')}",
            "--model or --detections has changed",
        ),
        (lambda: video("a.mp4", 5), "the input has changed"),
        (lambda: Path("out/a/description.json").write_text("{") and "a.mp4", "description.json is damaged"),
    ],
)
def test_different_results_are_replaced_only_when_asked(track, change, message):
    track(video("a.mp4"))
    argument = change()
    before = contents()
    status, _, said = track("a.mp4", argument)
    assert status == 1 and message in said and "--overwrite" in said and contents() == before
    assert track("a.mp4", argument, "--overwrite")[0] == 0
    assert contents() != before and folders() == ["a"]


def test_a_batch_killed_at_random_ends_as_an_unbroken_one(track, start):
    inputs = [video(f"{index}/{'ab'[index % 2]}.mp4", 100) for index in range(6)]
    assert track(*inputs, "--overlay", "--output_dir=unbroken")[0] == 0
    moments = random.Random(0)
    for _ in range(4):
        before = set(Path().glob("out/**/*"))
        process = start(*inputs, "--overlay")
        while process.poll() is None and set(Path().glob("out/*/")) <= before:
            time.sleep(0.002)
        time.sleep(moments.uniform(0, 0.1))
        process.kill()
        process.wait()
        assert all(results(name).description.frames == 100 for name in folders() if name[0] != ".")
    assert track(*inputs, "--overlay")[0] == 0
    assert contents() == contents("unbroken")


@pytest.mark.parametrize("flag", ["--overwrite", "--overlay"])
def test_a_full_disk_loses_nothing_already_written(track, start, flag):
    track(video("a.mp4", 60))
    before = contents()
    process = start("a.mp4", flag, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
    said = process.stderr.read()
    assert (process.wait(), said.count("\n")) == (1, 1) and "free space" in said
    assert contents() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a video"),
        (["a.mp4", "--output_dir="], "--output_dir is missing"),
        (["a.mp4", "--output_dir=a.mp4"], "a.mp4"),
        (["a.mp4", "--fps=0"], "--fps=0"),
        (["a.mp4", "--start=1:75"], "--start=1:75 is not a time"),
        (["a.mp4", "--start=2", "--end=1"], "not after the start"),
        (["a.mp4", "--start=1:00:00"], "no frame between"),
        (["a.mp4", "--shard=2/2"], "--shard=2/2"),
        (["a.mp4", "b.mp4", "--model=nowhere"], "nowhere"),
        (["a.mp4", "tcp://127.0.0.1:1"], "on its own"),
        (["tcp://127.0.0.1:1", "--overlay"], "--overlay is for recordings"),
    ],
)
def test_a_mistake_gets_one_message(track, arguments, message):
    video("a.mp4")
    status, printed, said = track(*arguments)
    assert (status, printed, said.count("\n")) == (1, "", 1) and message in said


def correct(path):
    """Moves the first frame's box, as in a spreadsheet."""
    path.write_text(path.read_text().replace("16.00,16.00,32.00,24.00", "100,60,40,30", 1))


def drawn_at_the_corrected_box():
    return next(open_source("out/a/overlay.mp4").frames()).rgb[88:91, 120].max() > 100


def test_the_overlay_follows_a_corrected_table_and_goes_with_the_results_that_it_showed(track):
    track(video("a.mp4"), "--overlay")
    drawn = Path("out/a/overlay.mp4").stat().st_ino, drawn_at_the_corrected_box()
    track("a.mp4", "--overlay")
    assert drawn == (Path("out/a/overlay.mp4").stat().st_ino, False)
    correct(Path("out/a/tracks.csv"))
    assert track("a.mp4", "--overlay")[0] == 0 and drawn_at_the_corrected_box()
    assert track("a.mp4", "--fps=5", "--overwrite")[0] == 0 and "a/overlay.mp4" not in contents()


def test_corrected_partial_results_are_not_replaced_unasked(track):
    track(write_cut_off_video(Path("a.mp4")))
    correct(Path("out/a/tracks.csv"))
    before = contents()
    status, _, said = track(video("a.mp4", 40))
    assert status == 1 and "tracks.csv has been edited" in said and contents() == before


def test_corrections_outlive_a_new_model_and_are_set_aside_for_a_new_recording(track):
    track(write_cut_off_video(Path("a.mp4")))
    step = Step(summary="", edits=(NewTool(tool="Stapler"),))
    recording = results("a").description.request.source_digest
    Corrections(recording=recording, fps=25, steps=(step,)).write(Path("out/a/corrections.json"))
    Path("out/a/notes.txt").write_text("mine")
    with Output(Path("out/a"), "report") as report, report.draft() as draft:
        (draft / "report.html").write_text("of the old results")
    model = f"--model={save_square_model(Path('other'), b'second')}"
    track("a.mp4", model, "--overwrite")
    assert (
        "Stapler" in results("a").tools and "a/notes.txt" in contents() and "a/report.html" not in contents()
    )
    assert "holds corrections" in track(video("a.mp4", 40), model)[2]
    assert track("a.mp4", model, "--overwrite")[0] == 0
    assert "Stapler" not in results("a").tools and "a/corrections.old.json" in contents()


def test_a_lost_file_is_made_again(track):
    track(video("a.mp4"))
    before = contents()
    for name in "tracks.csv", "description.json":
        Path("out/a", name).unlink()
        assert track("a.mp4")[0] == 0 and contents() == before


def test_results_without_a_receipt_are_reused_and_never_replaced_unasked(track):
    track(video("a.mp4"), write_cut_off_video(Path("b.mp4")))
    for folder in Path("out").iterdir():
        (folder / ".receipt").unlink(), (folder / "view.csv").unlink()
        described = folder / "description.json"
        described.write_text(described.read_text().replace('"format_version": 2', '"format_version": 1'))
    assert "already tracked" in track("a.mp4", "--overlay")[2] and "a/overlay.mp4" in contents()
    assert "--fps was not given, now 5" in track("a.mp4", "--fps=5")[2]
    assert "may have been edited" in track(video("b.mp4"))[2]


def test_results_and_recordings_that_move_together_still_find_each_other(track):
    track(video("old/videos/a.mp4"), "--output_dir=old/out")
    Path("old").rename("new")
    moved = read_results("new/out/a")
    assert find_recording(moved) == [Path("new/videos/a.mp4").resolve()]
    assert "already tracked, in new/out/a\n" in track("new/videos/a.mp4", "--output_dir=new/out")[2]
    assert find_recording(moved, video("new/videos/a.mp4", 5)) is None and find_recording(moved) is None


def parts(folder, numbers):
    return [
        write_video(Path(folder, f"ch1_{number}.mp4"), pictures=[picture(10 * place + i) for i in range(10)])
        for place, number in enumerate(numbers)
    ]


def test_a_folders_numbered_files_are_one_operation(track):
    files, _ = parts("day/opA", [9, 10, 11]), parts("day/opB", [1, 2])
    status, _, said = track("day", "--join", "--overlay")
    assert status == 0 and folders() == ["opA", "opB"] and "ch1_9.mp4, ch1_10.mp4, ch1_11.mp4" in said
    found = results("opA")
    assert found.times == pytest.approx([frame / 25 for frame in range(30)])
    assert list(map(tuple, found.tracks.box)) == [square_box(frame) for frame in range(30)]
    assert found.description.part_starts == (0, 0.4, 0.8) and find_recording(found, Path("day/opA")) == files
    assert [frame.index for frame in tracked_frames(open_recording(found), found, only=[3, 25])] == [3, 25]
    assert open_source("out/opA/overlay.mp4").frame_count == 30


def test_a_part_of_files_named_by_a_wildcard(track):
    files = sorted(parts(".", [9, 10, 11]))
    assert track(*files, "--join", "--start=0:00.28", "--end=0.88", "--fps=5", "--overlay")[0] == 0
    found = results("ch1")
    assert (found.frames.tolist(), found.end) == ([7, 12, 17], pytest.approx(0.88))
    assert list(map(tuple, found.tracks.box)) == [square_box(frame) for frame in (7, 12, 17)]
    assert "--start was 0.28, now not given" in track(*files, "--join", "--end=0.88", "--fps=5")[2]


def test_files_of_different_sizes_are_not_joined(track):
    write_video(Path("a2.mp4"), pictures=[picture(0, (80, 48))])
    assert "Join only the files of one recording" in track(video("a1.mp4"), "a2.mp4", "--join")[2]


def test_several_processes_give_what_one_does(track, monkeypatch):
    inputs = [video(f"{name}.mp4") for name in "abc"] + ["missing.mp4"]
    monkeypatch.setattr(batch, "usable_cores", lambda: 1)
    track(*inputs, "--output_dir=one")
    monkeypatch.setattr(batch, "usable_cores", lambda: 4)
    status, _, said = track(*inputs)
    assert status == 1 and contents() == contents("one") and not multiprocessing.active_children()
    assert all(text in said for text in ("2 recordings at a time", "c.mp4: 4 frames", "1 of 4 inputs failed"))
