"""Count every feature, period, segment and outcome in one scan."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from monitoring.model.baseline import layouts
from monitoring.model.bins import Bins, NumericBins
from monitoring.model.counts import UNKNOWN, WHOLE, Counts, Track
from monitoring.model.errors import InputError, WarehouseError
from monitoring.model.periods import Span
from monitoring.model.privacy import example
from monitoring.sources.warehouse import census
from monitoring.sources.warehouse.categories import commonest
from monitoring.sources.warehouse.groups import DataChangedError, Group, count_groups
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.tallies import BinTally, bin_tally, flag_tally
from monitoring.sources.warehouse.targets import Outcome
from monitoring.sources.warehouse.totals import Totals

# Groups times bins fetched by one query, which is what bounds our memory.
MAX_CELLS = 3_000_000
# Segment values in one query, which may have to spell them out.
MAX_LISTED = 1000
ATTEMPTS = 3

Spans = Sequence[Span] | None


def count(
    relation: Relation,
    bins: dict[str, Bins],
    spans: Spans,
    *,
    outcomes: bool,
    by_segment: bool = True,
    known_segments: Collection[str] = (),
) -> list[dict[Track, Counts]]:
    """Counts for each sorted span, or for the whole relation. Drift counts always come along.

    A segment column that a span cannot be split by has its error under the key `column=`.
    `known_segments` are the baseline's, which keep their names however few their rows.
    """
    counter = _Counter(relation, bins, outcomes)
    for column in relation.monitor.segments if by_segment else ():
        counter.add_segments(column, known_segments)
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
    listed = {(c.prefix, v) for c in columns for p in periods for v in p.held[c.prefix].fetched}
    if (half := len(periods) // 2) and (groups > most or len(listed) > MAX_LISTED):
        yield from _batches(periods[:half], columns, most)
        yield from _batches(periods[half:], columns, most)
    else:
        yield periods


class _Counter:
    """A feature or segment column that cannot be counted gets an error, and the others go on."""

    def __init__(self, relation: Relation, bins: dict[str, Bins], outcomes: bool) -> None:
        self.relation, self.outcomes = relation, outcomes
        tracks = layouts(bins)
        self.drift = tracks[Track.drift]
        self.layout = tracks[Track.outcomes] if outcomes else self.drift
        self.errors: dict[str, str] = {}
        self.tallies: list[tuple[slice, BinTally]] = []
        self.columns: list[SegmentColumn] = []
        self.text_checks: dict[str, BinTally] = {}
        for number, (name, place) in enumerate(self.layout.slices.items()):
            try:
                self.tallies.append((place, bin_tally(relation, name, bins[name], f"v{number}")))
            except InputError as error:
                self.errors[name] = str(error)
                continue
            is_numeric = name in self.drift.slices and isinstance(bins[name], NumericBins)
            if is_numeric and (text := relation.not_a_number(name)) is not None:
                self.text_checks[name] = flag_tally(text, f"v{number}_text")

    def add_segments(self, column: str, known: Collection[str]) -> None:
        try:
            self.columns.append(SegmentColumn(self.relation, column, known))
        except InputError as error:
            self.errors[f"{column}="] = str(error)

    def count(self, spans: Spans) -> list[dict[Track, Counts]]:
        periods = self._census(spans)
        # A period is scanned without its faulty columns, along with others that have the same.
        alike = defaultdict(list)
        for period in periods:
            sound = tuple(c for c in self.columns if c.prefix not in period.errors)
            alike[sound, period.target_error is None].append(period)
        most = MAX_CELLS // (self.layout.width * (3 if self.outcomes else 1))
        for (sound, _), some in alike.items():
            for number, columns in enumerate(_together(some, sound, most)):
                for batch in _batches(some, columns, most):
                    self._scan(batch, columns, with_whole=number == 0)
            for period in some:
                period.check_unchanged(sound)
        return [period.result(self.drift, self.outcomes) for period in periods]

    def _census(self, spans: Spans) -> list[Totals]:
        """Each span, not yet counted, with the errors of the columns that cannot split it."""
        try:
            outcome, target_error = self._outcome(spans), None
        except InputError as error:
            outcome, target_error = None, str(error)
        questions = {column.prefix: column.question for column in self.columns}
        questions |= outcome.questions if outcome else {}
        periods = []
        for index, held in enumerate(census.take(self.relation, questions, spans)):
            period = Totals(spans[index] if spans else None, self.layout, held, dict(self.errors))
            for column in self.columns:
                if problem := column.error(held[column.prefix], period.span):
                    period.errors[column.prefix] = problem
            refusal = outcome and outcome.refusal(held)
            period.target_error = str(refusal) if refusal else target_error
            periods.append(period)
        return periods

    def _scan(
        self, periods: list[Totals], columns: Sequence[SegmentColumn], with_whole: bool
    ) -> None:
        relation, spans = self.relation, [period.span for period in periods if period.span]
        outcome = None if periods[0].target_error else self._outcome(spans)
        by = [column.group_by([p.held[column.prefix] for p in periods]) for column in columns]
        by.append(outcome.values if outcome else [])
        for group in count_groups(relation, spans, by, self.layout, self.tallies, self.text_checks):
            period, (*values, target) = periods[group.position], group.keys
            names = [
                column.name(fetched, period.held[column.prefix])
                for column, fetched in zip(columns, values, strict=True)
            ]
            layer = outcome.layer(target) if outcome else UNKNOWN
            for name in [WHOLE, *names] if with_whole else names:
                period.segment(name)[layer] += group.counts
            self._report_text(period, group)

    def _outcome(self, spans: Spans) -> Outcome | None:
        target = self.relation.monitor.target
        return Outcome(self.relation, target, spans) if self.outcomes and target else None

    def _report_text(self, period: Totals, group: Group) -> None:
        for name in group.flagged:
            if name not in period.errors and (text := self.relation.not_a_number(name)) is not None:
                found = commonest(self.relation, name, text, period.span and [period.span])
                if not found:
                    raise DataChangedError
                said = example(*found)
                period.errors[name] = f"{name} is declared numeric, but holds the text {said}."
