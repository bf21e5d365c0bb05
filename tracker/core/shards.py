"""A share of a list of jobs, for job arrays."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tracker.core.errors import UserError


@dataclass(frozen=True)
class Shard:
    index: int = 0
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> Shard:
        match = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text.strip())
        if not match or int(match[1]) >= int(match[2]):
            raise UserError(
                f"--shard={text} is not of the form i/n. Count i from 0 to n-1, as in --shard=0/4."
            )
        return cls(int(match[1]), int(match[2]))

    def share[Job](self, jobs: Sequence[Job]) -> Sequence[Job]:
        return jobs[self.index :: self.count]


EVERYTHING = Shard()
