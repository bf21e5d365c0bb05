"""Small recordings of every kind, each of a white square on a dark ground."""

from fractions import Fraction

import av
import numpy as np
from PIL import Image

SIZE = (160, 96)


def square_box(index):
    return 16 + 2 * (index % 50), 16, 32, 24


def picture(index=0, size=SIZE):
    """The square of `square_box`, stretched with the picture if that is not of the usual size."""
    rgb = np.full((size[1], size[0], 3), 30, np.uint8)
    x, y, width, height = np.rint(np.multiply(square_box(index), np.tile(np.divide(size, SIZE), 2))).astype(
        int
    )
    rgb[y : y + height, x : x + width] = 240
    return rgb


def find_square(rgb):
    rows, columns = np.nonzero(rgb[..., 1] > 135)
    return columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1


def write_video(
    path,
    count=10,
    *,
    pictures=None,
    fps=25,
    times=None,
    codec="libx264",
    pixels="yuv420p",
    container=None,
    options=None,
    container_options=None,
    prepare=lambda stream: None,
):
    pictures = [picture(index) for index in range(count)] if pictures is None else pictures
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(f"file:{path.absolute()}", "w", container, container_options=container_options) as output:
        stream = output.add_stream(codec, Fraction(fps), options)
        stream.codec_context.height, stream.codec_context.width = pictures[0].shape[:2]
        stream.codec_context.pix_fmt = pixels
        tick = Fraction(1, 1000) if times else 1 / Fraction(fps)
        stream.codec_context.time_base = tick
        prepare(stream)
        for index, rgb in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), "rgb24")
            frame.pts, frame.time_base = round(times[index] * 1000) if times else index, tick
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return path


def write_cut_off_video(path, count=40, share=0.7, **settings):
    """Noise makes the frames outweigh the header, so that the cut falls among them."""
    noise = np.random.default_rng(0).integers(0, 12, (count, SIZE[1], SIZE[0], 1), np.uint8)
    write_video(
        path,
        pictures=[picture(index) + noise[index] for index in range(count)],
        container_options={"movflags": "+faststart"} if path.suffix == ".mp4" else None,
        **{"options": {"qp": "10", "bf": "0"}, **settings},
    )
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share)])
    return path


def write_damaged_video(path):
    """Of 40 frames, with a stretch of zeros in the middle."""
    data = bytearray(write_cut_off_video(path, share=1).read_bytes())
    data[len(data) // 2 : len(data) // 2 + 20_000] = bytes(20_000)
    path.write_bytes(data)
    return path


def write_frames(folder, names, size=SIZE):
    folder.mkdir(parents=True, exist_ok=True)
    for index, name in enumerate(names):
        Image.fromarray(picture(index, size)).save(folder / name)
    return folder
