"""A picture of some pseudo-labels, for a person to look at before trusting what is learnt from them."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from tracker.core.files import atomic_write
from tracker.core.results import UNKNOWN_TOOL
from tracker.records.pipeline import TrainingFrames
from tracker.report.colours import tool_colour
from tracker.self_training.compositing import Composite
from tracker.self_training.pseudo_labels import PSEUDO_LABEL, StoredLabels, cropped
from tracker.self_training.teacher import UNNAMED
from tracker.video.frame import Rgb
from tracker.video.images import decode_image

SHEET = "pseudo_labels.png"
_TILE = (256, 192)
_ACROSS, _MOST_ROWS = 6, 16


def draw_contact_sheet(path: Path, folder: Path, frames: TrainingFrames) -> None:
    """A row for each tool, of frames spread through those that are labelled as showing it."""
    stored, presence = StoredLabels(folder, PSEUDO_LABEL, frames.videos), frames.labels()
    showing = [np.flatnonzero(column == 1) for column in presence.T]
    rows = [each[np.linspace(0, len(each) - 1, _ACROSS).astype(int)] for each in showing if len(each)]

    def tile(frame: int, images: Sequence[bytes], labels: NDArray[np.int64]) -> dict[str, np.ndarray]:
        rgb = cropped(decode_image(images[0]), stored[frame]["view"], _TILE)
        return {"rgb": _drawn(Composite.of(rgb, labels[0], stored[frame]), frames.tools)}

    numbers = tf.data.Dataset.from_tensor_slices(np.concatenate(rows[-_MOST_ROWS:]))
    tiles = frames.dataset(numbers, lambda frame: [frame], tile, {"rgb": tf.TensorSpec(None, tf.uint8)})
    sheet = np.vstack([np.hstack(row["rgb"]) for row in tiles.batch(_ACROSS).as_numpy_iterator()])
    with atomic_write(path) as draft:
        draft.write_bytes(cv2.imencode(".png", sheet[..., ::-1])[1].tobytes())


def _drawn(frame: Composite, tools: tuple[str, ...]) -> Rgb:
    """Each sure instrument with its outline, tip box, point and name; a doubtful one with a grey outline."""
    rgb = frame.rgb.copy()
    for index, each in enumerate(frame.instruments):
        named = each["tool"] != UNNAMED
        colour = (128,) * 3 if not each["sure"] else tool_colour(each["tool"]) if named else (255,) * 3
        edges = cv2.findContours(frame.body(index).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        cv2.drawContours(rgb, edges, -1, colour)
        if each["sure"]:
            x, y, width, height = cv2.boundingRect(frame.tip(index).view(np.uint8))
            cv2.rectangle(rgb, (x, y), (x + width, y + height), colour)
            name = tools[each["tool"]] if named else UNKNOWN_TOOL
            cv2.putText(
                rgb, name, (min(x, _TILE[0] - 70), max(y - 3, 12)), cv2.FONT_HERSHEY_SIMPLEX, 0.45, colour
            )
            if np.isfinite(each["point"]).all():
                cv2.circle(rgb, each["point"].astype(int).tolist(), 3, colour, cv2.FILLED)
    return rgb
