from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring.model.periods import DAY, Period, add_duration


@given(st.sampled_from(Period), st.dates(date(1990, 1, 1), date(2090, 1, 1)))
def test_periods_tile_the_calendar(unit, day):
    span = unit.span(unit.containing(day))
    assert span.start <= day < span.end
    assert unit.containing(span.end) == span.end
    assert unit.latest_ended(span.end) == span.start != unit.latest_ended(span.end - DAY)


@pytest.mark.parametrize(
    ("unit", "first"),
    [
        ("week", "2023-12-25"),
        ("month", "2023-12-01"),
        ("quarter", "2023-10-01"),
        ("year", "2023-01-01"),
    ],
)
def test_periods_follow_the_calendar(unit, first):
    assert str(Period(unit).containing(date(2023, 12, 31))) == first


def test_a_month_after_a_long_month_is_the_short_one_s_last_day():
    assert add_duration(date(2024, 1, 31), "1 month") == date(2024, 2, 29)
    assert add_duration(date(2024, 1, 31), "90 days") == date(2024, 4, 30)
