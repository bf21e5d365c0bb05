"""The one answer to "is this output current?".

An output is some files in a folder. A hidden receipt among them records its *job* (what was asked for), its
*sources* (inputs that it should follow when they change) and a digest of each file written. The rule:

- the same job and sources, with every file there: current, edited or not;
- the same job, with other sources or a file missing: made again;
- another job, or a file to be replaced that is not as it was written: refused, unless `overwrite` is set.

A file that no receipt covers is replaced only by the same bytes. Other files in the folder are left alone.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path, PurePath
from typing import ClassVar, NoReturn, Self

import pydantic

from tracker.core.digests import digest, file_digest
from tracker.core.errors import UserError
from tracker.core.files import flush, private_draft, sole_writer
from tracker.core.stored import Stored

Inputs = Mapping[str, object]  # by the name that a message should use: JSON values, or the paths of files

RECEIPT = ".receipt"

_TRUSTED, _DOUBTED = "any", "unknown"  # in place of the digest of a file that was written without a receipt
_LONGEST_SHOWN = 40


class Receipt(Stored):
    CURE: ClassVar[str] = "Pass --overwrite, or write elsewhere."

    job: dict[str, str]
    sources: dict[str, str]
    files: dict[str, str]  # a digest for each path from the folder

    @pydantic.field_validator("files")
    @classmethod
    def _inside_the_folder(cls, files: dict[str, str]) -> dict[str, str]:
        if any(PurePath(name).anchor or ".." in PurePath(name).parts for name in files):
            raise ValueError("a file is outside the folder")
        return files

    @classmethod
    def inferred(
        cls, job: Inputs, sources: Inputs, files: Iterable[str], editable: Iterable[str] = ()
    ) -> Receipt:
        """For an output that has none. `files` may be replaced, but `editable` ones count as edited."""
        digests = dict.fromkeys(files, _TRUSTED) | dict.fromkeys(editable, _DOUBTED)
        return cls(job=_summary(job), sources=_summary(sources), files=digests)


def as_written(folder: Path, name: str) -> bool:
    """Whether the folder's receipt shows that nobody has edited this file of it."""
    try:
        return Receipt.read(folder / RECEIPT).files.get(name) == file_digest(folder / name)
    except UserError:
        return False


