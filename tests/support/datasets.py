"""Data sets on disk whose pictures say which frame they are, and ways to read their records back."""

import numpy as np
from PIL import Image

from tests.support.videos import write_video
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.records.manifest import read_manifest
from tracker.records.reading import read_frames
from tracker.video.images import decode_image

SIZE = (64, 32)


def numbered(index, shade=0):
    """Eight stripes, which spell `index` in binary, over a band of `shade`."""
    stripes = np.unpackbits(np.uint8(index % 256)).repeat(SIZE[0] // 8) * 255
    rgb = np.broadcast_to(stripes[None, :, None], (SIZE[1], SIZE[0], 3)).astype(np.uint8)
    rgb[SIZE[1] // 2 :] = shade
    return rgb


def number_in(frame):
    return int(np.packbits(decode_image(frame.image)[4, 4::8, 1] > 127)[0])


def numbered_video(path, count, shade=0, **settings):
    return write_video(path, pictures=[numbered(index, shade) for index in range(count)], **settings)


def save_image(path, rgb):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rgb).save(path)


def write_cholec80(folder, numbers=(1, 41, 70), seconds=3, layout="frames"):
    """Second s shows tool s and no other."""
    (folder / "tool_annotations").mkdir(parents=True)
    for number in numbers:
        name = f"video{number:02}"
        rows = [[25 * s, *(int(tool == s) for tool in range(7))] for s in range(seconds)]
        lines = ["\t".join(map(str, row)) + "\n" for row in [["Frame", *CHOLEC80_TOOLS], *rows]]
        (folder / "tool_annotations" / f"{name}-tool.txt").write_text("".join(lines))
        if layout == "videos":
            numbered_video(folder / "videos" / f"{name}.mp4", 25 * seconds + 1, number)
        for second in range(seconds + 1) if layout == "frames" else ():
            save_image(
                folder / "frames" / name / f"{name}_{second + 1:06}.png", numbered(25 * second, number)
            )
    return folder


def stored(records, name):
    entry = next(video for video in read_manifest(records).videos if video.name == name)
    return list(read_frames(records, entry))


def contents(records):
    """Every file that users see, and any draft left behind."""
    files = (
        path for path in records.iterdir() if path.is_file() and path.suffix not in (".lock", ".receipt")
    )
    return {path.name: path.read_bytes() for path in files}
