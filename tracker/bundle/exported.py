"""The network in OpenVINO's intermediate representation (IR), which a finished model keeps by its weights.

openvino/export.json       which network they were made from, and how int8 did against float
openvino/{float,int8}/     features.{xml,bin}, which has no state, and head.{xml,bin}
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from tracker.bundle.checksums import Checksums, own, read_checked, write_checked
from tracker.core.digests import digest
from tracker.core.files import atomic_write
from tracker.core.stored import Frozen, Stored

FOLDER = "openvino"
DESCRIPTION = "export.json"
FILES = ("features.xml", "features.bin", "head.xml", "head.bin")

IRName = Literal["float", "int8"]


class Int8Check(Frozen):
    """int8 against float32, on validation frames."""

    frames: int
    float_map: float | None  # presence mAP; None if no tool is labelled present
    int8_map: float | None
    box_agreement: float  # F1 of one's boxes against the other's
    passed: bool


class Export(Stored):
    CURE: ClassVar[str] = Checksums.CURE

    network: str  # see store.fingerprint
    forms: tuple[IRName, ...]
    check: Int8Check


@dataclass(frozen=True)
class OpenVinoIR:
    """The network's two graphs, in one precision."""

    files: Mapping[str, bytes]  # by the names in FILES
    digest: str
    origin: Path  # for messages

    @classmethod
    def of(cls, files: Mapping[str, bytes], origin: Path) -> OpenVinoIR:
        return cls(files, digest("".join(digest(files[name]) for name in FILES).encode()), origin)


def read_export(model: Path, network: str) -> Export | None:
    """None if training did not get as far, or if the weights or the input size have been changed since."""
    if not own(model / FOLDER).exists():
        return None
    export = Export.read(own(model / FOLDER / DESCRIPTION))
    return export if export.network == network else None


def read_ir(model: Path, name: IRName) -> OpenVinoIR:
    folder = own(model / FOLDER / name)
    contents, digests = zip(*(read_checked(folder / file) for file in FILES), strict=True)
    return OpenVinoIR(dict(zip(FILES, contents, strict=True)), digest("".join(digests).encode()), folder)


def write_export(model: Path, network: str, irs: Mapping[IRName, OpenVinoIR], check: Int8Check) -> None:
    with atomic_write(model / FOLDER) as draft:
        for name, ir in irs.items():
            write_checked(draft / name, ir.files)
        Export(network=network, forms=tuple(irs), check=check).write(draft / DESCRIPTION)
