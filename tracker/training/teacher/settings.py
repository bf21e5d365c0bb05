"""Whether a recipe has a teacher, and what the teacher calls a tip."""

from collections.abc import Sequence

from pydantic import Field

from tracker.core.stored import Frozen
from tracker.core.vocabulary import listed_tools


class Teaching(Frozen):
    teacher: str = Field(
        default="",
        description="DINOv2 weights, on huggingface.co or in a .safetensors file; empty for no teacher.",
    )
    teacher_frames: int = Field(
        default=3000, ge=1, description="The most frames that the teacher is fitted to."
    )
    teacher_steps: int = Field(
        default=1000, ge=1, description="The most steps for which each of its heads is fitted."
    )
    tip_length: float = Field(
        default=0.095,
        ge=0,
        le=2,
        description="A tip is its tool's width plus this fraction of the picture's width long.",
    )
    whole_tools: str = Field(
        default="SpecimenBag", description="Tools with no shaft, which are boxed whole; separated by commas."
    )
    lone_tools: str = Field(
        default="Bipolar,Hook,Scissors,Clipper,Irrigator",
        description="Tools of which the teacher outlines only one in a frame; separated by commas.",
    )

    def indices(self, flag: str, tools: Sequence[str]) -> set[int]:
        """Of the tools that a flag lists. Those that it lists by default need not be among `tools`."""
        return listed_tools(tools, getattr(self, flag), flag, Teaching.model_fields[flag].default.split(","))
