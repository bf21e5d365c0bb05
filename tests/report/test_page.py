"""The page, in headless Chromium."""

import io
import shutil
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.annotations import long_video, made_up_results
from tests.support.browser import assert_box_fits_square, chromium, wait, wait_for_time, watch
from tests.support.operations import AWKWARD_NAMES, write_operation
from tests.support.tracked import tracked_box
from tests.support.videos import SIZE, picture, square_box, write_frames, write_video
from tracker.analysis.figures import analyse
from tracker.core.results import FrameResult
from tracker.formats.description import Description, Request
from tracker.formats.results import DESCRIPTION, ResultsWriter
from tracker.report.page import clock, without_folders, write_page
from tracker.report.playback import Film
from tracker.video.digest import joined_digest
from tracker.workflows.report import report

COUNT = 40


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens a page. No test may raise an error in it, break its policy, or make it ask the network."""
    faults = []
    page = watch(browser.new_page(offline=True), faults, "file:")

    def visit(path):
        page.goto(path.as_uri())
        return page

    yield visit
    page.close()
    assert not faults


def square_report(folder, source, frames=range(COUNT), tool="Hook", **settings):
    rows = [(frame, 1, tool, square_box(frame)) for frame in frames]
    write_operation(folder, rows, frames, source=source, **settings)
    return report(folder)


def click_timeline(page, share):
    timeline = page.get_by_role("slider")
    timeline.click(position={"x": timeline.bounding_box()["width"] * share, "y": 40})


def squeezed_and_turned(path):
    def prepare(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)
        stream.set_display_rotation(-90)

    return write_video(path, pictures=[np.rot90(picture(n))[:, ::2] for n in range(COUNT)], prepare=prepare)


SOURCES = {
    "a #1 & 50%.mp4": lambda path: write_video(path, COUNT),
    "late.mp4": lambda path: write_video(path, COUNT, times=[7 + n / 25 for n in range(COUNT)]),
    "turned.mp4": squeezed_and_turned,
    "repacked.mkv": lambda path: write_video(path, COUNT),
    "ten-bit.mp4": lambda path: write_video(path, COUNT, pixels="yuv420p10le"),
    "frames": lambda path: write_frames(path, [f"{n}.png" for n in range(COUNT)]),
}


@pytest.mark.parametrize("name", SOURCES)
def test_a_click_on_the_timeline_shows_that_frame_with_its_box(visit, tmp_path, name):
    page = visit(square_report(tmp_path / "out", SOURCES[name](tmp_path / name), sampled_at=25))
    click_timeline(page, 30.5 / COUNT)
    wait_for_time(page, 30 / 25)
    assert_box_fits_square(page, 30)
    expect(page.locator("#missing")).to_be_hidden()


def test_boxes_follow_the_frames_that_fps_left_out(visit, tmp_path):
    source = write_video(tmp_path / "a.mp4", COUNT)
    page = visit(square_report(tmp_path / "out", source, range(0, COUNT, 10), source_frames=COUNT))
    click_timeline(page, 15.5 / COUNT)
    wait_for_time(page, 15 / 25)
    assert_box_fits_square(page, 15)


def test_the_keyboard_reaches_everything(visit, tmp_path):
    doubt = {(frame, "Grasper"): 0.9 for frame in range(5, 30)}
    page = visit(square_report(tmp_path / "out", write_video(tmp_path / "a.mp4", COUNT), presence=doubt))
    wait_for_time(page, 0)
    for _ in range(7):
        page.keyboard.press("Tab")
    for keys, time in (
        ("Enter", 0.2),
        ("Tab ArrowRight", 1.2),
        (". .", 1.28),
        (",", 1.24),
        ("End", 1.56),
        ("Home", 0),
    ):
        for key in keys.split():
            page.keyboard.press(key)
        wait_for_time(page, time)
    page.keyboard.press("Space")
    wait(page, "player.position > 0.1 && player.pictured > 0.1")


def test_names_stay_text_and_partial_results_say_so(visit, tmp_path):
    rows = [(1, place + 1, tool, square_box(1)) for place, tool in enumerate(AWKWARD_NAMES)]
    source = write_video(tmp_path / "<script> & =1+1.mp4", 3)
    write_operation(
        tmp_path / "out", rows, range(3), tools=AWKWARD_NAMES, source=source, fault="<script>.mp4 breaks."
    )
    page = visit(report(tmp_path / "out"))
    expect(page.locator("tbody th")).to_have_text(list(AWKWARD_NAMES))
    expect(page.locator("h1")).to_have_text(f"{source.stem} Partial")
    expect(page.locator("#partial")).to_contain_text("<script>.mp4 breaks.")
    assert (page.locator("script").count(), page.locator("b").count()) == (2, 0)
    click_timeline(page, 0.5)
    labels = ", ".join(f"{tool} #{place + 1}" for place, tool in enumerate(AWKWARD_NAMES))
    expect(page.locator("canvas")).to_have_attribute("aria-label", labels)


def send(tmp_path, *files):
    """To another computer, on which nothing of the sender's exists."""
    (tmp_path / "theirs").mkdir()
    copies = [shutil.copy(file, tmp_path / "theirs") for file in files]
    shutil.rmtree(tmp_path / "ours")
    return tmp_path / "theirs" / files[0].name, *copies[1:]


