"""The plain shares that are followed for each column, such as its nulls."""

from collections.abc import Iterator
from dataclasses import dataclass

from monitoring.measures.known_values import ABOVE, BELOW, UNKNOWN
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.model.faults import FROZEN, NULLS, OUT_OF_RANGE, SEGMENT_STOPPED, UNKNOWN_VALUES
from monitoring.model.privacy import printable

UP, DOWN = 1, -1
# For each check: the way in which a move is a fault, and the least share of rows that is told.
WATCHED = {
    NULLS: (UP, 0.01),
    OUT_OF_RANGE: (UP, 0.002),
    UNKNOWN_VALUES: (UP, 0.005),
    SEGMENT_STOPPED: (DOWN, 0.02),
    FROZEN: (DOWN, 0.005),
}


@dataclass(frozen=True)
class Series:
    """The share of a column's rows in one `cell`. `phrase` follows that share in a finding.

    For values outside the range, `end_bin` is the cell of the feature's bin that also holds them.
    """

    check: str
    column: str
    cell: int
    phrase: str = ""
    end_bin: int | None = None
    is_long_code: bool = False


def of_bins(name: str, bins: Bins, start: int) -> Iterator[Series]:
    """`start` is the cell of the feature's first bin."""
    yield Series(NULLS, name, start + bins.size - 1, f"of {name} is null")
    if isinstance(bins, CategoryBins):
        other = start + len(bins.groups)
        phrase = f"of {name} has values that were rare or absent in the reference"
        yield Series(UNKNOWN_VALUES, name, other, phrase, is_long_code=bins.is_full)


def of_known(name: str, bins: Bins, start: int, known: Bins, known_start: int) -> Iterator[Series]:
    if isinstance(bins, NumericBins) and isinstance(known, NumericBins):
        ends = (BELOW, "below", start), (ABOVE, "above", start + len(bins.edges))
        for (cell, way, end_bin), limit in zip(ends, known.edges, strict=True):
            shown = round(limit, 8) or 0  # a limit just beyond zero is shown as 0
            phrase = f"of {name} is {way} {shown:,.10g}, outside the range of the reference"
            yield Series(OUT_OF_RANGE, name, known_start + cell, phrase, end_bin)
    else:
        phrase = f"of {name} has codes that were not common in the reference"
        yield Series(UNKNOWN_VALUES, name, known_start + UNKNOWN, phrase, is_long_code=True)


def of_segments(column: str, known: CategoryBins, start: int) -> Iterator[Series]:
    for cell, value in enumerate(map(printable, known.names), start):
        yield Series(SEGMENT_STOPPED, column, cell, f"of the rows are in {column}={value}")
    other, phrase = (
        start + len(known.groups),
        f"of the rows are in new or small segments of {column}",
    )
    yield Series(UNKNOWN_VALUES, column, other, phrase)
    yield Series(SEGMENT_STOPPED, column, other, phrase)
    yield Series(NULLS, column, other + 1, f"of {column} is null")
