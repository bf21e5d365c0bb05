"""The models that ship, through their default runtime."""

from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data

import tracker
from tracker.bundle.checksums import BUNDLED, THIN
from tracker.bundle.exported import read_export
from tracker.bundle.store import find_model, fingerprint, read_card
from tracker.core.boxes import iou_matrix
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.video.images import decode_image, read_image


@pytest.fixture(scope="module", params=[None, "thin"])
def model(request):
    return tracker.load(request.param)


@pytest.mark.parametrize(("folder", "size"), [(BUNDLED, 40e6), (THIN, 15e6)])
def test_it_is_small_and_says_what_it_saw(folder, size):
    assert sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) <= size
    card = read_card(folder)
    assert set(card.tools) == set(CHOLEC80_TOOLS) and card.finds_outside and not card.boxed_frames
    assert (len(card.operations), len(card.validated_on)) >= (42, 15)
    assert not {"cholec80/70", "cholec80/76"} & {*card.operations, *card.validated_on}  # the test split
    assert (folder / "teacher").is_dir() and read_export(folder, fingerprint(folder)).check.passed


def test_thin_names_the_quicker_model_unless_a_folder_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_card(find_model(Path("thin"))).architecture.backbone == "thin"
    Path("thin").mkdir()
    assert find_model(Path("thin")) == Path("thin")


@pytest.mark.parametrize("name", ["astronaut", "chelsea", "coffee", "rocket", "immunohistochemistry"])
def test_an_ordinary_photograph_is_outside_the_body(model, name):
    result = model.stream().update(getattr(skimage.data, name)())
    assert not result.in_body and not result.tracks and not any(result.presence.values())


@pytest.mark.parametrize("colour", [0, 255, (140, 40, 40)])
def test_a_blank_frame_has_no_boxes(model, colour):
    assert not model.stream().update(np.full((480, 854, 3), colour, np.uint8)).tracks


def test_the_command_needs_nothing_but_a_recording(tooltrack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("surgery.png", np.zeros((48, 64, 3), np.uint8))
    assert tooltrack("track", "surgery.png")[0] == 0
    assert (tmp_path / "out/surgery/presence.csv").read_text().startswith("frame,time,Grasper,")


def test_tracks_on_real_clips_do_not_flicker(model, real_data):
    for clip in sorted((real_data / "clips").glob("VID43*.mp4")):
        lengths = Counter(track.track_id for result in model.track(clip) for track in result.tracks)
        assert lengths and sum(length < 5 for length in lengths.values()) <= 2, clip.name


def panned_ids(model, rgb, fps=25):
    """For each tool in a still, how many ids it has while the camera drifts for two seconds."""
    stream, ids, count = model.stream(fps), {}, Counter()
    for step in range(2 * fps):
        shift = 0.06 * rgb.shape[1] * np.sin(np.pi * step / fps), 0.04 * rgb.shape[0] * step / fps
        moved = cv2.warpAffine(rgb, np.column_stack([np.eye(2), shift]), rgb.shape[1::-1])
        tracks = stream.update(moved).tracks
        count = count if step else Counter(track.tool for track in tracks)
        for track in tracks:
            ids.setdefault(track.tool, set()).add(track.track_id)
    return [len(ids[tool]) / number for tool, number in count.items()]


def test_tools_in_a_panned_frame_keep_their_ids(model, real_data):
    stills = sorted((real_data / "m2cai16-tool-locations" / "JPEGImages").glob("v10_*.jpg"))[::20]
    ids = [number for still in stills for number in panned_ids(model, read_image(still))]
    assert len(ids) > 15 and np.mean(np.equal(ids, 1)) >= 0.9


LAYOUTS = {  # rows above and below, columns left and right
    "re-encoded": (0, 0, 0, 0),
    "letterbox": (80, 80, 0, 0),
    "pillarbox": (0, 0, 160, 160),
    "side panel": (0, 0, 0, 280),
}


def kept_boxes(model, rgb, layout):
    """For each box in a picture, whether it has its name and place once the picture is set in a layout."""
    top, _, left, _ = LAYOUTS[layout]
    colour = (45, 50, 70) if layout == "side panel" else (0, 0, 0)
    framed = cv2.copyMakeBorder(rgb, *LAYOUTS[layout], cv2.BORDER_CONSTANT, value=colour)
    for row in range(5 * (layout == "side panel")):
        cv2.putText(framed, "CO2 12 mmHg", (rgb.shape[1] + 20, 50 + 50 * row), 0, 0.9, (255, 255, 255), 2)
    saved = cv2.imencode(".jpg", framed[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()
    plain, moved = (model.stream().update(each).tracks for each in (rgb, decode_image(saved)))
    return [
        any(
            other.tool == each.tool and iou_matrix(np.add(each.box, (left, top, 0, 0)), other.box) >= 0.5
            for other in moved
        )
        for each in plain
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_bars_and_panels_change_nothing(model, real_data, layout):
    stills = sorted((real_data / "cholec80-sample").rglob("*.jpg"))[::6]
    kept = [box for still in stills for box in kept_boxes(model, read_image(still), layout)]
    assert len(kept) > 50 and np.mean(kept) >= 0.95
