from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring.cli.onboarding.timeline import propose
from monitoring.model.periods import DAY, Period
from tests.project import day

TODAY = date(2026, 1, 1)


@pytest.mark.parametrize(
    ("dates", "rows", "period"),
    [
        (Period.day, 500, "day"),
        (Period.day, 50, "week"),
        (Period.day, 2, "month"),
        (Period.week, 500, "week"),
        (Period.month, 50_000, "month"),
        (Period.quarter, 20, "quarter"),
        (Period.year, 500, "year"),
    ],
)
def test_the_period_is_the_shortest_with_enough_rows(dates, rows, period):
    days = dict.fromkeys(dates.between(date(2020, 1, 1), TODAY), rows)
    assert propose(days, TODAY).period == period


def test_placeholder_dates_and_a_part_loaded_day_are_passed_over():
    days = {day(number): 300 for number in range(56)}
    proposal = propose(days | {date(1900, 1, 1): 5, day(56): 3, date(2999, 1, 1): 9}, TODAY)
    assert (proposal.reference, proposal.later) == ((day(0), day(49)), (day(49), day(56)))


@pytest.mark.parametrize("weekdays", [5, 7])
@pytest.mark.parametrize(
    ("weeks", "start", "end"),
    [(30, 14, 22), (16, 0, 8), (12, 0, 8), (9, 0, 8), (8, 0, 7), (4, 0, 3), (2, 0, 1)],
)
def test_a_daily_reference_is_up_to_eight_calendar_weeks(weekdays, weeks, start, end):
    days = {day(number): 300 for number in range(7 * weeks) if number % 7 < weekdays}
    proposal = propose(days, TODAY)
    assert proposal.reference == (day(7 * start), day(7 * end))
    assert proposal.reference_rows == 300 * weekdays * (end - start)
    assert proposal.later == (day(7 * end), max(days) + DAY)


@pytest.mark.parametrize(("history", "length"), [(1, 1), (10, 5), (20, 7), (21, 14), (62, 49)])
def test_a_short_history_leaves_a_week_to_compare_or_is_halved(history, length):
    days = {day(number): 300 for number in range(history)}
    assert propose(days, TODAY).reference == (day(0), day(length))


def test_a_thin_daily_reference_grows_by_whole_weeks():
    days = {day(number): 10 if number < 154 else 300 for number in range(210)}
    assert propose(days, TODAY).reference == (day(49), day(154))


@given(st.dictionaries(st.integers(0, 360).map(day), st.integers(10, 3000), min_size=1))
def test_the_reference_is_whole_periods_that_are_over_and_holds_its_rows(days):
    proposal = propose(days, TODAY)
    start, end = proposal.reference
    assert (proposal.period.containing(start), proposal.period.containing(end)) == (start, end)
    assert start < end <= proposal.later.end <= TODAY
    assert proposal.reference_rows == sum(n for one, n in days.items() if start <= one < end) >= 10
