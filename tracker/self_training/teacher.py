"""The teacher. It finds a frame's instruments and their tips first, and names them from its labels second."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import keras
import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.special import expit, softmax

from tracker.bundle.checksums import Checksums, own, read_checked, write_checked
from tracker.core.errors import UserError
from tracker.core.files import atomic_write
from tracker.core.stored import refuse_later_version
from tracker.core.tool_facts import ToolFacts
from tracker.self_training import heads, shapes
from tracker.self_training.features import COLUMNS, ROWS
from tracker.self_training.shapes import Map, Mask, Pose, Rgb
from tracker.tracking.view import depth_in_view

UNNAMED = -1
FOLDER, _FILE, _FORMAT_VERSION = "teacher", "teacher.safetensors", 1

_BATCH = 10
_FOREGROUND_FRAMES, _TIP_FRAMES = 500, 1200
_FOREGROUND = 0.27  # the score from which a cell is on an instrument
_LEAST_MATCH = 0.08  # between a shape and a tool that is present
_LIKENESS = 0.7  # the labels vouch for one of a kind; a second must look this much like one, unprompted
_LEAST_SURE_AREA, _FULL_AREA = 120, 500  # pixels

Cells = NDArray[np.float16]  # (ROWS, COLUMNS, components), or a stack of those
Labels = NDArray[np.int64]
Weights = Mapping[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Instrument:
    tool: int  # its place in the vocabulary, or UNNAMED
    body: Mask
    tip: Mask  # the part that is boxed: all of a tool that has no shaft
    pose: Pose | None  # None for such a tool
    sure: bool  # a doubtful instrument is neither taught nor punished


class Teacher:
    """What an instrument looks like is in `foreground` and the tip head. Only the name head knows a tool."""

    def __init__(self, facts: Sequence[ToolFacts], components: int, tip_length: float) -> None:
        keras.utils.set_random_seed(0)
        self._facts = facts
        self._tip_length = tip_length * shapes.SIZE[1] * 16 / 9
        self._names, self._tips = heads.name_head(components, len(facts)), heads.tip_head(components)
        # Two linear maps of a cell's features: to instruments, and to anything that a label speaks of.
        self._foreground, self._labelled = np.zeros((2, components + 1), np.float32)

    def weights(self) -> dict[str, np.ndarray]:
        named = {"foreground": self._foreground, "labelled": self._labelled}
        for name, head in (("names", self._names), ("tips", self._tips)):
            named |= {f"{name}/{index}": weight for index, weight in enumerate(head.get_weights())}
        return named

    def inherit(self, weights: Weights, sources: Sequence[int | None]) -> None:
        """`sources` has the place of each of our tools among the other teacher's, or None for a new one."""
        self._foreground, self._labelled = weights["foreground"], weights["labelled"]
        self._tips.set_weights([weights[f"tips/{index}"] for index in range(len(self._tips.weights))])
        last = self._names.get_weights()[2:]
        for mine, theirs in zip(last, (weights["names/2"], weights["names/3"]), strict=True):
            for tool, source in enumerate([*sources, -1]):
                mine[..., tool] = theirs[..., :-1].mean(axis=-1) if source is None else theirs[..., source]
        self._names.set_weights([weights["names/0"], weights["names/1"], *last])

    def fit(self, features: Cells, pictures: NDArray[np.uint8], labels: Labels, most_steps: int) -> None:
        """A teacher that has inherited keeps what it knows of instruments, and learns only their names."""
        chances, fresh = rarity(labels), not self._foreground.any()
        steps = min(most_steps, 100 + 3 * len(labels))
        batches = np.random.default_rng(0).choice(len(labels), (3, steps, _BATCH), p=chances / chances.sum())
        if fresh:
            self._fit_foreground(features, pictures, labels, batches[2, ::2])

        def name_batch(frames: NDArray[np.int64]) -> tuple[np.ndarray, np.ndarray]:
            cells = features[frames].astype(np.float32)
            targets = np.empty((len(frames), ROWS, COLUMNS, len(self._facts) + 1), np.float32)
            targets[..., :-1], targets[..., -1] = labels[frames, None, None], _score(self._labelled, cells)
            return cells, targets

        heads.fit(self._names, heads.name_loss, name_batch, batches[0], 5e-3 if fresh else 1e-3)
        if fresh:
            # Tips are cut by geometry alone, and the head evens out the mistakes by what tips look like.
            some = np.unique(batches[1].ravel()[: 2 * _TIP_FRAMES])[:, None]
            covered = np.stack([self._cut_tips(features[at], pictures[at], labels[at]) for (at,) in some])
            drawn = np.random.default_rng(0).integers(len(some), size=batches[1].shape)
            heads.fit(self._tips, heads.tip_loss, lambda at: (features[some[at, 0]], covered[at]), drawn)

    def label(
        self, features: Cells, rgb: Rgb, labels: Labels, unlisted: Collection[int] = ()
    ) -> list[Instrument]:
        """One frame's instruments. `rgb` is its view at `shapes.SIZE`, and a negative label is unknown.

        `unlisted` are a parent's tools that no label speaks of. Their looks alone name them, so that a new
        tool's name is taught that they are not its own.
        """
        depth = depth_in_view(rgb)
        likelihood = _enlarged(expit(_logits(self._tips, features)[..., 0]))
        found = self._instruments(features, rgb, labels, depth, unlisted)
        for index, instrument in enumerate(found):
            if instrument.pose:
                tip = shapes.strongest_region((likelihood + 1e-6) * instrument.body, 0.5)
                found[index] = replace(instrument, tip=tip, pose=shapes.pose_of(instrument.body, depth, tip))
        return found

    def _fit_foreground(
        self, features: Cells, pictures: NDArray[np.uint8], labels: Labels, batches: NDArray[np.int64]
    ) -> None:
        some = slice(None, None, -(-len(labels) // _FOREGROUND_FRAMES))
        pale = heads.pale_cells(pictures[some])
        self._labelled = self._foreground = heads.fit_foreground(features[some], pale)
        whole = [tool for tool, facts in enumerate(self._facts) if not facts.shaft]
        if (labels[:, whole] == 1).any():
            # A bag looks unlike any shaft, so only the labels lead to it. They are not used otherwise: in a
            # few videos they would lead as well to the anatomy that goes with each tool.
            scout = heads.name_head(features.shape[-1], len(self._facts))
            heads.fit(scout, heads.evidence_loss, lambda frames: (features[frames], labels[frames]), batches)
            evidence = [
                _evidence(_logits(scout, cells), shown)
                for cells, shown in zip(features[some], labels[some], strict=True)
            ]
            self._labelled = heads.fit_foreground(features[some], np.stack(evidence) + 0.1 * pale)

    def _cut_tips(self, features: Cells, rgb: Rgb, labels: Labels) -> Map:
        covered = np.zeros(rgb.shape[:2], np.float32)
        for instrument in self._instruments(features, rgb, labels, depth_in_view(rgb)):
            covered[instrument.tip] = instrument.sure
        return cv2.resize(covered, (COLUMNS, ROWS), interpolation=cv2.INTER_AREA)[..., None]

    def _instruments(
        self, features: Cells, rgb: Rgb, labels: Labels, depth: Map, unlisted: Collection[int] = ()
    ) -> list[Instrument]:
        logits, score = _logits(self._names, features), _enlarged(_score(self._foreground, features))
        unprompted = _enlarged(softmax(logits[..., :-1], axis=-1)).reshape(*depth.shape, -1) + 1e-4
        prompted = unprompted * (labels != 0)
        prompted /= prompted.sum(axis=-1, keepdims=True) + 1e-9
        foreground = shapes.snapped((score > _FOREGROUND) & (depth > 0), rgb) & (depth > 0)
        found, wanted = [], []
        for tool in np.flatnonzero(labels == 1).tolist():
            if self._facts[tool].shaft:
                wanted.append(tool)
                continue
            votes = prompted[..., tool]
            probability = cv2.GaussianBlur(votes * _enlarged(expit(logits[..., -1])), (0, 0), 6) + 1e-9
            body = shapes.strongest_region(probability, 0.3, bridge=11)  # other tools may cross it
            found.append(Instrument(tool, body, body, None, bool(probability.max() > 0.1)))
            foreground &= ~body | (cv2.GaussianBlur(votes, (0, 0), 3) < 0.4)

        bodies = shapes.separate(foreground, depth)
        poses = [shapes.pose_of(body, depth) for body in bodies]
        tips = [shapes.cut_tip(*each, self._tip_length) for each in zip(bodies, poses, strict=True)]
        match = np.zeros((len(bodies), len(wanted)))
        for index, (body, tip) in enumerate(zip(bodies, tips, strict=True)):
            weight = min(1, body.sum() / _FULL_AREA) ** 0.5 * (1 if shapes.enters(body, depth) else 0.5)
            match[index] = weight * prompted[tip][:, wanted].mean(axis=0)
        pairs = zip(*linear_sum_assignment(-match), strict=True)
        names = {index: wanted[column] for index, column in pairs if match[index, column] > _LEAST_MATCH}
        missing = [tool for tool in wanted if tool not in names.values()]
        for index, (body, tip, pose) in enumerate(zip(bodies, tips, poses, strict=True)):
            tool, sure = names.get(index, UNNAMED), True
            if tool == UNNAMED:
                looks = unprompted[tip].mean(axis=0)
                sure = bool(
                    shapes.enters(body, depth) and body.sum() > _LEAST_SURE_AREA and score[body].mean() > 0.45
                )
                like = int(looks.argmax())
                allowed = like in unlisted or (like in wanted and self._facts[like].several)
                if allowed and self._facts[like].shaft and looks[like] > _LIKENESS:
                    tool = like
            # Much of a tool that was not found means two instruments that could not be cut apart.
            joined = tool != UNNAMED and prompted[body][:, missing].sum(axis=1).mean() > 0.25
            found.append(
                Instrument(tool, body, tip, pose, sure and not (joined or shapes.rings_the_view(body)))
            )
        return found


def write_teacher(folder: Path, weights: Weights) -> None:
    """Into a model's folder, or that of some pseudo-labels."""
    tensors = {name: np.ascontiguousarray(weight) for name, weight in weights.items()}
    with atomic_write(folder / FOLDER) as draft:
        write_checked(
            draft, {_FILE: safetensors.numpy.save(tensors | {"version": np.array([_FORMAT_VERSION])})}
        )


def read_teacher(folder: Path) -> dict[str, np.ndarray] | None:
    """None if `folder` holds no teacher, as the models of the paper and of earlier releases do not."""
    if not own(folder / FOLDER).is_dir():
        return None
    path = folder / FOLDER / _FILE
    try:
        weights = safetensors.numpy.load(read_checked(path)[0])
        refuse_later_version(path, int(weights.pop("version")[0]), _FORMAT_VERSION)
    except (safetensors.SafetensorError, KeyError) as error:
        raise UserError(f"{path} is damaged ({error}). {Checksums.CURE}") from None
    return weights


def rarity(labels: Labels) -> NDArray[np.float64]:
    """How much more often to draw each frame, so that rare tools are seen enough."""
    present = labels == 1
    return np.maximum((present / np.sqrt(present.sum(axis=0) + 1)).max(axis=1), 0.5 / np.sqrt(len(labels)))


def _evidence(logits: NDArray[np.float32], labels: Labels) -> Mask:
    """The cells most of the way from the median to the peak, in the map of a tool that is present."""
    maps = logits[..., :-1]
    high = maps > 0.3 * np.median(maps, axis=(0, 1)) + 0.7 * maps.max(axis=(0, 1))
    return high[..., labels == 1].any(axis=-1)


def _score(weights: NDArray[np.float32], features: NDArray[np.floating]) -> Map:
    return features.astype(np.float32, copy=False) @ weights[:-1] + weights[-1]


def _logits(head: keras.Model, features: Cells) -> NDArray[np.float32]:
    return head.predict_on_batch(features[None].astype(np.float32))[0]


def _enlarged(cells: NDArray[np.floating]) -> Map:
    planes = [cv2.resize(plane, shapes.SIZE) for plane in np.moveaxis(np.atleast_3d(cells), -1, 0)]
    return np.dstack(planes) if cells.ndim == 3 else planes[0]
