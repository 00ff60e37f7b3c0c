"""Which periods' counts are set against which. A window is a sum of counts, never of metrics."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS, LEADING_MEASURE
from monitoring.measures.measure import Measure
from monitoring.measures.past import LIKE_PERIODS, lookback
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.bins import OTHER
from monitoring.model.counts import UNKNOWN, ByMeasure, CountArray, Layout, Track
from monitoring.model.periods import Period, Span
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE, Segment, segments_of
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.rhythm import WEEK

# The most periods that are pooled to reach `min_rows`, and `min_events`.
MAX_POOLED = {
    Track.drift: dict(zip(Period, (31, 13, 12, 4, 3), strict=True)),
    Track.outcomes: dict(zip(Period, (92, 26, 12, 8, 5), strict=True)),
}

# Gives the first period's counts. The others are likely to be asked for next.
Fetch = Callable[[Track, Sequence[date]], ByMeasure]
# Whether the first period was broken, and so stays out of windows. Likewise for the others.
IsLeftOut = Callable[[Sequence[date]], bool]


@dataclass(frozen=True)
class Evidence:
    """Of drift. The first three are by test, in the order of `TESTS`, and all are by feature.

    `distances` are from the reference's like days, on the scale of PSI. `spreads` are the standard
    deviations of their roots.
    """

    TESTS: ClassVar = "window", "alone", "week"
    # The part of a result's false alarms that each test may raise.
    SHARES: ClassVar = 0.6, 0.2, 0.2

    p_values: CountArray
    distances: CountArray
    spreads: CountArray
    noise_level: CountArray


@dataclass(frozen=True)
class Window:
    """One segment's `counts` over its `periods`, latest first, and its `reference`; by measure.

    `against` are the periods of a rolling reference. A segment that `is_new` has the whole
    portfolio's reference. `alone` has the latest period's own bins, where they were pooled.
    `mixes`: per segment column, the counts to expect if only the mix of segments had moved.
    `error` says why the segment's column could not be counted.
    `series` has the earlier periods that its transitions, or its vintages, are judged with.
    """

    segment: Segment
    periods: list[date]
    counts: dict[str, CountArray]
    reference: dict[str, CountArray]
    against: list[date] = field(default_factory=list)
    is_new: bool = False
    alone: CountArray | None = None
    mixes: dict[str, CountArray] = field(default_factory=dict)
    error: str | None = None
    evidence: Evidence | None = None
    series: CountArray | None = None

    def reference_span(self, period: Period) -> str | None:
        days = self.against and Span(self.against[-1], period.shift(self.against[0], 1))
        return str(days) if days else None


@dataclass(frozen=True)
class Comparison:
    """All that is needed to work out one period's results on one track.

    `layouts` and `errors` are by measure. Under a rolling reference, `frozen` sets the whole
    portfolio against the frozen one. `together` has the features that move with each.
    `earlier` has the whole portfolio's counts of the scores in the cohorts before its window.
    """

    evaluation: Evaluation
    layouts: dict[str, Layout]
    windows: list[Window]
    errors: dict[str, dict[str, str]] = field(default_factory=dict)
    other_values: dict[str, dict[str, int]] = field(default_factory=dict)
    frozen: Window | None = None
    together: dict[str, list[str]] = field(default_factory=dict)
    earlier: dict[date, dict[str, CountArray]] = field(default_factory=dict)

    def cells(self, counts: dict[str, Array], measure: Measure, subject: str) -> Array:
        """One subject's part of a window's counts or reference: (layer, cell)."""
        return counts[measure.name][:, self.layouts[measure.name].slices[subject]]

    def failing(self, errors: dict[str, str]) -> "Comparison":
        """With these errors too, for every metric of those subjects."""
        if not (leading := LEADING_MEASURE.get(self.evaluation.track)):
            return self
        return replace(self, errors=self.errors | {leading: errors | self.errors.get(leading, {})})


def can_pool(rules: Rules, earlier: date, period: date, rolling: bool = False) -> bool:
    """Never across a frozen reference, and never snapshots, which hold the same accounts again."""
    barrier = None if rolling else rules.own_reference
    span = Span(earlier, rules.period.shift(period, 1))
    return rules.kind == "flow" and not (barrier and span.overlaps(barrier))


def compare(
    rules: Rules,
    baseline: Baseline,
    evaluation: Evaluation,
    layouts: dict[str, Layout],
    fetch: Fetch,
    is_left_out: IsLeftOut = lambda periods: False,
    unpooled: Collection[str] = (),
) -> Comparison:
    """A window has only its latest period's counts of the `unpooled` measures."""
    comparer = _Comparer(rules, baseline, evaluation, layouts, fetch, is_left_out, unpooled)
    return comparer.comparison()


