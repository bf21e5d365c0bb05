"""Model files that are known to be as they were written."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from tracker.core.digests import digest
from tracker.core.errors import UserError
from tracker.core.limits import MAX_MODEL_FILE_BYTES
from tracker.core.stored import Stored

CHECKSUMS = "checksums.json"
BUNDLED, THIN = Path(__file__).with_name("bundled"), Path(__file__).with_name("thin")


class Checksums(Stored):
    CURE: ClassVar[str] = "Copy the model again; for the bundled one, install tooltrack again."

    sha256: dict[str, str]  # by file name. The names are looked up, never opened.


def write_checked(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    Checksums(sha256={name: digest(data) for name, data in files.items()}).write(folder / CHECKSUMS)


def read_checked(path: Path) -> tuple[bytes, str]:
    """A file's contents and their digest. A folder put together by hand may have no checksums."""
    if not own(path).is_file():
        raise UserError(f"{path} does not exist. {Checksums.CURE}")
    if path.stat().st_size > MAX_MODEL_FILE_BYTES:
        raise UserError(
            f"{path} is larger than the limit of {MAX_MODEL_FILE_BYTES >> 30} GB. {Checksums.CURE}"
        )
    data = path.read_bytes()
    found, listing = digest(data), own(path.with_name(CHECKSUMS))
    if listing.exists() and Checksums.read(listing).sha256.get(path.name) != found:
        raise UserError(f"{path} is damaged (it does not match {CHECKSUMS}). {Checksums.CURE}")
    return data, found


def own(path: Path) -> Path:
    """Refuses a link, by which a stranger's model could make us read any file. Installers may link ours."""
    if path.is_symlink() and not path.is_relative_to(BUNDLED.parent):
        raise UserError(f"{path} is a link. Copy the model with its real files, as `cp -rL` does.")
    return path
