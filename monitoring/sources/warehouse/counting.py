"""Count every measure, period, segment and outcome in one scan."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

import numpy as np

from monitoring.measures.measure import CountingOrder
from monitoring.model.arrays import Array
from monitoring.model.bins import NumericBins
from monitoring.model.counts import UNKNOWN, ByMeasure, Cells
from monitoring.model.errors import InputError, WarehouseError
from monitoring.model.periods import Span
from monitoring.model.privacy import example
from monitoring.model.segments import WHOLE, Segment
from monitoring.sources.warehouse import census
from monitoring.sources.warehouse.categories import commonest
from monitoring.sources.warehouse.groups import DataChangedError, count_groups
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.tallies import BinTally, flag_tally, range_tally, tallies_of
from monitoring.sources.warehouse.targets import Outcome
from monitoring.sources.warehouse.totals import Totals, WideRow

# Groups times cells fetched by one query, which is what bounds our memory.
MAX_CELLS = 3_000_000
# Segment values in one query, which may have to spell them out.
MAX_LISTED = 1000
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
    counter = _Counter(relation, order)
    for column in relation.monitor.segments if by_segment else ():
        counter.add_segments(column, [one.value for one in known_segments if one.column == column])
    for _ in range(ATTEMPTS):
        with suppress(DataChangedError):
            return counter.count(spans)
    raise WarehouseError(
        f"The rows of {relation.name} changed while they were counted, {ATTEMPTS} times running. "
        "Run again once they are loaded, or set `source.ready` to wait for that."
    )


def _together(
    periods: Sequence[Totals], columns: Sequence[SegmentColumn], most: int
) -> list[Sequence[SegmentColumn]]:
    """All columns share one scan, unless they split a period into more than `most` groups."""
    if len(columns) > 1 and any(period.groups(columns) > most for period in periods):
        return [[column] for column in columns]
    return [columns]


def _batches(
    periods: list[Totals], columns: Sequence[SegmentColumn], most: int
) -> Iterator[list[Totals]]:
    """The periods, halved until one query can take each part."""
    groups = sum(period.groups(columns) for period in periods)
    listed = {(c.name, v) for c in columns for p in periods for v in p.held[c.name].fetched}
    if (half := len(periods) // 2) and (groups > most or len(listed) > MAX_LISTED):
        yield from _batches(periods[:half], columns, most)
        yield from _batches(periods[half:], columns, most)
    else:
        yield periods


def _is_plain(cells: Cells) -> bool:
    return isinstance(cells.bins, NumericBins) and not (
        cells.amount or cells.by_hour or cells.across
    )


class _Counter:
    """A subject or segment column that cannot be counted gets an error, and the others go on."""

    def __init__(self, relation: Relation, order: CountingOrder) -> None:
        self.relation, self.by_outcome = relation, any(measure.by_outcome for measure in order)
        self.row = WideRow(order)
        self.errors: dict[Cells, str] = {}
        self.segment_errors: dict[str, str] = {}
        self.tallies: list[tuple[slice | Array, BinTally]] = []
        self.columns: list[SegmentColumn] = []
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

    def add_segments(self, column: str, known: Collection[str]) -> None:
        try:
            self.columns.append(SegmentColumn(self.relation, column, known))
        except InputError as error:
            self.segment_errors[column] = str(error)

    def count(self, spans: Spans) -> list[ByMeasure]:
        periods = self._census(spans)
        # A period is scanned without its faulty columns, along with others that have the same.
        alike = defaultdict(list)
        for period in periods:
            sound = tuple(c for c in self.columns if c.name not in period.segment_errors)
            alike[sound, period.target_error is None].append(period)
        most = MAX_CELLS // (self.row.width * (3 if self.by_outcome else 1))
        for (sound, _), some in alike.items():
            for number, columns in enumerate(_together(some, sound, most)):
                for batch in _batches(some, columns, most):
                    self._scan(batch, columns, with_whole=number == 0)
            for period in some:
                period.check_unchanged(sound)
        return [period.by_measure() for period in periods]

    def _census(self, spans: Spans) -> list[Totals]:
        """Each span, not yet counted, with the errors of the columns that cannot split it."""
        try:
            outcome, target_error = self._outcome(spans), None
        except InputError as error:
            outcome, target_error = None, str(error)
        questions = {column.name: column.question for column in self.columns}
        questions |= outcome.questions if outcome else {}
        periods = []
        for index, held in enumerate(census.take(self.relation, questions, spans)):
            span = spans[index] if spans else None
            period = Totals(span, self.row, held, dict(self.errors), dict(self.segment_errors))
            for column in self.columns:
                if problem := column.error(held[column.name], span):
                    period.segment_errors[column.name] = problem
            refusal = outcome and outcome.refusal(held)
            period.target_error = str(refusal) if refusal else target_error
            periods.append(period)
        return periods

    def _scan(
        self, periods: list[Totals], columns: Sequence[SegmentColumn], with_whole: bool
    ) -> None:
        relation, spans = self.relation, [period.span for period in periods if period.span]
        outcome = None if periods[0].target_error else self._outcome(spans)
        by = [column.group_by([p.held[column.name] for p in periods]) for column in columns]
        by.append(outcome.values if outcome else [])
        width = self.row.width
        for group in count_groups(relation, spans, by, width, self.tallies, self.text_checks):
            period, (*values, target) = periods[group.position], group.keys
            segments = [
                column.segment(fetched, period.held[column.name])
                for column, fetched in zip(columns, values, strict=True)
            ]
            layer = outcome.layer(target) if outcome else UNKNOWN
            for segment in [WHOLE, *segments] if with_whole else segments:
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
