"""Tracking one recording into its folder, unless the results there are current."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol

from tracker.bundle.store import SavedModel
from tracker.core.errors import UserError
from tracker.core.outputs import Inputs, Output, Receipt, discard_unedited
from tracker.core.progress import Progress
from tracker.core.results import FrameResult
from tracker.core.stored import storable
from tracker.formats.corrections import CORRECTIONS, Corrections
from tracker.formats.description import Description, Request
from tracker.formats.results import (
    DESCRIPTION,
    MASKS,
    OVERLAY,
    PRESENCE,
    TRACKS,
    VIEW,
    ResultsWriter,
    read_results,
    results_digest,
)
from tracker.inference.model import Model
from tracker.report.overlay import write_overlay
from tracker.video.digest import joined_digest
from tracker.video.frame import BrokenVideo, Frame, Size
from tracker.video.source import JoinedSource, Source, open_joined
from tracker.workflows.recording import tracked_frames
from tracker.workflows.track.inputs import Input, output_folder

_INPUT = "the input"


class UnusableModel(UserError):
    """No input is to blame, so a batch ends."""


class Finder(Protocol):
    """What finds the tools: a model, or another detector's file."""

    digest: str

    def describe(self, source: str, size: Size, fps: float, request: Request) -> Description: ...

    def track(self, source: Source, frames: Iterable[Frame]) -> Generator[FrameResult]: ...


class ModelFinder:
    """It loads the model when first needed, so that a bad or a finished input is dealt with at once."""

    def __init__(self, saved: SavedModel, load: Callable[[SavedModel], Model]) -> None:
        self.digest = saved.digest
        self._saved, self._load = saved, load
        self._model: Model | None = None

    @property
    def model(self) -> Model:
        try:
            self._model = self._model or self._load(self._saved)
        except UserError as error:
            raise UnusableModel(error) from None
        return self._model

    def describe(self, source: str, size: Size, fps: float, request: Request) -> Description:
        card = self.model.card
        return Description(
            source=source,
            size=size,
            fps=fps,
            model=card.name,
            tools=card.tools,
            thresholds=card.thresholds,
            finds_outside=card.finds_outside,
            runtime=self.model.runtime,
            request=request,
        )

    def track(self, source: Source, frames: Iterable[Frame]) -> Generator[FrameResult]:
        return self.model.stream(source.fps).track(frames)


@dataclass(frozen=True)
class Job:
    """What is asked for each input of a command."""

    output_dir: Path
    request: Request  # but for the digests
    overlay: bool
    overwrite: bool

    def run(self, given: Input, finder: Finder, progress: Progress) -> Path:
        """The results' folder. Raises `BrokenVideo` once the partial results of a bad file are in it."""
        try:
            source, content = open_joined(given.paths, self.request.fps), joined_digest(given.paths)
        except OSError as error:
            raise UserError(f"{given} cannot be read ({error.strerror}). Check the path.") from None
        request = self.request.model_copy(update={"source_digest": content, "model_digest": finder.digest})
        with output_folder(self.output_dir, given, content, self.overwrite) as folder:
            described = not self.overwrite and (folder / DESCRIPTION).exists()
            earlier = Description.read(folder / DESCRIPTION) if described else None
            if earlier and request.runtime == earlier.runtime:  # asking for what `auto` chose is no change
                request = request.model_copy(update={"runtime": earlier.request.runtime})
            with _output(folder, request, earlier, self.overwrite) as output:
                reused = output.current and not self.overwrite
                if not reused:
                    self._replace(output, given, source, finder, request, progress)
                description = Description.read(folder / DESCRIPTION)
                if self.overlay:
                    _draw(source, folder, self.overwrite, progress)
        if description.partial:
            raise BrokenVideo(
                f"{description.fault} The results up to there are in {folder}, marked as partial."
            )
        done = "already tracked" if reused else f"{description.frames} frames tracked"
        rate = f" at {source.fps:g} fps, which is assumed (set --fps to change it)" * source.fps_assumed
        progress.say(f"{given}: {done}{rate}, in {folder}")
        return folder

    def _replace(
        self,
        output: Output,
        given: Input,
        source: Source,
        finder: Finder,
        request: Request,
        progress: Progress,
    ) -> None:
        folder, corrections = output.folder, output.folder / CORRECTIONS
        foreign = corrections.exists() and Corrections.read(corrections).recording != request.source_digest
        if foreign and not self.overwrite:
            raise UserError(
                f"{corrections} holds corrections to another copy of {given}. Pass --overwrite to set them "
                "aside, or choose another --output_dir."
            )
        with output.draft() as draft:
            _track(given, source, finder, request, draft, progress)
            if foreign:
                names = (folder / f"corrections.old{number or ''}.json" for number in count())
                aside = corrections.rename(next(name for name in names if not name.exists()))
                progress.say(f"The corrections were to another copy of {given}, and are now in {aside}")
        # What showed the old results is now wrong. The video that a report plays is still right.
        discard_unedited(folder, "overlay", [OVERLAY])
        discard_unedited(folder, "report", ["report.html", "report.csv"] * self.overwrite)


