"""The MPEG video that a DICOM file wraps (DICOM PS3.5, sections 8.2.5 to 8.2.11 and annex A.4)."""

import struct
from pathlib import Path

_HEADER_BYTES = 4 << 20
_MPEG_SYNTAXES = b"1.2.840.10008.1.2.4.10"  # 100 to 108: MPEG-2, H.264 and HEVC
_PIXEL_DATA = b"\xe0\x7f\x10\x00OB\0\0\xff\xff\xff\xff"  # of undefined length: a series of items follows
_ITEM = struct.Struct("<4sI")


def embedded_video(path: Path) -> tuple[int, int] | None:
    """Where the video starts and ends in the file. None for any other file."""
    with path.open("rb") as file:
        if file.read(132)[128:] != b"DICM":
            return None
        file.seek(0)
        header = file.read(_HEADER_BYTES)
    # An icon has pixel data too, but the picture's own comes last.
    found = header.rfind(_PIXEL_DATA)
    if _MPEG_SYNTAXES not in header[:2048] or found < 0:
        return None
    try:
        table = found + len(_PIXEL_DATA)  # the first item is a table of offsets, and the second is the video
        item = table + _ITEM.size + _ITEM.unpack_from(header, table)[1]
        start = item + _ITEM.size
        return start, start + _ITEM.unpack_from(header, item)[1]
    except struct.error:
        return None
