"""How a model's maps become tracks."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from tracker.core.stored import Frozen
from tracker.core.vocabulary import CHOLEC80_TOOLS, listed_tools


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
    edge_doubt: float = Field(
        default=0,
        ge=0,
        le=20,
        description="Logits taken from a peak at the edge of the view; 0, as in the paper, for none.",
    )
    working_tools: str = Field(
        default="",
        description="Tools that take the hand which could hold a second grasper; separated by commas.",
    )

    def working(self, tools: Sequence[str]) -> set[int]:
        """Where `tools` holds the working ones. Recipes list Cholec80's, which need not be among them."""
        return listed_tools(tools, self.working_tools, "working_tools", CHOLEC80_TOOLS)
