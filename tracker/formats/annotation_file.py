"""What annotation formats share: their contents, opening a file or ZIP within limits, and text for XML."""

import lzma
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import BoxTable
from tracker.core.errors import UserError
from tracker.core.limits import MAX_ANNOTATION_BYTES

# What zipfile lets through from a damaged, encrypted or oddly packed archive.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


@dataclass(frozen=True, eq=False)
class Annotations(BoxTable):
    """The boxes of one video, with what their file says that it covers. None is "it does not say"."""

    covered: NDArray[np.int64] | None = None  # the frames that were looked at, rising, with a box or not
    size: tuple[int, int] | None = None  # the width and height of the picture that the boxes are drawn on

    @classmethod
    def of(
        cls, boxes: BoxTable, covered: NDArray[np.int64] | None = None, size: tuple[int, int] | None = None
    ) -> Annotations:
        """A frame that has a box is covered, whatever `covered` says."""
        covered = None if covered is None else np.union1d(covered, boxes.frame)
        return cls(boxes.frame, boxes.track_id, boxes.tool, boxes.confidence, boxes.box, covered, size)

    @property
    def in_fractions(self) -> bool:
        """Whether no box is larger than a pixel, as when they are in fractions of the picture."""
        return bool(len(self) and self.box[:, 2:].max() <= 1)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def read_plain(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(f"{path} is not a file. Give the path of an annotation file.")
    _check_size(path, path.stat().st_size)
    return path.read_bytes()


def read_member(archive: Path, name: str) -> bytes | None:
    """The file called `name` in any folder of a ZIP, if there is one. Nothing is unpacked to disk."""
    try:
        with zipfile.ZipFile(archive) as opened:
            found = [info for info in opened.infolist() if PurePosixPath(info.filename).name == name]
            if len(found) > 1:
                raise UserError(
                    f"{archive} holds {len(found)} files named {name}. Export one video at a time."
                )
            if not found:
                return None
            _check_size(archive, found[0].file_size)
            with opened.open(found[0]) as member:
                return member.read(found[0].file_size)
    except _ZIP_FAULTS as error:
        raise UserError(f"{archive} cannot be read as a ZIP ({error}). Export it again.") from None


def xml_safe(text: str) -> str:
    """Replaces the characters that XML 1.0 cannot hold, even escaped."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def _check_size(path: Path, size: int) -> None:
    if size > MAX_ANNOTATION_BYTES:
        raise UserError(
            f"{path} holds more than the limit of {MAX_ANNOTATION_BYTES >> 20} MB of annotations. "
            "Export a shorter part of the video."
        )
