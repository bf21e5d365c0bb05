"""The operations in an output folder, of which only a few are in memory at once, and their videos."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.progress import Progress
from tracker.core.stored import storable
from tracker.formats.corrections import CORRECTIONS, Corrections
from tracker.formats.results import DESCRIPTION, Results
from tracker.report.playback import Film
from tracker.review.operation import Json, Operation, stamp, summarise
from tracker.video.folder import list_folders
from tracker.workflows.playback import find_film, find_footage

_IN_MEMORY = 3


class Library:
    """An operation goes by a key, so that no address is ever made into a path."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._open: dict[Path, Operation] = {}
        self._summaries: dict[Path, tuple[str, Json]] = {}
        self._new_tools: dict[Path, tuple[str, list[str]]] = {}
        self._films: dict[Path, FilmJob] = {}
        self._workers = ThreadPoolExecutor(_IN_MEMORY)
        self._folders: dict[str, Path] = {}
        if not folder.is_dir() or not self.names():
            raise UserError(f"{folder} holds no results. Give the --output_dir of `tooltrack track`.")

    def names(self) -> dict[str, str]:
        """By key. It looks at the folder again, since tracking may still be adding to it."""
        one = (self._folder / DESCRIPTION).is_file()
        folders = [self._folder.resolve()] if one else list_folders(self._folder)
        self._folders = {
            digest(os.fsencode(each.name))[:12]: each for each in folders if (each / DESCRIPTION).is_file()
        }
        return {key: storable(folder.name) for key, folder in self._folders.items()}

    def __contains__(self, key: str) -> bool:
        return key in self._folders

    def summary(self, key: str) -> Json:
        folder = self._folders[key]
        now = stamp(folder) + stamp(folder, (CORRECTIONS,))
        if self._summaries.get(folder, ("",))[0] != now:
            self._summaries[folder] = now, summarise(folder)
        return self._summaries[folder][1]

    def operation(self, key: str, opening: bool = False) -> Operation:
        """With `opening`, a page is about to show it, and it learns of the other operations' new tools."""
        folder = self._folders[key]
        with self._lock:
            operation = self._open.pop(folder, None)
            if operation is None or operation.is_outdated:
                operation, opening = Operation(folder), True
            if opening:
                others = [each for each in self._folders.values() if each != folder]
                operation.other_tools = [tool for each in others for tool in self._tools_named_in(each)]
            self._open = dict([*self._open.items(), (folder, operation)][-_IN_MEMORY:])
        return operation

    def film(self, key: str, afresh: bool = False) -> FilmJob:
        """Starts finding the operation's video, or copying it for browsers, unless that has been started."""
        folder = self._folders[key]
        results = self.operation(key).raw if afresh or folder not in self._films else None
        with self._lock:
            job = self._films.get(folder)
            if results and (job is None or job.future.done()):
                job = self._films[folder] = FilmJob()
                job.future = self._workers.submit(job.run, results)
            return self._films[folder]

    def close(self) -> None:
        for job in self._films.values():
            job.cancelled = True
        self._workers.shutdown(cancel_futures=True)

    def _tools_named_in(self, folder: Path) -> list[str]:
        now = stamp(folder, (CORRECTIONS,))
        if self._new_tools.get(folder, ("",))[0] != now:
            self._new_tools[folder] = now, []
            with suppress(UserError):  # it has none, or its own row says what is wrong with them
                self._new_tools[folder] = now, Corrections.read(folder / CORRECTIONS).tools
        return self._new_tools[folder][1]


class FilmJob(Progress):
    """The search for one video, which may have to encode a copy."""

    future: Future[Film | None]
    share = 0.0
    cancelled = False

    def run(self, results: Results) -> Film | None:
        return find_film(results, find_footage(results), results.folder, progress=self)

    @contextmanager
    def task(self, description: str, total: int | None) -> Iterator[Callable[[int], None]]:
        def advance(units: int) -> None:
            if self.cancelled:
                raise CancelledError
            self.share += units / (total or 1)

        yield advance
