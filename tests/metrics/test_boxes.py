from hypothesis import given
from hypothesis import strategies as st

from tests.support.scoring import TOOLS, crowd, scored, table, video
from tracker.core.boxes import BoxTable
from tracker.metrics.boxes import score_boxes

side = st.integers(0, 6)
tables = st.lists(
    st.tuples(side, st.integers(-1, 2), st.sampled_from(TOOLS), st.floats(0, 1), st.tuples(*[side] * 4)),
    max_size=20,
).map(BoxTable.from_rows)


@given(truth=tables, tracks=tables)
def test_any_boxes_give_fractions_and_counts_that_add_up(truth, tracks):
    metrics = score_boxes([video(truth, tracks)], TOOLS, draws=5)
    identity, detection, clear = metrics.identity, metrics.detection, metrics.tracking["0.3"]
    for value in (metrics.localization.mean, detection.f1, detection.ap50, identity.deta, identity.idf1):
        assert value is None or 0 <= value <= 1 + 1e-9
    assert len(truth) - clear.misses == len(tracks) - clear.false_positives


def test_no_truth_or_no_tracks():
    assert scored(table(), table()).identity.hota is None
    no_truth = scored(table(), table((0, 1, 0)))
    assert (no_truth.localization.mean, no_truth.tracking["0.5"].mota) == (None, None)
    assert no_truth.tracking["0.5"].false_positives == 1
    no_tracks = scored(table((0, 1, 0)), table())
    assert (no_tracks.localization.mean, no_tracks.tracking["0.5"].mota, no_tracks.identity.hota) == (0, 0, 0)
    assert no_tracks.tracking["0.5"].motp is None


def test_derived_ids_are_said_to_be():
    tracks = table((0, 1, 0), (1, 2, 0))
    metrics = scored(table((0, -1, 0), (1, -1, 0)), tracks)
    assert metrics.derived_ids
    assert metrics.tracking["0.5"].id_switches == 1
    assert not scored(tracks, tracks).derived_ids


def test_each_interval_holds_the_score_that_it_names():
    metrics = score_boxes([video(*crowd(seed)) for seed in range(12)], TOOLS)
    assert len(metrics.intervals) == 14
    for name, interval in metrics.intervals.items():
        section, _, key = name.rpartition(".")
        section, _, threshold = section.partition(".")
        value = getattr(getattr(metrics, section)[threshold] if threshold else getattr(metrics, section), key)
        assert interval.low < value < interval.high
        assert interval.resampled == "12 operations"
