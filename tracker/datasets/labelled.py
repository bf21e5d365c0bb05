"""What every data set's reader gives: videos, with labels on some of their frames."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from tracker.core.boxes import NO_ID, Box
from tracker.core.errors import UserError
from tracker.core.vocabulary import CHOLEC80_TOOLS

UNKNOWN = -1
CHOLEC80_FPS = 25  # of its videos and of the data sets drawn from them, which label one frame a second

Split = Literal["train", "val", "test"]


class TrueBox(NamedTuple):
    tool: int  # index into the data set's tools
    box: Box  # in fractions of the picture, so that it fits any copy of the frame
    track_id: int = NO_ID


Truth = Mapping[int, tuple[TrueBox, ...]]  # by frame


class Picture(NamedTuple):
    frame: int  # the source's own index, from 0
    time: float  # seconds since the source's first frame
    size: tuple[int, int]  # the source's width and height
    jpeg: bytes


class Footage(Protocol):
    """Where a video's labelled frames are."""

    def size(self) -> tuple[int, int]:
        """The source's width and height."""

    def pictures(self, pool: Executor) -> Iterator[Picture | None]:
        """One for each row of labels, in order; None where the recording has no frame of its own for it.

        `pool` takes the work that can be shared among cores.
        """

    def signature(self) -> bytes:
        """Quick to compute, and different when other frames or other files are meant.

        Raises if a file is missing. Only the videos that are in a split get asked.
        """


@dataclass(frozen=True)
class MissingFootage:
    """Footage that is missing or does not fit its labels, which matters only if the video is in a split."""

    fault: str

    def size(self) -> tuple[int, int]:
        raise self.error()

    def pictures(self, pool: Executor) -> Iterator[Picture]:
        raise self.error()

    def signature(self) -> bytes:
        raise self.error()

    def error(self) -> UserError:
        return UserError(
            f"{self.fault}. Put that right, or leave the video out with --train_videos, --val_videos "
            "and --test_videos."
        )


@dataclass(frozen=True, eq=False)
class LabelledVideo:
    name: str
    operation: str  # the same under every data set's name for the video
    split: Split | None  # the data set's own choice, if it has one
    footage: Footage
    presence: NDArray[np.int8]  # (labelled frames, tools): 1, 0 or UNKNOWN
    runs: tuple[int, ...]  # lengths of the stretches of rows that have no gap
    truth: Truth = field(default_factory=dict)
    boxes_throughout: bool = False  # a frame that is not in `truth` has no boxes, rather than unknown ones
    masks: Mapping[int, Path] = field(default_factory=dict)  # true instrument masks, by frame
    aliases: tuple[str, ...] = ()  # what the footage is known as where no sheet names its operation
    frames: NDArray[np.int64] | None = None  # each row's index in the source; estimated for labels by time
    only_if_named: bool = False  # in no split unless the user puts it in one

    @property
    def identities(self) -> frozenset[str]:
        """Two videos that share one of these show the same operation."""
        return frozenset({self.operation, *self.aliases})


@dataclass(frozen=True, eq=False)
class Dataset:
    tools: tuple[str, ...]
    fps: float  # labelled frames a second, within a run
    videos: tuple[LabelledVideo, ...]
    notes: tuple[str, ...] = ()  # what the reader left out or assumed, for the user


def run_lengths(moments: NDArray[np.number], step: float) -> tuple[int, ...]:
    """Splits ascending frames or times wherever there is room for a missing step."""
    if not len(moments):
        return ()
    starts = np.flatnonzero(np.diff(moments) > 1.5 * step) + 1
    return tuple(np.diff([0, *starts, len(moments)]).tolist())


def presence_of(shown: Iterable[Iterable[int]], tool_count: int) -> NDArray[np.int8]:
    """From the tools that each frame shows."""
    return np.array([[tool in tools for tool in range(tool_count)] for tools in map(set, shown)], np.int8)


def boxed_video(
    name: str, operation: str, split: Split | None, footage: Footage, truth: Truth
) -> LabelledVideo:
    """One of the Strasbourg videos, with a tool present wherever it has a box. `truth` ascends."""
    presence = presence_of(([box.tool for box in boxes] for boxes in truth.values()), len(CHOLEC80_TOOLS))
    runs = run_lengths(np.array(list(truth)), CHOLEC80_FPS)
    return LabelledVideo(name, operation, split, footage, presence, runs, truth)
