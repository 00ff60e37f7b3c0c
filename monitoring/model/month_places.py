"""Days that have the same place in their months, as month ends and pay days do."""

import calendar
from datetime import date
from functools import lru_cache

from monitoring.model.periods import DAY

FRIDAY, NEAR_AN_END, TWO_MONTHS = 4, 3, 63


@lru_cache(4096)
def _places(day: date) -> frozenset[tuple[str, int]]:
    """Each way in which a lender might name the day."""
    length, weekday = calendar.monthrange(day.year, day.month)[1], day.weekday()
    from_ends = [("from the end", length - day.day)]
    places = [("date", day.day)]
    if weekday <= FRIDAY:
        working = [n for n in range(1, length + 1) if day.replace(day=n).weekday() <= FRIDAY]
        from_ends += [("working day", working.index(day.day))]
        from_ends += [("working day from the end", working[::-1].index(day.day))]
        # Pay that is due on a weekend comes on the Friday.
        places += [("due on", day.day + later) for later in range(3 if weekday == FRIDAY else 1)]
        places += [("last of its weekday", weekday)] if length - day.day < 7 else []
    return frozenset([*places, *(place for place in from_ends if place[1] < NEAR_AN_END)])


@lru_cache(4096)
def like_days(day: date) -> list[tuple[date, ...]]:
    """For each of the day's places, the one or two latest days that had it."""
    earlier = [day - DAY * back for back in range(7, TWO_MONTHS + 1)]
    found = (tuple(one for one in earlier if place in _places(one))[:2] for place in _places(day))
    return sorted(set(found) - {()})
