"""A folder of images, as the evenly spaced frames of a video."""

import re
from collections.abc import Collection, Generator, Sequence
from pathlib import Path

from tracker.core.errors import UserError
from tracker.video.frame import BrokenVideo, Chooser, Frame, Size, Source, quick_resize
from tracker.video.images import IMAGE_SUFFIXES, read_image

DEFAULT_FPS = 1.0  # at which Cholec80, CholecT50 and CholecTrack20 are published as frames


def numeric_order(path: Path) -> tuple[list[int | str], str]:
    """A sort key that puts 2.png before 10.png."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name


def list_files(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """In numeric order, without hidden files such as the ._1.png that macOS leaves."""
    named = (path for path in folder.iterdir() if path.suffix.lower() in suffixes and path.name[0] != ".")
    return sorted((path for path in named if path.is_file() or not path.exists()), key=numeric_order)


def list_folders(folder: Path) -> list[Path]:
    """In numeric order, without hidden ones."""
    return sorted(
        (path for path in folder.iterdir() if path.name[0] != "." and path.is_dir()), key=numeric_order
    )


def list_images(folder: Path) -> list[Path]:
    return list_files(folder, IMAGE_SUFFIXES)


class FrameFolder(Source):
    """Each frame keeps the size of its own image."""

    def __init__(self, path: Path, images: Sequence[Path], fps: float | None = None) -> None:
        if not images:
            raise UserError(f"{path} holds no images. Give a video, or a folder of PNG or JPEG frames.")
        height, width = read_image(images[0]).shape[:2]
        super().__init__(path, (width, height), fps or DEFAULT_FPS, len(images), None)
        self.images = images
        self.fps_assumed = fps is None and len(images) > 1

    def read(self, choose: Chooser, size: Size | None, sparse: bool) -> Generator[Frame]:
        for index, image in enumerate(self.images):
            chosen = choose(index, index / self.fps)
            if chosen is None:
                return
            if not chosen:
                continue
            try:
                rgb = read_image(image)
            except UserError as error:
                self.frames_read = index
                raise BrokenVideo(str(error)) from None
            own = rgb.shape[1], rgb.shape[0]
            yield Frame(index, index / self.fps, own, quick_resize(rgb, size or own))
