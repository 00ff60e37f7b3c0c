"""What a check of the feed found in a period."""

from dataclasses import dataclass
from typing import Literal

# The checks, which also name their alerts. Where several fail, the first is the likeliest cause.
UNDATED, VOLUME, SURPLUS = "undated", "volume", "surplus"
REPEATED_IDS, TIMES_MOVED = "repeated_ids", "times_moved"
NULLS, OUT_OF_RANGE, UNKNOWN_VALUES = "nulls", "out_of_range", "unknown_values"
SEGMENT_STOPPED, FROZEN = "segment_stopped", "frozen"
PERIOD_CHECKS = UNDATED, VOLUME, SURPLUS, REPEATED_IDS, TIMES_MOVED
COLUMN_CHECKS = NULLS, OUT_OF_RANGE, UNKNOWN_VALUES, SEGMENT_STOPPED, FROZEN
# Not a check of its own: why two snapshots cannot be joined, where one has failed a check.
NO_MATRIX = "no_matrix"

# `doubtful`: not bad enough to open an alert, nor good enough to end one.
# `accepted`: wrong by the oldest of the recent periods, but it has lasted, and is now usual.
State = Literal["broken", "doubtful", "accepted"]


@dataclass(frozen=True)
class Fault:
    """`subject` is a column, or "" for the whole period. `size` grows as it gets worse.

    `finding` and `usual` are phrases, such as "25% of income is null" and "8%".
    """

    check: str
    subject: str = ""
    finding: str = ""
    usual: str = ""
    size: float = 1
    state: State = "broken"

    @property
    def key(self) -> tuple[str, str]:
        return self.check, self.subject

    def __str__(self) -> str:
        if self.state == "accepted":
            before = f"; it was {self.usual}" if self.usual else ""
            return f"{self.finding}. That is now taken as the usual level{before}."
        return f"{self.finding}, where {self.usual} is usual." if self.usual else f"{self.finding}."
