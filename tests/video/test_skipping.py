from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.videos import write_cut_off_video, write_damaged_video, write_video
from tracker.video import skipping
from tracker.video.file import VideoFile
from tracker.video.frame import BrokenVideo
from tracker.video.source import open_source

COUNT = 120
KINDS = {
    "closed.mp4": {"options": {"g": "12"}},
    "open.mp4": {"options": {"x264-params": "open-gop=1:keyint=12:b-adapt=0:bframes=3"}},
    "open.mkv": {"codec": "libx265", "options": {"x265-params": "keyint=12:b-adapt=0:log-level=none"}},
    "one_group.ts": {},
    "varying.mp4": {"times": np.cumsum(np.resize([0.02, 0.04, 0.3], COUNT)).tolist()},
    "web.webm": {"codec": "libvpx-vp9", "options": {"g": "12", "cpu-used": "8"}},
    "intra.mov": {"codec": "mjpeg", "pixels": "yuvj420p"},
    "refresh.mp4": {"options": {"x264-params": "intra-refresh=1:keyint=12"}},
}


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("videos")
    sources = {name: open_source(write_video(folder / name, COUNT, **kind)) for name, kind in KINDS.items()}
    decoded = {name: (source, list(source.frames())) for name, source in sources.items()}
    return lambda name: decoded[name]  # Hypothesis would print a dict


def assert_same(frames, expected):
    assert [(each.index, each.time) for each in frames] == [(each.index, each.time) for each in expected]
    assert all(np.array_equal(a.rgb, b.rgb) for a, b in zip(frames, expected, strict=True))


@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=12, report_multiple_bugs=False)
@given(indices=st.sets(st.integers(0, COUNT - 1), max_size=8))
def test_any_frames_come_as_they_do_when_all_are_decoded(videos, name, indices):
    source, every = videos(name)
    indices = indices | {30}
    with pytest.MonkeyPatch.context() as patch:
        if name != "refresh.mp4":  # its key frames cannot be decoded alone
            patch.setattr(VideoFile, "decoded", None)
        assert_same(list(source.frames_at(indices)), [every[index] for index in sorted(indices)])


@pytest.mark.parametrize(("name", "most"), [("intra.mov", 4), ("closed.mp4", 22), ("open.mp4", 65)])
def test_only_what_the_codec_needs_is_decoded(videos, monkeypatch, name, most):
    sent, needed = [], skipping._needed
    monkeypatch.setattr(skipping, "_needed", lambda *given: (sent.append(p) or p for p in needed(*given)))
    source = open_source(videos(name)[0].path, 0.5)
    assert [frame.index for frame in source.frames()] == [0, 50, 100]
    assert 3 <= sum(packet is not None for packet in sent) <= most and source.frames_read == COUNT


def test_a_part_keeps_the_sources_frames_and_times(videos):
    source, every = videos("closed.mp4")
    assert_same(list(source.frames(start=1, end=1.2)), every[25:30])
    assert (source.frames_read, source.count_between(1, 1.2)) == (30, 5)
    assert_same(list(open_source(source.path, 1).frames(start=2.2)), every[55::25])


def test_restarted_stamps_and_a_start_between_key_frames(tmp_path):
    data = write_cut_off_video(tmp_path / "a.ts", 60, share=1, options={"g": "10", "qp": "10"}).read_bytes()
    for name, content in ("joined.ts", 2 * data), ("late.ts", data[len(data) // 188 // 8 * 188 :]):
        (tmp_path / name).write_bytes(content)
        assert_same(
            list(open_source(tmp_path / name, 5).frames()), list(open_source(tmp_path / name).frames())[::5]
        )


def test_frames_that_an_edit_list_hides_do_not_count(tmp_path):
    with av.open(write_video(tmp_path / "a.mp4", 40)) as whole, av.open(tmp_path / "b.mp4", "w") as trimmed:
        stream = trimmed.add_stream_from_template(whole.streams.video[0])
        for packet in list(whole.demux())[:-1]:
            shift = int(Fraction(7, 25) / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts - shift, packet.dts - shift, stream
            trimmed.mux(packet)
    every = list(open_source(tmp_path / "b.mp4").frames())
    assert len(every) == 33
    assert_same(list(open_source(tmp_path / "b.mp4", 5).frames()), every[::5])


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_damage_is_still_found(tmp_path, name):
    path = write_damaged_video(tmp_path / name)
    source, indices = open_source(path, 5), []
    with pytest.raises(BrokenVideo):
        indices.extend(frame.index for frame in source.frames())
    assert indices == list(range(0, source.frames_read, 5)) and 15 <= source.frames_read <= 21
