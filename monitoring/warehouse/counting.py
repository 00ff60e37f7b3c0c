"""Count every feature, period, segment and outcome in one scan."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from monitoring.baseline import layouts
from monitoring.bins.kinds import MISSING, Bins, NumericBins
from monitoring.config.rules import MAX_SEGMENTS
from monitoring.counts import UNKNOWN, WHOLE, Counts, Layout, Track
from monitoring.errors import InputError, WarehouseError
from monitoring.metrics.divergence import Array
from monitoring.periods import Span
from monitoring.warehouse.groups import DataChangedError, Group, count_groups
from monitoring.warehouse.relation import Relation
from monitoring.warehouse.tallies import BinTally, bin_tally, flag_tally
from monitoring.warehouse.targets import Outcome

# Groups times bins fetched by one query, which is what bounds our memory.
MAX_CELLS = 3_000_000
ATTEMPTS = 3

Spans = Sequence[Span] | None


def count(
    relation: Relation,
    bins: dict[str, Bins],
    spans: Spans,
    *,
    outcomes: bool,
    known_segments: Collection[str] = (),
) -> list[dict[Track, Counts]]:
    """Counts for each sorted span, or for the whole relation. Drift counts always come along."""
    counter = _Counter(relation, bins, outcomes, known_segments)
    for _ in range(ATTEMPTS):
        with suppress(DataChangedError):
            return counter.count(spans)
    raise WarehouseError(
        f"The rows of {relation.name} changed while they were counted, {ATTEMPTS} times running. "
        "Run again once they are loaded, or set `source.ready` to wait for that."
    )


def segment_groups(relation: Relation, spans: Spans, most: int) -> list[tuple[Sequence[str], int]]:
    """Segment columns to group by together, each with its number of groups.

    All share one scan unless they combine in more than `most` ways.
    """
    columns = relation.monitor.segments
    if not columns:
        return [((), 1)]
    values = [relation.key(column).value for column in columns]
    together = relation.distinct(values, spans, most + 1)
    apart: list[tuple[Sequence[str], int]] = []
    for i, column in enumerate(columns):
        found = len({row[i] for row in together})
        if len(together) > most and found <= MAX_SEGMENTS:
            found = len(relation.distinct([values[i]], spans, MAX_SEGMENTS + 1))
        if found > MAX_SEGMENTS:
            raise InputError(
                f"The segment column {column} has more than {MAX_SEGMENTS} values. "
                "Group them in a `query`, or make it a categorical feature instead."
            )
        apart.append(([column], found))
    return apart if len(together) > most else [(columns, len(together))]


@dataclass
class _Period:
    """One span's groups, added up by segment and outcome."""

    layout: Layout
    segments: dict[str, Array] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    target_values: set[tuple[Any, ...]] = field(default_factory=set)
    target_error: str | None = None

    def segment(self, name: str) -> Array:
        if name not in self.segments:
            self.segments[name] = self.layout.zeros(3)
        return self.segments[name]

    def check_segments(self, columns: Sequence[str]) -> None:
        """Segments that were counted by a later query must hold the same rows."""
        parts = (c for name, c in self.segments.items() if name.startswith(f"{columns[0]}="))
        if np.any(sum(counts[:, 0] for counts in parts) != self.segment(WHOLE)[:, 0]):
            raise DataChangedError

    def result(self, drift: Layout, outcomes: bool) -> dict[Track, Counts]:
        segments = {name: self.segment(name) for name in sorted({WHOLE, *self.segments})}
        for counts in segments.values():
            for name in self.errors:
                counts[:, self.layout.slices[name]] = 0
        rows = {name: c[:, : drift.width].sum(0, keepdims=True) for name, c in segments.items()}
        errors = {name: error for name, error in self.errors.items() if name in drift.slices}
        result = {Track.drift: Counts(rows, errors)}
        if outcomes and self.target_error:
            errors = dict.fromkeys(self.layout.slices, self.target_error)
            result[Track.outcomes] = Counts({WHOLE: self.layout.zeros(3)}, errors)
        elif outcomes:
            for counts in segments.values():
                counts[UNKNOWN, 1:] = 0  # only the number of unknown outcomes is kept
            result[Track.outcomes] = Counts(segments, self.errors)
        return result


class _Counter:
    """A feature that cannot be counted gets an error, and the others go on."""

    def __init__(
        self, relation: Relation, bins: dict[str, Bins], outcomes: bool, known: Collection[str]
    ) -> None:
        self.relation, self.outcomes, self.known = relation, outcomes, known
        tracks = layouts(bins)
        self.drift = tracks[Track.drift]
        self.layout = tracks[Track.outcomes] if outcomes else self.drift
        self.errors: dict[str, str] = {}
        self.tallies: list[tuple[slice, BinTally]] = []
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

    def count(self, spans: Spans) -> list[dict[Track, Counts]]:
        periods = [
            _Period(self.layout, errors=dict(self.errors)) for _ in range(len(spans or ()) or 1)
        ]
        most = MAX_CELLS // (self.layout.width * (3 if self.outcomes else 1))
        for number, (columns, groups) in enumerate(segment_groups(self.relation, spans, most)):
            step = max(1, most // max(groups, 1))
            for first in range(0, len(periods), step):
                some = slice(first, first + step)
                self._scan(periods[some], spans and spans[some], columns, with_whole=number == 0)
            for period in periods if number else ():
                period.check_segments(columns)
        return [period.result(self.drift, self.outcomes) for period in periods]

    def _scan(
        self, periods: list[_Period], spans: Spans, segments: Sequence[str], with_whole: bool
    ) -> None:
        relation, outcome = self.relation, self._outcome(periods, spans)
        keys = {
            column: relation.key(
                column,
                [n.removeprefix(f"{column}=") for n in self.known if n.startswith(f"{column}=")],
            )
            for column in segments
        }
        by = [[key.value for key in keys.values()], outcome.values if outcome else []]
        for group in count_groups(relation, spans, by, self.layout, self.tallies, self.text_checks):
            period, (values, target) = periods[group.position], group.keys
            names = [
                f"{column}={MISSING if value is None else key.label(value)}"
                for (column, key), value in zip(keys.items(), values, strict=True)
            ]
            layer = outcome.layer(target) if outcome else UNKNOWN
            for name in [WHOLE, *names] if with_whole else names:
                period.segment(name)[layer] += group.counts
            period.target_values.add(target)
            self._report_text(period, group, spans and [spans[group.position]])
        for period in periods:
            try:
                if outcome:
                    outcome.check_binary(period.target_values)
            except InputError as error:
                period.target_error = str(error)

    def _outcome(self, periods: list[_Period], spans: Spans) -> Outcome | None:
        target = self.relation.monitor.target
        try:
            return Outcome(self.relation, target, spans) if self.outcomes and target else None
        except InputError as error:
            for period in periods:
                period.target_error = str(error)
            return None

    def _report_text(self, period: _Period, group: Group, spans: Spans) -> None:
        for name in group.flagged:
            if name not in period.errors and (text := self.relation.not_a_number(name)) is not None:
                example = str(self.relation.first(self.relation.key(name).value, text, spans))[:40]
                period.errors[name] = f"{name} is declared numeric, but holds the text {example!r}."
