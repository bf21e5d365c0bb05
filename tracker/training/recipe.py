"""Everything that decides what a run learns. Each field is a flag of the same name."""

from collections.abc import Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Literal, Self

import pydantic
from pydantic import Field, model_validator

from tracker.core.errors import UserError
from tracker.core.stored import Frozen, first_fault
from tracker.core.tool_facts import KNOWN_TOOLS, ToolFacts
from tracker.core.vocabulary import listed_tools
from tracker.model.architecture import Architecture
from tracker.model.backbones import BACKBONES
from tracker.records.augment import Augmentation
from tracker.tracking.settings import TrackingSettings

# A wheel holds configs/ inside the package; a checkout holds it beside the package.
_PACKAGE = Path(str(resources.files("tracker")))
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"

# Each takes (logits, labels, class_weights), and is named here so that reading a recipe imports no Keras.
LOSSES = {"cross_entropy": "tracker.model.losses:presence_loss"}


class Optimization(Frozen):
    epochs: int = Field(default=160, ge=1, description="How many epochs to train for.")
    steps_per_epoch: int = Field(
        default=0, ge=0, description="Steps between validations; 0 for one pass over the data."
    )
    batch_size: int = Field(
        default=16, ge=1, description="Frames, or clips with a ConvLSTM, in a step, over all replicas."
    )
    unroll: int = Field(
        default=1, ge=1, le=256, description="Frames in a clip, through which gradients flow."
    )
    longest_run: int = Field(
        default=0,
        ge=0,
        description="Cut videos into runs this long, each shuffled and augmented apart; 0 for no cuts.",
    )
    shortest_run: int = Field(
        default=1, ge=1, description="Leave out runs of fewer frames, which have little past to learn from."
    )
    loss: str = Field(
        default="cross_entropy", description=f"<{'|'.join(LOSSES)}>: The loss on presence labels."
    )
    optimizer: Literal["momentum", "adam", "muon"] = Field(
        default="momentum",
        description="The update rule. muon is for the backbone's kernels, with Adam for the rest.",
    )
    momentum: float = Field(default=0.9, ge=0, lt=1, description="Momentum, or Adam's first decay.")
    backbone_rate: float = Field(default=1e-3, ge=0, description="Learning rate of the backbone.")
    head_rate: float = Field(
        default=3e-3, ge=0, description="Learning rate of the layer C, and of a decoder."
    )
    naming_rate: float = Field(
        default=0, ge=0, description="Learning rate of whole instruments' names; 0 for --head_rate."
    )
    lstm_rate: float = Field(default=1e-3, ge=0, description="Learning rate of the ConvLSTM.")
    schedule: Literal["steps", "exponential", "cosine"] = Field(
        default="steps", description="How the rates fall."
    )
    milestones: tuple[int, ...] = Field(
        default=(60, 100), description="Epochs at which `steps` divides the rates by 10."
    )
    decay: float = Field(
        default=0.96, gt=0, le=1, description="What `exponential` multiplies the rates by, each epoch."
    )
    warmup_steps: int = Field(default=0, ge=0, description="Steps over which the rates rise from zero.")
    l2: float = Field(
        default=1e-4, ge=0, description="The loss gains this × half the sum of squares of the kernels."
    )
    frozen_stages: int = Field(
        default=0, ge=0, le=4, description="Backbone stages, with the stem, that do not learn."
    )
    batch_statistics: bool = Field(
        default=True,
        description="Normalise by each batch in the stages that learn, not by the stored statistics.",
    )
    precision: Literal["auto", "float32", "mixed_bfloat16"] = Field(
        default="auto", description="auto is mixed_bfloat16 where the hardware has it."
    )
    seed: int = Field(
        default=0, ge=0, lt=2**31, description="Fixes the first weights, the order and the augmentation."
    )
    imagenet_weights: str | None = Field(
        default=None,
        description="A model on huggingface.co, a .safetensors file, or empty for none. "
        "By default, the backbone's own.",
    )
    val_frames: int = Field(
        default=0, ge=0, description="Validate on about this many frames, evenly spread; 0 for all."
    )
    keep: Literal["best_map", "last"] = Field(
        default="best_map",
        description="Which epoch becomes the run's best model: the top validation mAP, or the last.",
    )
    tune_thresholds: bool = Field(
        default=False,
        description="Choose each tool's threshold on validation presence labels, in place of 0.5.",
    )


