"""Calendar arithmetic. A period is named by its first day; weeks start on Monday."""

import calendar
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


class Span(NamedTuple):
    """Whole days from `start` up to, but not including, `end`."""

    start: date
    end: date

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def days(self) -> list["Span"]:
        return [Period.day.span(day) for day in Period.day.between(self.start, self.end - DAY)]

    def closing(self) -> "Span":
        """The last quarter of the days, and at least three of them, so as to outlast a weekend."""
        days = max((self.end - self.start).days // 4, 3)
        return Span(max(self.end - DAY * days, self.start), self.end)

    def __str__(self) -> str:
        last = self.end - DAY
        return f"{self.start}" if last == self.start else f"{self.start} to {last}"


def add_months(day: date, months: int) -> date:
    """The same day of the month, or the month's last where it is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def today(timezone: str) -> date:
    return datetime.now(ZoneInfo(timezone)).date()


class Period(StrEnum):
    day = "day"
    week = "week"
    month = "month"
    quarter = "quarter"
    year = "year"

    def containing(self, day: date) -> date:
        if self in _MONTHS:
            return date(day.year, day.month - (day.month - 1) % _MONTHS[self], 1)
        return day - DAY * day.weekday() if self is Period.week else day

    def shift(self, period: date, steps: int) -> date:
        if self in _MONTHS:
            return add_months(period, steps * _MONTHS[self])
        return period + DAY * steps * (7 if self is Period.week else 1)

    def span(self, period: date) -> Span:
        return Span(period, self.shift(period, 1))

    def between(self, first: date, last: date) -> list[date]:
        """Every period that holds a day from `first` to `last`, both included."""
        periods, period = [], self.containing(first)
        while period <= last:
            periods.append(period)
            period = self.shift(period, 1)
        return periods

    def before(self, period: date, count: int) -> list[date]:
        """The `count` periods before this one, nearest first."""
        return [self.shift(period, -step) for step in range(1, count + 1)]

    def latest_ended(self, as_of: date) -> date:
        return self.shift(self.containing(as_of), -1)

    def year_before(self, period: date) -> date:
        return self.shift(period, -52) if self is Period.week else add_months(period, -12)

    def label(self, period: date) -> str:
        return {
            Period.day: f"{period}",
            Period.week: f"week of {period}",
            Period.month: f"{period:%Y-%m}",
            Period.quarter: f"{period.year} Q{(period.month + 2) // 3}",
            Period.year: f"{period.year}",
        }[self]

    def label_of(self, iso_day: str) -> str:
        return self.label(date.fromisoformat(iso_day))


_MONTHS = {Period.month: 1, Period.quarter: 3, Period.year: 12}


def add_duration(day: date, duration: str) -> date:
    """`duration` is a count and a period's name, such as "90 days" or "12 months"."""
    count, unit = duration.split()
    return Period(unit.removesuffix("s")).shift(day, int(count))
