"""The contents of metrics.json. Scores are fractions; None means that there was nothing to score."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from tracker.core.stored import Frozen, Stored
from tracker.core.vocabulary import tool_index

METRICS = "metrics.json"
THRESHOLDS = ("0.3", "0.5", "0.7")  # Θ, §5.3

Score = float | None


class Interval(Frozen):
    """95% of the resampled scores lie within it."""

    low: float
    high: float
    resampled: str  # what was drawn, such as "30 operations"


class ToolUse(Frozen):
    """One tool, as tracking reports it and as it is labelled, on the frames where its label is known."""

    precision: Score
    recall: Score
    f1: Score
    true_frames: int
    reported_frames: int
    false_alarms: int  # frames
    true_seconds: float
    reported_seconds: float
    true_entries: int  # times that it is absent in one labelled frame and present in the next
    reported_entries: int
    mistaken_for: dict[str, int]  # frames in which it is missed and that tool wrongly reported, most first


class PresenceScores(Frozen):
    map: Score  # this and `per_tool` are average precision, of the probabilities
    per_tool: dict[str, Score]
    f1: Score = None  # this and the rest are of the tracks, pooled over tools
    precision: Score = None
    recall: Score = None
    reported: dict[str, ToolUse] = Field(default_factory=dict)


class MaskScores(Frozen):
    """Reported outlines against true instrument masks, pooled over pixels."""

    iou: Score
    precision: Score
    recall: Score
    frames: int


class TipScores(Frozen):
    """Reported tips against the far ends of true instrument masks."""

    median_distance: Score  # in picture widths, to the nearest tip, over the frames that report any
    without_tip: Score  # the share of far ends whose frame reports no tip
    found: Score  # the share of all far ends that have a tip within `masks.NEAR_TIP`
    far_ends: int


class Localization(Frozen):
    mean: Score
    per_tool: dict[str, Score]


class Clear(Frozen):
    mota: Score
    motp: Score  # mean IoU of the matches
    id_switches: int
    false_positives: int
    misses: int
    truth_boxes: int


class Tracking(Clear):
    per_tool: dict[str, Clear]

    def without(self, tools: Sequence[str]) -> tuple[Score, Score]:
        """MOTP and MOTA, pooled over the other tools."""
        kept = [clear for tool, clear in self.per_tool.items() if tool_index(tools, tool) is None]
        true, misses = sum(each.truth_boxes for each in kept), sum(each.misses for each in kept)
        errors = misses + sum(each.false_positives + each.id_switches for each in kept)
        overlap = sum((each.motp or 0) * (each.truth_boxes - each.misses) for each in kept)
        return overlap / (true - misses) if true > misses else None, 1 - errors / true if true else None


class Instances(Frozen):
    f1: Score  # this, precision, recall and both_found are at IoU 0.3
    precision: Score
    recall: Score
    ap50: Score
    both_found: Score
    frames_with_two: int


class DetectionScores(Instances):
    per_tool: dict[str, Instances]


class Association(Frozen):
    hota: Score
    deta: Score
    assa: Score
    idf1: Score


class Identity(Association):
    per_tool: dict[str, Association]


class Scores(Frozen):
    """Of any set of frames: all that were scored, one source's or one operation's."""

    frames: int
    boxed_frames: int = 0
    derived_ids: bool = False
    presence: PresenceScores | None = None
    masks: MaskScores | None = None
    tips: TipScores | None = None
    localization: Localization | None = None
    tracking: dict[str, Tracking] | None = None  # by Θ
    detection: DetectionScores | None = None
    identity: Identity | None = None
    intervals: dict[str, Interval] = Field(default_factory=dict)  # by place here, such as "presence.map"

    @model_validator(mode="after")
    def _every_threshold(self) -> Self:
        if self.tracking is not None and set(self.tracking) != set(THRESHOLDS):
            raise ValueError(f"tracking must have the keys {', '.join(THRESHOLDS)}")
        return self


class Worst(Frozen):
    """The names with the lowest `by`. None where none scores lower than another."""

    by: Literal["presence.f1", "detection.f1"]
    tool: str | None
    source: str | None
    operation: str | None


class Metrics(Scores, Stored):
    CURE: ClassVar[str] = "Pass a folder that `tooltrack evaluate` or `tooltrack score` has written."

    format_version: int = 2  # 1 has no scores of tracked presence, masks, tips, sources or operations
    name: str = ""  # of the model, or of the file of tracks
    data: str = ""  # what it was scored on
    tools: tuple[str, ...]
    notes: tuple[str, ...] = ()
    worst: Worst | None = None
    sources: dict[str, Scores] = Field(default_factory=dict)  # by records folder
    operations: dict[str, Scores] = Field(default_factory=dict)
    inputs: dict[str, str] = Field(default_factory=dict)  # digests and flags: all that made the scores


def mean_score(scores: Iterable[Score]) -> Score:
    known = [score for score in scores if score is not None]
    return sum(known) / len(known) if known else None
