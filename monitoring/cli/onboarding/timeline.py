"""Choose a period and a reference from the number of rows on each day."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from statistics import median

from monitoring.config.rules import Rules
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, Period, Span
from monitoring.stats.divergence import MIN_VALUES

# The widest usual gap between dates that leaves no period empty, weekends aside.
_WIDEST_GAP = dict(zip(Period, (3, 10, 45, 135, date.max.toordinal()), strict=True))
# A reference of whole weeks or years holds every weekday, or every season, equally.
_REFERENCE_PERIODS = dict(zip(Period, (56, 13, 12, 4, 1), strict=True))
_REFERENCE_ROWS = 1000
_RECENT = 24
_WEEK = timedelta(weeks=1)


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
    in_weeks = _whole_weeks(rows, periods) if period is Period.day else None
    reference = in_weeks or _whole_periods(rows, periods, period)
    end = period.shift(periods[-1], 1)
    later = Span(reference.end, end) if reference.end < end else reference
    return Timeline(period, usual, reference, _rows_in(rows, *reference), later)


def _rows_in(rows: Mapping[date, int], start: date, end: date) -> int:
    return sum(count for one, count in rows.items() if start <= one < end)


def _whole_weeks(rows: Mapping[date, int], days: list[date]) -> Span | None:
    """Up to eight calendar weeks that leave a week or more to compare, if there are that many."""
    full = _REFERENCE_PERIODS[Period.day] * DAY
    # A date long before the next, such as 1900-01-01, is not where the history begins.
    first = max((b for a, b in pairwise(days) if b - a > full), default=days[0])
    last, open_on = days[-1] + DAY, {day.weekday() for day in days}
    while last.weekday() not in open_on:  # a Friday ends the week of a book without weekends
        last += DAY
    length = min(full, ((last - first) // _WEEK - 1) * _WEEK)
    if length < _WEEK:
        return None
    start = max(last - full - length, first)
    end = start + length
    while start - _WEEK >= first and _rows_in(rows, start, end) < _REFERENCE_ROWS:
        start -= _WEEK
    return Span(start, end) if _rows_in(rows, start, end) >= MIN_VALUES else None


def _whole_periods(rows: Mapping[date, int], periods: list[date], period: Period) -> Span:
    """A recent reference, followed by as many periods again to compare with it."""
    length = max(min(_REFERENCE_PERIODS[period], len(periods) // 2), 1)
    stop = max(len(periods) - length, 1)
    start = max(stop - length, 0)

    def size() -> int:
        return sum(rows[one] for one in periods[start:stop])

    while start and size() < _REFERENCE_ROWS and _near(period, *periods[start - 1 : start + 1]):
        start -= 1
    while stop < len(periods) and size() < MIN_VALUES:
        stop += 1
    return Span(periods[start], period.shift(periods[stop - 1], 1))


def _near(period: Period, earlier: date, later: date) -> bool:
    """False across a long gap: a lone date such as 1900-01-01 stands for "unknown"."""
    return period.shift(earlier, 12) >= later
