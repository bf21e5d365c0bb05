import cv2
import numpy as np
import pytest

from tracker.core.boxes import Box
from tracker.core.results import Detection
from tracker.metrics.masks import compare_masks, far_ends, score_masks

WIDTH, HEIGHT = 400, 240
LIT = np.full((HEIGHT, WIDTH, 3), 120, np.uint8)
EVERYWHERE = np.ones((HEIGHT, WIDTH), bool)


def drawn(*lines):
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    for start, end in lines:
        cv2.line(mask, start, end, 1, 12)
    return mask > 0


def instrument(box=(0, 0, 1, 1), **parts):
    return Detection("Hook", 1, Box(*box), np.ones((2, 2), bool), **parts)


def rectangle(left, top, right, bottom):
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], float)


def test_iou_is_pooled_over_labelled_pixels_and_a_tips_mask_stands_in_for_no_outline():
    true = np.zeros_like(EVERYWHERE)
    true[:100, :200] = True
    labelled = EVERYWHERE.copy()
    labelled[:, 250:] = False
    half, nothing = compare_masks(true, labelled, LIT, [instrument((100, 0, 300, 100))]), []
    scores, _ = score_masks([half, compare_masks(true, labelled, LIT, nothing)])
    assert (scores.iou, scores.precision, scores.recall) == (100 / 450, 100 / 150, 100 / 400)


def test_outlines_that_overlap_are_filled_once():
    true = np.zeros_like(EVERYWHERE)
    true[20:220, 20:320] = True
    outline = rectangle(20, 20, 250, 220), rectangle(100, 20, 320, 220)
    scores, _ = score_masks([compare_masks(true, EVERYWHERE, LIT, [instrument(outline=outline)])])
    assert scores.iou == pytest.approx(1, abs=0.015)


@pytest.mark.parametrize("degrees", range(0, 360, 40))
def test_the_far_end_is_found_from_any_side_of_a_round_view(degrees):
    view = cv2.circle(np.zeros((HEIGHT, WIDTH), np.uint8), (200, 120), 150, 1, -1) > 0
    entry = np.round((200, 120) + 300 * np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]))
    true = drawn((tuple(entry.astype(int).tolist()), (190, 110))) & view
    (end,) = far_ends(true, (LIT * view[..., None])[::2, ::2])
    assert np.linalg.norm(end - (190, 110)) < 8


@pytest.mark.parametrize(
    "lines",
    [
        [((100, 100), (200, 100))],
        [((0, 100), (150, 0))],
        [((0, 100), (200, 120)), ((399, 60), (200, 120))],
        [((0, 2), (200, 2))],
    ],
    ids=["floating", "crossing", "touching", "along the edge"],
)
def test_a_piece_with_no_one_tip_has_no_far_end(lines):
    assert not len(far_ends(drawn(*lines), LIT))


def test_a_missing_tip_is_counted_beside_the_median():
    true = drawn(((0, 100), (194, 100)))
    reports = [
        [instrument(tip=(208, 100)), instrument(tip=(390, 10))],
        [instrument((150, 90, 20, 20))],  # by its box's centre
        [instrument(tip=(280, 100))],
        [],
    ]
    _, tips = score_masks([compare_masks(true, EVERYWHERE, LIT, each) for each in reports])
    assert tips.median_distance == pytest.approx(0.1, abs=0.003)
    assert (tips.without_tip, tips.found, tips.far_ends) == (0.25, 0.25, 4)
