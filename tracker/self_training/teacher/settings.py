"""Whether a recipe has a teacher, and what the teacher calls a tip."""

from pydantic import Field

from tracker.core.stored import Frozen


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
