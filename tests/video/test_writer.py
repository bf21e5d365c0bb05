import av
import numpy as np
import pytest

from tests.support.videos import find_square, picture
from tracker.video.source import open_source
from tracker.video.writer import VideoWriter


def test_it_writes_what_browsers_play_with_the_times_and_colours_given(tmp_path):
    rgb = picture(0, (161, 97))
    rgb[60:, :80] = 200, 40, 40
    with VideoWriter(tmp_path / "a%d.mp4", 25) as writer:
        for time in (0, 0.04, 0.5, 2):
            writer.write(rgb, time)
    with av.open(tmp_path / "a%d.mp4") as container:
        assert (container.streams[0].codec_context.name, container.streams[0].codec_context.pix_fmt) == (
            "h264",
            "yuv420p",
        )
        assert container.duration == 2_040_000
    frames = list(open_source(tmp_path / "a%d.mp4").frames())
    assert [frame.time for frame in frames] == [0, 0.04, 0.5, 2]
    assert (frames[0].size, find_square(frames[0].rgb)) == ((162, 98), find_square(rgb))
    assert frames[0].rgb[80, 40] == pytest.approx(np.array([200, 40, 40]), abs=4)


def test_a_failure_leaves_no_file(tmp_path):
    with pytest.raises(KeyError), VideoWriter(tmp_path / "a.mp4", 25) as writer:
        for _ in range(30):
            writer.write(picture())
        raise KeyError
    assert not list(tmp_path.iterdir())
