"""How soon an edit shows in the review page, on 40 minutes of results that already have many edits."""

import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright

from benchmarks.annotations import long_video, made_up_results
from benchmarks.harness import Row, seconds
from tracker.formats import presence_csv, tracks_csv
from tracker.formats.results import DESCRIPTION, PRESENCE, TRACKS, read_results
from tracker.review.commands import Command, Track
from tracker.review.operation import Operation

EARLIER_EDITS = 200
REPEATS = 7

# From the key's event to the first frame painted after the page has taken in the saved state.
_TIME_A_KEY = """async (key) => {
    const before = state.revision, start = performance.now();
    byId("timeline").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    while (pending) await new Promise((wake) => setTimeout(wake));
    if (state.revision === before) throw Error(byId("message").textContent);
    await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    return (performance.now() - start) / 1000;
}"""
_SELECT = """(place) => {
    const bars = timeline.tools[0].bars.filter((bar) => bar.id && bar.stop - bar.first > 500);
    const bar = bars[place];
    player.goTo(edges[bar.first + 100]);
    timeline.select({ lane: bar.lane, bar, stretch: [bar.first, bar.first + 250] });
}"""
_KEYS = {
    "Delete": "a deletion",
    "s": "a split",
    "4": "a new stay",
    "b": "time outside the body",
    "c": "a check",
    "z": "an undo",
}


def measure(work: Path) -> list[Row]:
    folder = write_long_operation(work)
    _edit(folder)
    command = [sys.executable, "-c", "from tracker.cli.main import main; main()", "review", str(folder)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline())
            opening = seconds(lambda: _open(page))
            page.locator("#lessons li").first.wait_for()
            rows = [
                Row(f"Until {what} shows", _time_key(page, key), "s", "under 0.1 s")
                for key, what in _KEYS.items()
            ]
        finally:
            server.terminate()
    return [
        Row(f"Opening 40 minutes with {EARLIER_EDITS} edits", opening, "s"),
        *rows,
        Row("Reading them, corrected", seconds(lambda: read_results(folder)), "s"),
    ]


def write_long_operation(work: Path) -> Path:
    """A results folder with no masks, written column by column since that is quick."""
    folder = work / "out" / "long"
    folder.mkdir(parents=True)
    results = made_up_results(folder, long_video(work / "long.mp4"))
    tracks, tools = results.tracks, results.description.tools
    times = results.times[tracks.frame]
    tables = {
        TRACKS: (
            tracks_csv.HEADER[:9],
            tracks.frame,
            times,
            tracks.track_id,
            tracks.tool,
            tracks.confidence,
            *tracks.box.T,
        ),
        PRESENCE: (presence_csv.presence_header(tools), results.frames, results.times, *results.presence.T),
    }
    for name, (header, *columns) in tables.items():
        rows = zip(*(map(str, column.tolist()) for column in columns), strict=True)
        (folder / name).write_text("\n".join(map(",".join, [header, *rows])) + "\n")
    results.description.model_copy(update={"format_version": 1}).write(folder / DESCRIPTION)
    return folder


def _edit(folder: Path) -> None:
    """Renames every hook, and checks stretches all through the operation."""
    operation, random = Operation(folder), np.random.default_rng(0)
    tracks = operation.raw.tracks
    hooks = np.unique(tracks.track_id[tracks.tool == "Hook"]).tolist()
    commands = [Command(action="rename", track=Track(id=each, tool="Hook"), name="Stapler") for each in hooks]
    starts = random.integers(0, len(operation.raw.frames) - 100, EARLIER_EDITS - len(hooks)).tolist()
    for command in [*(Command(action="check", steps=(start, start + 100)) for start in starts), *commands]:
        operation.edit(operation.revision, command)


def _open(page: Page) -> None:
    page.get_by_role("link", name="long", exact=True).click()
    page.locator("#names > div").first.wait_for()


def _time_key(page: Page, key: str) -> float:
    """The median, at the pace of a quick person."""
    times = []
    for place in range(REPEATS):
        page.evaluate(_SELECT, place)
        time.sleep(0.5)
        times.append(page.evaluate(_TIME_A_KEY, key))
    return statistics.median(times)