def _output(folder: Path, request: Request, earlier: Description | None, overwrite: bool) -> Output:
    def infer() -> Receipt | None:
        if not earlier:
            return None
        editable = [TRACKS, PRESENCE] + [VIEW] * (earlier.format_version > 1)
        return Receipt.inferred(_inputs(earlier.request), {}, [DESCRIPTION, MASKS], editable)

    job = dict(_inputs(request))
    # A new copy of a broken file is the cure that we asked for, so it needs no --overwrite.
    sources = {_INPUT: job.pop(_INPUT)} if earlier and earlier.partial else {}
    return Output(folder, job=job, sources=sources, overwrite=overwrite, infer=infer)


def _inputs(request: Request) -> Inputs:
    return {
        _INPUT: request.source_digest,
        "--model or --detections": request.model_digest,
        "--runtime": request.runtime,
        "--fps": request.fps,
        "--start": request.start,
        "--end": request.end,
    }


def _track(
    given: Input, source: Source, finder: Finder, request: Request, folder: Path, progress: Progress
) -> None:
    description = finder.describe(given.identities[0], source.size, source.native_fps, request)
    description = description.model_copy(update={"fps_assumed": source.fps_assumed})
    with (
        progress.task(given.stem, source.count_between(request.start, request.end)) as advance,
        ResultsWriter(folder, description) as writer,
        closing(source.frames(None, request.start, request.end)) as frames,
        closing(finder.track(source, _counted(frames, advance))) as results,
    ):
        try:
            for result in results:
                writer.write(result)
        except BrokenVideo as error:
            if not writer.description.frames:
                raise
            writer.fault = storable(str(error))
        if not writer.description.frames:
            raise UserError(
                f"{given} has no frame between --start and --end: it was read to {source.seconds_read:.2f} s."
            )
        writer.source_frames = max(writer.source_frames, source.frames_read)
        if isinstance(source, JoinedSource):
            writer.amend(parts=given.identities, part_starts=tuple(source.part_starts))


def _draw(source: Source, folder: Path, overwrite: bool, progress: Progress) -> None:
    """A second pass, so that an overlay shows whole-stay names and a person's edits."""
    infer = partial(Receipt.inferred, {}, {}, [OVERLAY])
    sources = {"results": results_digest(folder)}
    cure = "Move it away to have it drawn again."
    with Output(folder, "overlay", sources=sources, overwrite=overwrite, infer=infer, cure=cure) as output:
        if output.current and not overwrite:
            return
        results = read_results(folder)
        with (
            progress.task(f"{folder.name} (overlay)", len(results.frames)) as advance,
            output.draft() as draft,
        ):
            write_overlay(
                draft / OVERLAY, _counted(tracked_frames(source, results), advance), source.fps, results
            )


def _counted(frames: Iterable[Frame], advance: Callable[[int], None]) -> Iterator[Frame]:
    for frame in frames:
        yield frame
        advance(1)
