"""Months on book."""

from bisect import bisect_right
from datetime import date, timedelta

from monitoring.model.periods import DAY, add_months

# On a calendar whose months all have 31 days, a month later is always 31 more.
LONGEST_MONTH = 31
# Dividing by a little more puts an event on the very last day of a month on book inside it.
MONTH_ON_BOOK = LONGEST_MONTH + 0.0001


def day_number(day: date) -> int:
    """An event's month on book, from 0, is floor((its number - its row's) / MONTH_ON_BOOK)."""
    return (day.year * 12 + day.month) * LONGEST_MONTH + day.day


def reached_on(end: date, age: int) -> date:
    """The first day on which that age is wholly past, for a cohort whose days stop before `end`."""
    return max(add_months(end - DAY, age) + DAY, add_months(end, age))


def ages_reached(end: date, as_of: date, most: int, lag: timedelta = timedelta()) -> int:
    """`lag` is how long events take to be recorded."""
    return bisect_right(range(1, most + 1), as_of - lag, key=lambda age: reached_on(end, age))
