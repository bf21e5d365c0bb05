"""A stranger's JSON file, read into a type."""

from pathlib import Path

import pydantic

from tracker.core.errors import UserError
from tracker.core.stored import Frozen, first_fault
from tracker.formats.annotation_file import read_plain
from tracker.formats.table import decode_text


def read_json[Contents: Frozen](path: Path, contents: type[Contents], what: str) -> Contents:
    try:
        return contents.model_validate_json(decode_text(read_plain(path), path))
    except pydantic.ValidationError as error:
        raise UserError(f"{path} is not {what} ({first_fault(error)}). Copy it again.") from None
