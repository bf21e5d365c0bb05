"""The review page's jobs, in headless Chromium."""

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.review import write_long_operation
from tests.support.browser import assert_box_fits_square, chromium, wait, wait_for_time, watch
from tests.support.corrections import summary
from tests.support.operations import AWKWARD_NAMES, write_operation
from tests.support.videos import square_box, write_video
from tracker.formats.results import read_results

HOOK, UNKNOWN = ("Hook", (2, 8)), ("Unknown", (5, 7))


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(serving, browser):
    """Opens the list of a folder's operations, or another tab on an address."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 900}), []

    def visit(where):
        address = where if isinstance(where, str) else serving(where)
        page = watch(context.new_page(), faults, address.partition("/token/")[0])
        page.goto(address)
        return page

    yield visit
    context.close()
    assert not faults


def start(page):
    page.get_by_role("link", name="Start with").click()
    page.locator("#lessons li").first.wait_for()
    return page


@pytest.fixture
def page(visit, out):
    return start(visit(out))


def saved(page, folder):
    wait(page, "!pending")
    results = read_results(folder)
    return summary(results, results)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def name(page, text):
    expect(page.locator("#picker-text")).to_be_focused()
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def spot(page, lane, time):
    wait(page, "!pending")
    row = page.locator("#names > div").filter(has=page.get_by_text(lane, exact=True)).bounding_box()
    return page.locator("#lanes").bounding_box()["x"] + page.evaluate(f"timeline.x({time})"), row["y"] + 13


def click(page, lane, time):
    page.mouse.click(*spot(page, lane, time))


def drag(page, lane, first, last):
    goal = spot(page, lane, last)
    page.mouse.move(*spot(page, lane, first))
    page.mouse.down()
    page.mouse.move(*goal, steps=2)
    page.mouse.up()


def button(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_every_edit_by_mouse(page, out):
    folder = out / "a"
    click(page, "Hook", 4.1)
    wait_for_time(page, 4)
    button(page, "Split")
    click(page, "Hook", 6)
    button(page, "Rename")
    page.get_by_role("option", name="Grasper").click()
    assert saved(page, folder) == {"tracks": [("Hook", (2, 4)), UNKNOWN, ("Grasper", (4, 8))]}
    button(page, "Join")
    page.get_by_role("option", name="Hook #1").click()
    assert saved(page, folder) == {"tracks": [HOOK, UNKNOWN]}

    drag(page, "Hook", 2, 3)
    drag(page, "Hook", 8, 9)
    click(page, "Unknown", 6)
    button(page, "Delete")
    assert saved(page, folder) == {"tracks": [("Hook", (3, 8))], "stays": [("Hook", (8, 9))]}

    button(page, "New tool")
    name(page, "Stapler")
    drag(page, "Stapler", 1, 6)
    button(page, "Add tool")
    drag(page, "Stapler", 5, 4)
    button(page, "Remove tool")
    drag(page, "Outside the body", 0.01, 2)
    button(page, "Outside")
    drag(page, "Checked", 0.01, 5)
    button(page, "Checked")
    edited = {
        "tracks": [("Hook", (3, 8))],
        "stays": [("Hook", (8, 9)), ("Stapler", (2, 4), (5, 6))],
        "outside": [(0, 2)],
    }
    assert saved(page, folder) == edited | {"checked": [(0, 5)]}
    button(page, "Undo")
    assert saved(page, folder) == edited
    button(page, "Redo")
    expect(page.locator("#checked")).to_have_text("0:05.0 of 0:10.0 checked")
    page.go_back()
    expect(page.locator("tbody tr")).to_contain_text(["50%"])


def test_every_edit_by_keyboard(page, out):
    folder = out / "a"
    expect(page.locator("#lessons li").first).to_contain_text("Unknown")
    press(page, "n")
    wait_for_time(page, 5)
    press(page, "r")
    name(page, "Stapler")
    assert saved(page, folder) == {"tracks": [HOOK, ("Stapler", (5, 7))]}
    press(page, "Escape ArrowUp s t Delete")
    assert saved(page, folder) == {"tracks": [("Hook", (2, 5)), ("Stapler", (5, 7))]}
    press(page, "z t j")
    name(page, "hook")
    assert saved(page, folder) == {"tracks": [HOOK, ("Stapler", (5, 7))]}

    press(page, "Home Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight x 1")
    press(page, "End i , , , , i b Control+a c")
    assert saved(page, folder) == {
        "tracks": [("Hook", (3, 8)), ("Stapler", (5, 7))],
        "stays": [("Grasper", (0, 3))],
        "checked": [(0, 10)],
        "outside": [(9, 10)],
    }
    expect(page.get_by_text("All of this operation is checked")).to_be_visible()
    press(page, "Control+z " * 7)
    assert saved(page, folder) == {"tracks": [HOOK, UNKNOWN]}


def test_a_box_in_the_video_selects_its_track_and_a_stretch_plays_alone(page):
    click(page, "Grasper", 3.1)
    wait_for_time(page, 3)
    assert_box_fits_square(page, 15)
    scale = page.locator("#stage").bounding_box()["width"] / 160
    page.locator("#boxes").click(position={"x": 60 * scale, "y": 28 * scale})
    expect(page.locator("#bar")).to_have_text("Hook #1, 0:02.0–0:08.0")
    press(page, "i . . o p")
    wait(page, "video.played.length && video.paused")
    wait_for_time(page, 3.4)
    overview = page.locator("#overview")
    overview.click(position={"x": overview.bounding_box()["width"] / 2 - 4, "y": 6})  # on a triangle
    expect(page.locator("#bar")).to_have_text("Unknown #2, 0:05.0–0:07.0")


def test_a_team_with_no_labels_makes_its_first(visit, tmp_path):
    source = write_video(tmp_path / "a.avi", 10, fps=1, codec="mpeg4")  # which browsers do not play
    for stem in "a", "<b>b":
        write_operation(tmp_path / "out" / stem, [], range(10), fps=1, source=source)
    page = visit(tmp_path / "out")
    page.get_by_role("link", name="a", exact=True).click()
    page.wait_for_load_state()
    wait_for_time(page, 0)
    for tool in AWKWARD_NAMES:
        press(page, "k")
        name(page, tool)
        expect(page.locator("#names .current")).to_contain_text(tool)
    drag(page, "=1+1", 2, 5)
    press(page, "a Control+a c")
    wait(page, "!pending")
    labels = read_results(tmp_path / "out" / "a").review.labels(["=1+1", "Hook"])
    np.testing.assert_array_equal(labels.T, [[0, 0, 1, 1, 1, 0, 0, 0, 0, 0], [0] * 10])

    page.get_by_role("link", name="Operations").click()
    expect(page.locator("#total")).to_have_text("0:10 of 0:20 checked")
    assert page.locator("b").count() == 0
    start(page)
    expect(page.locator("h1")).to_have_text("<b>b")
    expect(page.locator("#names bdi")).to_contain_text(list(AWKWARD_NAMES))
    assert page.locator("b").count() == 0


def test_a_second_tab_follows_and_never_edits_what_it_has_not_seen(visit, page, out):
    second = visit(page.url)
    second.route("**/state?*", lambda route: route.fulfill(json={}))  # as between two of its polls
    click(second, "Hook", 3)
    click(page, "Hook", 4.1)
    press(page, "s")
    split = saved(page, out / "a")
    press(second, "Delete")
    expect(second.locator("#message")).to_contain_text("changed elsewhere")
    assert saved(second, out / "a") == split
    expect(second.locator("#bar")).to_have_text("Hook #1, 0:02.0–0:04.0")
    press(second, "z")
    expect(page.locator("#bar")).to_have_text("Hook #1, 0:02.0–0:08.0")


def test_tracking_again_keeps_the_edits_and_tells_an_open_page(page, out, recording):
    click(page, "Hook", 3)
    press(page, "r")
    name(page, "Scissors")
    expect(page.locator("#message")).to_contain_text("Saved")
    rows = [(frame, 9, "Hook", square_box(frame + 1)) for frame in range(10, 40, 5)]
    write_operation(out / "a", rows, range(0, 50, 5), fps=5, source=recording, source_frames=50)
    with page.expect_navigation():
        button(page, "Show the new results")
    expect(page.locator("#names")).not_to_contain_text("Unknown")
    click(page, "Scissors", 3)
    expect(page.locator("#bar")).to_have_text("Scissors #9, 0:02.0–0:08.0")


def test_a_lost_server_is_said_and_nothing_passes_for_saved(page, out):
    click(page, "Hook", 3)
    page.route("**/*", lambda route: route.abort())
    expect(page.locator("#stopped")).to_be_visible()  # the browser takes a moment to start intercepting
    press(page, "Delete")
    expect(page.locator("#message")).to_have_text("Not saved.")
    assert page.evaluate("timeline.bar.id") == 1


def test_forty_minutes_can_be_edited_to_the_frame_on_a_narrow_screen(visit, tmp_path):
    folder = write_long_operation(tmp_path)
    page = start(visit(folder.parent))
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400
    overview = page.locator("#overview")
    overview.click(position={"x": overview.bounding_box()["width"] * 0.75, "y": 16})
    wait_for_time(page, 1800, within=15)
    first = page.evaluate("player.frame")
    press(page, "+ + + i . . o 4 c")
    wait(page, "!pending")
    labels = read_results(folder).review.labels(["Scissors"])[:, 0]
    assert np.flatnonzero(~np.isnan(labels)).tolist() == [first, first + 1, first + 2]
    assert np.nansum(labels) == 3
