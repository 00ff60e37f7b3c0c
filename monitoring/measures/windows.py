"""Which periods' counts are set against which. A window is a sum of counts, never of metrics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS, LEADING_MEASURE
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.counts import UNKNOWN, ByMeasure, CountArray, Layout, Track
from monitoring.model.periods import Period, Span
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE, Segment
from monitoring.stats.divergence import MIN_VALUES

# The most periods that are pooled to reach `min_rows`, and `min_events`.
MAX_POOLED = {
    Track.drift: dict(zip(Period, (31, 13, 12, 4, 3), strict=True)),
    Track.outcomes: dict(zip(Period, (92, 26, 12, 8, 5), strict=True)),
}

# Gives the first period's counts. The others are likely to be asked for next.
Fetch = Callable[[Track, Sequence[date]], ByMeasure]


@dataclass(frozen=True)
class Window:
    """One segment's `counts` and `reference`, by measure.

    `mixes`: per segment column, the counts to expect if only the mix of segments had moved.
    `error` says why the segment's column could not be counted.
    """

    segment: Segment
    start: date
    counts: dict[str, CountArray]
    reference: dict[str, CountArray]
    reference_span: str | None = None
    mixes: dict[str, CountArray] = field(default_factory=dict)
    error: str | None = None


@dataclass(frozen=True)
class Comparison:
    """All that is needed to work out one period's results on one track.

    `layouts` and `errors` are by measure.
    """

    evaluation: Evaluation
    layouts: dict[str, Layout]
    windows: list[Window]
    errors: dict[str, dict[str, str]] = field(default_factory=dict)
    other_values: dict[str, dict[str, int]] = field(default_factory=dict)

    def failing(self, errors: dict[str, str]) -> "Comparison":
        """With these errors too, for every metric of those subjects."""
        leading = LEADING_MEASURE[self.evaluation.track]
        return replace(self, errors=self.errors | {leading: errors | self.errors.get(leading, {})})


def compare(
    rules: Rules,
    baseline: Baseline,
    evaluation: Evaluation,
    layouts: dict[str, Layout],
    fetch: Fetch,
) -> Comparison:
    return _Comparer(rules, baseline, evaluation, layouts, fetch).comparison()


class _Comparer:
    def __init__(
        self,
        rules: Rules,
        baseline: Baseline,
        evaluation: Evaluation,
        layouts: dict[str, Layout],
        fetch: Fetch,
    ) -> None:
        self.rules, self.baseline, self.evaluation = rules, baseline, evaluation
        self.layouts, self.fetch, self.period = layouts, fetch, evaluation.period
        self.zeros = {measure: layout.zeros() for measure, layout in layouts.items()}
        self.leading = LEADING_MEASURE[evaluation.track]
        self.target = rules.target if evaluation.track is Track.outcomes else None
        self.rolling = None if self.target else rules.reference.rolling
        self.used: dict[date, ByMeasure] = {}

    def comparison(self) -> Comparison:
        known = self.baseline.counts[BINS.name].segments
        if self.evaluation.status in ("pending", "no_data"):
            windows = [Window(s, self.period, self.zeros, self._references(s, [])) for s in known]
            return Comparison(replace(self.evaluation, inputs=[]), self.layouts, windows)
        own = self.used[self.period] = self.fetch(self.evaluation.track, [self.period])
        leading, reach = own[self.leading], self._reach()
        windows = [self._window(segment, reach) for segment in sorted({*known, *leading.segments})]
        inputs = sorted(str(period) for period in self.used if period != self.period)
        errors = {measure: own[measure].errors for measure in self.layouts}
        evaluation = replace(self.evaluation, inputs=inputs)
        return Comparison(evaluation, self.layouts, windows, errors, leading.other_values)

    def _reach(self) -> list[date]:
        """The periods that a window may take, nearest first."""
        rules, reach = self.rules, [self.period]
        most = max(rules.window, MAX_POOLED[self.evaluation.track][rules.period])
        barrier = None if self.rolling else rules.own_reference
        floor = rules.period.year_before(self.period) if self.rolling == "year_before" else date.min
        # Snapshots are never pooled: they hold the same accounts again.
        for earlier in rules.period.before(self.period, most - 1) if rules.kind == "flow" else []:
            span = Span(earlier, rules.period.shift(self.period, 1))
            if earlier <= floor or (barrier and span.overlaps(barrier)):
                break
            reach.append(earlier)
        return reach

    def _counts(self, measure: str, segment: Segment, periods: Sequence[date], index: int) -> Array:
        if periods[index] not in self.used:
            # Asking for as many again as are in hand keeps the number of queries small.
            ahead = periods[index : max(2 * index, self.rules.window, index + 1)]
            self.used[periods[index]] = self.fetch(self.evaluation.track, ahead)
        return self.used[periods[index]][measure].segments.get(segment, self.zeros[measure])

    def _sum(self, measure: str, segment: Segment, periods: Sequence[date]) -> Array:
        first, *others = (self._counts(measure, segment, periods, i) for i in range(len(periods)))
        return sum(others, first)

    def _pooled(self, segment: Segment, reach: list[date]) -> list[date]:
        """The nearest periods that fill `window`, and have enough rows or events."""
        totals = self._counts(self.leading, segment, reach, 0)[:, 0]
        # Earlier periods must not hide that this one is empty, or that its outcomes are missing.
        if not totals[:UNKNOWN].any() or (self.target and self.evaluation.alarm):
            return reach[:1]
        # The first layer holds the rows for drift, and the events for outcomes.
        enough = self.target.min_events if self.target else self.rules.min_rows
        found, taken = totals[0], 1
        for index in range(1, len(reach)):
            if index >= self.rules.window and found >= enough:
                break
            more = self._counts(self.leading, segment, reach, index)[:, 0]
            found += more[0]
            if index < self.rules.window or more.any():
                taken = index + 1
        return reach[:taken]

    def _window(self, segment: Segment, reach: list[date]) -> Window:
        periods = self._pooled(segment, reach)
        against = self._rolling(periods)
        span = against and Span(against[-1], self.rules.period.shift(against[0], 1))
        return Window(
            segment,
            periods[-1],
            {measure: self._sum(measure, segment, periods) for measure in self.layouts},
            self._references(segment, against),
            str(span) if span else None,
            {} if segment or self.target else self._mixes(periods, against),
            self.used[self.period][self.leading].segment_errors.get(segment.column),
        )

    def _rolling(self, periods: list[date]) -> list[date]:
        """The periods of a rolling reference, which never holds one under test."""
        if self.rolling is None:
            return []
        if self.rolling == "year_before":
            return list(dict.fromkeys(map(self.rules.period.year_before, periods)))
        earlier = self.rules.period.before(periods[-1], self.rolling)
        if self.rules.kind == "flow":
            return earlier
        for index, period in enumerate(earlier):
            if self._counts(self.leading, WHOLE, earlier, index).any():
                return [period]
        return earlier[:1]

    def _references(self, segment: Segment, against: list[date]) -> dict[str, Array]:
        if against:
            return {measure: self._sum(measure, segment, against) for measure in self.layouts}
        frozen = self.baseline.counts
        return {
            measure: frozen[measure].segments.get(segment, zeros) if measure in frozen else zeros
            for measure, zeros in self.zeros.items()
        }

    def _mixes(self, periods: list[date], against: list[date]) -> dict[str, Array]:
        everyone = self._references(WHOLE, against)[self.leading][0]
        counted = {period: self.used[period][self.leading] for period in (*periods, *against)}
        faulty = {column for counts in counted.values() for column in counts.segment_errors}
        mixes = {c: np.zeros(len(everyone)) for c in self.rules.segments if c not in faulty}
        for segment in sorted({s for period in periods for s in counted[period].segments}):
            if segment.column in mixes:
                then = self._references(segment, against)[self.leading][0]
                # The reference cannot say how a new segment differs, so it explains nothing.
                then = then if then[0] >= MIN_VALUES else everyone
                rows = self._sum(self.leading, segment, periods)[0, 0]
                mixes[segment.column] += then * (rows / max(then[0], 1))
        return mixes
