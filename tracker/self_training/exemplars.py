"""What some tips of each tool look like to a model's names. It carries them, to rehearse in fine-tuning.

A user's few frames seldom show every tool. Without these, a name that they never show would have only
negatives to learn from, and a new name would never be told that the parent's tools are not its own.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from keras import ops
from numpy.typing import NDArray

from tracker.model.network import Network
from tracker.records.pipeline import TrainingFrames
from tracker.self_training.pseudo_labels import TIP, StoredLabels
from tracker.self_training.teacher import Weights
from tracker.training.validation import plain_frames

_MOST_OF_A_TOOL = 120
_PREFIX = "exemplars/"  # of their names, among a teacher's weights


class Exemplars(NamedTuple):
    features: NDArray[np.float16]  # (tips, features): all that `Names` reads at the centre of each
    tools: NDArray[np.int64]

    @classmethod
    def find(cls, network: Network, frames: TrainingFrames, labels: StoredLabels) -> "Exemplars":
        """Among the instruments that the teacher is sure of, spread over the training frames."""
        named = labels.sure_tools()
        tips = [np.argwhere(named == tool) for tool in range(len(frames.tools))]
        chosen = np.concatenate([each[:: len(each) // _MOST_OF_A_TOOL + 1] for each in tips])
        look = tf.function(lambda rgb: _name_inputs(network, rgb[None])[0], autograph=False)
        size = network.architecture.width, network.architecture.height
        features, tools = [], []
        pictures = plain_frames(frames, chosen[:, 0].tolist(), size, crop=True)
        for (frame, index), (rgb, _) in zip(chosen.tolist(), pictures, strict=True):
            parts = labels[frame]["parts"]
            if len(tip := np.argwhere(parts == index + 1 + TIP)):
                centre = (tip.min(axis=0) + tip.max(axis=0) + 1) / 2 / parts.shape
                features.append(look(rgb).numpy()[*(centre * network.grid).astype(int)])
                tools.append(named[frame, index])
        return cls(
            np.array(features, np.float16).reshape(-1, sum(_widths(network))), np.array(tools, np.int64)
        )

    @classmethod
    def inherited(cls, teacher: Weights | None, places: Sequence[int | None]) -> "Exemplars | None":
        """A parent's, if it has any. `places` has each of our tools' place among its own."""
        if not teacher or not len(teacher.get(_PREFIX + "tools", ())):
            return None
        features, tools = (teacher[_PREFIX + name] for name in cls._fields)
        return cls(features, np.array([places.index(tool) for tool in tools.tolist()], np.int64))

    def weights(self) -> dict[str, np.ndarray]:
        return {_PREFIX + name: part for name, part in self._asdict().items()}

    def joined(self, other: "Exemplars") -> "Exemplars":
        return Exemplars(*map(np.concatenate, zip(self, other, strict=True)))

    def logits(self, network: Network) -> Any:
        """(tips, tools): what the network's names make of each."""
        assert network.names
        ends = np.cumsum(_widths(network))
        scales = np.split(self.features.astype(np.float32)[:, None, None], ends[:-1], axis=-1)
        return network.names(tuple(map(tf.constant, scales)))[:, 0, 0]


def rehearsal_loss(logits: Any, answers: NDArray[np.float32]) -> Any:
    """Cross-entropy with the parent's own answers, summed over the tools and averaged over the tips."""
    return ops.sum(ops.binary_crossentropy(answers, logits, from_logits=True)) / len(answers)


def _widths(network: Network) -> list[int]:
    assert network.names
    return [kernel.shape[0] for kernel in network.names.kernels]


def _name_inputs(network: Network, images: Any) -> Any:
    """Each scale on the finest one's grid, side by side."""
    assert network.decoder
    stages = network.backbone(images)
    fine, middle, deep = (ops.cast(x, "float32") for x in (network.decoder(stages), *stages[1:]))
    coarse = ops.concatenate([middle, ops.image.resize(deep, tuple(middle.shape[1:3]))], axis=-1)
    return ops.concatenate([fine, ops.image.resize(coarse, tuple(fine.shape[1:3]))], axis=-1)
