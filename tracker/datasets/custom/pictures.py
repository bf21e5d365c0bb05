"""The pictures that a sheet names, where each stands alone."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from tracker.core.errors import UserError
from tracker.datasets.custom.sheet import Sheet
from tracker.datasets.file_names import FileIndex, image_files
from tracker.datasets.image_files import ImageFiles, fingerprint
from tracker.datasets.labelled import Dataset, LabelledVideo
from tracker.datasets.operations import operations_of


def read_pictures(folder: Path, sheet: Sheet, masks: Path | None) -> Dataset:
    """The pictures of one operation make one video, in which no frame follows another."""
    paths = image_files(folder)
    if masks and masks.resolve() != folder.resolve():  # which have their pictures' names
        inside = {p for p in {path.parent for path in paths} if p.resolve().is_relative_to(masks.resolve())}
        paths = [path for path in paths if path.parent not in inside]
    if not paths:
        raise UserError(f"{folder} holds no pictures. Give the folder that holds them as --data_dir.")
    index = FileIndex(folder, paths)
    rows, unmatched = sheet.match(index)
    for row in list(unmatched.values())[:1]:
        cure = f"{folder} has no such picture. Write a name such as {index.relative(paths[0])}."
        raise sheet.table.bad_cell(row, sheet.name_column, cure)

    named = [path for path in paths if path in rows]
    stated = {path: sheet.stated(rows[path], path.name) for path in named}
    shown = dict(zip(named, operations_of(named, stills=True), strict=True))
    alike = {shown[path]: operation for path, (operation, _) in stated.items() if operation and shown[path]}
    groups: dict[tuple[str, bool], list[Path]] = defaultdict(list)
    nameless = 0
    for path, (operation, split) in stated.items():
        operation = operation or alike.get(shown[path])
        nameless += not (operation or shown[path])
        name = operation or shown[path] or (f"{split} pictures" if split else "pictures")
        groups[name, bool(operation)].append(path)
    if nameless:
        sheet.notes.append(
            f"Nothing tells which operations {nameless:,} of the pictures come from, so they are not "
            "divided. Add a column named operation."
        )
    if len(named) < len(paths) and (
        spare := [p for p in paths if p not in rows and p.parent == named[0].parent]
    ):
        sheet.notes.append(
            f"Not in the sheet, and so left out: {len(spare):,} pictures, such as {spare[0].name}."
        )

    videos = []
    for (name, is_stated), files in sorted(groups.items()):
        own = [row for path in files for row in rows[path]]
        starts = np.cumsum([0, *(len(rows[path]) for path in files[:-1])])
        videos.append(
            LabelledVideo(
                name if is_stated or (name, True) not in groups else f"{name} (by name)",
                name if is_stated else f"pictures/{fingerprint(files)[:16]}",
                sheet.stated_split(own, f"{name}, whose pictures must share a split"),
                ImageFiles(folder, [index.relative(path) for path in files], range(len(files)), 1),
                sheet.rows.merged(np.array(own), starts),
                (1,) * len(files),
            )
        )
    return Dataset(sheet.tools, 1, tuple(videos), tuple(sheet.notes))