@dataclass
class Output:
    """Entering takes the lock, then sets `current` or refuses. Write through `draft`.

    `name` tells apart outputs that share `folder`. With none, the folder is the output, and appears whole.
    `infer` describes what is there when there is no receipt, as in the outputs of 0.3.0.
    A path among the inputs stands for its file's content, so a receipt holds no folder's name.
    """

    folder: Path
    name: str = ""
    _: KW_ONLY
    job: Inputs = field(default_factory=dict)
    sources: Inputs = field(default_factory=dict)
    overwrite: bool = False
    infer: Callable[[], Receipt | None] | None = None
    cure: str = "Pass --overwrite to replace it, or choose another --output_dir."
    keep_receipt: bool = True

    def __post_init__(self) -> None:
        self.current = False
        self._asked = Receipt.inferred(self.job, self.sources, ())
        self._earlier: Receipt | None = None
        self._receipt = self.folder / (f".{self.name}{RECEIPT}" if self.name else RECEIPT)
        self._anchor = self.folder / self.name if self.name else self.folder.resolve()
        self._lock = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as lock:
            lock.enter_context(sole_writer(self._anchor.parent, self._anchor.name))
            self.check()
            self._lock = lock.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.close()

    def check(self) -> bool:
        """Whether the output is current, whatever `overwrite` is. Takes no lock, and may refuse."""
        earlier = self._earlier = self._read()
        self.current = False
        if earlier:
            was, now = earlier.job | earlier.sources, self._asked.job | self._asked.sources
            flags = [name for name in earlier.job | self._asked.job if name not in self._asked.sources]
            changes = _changes(was, now, flags)
            if changes and not self.overwrite:
                self._refuse(f"{self.folder / self.name} holds other results: {'; '.join(changes)}.")
            complete = all((self.folder / name).exists() for name in earlier.files)
            self.current = complete and not _changes(was, now, was | now)
            if not self.current:
                self._protect(earlier.files, {})
        return self.current

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Yields an empty folder. If the block succeeds, its files take the place of the output's."""
        with private_draft(self._anchor) as draft:
            draft.mkdir()
            yield draft
            flush(draft)
            paths = sorted(path for path in draft.rglob("*") if path.is_file())
            made = {path.relative_to(draft).as_posix(): file_digest(path) for path in paths}
            if self.folder.exists():
                self._move_in(draft, made)
            else:
                self._write_receipt(draft, made)
                draft.rename(self._anchor)
        self.current = True

    def record(self, files: Iterable[str] = ()) -> None:
        """Writes the receipt of work that is done in place, such as a training run, and not as a draft."""
        self._write_receipt(self.folder, {name: file_digest(self.folder / name) for name in files})

    def discard(self) -> None:
        """Removes the output and its receipt, unless that would lose a person's edits."""
        earlier = self._read()
        names = earlier.files if earlier else {}
        self._earlier = earlier
        self._protect(names, {})
        for path in [*(self.folder / name for name in names), self._receipt]:
            path.unlink(missing_ok=True)
        self.current, self._earlier = False, None

    def _move_in(self, draft: Path, made: dict[str, str]) -> None:
        written = self._earlier.files if self._earlier else {}
        self._protect(written | made, made)
        # In this order, a kill at any point leaves a receipt with files missing, never a mixture.
        if self.keep_receipt:
            for name in written | made:
                (self.folder / name).unlink(missing_ok=True)
        for name in written.keys() - made.keys():
            for parent in PurePath(name).parents[:-1]:
                with suppress(OSError):  # it holds something else
                    (self.folder / parent).rmdir()
        self._write_receipt(self.folder, made)
        for name in made:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(self.folder / name)

    def _write_receipt(self, folder: Path, files: dict[str, str]) -> None:
        if self.keep_receipt:
            self._earlier = self._asked.model_copy(update={"files": files})
            self._earlier.write(folder / self._receipt.name)

    def _read(self) -> Receipt | None:
        try:
            if self._receipt.exists():
                return Receipt.read(self._receipt)
            return self.infer() if self.infer else None
        except UserError:
            if self.overwrite:
                return None
            raise

    def _protect(self, names: Iterable[str], made: Mapping[str, str]) -> None:
        """Refuses to lose any of these files, unless it is as it was written, or as it is about to be."""
        written = self._earlier.files if self._earlier else {}
        for name in names:
            path = self.folder / name
            if path.exists() and not path.is_file():
                raise UserError(f"{path} is not an ordinary file. Move it, or write elsewhere.")
            if self.overwrite or not path.exists() or written.get(name) == _TRUSTED:
                continue
            if file_digest(path) not in (written.get(name), made.get(name)):
                faults = {None: "holds something else", _DOUBTED: "may have been edited"}
                self._refuse(f"{path} {faults.get(written.get(name), 'has been edited')}.")

    def _refuse(self, fault: str) -> NoReturn:
        raise UserError(f"{fault} {self.cure}")


@contextmanager
def single_file(target: Path, overwrite: bool) -> Iterator[Path]:
    """Yields the path of a draft of `target`. No receipt is left, so the file is always made again."""
    if target.exists() and not target.is_file():
        raise UserError(f"{target} is not an ordinary file. Give the path of a file to write.")
    cure = "Pass --overwrite to replace it, or write elsewhere."
    output = Output(target.parent, target.name, overwrite=overwrite, cure=cure, keep_receipt=False)
    with output, output.draft() as draft:
        yield draft / target.name


def discard_unedited(folder: Path, name: str, files: Iterable[str] = ()) -> None:
    """Removes an output that has gone out of date, unless a person has edited it or it is being made.

    `files` are taken to be its own if it has no receipt.
    """
    output = Output(folder, name, infer=lambda: Receipt.inferred({}, {}, files))
    with suppress(UserError), sole_writer(folder, name):
        output.discard()


def _summary(inputs: Inputs) -> dict[str, str]:
    """Each input as a short text: itself where that is short enough for a message, else its digest."""
    summary = {}
    for name, value in inputs.items():
        text = json.dumps(value, sort_keys=True, default=_content)
        summary[name] = text if len(text) <= _LONGEST_SHOWN else digest(text.encode())
    return summary


def _content(value: object) -> object:
    if isinstance(value, pydantic.BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, Path):
        return file_digest(value) if value.exists() else None
    raise TypeError(f"{value!r} cannot be an output's input.")


def _changes(was: Mapping[str, str], now: Mapping[str, str], names: Iterable[str]) -> list[str]:
    changes = []
    for name in names:
        old, new = was.get(name, "null"), now.get(name, "null")
        if old == new:
            continue
        if re.search("[0-9a-f]{12}", re.sub(r"\.\d+", "", f"{old} {new}")):  # a digest would tell nothing
            changes.append(f"{name} has changed")
        else:
            changes.append(f"{name} was {_shown(old)}, now {_shown(new)}")
    return changes


def _shown(text: str) -> str:
    return "not given" if text == "null" else text.removesuffix(".0").strip('"') or "none"
