"""The page of many operations, and a shared folder, in headless Chromium."""

import shutil

import pytest

from tests.support.browser import chromium, wait, watch
from tests.support.corrections import correct
from tests.support.operations import AWKWARD_NAMES, write_operation
from tests.support.videos import square_box, write_video
from tracker.formats.description import Description
from tracker.workflows.share import share
from tracker.workflows.study import report_study

MARKUP = "<img src=x onerror=alert(1)> #%"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(offline=True), []
    watch(page, faults, "file:")
    yield page
    page.close()
    assert not faults


def test_the_study_sorts_flags_plots_and_links(page, tmp_path):
    out, tool = tmp_path / "out", AWKWARD_NAMES[3]
    for name, frames, settings in [("a2", 9, {}), ("a10", 70, {"partial": True}), (MARKUP, 20, {})]:
        rows = [(frame, 1, tool, square_box(frame)) for frame in range(frames)]
        write_operation(out / name, rows, range(frames), tools=AWKWARD_NAMES, fps=1, **settings)
    other = out / MARKUP / "description.json"
    Description.read(other).model_copy(update={"model": MARKUP}).write(other)
    correct(out / "a2", ("check", {"during": (0, 9)}))
    (tmp_path / "sheet.csv").write_text(f"operation,<b>\na2,{MARKUP}\na10,{MARKUP}\n")
    page.goto(report_study(out, metadata=tmp_path / "sheet.csv", group_by="<b>").as_uri())

    assert not page.locator("img, b").count()
    states = page.locator("tbody td:nth-child(3)").all_inner_texts()
    assert states == ["Other model Unchecked", "Checked", "Partial Unchecked"]
    duration = page.locator(".plot").first
    assert duration.locator(".group").all_inner_texts() == [MARKUP, "No group"]
    assert duration.locator(".median").all_inner_texts() == ["0:40", "0:20"]
    for order in (["a2", MARKUP, "a10"], ["a10", MARKUP, "a2"]):
        page.get_by_role("button", name="Duration").click()
        assert page.locator("tbody th").all_inner_texts() == order
        assert page.locator("#timelines a").all_inner_texts() == order
    page.select_option("#figure", "entries")
    assert page.locator("tbody tr:first-child td:visible").last.inner_text() == "1"
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("tbody a").nth(1).click()
    assert page.locator("#timeline").get_attribute("aria-valuemax") == "20.0"


def test_a_shared_folder_plays_where_the_recording_is_not(page, tmp_path):
    source = write_video(tmp_path / "here/a.mp4")
    write_operation(tmp_path / "here/a", [], range(10), source=source, finds_outside=True)
    share(tmp_path / "here/a", tmp_path / "here/shared")
    moved = shutil.move(tmp_path / "here/shared", tmp_path / "there")
    shutil.rmtree(tmp_path / "here")
    page.goto((moved / "report.html").as_uri())
    wait(page, "document.querySelector('video').readyState >= 2")
    assert page.locator("#missing").is_hidden()
