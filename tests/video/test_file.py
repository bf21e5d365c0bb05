import os
import socket
import struct
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.videos import (
    SIZE,
    find_square,
    picture,
    square_box,
    write_cut_off_video,
    write_damaged_video,
    write_video,
)
from tracker.core.errors import UserError
from tracker.video.frame import BrokenVideo
from tracker.video.source import open_source


def read(path, fps=None, size=None):
    return list(open_source(path, fps).frames(size))


def read_until_broken(path):
    frames = []
    with pytest.raises(BrokenVideo, match=path.name):
        for frame in open_source(path).frames():
            frames.append(frame)
    return frames


def assert_shows_the_squares(frames, tolerance=1):
    assert [frame.index for frame in frames] == list(range(len(frames)))
    found = np.array([find_square(frame.rgb) for frame in frames])
    assert found == pytest.approx(np.array([square_box(frame.index) for frame in frames]), abs=tolerance)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("plain.mp4", {}),
        ("plain.mov", {}),
        ("plain.mkv", {}),
        ("plain.ts", {}),
        ("plain.flv", {}),
        ("b_frames.avi", {}),
        ("bare.h264", {}),
        ("fragmented.mp4", {"container_options": {"movflags": "frag_keyframe+empty_moov"}}),
        ("ten_bit.mp4", {"pixels": "yuv420p10le"}),
        ("grey.mkv", {"codec": "ffv1", "pixels": "gray"}),
        ("full_range.avi", {"codec": "mjpeg", "pixels": "yuvj420p"}),
        ("web.webm", {"codec": "libvpx-vp9"}),
        ("dvd.mpg", {"codec": "mpeg2video"}),
        ("windows.wmv", {"codec": "wmv2"}),
        ("named_wrongly.avi", {"container": "mp4"}),
    ],
)
def test_containers_codecs_and_pixel_formats(tmp_path, name, settings):
    source = open_source(write_video(tmp_path / name, 12, **settings))
    frames = list(source.frames())
    assert (source.size, source.frames_read) == (SIZE, 12)
    assert source.fps == pytest.approx(25)
    assert [frame.time for frame in frames] == pytest.approx(np.arange(12) / 25, abs=1e-3)
    assert_shows_the_squares(frames)
    assert frames[0].rgb.dtype == np.uint8
    assert frames[0].rgb[[80, 28], [120, 32]].ravel() == pytest.approx([30] * 3 + [240] * 3, abs=6)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_times_come_from_timestamps_and_start_at_zero(tmp_path, name):
    times = [7.0, 7.04, 7.08, 7.5, 7.52, 9.0]
    frames = read(write_video(tmp_path / name, 6, times=times, options={"bf": "0"}))
    assert [frame.time for frame in frames] == pytest.approx(np.subtract(times, 7), abs=1e-6)


@pytest.mark.parametrize(
    ("rate", "fps", "kept"),
    [(25, 1, [0, 25, 50]), (Fraction(30000, 1001), 1, [0, 30, 60]), (25, 100, list(range(61)))],
)
def test_a_lower_rate_keeps_the_sources_own_indices(tmp_path, rate, fps, kept):
    source = open_source(write_video(tmp_path / "a.mp4", 61, fps=rate), fps)
    assert [(frame.index, frame.time) for frame in source.frames()] == [(i, float(i / rate)) for i in kept]
    assert (source.fps, source.native_fps) == pytest.approx((rate / kept[1], rate))
    assert (source.frame_count, source.frames_read) == (len(kept), 61)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_rotation_and_mirroring(tmp_path, turns, mirrored):
    path = write_video(
        tmp_path / "a.mp4", 2, prepare=lambda stream: stream.set_display_rotation(90 * turns, hflip=mirrored)
    )
    shown = np.rot90(picture(0), turns)  # both count anticlockwise
    shown = shown[:, ::-1] if mirrored else shown
    frame = read(path)[0]
    assert frame.size == shown.shape[1::-1]
    assert find_square(frame.rgb) == find_square(shown)
    assert read(path, size=(64, 32))[0].rgb.shape == (32, 64, 3)


