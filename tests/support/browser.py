"""Headless Chromium, and what the tests of every page with a player need."""

import io
import shutil
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.videos import SIZE, find_square, square_box


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def watch(page, faults, allowed):
    """Notes every error in the page, every breach of its policy, and every request outside `allowed`."""
    page.on(
        "request", lambda sent: sent.url.startswith(("data:", "blob:", allowed)) or faults.append(sent.url)
    )
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.on("pageerror", lambda error: faults.append(error))
    return page


def wait(page, condition):
    # Playwright's own waiting evaluates strings in the page, which its policy forbids.
    page.evaluate(
        f"""async () => {{
            for (let tries = 0; !({condition}); tries++) {{
                if (tries > 2000) throw Error(`At ${{video.currentTime}}, showing ${{player.pictured}}`);
                await new Promise((wake) => setTimeout(wake, 10));
            }}
        }}"""
    )


def wait_for_time(page, time, within=0.001):
    wait(page, f"video.readyState > 1 && !video.seeking && Math.abs(player.pictured - {time}) <= {within}")


def assert_box_fits_square(page, frame):
    """In what the screen shows: the video's white square, and the yellow line around it."""
    rgb = np.array(Image.open(io.BytesIO(page.locator("#stage").screenshot())).convert("RGB"))
    scale, (x, y, width, height) = rgb.shape[1] / SIZE[0], square_box(frame)
    assert np.divide(find_square(rgb[..., [0, 2, 1]]), scale) == pytest.approx((x, y, width, height), abs=1.5)
    rows, columns = np.nonzero((rgb[..., 0] > 200) & (rgb[..., 2] < 90))
    drawn = np.array([columns.min(), columns.max(), rows.max()]) / scale
    assert drawn == pytest.approx((x, x + width, y + height), abs=0.7)
