"""Footage that is missing or does not fit its labels."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass

from tracker.core.errors import UserError
from tracker.datasets.labelled import Picture


@dataclass(frozen=True)
class MissingFootage:
    """A fault that matters only if the video is in a split."""

    fault: str

    def size(self) -> tuple[int, int]:
        raise self.error()

    def pictures(self, pool: Executor) -> Iterator[Picture]:
        raise self.error()

    def signature(self) -> bytes:
        raise self.error()

    def error(self) -> UserError:
        return UserError(
            f"{self.fault}. Put that right, or leave the video out with --train_videos, --val_videos "
            "and --test_videos."
        )
