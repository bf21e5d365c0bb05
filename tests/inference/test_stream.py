import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

import tracker
from tests.support.models import HEIGHT, TOOLS, WIDTH, clip
from tests.support.pictures import framed, in_circle, tissue
from tests.support.videos import write_video
from tracker.core.tool_facts import ToolFacts
from tracker.inference.runtime import Step
from tracker.tracking.settings import TrackingSettings
from tracker.video.images import resize


@pytest.fixture
def model(folder):
    return tracker.load(folder, "int8")


def numbered(frames):
    return (tracker.Frame(index, index / 25, rgb.shape[1::-1], rgb) for index, rgb in enumerate(frames))


def updated(stream, frames):
    return [stream.update(rgb) for rgb in frames]


def assert_same(first, second):
    for a, b in zip(first, second, strict=True):
        np.testing.assert_allclose(a.heat_maps, b.heat_maps, atol=1e-5)
        assert (a.frame, a.time, a.size) == (b.frame, pytest.approx(b.time), b.size)
        assert [(t.track_id, t.tool, t.box) for t in a.tracks] == [
            (t.track_id, t.tool, t.box) for t in b.tracks
        ]


def test_a_result_is_in_the_sources_pixels(model):
    result = model.stream(fps=25).update(clip(1, size=(640, 360))[0])
    assert (result.frame, result.time, result.size) == (0, 0, (640, 360))
    assert tuple(result.presence) == TOOLS
    assert result.heat_maps.shape == (HEIGHT // 8, WIDTH // 8, len(TOOLS))
    assert max(t.box.x + t.box.width for t in result.tracks) > WIDTH


def test_following_gives_what_updating_does_whole_or_in_chunks(model):
    frames = clip(12, size=(130, 70))
    expected = updated(model.stream(25), frames)
    assert_same(model.stream(25).follow(numbered(frames)), expected)
    stream, all_frames = model.stream(25), list(numbered(frames))
    chunks = [all_frames[:1], [], all_frames[1:7], all_frames[7:]]
    assert_same([result for chunk in chunks for result in stream.follow(chunk)], expected)


def test_two_streams_share_no_state(model):
    clips = clip(seed=1), clip(seed=2)
    alone = [updated(model.stream(25), frames) for frames in clips]
    first, second = model.stream(25), model.stream(25)
    in_turn = [(first.update(a), second.update(b)) for a, b in zip(*clips, strict=True)]
    with ThreadPoolExecutor() as pool:
        at_once = list(pool.map(lambda frames: list(model.stream(25).follow(numbered(frames))), clips))
    for expected, turns, threaded in zip(alone, zip(*in_turn, strict=True), at_once, strict=True):
        assert_same(turns, expected)
        assert_same(threaded, expected)


def test_reset_forgets_the_past_and_ids_go_on(model):
    stream, rgb = model.stream(25), clip(1)[0]
    first, second = stream.update(rgb, time=7), stream.update(rgb)
    stream.reset()
    third = stream.update(rgb, time=0)
    assert np.abs(second.heat_maps - first.heat_maps).max() > 0.01
    np.testing.assert_array_equal(third.heat_maps, first.heat_maps)
    assert (second.time, third.frame) == (7.04, 2)
    assert min(t.track_id for t in third.tracks) > max(t.track_id for t in second.tracks)


def test_a_recording_is_detected_as_single_frames_are(model):
    frames = clip(19)
    pairs = zip(model.stream(25).track(numbered(frames)), updated(model.stream(25), frames), strict=True)
    for whole, single in pairs:
        np.testing.assert_allclose(whole.heat_maps, single.heat_maps, atol=1e-5)
        assert [each.box for each in whole.detections] == [each.box for each in single.detections]


@pytest.mark.parametrize(("method", "count"), [("follow", 7), ("track", 7), ("track", 8), ("track", 19)])
def test_frames_before_a_break_are_all_given(model, method, count):
    def breaking():
        yield from numbered(clip(count))
        raise tracker.BrokenVideo("cut off")

    seen = []
    with pytest.raises(tracker.BrokenVideo, match="cut off"):
        seen.extend(result.frame for result in getattr(model.stream(25), method)(breaking()))
    assert seen == list(range(count))


def test_following_reads_little_ahead_and_leaves_no_thread(model):
    frames = numbered(clip(60))
    results = model.stream(25).follow(frames)
    next(results)
    results.close()
    assert next(frames).index < 15
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("prefetch")]


def test_a_video_is_tracked_at_the_rate_asked_for(model, tmp_path):
    results = list(model.track(str(write_video(tmp_path / "a.mp4", 11)), fps=5))
    assert [(r.frame, r.size) for r in results] == [(0, (160, 96)), (5, (160, 96)), (10, (160, 96))]
    with pytest.raises(tracker.UserError, match=r"missing\.mp4 does not exist"):
        model.track(tmp_path / "missing.mp4")


