"""The periods before one under test. They show what is usual for the book, and how noisy it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS, PORTFOLIO_BINS
from monitoring.measures.known_values import KNOWN_VALUES
from monitoring.measures.measure import CountingOrder, Measure
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure
from monitoring.model.faults import Fault
from monitoring.model.periods import Period
from monitoring.model.segments import WHOLE, Segment
from monitoring.stats.rhythm import WEEK

# Nine weeks of days hold two of every place in the month.
LIKE_PERIODS = 9
# Segments times bins, above which only the whole portfolio's past is read.
MOST_CELLS = 20_000


def lookback(rules: Rules, period: date) -> Sequence[date]:
    """The periods that show what is usual for this one, latest first."""
    return _lookback(rules.period, period)


@lru_cache(1024)
def _lookback(length: Period, period: date) -> Sequence[date]:
    return length.before(period, LIKE_PERIODS * (WEEK if length is Period.day else 1))


def bins_measure(baseline: Baseline) -> Measure:
    segments = baseline.counts[BINS.name].segments
    is_large = len(segments) > 1 and len(segments) * segments[WHOLE].size > MOST_CELLS
    return PORTFOLIO_BINS if is_large else BINS


def counting_order(rules: Rules, baseline: Baseline) -> CountingOrder:
    """All that is needed of an earlier period."""
    measure = bins_measure(baseline)
    order = {measure: measure.cells(rules, baseline.bins)}
    if baseline.known is not None:
        order[KNOWN_VALUES] = KNOWN_VALUES.cells(rules, baseline.known)
    return order


@dataclass(frozen=True)
class Past:
    """`counts` are by period, and may lack any of them."""

    rules: Rules
    period: date
    counts: Mapping[date, ByMeasure]

    @cached_property
    def periods(self) -> Sequence[date]:
        return lookback(self.rules, self.period)

    @cached_property
    def days(self) -> Sequence[date]:
        """The periods, if they have weekdays."""
        return self.periods if self.rules.period is Period.day else ()

    @cached_property
    def holidays(self) -> set[date]:
        """Among those days and its own."""
        return set(filter(self.rules.is_holiday, [self.period, *self.days])) if self.days else set()

    def stack(self, measure: str, width: int, segments: Sequence[Segment] = (WHOLE,)) -> Array:
        """Counts by period, segment and cell. Holidays and unknown periods have zeros."""
        stacked = np.zeros((len(self.periods), len(segments), width))
        for row, period in enumerate(self.periods):
            if period not in self.holidays and (own := self.counts.get(period, {}).get(measure)):
                for column, segment in enumerate(segments):
                    if (counts := own.segments.get(segment)) is not None:
                        stacked[row, column] = counts[0, :width]
        return stacked

    def faults(self, held: Array, check: Callable[[Array], list[Fault]]) -> list[Fault]:
        """What `check` finds against the periods that are `held`, and what has become usual.

        A change that lasts is soon in most of them, but for a while not in the oldest third.
        """
        found, places = check(held), np.flatnonzero(held)
        if len(places) < (3 * WEEK if self.days else 3):
            return found
        oldest = held & (np.arange(len(held)) >= places[-(len(places) // 3)])
        keys = {fault.key for fault in found}
        return found + [replace(f, state="accepted") for f in check(oldest) if f.key not in keys]
