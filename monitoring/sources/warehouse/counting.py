"""Count every measure, period, segment and outcome in one scan."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress

import numpy as np

from monitoring.measures.measure import CountingOrder
from monitoring.model.arrays import Array
from monitoring.model.bins import NumericBins
from monitoring.model.counts import UNKNOWN, ByMeasure, Cells
from monitoring.model.errors import InputError, WarehouseError
from monitoring.model.periods import Span
from monitoring.model.privacy import example
from monitoring.model.segments import Segment
from monitoring.sources.warehouse.categories import commonest
from monitoring.sources.warehouse.groups import DataChangedError, count_groups
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.scans import Scan, Segmenting, scans
from monitoring.sources.warehouse.tallies import BinTally, flag_tally, range_tally, tallies_of
from monitoring.sources.warehouse.targets import Outcome
from monitoring.sources.warehouse.totals import Totals, WideRow

# Groups times cells fetched by one query, which is what bounds our memory.
MAX_CELLS = 3_000_000
ATTEMPTS = 3

Spans = Sequence[Span] | None


def count(
    relation: Relation,
    order: CountingOrder,
    spans: Spans,
    *,
    by_segment: bool = True,
    known_segments: Collection[Segment] = (),
) -> list[ByMeasure]:
    """Each measure's counts in each sorted span, or in the whole relation.

    `known_segments` are the baseline's, which keep their names however few their rows.
    """
    columns = relation.monitor.segments if by_segment else ()
    counter = _Counter(relation, order, Segmenting(relation, columns, known_segments))
    for _ in range(ATTEMPTS):
        with suppress(DataChangedError):
            return counter.count(spans)
    raise WarehouseError(
        f"The rows of {relation.name} changed while they were counted, {ATTEMPTS} times running. "
        "Run again once they are loaded, or set `source.ready` to wait for that."
    )


def _is_plain(cells: Cells) -> bool:
    return isinstance(cells.bins, NumericBins) and not (
        cells.amount or cells.by_hour or cells.across
    )


class _Counter:
    """A subject or segment column that cannot be counted gets an error, and the others go on."""

    def __init__(self, relation: Relation, order: CountingOrder, segmenting: Segmenting) -> None:
        self.relation, self.by_outcome = relation, any(measure.by_outcome for measure in order)
        self.row, self.segmenting = WideRow(order), segmenting
        self.errors: dict[Cells, str] = {}
        self.tallies: list[tuple[slice | Array, BinTally]] = []
        self.text_checks: dict[str, BinTally] = {}
        by_column = defaultdict[Cells, list[Cells]](list)
        for cells in self.row.places:
            by_column[Cells(cells.column) if _is_plain(cells) else cells].append(cells)
        for number, (cells, sharing) in enumerate(by_column.items()):
            try:
                self.tallies += self._tallies(sharing, f"v{number}")
            except InputError as error:
                self.errors |= dict.fromkeys(sharing, str(error))
                continue
            for name in cells.numeric_columns:
                if (
                    name not in self.text_checks
                    and (text := relation.not_a_number(name)) is not None
                ):
                    self.text_checks[name] = flag_tally(text, f"text{len(self.text_checks)}")

    def _tallies(
        self, sharing: list[Cells], alias: str
    ) -> Sequence[tuple[slice | Array, BinTally]]:
        """One column's plain ranges share a tally, since each one costs time on every row."""
        first, places = sharing[0], [self.row.places[cells] for cells in sharing]
        if not _is_plain(first):
            return tallies_of(self.relation, first, places[0], alias)
        every = [cells.bins for cells in sharing if isinstance(cells.bins, NumericBins)]
        return [(np.r_[*places], range_tally(self.relation, first.column, every, alias))]

    def count(self, spans: Spans) -> list[ByMeasure]:
        periods = self._census(spans)
        # A period is scanned without its faulty columns, along with others that have the same.
        alike = defaultdict(list)
        for period in periods:
            alike[self.segmenting.sound(period), period.target_error is None].append(period)
        most = MAX_CELLS // (self.row.width * (3 if self.by_outcome else 1))
        for (sound, _), some in alike.items():
            for scan in scans(some, sound, most):
                self._scan(scan)
            for period in some:
                period.check_unchanged(sound)
        return [period.by_measure() for period in periods]

    def _census(self, spans: Spans) -> list[Totals]:
        """Each span, not yet counted, with the errors of the columns that cannot split it."""
        try:
            outcome, target_error = self._outcome(spans), None
        except InputError as error:
            outcome, target_error = None, str(error)
        periods = []
        for one in self.segmenting.survey(spans, outcome.questions if outcome else {}):
            periods.append(period := Totals(**vars(one), row=self.row, errors=dict(self.errors)))
            refusal = outcome and outcome.refusal(one.held)
            period.target_error = str(refusal) if refusal else target_error
        return periods

    def _scan(self, scan: Scan[Totals]) -> None:
        relation, spans, width = self.relation, scan.spans, self.row.width
        outcome = None if scan.periods[0].target_error else self._outcome(spans)
        by = [*scan.group_by(), outcome.values if outcome else []]
        for group in count_groups(relation, spans, by, width, self.tallies, self.text_checks):
            period, (*values, target) = scan.periods[group.position], group.keys
            layer = outcome.layer(target) if outcome else UNKNOWN
            for segment in scan.segments(period, values):
                period.of(segment)[layer] += group.counts
            for name in group.flagged:
                self._report_text(period, name)

    def _outcome(self, spans: Spans) -> Outcome | None:
        target = self.relation.monitor.target
        return Outcome(self.relation, target, spans) if self.by_outcome and target else None

    def _report_text(self, period: Totals, name: str) -> None:
        spoilt = [
            c for c in self.row.places if name in c.numeric_columns and c not in period.errors
        ]
        if spoilt and (text := self.relation.not_a_number(name)) is not None:
            if not (found := commonest(self.relation, name, text, period.span and [period.span])):
                raise DataChangedError
            error = f"{name} is declared numeric, but holds the text {example(*found)}."
            period.errors |= dict.fromkeys(spoilt, error)
