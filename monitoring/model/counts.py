"""Counts and sums: what is taken from the warehouse, and what every metric is a function of.

One measure's counts in one segment are an array. It has a row for each layer, and a column for each
cell of each subject, after a first column of totals. Adding two gives the counts of both.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from monitoring.model.arrays import Array
from monitoring.model.bins import Bins, NumericBins
from monitoring.model.segments import WHOLE, Segment

# The layers of a measure that is split by outcome.
EVENTS, NON_EVENTS, UNKNOWN = range(3)

CountArray = Annotated[Array, PlainValidator(np.asarray), PlainSerializer(lambda a: a.tolist())]
# A segment cannot be a key in JSON, so there it is the first of a pair.
BySegment = Annotated[
    dict[Segment, CountArray],
    BeforeValidator(lambda pairs: {tuple(segment): counts for segment, counts in pairs}),
    PlainSerializer(lambda found: [(segment, a.tolist()) for segment, a in found.items()]),
]


class Track(StrEnum):
    """When a measure falls due: as its period ends, once its outcomes mature, or at each age."""

    drift = "drift"
    outcomes = "outcomes"
    vintages = "vintages"


class Volume(NamedTuple):
    """A change in any of these means new data.

    `updated` is a digest of the latest `source.updated`. `closing_rows` are those in the last days
    of a period longer than a day.
    """

    rows: int
    updated: str | None = None
    closing_rows: int = 0


class Amount(NamedTuple):
    """A column to add up. Each value is multiplied by `scale` and rounded, so that sums are exact.

    Rows where it is null, or outside `low` to `high`, are left out.
    """

    column: str
    scale: int
    low: float = -inf
    high: float = inf


# One bin for all numbers, and one for the missing.
UNSPLIT = NumericBins(())


@dataclass(frozen=True)
class Cells:
    """What to count for one subject: the rows in each bin of a column.

    With an `amount`, the rows that have one in each bin, followed by its sum in each bin.
    With `by_hour`, the bins are of the hour of the day in the source's time column.
    With `across`, each bin is split into the bins of that other column.
    """

    column: str
    bins: Bins = UNSPLIT
    amount: Amount | None = None
    by_hour: bool = False
    across: "Cells | None" = None

    @property
    def size(self) -> int:
        return self.bins.size * (self.across.size if self.across else 2 if self.amount else 1)

    @property
    def columns(self) -> set[str]:
        return {self.column, *self.numeric_columns, *(self.across.columns if self.across else ())}

    @property
    def numeric_columns(self) -> list[str]:
        binned = [self.column] if isinstance(self.bins, NumericBins) and not self.by_hour else []
        binned += self.across.numeric_columns if self.across else []
        return [*binned, self.amount.column] if self.amount else binned


@dataclass(frozen=True)
class Layout:
    """The shape of a measure's arrays: its layers' names, and each subject's number of cells."""

    layers: tuple[str, ...]
    sizes: dict[str, int]

    @cached_property
    def slices(self) -> dict[str, slice]:
        ends = list(accumulate(self.sizes.values(), initial=1))
        return dict(zip(self.sizes, map(slice, ends, ends[1:]), strict=False))

    def rows_of(self, layer: Array) -> Array:
        """For each cell, the sum of its subject's. With a stand-in, that is not the total."""
        starts = [0, *(place.start for place in self.slices.values())]
        return np.repeat(np.add.reduceat(layer, starts), [1, *self.sizes.values()])

    def zeros(self) -> Array:
        return np.zeros((len(self.layers), 1 + sum(self.sizes.values())), dtype=np.int64)


@dataclass(frozen=True, eq=False)
class Counts:
    """One measure in one period, or in the reference.

    `errors` says why a subject could not be counted, and `segment_errors` why a segment column.
    `other_values` has the main values in a feature's other bin, with their rows; or, for the
    reference's transitions, the periods that they pool.
    """

    layout: Layout
    segments: BySegment
    errors: dict[str, str] = field(default_factory=dict)
    segment_errors: dict[str, str] = field(default_factory=dict)
    other_values: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def totals(self) -> list[int]:
        """The whole portfolio's rows in each layer."""
        return list(self.segments[WHOLE][:, 0].tolist())

    @property
    def rows(self) -> int:
        return sum(self.totals)

    def of(self, subject: str) -> Array:
        """A subject's cells in the whole portfolio, by layer."""
        return self.segments[WHOLE][:, self.layout.slices[subject]]

    def only(self, subjects: Iterable[str]) -> "Counts":
        sizes = {name: self.layout.sizes[name] for name in subjects}
        found = self.refilled(Layout(self.layout.layers, sizes), [self])
        found.errors.update((n, why) for n, why in self.errors.items() if n in sizes)
        found.other_values.update((n, own) for n, own in self.other_values.items() if n in sizes)
        return found

    @staticmethod
    def joined(layout: Layout, parts: Iterable["Counts"]) -> "Counts":
        """The sum of parts that each have some of these subjects. A total is the largest part's."""
        found = Counts(layout, {WHOLE: layout.zeros()})
        for part in parts:
            for segment, own in part.segments.items():
                counts = found.segments.setdefault(segment, layout.zeros())
                counts[:, 0] = np.maximum(counts[:, 0], own[:, 0])
                for name, place in part.layout.slices.items():
                    counts[:, layout.slices[name]] += own[:, place]
            found.errors.update(part.errors)
            found.segment_errors.update(part.segment_errors)
            for name, values in part.other_values.items():
                found.other_values.setdefault(name, {}).update(values)
        return found

    def refilled(self, layout: Layout, parts: Iterable["Counts"]) -> "Counts":
        """Its segments and totals, with each subject's cells from the part that has it."""
        segments = {segment: layout.zeros() for segment in self.segments}
        for segment, counts in segments.items():
            counts[:, 0] = self.segments[segment][:, 0]
        for part in parts:
            names = layout.sizes.keys() & part.layout.sizes.keys()
            here, there = (
                np.r_[0, *(one.slices[name] for name in names)][1:] for one in (layout, part.layout)
            )
            for segment in segments.keys() & part.segments.keys():
                segments[segment][:, here] = part.segments[segment][:, there]
        return Counts(layout, segments)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Counts)
            and (self.errors, self.segment_errors) == (other.errors, other.segment_errors)
            and self.segments.keys() == other.segments.keys()
            and all(np.array_equal(a, other.segments[key]) for key, a in self.segments.items())
        )


ByMeasure = dict[str, Counts]
