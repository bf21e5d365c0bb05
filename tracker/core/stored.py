"""The versioned JSON descriptions that stand beside records, checkpoints, models and results."""

from pathlib import Path
from typing import ClassVar, Literal, Self

import pydantic

from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.limits import MAX_DESCRIPTION_BYTES


class Frozen(pydantic.BaseModel):
    """An immutable value that is checked when it is made or read."""

    model_config = pydantic.ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class _Versioned(Frozen):
    format_version: int


class Stored(Frozen):
    """A subclass raises the default of `format_version` when its stored form changes."""

    CURE: ClassVar[str]  # what to do when the file is missing or damaged, as a sentence
    UNKNOWN_KEYS: ClassVar[Literal["forbid"] | None] = None  # forbid them where people edit the file

    format_version: int = 1

    def write(self, path: Path) -> None:
        with atomic_write(path) as draft:
            draft.write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, path: Path) -> Self:
        if not path.is_file():
            raise UserError(f"{path} does not exist. {cls.CURE}")
        if path.stat().st_size > MAX_DESCRIPTION_BYTES:
            raise UserError(
                f"{path} is larger than the limit of {MAX_DESCRIPTION_BYTES >> 20} MB. {cls.CURE}"
            )
        data = path.read_bytes()
        try:
            version = _Versioned.model_validate_json(data).format_version
            refuse_later_version(path, version, cls.model_fields["format_version"].default)
            return cls.model_validate_json(data, extra=cls.UNKNOWN_KEYS)
        except pydantic.ValidationError as error:
            raise UserError(f"{path} is damaged ({first_fault(error)}). {cls.CURE}") from None


def storable(text: str) -> str:
    """JSON cannot carry a file name that is not UTF-8, so its stray bytes are spelt out."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def refuse_later_version(path: Path, version: int, latest: int) -> None:
    if version > latest:
        raise UserError(f"{path} has format version {version}, from a later release. Upgrade tooltrack.")


def first_fault(error: pydantic.ValidationError) -> str:
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"]))
    message = fault["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
