"""A part of the portfolio."""

from typing import NamedTuple


class Segment(NamedTuple):
    """The rows that have one value in one column. Without a column, the whole portfolio."""

    column: str = ""
    value: str = ""

    def __bool__(self) -> bool:
        return bool(self.column)

    def __str__(self) -> str:
        return f"{self.column}={self.value}" if self else ""


WHOLE = Segment()


def segments_of(column: str) -> str:
    """What a segment column is called, where a feature would otherwise be named."""
    return f"the segments of {column}"
