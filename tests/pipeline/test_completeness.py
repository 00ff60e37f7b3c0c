from collections import defaultdict

import numpy as np
import pytest

from monitoring.config.rules import Rules
from monitoring.measures.completeness import judge
from monitoring.model.counts import Volume
from tests.project import day


def verdicts(volumes, **options):
    """Each day's (status, alarm), for a table that began on a Monday."""
    rules = Rules(name="m", reference={"table": "t"}, features={"x": "numeric"}, **options)
    known = defaultdict(lambda: Volume(0), {day(n): Volume(rows) for n, rows in enumerate(volumes)})
    found = (judge(rules, 1, day(n), known, None) for n in range(len(volumes)))
    return [(verdict.status, bool(verdict.alarm)) for verdict in found]


def test_empty_weekends_raise_nothing_but_an_empty_monday_does():
    *weeks, monday = verdicts([500] * 5 + [0, 0] + ([500] * 5 + [0, 0]) * 3 + [0])[7:]
    assert not any(alarm for _, alarm in weeks)
    assert (weeks[5], monday) == (("no_data", False), ("no_data", True))


def test_a_quiet_saturday_is_usual_but_not_on_a_monday():
    found = verdicts(([500] * 5 + [100, 100]) * 3 + [100])
    assert set(found[7:-1]) == {("ok", False)}
    assert found[-1] == ("incomplete", True)


def test_a_long_outage_never_becomes_usual():
    assert set(verdicts([500] * 14 + [0] * 100)[14:]) == {("no_data", True)}


def test_a_small_book_may_have_an_empty_day_but_not_an_empty_week():
    found = verdicts([2] * 28 + [0] * 7)
    assert (found[28], found[-1]) == (("no_data", False), ("no_data", True))


def test_holidays_raise_nothing():
    assert verdicts([500] * 14 + [0], holidays=[day(14)])[-1] == ("no_data", False)


@pytest.mark.parametrize(("code", "alarm"), [("US", False), ("GB", True)])
def test_a_country_s_holidays_raise_nothing(code, alarm):
    # Day 14 is Martin Luther King Jr. Day.
    assert verdicts([500] * 14 + [0], holidays=code)[-1] == ("no_data", alarm)


@pytest.mark.parametrize(
    ("holidays", "status"),
    [("GB", "ok"), ("US", "incomplete"), ([day(90)], "ok"), ([day(91)], "incomplete")],
)
def test_a_week_may_end_early_for_a_holiday(holidays, status):
    rules = Rules(
        name="m",
        reference={"table": "t"},
        features={"x": "numeric"},
        period="week",
        holidays=holidays,
    )
    easter = day(84)  # Good Friday is day 88
    volumes = defaultdict(lambda: Volume(700, closing_rows=300), {easter: Volume(400)})
    assert judge(rules, 1, easter, volumes, None).status == status


@pytest.mark.parametrize("usual", [3, 10, 30, 1000])
def test_chance_alone_raises_next_to_nothing(usual):
    found = verdicts(np.random.default_rng(usual).poisson(usual, 1000).tolist())
    assert sum(alarm for _, alarm in found[14:]) <= 1


def faults(volumes, period="day", **options):
    """The last period's, as (check, state)."""
    features = {"x": "numeric"}
    rules = Rules(name="m", reference={"table": "t"}, features=features, period=period, **options)
    periods = [rules.period.shift(day(0), n) for n in range(len(volumes))]
    known = defaultdict(lambda: Volume(0), zip(periods, map(Volume, volumes), strict=True))
    return [
        (fault.check, fault.state) for fault in judge(rules, 1, periods[-1], known, None).faults
    ]


def test_neither_a_holiday_nor_a_pay_day_ends_a_shortfall():
    assert faults([500] * 28 + [150] * 5 + [30], holidays=[day(33)]) == [("volume", "doubtful")]
    usual = [1000 if day(n).day == 25 else 500 for n in range(80)]
    assert faults([*usual, *[200] * 4, 400]) == [("volume", "doubtful")]
    assert faults([*usual, *[500] * 4, 1000]) == []


@pytest.mark.parametrize(("rows", "check"), [(4145, "volume"), (15075, "surplus")])
def test_three_earlier_months_are_enough_to_show_a_large_change(rows, check):
    assert faults([6994, 7875, 7183, rows], "month") == [(check, "broken")]