def test_views_and_read_only_frames_are_taken(model):
    bgr = clip(1)[0]
    expected = model.stream().update(bgr[..., ::-1].copy())
    frozen = bgr[..., ::-1].copy()
    frozen.flags.writeable = False
    assert_same([model.stream().update(bgr[..., ::-1]), model.stream().update(frozen)], [expected] * 2)


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (None, "not NoneType. Check that it was read"),
        ("frame.png", "not str"),
        (np.zeros((64, 96), np.uint8), r"not \(64, 96\)"),
        (np.zeros((64, 96, 4), np.uint8), "no alpha"),
        (np.zeros((3, 64, 96), np.uint8), "channels last"),
        (np.zeros((1, 64, 96, 3), np.uint8), "one RGB picture"),
        (np.zeros((0, 96, 3), np.uint8), "shape"),
        (np.zeros((64, 96, 3), np.float32), "uint8, not float32"),
        (np.zeros((1, 9000, 3), np.uint8), "limit of 8192"),
    ],
)
def test_a_wrong_frame_is_named_and_changes_nothing(model, frame, message):
    stream = model.stream(25)
    with pytest.raises(ValueError, match=message):
        stream.update(frame)
    assert stream.update(np.zeros((1, 1, 3), np.uint8)).frame == 0


def test_wrong_times_and_rates_are_refused(model):
    stream, rgb = model.stream(25), clip(1)[0]
    stream.update(rgb, time=2)
    for time in (1, float("nan")):
        with pytest.raises(tracker.UserError, match="in order"):
            stream.update(rgb, time=time)
    for fps in (0, -1, float("nan"), float("inf")):
        with pytest.raises(tracker.UserError, match="not a frame rate"):
            model.stream(fps)


def square_stream(stateless=False, crops=True, **settings):
    """Round a stand-in network that crops to the view, finds what is green, and counts its frames."""

    def step(rgb, state):
        green = cv2.resize((rgb[..., 1] > 200).astype(np.float32), (24, 16), interpolation=cv2.INTER_AREA)
        return Step(
            10 * green[..., None] - 5, np.array([10 * green.max() - 5 + state[0]]), (state[0] + 0.01,)
        )

    card = SimpleNamespace(
        tools=("Hook",),
        thresholds=(0.5,),
        facts=(ToolFacts(),),
        architecture=SimpleNamespace(width=96, height=64, crop_to_view=crops),
        tracking=TrackingSettings(**settings),
    )
    runtime = SimpleNamespace(
        depth=2, initial_state=lambda: (0,), step=step, begin=lambda rgb: lambda state: step(rgb, state)
    )
    return tracker.Stream(card, runtime, 25, stateless)


def with_square(x):
    rgb = in_circle(tissue())
    rgb[100:140, x : x + 40] = (0, 255, 0)
    return rgb


@pytest.mark.parametrize("bars", [(0, 0, 0, 0), (0, 60, 0, 60), (200, 0, 30, 0)])
def test_a_model_that_crops_gives_the_same_box_in_any_surround(bars):
    result = square_stream().update(framed(with_square(150), *bars))
    assert result.view == pytest.approx((63 + bars[0], bars[1], 301, 240), abs=2)
    assert result.tracks[0].box == pytest.approx((150 + bars[0], 100 + bars[1], 40, 40), abs=4)


def test_a_model_that_does_not_crop_sees_the_whole_frame_but_only_one_eye_of_3d():
    assert square_stream(crops=False).update(framed(with_square(150), 200, 0, 30, 0)).view is None
    result = square_stream(crops=False).update(np.hstack([with_square(150), with_square(144)]))
    assert result.view == pytest.approx((63, 0, 301, 240), abs=2)
    assert [track.box for track in result.tracks] == [pytest.approx((150, 100, 40, 40), abs=4)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("iou", [[1], [], [], [2]]), ("presence", [[1], [1], [], [2]]), ("assignment", [[1], [1], [], [1]])],
)
def test_the_settings_choose_the_tracker_and_a_blank_frame_has_no_track(name, expected):
    frames = [with_square(150), with_square(180), 0 * with_square(0), with_square(180)]
    for results in (
        updated(square_stream(tracker=name), frames),
        square_stream(tracker=name).track(numbered(frames)),
    ):
        assert [[track.track_id for track in result.tracks] for result in results] == expected


def test_only_a_whole_recording_is_tracked_with_hindsight():
    frames = [in_circle(tissue())] * 2 + [with_square(150)] * 8 + [in_circle(tissue())] * 2
    stream = square_stream(tracker="assignment")
    assert [r.frame for r in stream.follow(numbered(frames)) if r.tracks] == list(range(6, 12))
    assert [r.frame for r in stream.track(numbered(frames)) if r.tracks] == list(range(2, 10))


@pytest.mark.parametrize("stateless", [False, True])
def test_a_stateless_stream_forgets_at_every_frame(stateless):
    first, second = updated(square_stream(stateless), [with_square(150)] * 2)
    assert (first.presence == second.presence) == stateless


@pytest.mark.parametrize("size", [(596, 334), (854, 480), (1920, 1080)])
def test_a_whole_frame_is_scaled_as_in_training(size):
    rgb = tissue(size, grain=3)
    scaled = tracker.Frame(0, 0, size, rgb).scaled((384, 224))
    assert np.abs(scaled - resize(rgb, (384, 224)).astype(int)).mean() < 2
