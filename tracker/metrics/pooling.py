"""The scores of many videos: all together, for each source and for each operation."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracker.metrics.boxes import DERIVED, BoxedVideo, score_boxes
from tracker.metrics.masks import MaskComparison, score_masks
from tracker.metrics.resampling import DRAWS
from tracker.metrics.scores import Metrics, Score, Scores, Worst
from tracker.metrics.tool_use import LabelledFrames, score_tool_use


@dataclass(frozen=True, eq=False)
class ScoredVideo:
    """Whatever truth one video has, beside what was reported."""

    source: str
    operation: str
    presence: LabelledFrames | None = None
    boxes: BoxedVideo | None = None
    masks: Sequence[MaskComparison] = ()


def pool(videos: Sequence[ScoredVideo], tools: Sequence[str], draws: int = 0) -> Scores:
    """Counts are summed over the videos. `draws` is the number of resamples for confidence intervals."""
    videos = sorted(videos, key=lambda video: video.operation)
    scores = Scores(frames=0)
    if boxed := [(video.boxes, video.operation) for video in videos if video.boxes]:
        boxes, operations = zip(*boxed, strict=True)
        scores = score_boxes(boxes, tools, draws, operations)
    if labelled := [(video.presence, video.operation) for video in videos if video.presence]:
        frames, operations = zip(*labelled, strict=True)
        presence, intervals = score_tool_use(frames, operations, tools, draws)
        scores = scores.model_copy(
            update={
                "frames": max(scores.frames, sum(int((each.labels >= 0).any(1).sum()) for each in frames)),
                "presence": presence,
                "intervals": intervals | scores.intervals,
            }
        )
    if masked := [frame for video in videos for frame in video.masks]:
        scores = scores.model_copy(update=dict(zip(("masks", "tips"), score_masks(masked), strict=True)))
    return scores


def break_down(videos: Sequence[ScoredVideo], tools: Sequence[str]) -> Metrics:
    """The pooled scores with their intervals, those of each source and operation, and the worst of them."""
    overall = pool(videos, tools, DRAWS)

    def parts(name: Callable[[ScoredVideo], str]) -> dict[str, Scores]:
        groups = defaultdict(list)
        for video in videos:
            groups[name(video)].append(video)
        if len(groups) == 1:
            return dict.fromkeys(groups, overall.model_copy(update={"intervals": {}}))
        return {key: pool(group, tools) for key, group in groups.items()}

    sources, operations = parts(lambda video: video.source), parts(lambda video: video.operation)
    return Metrics(
        **dict(overall),
        tools=tuple(tools),
        notes=tuple(_notes(overall)),
        worst=_worst(overall, sources, operations),
        sources=sources,
        operations=operations,
    )


def _notes(scores: Scores) -> Iterator[str]:
    if scores.derived_ids:
        yield DERIVED
    if scores.presence:
        unranked = {
            tool: use
            for tool, use in scores.presence.reported.items()
            if scores.presence.per_tool[tool] is None
        }
        if never := {tool: use.false_alarms for tool, use in unranked.items() if not use.true_frames}:
            alarms = ", ".join(f"{tool} {count:,}" for tool, count in never.items() if count)
            counted = f" Presence F1 counts the false alarms, in frames: {alarms}." if alarms else ""
            yield f"No frame is labelled as showing {', '.join(never)}, which mAP leaves out.{counted}"
        if always := [tool for tool in unranked if tool not in never]:
            yield f"No frame is labelled as lacking {', '.join(always)}, so only recall can be scored there."


def _worst(overall: Scores, sources: Mapping[str, Scores], operations: Mapping[str, Scores]) -> Worst:
    def f1(scores: Scores) -> Score:
        section = scores.presence if overall.presence else scores.detection
        return section.f1 if section else None

    def lowest(scores: Mapping[str, Score]) -> str | None:
        known = {name: score for name, score in scores.items() if score is not None}
        return min(known, key=known.__getitem__) if len(set(known.values())) > 1 else None

    boxes = overall.detection.per_tool if overall.detection else {}
    tools = overall.presence.reported if overall.presence else boxes
    return Worst(
        by="presence.f1" if overall.presence else "detection.f1",
        tool=lowest({name: each.f1 for name, each in tools.items()}),
        source=lowest({name: f1(each) for name, each in sources.items()}),
        operation=lowest({name: f1(each) for name, each in operations.items()}),
    )
