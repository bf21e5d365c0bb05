"""A recipe with a teacher. Each field is a flag of the same name."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field, model_validator

from tracker.core.stored import Frozen
from tracker.training.recipe import Recipe

STAGES = ("student", "thin")  # of `selftrain`. Each has the recipe of its name in ours/.


class Teaching(Frozen):
    """All the settings that pseudo-labels depend on."""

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
        description="A tip is its tool's width plus this fraction of a 16:9 picture's width long.",
    )
    learn_boxes: bool = Field(
        default=False, description="Where training frames have true boxes, teach those, not the teacher's."
    )


class StudentSettings(Frozen):
    paste: float = Field(
        default=0,
        ge=0,
        le=1,
        description="The chance of pasting in each of two other frames' tools; with --distil, patches.",
    )
    empty_views: float = Field(
        default=0,
        ge=0,
        le=1,
        description="With a teacher: share of the frames turned into bare tissue or a trocar's inside.",
    )
    most_repeats: int = Field(
        default=1,
        ge=1,
        description="With a teacher: show an operation of few frames up to this often a pass.",
    )
    presence_weight: float = Field(
        default=1, gt=0, description="With a teacher: weight of the presence loss beside the teacher's."
    )
    mimic_weight: float = Field(
        default=0,
        ge=0,
        description="Weight of the loss on the teacher's features or, with --distil, on the parent's.",
    )
    names_only: bool = Field(
        default=False,
        description="Learn only names, and keep how --init_from finds instruments, but for true boxes.",
    )
    anchor_weight: float = Field(
        default=0, ge=0, description="Weight of the squared distance from the weights of --init_from."
    )
    distil: bool = Field(
        default=False,
        description="Learn to copy --init_from, in place of a teacher. It reads no labels.",
    )


class StudentRecipe(Recipe):
    teaching: Teaching = Teaching()
    student: StudentSettings = StudentSettings()

    def unmet_needs(self) -> dict[str, str]:
        needs = super().unmet_needs()
        if self.student.distil:
            needs |= dict.fromkeys([*Teaching.model_fields, "anchor_weight"], "--nodistil")
        return needs | ({"most_repeats": "--variant=r_c"} if self.architecture.recurrent else {})

    @model_validator(mode="after")
    def _finds_whole_instruments(self) -> Self:
        if not (self.architecture.whole_instruments and self.architecture.crop_to_view):
            raise ValueError(
                "--teacher and --distil need --whole_instruments and --crop_to_view, as in ours/student"
            )
        if self.student.names_only and self.student.distil:
            raise ValueError("--names_only learns from labels, so it needs --nodistil")
        if self.student.names_only and self.optimization.frozen_stages < 4:
            raise ValueError(
                "--names_only needs --frozen_stages=4. To let the backbone learn, pass --nonames_only"
            )
        return self


def make_recipe(values: Mapping[str, object]) -> Recipe:
    """From flags' values: a student's recipe if they name a teacher or distil, and else a plain one."""
    return (StudentRecipe if values.get("teacher") or _distils(values) else Recipe).from_flags(values)


def inheriting(
    parent: Mapping[str, object], named: Mapping[str, object], given: Mapping[str, object]
) -> dict[str, object]:
    """A run's flags, from its parent's shape and tracking, a shipped recipe's flags, and the user's."""
    values = {**parent, **named}
    if _distils({**values, **given}):  # a copy must see what its parent sees
        values |= {name: parent[name] for name in parent.keys() - {"backbone"}}
    if parent.get("backbone") == "thin" and values.get("optimizer") == "adam":
        values |= {"optimizer": "muon", "batch_statistics": False}  # or its fitted kernels come undone
    return {**values, **given}


def _distils(values: Mapping[str, object]) -> bool:
    return str(values.get("distil")).lower() == "true"
