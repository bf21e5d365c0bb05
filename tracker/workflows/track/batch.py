"""Tracking a list of recordings. Each one's results appear whole, so a second run does only what is left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tracker.bundle.store import SavedModel
from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.files import whole
from tracker.core.progress import SILENT, Progress
from tracker.core.shards import EVERYTHING, Shard
from tracker.core.stored import storable
from tracker.formats.description import Description, Request
from tracker.formats.results import DESCRIPTION, MASKS, OVERLAY, PRESENCE, TRACKS, ResultsWriter
from tracker.inference.model import Model, open_model
from tracker.report.overlay import write_overlay
from tracker.video.digest import recording_digest
from tracker.video.folder import FrameFolder
from tracker.video.frame import BrokenVideo, Frame
from tracker.video.source import Source, open_source
from tracker.video.timing import check_rate
from tracker.workflows.track.describing import describe
from tracker.workflows.track.inputs import Recording, find_recordings
from tracker.workflows.track.places import claim


def track(
    inputs: Sequence[Path],
    output_dir: Path,
    *,
    model: Path | None = None,
    fps: float | None = None,
    runtime: str = "auto",
    overlay: bool = False,
    overwrite: bool = False,
    shard: Shard = EVERYTHING,
    progress: Progress = SILENT,
) -> list[Path]:
    """The results folder of each recording. If any is bad, a `UserError` once all the others are done."""
    check_rate(fps)
    recordings = shard.share(find_recordings(inputs, progress))
    batch = _Batch(output_dir, SavedModel(model), fps, runtime, overlay, overwrite, progress)
    folders, faults = [], []
    for recording in recordings:
        try:
            folders.append(batch.track(recording))
        except _UnusableModel:
            raise
        except UserError as fault:
            if len(recordings) == 1:
                raise
            faults.append(fault)
            progress.say(f"{recording.stem}: failed; the reason comes at the end.")
    if faults:
        raise UserError(
            "\n  ".join([f"{len(faults)} of {len(recordings)} inputs failed.", *map(str, faults)])
        )
    if not recordings:
        progress.say("This shard has no inputs.")
    return folders


class _UnusableModel(UserError):
    """No input is to blame, so the batch ends."""


@dataclass
class _Batch:
    output_dir: Path
    saved: SavedModel
    fps: float | None
    runtime: str
    overlay: bool
    overwrite: bool
    progress: Progress

    def __post_init__(self) -> None:
        card = self.saved.card.model_dump_json(exclude_defaults=True, exclude={"format_version"})
        self._model_digest = digest(f"{self.saved.fingerprint} {card}".encode())[:16]

    @cached_property
    def _model(self) -> Model:
        """Loaded when first needed, so that a bad input is refused, and a finished one skipped, at once."""
        try:
            return open_model(self.saved, self.runtime, self.progress)
        except UserError as error:
            raise _UnusableModel(error) from None

    def track(self, recording: Recording) -> Path:
        try:
            source, source_digest = open_source(recording.path, self.fps), recording_digest(recording.path)
        except OSError as error:
            raise UserError(f"{recording.path} cannot be read ({error.strerror}). Check the path.") from None
        request = Request(
            source_digest=source_digest, model_digest=self._model_digest, runtime=self.runtime, fps=self.fps
        )
        with claim(self.output_dir, recording, self.overwrite) as folder:
            earlier = None if self.overwrite else _finished(folder, request)
            description = earlier or self._follow(recording, source, request, folder)
            if self.overlay and not (folder / OVERLAY).exists():
                self._draw(source, description, folder)
        if description.partial:
            raise BrokenVideo(
                f"{description.fault} The results up to there are in {folder}, marked as partial."
            )
        rate = f" at {source.fps:g} fps (set --fps to change that)" if self._assumes_rate(source) else ""
        done = "already tracked" if earlier else f"{description.frames} frames tracked{rate}"
        self.progress.say(f"{recording.path}: {done}, in {folder}")
        return folder

    def _assumes_rate(self, source: Source) -> bool:
        return isinstance(source, FrameFolder) and self.fps is None and len(source.images) > 1

    def _follow(self, recording: Recording, source: Source, request: Request, folder: Path) -> Description:
        model = self._model
        description = describe(model, recording.identity, source.size, source.native_fps, request)
        with (
            self.progress.task(recording.stem, source.frame_count) as advance,
            whole(folder) as draft,
            ResultsWriter(draft, description) as writer,
            closing(model.stream(source.fps).follow(source.frames(model.input_size))) as results,
        ):
            try:
                for result in results:
                    writer.write(result)
                    advance(1)
            except BrokenVideo as error:
                writer.fault = storable(str(error))
            writer.source_frames = source.frames_read
        return writer.description

    def _draw(self, source: Source, description: Description, folder: Path) -> None:
        """A second pass: decoding is cheap, and an overlay can then be added to finished results."""
        with self.progress.task(f"{folder.name} (overlay)", description.frames) as advance:
            frames = _counted(source.frames(), advance)
            write_overlay(folder / OVERLAY, frames, source.fps, folder / MASKS, description.tools)


def _counted(frames: Iterable[Frame], advance: Callable[[int], None]) -> Iterator[Frame]:
    with suppress(BrokenVideo):  # the results already say so
        for frame in frames:
            yield frame
            advance(1)


def _finished(folder: Path, request: Request) -> Description | None:
    """The results already there, if there is nothing to add to them. Different ones are refused."""
    if not folder.exists() or not any(folder.iterdir()):
        return None
    earlier = Description.read(folder / DESCRIPTION)
    was, changes = earlier.request, []
    if was.model_digest != request.model_digest:
        changes.append(f"--model was another ({earlier.model})")
    if request.runtime not in (was.runtime, earlier.runtime):
        changes.append(f"--runtime was {was.runtime}")
    if was.fps != request.fps:
        changes.append(f"--fps was {'not given' if was.fps is None else f'{was.fps:g}'}")
    # A new copy of a broken file is the cure that we asked for.
    if was.source_digest != request.source_digest and not earlier.partial:
        changes.append("the input has changed since")
    changes += [f"{name} is missing" for name in (TRACKS, PRESENCE, MASKS) if not (folder / name).exists()]
    if changes:
        raise UserError(
            f"{folder} holds other results: {'; '.join(changes)}. "
            "Pass --overwrite to replace them, or choose another --output_dir."
        )
    return earlier if was.source_digest == request.source_digest else None
