"""Count every feature, period, segment and outcome in one scan."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import prod

import numpy as np

from monitoring.baseline import layouts
from monitoring.bins.kinds import Bins, NumericBins
from monitoring.counts import UNKNOWN, WHOLE, Counts, Layout, Track
from monitoring.errors import InputError, WarehouseError
from monitoring.metrics.divergence import Array
from monitoring.periods import Span
from monitoring.privacy import example
from monitoring.warehouse import census
from monitoring.warehouse.categories import commonest
from monitoring.warehouse.groups import DataChangedError, Group, count_groups
from monitoring.warehouse.relation import Relation
from monitoring.warehouse.segments import SegmentColumn
from monitoring.warehouse.tallies import BinTally, bin_tally, flag_tally
from monitoring.warehouse.targets import TARGET, Outcome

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


def segment_groups(relation: Relation, spans: Spans, most: int) -> list[Sequence[str]]:
    """Segment columns to group by together. One with too many values in any span is refused."""
    columns = [SegmentColumn(relation, column) for column in relation.monitor.segments]
    periods = _periods(relation, columns, None, spans, Layout({}))
    for period in periods:
        for error in period.errors.values():
            raise InputError(error)
    return [[one.column for one in some] for some in _together(periods, columns, most)]


@dataclass
class _Period:
    """One span's groups, added up by segment and outcome. `held` is its census."""

    span: Span | None
    layout: Layout
    held: dict[str, census.Values]
    segments: dict[str, Array] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    target_error: str | None = None

    def segment(self, name: str) -> Array:
        if name not in self.segments:
            self.segments[name] = self.layout.zeros(3)
        return self.segments[name]

    def groups(self, columns: Sequence[SegmentColumn]) -> int:
        """The most groups that these columns can split its rows into."""
        held = [self.held[column.prefix] for column in columns]
        return min([prod(one.distinct for one in held), *(one.combinations for one in held)])

    def check_unchanged(self, columns: Sequence[SegmentColumn]) -> None:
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
                counts[UNKNOWN, 1:] = 0  # only the number of unknown outcomes is kept
            result[Track.outcomes] = Counts(segments, self.errors)
        return result


def _periods(
    relation: Relation,
    columns: Sequence[SegmentColumn],
    outcome: Outcome | None,
    spans: Spans,
    layout: Layout,
) -> list[_Period]:
    """Each span with its census, and the errors of any column that it cannot be grouped by."""
    questions = {column.prefix: column.question for column in columns}
    answers = census.take(relation, questions | (outcome.questions if outcome else {}), spans)
    periods = [_Period(spans[i] if spans else None, layout, held) for i, held in enumerate(answers)]
    for period in periods:
        for column in columns:
            if error := column.error(period.held[column.prefix], period.span):
                period.errors[column.prefix] = error
        try:
            if outcome:
                outcome.check_binary(period.held)
        except InputError as error:
            period.target_error = str(error)
    return periods


def _together(
    periods: Sequence[_Period], columns: Sequence[SegmentColumn], most: int
) -> list[Sequence[SegmentColumn]]:
    """All columns share one scan, unless they split a period into more than `most` groups."""
    if len(columns) > 1 and any(period.groups(columns) > most for period in periods):
        return [[column] for column in columns]
    return [columns]


def _batches(
    periods: list[_Period], columns: Sequence[SegmentColumn], most: int
) -> Iterator[list[_Period]]:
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
        try:
            outcome, target_error = self._outcome(spans), None
        except InputError as error:
            outcome, target_error = None, str(error)
        periods = _periods(self.relation, self.columns, outcome, spans, self.layout)
        # A period is scanned without its faulty columns, along with others that have the same.
        alike = defaultdict(list)
        for period in periods:
            period.errors |= self.errors
            period.target_error = period.target_error or target_error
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

    def _scan(
        self, periods: list[_Period], columns: Sequence[SegmentColumn], with_whole: bool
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

    def _report_text(self, period: _Period, group: Group) -> None:
        for name in group.flagged:
            if name not in period.errors and (text := self.relation.not_a_number(name)) is not None:
                found = commonest(self.relation, name, text, period.span and [period.span])
                if not found:
                    raise DataChangedError
                said = example(*found)
                period.errors[name] = f"{name} is declared numeric, but holds the text {said}."
