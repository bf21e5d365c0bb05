"""Everything that decides what a run learns. Each field is a flag of the same name."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tracker.core.stored import Frozen
from tracker.model.architecture import Architecture
from tracker.records.augment import Augmentation
from tracker.tracking.settings import TrackingSettings
from tracker.training.teacher.settings import Teaching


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
    optimizer: Literal["momentum", "adam"] = Field(default="momentum", description="The update rule.")
    momentum: float = Field(default=0.9, ge=0, lt=1, description="Momentum, or Adam's first decay.")
    backbone_rate: float = Field(default=1e-3, ge=0, description="Learning rate of the ResNet.")
    head_rate: float = Field(
        default=1e-1, ge=0, description="Learning rate of the layer C, and of a decoder."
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
    presence_weight: float = Field(
        default=1, gt=0, description="Weight of the presence loss beside a teacher's."
    )
    mimic_weight: float = Field(
        default=0, ge=0, description="With a teacher: weight of the loss by which the ResNet mimics it."
    )
    frozen_stages: int = Field(
        default=0, ge=0, le=4, description="ResNet stages, with the stem, that do not learn."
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
    imagenet_weights: str = Field(
        default="timm/resnet18.tv_in1k",
        description="A model on huggingface.co, a .safetensors file, or empty for none.",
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


class Recipe(Frozen):
    name: str
    architecture: Architecture = Architecture()
    tracking: TrackingSettings = TrackingSettings()
    augmentation: Augmentation = Augmentation()
    optimization: Optimization = Optimization()
    teaching: Teaching = Teaching()

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.optimization.unroll > 1 and not self.architecture.recurrent:
            raise ValueError("--unroll above 1 needs a --variant with a ConvLSTM")
        if self.tracking.localizer == "instances" and not self.architecture.decoder_filters:
            raise ValueError("--localizer=instances needs --decoder_filters above 0")
        if self.teaching.teacher and not self.architecture.decoder_filters:
            raise ValueError("--teacher needs --decoder_filters above 0")
        return self


PARTS: dict[str, type[Frozen]] = {
    "architecture": Architecture,
    "tracking": TrackingSettings,
    "augmentation": Augmentation,
    "optimization": Optimization,
    "teaching": Teaching,
}
