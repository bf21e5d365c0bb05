"""The teacher: foreground, then each tool by name, then its tip."""

import cv2
import keras
import numpy as np
from numpy.typing import NDArray

from tracker.self_training.teacher import heads, shapes
from tracker.self_training.teacher.features import COLUMNS, ROWS
from tracker.self_training.teacher.foreground import fit_foreground
from tracker.self_training.teacher.outlines import MOST_TOOLS, OUTLINE, TIP
from tracker.self_training.teacher.settings import Teaching
from tracker.tracking.view import depth_in_view

_BATCH = 10
_FOREGROUND_FRAMES = 400
_SURE, _DOUBTFUL = 0.1, 0.03  # of the support for the best region of the same tool
_FAINTEST = 0.1
_LIKENESS = 0.2  # the share of its probability that a second must keep when no tool is ruled out


class Teacher:
    def __init__(
        self, settings: Teaching, tools: int, whole_tools: set[int], lone_tools: set[int], features: int
    ) -> None:
        keras.utils.set_random_seed(0)
        self._settings, self._tool_count, self._whole = settings, tools, whole_tools
        self._lone = lone_tools | whole_tools
        self._tools, self._tips = heads.tool_head(features, tools), heads.tip_head(features, tools)

    def fit(
        self, features: NDArray[np.float16], thumbnails: NDArray[np.uint8], labels: NDArray[np.int64]
    ) -> None:
        chances = rarity(labels)
        steps = min(self._settings.teacher_steps, 100 + 3 * len(labels))
        batches = np.random.default_rng(0).choice(len(labels), (3, steps, _BATCH), p=chances / chances.sum())
        scout = heads.tool_head(features.shape[-1], self._tool_count)
        heads.fit(
            scout, heads.evidence_loss, lambda frames: (features[frames], labels[frames]), batches[2, ::2]
        )
        some = slice(None, None, -(-len(labels) // _FOREGROUND_FRAMES))
        evidence = [
            _evidence(_logits(scout, cells), shown)
            for cells, shown in zip(features[some], labels[some], strict=True)
        ]
        foreground = fit_foreground(features[some], thumbnails[some], np.stack(evidence))

        def tool_batch(frames: NDArray[np.int64]) -> tuple[np.ndarray, np.ndarray]:
            cells = features[frames].astype(np.float32)
            targets = np.empty((len(frames), ROWS, COLUMNS, self._tool_count + 1), np.float32)
            targets[..., :-1] = labels[frames, None, None]
            targets[..., -1] = cells @ foreground[:-1] + foreground[-1]
            return cells, targets

        heads.fit(self._tools, heads.tool_loss, tool_batch, batches[0])
        tips = np.stack([self._cut_tips(*frame) for frame in zip(features, thumbnails, labels, strict=True)])
        heads.fit(
            self._tips, heads.tip_loss, lambda frames: (features[frames], tips[frames] / 255), batches[1]
        )

    def outline(self, features: NDArray[np.float16], labels: NDArray[np.int64]) -> np.ndarray:
        """One frame's OUTLINE, with at least one instrument for each tool that is present."""
        bodies = shapes.tool_maps(_logits(self._tools, features), labels, blur=1.5)
        logits = _logits(self._tips, features)
        tips, unprompted = (
            shapes.tool_maps(logits, given, blur=1) for given in (labels, np.ones_like(labels))
        )
        found = []
        for tool in np.flatnonzero(labels == 1):
            whole = tool in self._whole
            for tip, support in shapes.pieces(tips[tool], 0.65 if whole else 0.5, whole, tool in self._lone):
                if support >= _DOUBTFUL:
                    # The labels vouch for one of a kind. A second must look like one unprompted.
                    likeness = unprompted[tool][tip].sum() > _LIKENESS * tips[tool][tip].sum()
                    sure = (support == 1 or (support >= _SURE and likeness)) and tips[tool][
                        tip
                    ].max() > _FAINTEST
                    found.append((tool, tip, sure))
        found = sorted(found, key=lambda instrument: not instrument[2])[:MOST_TOOLS]
        outline = np.zeros((), OUTLINE)
        outline["tool"] = -1
        for index, (tool, tip, sure) in enumerate(found):
            outline["tool"][index], outline["sure"][index] = tool, sure
            regions = cv2.connectedComponents(((bodies[tool] > 0.3) | tip).astype(np.uint8))[1]
            outline["parts"][np.isin(regions, regions[tip]) & (outline["parts"] == 0)] = index + 1
        # Small tips go on top, so that a grasper shows in front of a bag.
        for index in np.argsort([-tip.sum() for _, tip, _ in found], kind="stable"):
            outline["parts"][found[index][1]] = index + 1 + TIP
        for index in range(len(found)):
            outline["sure"][index] &= not shapes.rings_the_view(outline["parts"] == index + 1 + TIP)
        return outline

    def _cut_tips(
        self, features: NDArray[np.float16], thumbnail: NDArray[np.uint8], labels: NDArray[np.int64]
    ) -> NDArray[np.uint8]:
        """Tips by geometry alone, which the tip head then smooths by what they look like."""
        bodies, depth = (
            shapes.tool_maps(_logits(self._tools, features), labels, 1.5),
            depth_in_view(thumbnail),
        )
        length = self._settings.tip_length * depth.shape[1]
        tips = np.zeros((ROWS, COLUMNS, self._tool_count), np.uint8)
        for tool in np.flatnonzero(labels == 1):
            whole, covered = tool in self._whole, np.zeros(depth.shape, np.uint8)
            for body, support in shapes.pieces(
                bodies[tool], 0.3 if whole else 0.4, whole, tool in self._lone
            ):
                if support >= _SURE:
                    covered[body if whole else shapes.tip_of(body, depth, length)] = 255
            tips[..., tool] = cv2.resize(covered, (COLUMNS, ROWS), interpolation=cv2.INTER_AREA)
        return tips


def rarity(labels: NDArray[np.int64]) -> NDArray[np.float64]:
    """How much more often to draw each frame, so that rare tools are seen enough."""
    present = labels == 1
    return np.maximum((present / np.sqrt(present.sum(axis=0) + 1)).max(axis=1), 0.5 / np.sqrt(len(labels)))


def _evidence(logits: NDArray[np.float32], labels: NDArray[np.int64]) -> NDArray[np.bool_]:
    """The cells most of the way from the median to the peak, in the map of a tool that is present."""
    maps = logits[..., :-1]
    return (maps > 0.3 * np.median(maps, axis=(0, 1)) + 0.7 * maps.max(axis=(0, 1)))[..., labels == 1].any(
        axis=-1
    )


def _logits(head: keras.Model, features: NDArray[np.float16]) -> NDArray[np.float32]:
    return head.predict_on_batch(features[None].astype(np.float32))[0]
