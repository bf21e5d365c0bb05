"""Truth and tracks that differ in frames, size, units or numbering are never scored as they stand."""

import numpy as np
import pytest

from tests.support.scoring import crowd, hooks, moving, write_csv, write_job, write_tracked
from tracker.core.errors import UserError
from tracker.metrics.mismatch import find_mismatch
from tracker.workflows.export import export
from tracker.workflows.score import score

EVERY_FRAME = moving(range(101))
NTSC_SECONDS = [int(np.ceil(second * 30000 / 1001 - 0.015)) for second in range(45)]  # 0, 30, … 960, 989


@pytest.fixture
def scored(tmp_path):
    def scored(truth, tracks, **options):
        truth, tracks = (
            write_csv(tmp_path / f"{name}.csv", side) if isinstance(side, list) else side
            for name, side in (("truth", truth), ("found", tracks))
        )
        return score(truth, tracks, tmp_path / "scores", overwrite=True, **options)

    return scored


def mota(metrics):
    return metrics.tracking["0.5"].mota


@pytest.mark.parametrize(("start", "stop", "step"), [(0, 19, 1), (40, 59, 1), (10, 86, 4)])
def test_a_job_is_scored_on_its_own_frames(scored, tmp_path, start, stop, step):
    job = write_job(tmp_path / "job.xml", moving(range(start, stop + 1, step)), start, stop, step=step)
    metrics = scored(job, EVERY_FRAME)
    assert (mota(metrics), metrics.frames) == (1, 20) and "81 frames" in metrics.notes[0]


def test_a_jobs_empty_frames_still_count(scored, tmp_path):
    job = write_job(tmp_path / "job.xml", moving(range(10)), 0, 19)
    assert scored(job, EVERY_FRAME).tracking["0.5"].false_positives == 10


def test_truth_of_another_size_is_scaled_or_the_cause_is_named(scored, tmp_path):
    job = write_job(tmp_path / "job.xml", moving(range(101), scale=2), 0, 100, size=(1708, 960))
    results = write_tracked(tmp_path / "op", hooks(EVERY_FRAME))
    assert mota(scored(job, results)) == mota(scored(job, results / "tracks.csv")) == 1
    with pytest.raises(UserError, match=r"scaled by 0\.5 .* original_size is 1708×960"):
        scored(job, EVERY_FRAME)
    with pytest.raises(UserError, match="turned"):
        scored(write_job(tmp_path / "job.xml", EVERY_FRAME, 0, 100, size=(480, 854)), results)


def test_sparse_truth_is_scored_where_it_has_boxes(scored):
    truth = moving([0, 25, 50, 51, 75, 100])
    metrics = scored(truth, EVERY_FRAME)
    assert (mota(metrics), metrics.frames) == (1, 6) and "--frames=all" in metrics.notes[0]
    assert scored(truth, EVERY_FRAME, frames="all").tracking["0.5"].false_positives == 95


def test_truth_that_stops_early_must_say_what_the_rest_is(scored):
    with pytest.raises(UserError, match=r"boxes in 20, .* 81 more.*--frames=truth"):
        scored(moving(range(20)), EVERY_FRAME)
    assert mota(scored(moving(range(20)), EVERY_FRAME, frames="truth")) == 1
    metrics = scored(moving(range(90)), EVERY_FRAME)
    assert metrics.tracking["0.5"].false_positives == 11 and "count as empty" in metrics.notes[0]


def test_sampled_tracks_answer_for_every_frame_that_they_sampled(scored, tmp_path):
    some = moving([0, 10, 20, 30, 60])
    results = write_tracked(tmp_path / "op", {frame: [] for frame in range(0, 101, 10)} | hooks(some))
    for tracks in (some, results):
        clear = scored(EVERY_FRAME, tracks).tracking["0.5"]
        assert (clear.truth_boxes, clear.misses) == (11, 6)


FAST = moving(range(30), speed=26)


