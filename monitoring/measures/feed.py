"""Whether the feed broke: each column's plain shares, against the book's own recent periods."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures import feed_series, hours, reloads
from monitoring.measures.feature_bins import BINS
from monitoring.measures.feed_series import WATCHED, Series
from monitoring.measures.known_values import HOURS, KNOWN_VALUES
from monitoring.measures.past import Past, counting_order
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.bins import OTHER, Bins, CategoryBins
from monitoring.model.counts import ByMeasure
from monitoring.model.faults import (
    FROZEN,
    UNKNOWN_VALUES,
    Fault,
    State,
)
from monitoring.model.segments import WHOLE, segments_of
from monitoring.stats import jumps
from monitoring.stats.rhythm import Groups, median
from monitoring.stats.usual import MOST_REPEATS

# A drift's tail also passes the range. Its end bin then grows by this share, and by far more than
# so many times the rows outside.
DRIFTED_END, DRIFTED_TIMES = 0.15, 3
# A long code's common values were chosen on the reference, so it has few others. Later periods may
# have this many times the odds of those.
FLATTERED = 4


class FeedChecks:
    """A period's cells are those of each measure in `past.counting_order`, side by side.

    `bins_at` and `known_at` have the first cell of each subject of the two.
    """

    def __init__(self, rules: Rules, baseline: Baseline) -> None:
        self.rules, self.baseline = rules, baseline
        order = counting_order(rules, baseline)
        self.layouts = {measure.name: measure.layout(cells) for measure, cells in order.items()}
        sizes = [size for layout in self.layouts.values() for size in layout.sizes.values()]
        self._subjects = Groups(sizes)
        self.names = list(next(iter(self.layouts.values())).sizes)
        self.features = Groups(sizes[: len(self.names)])
        starts = iter(self._subjects.starts.tolist())
        self.bins_at = {name: next(starts) for name in self.names}
        self.known_at = dict(zip(order.get(KNOWN_VALUES, ()), starts, strict=True))
        # Each feature's rows outside its fullest bin come last, as no one cell holds them.
        frozen = [Series(FROZEN, name, self.bins_at[name]) for name in self.names]
        self.series = [*self._series(baseline.known or {}), *frozen]
        self._cells = np.array([one.cell for one in self.series])
        self._long_codes = np.array([one.is_long_code for one in self.series])
        self._sides, self._least = np.array([WATCHED[one.check] for one in self.series]).T

    def _series(self, known: Mapping[str, Bins]) -> Iterator[Series]:
        for name, start in self.bins_at.items():
            bins = self.baseline.bins[name]
            yield from feed_series.of_bins(name, bins, start)
            if name in known:
                yield from feed_series.of_known(name, bins, start, known[name], self.known_at[name])
        for column in self.rules.segments:
            if isinstance(values := known.get(segments_of(column)), CategoryBins):
                yield from feed_series.of_segments(
                    column, values, self.known_at[segments_of(column)]
                )

    def faults(self, past: Past, own: ByMeasure) -> list[Fault]:
        now = np.concatenate([own[name].segments[WHOLE][0, 1:] for name in self.layouts])
        stacks = (past.stack(name, one.zeros().size) for name, one in self.layouts.items())
        earlier = np.hstack([stack[:, 0, 1:] for stack in stacks])
        width, held = self.features.sizes.sum(), earlier.sum(axis=1) > 0
        if not (now.any() and held.any()):
            return []
        repeats = _repeats(self.features, earlier[held, :width])
        found = [*reloads.faults(past, self.features, now[:width], earlier[:, :width], repeats)]
        found += past.faults(held, partial(self._jumps, past, own, now, earlier, repeats))
        return found

    def _jumps(
        self, past: Past, own: ByMeasure, now: Array, earlier: Array, repeats: float, held: Array
    ) -> list[Fault]:
        cells = np.vstack([now, np.where(held[:, None], earlier, np.nan)])
        shares, faults = self._shares(past, cells), []
        is_holiday = past.period in past.holidays
        for jump in jumps.find(shares, repeats, past.days, past.period, is_holiday):
            series = self.series[jump.series]
            if series.check == FROZEN and (
                jump.share or self._fullest(own, series.column) == OTHER
            ):
                continue
            if series.end_bin is not None:
                end = cells[:, series.end_bin] / shares.rows[:, jump.series]
                if end[0] - median(end[1:]) > DRIFTED_END + DRIFTED_TIMES * jump.share:
                    continue
            faults.append(self._fault(series, own, jump))
        # Of one check's findings in a column, the surest and largest is enough.
        faults.sort(key=lambda fault: (fault.state == "broken", fault.size))
        faults = [*{fault.key: fault for fault in faults}.values()]
        if HOURS in self.known_at:
            by_hour = cells[:, self.known_at[HOURS] : -1]
            faults += hours.faults(past, by_hour[0], by_hour[1:], repeats)
        return faults

    def _shares(self, past: Past, cells: Array) -> jumps.Shares:
        places, frozen = self._cells, slice(-len(self.names), None)
        parts, rows = cells[:, places], self._subjects.repeat(self._subjects.sum(cells))[:, places]
        # A frozen feature has no value outside its fullest bin.
        features = self.features
        values = cells[:, : features.sizes.sum()].copy()
        values[:, features.starts + features.sizes - 1] = 0
        rows[:, frozen] = features.sum(values)
        parts[:, frozen] = rows[:, frozen] - np.maximum.reduceat(values, features.starts, axis=1)
        if span := self.rules.reference.span:
            is_own = [span.start <= one < span.end for one in (past.period, *past.periods)]
            flattered = np.ix_(np.array(is_own), self._long_codes)
            more, rest = FLATTERED * parts[flattered], (rows - parts)[flattered]
            parts[flattered] = rows[flattered] * more / np.maximum(more + rest, 1)
        return jumps.Shares(parts, np.where(rows > 0, rows, np.nan), self._sides, self._least)

    def _fault(self, series: Series, own: ByMeasure, jump: jumps.Jump) -> Fault:
        column, usual = series.column, jump.usual
        finding = f"{_percent(jump.share)} {series.phrase}"
        if series.check == FROZEN:
            label = self._fullest(own, column)
            finding, usual = f"100% of the values of {column} are in one bin, {label}", 1 - usual
        if series.check == UNKNOWN_VALUES and (named := self._new_values(own, column)):
            finding += f" ({', '.join(named)})"
        state: State = "broken" if jump.certain else "doubtful"
        size = abs(jump.share - jump.usual)
        return Fault(series.check, column, finding, _percent(usual), size, state)

    def _fullest(self, own: ByMeasure, feature: str) -> str:
        counts = own[next(iter(self.layouts))].of(feature)[0, :-1]
        return self.baseline.labels[feature][int(counts.argmax())]

    def _new_values(self, own: ByMeasure, column: str) -> list[str]:
        if not (counts := own.get(BINS.name)):
            return []
        before = self.baseline.counts[BINS.name].segments
        new = [s.value for s in counts.segments if s.column == column and s not in before]
        return [*counts.other_values.get(column, new)][:5]


def _percent(share: float) -> str:
    return f"{share:.1%}".replace(".0%", "%")


def _repeats(features: Groups, counts: Array) -> float:
    """How many times more the bins vary from period to period than independent rows would."""
    freedom = features.sum(np.sign(counts.sum(axis=0))) - 1
    if len(counts) < 3 or freedom.max() < 1:
        return MOST_REPEATS
    rows = np.maximum(features.sum(counts), 1)
    steps = 4 * features.sum(np.diff(np.sqrt(counts / features.repeat(rows)), axis=0) ** 2)
    typical = np.median(steps / (1 / rows[1:] + 1 / rows[:-1]), axis=0)[freedom > 0]
    # A chi-square's median is two thirds under its degrees of freedom.
    return float(np.clip(np.median(typical / (freedom[freedom > 0] - 2 / 3)), 1, MOST_REPEATS))