class ToolLists(Frozen):
    whole_tools: str | None = Field(
        default=None,
        description="Tools with no shaft, which are boxed whole; separated by commas. "
        "By default, those that the parent model or tooltrack knows to be so.",
    )
    lone_tools: str | None = Field(
        default=None,
        description="Tools of which only one can be in view; separated by commas. The default is likewise.",
    )

    def facts(self, tools: Sequence[str], known: Sequence[ToolFacts]) -> tuple[ToolFacts, ...]:
        """What is `known` of each of `tools`, but for what these lists say."""
        facts = [each.model_dump() for each in known]
        for flag, fact in (("whole_tools", "shaft"), ("lone_tools", "several")):
            if (names := getattr(self, flag)) is not None:
                listed = listed_tools(tools, names, flag, list(KNOWN_TOOLS))
                facts = [each | {fact: index not in listed} for index, each in enumerate(facts)]
        return tuple(ToolFacts(**each) for each in facts)


class Recipe(Frozen):
    """A method with settings of its own is a subclass, with more parts."""

    name: str
    architecture: Architecture = Architecture()
    tools: ToolLists = ToolLists()
    tracking: TrackingSettings = TrackingSettings()
    augmentation: Augmentation = Augmentation()
    optimization: Optimization = Optimization()

    @classmethod
    def parts(cls) -> dict[str, type[Frozen]]:
        return {part: type(field.default) for part, field in cls.model_fields.items() if part != "name"}

    @classmethod
    def from_flags(cls, values: Mapping[str, object]) -> Self:
        """From flags' values, by name. Fields that are not given take their defaults."""
        values = dict(values)
        if isinstance(milestones := values.get("milestones"), str):
            values["milestones"] = milestones.replace(",", " ").split()
        if backbone := BACKBONES.get(str(values.get("backbone", Architecture().backbone))):
            values.setdefault("imagenet_weights", backbone.imagenet_weights)
        parts = {}
        for part, kind in cls.parts().items():
            try:
                parts[part] = kind(**{name: values[name] for name in kind.model_fields if name in values})
            except pydantic.ValidationError as error:
                raise UserError(f"--{first_fault(error)}.") from None
        try:
            return cls.model_validate({"name": values.get("name") or values.get("variant", "r_c"), **parts})
        except pydantic.ValidationError as error:
            raise UserError(f"{first_fault(error)}.") from None

    def flags(self) -> dict[str, object]:
        """Every setting but the name, by its flag, as JSON holds it."""
        parts = self.model_dump(mode="json", exclude={"name"})
        return {flag: value for part in parts.values() for flag, value in part.items()}

    def unmet_needs(self) -> dict[str, str]:
        """The flags that have no effect beside the other settings, each with what it needs."""
        shape, settings, changes = self.architecture, self.optimization, self.augmentation
        needs = {
            "--schedule=steps": (settings.schedule == "steps", ["milestones"]),
            "--schedule=exponential": (settings.schedule == "exponential", ["decay"]),
            "a --variant with a ConvLSTM": (shape.recurrent, ["lstm_rate", "longest_run", "shortest_run"]),
            "--whole_instruments": (shape.whole_instruments, ["naming_rate"]),
            "--variant=r_cl_c": (shape.variant == "r_cl_c", ["lstm_filters"]),
            "--unroll above 1": (settings.unroll > 1, ["still_motion"]),
            "--frozen_stages below 4": (settings.frozen_stages < 4, ["backbone_rate", "batch_statistics"]),
            "--masked_frames above 0": (changes.masked_frames > 0, ["masked_patches"]),
            "--output_stride below 32": (shape.output_stride < 32, ["dilated"]),
        }
        return {flag: need for need, (met, flags) in needs.items() if not met for flag in flags}

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.optimization.loss not in LOSSES:
            raise ValueError(f"--loss: choose from {', '.join(LOSSES)}")
        if self.optimization.unroll > 1 and not self.architecture.recurrent:
            raise ValueError("--unroll above 1 needs a --variant with a ConvLSTM")
        if self.tracking.localizer == "instances" and not self.architecture.decoder_filters:
            raise ValueError("--localizer=instances needs --decoder_filters above 0")
        return self


def recipe_names() -> list[str]:
    return sorted(path.relative_to(CONFIGS).with_suffix("").as_posix() for path in CONFIGS.rglob("*.cfg"))


def stated_values(name: str) -> dict[str, str]:
    """The flags in a shipped recipe's own file, each of which is written --name=value."""
    if name not in recipe_names():
        raise UserError(f"There is no recipe {name!r}. Choose from {', '.join(recipe_names())}.")
    lines = (CONFIGS / f"{name}.cfg").read_text(encoding="utf-8").splitlines()
    return dict(line.removeprefix("--").split("=", 1) for line in lines if line.startswith("--"))


def recipe_values(name: str) -> dict[str, str]:
    """The flags of a shipped recipe, over those of the recipe that its own --recipe names."""
    values = stated_values(name)
    included = values.pop("recipe", None)
    return recipe_values(included) | values if included else values


def shipped_recipe(name: str, **changes: object) -> Recipe:
    return Recipe.from_flags(recipe_values(name) | changes)
