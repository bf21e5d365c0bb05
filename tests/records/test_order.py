from hypothesis import given
from hypothesis import strategies as st

from tracker.records.order import ClipOrder

ORDERS = given(st.lists(st.integers(1, 40), min_size=1, max_size=12), st.integers(1, 16), st.integers(1, 5))


@ORDERS
def test_a_pass_shows_every_frame_and_repeats_less_than_a_clip_a_lane(runs, unroll, lanes):
    order = ClipOrder(runs, unroll, lanes, seed=1)
    clips = [order.clip(step, lane) for step in range(order.steps_per_pass) for lane in range(lanes)]
    assert {clip.first + step for clip in clips for step in range(clip.length)} == set(range(sum(runs)))
    assert len(clips) - len({clip.first for clip in clips}) < lanes


@ORDERS
def test_state_is_carried_only_to_the_next_frames_of_the_same_run(runs, unroll, lanes):
    order = ClipOrder(runs, unroll, lanes, seed=2)
    run_of = [run for run, length in enumerate(runs) for _ in range(length)]
    for lane in range(lanes):
        assert order.clip(0, lane).fresh
        for step in range(1, 2 * order.steps_per_pass):
            before, clip = order.clip(step - 1, lane), order.clip(step, lane)
            assert run_of[clip.first] == run_of[clip.first + clip.length - 1]
            if not clip.fresh:
                assert (clip.first, run_of[clip.first]) == (before.first + unroll, run_of[before.first])


def test_a_long_video_keeps_its_state_and_passes_differ():
    order = ClipOrder([64], 16, 1, seed=0)
    assert [order.clip(step, 0).fresh for step in range(5)] == [True, False, False, False, True]
    stills = ClipOrder([1] * 20, 1, 1, seed=0)
    first, second = ([stills.clip(step + offset, 0).first for step in range(20)] for offset in (0, 20))
    assert first != second


@ORDERS
def test_short_runs_can_be_left_out(runs, unroll, lanes):
    shortest = sorted(runs)[len(runs) // 2]
    order = ClipOrder(runs, unroll, lanes, seed=3, used=[run >= shortest for run in runs])
    clips = [order.clip(step, lane) for step in range(order.steps_per_pass) for lane in range(lanes)]
    length_of = [length for length in runs for _ in range(length)]
    assert {clip.first + step for clip in clips for step in range(clip.length)} == {
        frame for frame, length in enumerate(length_of) if length >= shortest
    }
