"""What an export is asked for, and the results that it starts from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tracker.core.errors import UserError
from tracker.core.progress import Progress
from tracker.core.vocabulary import tool_index
from tracker.formats.results import Results, read_results

PARTS = ("tip", "instrument")


@dataclass(frozen=True)
class Request:
    folders: tuple[Path, ...]  # of one recording's results each
    output: Path
    part: str | None  # what boxes and polygons cover; None for the tip
    fps: float | None
    checked_only: bool
    video_url: str | None
    overwrite: bool
    progress: Progress

    @property
    def whole(self) -> bool:
        return self.part == "instrument"

    def read(self, folder: Path) -> Results:
        """With a person's corrections applied."""
        results = read_results(folder)
        if results.description.partial:
            count = results.description.source_frames
            self.progress.say(f"{folder} holds partial results: they stop after {count} frames.")
        return results

    def boxed(self, results: Results) -> Results:
        """With boxes round the part that was asked for. Take outlines from `results`, not from these."""
        if not self.whole:
            return results
        boxes, outlined = results.tracks.box.copy(), 0
        sizes = results.sizes[np.searchsorted(results.frames, results.tracks.frame)]
        for row, mask in enumerate(results.masks()):
            if mask and mask.outline:
                corners = np.concatenate(mask.outline).clip(0, sizes[row])
                boxes[row] = np.r_[corners.min(axis=0), np.ptp(corners, axis=0)].round(2)
                outlined += 1
        if len(boxes) and not outlined:
            raise UserError(
                f"{results.folder} has no outlines of whole instruments, since {results.description.model} "
                "finds only tips. Leave out --part, or track again with a model that outlines them."
            )
        return replace(results, tracks=replace(results.tracks, box=boxes))


def all_tools(vocabularies: Iterable[Iterable[str]]) -> list[str]:
    """Each tool once, in the order and the spelling in which it first comes."""
    tools: list[str] = []
    for vocabulary in vocabularies:
        tools += [tool for tool in vocabulary if tool_index(tools, tool) is None]
    return tools
