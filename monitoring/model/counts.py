"""Counts: the only thing taken from the warehouse, and the state every metric is a function of.

One segment's counts are an array with a row per layer and a column per bin of every feature,
after a first column of totals. Adding two arrays gives the counts of both sets of rows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import PlainSerializer, PlainValidator

from monitoring.model.arrays import Array
from monitoring.model.bins import Bins

WHOLE = ""
EVENTS, NON_EVENTS, UNKNOWN = range(3)

# Counted beside the features for a score: its fine bins, and per grade the rows that have a PD
# and the sum of those PDs, in whole billionths so that sums do not depend on their order.
FINE, GRADED, EXPECTED = "(score)", "(graded)", "(expected)"
PD_SCALE = 10**9

CountArray = Annotated[Array, PlainValidator(np.asarray), PlainSerializer(lambda a: a.tolist())]


class Track(StrEnum):
    """A period is counted for drift when it ends, and again for outcomes when it matures."""

    drift = "drift"
    outcomes = "outcomes"

    @property
    def layers(self) -> tuple[str, ...]:
        return ("rows",) if self is Track.drift else ("events", "non_events", "unknown")


class Volume(NamedTuple):
    """A change in any of these means new data.

    `updated` is a digest of the latest `source.updated`. `closing_rows` are those in the closing
    days of a period longer than a day.
    """

    rows: int
    updated: str | None = None
    closing_rows: int = 0


@dataclass(frozen=True, eq=False)
class Counts:
    """The counts of one period, or of the reference, by segment."""

    segments: dict[str, CountArray]
    errors: dict[str, str] = field(default_factory=dict)
    other_values: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return int(self.segments[WHOLE][:, 0].sum())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Counts)
            and self.errors == other.errors
            and self.segments.keys() == other.segments.keys()
            and all(np.array_equal(a, other.segments[key]) for key, a in self.segments.items())
        )


class Layout:
    """Where each feature's bins lie among the columns."""

    def __init__(self, bins: Mapping[str, Bins]) -> None:
        ends = list(accumulate((fitted.size for fitted in bins.values()), initial=1))
        self.slices = dict(zip(bins, map(slice, ends, ends[1:]), strict=False))
        self.width = ends[-1]

    def zeros(self, layers: int) -> Array:
        return np.zeros((layers, self.width), dtype=np.int64)

    def grid(self, names: Sequence[str]) -> Array:
        """Column numbers with a row per feature, padded with -1."""
        slices = [self.slices[name] for name in names]
        starts, stops = np.array([(s.start, s.stop) for s in slices]).T[:, :, None]
        columns = starts + np.arange((stops - starts).max())
        return np.where(columns < stops, columns, -1)


def table(counts: Array, grid: Array) -> Array:
    """Counts as (layer, feature, bin), with zeros for padding."""
    return np.where(grid >= 0, counts[..., grid], 0)
