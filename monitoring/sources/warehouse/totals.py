"""One span's counts while they are gathered, scan by scan."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import prod

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.counts import EXPECTED, GRADED, UNKNOWN, WHOLE, Counts, Layout, Track
from monitoring.model.periods import Span
from monitoring.sources.warehouse.census import Values
from monitoring.sources.warehouse.groups import DataChangedError
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.targets import TARGET
from monitoring.stats.rare import blur_sums


@dataclass
class Totals:
    """A span's groups, added up by segment and outcome. `held` is its census."""

    span: Span | None
    layout: Layout
    held: dict[str, Values]
    errors: dict[str, str]
    target_error: str | None = None
    segments: dict[str, Array] = field(default_factory=dict)

    def segment(self, name: str) -> Array:
        if name not in self.segments:
            self.segments[name] = self.layout.zeros(3)
        return self.segments[name]

    def groups(self, columns: Iterable[SegmentColumn]) -> int:
        """The most groups that these columns can split its rows into."""
        held = [self.held[column.prefix] for column in columns]
        return min([prod(one.distinct for one in held), *(one.combinations for one in held)])

    def check_unchanged(self, columns: Iterable[SegmentColumn]) -> None:
        """The census and every scan must have seen the same rows."""
        whole = self.segment(WHOLE)[:, 0]
        if any(held.rows != whole.sum() for held in self.held.values()):
            raise DataChangedError
        for column in columns:
            parts = (c for name, c in self.segments.items() if name.startswith(column.prefix))
            if np.any(sum(counts[:, 0] for counts in parts) != whole):
                raise DataChangedError

    def result(self, drift: Layout, outcomes: bool) -> dict[Track, Counts]:
        segments = {name: self.segment(name) for name in sorted({WHOLE, *self.segments})}
        for counts in segments.values():
            for name in self.errors.keys() & self.layout.slices.keys():
                counts[:, self.layout.slices[name]] = 0
        rows = {name: c[:, : drift.width].sum(0, keepdims=True) for name, c in segments.items()}
        of_the_score = self.layout.slices.keys() - drift.slices.keys()
        errors = {name: error for name, error in self.errors.items() if name not in of_the_score}
        result = {Track.drift: Counts(rows, errors)}
        if outcomes and self.target_error:
            errors = dict.fromkeys(self.layout.slices or [TARGET], self.target_error)
            result[Track.outcomes] = Counts({WHOLE: self.layout.zeros(3)}, errors)
        elif outcomes:
            for counts in segments.values():
                counts[UNKNOWN, 1:] = 0
                if place := self.layout.slices.get(EXPECTED):
                    # Kept in one layer: split by outcome, it would show a lone defaulter's PD.
                    graded = counts[:, self.layout.slices[GRADED]].sum(axis=0)
                    sums, counts[:, place] = counts[:, place].sum(axis=0), 0
                    counts[0, place] = blur_sums(sums, graded)
            result[Track.outcomes] = Counts(segments, self.errors)
        return result
