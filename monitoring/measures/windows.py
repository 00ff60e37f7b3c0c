"""Which periods' counts are set against which. A window is a sum of counts, never of metrics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

import numpy as np

from monitoring.config.rules import Rules
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.counts import EVENTS, UNKNOWN, WHOLE, CountArray, Counts, Track
from monitoring.model.periods import Period, Span
from monitoring.model.results import Evaluation
from monitoring.stats.divergence import MIN_VALUES

# The most periods that are pooled to reach `min_rows`, and `min_events`.
MAX_POOLED = {
    Track.drift: dict(zip(Period, (31, 13, 12, 4, 3), strict=True)),
    Track.outcomes: dict(zip(Period, (92, 26, 12, 8, 5), strict=True)),
}

# Gives the first period's counts. The others are likely to be asked for next.
Fetch = Callable[[Track, Sequence[date]], Counts]


@dataclass(frozen=True)
class Window:
    """`mixes`: per segment column, the counts to expect if only the mix of segments had moved.

    `error` says why the segment's column could not be counted.
    """

    segment: str
    start: date
    counts: CountArray
    reference: CountArray
    reference_span: str | None = None
    mixes: dict[str, CountArray] = field(default_factory=dict)
    error: str | None = None


@dataclass(frozen=True)
class Comparison:
    """All that is needed to work out one period's results on one track."""

    evaluation: Evaluation
    windows: list[Window]
    errors: dict[str, str] = field(default_factory=dict)
    other_values: dict[str, dict[str, int]] = field(default_factory=dict)


def compare(rules: Rules, baseline: Baseline, evaluation: Evaluation, fetch: Fetch) -> Comparison:
    return _Comparer(rules, baseline, evaluation, fetch).comparison()


class _Comparer:
    def __init__(
        self, rules: Rules, baseline: Baseline, evaluation: Evaluation, fetch: Fetch
    ) -> None:
        self.rules, self.baseline, self.evaluation, self.fetch = rules, baseline, evaluation, fetch
        self.track, self.period = evaluation.track, evaluation.period
        self.zero = baseline.layouts[self.track].zeros(len(self.track.layers))
        self.frozen = baseline.counts.get(self.track, Counts({}))
        self.rolling = rules.reference.rolling if self.track is Track.drift else None
        self.used: dict[date, Counts] = {}

    def comparison(self) -> Comparison:
        known = self.baseline.counts[Track.drift].segments
        if self.evaluation.status in ("pending", "no_data"):
            windows = [
                Window(name, self.period, self.zero, self.frozen.segments.get(name, self.zero))
                for name in known
            ]
            return Comparison(replace(self.evaluation, inputs=[]), windows)
        own, reach = self.fetch(self.track, [self.period]), self._reach()
        self.used[self.period] = own
        windows = [self._window(name, reach) for name in sorted({*known, *own.segments})]
        inputs = sorted(str(period) for period in self.used if period != self.period)
        return Comparison(
            replace(self.evaluation, inputs=inputs), windows, own.errors, own.other_values
        )

    def _reach(self) -> list[date]:
        """The periods that a window may take, nearest first."""
        rules, reach = self.rules, [self.period]
        most = max(rules.window, MAX_POOLED[self.track][rules.period])
        barrier = None if self.rolling else rules.own_reference
        floor = rules.period.year_before(self.period) if self.rolling == "year_before" else date.min
        # The same accounts seen twice are not twice the evidence.
        for earlier in rules.period.before(self.period, most - 1) if rules.kind == "flow" else []:
            span = Span(earlier, rules.period.shift(self.period, 1))
            if earlier <= floor or (barrier and span.overlaps(barrier)):
                break
            reach.append(earlier)
        return reach

    def _counts(self, segment: str, periods: Sequence[date], index: int) -> Array:
        if periods[index] not in self.used:
            # Asking for as many again as are in hand keeps the number of queries small.
            ahead = periods[index : max(2 * index, self.rules.window, index + 1)]
            self.used[periods[index]] = self.fetch(self.track, ahead)
        return self.used[periods[index]].segments.get(segment, self.zero)

    def _sum(self, segment: str, periods: Sequence[date]) -> Array:
        return sum((self._counts(segment, periods, i) for i in range(len(periods))), self.zero)

    def _window(self, segment: str, reach: list[date]) -> Window:
        rules, taken = self.rules, 1
        # The first layer's total is rows for drift, and events for outcomes.
        outcomes = self.track is Track.outcomes and rules.target
        enough = outcomes.min_events if outcomes else rules.min_rows
        counts = self._counts(segment, reach, 0)
        # Earlier periods add to what this one shows. They never stand in for it.
        alone = not counts[:UNKNOWN, 0].any() or (outcomes and self.evaluation.alarm)
        for index in range(1, 0 if alone else len(reach)):
            if index >= rules.window and counts[EVENTS, 0] >= enough:
                break
            more = self._counts(segment, reach, index)
            counts = counts + more
            if index < rules.window or more[:, 0].any():
                taken = index + 1
        periods = reach[:taken]
        against = self._rolling(periods)
        span = against and Span(against[-1], rules.period.shift(against[0], 1))
        return Window(
            segment,
            periods[-1],
            counts,
            self._reference(segment, against),
            str(span) if span else None,
            self._mixes(periods, against) if segment == WHOLE and not outcomes else {},
            self.used[self.period].errors.get(f"{rules.column_of(segment)}="),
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
        filled = (p for i, p in enumerate(earlier) if self._counts(WHOLE, earlier, i).any())
        return [next(filled, earlier[0])]

    def _reference(self, segment: str, against: list[date]) -> Array:
        return (
            self._sum(segment, against) if against else self.frozen.segments.get(segment, self.zero)
        )

    def _mixes(self, periods: list[date], against: list[date]) -> dict[str, Array]:
        mixes = {}
        present = sorted({segment for period in periods for segment in self.used[period].segments})
        everyone = self._reference(WHOLE, against)[0]
        for column in self.rules.segments:
            if any(f"{column}=" in self.used[period].errors for period in (*periods, *against)):
                continue
            mixes[column] = np.zeros(self.zero.shape[1])
            for segment in (name for name in present if name.startswith(f"{column}=")):
                then = self._reference(segment, against)[0]
                # The reference cannot say how a new segment differs, so it explains nothing.
                then = then if then[0] >= MIN_VALUES else everyone
                mixes[column] += then * (self._sum(segment, periods)[0, 0] / max(then[0], 1))
        return mixes