@pytest.mark.parametrize(
    ("wrong", "right", "cause"),
    [
        ([(frame // 25, box) for frame, box in EVERY_FRAME[::25]], EVERY_FRAME, "multiplied by 25"),
        ([(frame, np.divide(box, 854)) for frame, box in EVERY_FRAME], EVERY_FRAME, "fractions"),
        ([(frame, np.divide(box, [8.54, 4.8] * 2)) for frame, box in EVERY_FRAME], EVERY_FRAME, "scaled"),
        ([(frame, (x, y, x + w, y + h)) for frame, (x, y, w, h) in FAST], FAST, "right and bottom"),
        ([(frame, (x + w / 2, y + h / 2, w, h)) for frame, (x, y, w, h) in FAST], FAST, "centre"),
        ([(frame + 1, box) for frame, box in EVERY_FRAME[::25]], EVERY_FRAME[::25], "moved by"),
        ([(round(frame * 1.2), box) for frame, box in FAST], FAST, "fps and not"),
        ([(frame, (y, x, h, w)) for frame, (x, y, w, h) in FAST], FAST, "swapped"),
    ],
    ids=["seconds", "fractions", "per cent", "corners", "centres", "from 1", "another rate", "y first"],
)
def test_other_units_or_numbering_are_named_on_either_side(scored, wrong, right, cause):
    for sides in ((wrong, right), (right, wrong)):
        with pytest.raises(UserError, match=cause):
            scored(*sides)
    assert mota(scored(right, wrong, check=False, frames="all")) < 0.2


def test_another_programs_headings_are_read_and_its_class_numbers_are_named(scored, tmp_path):
    def table(heading, tool):
        (tmp_path / "theirs.csv").write_text(f"video,frame,{heading},x,y,w,h\nop,0,{tool},20,40,60,50")
        return tmp_path / "theirs.csv"

    assert mota(scored(table("label", "hook"), moving([0]))) == 1
    assert mota(scored(table("label", "Grasper"), moving([0]))) == -1
    with pytest.raises(UserError, match=r"tools of the tracks are numbers \(2\)"):
        scored(moving([0]), table("tool", 2))


def test_corrections_are_refused_where_there_can_be_none(scored):
    with pytest.raises(UserError, match="--corrected has no effect"):
        scored(EVERY_FRAME, EVERY_FRAME, corrected=True)


@pytest.mark.parametrize("seed", range(10))
def test_a_poor_tracker_is_not_taken_for_a_mismatch(seed):
    truth, tracks = crowd(seed)
    tracks.box[:, :2] += np.random.default_rng(seed).normal(0, 4 * seed, (len(tracks), 2))
    assert find_mismatch(truth, tracks) is None


def test_samples_that_drift_apart_are_named_or_scored_where_they_meet(scored, tmp_path):
    truth, tracks = moving(range(0, 1350, 30), speed=0), moving(NTSC_SECONDS, speed=0)
    with pytest.raises(UserError, match=r"frame 990 where the tracks have 989.*29\.97"):
        scored(truth, tracks)
    assert mota(scored(truth, tracks, frames="both")) == 1
    results = write_tracked(tmp_path / "op", hooks(tracks), fps=30000 / 1001)
    assert mota(scored(write_job(tmp_path / "job.xml", truth, 0, 1320, step=30), results)) == 1


@pytest.mark.parametrize(("to", "file"), [("cvat", "a.xml"), ("coco", "a.json"), ("mot", "a.zip")])
def test_an_export_at_29_97_fps_scores_100_against_its_results(scored, tmp_path, to, file):
    results = write_tracked(tmp_path / "op", hooks(moving(NTSC_SECONDS, speed=0.5)), fps=30000 / 1001)
    export(results, to, tmp_path / file)
    for sides in ((tmp_path / file, results), (results, tmp_path / file)):
        clear = scored(*sides).tracking["0.7"]
        assert (clear.mota, clear.truth_boxes) == (1, 45)
