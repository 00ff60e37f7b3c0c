"""Rows and defaults that arrive after `recheck` has passed their period."""

from datetime import timedelta

import pandas as pd
import pytest
from scipy.special import expit

from monitoring.model.counts import Track
from monitoring.model.results import Evaluation
from monitoring.pipeline import revisits
from monitoring.store.evaluations import Stored
from tests.project import day, loans


@pytest.fixture(params=["project", "postgres_project"])
def book(request, smtp):
    """Days 14 to 39 are stored, with a PD that is right, and outcomes known after two days."""
    project = request.getfixturevalue(request.param)
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor |= {
        "features": {"x": "numeric"},
        "target": {"column": "bad", "matures_after": "2 days"},
        "score": {"column": "pd", "type": "pd"},
    }
    frame = loans(range(45))
    project.load(frame.assign(pd=expit(frame.x - 1.5)))
    project.backfill(14, 38, "--as-of", day(39))
    project.run(39)
    assert smtp.take() == []
    return project


def calibration(project, number):
    return project.result(number, "pd", "calibration")


def test_defaults_booked_after_a_cohort_matured_are_counted_and_told_once(book, smtp):
    drift = book.result(20)
    book.sql(f"UPDATE loans SET bad = 1, x = 9 WHERE day = '{day(20)}' AND y > 1")
    book.run(40)
    ((defaults, expected),) = book.sql(
        f"SELECT sum(bad), sum(pd) FROM loans WHERE day = '{day(20)}'"
    )
    assert calibration(book, 20)["value"] == pytest.approx(float(defaults) / expected)
    assert (calibration(book, 20)["band"], book.result(20)) == ("red", drift)
    (message,) = smtp.take()
    assert message["Subject"].startswith("[RED, late outcomes]")
    assert f"Cohort: {day(20)}" in message.text
    book.run(41)
    assert smtp.take() == []
    assert "; 0 differences" in book.cli("verify").err


def test_a_default_date_that_is_entered_late_is_counted(project):
    frame = loans(range(40))
    frame["defaulted"] = frame.day.where(frame.bad == 1)
    project.load(frame)
    project.monitor["target"] = {"event_date": "defaulted", "horizon": "3 days"}
    project.backfill(14, 37, "--as-of", day(38))
    project.sql(f"UPDATE loans SET defaulted = '{day(17)}' WHERE day = '{day(15)}'")
    project.run(38)
    assert project.result(15, "defaulted", "event_rate")["value"] == 1


@pytest.mark.parametrize(
    "purge",
    ["DELETE FROM loans WHERE day < '{}' AND y > 0.5", "UPDATE loans SET bad = 0 WHERE day < '{}'"],
)
def test_purged_loans_and_outcomes_leave_their_results_alone(book, purge):
    before = book.results(period=day(20))
    book.sql(purge.format(day(25)))
    book.run(40)
    assert book.results(period=day(20)) == before


def test_a_cohort_is_restated_under_the_score_that_it_had(book):
    book.sql(f"UPDATE loans SET bad = 1 WHERE day = '{day(20)}'")
    book.monitor["score"] = {"column": "y", "higher_is": "riskier"}
    book.run(40)
    assert calibration(book, 20)["detail"]["overall"]["defaults"] == 400
    assert not book.results(period=day(20), feature="y")
    assert "0 differences" in book.cli("verify").err


def test_with_recheck_0_nothing_is_revisited(book):
    before = calibration(book, 20)
    book.sql(f"UPDATE loans SET bad = 1 WHERE day = '{day(20)}'")
    book.monitor["recheck"] = 0
    book.run(40)
    assert calibration(book, 20) == before


def test_days_loaded_after_a_long_outage_are_found_and_not_called_missing(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.load(loans(range(15)))
    for number in range(14, 25):
        project.run(number)
    smtp.take()
    project.load(loans(range(15, 26)))
    project.run(25)
    assert {(r["status"], r["rows"]) for r in project.results(metric="psi")} == {("ok", 400)}
    (message,) = smtp.take()
    assert message["Subject"].startswith("[Recovered]")
    assert "still missing" not in message.text


def test_an_old_period_that_is_declared_ready_late_is_judged(project):
    project.load(loans(range(30)))
    project.load(pd.DataFrame({"day": [day(n) for n in range(30) if n != 15]}), table="loaded")
    project.monitor["source"]["ready"] = (
        "SELECT count(*) FROM loaded WHERE day >= :start AND day < :end"
    )
    project.backfill(14, 28)
    assert project.result(15)["status"] == "incomplete"
    project.load(pd.DataFrame({"day": [day(15)]}), table="loaded")
    project.run(29)
    assert project.result(15)["status"] == "ok"


@pytest.mark.parametrize(("rows", "each_run"), [(100, 366), (20_000, 100), (10**6, 7)])
def test_each_run_takes_a_bounded_share_and_every_period_gets_its_turn(rows, each_run):
    checked = {}
    for today in map(day, range(500)):
        checked[today - timedelta(days=1)] = today
        candidates = {
            period: Stored(
                Evaluation(Track.drift, period, 1, "ok", rows), 1, "", {}, False, on, None, None
            )
            for period, on in checked.items()
        }
        chosen = revisits.choose(candidates, today)
        assert len(chosen) == min(each_run, len(checked))
        checked |= dict.fromkeys(chosen, today)
    for period, on in checked.items():
        assert (today - on).days <= 20 + (today - period).days / 2


def test_a_later_snapshot_is_found_though_it_has_fewer_accounts(project):
    project.monitor |= {"kind": "snapshot", "period": "week", "recheck": 1}
    project.load(loans([13, 18, 27, 34, 41], rows=1000))
    project.backfill(14, 34)
    project.load(loans(20, rows=980, shift=1))
    project.run(41)
    assert (project.result(14)["rows"], project.result(14)["band"]) == (980, "red")