@pytest.mark.parametrize("name", ["a #1.mp4", "a.mkv"])
def test_a_page_sent_with_its_video_plays(visit, tmp_path, name):
    source = write_video(tmp_path / "ours" / "DOE_Jane" / name, COUNT)
    made = square_report(tmp_path / "ours" / "out" / "a", source)
    wait_for_time(visit(made), 0)
    wait_for_time(visit(report(made.parent, source.parent / "pages")), 0)
    page = visit(send(tmp_path, made, next(made.parent.glob("report-*.mp4"), source))[0])
    click_timeline(page, 20.5 / COUNT)
    wait_for_time(page, 20 / 25)
    assert_box_fits_square(page, 20)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_the_page_names_the_file_that_it_needs_and_refuses_any_other(visit, tmp_path, name):
    source = write_video(tmp_path / "ours" / name, COUNT)
    made = square_report(tmp_path / "ours" / "out", source)
    needed = next(made.parent.glob("report-*.mp4"), source)
    right = shutil.copy(needed, tmp_path / "renamed.mp4")
    wrong = write_video(tmp_path / "wrong.mp4", pictures=[picture(n + 5) for n in range(COUNT)])
    page = visit(send(tmp_path, made)[0])
    expect(page.locator("#missing")).to_contain_text(f"The video, {needed.name}, is missing")
    click_timeline(page, 20.5 / COUNT)
    page.get_by_label("Choose the video").set_input_files(wrong)
    expect(page.locator("#missing")).to_contain_text("wrong.mp4 is not the video")
    assert page.evaluate("video.readyState") == 0
    page.get_by_label("Choose the video").set_input_files(right)
    wait_for_time(page, 20 / 25)
    assert_box_fits_square(page, 20)
    expect(page.locator("#missing")).to_be_hidden()


def test_another_operations_video_under_the_same_name_is_not_played(visit, tmp_path):
    source = write_video(tmp_path / "ours" / "video.mp4", COUNT)
    (sent,) = send(tmp_path, square_report(tmp_path / "ours" / "out", source))
    write_video(sent.with_name("video.mp4"), 2 * COUNT)
    page = visit(sent)
    expect(page.locator("#refusal")).to_contain_text("another recording")
    assert page.evaluate("video.readyState") == 0


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_part_of_a_recording_plays_in_step_and_stops_at_its_end(visit, tmp_path, name):
    source = write_video(tmp_path / name, COUNT + 10)
    page = visit(square_report(tmp_path / "out", source, range(20, COUNT)))
    wait_for_time(page, 20 / 25)
    click_timeline(page, 10.5 / 20)
    wait_for_time(page, 30 / 25)
    assert_box_fits_square(page, 30)
    page.keyboard.press("Space")
    wait(page, "video.paused && player.position > 1.5")
    wait_for_time(page, 39 / 25)


def test_joined_files_play_as_one(visit, tmp_path):
    parts = [
        write_video(tmp_path / f"{n}.mp4", pictures=[picture(n + m) for m in range(20)]) for n in (0, 20)
    ]
    rows = [(frame, 1, "Hook", square_box(frame)) for frame in range(COUNT)]
    results = write_operation(
        tmp_path / "out", rows, range(COUNT), source=parts[0], parts=list(map(str, parts))
    )
    request = Request(source_digest=joined_digest(parts))
    results.description.model_copy(update={"request": request}).write(results.folder / DESCRIPTION)
    page = visit(report(results.folder))
    click_timeline(page, 30.5 / COUNT)
    wait_for_time(page, 30 / 25)
    assert_box_fits_square(page, 30)


