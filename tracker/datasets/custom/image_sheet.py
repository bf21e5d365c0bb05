"""A sheet with a row for each picture that stands alone, and a column for each tool."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from tracker.datasets.custom import cells
from tracker.datasets.custom.frame_sheet import merged, read_presence
from tracker.datasets.custom.operations import operation_name, with_stated
from tracker.datasets.file_names import FileIndex, image_files
from tracker.datasets.image_files import ImageFiles
from tracker.datasets.labelled import Dataset, LabelledVideo
from tracker.formats.table import Table


def read_image_sheet(folder: Path, table: Table) -> Dataset:
    """The pictures of one operation make one video, in which no frame follows another."""
    tools, presence, notes = read_presence(table)
    paths = image_files(folder)
    index, order = FileIndex(folder, paths), {path: place for place, path in enumerate(paths)}
    column, stated = table.column(cells.IMAGE), table.find(cells.OPERATION)
    groups: dict[str, dict[Path, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, cell in enumerate(table.texts(column)):
        found = index.find(cell)
        if len(found) != 1:
            raise table.bad_cell(row, column, f"{folder} has no such picture, or several.")
        groups[operation_name(table.columns[stated][row]) if stated is not None else "pictures"][
            found[0]
        ].append(row)
    videos = []
    for operation, pictures in sorted(groups.items()):
        files = sorted(pictures, key=order.__getitem__)
        rows = [row for path in files for row in pictures[path]]
        starts = np.cumsum([0, *(len(pictures[path]) for path in files[:-1])])
        footage = ImageFiles(folder, [str(path.relative_to(folder)) for path in files], range(len(files)), 1)
        labels = merged(table, tools, presence, np.array(rows), starts)
        video = LabelledVideo(operation, operation, None, footage, labels, (1,) * len(files), stills=True)
        videos.append(with_stated(table, rows, video))
    return Dataset(tools, 1, tuple(videos), notes)
