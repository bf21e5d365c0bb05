"""CholecTrack20 (Nwoye et al. 2025): boxes at 1 fps, each with three kinds of identity."""

import re
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from tracker.core.boxes import NO_ID, Box
from tracker.core.errors import UserError
from tracker.core.limits import MAX_LABELLED_FRAMES
from tracker.core.stored import Frozen
from tracker.core.vocabulary import CHOLEC80_TOOLS
from tracker.datasets.identity import strasbourg_operation
from tracker.datasets.image_files import ImageFiles, numbered_images
from tracker.datasets.labelled import (
    CHOLEC80_FPS,
    UNKNOWN,
    Dataset,
    Footage,
    LabelledVideo,
    Split,
    TrueBox,
    presence_of,
    run_lengths,
)
from tracker.datasets.video_frames import FramesByIndex
from tracker.formats.checked_json import read_json
from tracker.video.discovery import list_videos
from tracker.video.folder import list_files

# An identity ends when the tool leaves the view, when it leaves the body, or with the operation.
TRACKS = ("visibility", "intracorporeal", "intraoperative")

_SPLITS: dict[str, Split] = {"Training": "train", "Validation": "val", "Testing": "test"}
_Id = Annotated[int, Field(ge=NO_ID, lt=2**63)]
_MISLABELLED = ("VID30", "VID31")  # github.com/CAMMA-public/cholectrack20/issues/10


class _Tool(Frozen):
    instrument: int = Field(ge=0, lt=len(CHOLEC80_TOOLS))
    tool_bbox: tuple[float, float, float, float]  # all -1 for a tool with no box
    visibility_track: _Id
    intracorporeal_track: _Id
    intraoperative_track: _Id


class _Labels(Frozen):
    annotations: dict[Annotated[int, Field(ge=1, lt=10**9)], list[_Tool]] = Field(min_length=1)


def read_cholectrack20(folder: Path, tracks: str = TRACKS[0]) -> Dataset:
    if tracks not in TRACKS:
        raise UserError(f"--tracks={tracks} is not a kind of track. Choose from {', '.join(TRACKS)}.")
    videos: dict[str, LabelledVideo] = {}
    for part, split in _SPLITS.items():
        for place in sorted(folder.glob(f"{part}/VID*")):
            if place.is_dir() and re.fullmatch(r"VID[0-9]+", place.name):
                if place.name in videos:
                    raise UserError(f"{place} is in two splits of {folder}. Remove one copy.")
                videos[place.name] = _video(place, split, tracks)
    if not videos:
        raise UserError(
            f"{folder} has no Training/VID02 or the like. "
            "Give the folder that holds Training, Validation and Testing as --data_dir."
        )
    notes = tuple(
        f"{name} is used only if you name it: as released, its labels belong to another video."
        for name in _MISLABELLED
        if name in videos
    )
    return Dataset(CHOLEC80_TOOLS, 1, tuple(videos.values()), notes)


def _video(folder: Path, split: Split, tracks: str) -> LabelledVideo:
    named = (path for path in list_files(folder, {".json"}) if path.stem.upper() == folder.name)
    labels = next(named, folder / f"{folder.name}.json")
    annotations = read_json(labels, _Labels, "a CholecTrack20 label file").annotations
    tools = {key - 1: annotations[key] for key in sorted(annotations)}  # keys count frames from 1
    truth = {
        frame: tuple(
            TrueBox(tool.instrument, Box(*tool.tool_bbox), getattr(tool, f"{tracks}_track"))
            for tool in shown
            if min(tool.tool_bbox[2:]) >= 0
        )
        for frame, shown in tools.items()
    }
    labelled = frames = np.array(list(tools))
    footage: Footage
    images, recordings = numbered_images(folder / "Frames"), list_videos(folder)
    if recordings and not images:
        # Its benchmark tracks right through a video, so the seconds that have no labels are kept too.
        if labelled[-1] - labelled[0] > MAX_LABELLED_FRAMES:
            raise UserError(
                f"{labels} spans more than the limit of {MAX_LABELLED_FRAMES:,} frames. Copy it again."
            )
        frames = np.union1d(labelled, np.arange(labelled[0], labelled[-1], CHOLEC80_FPS))
        footage = FramesByIndex(recordings[0], frames, labels, CHOLEC80_FPS)
    else:
        names = [images.get(frame + 1, f"{frame + 1:06}.png") for frame in tools]
        footage = ImageFiles(folder / "Frames", names, frames, CHOLEC80_FPS)
    presence = np.full((len(frames), len(CHOLEC80_TOOLS)), UNKNOWN, np.int8)
    presence[frames.searchsorted(labelled)] = presence_of(
        ([tool.instrument for tool in shown] for shown in tools.values()), len(CHOLEC80_TOOLS)
    )
    return LabelledVideo(
        folder.name,
        strasbourg_operation(int(folder.name[3:])),
        split,
        footage,
        presence,
        run_lengths(frames, CHOLEC80_FPS),
        truth,
        only_if_named=folder.name in _MISLABELLED,
    )
