"""How a model's maps become tracks."""

from typing import Literal

from pydantic import Field

from tracker.core.stored import Frozen


class TrackingSettings(Frozen):
    localizer: Literal["otsu", "instances"] = Field(
        default="otsu",
        description="The paper's one box a tool (otsu), or every well-supported peak (instances).",
    )
    tracker: Literal["iou", "presence", "assignment"] = Field(
        default="iou",
        description="The paper's baseline (iou) or ConvLSTM (presence) tracker, or ours (assignment).",
    )
    presence_seconds: float = Field(
        default=0,
        ge=0,
        le=60,
        description="How long a tool's presence bears on later frames; 0, as in the paper, for not at all.",
    )
