"""What a saved model says about itself."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from tracker.core.limits import MAX_TOOLS
from tracker.core.stored import Stored
from tracker.model.architecture import Architecture
from tracker.tracking.settings import TrackingSettings


class ModelCard(Stored):
    CURE: ClassVar[str] = "Pass --model a run folder that training has saved a model in, or copy it again."

    format_version: int = 3  # 1 and 2 lack some of `tracking`'s priors, which are then off
    name: str  # the recipe's, such as r_cl_c
    tools: tuple[str, ...] = Field(min_length=1, max_length=MAX_TOOLS)
    architecture: Architecture
    tracking: TrackingSettings
    thresholds: tuple[Annotated[float, Field(ge=0, le=1)], ...]  # the probability at which a tool is present
    fps: float = Field(gt=0)  # of the frames that it was trained on
    operations: tuple[str, ...]  # that it, its parents or its teachers were trained on

    @model_validator(mode="after")
    def _one_threshold_a_tool(self) -> Self:
        if len(self.thresholds) != len(self.tools):
            raise ValueError("there must be one threshold for each tool")
        return self
