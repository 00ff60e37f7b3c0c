"""One span's counts while they are gathered, scan by scan."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from monitoring.measures.measure import OUTCOMES, CountingOrder, Measure
from monitoring.model.arrays import Array
from monitoring.model.counts import UNKNOWN, ByMeasure, Cells, Counts
from monitoring.model.segments import WHOLE, Segment
from monitoring.sources.warehouse.groups import DataChangedError
from monitoring.sources.warehouse.scans import Surveyed
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.targets import TARGET
from monitoring.stats.rare import blur_sums


class WideRow:
    """The cells of all measures side by side, after a total. Those they share are there once."""

    def __init__(self, order: CountingOrder) -> None:
        self.order, self.places, self.width = order, dict[Cells, slice](), 1
        for cells in dict.fromkeys(one for subjects in order.values() for one in subjects.values()):
            self.places[cells] = slice(self.width, self.width + cells.size)
            self.width += cells.size
        self.layouts = {measure: measure.layout(subjects) for measure, subjects in order.items()}
        self.columns = {
            measure: np.r_[0, *(self.places[cells] for cells in subjects.values())]
            for measure, subjects in order.items()
        }


@dataclass
class Totals(Surveyed):
    """A span's groups, added up by segment and outcome."""

    row: WideRow
    errors: dict[Cells, str]
    target_error: str | None = None
    segments: dict[Segment, Array] = field(default_factory=dict)

    def of(self, segment: Segment) -> Array:
        if segment not in self.segments:
            self.segments[segment] = np.zeros((len(OUTCOMES), self.row.width), dtype=np.int64)
        return self.segments[segment]

    def check_unchanged(self, columns: Iterable[SegmentColumn]) -> None:
        """The census and every scan must have seen the same rows."""
        whole = self.of(WHOLE)[:, 0]
        if any(held.rows != whole.sum() for held in self.held.values()):
            raise DataChangedError
        for column in columns:
            parts = (c for segment, c in self.segments.items() if segment.column == column.name)
            if np.any(sum(counts[:, 0] for counts in parts) != whole):
                raise DataChangedError

    def by_measure(self) -> ByMeasure:
        for counts in self.segments.values():
            for cells in self.errors:
                counts[:, self.row.places[cells]] = 0
        return {measure.name: self._counts(measure) for measure in self.row.order}

    def _counts(self, measure: Measure) -> Counts:
        subjects, layout = self.row.order[measure], self.row.layouts[measure]
        if measure.by_outcome and self.target_error:
            errors = dict.fromkeys(subjects or [TARGET], self.target_error)
            return Counts(layout, {WHOLE: layout.zeros()}, errors)
        amounts = [layout.slices[name] for name, cells in subjects.items() if cells.amount]
        segments = {}
        for segment in sorted({WHOLE, *self.segments}) if measure.by_segment else [WHOLE]:
            counts = self.of(segment)[:, self.row.columns[measure]]
            if measure.by_outcome:
                counts[UNKNOWN, 1:] = 0
            else:
                counts = counts.sum(axis=0, keepdims=True)
            for place in amounts:
                _hide_lone_amounts(*np.split(counts[:, place], 2, axis=1))
            segments[segment] = counts
        errors = {name: self.errors[c] for name, c in subjects.items() if c in self.errors}
        return Counts(layout, segments, errors, self.segment_errors if measure.by_segment else {})


def _hide_lone_amounts(rows: Array, sums: Array) -> None:
    """Put the sums in the first layer: split by outcome, they would show a lone defaulter's."""
    blurred = blur_sums(sums.sum(axis=0), rows.sum(axis=0))
    sums[:], sums[0] = 0, blurred
