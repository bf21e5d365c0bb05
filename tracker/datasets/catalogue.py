"""The data sets that can be read, by name. To add one, write its module and give it a line in READERS."""

import inspect
import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.core.errors import UserError

if TYPE_CHECKING:
    from tracker.datasets.labelled import Dataset

# A reader takes the folder, then any options, each named as its flag. It is imported when it is needed.
READERS = {
    "cholec80": "tracker.datasets.cholec80:read_cholec80",
    "m2cai16": "tracker.datasets.m2cai16:read_m2cai16",
    "cholec80_boxes": "tracker.datasets.cholec80_boxes:read_cholec80_boxes",
    "cholect50": "tracker.datasets.cholect50:read_cholect50",
    "cholectrack20": "tracker.datasets.cholectrack20:read_cholectrack20",
    "custom": "tracker.datasets.custom:read_custom",
}


def dataset_name(spelling: str) -> str:
    """The catalogue's name for `Cholec80-Boxes` and the like."""
    name = spelling.lower().replace("-", "_").removesuffix("_tool_locations")
    if name not in READERS:
        raise UserError(f"--dataset={spelling} is not known. Choose from {', '.join(READERS)}.")
    return name


def read_dataset(name: str, folder: Path, **options: object) -> Dataset:
    """`options` are the readers' keyword arguments, and None where not given."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Give the data set's folder as --data_dir.")
    given = {option: value for option, value in options.items() if value is not None}
    for option in given:
        if not _takes(name, option):
            takers = " or ".join(other for other in READERS if _takes(other, option))
            raise UserError(f"--{option} goes with --dataset={takers}, not {name}. Leave it out.")
    dataset: Dataset = pkgutil.resolve_name(READERS[name])(folder, **given)
    return dataset


def _takes(name: str, option: str) -> bool:
    return option in inspect.signature(pkgutil.resolve_name(READERS[name])).parameters
