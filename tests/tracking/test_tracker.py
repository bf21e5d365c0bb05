from dataclasses import replace

import numpy as np
import pytest

from tests.support.detections import SIZE, crossing_video, detection, follow, ids, score_tracks
from tracker.core.errors import UserError
from tracker.tracking.paper import IouTracker
from tracker.tracking.tracker import Tracker

video_rates = pytest.mark.parametrize("fps", [15, 25, 60])


def play(fps, seconds, scene):
    """The tracks of each frame, from a function that gives the detections at a time."""
    return follow(Tracker(fps), [scene(index / fps) for index in range(round(seconds * fps))], fps)


def identities(frames):
    return {(track.track_id, track.tool) for tracks in frames for track in tracks}


@pytest.mark.parametrize("fps", [1, 25, 60])
def test_a_single_picture_gives_its_boxes(fps):
    found = [detection(10), detection(400), detection(700, tool="Hook")]
    (tracks,) = follow(Tracker(fps), [found], fps)
    assert [(track.track_id, track.tool) for track in tracks] == [(1, "Grasper"), (2, "Grasper"), (3, "Hook")]
    assert np.allclose([track.box for track in tracks], [each.box for each in found])


@video_rates
def test_a_blip_is_not_reported(fps):
    assert not identities(play(fps, 1, lambda t: [detection(0)] * (0.3 <= t < 0.42)))


@video_rates
def test_a_tool_is_reported_within_a_fifth_of_a_second_and_for_longer_than_that(fps):
    frames = play(fps, 2, lambda t: [detection(0)] * (1 <= t <= 1.2))
    times = [index / fps for index, tracks in enumerate(frames) if tracks]
    assert times[0] <= 1.2 and 0.2 <= times[-1] - times[0] < 0.35


@video_rates
def test_a_short_miss_is_bridged(fps):
    frames = play(fps, 2, lambda t: [detection(100 * t)] * (not 1 <= t < 1.2))
    assert ids(frames) == [[1]] * 2 * fps


@pytest.mark.parametrize("fps", [1, 25, 60])
@pytest.mark.parametrize(("absence", "last_id"), [(2, 1), (4, 2)])
def test_an_id_outlasts_a_short_occlusion_only(fps, absence, last_id):
    frames = play(fps, absence + 2, lambda t: [detection(50 * t)] * (not 1 <= t < 1 + absence))
    assert frames[2 * fps] == ()
    assert ids(frames)[-1] == [last_id]


@video_rates
def test_a_flickering_name_stays_steady(fps):
    frames = play(fps, 4, lambda t: [detection(50 * t, tool="Bipolar" if t % 0.5 >= 0.25 else "Grasper")])
    assert all(frames) and identities(frames) == {(1, "Grasper")}


@video_rates
def test_a_lasting_name_gets_its_own_id_and_the_first_can_return(fps):
    frames = play(fps, 6, lambda t: [detection(0, tool="Hook" if 1 <= t < 3.1 else "Grasper")])
    assert [identities([frames[second * fps]]) for second in (0, 3)] == [{(1, "Grasper")}, {(2, "Hook")}]
    assert identities(frames[-1:]) == {(1, "Grasper")}
    assert all(len(tracks) == 1 for tracks in frames)


@video_rates
def test_a_box_that_leaps_along_its_tool_keeps_its_id(fps):
    assert identities(play(fps, 2, lambda t: [detection(0 if t < 1 else 220)])) == {(1, "Grasper")}


@video_rates
def test_smoothing_halves_jitter_and_hardly_lags(fps):
    shaken = play(fps, 2, lambda t: [detection(100 + 8 * (round(t * fps) % 2))])
    assert np.ptp([tracks[0].box.x for tracks in shaken[fps:]]) < (6 if fps == 15 else 4)
    panned = play(fps, 2, lambda t: [detection(300 * t)])
    assert panned[-1][0].box.x == pytest.approx(300 * (2 - 1 / fps), abs=5)


def test_at_1_fps_the_tracks_are_the_detections():
    found = [[], [detection(0)], [detection(750, 0)], [], [detection(740, 0, "Hook")], [detection(300)]]
    frames = follow(Tracker(1), found, 1)
    assert ids(frames) == [[], [1], [1], [], [2], [1]]
    for tracks, detections in zip(frames, found, strict=True):
        assert [(t.tool, pytest.approx(t.box)) for t in tracks] == [(d.tool, d.box) for d in detections]


def test_the_assignment_is_optimal_where_the_nearest_pair_is_wrong():
    frames = follow(Tracker(1), [[detection(300), detection(400)], [detection(520), detection(390)]], 1)
    assert [round(track.box.x) for track in frames[1]] == [390, 520]


def test_frames_that_come_slower_than_promised_still_give_tracks():
    frames = [[], [detection(0)], [detection(200)]]
    assert ids(follow(Tracker(25), frames, fps=2)) == [[], [1], [1]]


