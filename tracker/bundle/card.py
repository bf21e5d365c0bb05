"""What a saved model says about itself."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from tracker.core.limits import MAX_TOOLS
from tracker.core.stored import Stored
from tracker.core.tool_facts import ToolFacts, known_facts
from tracker.model.architecture import Architecture
from tracker.tracking.settings import TrackingSettings

FORMAT_VERSION = 4

# Cards before version 4 do not say what they were validated on. It is known for the models that were
# bundled then, and so for their descendants, which list the same training operations.
_ONCE_BUNDLED_TRAINING = {f"cholec80/{number}" for number in (67, 69, 71, 72, 74)}
_ONCE_BUNDLED_VALIDATION = {"cholec80/73"}
_RETIRED_SETTINGS = ("edge_doubt", "working_tools")


class ModelCard(Stored):
    CURE: ClassVar[str] = "Pass --model a run folder that training has saved a model in, or copy it again."
    UNKNOWN_KEYS = "forbid"

    format_version: int = FORMAT_VERSION
    name: str  # the recipe's, such as r_cl_c
    tools: tuple[str, ...] = Field(min_length=1, max_length=MAX_TOOLS)
    architecture: Architecture
    tracking: TrackingSettings
    thresholds: tuple[Annotated[float, Field(ge=0, le=1)], ...]  # the probability at which a tool is present
    fps: float = Field(gt=0)  # of the frames that it was trained on
    operations: tuple[str, ...]  # that it, its parents or its teachers were trained on
    validated_on: tuple[str, ...] = ()  # operations that chose its, or a parent's, thresholds or epoch
    boxed_frames: int = Field(default=0, ge=0)  # whose true boxes it, or a parent, has learnt from
    finds_outside: bool = False  # whether it tells the inside of the body from anything else
    facts: tuple[ToolFacts, ...] = Field(  # one for each tool
        default_factory=lambda card: tuple(map(known_facts, card.get("tools", ())))
    )

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, card: Any) -> Any:
        match card:
            case {"format_version": 1 | 2 | 3, "tracking": dict(tracking), "operations": list(operations)}:
                trained_on = set(map(str, operations))
                validated_on = _ONCE_BUNDLED_VALIDATION if trained_on >= _ONCE_BUNDLED_TRAINING else set()
                return card | {
                    "format_version": FORMAT_VERSION,
                    "tracking": {name: tracking[name] for name in tracking if name not in _RETIRED_SETTINGS},
                    "validated_on": sorted(validated_on - trained_on),
                }
        return card

    @model_validator(mode="after")
    def _one_entry_a_tool(self) -> Self:
        for name in ("thresholds", "facts"):
            if len(getattr(self, name)) != len(self.tools):
                raise ValueError(f"{name} must have one entry for each tool")
        return self
