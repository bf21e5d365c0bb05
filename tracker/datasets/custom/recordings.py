"""The videos and frame folders that a sheet names."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tracker.core.errors import UserError
from tracker.core.machine import usable_cores
from tracker.core.progress import Progress
from tracker.datasets.custom.sheet import FrameLabels, Sheet, Timeline, check_frames_taken
from tracker.datasets.file_names import FileIndex, name_key, stem_of
from tracker.datasets.identity import recognise_cholec80, strasbourg_operation
from tracker.datasets.image_files import ImageFiles, fingerprint
from tracker.datasets.labelled import Dataset, Footage, LabelledVideo
from tracker.datasets.operations import operations_of
from tracker.datasets.video_frames import FramesByIndex, FramesByTime
from tracker.formats.results import MASKS
from tracker.video.discovery import find_recordings
from tracker.video.file import VideoFile
from tracker.video.folder import DEFAULT_FPS, FrameFolder, list_images
from tracker.video.survey import survey


class _Notes(Progress):
    """Keeps what is said."""

    def __init__(self) -> None:
        self.said: list[str] = []

    def say(self, text: str) -> None:
        self.said.append(text)


@dataclass(frozen=True, eq=False)
class _Media:
    """A video file or a frame folder, measured."""

    path: Path
    images: Sequence[str]  # none, for a video file
    timeline: Timeline
    identity: str  # of its pictures, whatever it is called

    def footage(self, labels: FrameLabels, sheet: Path) -> Footage:
        if self.images:
            names = [self.images[frame] for frame in labels.frames]
            return ImageFiles(self.path, names, labels.frames, self.timeline.fps)
        return (
            FramesByTime(self.path, labels.times)
            if labels.by_time
            else FramesByIndex(self.path, labels.frames, sheet)
        )


def read_recordings(
    folder: Path, sheet: Sheet, fps: float | None, folder_fps: float | None, masks: Path | None
) -> Dataset:
    passed_over = _Notes()
    names = _names(folder, masks, passed_over)
    rows, unmatched = sheet.match(FileIndex(folder, names))
    for row in list(unmatched.values())[:1]:
        examples = ", ".join([*names.values()][:10])
        cure = f"{folder} has no such video or frame folder. Write a name such as {examples}."
        raise sheet.table.bad_cell(row, sheet.name_column, cure)
    named = {name: path for path, name in names.items() if path in rows}
    stated = {name: sheet.stated_rate(rows[path], name) for name, path in named.items()}

    def measured(name: str) -> _Media:
        return _open(name, named[name], stated[name] or folder_fps or fps or DEFAULT_FPS)

    with ThreadPoolExecutor(usable_cores()) as pool:
        media = dict(zip(named, pool.map(measured, named), strict=True))

    unrated_folders = any(m.images and not stated[name] for name, m in media.items())
    notes = _check_rates(sheet, unrated_folders, fps, folder_fps)
    if unlabelled := [name for path, name in names.items() if path not in rows]:
        notes.append(f"Not in the sheet, and so left out: {', '.join(unlabelled)}.")
    notes += [
        f"{name} is taken to be Cholec80's video {m.identity.removeprefix('cholec80/')}."
        for name, m in media.items()
        if m.identity.startswith("cholec80/")
    ]
    found = sheet.labels({name: (m.timeline, rows[m.path]) for name, m in media.items()}, fps or DEFAULT_FPS)
    if not found:
        raise UserError(f"{sheet.table.path} leaves every frame taken unknown. Add labels, or raise --fps.")
    if fps and not sheet.has_intervals and (folder_fps or not unrated_folders):
        found = _filled(found, fps, min(m.timeline.fps for m in media.values()), sheet)

    # All that the folder holds, so that a file's group does not depend on which others are labelled.
    shown = dict(zip(names.values(), operations_of(list(names)), strict=True))
    operations = _operations(found, shown, {name: m.identity for name, m in media.items()})
    videos = tuple(
        LabelledVideo(
            name,
            operations[name],
            labels.split,
            media[name].footage(labels, sheet.table.path),
            labels.presence,
            labels.runs,
            frames=labels.frames,
            aliases=tuple({media[name].identity} - {operations[name]}),
        )
        for name, labels in found.items()
    )
    step = next(iter(found.values())).step
    rate = round(1 / step, 9 if sheet.has_intervals else 3)
    return Dataset(sheet.tools, rate, videos, (*passed_over.said, *notes, *sheet.notes))


def _check_rates(sheet: Sheet, any_folders: bool, fps: float | None, folder_fps: float | None) -> list[str]:
    """Refuses a rate that would have no effect, and returns a note of one that is assumed."""
    if folder_fps and not any_folders:
        raise UserError(
            f"--folder_fps does nothing here, since {sheet.table.path} names no frame folder without a "
            "rate. Leave it out."
        )
    if any_folders and not folder_fps:
        return [f"Frame folders are taken to be at {fps or DEFAULT_FPS:g} fps. If not, give --folder_fps."]
    return []


def _filled(
    found: Mapping[str, FrameLabels], fps: float, fastest: float, sheet: Sheet
) -> dict[str, FrameLabels]:
    """The frames that a sheet lists, and unlabelled ones between them, at about `fps`."""
    parts = round(next(iter(found.values())).step * min(fps, fastest))
    steps = sum(len(labels.frames) - len(labels.runs) for labels in found.values())
    if parts < 2 or not steps:
        raise UserError(
            f"--fps does nothing here, since it adds no frame to those in {sheet.table.path}. Leave it out."
        )
    check_frames_taken(parts * steps, fps)
    return {name: labels.filled(parts) for name, labels in found.items()}


def _operations(
    found: Mapping[str, FrameLabels], shown: Mapping[str, str], identities: Mapping[str, str]
) -> dict[str, str]:
    """What the sheet states or, failing that, one name for the files that plainly belong together.

    That name comes from their pictures: it reaches a model's card, where a folder's name must not.
    """
    groups = defaultdict(list)
    for name in found:
        groups[shown[name]].append(name)
    operations: dict[str, str] = {}
    for names in groups.values():
        stated = [operation for name in names if (operation := found[name].operation)]
        shared = stated[0] if stated else min(identities[name] for name in names)
        operations |= {name: found[name].operation or shared for name in names}
    return operations


def _names(folder: Path, masks: Path | None, progress: Progress) -> dict[Path, str]:
    """Each recording's name: its stem or, where two share that, its path."""

    def is_no_footage(inner: Path) -> bool:
        """Masks, records and tracked results, which people keep beside their videos."""
        is_masks = masks is not None and inner.resolve() == masks.resolve()
        return inner != folder and (is_masks or (inner / MASKS).exists() or any(inner.glob("*.tfrecord")))

    paths = list(find_recordings(folder, progress, is_no_footage))
    if not paths:
        raise UserError(f"{folder} holds no video or frame folder. Give the folder above them as --data_dir.")
    counts = Counter(name_key(stem_of(path)) for path in paths)
    return {
        path: stem_of(path) if counts[name_key(stem_of(path))] == 1 else path.relative_to(folder).as_posix()
        for path in paths
    }


def _open(name: str, path: Path, folder_fps: float) -> _Media:
    images = list_images(path) if path.is_dir() else []
    if images:
        size, fps, frames = FrameFolder(path, images).size, folder_fps, len(images)
        seconds, content = frames / fps, fingerprint(images)
    else:
        video = VideoFile(path)
        size, fps = video.size, video.native_fps
        frames, seconds, content = survey(video)
    number = recognise_cholec80(name, frames, fps, size)
    identity = strasbourg_operation(number) if number else f"recording/{content[:16]}"
    return _Media(path, [image.name for image in images], Timeline(fps, frames, seconds), identity)
