import cv2
import numpy as np
import pytest
from PIL import Image

from tests.support.videos import find_square, picture, write_video
from tracker.core.errors import UserError
from tracker.video.images import read_image, resize
from tracker.video.source import open_source


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "P", "I;16"])
def test_every_mode_comes_as_8_bit_rgb(tmp_path, mode):
    image = Image.fromarray(picture()[..., 0].astype(np.uint16) * 257 if mode == "I;16" else picture())
    image.convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / "a.png")
    assert np.array_equal(read_image(tmp_path / "a.png"), picture())


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # show it turned clockwise
    Image.fromarray(np.rot90(picture())).save(tmp_path / "a.jpg", exif=exif)
    assert find_square(read_image(tmp_path / "a.jpg")) == find_square(picture())


def test_an_image_past_the_limit_is_refused(tmp_path):
    Image.new("1", (9000, 2)).save(tmp_path / "a.png")
    with pytest.raises(UserError, match=r"a.png is 9000×2, past the limit"):
        read_image(tmp_path / "a.png")


def test_resize_agrees_with_the_decoders_scaling(tmp_path):
    grain = np.random.default_rng(0).integers(0, 256, (240, 426, 1), np.uint8).repeat(3, 2)
    grain = cv2.GaussianBlur(grain, (0, 0), 1.5)  # no lens resolves single pixels
    source = open_source(write_video(tmp_path / "a.mkv", pictures=[grain], codec="ffv1"))
    ours = resize(next(source.frames()).rgb, (224, 128))
    assert np.abs(ours - next(source.frames((224, 128))).rgb.astype(int)).mean() < 3