class _Comparer:
    def __init__(
        self,
        rules: Rules,
        baseline: Baseline,
        evaluation: Evaluation,
        layouts: dict[str, Layout],
        fetch: Fetch,
        is_left_out: IsLeftOut,
        unpooled: Collection[str],
    ) -> None:
        self.rules, self.baseline, self.evaluation = rules, baseline, evaluation
        self.layouts, self.fetch, self.period = layouts, fetch, evaluation.period
        self.zeros = {measure: layout.zeros() for measure, layout in layouts.items()}
        self.leading = LEADING_MEASURE[evaluation.track]
        self.target = rules.target if evaluation.track is Track.outcomes else None
        self.rolling = None if self.target else rules.reference.rolling
        self.unpooled, self.used = unpooled, dict[date, ByMeasure]()
        self.is_left_out, self.left_out = is_left_out, set[date]()

    def comparison(self) -> Comparison:
        known = self._watched(self.baseline.counts[BINS.name].segments)
        if self.evaluation.status in ("pending", "no_data"):
            windows = [Window(s, [self.period], self.zeros, self._references(s, [])) for s in known]
            return Comparison(
                replace(self.evaluation, inputs=[], left_out=[]), self.layouts, windows
            )
        own = self.used[self.period] = self.fetch(self.evaluation.track, [self.period])
        leading, reach = own[self.leading], self._reach()
        segments = {*known, *(segment for name in self.layouts for segment in own[name].segments)}
        windows = [self._window(one, reach) for one in self._watched(segments)]
        inputs = sorted(str(period) for period in self.used if period != self.period)
        errors = {measure: own[measure].errors for measure in self.layouts}
        evaluation = replace(
            self.evaluation, inputs=inputs, left_out=sorted(map(str, self.left_out))
        )
        frozen = None
        if isinstance(self.rolling, int):
            frozen = replace(
                windows[0], reference=self._references(WHOLE, []), against=[], mixes={}
            )
        return Comparison(evaluation, self.layouts, windows, errors, leading.other_values, frozen)

    def _watched(self, segments: Iterable[Segment]) -> list[Segment]:
        return sorted(one for one in segments if segments_of(one.column) not in self.rules.dropped)

    def _reach(self) -> list[date]:
        """The periods that a window may take, nearest first."""
        rules, reach = self.rules, [self.period]
        most = max(rules.window, MAX_POOLED[self.evaluation.track][rules.period])
        unused = rules.out_of_use(self.period, even_partly=True)
        floor = rules.period.year_before(self.period) if self.rolling == "year_before" else date.min
        for earlier in rules.period.before(self.period, most - 1):
            is_alike = earlier > floor and rules.out_of_use(earlier, even_partly=True) <= unused
            if not (is_alike and can_pool(rules, earlier, self.period, bool(self.rolling))):
                break
            reach.append(earlier)
        return reach

    def _counts(self, measure: str, segment: Segment, periods: Sequence[date], index: int) -> Array:
        """Those of one of the periods. A broken one has none."""
        if (period := periods[index]) not in self.used:
            # Asking for as many again as are in hand keeps the number of queries small.
            ahead = periods[index : max(2 * index, self.rules.window, index + 1)]
            self.used[period] = self.fetch(self.evaluation.track, ahead)
            if self.used[period][self.leading].rows and self.is_left_out(ahead):
                self.left_out.add(period)
        if period in self.left_out:
            return self.zeros[measure]
        return self.used[period][measure].segments.get(segment, self.zeros[measure])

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
        pooled = self._pooled(segment, reach)
        against = self._rolling(pooled)
        counts = {
            measure: self._sum(measure, segment, pooled[:1] if measure in self.unpooled else pooled)
            for measure in self.layouts
        }
        periods = [period for period in pooled if period not in self.left_out]
        is_new, own = self._is_new(segment, against), self._counts(self.leading, segment, reach, 0)
        return Window(
            segment,
            periods,
            counts,
            self._references(WHOLE if is_new else segment, against),
            against,
            is_new,
            own if len(periods) > 1 and not self.target else None,
            {} if segment or self.target else self._mixes(periods, against),
            self.used[self.period][self.leading].segment_errors.get(segment.column),
        )

    def _is_new(self, segment: Segment, against: list[date]) -> bool:
        """Whether a segment has too few rows to be judged by, in the frozen reference too."""
        if self.target or not segment or segment.value == OTHER:
            return False
        references = (self._references(segment, days)[self.leading] for days in ([], against))
        return all(counts[0, 0] < MIN_VALUES for counts in references)

    def _rolling(self, periods: list[date]) -> list[date]:
        """The periods of a rolling reference, which never holds one under test."""
        period = self.rules.period
        if self.rolling is None:
            return []
        if self.rolling == "year_before":
            wanted = list(dict.fromkeys(map(period.year_before, periods)))
            # If all are broken, an earlier like period takes their place.
            step = WEEK if period is Period.day else 1
            spares = [period.shift(wanted[0], -step * n) for n in range(1, LIKE_PERIODS)]
            return self._sound(wanted, len(wanted)) or self._sound(spares, 1) or wanted
        earlier = period.before(periods[-1], self.rolling + len(lookback(self.rules, self.period)))
        if self.rules.kind == "flow":
            return self._sound(earlier, self.rolling) or earlier[:1]
        for index, one in enumerate(earlier):
            if index - len(self.left_out) >= self.rolling:
                break
            if self._counts(self.leading, WHOLE, earlier, index).any():
                return [one]
        return earlier[:1]

    def _sound(self, periods: list[date], wanted: int) -> list[date]:
        """The first so many that are not broken."""
        found: list[date] = []
        for index, period in enumerate(periods):
            self._counts(self.leading, WHOLE, periods[: index + wanted - len(found)], index)
            found += [period] if period not in self.left_out else []
            if len(found) == wanted:
                break
        return found

    def _references(self, segment: Segment, against: list[date]) -> dict[str, Array]:
        if against:
            return {measure: self._sum(measure, segment, against) for measure in self.layouts}
        frozen = self.baseline.counts
        return {
            measure: frozen[measure].segments.get(segment, zeros) if measure in frozen else zeros
            for measure, zeros in self.zeros.items()
        }

    def _mixes(self, periods: list[date], against: list[date]) -> dict[str, Array]:
        layout = self.layouts[self.leading]
        everyone = self._references(WHOLE, against)[self.leading][0]
        counted = {period: self.used[period][self.leading] for period in (*periods, *against)}
        faulty = {column for counts in counted.values() for column in counts.segment_errors}
        mixes = {c: np.zeros(len(everyone)) for c in self.rules.segments if c not in faulty}
        for segment in sorted({s for period in periods for s in counted[period].segments}):
            if segment.column in mixes:
                then = self._references(segment, against)[self.leading][0]
                # The reference cannot say how a new segment differs, so it explains nothing.
                then = np.where(layout.rows_of(then) >= MIN_VALUES, then, everyone)
                rows = self._sum(self.leading, segment, periods)[0, 0]
                mixes[segment.column] += then * (rows / np.maximum(layout.rows_of(then), 1))
        return mixes
