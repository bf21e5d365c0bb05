import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from skimage import filters, measure, morphology, transform

from tracker.core.boxes import iou_matrix
from tracker.tracking.paper import find_peaks


def literal(heat_map, size, radius):
    """Section 3.1.1, word for word."""
    resized = transform.resize(heat_map, size[::-1], order=1, mode="edge", anti_aliasing=False)
    closed = morphology.closing(resized, morphology.disk(radius))
    components = measure.label(closed > filters.threshold_otsu(closed))
    mask = components == components.flat[closed.argmax()]
    top, left, bottom, right = measure.regionprops(mask.astype(int))[0].bbox
    return (left, top, right - left, bottom - top), mask


def blobs(seed, rows=60, columns=107):
    """Two blobs of unlike height on noise, whose pits the closing has to fill."""
    random = np.random.default_rng(seed)
    y, x = np.mgrid[:rows, :columns] / rows
    heat_map = random.normal(-4, 0.5, (rows, columns))
    for height in (12, 8):
        centre, spread = random.uniform(0, [columns / rows, 1]), random.uniform(0.07, 0.16, 2)
        heat_map += height * np.exp(
            -(((x - centre[0]) / spread[0]) ** 2 + ((y - centre[1]) / spread[1]) ** 2) / 2
        )
    return heat_map.astype(np.float32)


def locate(heat_map, size):
    (found,) = find_peaks(heat_map[..., None], np.ones(1), [0.5], ["Hook"], size)
    return found


@pytest.mark.parametrize(
    ("seed", "size", "radius"),
    [(0, (854, 480), 12), (1, (854, 480), 12), *((n, (427, 240), 6) for n in range(2, 10))],
)
def test_agrees_with_scikit_image(seed, size, radius):
    box, mask = literal(blobs(seed), size, radius)
    found = locate(blobs(seed), size)
    assert iou_matrix([box], [found.box]) > 0.97
    x, y, width, height = map(int, found.box)
    painted = np.zeros_like(mask)
    painted[y : y + height, x : x + width] = found.mask
    assert (painted & mask).sum() / (painted | mask).sum() > 0.97


@pytest.mark.parametrize(("gap", "joined"), [(2, True), (5, False)])
def test_the_disc_bridges_the_same_gaps_at_any_size(gap, joined):
    heat_map = np.zeros((60, 107), np.float32)
    heat_map[10:50, 20:40], heat_map[10:50, 40 + gap : 60] = 1, 0.9
    for width, height in [(427, 240), (854, 480), (3840, 2160)]:
        assert locate(heat_map, (width, height)).box.width / width == pytest.approx(
            (40 if joined else 20) / 107, abs=0.01
        )


def test_a_large_source_costs_no_more_pixels():
    small, large = locate(blobs(0), (854, 480)), locate(blobs(0), (854 * 4, 480 * 4))
    assert large.box == small.box.scaled(4, 4)
    assert np.array_equal(large.mask, small.mask)


def test_only_tools_at_their_own_threshold_are_located():
    maps = np.stack([blobs(seed, 8, 14) for seed in range(4)], axis=-1)
    found = find_peaks(maps, np.array([0.5, 0.6, 0.3]), [0.5, 0.7, 0.2], "abc", (140, 80))
    assert [(detection.tool, detection.confidence) for detection in found] == [("a", 0.5), ("c", 0.3)]
    assert found[1].box == locate(maps[..., 2], (140, 80)).box


@given(
    arrays(
        np.float32, array_shapes(min_dims=2, max_dims=2, max_side=9), elements=st.floats(-50, 50, width=32)
    ),
    st.tuples(st.integers(1, 300), st.integers(1, 300)),
)
def test_any_map_gives_a_tight_box_within_the_picture(heat_map, size):
    found = locate(heat_map, size)
    x, y, width, height = found.box
    assert 0 <= x < x + width <= size[0] and 0 <= y < y + height <= size[1]
    assert all(edge.any() for edge in (found.mask[0], found.mask[-1], found.mask[:, 0], found.mask[:, -1]))