def test_a_change_of_size_keeps_the_id():
    tracker = Tracker(25)
    tracker.update([detection(600)], time=0, size=SIZE)
    (track,) = tracker.update([detection(300, 100, side=50)], time=0.04, size=(427, 240))
    assert (track.track_id, track.box) == (1, pytest.approx((300, 100, 50, 50)))


@pytest.mark.parametrize("fps", [1, 25])
@pytest.mark.parametrize(("angle", "last_id"), [(10, 1), (180, 2)])
def test_a_grasper_from_the_other_side_is_another(fps, angle, last_id):
    frames = play(
        fps, 4, lambda t: [detection(300, angle=0)] if t < 1.5 else [detection(450, angle=angle)] * (t > 2.5)
    )
    assert ids(frames)[-1] == [last_id]


def test_direction_parts_two_graspers_that_have_changed_places():
    before = [detection(300, angle=0), detection(500, angle=180)]
    after = [detection(320, angle=180), detection(480, angle=0)]
    assert [round(track.box.x) for track in follow(Tracker(1), [before, after], 1)[1]] == [480, 320]


@pytest.mark.parametrize("fps", [1, 25])
def test_an_unknown_detection_continues_a_named_track(fps):
    frames = play(fps, 9, lambda t: [detection(20 * t, tool="Hook" if t < 2 else "Unknown", angle=30)])
    assert all(frames) and identities(frames) == {(1, "Hook")}


@pytest.mark.parametrize(("tool", "gap"), [("Clipper", 0), ("Clipper", 1), ("Unknown", 1)])
def test_at_1_fps_a_tool_exchanged_at_one_port_does_not_inherit_the_name(tool, gap):
    found = [[detection(0, tool="Hook", angle=0)]] * 9 + [[]] * gap + [[detection(0, tool=tool, angle=0)]]
    assert identities(follow(Tracker(1), found, 1)[-1:]) == {(2, tool)}


def test_tip_angle_and_outline_are_steadied():
    def shaken(time):
        shake = 2 * (-1) ** round(time * 25)
        outline = np.array([(0, 220), (400, 220), (400, 280), (0, 280)], float) + np.array([0, shake])
        return [replace(detection(300), tip=(400 + shake, 250), angle=shake % 360, outline=(outline,))]

    tracks = [track for (track,) in play(25, 2, shaken)[25:]]
    assert np.ptp([track.tip[0] for track in tracks]) < 2
    assert all(359 < track.angle < 360 or 0 <= track.angle < 1 for track in tracks)
    assert np.ptp([track.outline[0][:, 1].min() for track in tracks]) < 3.2


@pytest.mark.parametrize("scale", [0.001, 1, 5])
def test_arrays_are_followed_at_any_scale_with_no_size_given(scale):
    tracker = Tracker()
    for step in range(30):
        boxes = scale * np.array([[8 * step, 0, 8 * step + 90, 90], [500, 300, 600, 400]])
        order = slice(None, None, (-1) ** step)
        tracks = tracker.update(boxes[order], [0.9, 0.8][order], np.array([3, 7])[order])
    assert [(t.track_id, t.tool, t.confidence) for t in tracks] == [(1, "3", 0.9), (2, "7", 0.8)]
    np.testing.assert_allclose([track.box.xyxy for track in tracks], boxes, atol=4 * scale)
    assert len(tracker.update(np.zeros((0, 4)))) == len(tracker.update([])) == 2


@pytest.mark.parametrize("fps", [1, 25])
def test_a_weak_box_continues_a_track_but_starts_none(fps):
    found = [[detection(0)]] + [[detection(0, confidence=0.2), detection(700, confidence=0.2)]] * 20
    assert ids(follow(Tracker(fps, start_confidence=0.5), found, fps)) == [[1]] * 21


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Tracker(0), "not a frame rate"),
        (lambda: Tracker(hold_seconds=-1), "hold_seconds=-1"),
        (lambda: Tracker().update([[0, 0, 5, 5, 0.9]]), r"shape \(N, 4\)"),
        (lambda: Tracker().update([[50, 50, 5, 5]]), "left, top, right and bottom"),
        (lambda: Tracker().update([[0, 0, np.nan, 5]]), "not a box"),
        (lambda: Tracker().update([[0, 0, 5, 5]], [90]), "from 0 to 1"),
        (lambda: Tracker().update([[0, 0, 5, 5]], tools=["a", "b"]), "as many"),
        (lambda: Tracker().update("boxes"), "must be numbers"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(UserError, match=message):
        call()


@pytest.mark.parametrize(("fps", "share"), [(1, 2 / 3), (25, 1 / 8)])
def test_crossing_graspers_switch_ids_far_less_than_in_the_paper(fps, share):
    video = crossing_video(100, 240 if fps == 1 else 30, fps, directed=True)
    ours, paper = (
        score_tracks(follow(tracker, [found for _, found in video], fps), video)
        for tracker in (Tracker(fps), IouTracker())
    )
    assert ours.id_switches <= share * paper.id_switches and ours.mota > paper.mota + 0.3
