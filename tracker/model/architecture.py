"""The settings that fix a network's shape. Importing this does not import Keras."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from tracker.core.stored import Frozen
from tracker.model.backbones import BACKBONES

Variant = Literal["r_c", "r_c_cl", "r_cl_c", "r_cl"]


class Architecture(Frozen):
    variant: Variant = Field(
        default="r_c", description="The order of ResNet (r), convolution (c) and ConvLSTM (cl)."
    )
    backbone: str = Field(
        default="resnet18", description=f"<{'|'.join(BACKBONES)}>: What finds the features."
    )
    height: int = Field(default=480, ge=32, le=2160, description="Rows of the network's input.")
    width: int = Field(default=854, ge=32, le=3840, description="Columns of the network's input.")
    output_stride: Annotated[Literal[8, 16, 32], BeforeValidator(int)] = Field(
        default=8, description="Input pixels to a cell of the backbone's output."
    )
    dilated: bool = Field(default=True, description="Dilate the stages whose stride is dropped.")
    centred: bool = Field(
        default=False, description="Centre each cell on its patch of pixels, not on the patch's corner."
    )
    multi_maps: int = Field(
        default=1, ge=1, le=16, description="Maps for each tool, which are averaged (M1, M4)."
    )
    wildcat_k: int = Field(
        default=1, ge=1, description="How many of the highest and lowest cells are pooled."
    )
    wildcat_alpha: float = Field(
        default=0.6, ge=0, description="Weight of the lowest cells in wildcat pooling."
    )
    lstm_filters: int = Field(default=512, ge=1, le=1024, description="Filters of the ConvLSTM in r_cl_c.")
    decoder_filters: int = Field(
        default=0,
        ge=0,
        le=512,
        description="Width of a decoder that also regresses boxes; 0, as in the paper, for none.",
    )
    whole_instruments: bool = Field(
        default=False,
        description="With a decoder: find any instrument, its outline and its tip, and then name it.",
    )
    crop_to_view: bool = Field(
        default=False, description="Show the network the endoscope's view alone, without bars and panels."
    )

    @field_validator("backbone")
    @classmethod
    def _in_the_table(cls, name: str) -> str:
        if name not in BACKBONES:
            raise ValueError(f"choose from {', '.join(BACKBONES)}")
        return name

    @model_validator(mode="after")
    def _instruments_need_a_decoder(self) -> Self:
        if self.whole_instruments and not (self.decoder_filters and self.variant in ("r_c", "r_cl_c")):
            raise ValueError("whole_instruments needs --decoder_filters above 0, and --variant r_c or r_cl_c")
        return self

    @property
    def recurrent(self) -> bool:
        return self.variant != "r_c"
