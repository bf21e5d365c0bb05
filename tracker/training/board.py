"""What TensorBoard shows."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np
import tensorflow as tf

_TILE_WIDTH = 256
_MOST_TOOLS = 12


class Board:
    def __init__(self, folder: Path) -> None:
        self._writer = tf.summary.create_file_writer(str(folder))

    def scalars(self, values: Mapping[str, float | None], step: int) -> None:
        with self._writer.as_default(step):
            for name, value in values.items():
                if value is not None:
                    tf.summary.scalar(name, value)

    def heat_maps(
        self, pictures: Sequence[tuple[np.ndarray, np.ndarray]], tools: Sequence[str], step: int
    ) -> None:
        """A row for each frame and its maps, and a column for each tool."""
        rows = [
            np.hstack([_tile(rgb, maps[..., index], tool) for index, tool in enumerate(tools[:_MOST_TOOLS])])
            for rgb, maps in pictures
        ]
        with self._writer.as_default(step):
            tf.summary.image("val/heat_maps", np.vstack(rows)[None])
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()


def _tile(rgb: np.ndarray, logits: np.ndarray, tool: str) -> np.ndarray:
    size = (_TILE_WIDTH, max(1, _TILE_WIDTH * rgb.shape[0] // rgb.shape[1]))
    heat = 127.5 * (1 + np.tanh(cv2.resize(logits, size) / 2))
    colours = cv2.applyColorMap(heat.astype(np.uint8), cv2.COLORMAP_INFERNO)[..., ::-1]
    tile = cv2.addWeighted(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), 0.6, colours, 0.5, 0)
    return cv2.putText(tile, tool, (4, 14), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (255, 255, 255))
