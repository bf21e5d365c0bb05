"""What is in some records, and what should worry their owner before a day of training."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

from tracker.datasets.labelled import Split
from tracker.datasets.operations import linked
from tracker.records.manifest import Manifest, VideoEntry

_RARE = 20  # frames
_NAMES_SHOWN = 12
_WITHOUT = {
    "train": "these records serve only for scoring",
    "val": "nothing here can tell whether training helps",
    "test": "nothing here is left for a final score",
}


def summarise(manifest: Manifest) -> str:
    splits = {split: manifest.split(split) for split in get_args(Split)}
    sizes = [["Split", "Operations", "Videos", "Frames", "Minutes", "Runs", "With boxes", "With masks"]]
    for split, videos in splits.items():
        frames, runs = sum(video.frames for video in videos), sum(len(video.runs) for video in videos)
        counts = (
            len(_by_operation(videos)),
            len(videos),
            frames,
            round(frames / manifest.fps / 60, 1),
            runs,
            sum(v.boxed_frames for v in videos),
            sum(v.masked_frames for v in videos),
        )
        sizes.append([split, *(f"{count:,}" for count in counts)])

    tools = [["Frames showing", *splits, "unknown"]]
    for tool, name in enumerate(manifest.tools):
        unknown = sum(video.frames for video in manifest.videos) - sum(_counts(manifest.videos, tool))
        tools.append([name, *(_share(*_counts(videos, tool)) for videos in splits.values()), f"{unknown:,}"])

    members = "\n".join(f"{split}: {_names(videos)}" for split, videos in splits.items() if videos)
    groups = "\n".join(
        f"One operation, in {group[0].split}: {_names(group)}"
        for group in _by_operation(manifest.videos)
        if len(group) > 1
    )
    if any(video.aliases and video.operation.startswith("recording/") for video in manifest.videos):
        rule = "Files are grouped by their folders and names. If that is wrong, add a column named operation."
        groups = f"{groups}\n{rule}".lstrip()
    warnings = "\n".join(f"Warning: {warning}" for warning in _warnings(manifest))
    title = f"{manifest.dataset}, at {manifest.fps:g} fps"
    return "\n\n".join(filter(None, [title, _aligned(sizes), _aligned(tools), members, groups, warnings]))


def _by_operation(videos: Sequence[VideoEntry]) -> list[list[VideoEntry]]:
    groups = defaultdict(list)
    for operation, video in zip(linked(video.identities for video in videos), videos, strict=True):
        groups[operation].append(video)
    return list(groups.values())


def _counts(videos: Sequence[VideoEntry], tool: int) -> tuple[int, int]:
    return sum(video.positives[tool] for video in videos), sum(video.negatives[tool] for video in videos)


def _share(positives: int, negatives: int) -> str:
    share = f"({positives / (positives + negatives):.0%})" if positives + negatives else ""
    return f"{positives:,} {share:>6}"


def _names(videos: Sequence[VideoEntry]) -> str:
    names = [video.name for video in videos]
    return ", ".join(names if len(names) <= _NAMES_SHOWN else [*names[: _NAMES_SHOWN - 1], "…", names[-1]])


def _warnings(manifest: Manifest) -> Iterator[str]:
    for split in get_args(Split):
        videos = manifest.split(split)
        if not videos:
            yield (
                f"the {split} split is empty, so {_WITHOUT[split]}. "
                f"Add an operation, or name its videos with --{split}_videos."
            )
            continue
        counts = {name: _counts(videos, tool) for tool, name in enumerate(manifest.tools)}
        loss = "learnt" if split == "train" else "scored there"
        if names := [name for name, (shown, _) in counts.items() if not shown]:
            yield f"no {split} frame shows {', '.join(names)}, which cannot be {loss}."
        if names := [name for name, (shown, absent) in counts.items() if shown and not absent]:
            yield (
                f"no {split} frame is known to lack {', '.join(names)}, which cannot be {loss}. "
                "An empty cell means unknown; 0 means absent."
            )
        if split == "train" and (names := [name for name, (shown, _) in counts.items() if 0 < shown < _RARE]):
            yield f"fewer than {_RARE} train frames show {', '.join(names)}, which will be learnt poorly."


def _aligned(rows: list[list[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others, strict=True)]).rstrip()
        for row in rows
    )
