"""Several folders of records as one, whatever their rates and vocabularies."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.limits import MAX_TOOLS
from tracker.core.vocabulary import distinct_tools, tool_index
from tracker.datasets.labelled import UNKNOWN, Split
from tracker.datasets.operations import linked
from tracker.datasets.video_frames import sampled_digest
from tracker.records.manifest import Manifest, VideoEntry, mean_colour, read_manifest
from tracker.records.reading import StoredFrame, read_frames

_SPLITS: tuple[Split, ...] = get_args(Split)  # from the least held out to the most
_LONGEST_SAMPLE = 16  # frames


@dataclass(frozen=True, eq=False)
class Source:
    """One folder of records. `name` is the folder's, with as much of its path as makes it unique."""

    name: str
    folder: Path
    manifest: Manifest


@dataclass(frozen=True, eq=False)
class RecordedVideo:
    """One video's records, with what its folder says of them."""

    source: str
    folder: Path
    tools: tuple[str, ...]  # its folder's, in the order in which presence is stored
    fps: float
    entry: VideoEntry

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def operation(self) -> str:
        return self.entry.operation

    @property
    def identities(self) -> frozenset[str]:
        return self.entry.identities

    @property
    def split(self) -> Split:
        return self.entry.split

    @property
    def runs(self) -> tuple[int, ...]:
        return self.entry.runs

    @property
    def frames(self) -> int:
        return self.entry.frames

    @property
    def path(self) -> Path:
        return self.folder / self.entry.file

    def columns(self, tools: Sequence[str]) -> NDArray[np.intp]:
        """The place of each of `tools` in the stored presence, or -1 if the folder lacks it."""
        places = (tool_index(self.tools, tool) for tool in tools)
        return np.array([-1 if place is None else place for place in places], np.intp)

    def counts(self, tools: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """For each of `tools`, the frames that show it, and those known not to."""
        positives, negatives = _rearranged(
            np.array([self.entry.positives, self.entry.negatives]), self.columns(tools), 0
        )
        return positives, negatives

    def read(self, tools: Sequence[str]) -> Iterator[StoredFrame]:
        """The frames, with presence in the order of `tools` and boxes under their spelling."""
        columns = self.columns(tools)
        spellings = dict(zip(columns.tolist(), tools, strict=True))
        own = [spellings.get(place, tool) for place, tool in enumerate(self.tools)]
        for frame in read_frames(self.folder, self.entry, own):
            yield replace(frame, presence=_rearranged(frame.presence, columns, UNKNOWN))

    def video_file(self) -> Path | None:
        """The video that the frames were taken from, if the records name one. Raises if it has gone."""
        if self.entry.video_file is None:
            return None
        path = Path(self.entry.video_file.path)
        if not path.is_file() or sampled_digest(path) != self.entry.video_file.digest:
            raise UserError(
                f"{path}, from which {self.path} was made, has {'changed' if path.is_file() else 'gone'}. "
                "Run the `tooltrack records` command again, with the videos where they are now."
            )
        return path


@dataclass(frozen=True, eq=False)
class Records:
    sources: tuple[Source, ...]
    tools: tuple[str, ...]  # of all the sources, each once
    videos: tuple[RecordedVideo, ...]
    notes: tuple[str, ...]  # what was left out, for the user

    def split(self, name: Split) -> tuple[RecordedVideo, ...]:
        return tuple(video for video in self.videos if video.split == name)

    @property
    def mean_colour(self) -> tuple[float, float, float]:
        """RGB, 0 to 255, of the train split."""
        if len(self.sources) == 1:
            return self.sources[0].manifest.mean_colour
        return mean_colour([video.entry for video in self.videos])

    def digest(self, *splits: Split, truth: bool = True) -> str:
        """Of all that these splits hold, or every split if none is named, wherever the folders are.

        Without `truth`, boxes and masks do not count, and the pictures count by their mean colour.
        """

        def content(entry: VideoEntry) -> object:
            return entry.digest if truth else (entry.labels_digest, entry.runs, entry.mean_colour)

        parts = [
            (video.name, video.operation, video.split, video.tools, video.fps, content(video.entry))
            for video in self.videos
            if video.split in (splits or _SPLITS)
        ]
        return digest(repr((self.tools, parts)).encode())


def open_records(folders: Sequence[Path]) -> Records:
    """An operation that the folders put in different splits stays only in the one that is most held out."""
    unique = list({folder.resolve(): folder for folder in folders}.values())
    if not unique:
        raise UserError(f"No folder of records is given. {Manifest.CURE}")
    sources = tuple(
        Source(name, folder, read_manifest(folder))
        for name, folder in zip(_names(unique), unique, strict=True)
    )
    tools = tuple(distinct_tools(tool for source in sources for tool in source.manifest.tools))
    if len(tools) > MAX_TOOLS:
        raise UserError(f"These records name {len(tools)} tools, past the limit of {MAX_TOOLS}. Give fewer.")
    videos = [
        RecordedVideo(source.name, source.folder, source.manifest.tools, source.manifest.fps, entry)
        for source in sources
        for entry in source.manifest.videos
    ]
    return Records(sources, tools, *_without_leaks(videos))


def sample_runs(videos: Sequence[RecordedVideo], count: int) -> dict[RecordedVideo, list[range]]:
    """Each video's runs, or pieces of them that hold about `count` frames in all, as places in its file.

    Videos whose frames mostly have no label get a share by their labels, so that they crowd out no others.
    """
    labels = {video: max(np.add(video.entry.positives, video.entry.negatives)) for video in videos}
    dense = [video for video in videos if 2 * labels[video] >= video.frames]
    if not count or len(dense) in (0, len(videos)):
        return _even_runs(videos, count)
    share = count * sum(labels[video] for video in dense) / sum(labels.values())
    own = max(1, min(round(share), sum(video.frames for video in dense)))
    sparse = [video for video in videos if video not in dense]
    chosen = _even_runs(dense, own) | _even_runs(sparse, max(1, count - own))
    return {video: chosen[video] for video in videos if video in chosen}


def _even_runs(videos: Sequence[RecordedVideo], count: int) -> dict[RecordedVideo, list[range]]:
    runs = [
        (video, range(end - length, end))
        for video in videos
        for length, end in zip(video.runs, itertools.accumulate(video.runs), strict=True)
    ]
    if 0 < count < (frames := sum(video.frames for video in videos)):
        longest = min(_LONGEST_SAMPLE, max(1, count // 4))
        pieces = [
            (video, run[at : at + longest]) for video, run in runs for at in range(0, len(run), longest)
        ]
        wanted = max(1, round(count * len(pieces) / frames))
        runs = [pieces[index] for index in np.linspace(0, len(pieces) - 1, wanted).astype(int)]
    return {video: [run for _, run in own] for video, own in itertools.groupby(runs, lambda pair: pair[0])}


def _without_leaks(videos: Sequence[RecordedVideo]) -> tuple[tuple[RecordedVideo, ...], tuple[str, ...]]:
    operations = linked(video.identities for video in videos)
    by_split = sorted(zip(operations, videos, strict=True), key=lambda pair: _SPLITS.index(pair[1].split))
    holders = dict(by_split)  # the last of each operation is the most held out
    kept, notes = [], []
    for operation, video in zip(operations, videos, strict=True):
        holder = holders[operation]
        if holder.split == video.split:
            kept.append(video)
        else:
            notes.append(
                f"{video.name} of {video.source} is left out of {video.split}: its operation, "
                f"{video.operation}, is in the {holder.split} split of {holder.source}, as {holder.name}."
            )
    return tuple(kept), tuple(notes)


def _rearranged(values: NDArray[np.int64], columns: NDArray[np.intp], lacking: int) -> NDArray[np.int64]:
    return np.where(columns < 0, lacking, values[..., columns])


def _names(folders: Sequence[Path]) -> list[str]:
    paths = [folder.resolve().parts for folder in folders]
    depths = [1] * len(paths)
    while True:
        names = ["/".join(parts[-depth:]) for parts, depth in zip(paths, depths, strict=True)]
        counts = Counter(names)
        if len(counts) == len(names):
            return names
        depths = [depth + (counts[name] > 1) for name, depth in zip(names, depths, strict=True)]
