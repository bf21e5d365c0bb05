"""What the teacher says of each frame, stored as one NumPy file a video for each kind of note."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tokenize import TokenError

import numpy as np

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.records.collection import RecordedVideo
from tracker.self_training.teacher.descriptors import DESCRIPTORS
from tracker.self_training.teacher.outlines import OUTLINE

_FOLDERS = {OUTLINE: "outlines", DESCRIPTORS: "descriptors"}


def notes_path(folder: Path, kind: np.dtype, video: RecordedVideo) -> Path:
    return folder / _FOLDERS[kind] / video.source.strip("/") / f"{video.path.stem}.npy"


@contextmanager
def writing_notes(
    folder: Path, kinds: Sequence[np.dtype], video: RecordedVideo
) -> Iterator[Callable[[np.ndarray], int]]:
    """A function that adds each frame's note to the file of its kind, so that no video is held in memory."""
    with ExitStack() as stack:
        files = {}
        for kind in kinds:
            draft = stack.enter_context(atomic_write(notes_path(folder, kind, video)))
            files[kind] = stack.enter_context(draft.open("wb"))
            header = {"descr": kind.descr, "fortran_order": False, "shape": (video.frames,)}
            np.lib.format.write_array_header_1_0(files[kind], header)
        yield lambda note: files[note.dtype].write(note.tobytes())


class Notes:
    """Numbered as TrainingFrames numbers the same videos. Frames are read from disk as they are asked for."""

    def __init__(self, folder: Path, kind: np.dtype, videos: Sequence[RecordedVideo]) -> None:
        self._kind, self._videos = kind, videos
        self._paths = [notes_path(folder, kind, video) for video in videos]
        self._starts = np.cumsum([0, *(video.frames for video in videos)])
        self._offsets = [stored.offset for stored in self.by_video()]

    def by_video(self) -> Iterator[np.memmap]:
        for path, video in zip(self._paths, self._videos, strict=True):
            try:
                stored = (
                    np.load(path, mmap_mode="r")
                    .reshape(video.frames)
                    .astype(self._kind, casting="no", copy=False)
                )
            except (ValueError, EOFError, TypeError, SyntaxError, TokenError):
                raise UserError(f"{path} is damaged. Delete it, and run the command again.") from None
            yield stored

    def __getitem__(self, frame: int) -> np.void:
        video = int(np.searchsorted(self._starts, frame, side="right")) - 1
        offset = self._offsets[video] + (frame - self._starts[video]) * self._kind.itemsize
        return np.fromfile(self._paths[video], self._kind, 1, offset=offset)[0]
