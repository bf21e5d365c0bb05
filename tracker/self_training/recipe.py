"""A recipe with a teacher. Each field is a flag of the same name."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field, model_validator

from tracker.core.stored import Frozen
from tracker.self_training.teacher.settings import Teaching
from tracker.training.recipe import Recipe

STAGES = ("student", "memory")  # of `selftrain`. Each has the recipe of its name in ours/.


class StudentSettings(Frozen):
    paste: float = Field(
        default=0,
        ge=0,
        le=1,
        description="With a teacher: the chance of each of two tools from other frames being pasted in.",
    )
    empty_views: float = Field(
        default=0,
        ge=0,
        le=1,
        description="With a teacher: share of the frames turned into bare tissue or a trocar's inside.",
    )
    presence_weight: float = Field(
        default=1, gt=0, description="With a teacher: weight of the presence loss beside the teacher's."
    )
    mimic_weight: float = Field(
        default=0, ge=0, description="With a teacher: weight of the loss by which the backbone mimics it."
    )


class StudentRecipe(Recipe):
    teaching: Teaching = Teaching()
    student: StudentSettings = StudentSettings()

    @model_validator(mode="after")
    def _has_a_decoder(self) -> Self:
        if not self.architecture.decoder_filters:
            raise ValueError("--teacher needs --decoder_filters above 0")
        return self


def make_recipe(values: Mapping[str, object]) -> Recipe:
    """From flags' values: a student's recipe if they name a teacher, and else a plain one."""
    return (StudentRecipe if values.get("teacher") else Recipe).from_flags(values)