def test_outlines_tips_unknown_tools_the_outside_and_an_assumed_rate_are_shown(visit, tmp_path):
    shaft = np.array([(30, 20), (150, 70), (150, 90), (30, 36)], float)
    hook = replace(tracked_box("Hook", 1, square_box(0)), tip=(24, 28), angle=200, outline=(shaft,))
    settings = {"size": SIZE, "fps": 1, "fps_assumed": True, "tools": ["Hook"], "thresholds": [0.5]}
    with ResultsWriter(tmp_path, Description(source="/frames", model="m", **settings)) as writer:
        for frame, tracks in enumerate([(hook, tracked_box("Unknown", 2, (100, 20, 20, 20))), ()]):
            writer.write(FrameResult(frame, frame, SIZE, {"Hook": 0.1}, None, (), tracks, in_body=not frame))
    page = visit(report(tmp_path))
    expect(page.locator("#assumed")).to_contain_text("1 fps was assumed")
    expect(page.locator(".names .tool")).to_have_text(["Outside the body", "Hook", "Unknown"])
    expect(page.locator("canvas")).to_have_attribute("aria-label", "Hook #1, Unknown #2")
    rgb = np.array(Image.open(io.BytesIO(page.locator("#stage").screenshot())).convert("RGB"))
    places = np.array([(24, 28), (120, 67), (60, 80)]) * rgb.shape[1] // SIZE[0]
    tip, on_shaft, off_shaft = rgb[places[:, 1], places[:, 0], 1].tolist()
    assert tip > 200 and 40 < on_shaft < 70 and off_shaft < 20
    click_timeline(page, 0.75)
    expect(page.locator("canvas")).to_have_attribute("aria-label", "Outside the body")


def test_a_click_on_a_triangle_lands_on_its_moment(visit, tmp_path):
    write_operation(tmp_path, [(1234, 1, "Hook", square_box(0))], range(2400), fps=1)
    page = visit(report(tmp_path))
    for x in 1, 9:
        page.locator(".marks i").click(position={"x": x - 5, "y": -7}, force=True)
        assert page.evaluate("player.position") == 1234
        page.keyboard.press("Home")


def test_full_screen_can_seek_and_takes_the_keys(visit, tmp_path):
    page = visit(square_report(tmp_path / "out", write_video(tmp_path / "a.mp4", COUNT)))
    wait_for_time(page, 0)
    page.keyboard.press("ArrowRight")
    wait_for_time(page, 1)
    page.get_by_role("button", name="Full screen").click()
    scrubber = page.get_by_label("Position")
    expect(scrubber).to_be_focused()
    page.keyboard.press(",")
    wait_for_time(page, 0.96)
    scrubber.click(position={"x": scrubber.bounding_box()["width"] / 4, "y": 8})
    wait_for_time(page, 0.4, within=0.05)
    page.keyboard.press("Space")
    wait(page, "document.fullscreenElement && player.pictured > 0.6")


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("/data/DOE, Jane/a b.mp4 breaks: Input/output error.", "a b.mp4 breaks: Input/output error."),
        ("C:\\DOE.Jane\\7.png is damaged.", "7.png is damaged."),
        ("Tracking was interrupted.", "Tracking was interrupted."),
    ],
)
def test_a_fault_keeps_only_its_files_name(message, kept):
    assert without_folders(message) == kept


def test_forty_minutes_make_a_small_page_that_seeks(visit, tmp_path):
    video = long_video(tmp_path / "long.mp4")
    results = made_up_results(tmp_path, video)
    write_page(tmp_path / "a.html", results, analyse(results), Film(video), addresses=[video.name])
    assert (tmp_path / "a.html").stat().st_size < 6e6
    page = visit(tmp_path / "a.html")
    assert page.locator("*").count() < 600
    click_timeline(page, 0.75)
    wait_for_time(page, 1800, within=3)
    shown = results.tracks.select(results.tracks.frame == round(page.evaluate("player.pictured") * 25))
    labels = ", ".join(f"{tool} #{id_}" for tool, id_ in zip(shown.tool, shown.track_id, strict=True))
    expect(page.locator("canvas")).to_have_attribute("aria-label", labels)


def test_time_is_written_as_players_write_it():
    assert [clock(59.96, 1), clock(65), clock(3725), clock(1.24, 1)] == [
        "1:00.0",
        "1:05",
        "1:02:05",
        "0:01.2",
    ]
