"""Which videos train, validate and test."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from tracker.core.errors import UserError
from tracker.datasets.labelled import LabelledVideo, Split
from tracker.datasets.operations import linked

SHARES: dict[Split, float] = {"train": 0.7, "val": 0.15, "test": 0.15}

_ATTEMPTS = 2000


def assign_splits(videos: Sequence[LabelledVideo], named: Mapping[Split, Sequence[str]]) -> dict[str, Split]:
    """The split of each video that gets one. The videos of one operation never get two.

    A split that is `named` holds just those videos, and the others keep the data set's own choice. Unless
    that includes what to train on, the remaining operations are shared among the remaining splits.
    """
    splits = _named_splits(videos, named)
    operations = dict(zip(videos, linked(video.identities for video in videos), strict=True))
    taken = {operations[video] for video in videos if video.name in splits}
    rest = [video for video in videos if operations[video] not in taken and not video.only_if_named]
    own = {operations[video]: video.split for video in rest if video.split}
    free = [split for split in SHARES if split not in named]
    splits |= {v.name: split for v in rest if (split := v.split or own.get(operations[v])) in free and split}
    chosen = {video.split for video in videos}
    if "train" not in chosen and (unused := [split for split in free if split not in chosen]):
        splits |= _share({v: operations[v] for v in rest if operations[v] not in own}, unused)
    if not splits:
        raise UserError("No video is in any split. Name some with --train_videos or --test_videos.")
    first: dict[int, str] = {}
    for video in videos:
        if video.name in splits:
            twin = first.setdefault(operations[video], video.name)
            if splits[twin] != splits[video.name]:
                raise UserError(
                    f"{twin} ({splits[twin]}) and {video.name} ({splits[video.name]}) are taken for one "
                    "operation. Put them in one split, or tell them apart in a column named operation."
                )
    return splits


def _named_splits(videos: Sequence[LabelledVideo], named: Mapping[Split, Sequence[str]]) -> dict[str, Split]:
    splits: dict[str, Split] = {}
    for split, names in named.items():
        for name in names:
            video = _find([video.name for video in videos], name.strip(), f"--{split}_videos")
            if splits.setdefault(video, split) != split:
                raise UserError(
                    f"{video} is in both --{splits[video]}_videos and --{split}_videos. Keep one."
                )
    return splits


def _find(names: list[str], name: str, flag: str) -> str:
    for wanted in (name, name.rpartition(".")[0]):  # with or without a suffix
        matches = [wanted] if wanted in names else [n for n in names if n.casefold() == wanted.casefold()]
        if len(matches) == 1:
            return matches[0]
    listing = ", ".join(names[:10]) + (", …" if len(names) > 10 else "")
    raise UserError(f"{flag} names {name!r}, which is not among the labelled videos. They are {listing}.")


def _share(videos: Mapping[LabelledVideo, int], splits: list[Split]) -> dict[str, Split]:
    """Shares out `videos`, which are given with their operations."""
    operations = {operation: place for place, operation in enumerate(dict.fromkeys(videos.values()))}
    if not operations:
        return {}
    counts = np.zeros((2, len(operations), next(iter(videos)).presence.shape[1]))
    for video, operation in videos.items():
        counts[:, operations[operation]] += [(video.presence == label).sum(axis=0) for label in (1, 0)]
    shared = share_operations(counts[0], splits, counts[1])
    return {video.name: shared[operations[operation]] for video, operation in videos.items()}


def share_operations(
    positives: NDArray[np.number], splits: Sequence[Split], negatives: NDArray[np.number] | None = None
) -> list[Split]:
    """A split for each operation, given its frames with and without each tool, as (operations, tools).

    Where operations are few, the last split is given up if only then can every tool be learnt.
    """
    counts = np.array([positives, np.zeros_like(positives) if negatives is None else negatives], np.float64)
    for count in range(min(len(splits), len(positives)), 0, -1):
        draw = _best_draw(counts, np.array([SHARES[split] for split in splits[:count]]))
        if splits[0] != "train" or np.array_equal(counts[:, draw == 0].any(axis=1), counts.any(axis=1)):
            return [splits[place] for place in draw]
    return []


def _best_draw(counts: NDArray[np.float64], shares: NDArray[np.float64]) -> NDArray[np.intp]:
    """Each operation's split, given `counts` of frames: (with and without the tool, operations, tools).

    The best of many seeded draws. The first split should have frames with and without every tool, then so
    should the others, and then each should have its share of every tool.
    """
    shares = shares / shares.sum()
    sizes = np.maximum(1, np.floor(shares * counts.shape[1] + 0.4).astype(int))
    sizes[0] = counts.shape[1] - sizes[1:].sum()
    places = np.repeat(np.arange(len(shares)), sizes)

    def cost(draw: NDArray[np.intp]) -> tuple[float, ...]:
        shared = np.eye(len(shares))[draw].T @ counts
        missing = (shared == 0).sum(axis=2)
        unfairness = np.abs(shared[0] / np.maximum(1, counts[0].sum(axis=0)) - shares[:, None]).sum()
        return *missing[:, 0], *missing.sum(axis=1), round(float(unfairness), 9)

    random = np.random.RandomState(0)  # whose stream, unlike Generator's, no NumPy release may change
    return min([places, *(random.permutation(places) for _ in range(_ATTEMPTS))], key=cost)
