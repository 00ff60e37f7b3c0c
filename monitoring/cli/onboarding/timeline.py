"""Choose a period and a reference from the number of rows on each day."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from statistics import median

from monitoring.config.rules import Rules
from monitoring.model.errors import InputError
from monitoring.model.periods import Period, Span
from monitoring.stats.divergence import MIN_VALUES

# The widest usual gap between dates that leaves no period empty, weekends aside.
_WIDEST_GAP = dict(zip(Period, (3, 10, 45, 135, date.max.toordinal()), strict=True))
# A reference of whole weeks or years holds every weekday, or every season, equally.
_REFERENCE_PERIODS = dict(zip(Period, (28, 13, 12, 4, 1), strict=True))
_REFERENCE_ROWS = 1000
_RECENT = 24


@dataclass(frozen=True)
class Timeline:
    """`later` runs from the reference to the newest full period, or is the reference itself."""

    period: Period
    usual_rows: int
    reference: Span
    reference_rows: int
    later: Span


def _by_period(days: Mapping[date, int], period: Period, today: date) -> dict[date, int]:
    rows = Counter[date]()
    for day in sorted(day for day in days if day < period.containing(today)):
        rows[period.containing(day)] += days[day]
    return rows


def _median(rows: Mapping[date, int]) -> int:
    return int(median(list(rows.values())[-_RECENT:] or [0]))


def _period(days: Mapping[date, int], today: date) -> Period:
    """The shortest that has enough rows; a small book gets months, which a run pools."""
    recent = sorted(day for day in days if day < today)[-_RECENT:]
    gap = median([(b - a).days for a, b in pairwise(recent)] or [1])
    fitting = [period for period in Period if gap <= _WIDEST_GAP[period]]
    chosen = fitting[0]
    for longer in (period for period in fitting[1:] if period in (Period.week, Period.month)):
        enough = _median(_by_period(days, chosen, today)) >= Rules.model_fields["min_rows"].default
        if not enough and len(_by_period(days, longer, today)) >= 4:
            chosen = longer
    return chosen


def propose(days: Mapping[date, int], today: date) -> Timeline:
    period = _period(days, today)
    rows = _by_period(days, period, today)
    if sum(rows.values()) < MIN_VALUES:
        raise InputError(
            f"Only {sum(rows.values())} rows are dated in a {period} that is over, "
            f"and a reference needs at least {MIN_VALUES}."
        )
    periods, usual = list(rows), _median(rows)
    if len(periods) > 2 and rows[periods[-1]] < usual / 2:
        periods.pop()  # an extract often stops part-way through a period
    # A recent reference, followed by as many periods again to compare with it.
    length = max(min(_REFERENCE_PERIODS[period], len(periods) // 2), 1)
    stop = max(len(periods) - length, 1)
    start = max(stop - length, 0)

    def size() -> int:
        return sum(rows[one] for one in periods[start:stop])

    while start and size() < _REFERENCE_ROWS and _near(period, *periods[start - 1 : start + 1]):
        start -= 1
    while stop < len(periods) and size() < MIN_VALUES:
        stop += 1
    reference = Span(periods[start], period.shift(periods[stop - 1], 1))
    later = Span(reference.end, period.shift(periods[-1], 1)) if periods[stop:] else reference
    return Timeline(period, usual, reference, size(), later)


def _near(period: Period, earlier: date, later: date) -> bool:
    """False across a long gap: a lone date such as 1900-01-01 stands for "unknown"."""
    return period.shift(earlier, 12) >= later