def test_pixels_that_are_not_square(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    frames = read(write_video(tmp_path / "a.mp4", pictures=[picture(0, (80, 96))], prepare=widen))
    assert frames[0].size == SIZE
    assert_shows_the_squares(frames)


@pytest.mark.parametrize("size", [None, (80, 48)])
def test_interlacing_leaves_no_combs(tmp_path, size):
    woven = picture(0)
    woven[1::2] = picture(20)[1::2]
    path = write_video(tmp_path / "a.mp4", pictures=[woven] * 3, options={"x264-params": "tff=1", "qp": "1"})
    frames = read(path, size=size)
    shown = picture(0, size or SIZE)
    assert len(frames) == 3
    assert find_square(frames[0].rgb) == pytest.approx(find_square(shown), abs=1)
    assert np.abs(frames[0].rgb - shown.astype(int)).mean() < 3


@pytest.mark.parametrize(
    ("size", "pixels"), [((128, 96), "yuv420p"), ((161, 97), "yuv444p"), ((3840, 2160), "yuv420p")]
)
def test_four_by_three_odd_and_4k(tmp_path, size, pixels):
    path = write_video(
        tmp_path / "a.mp4", pictures=[picture(0, size)], pixels=pixels, options={"preset": "ultrafast"}
    )
    frames = read(path, size=SIZE)
    assert frames[0].size == size
    assert_shows_the_squares(frames)


def test_a_change_of_size_and_a_restart_of_stamps_midway(tmp_path):
    first = write_video(tmp_path / "1.ts", 8)
    second = write_video(tmp_path / "2.ts", pictures=[picture(index, (320, 192)) for index in range(8, 16)])
    (tmp_path / "joined.ts").write_bytes(first.read_bytes() + second.read_bytes())
    frames = read(tmp_path / "joined.ts")
    assert {frame.size for frame in frames} == {SIZE}
    assert [frame.time for frame in frames] == pytest.approx(np.arange(16) / 25)
    assert_shows_the_squares(frames)


def test_a_recording_that_begins_between_key_frames(tmp_path):
    path = write_cut_off_video(tmp_path / "a.ts", share=1, options={"g": "10", "bf": "0", "qp": "10"})
    data = path.read_bytes()
    path.write_bytes(data[len(data) // 188 // 8 * 188 :])
    frames = read(path)
    assert (len(frames), frames[0].time) == (30, 0)


@pytest.mark.parametrize("claimed", [3, 500])
def test_a_wrong_frame_count_in_the_header(tmp_path, claimed):
    path = write_video(tmp_path / "a.avi", 10, codec="mpeg4")
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.index(b"strh") + 40, claimed)
    path.write_bytes(data)
    assert open_source(path).frame_count == claimed
    assert len(read(path)) == 10


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.ts", "a.flv", "a.h264"])
def test_a_cut_off_file_gives_its_sound_frames_and_then_says_so(tmp_path, name):
    frames = read_until_broken(write_cut_off_video(tmp_path / name))
    assert 24 <= len(frames) <= 29
    assert_shows_the_squares(frames)


def test_a_cut_exactly_between_two_frames(tmp_path):
    path = write_cut_off_video(tmp_path / "a.mp4", share=1)
    with av.open(path) as container:
        cut = [packet.pos for packet in container.demux()][20]
    path.write_bytes(path.read_bytes()[:cut])
    assert len(read_until_broken(path)) == 20


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_damage_midway(tmp_path, name):
    path = write_damaged_video(tmp_path / name)
    frames = read_until_broken(path)
    assert 15 <= len(frames) <= 21
    assert_shows_the_squares(frames)


def test_bytes_after_the_end_are_not_damage(tmp_path):
    path = write_video(tmp_path / "a.mp4", 5)
    path.write_bytes(path.read_bytes() + b"a recorder's own trailer")
    assert len(read(path)) == 5


@pytest.mark.parametrize(
    "name",
    [
        "concat:a|b.mp4",
        "pipe:0",
        "file:a.mp4",
        "frame%03d.mp4",
        "*.mp4",
        "-y.mp4",
        "手術 #1?.mp4",
        "\udce9.mp4",
    ],
)
def test_any_file_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert len(read(write_video(Path(name), 2, container="mp4"))) == 2


@pytest.mark.parametrize("suffix", [".mp4", ".m3u8", ".ffconcat", ".sdp"])
@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.ts\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:{port}/a.ts\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_reads_no_other_file_or_address(tmp_path, playlist, suffix):
    write_video(tmp_path / "other.ts", 2)
    path = tmp_path / f"posing{suffix}"
    with socket.create_server(("127.0.0.1", 0)) as server:
        path.write_text(playlist.format(port=server.getsockname()[1]))
        with pytest.raises(UserError, match=r"posing.* is not a video"):
            open_source(path)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_what_is_no_video_is_refused_by_name(tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "notes.txt").write_text("FFmpeg would draw this text as a video.\n" * 50)
    os.mkfifo(tmp_path / "pipe.mp4")
    with av.open(tmp_path / "sound.mkv", "w") as output:
        stream = output.add_stream("pcm_s16le", 8000, layout="mono")
        sound = av.AudioFrame.from_ndarray(np.zeros((1, 800), np.int16), "s16", "mono")
        sound.sample_rate = 8000
        output.mux(stream.encode(sound))
    for name in ["empty.mp4", "notes.txt", "pipe.mp4", "sound.mkv", "missing.mp4"]:
        with pytest.raises(UserError, match=name) as refusal:
            open_source(tmp_path / name)
        assert not isinstance(refusal.value, BrokenVideo)


def test_a_frame_past_the_limit_is_refused(tmp_path):
    path = write_video(tmp_path / "wide.mkv", pictures=[picture(0, (8200, 16))], codec="ffv1")
    with pytest.raises(UserError, match=r"wide.mkv is 8200×16, past the limit"):
        open_source(path)


def test_the_published_file_without_frames(real_data):
    with pytest.raises(UserError, match=r"no_frames.mp4 holds no"):
        open_source(real_data / "damaged" / "no_frames.mp4")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    return [write_video(folder / f"a.{suffix}", 6) for suffix in ("mp4", "mkv", "avi", "ts")]


@given(st.integers(0, 3), st.lists(st.tuples(st.floats(0, 0.999), st.binary(max_size=8)), max_size=6))
def test_a_scrambled_file_gives_frames_or_a_clear_error(samples, which, changes):
    data = bytearray(samples[which].read_bytes())
    for place, junk in changes:
        start = int(place * len(data))
        data[start : start + len(junk)] = junk
    path = samples[which].with_stem("scrambled")
    path.write_bytes(data)
    try:
        times = [frame.time for frame in read(path, size=(32, 32))]
    except UserError as error:
        assert "scrambled" in str(error)
    else:
        assert times[0] == 0 and (np.diff(times) > 0).all()


def as_dicom(video, path):
    def item(data):
        return b"\xfe\xff\x00\xe0" + struct.pack("<I", len(data)) + data

    syntax = b"\x02\x00\x10\x00UI\x18\x001.2.840.10008.1.2.4.102\0"
    pixels = b"\xe0\x7f\x10\x00OB\0\0\xff\xff\xff\xff" + item(b"") + item(video.read_bytes())
    path.write_bytes(bytes(128) + b"DICM" + syntax + pixels + b"\xfe\xff\xdd\xe0\0\0\0\0")
    return path


@pytest.mark.parametrize("inner", ["a.mp4", "a.ts"])
def test_the_video_in_a_dicom_file(tmp_path, inner):
    path = as_dicom(write_video(tmp_path / inner, 6), tmp_path / "a,,b:c.dcm")
    assert len(read(path)) == 6
    assert_shows_the_squares(read(path))
    path.write_bytes(path.read_bytes()[:-300])
    with pytest.raises(UserError):
        read(path)
