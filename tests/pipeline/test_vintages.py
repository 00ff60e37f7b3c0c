"""Vintages fill in as ages are reached, and a bad one is told long before its horizon."""

from datetime import date, timedelta

import pytest

from monitoring.model.periods import add_months
from tests.accounts import age, assert_verifies, backfill, book, cells, month, run


@pytest.fixture
def project(project, smtp):
    project.settings["email"] = smtp.settings
    return age(project, 6, notify="ops@example.com")


def events(project, cohort):
    details = cells(project, "vintage", cohort, field="detail")
    return [details[number,]["events"] for number in range(1, 13) if details[number,]]


def test_ages_are_pending_until_reached_and_end_at_the_event_rate(project, tmp_path):
    project.load(book(range(20), 400))
    project.monitor |= {"exposure": "amount", "segments": ["region"], "recheck": 1}
    for number, reached in ((6, 0), (7, 1), (9, 3), (18, 12)):
        run(project, number)
        for metric in ("vintage", "vintage_by_exposure"):
            found = cells(project, metric, month(6), "region=north", "status")
            assert [found[n,] for n in range(1, 13)] == ["ok"] * reached + ["pending"] * (
                12 - reached
            )
    for kind in ("", "_by_exposure"):
        rate = project.results(metric=f"event_rate{kind}", period=month(6), segment=None)[0]
        assert cells(project, f"vintage{kind}", month(6))[12,] == rate["value"]
    assert not project.sql("SELECT * FROM monitoring_revisions WHERE changes <> '[]'", store=True)
    assert_verifies(project)

    daily = project.results()
    run(project, 9)  # an old date undoes nothing
    assert project.results() == daily
    project.settings["store"] = f"sqlite:///{tmp_path}/other.db"
    backfill(project, 6, 18, "--as-of", month(19))
    assert project.results() == daily


def test_a_doubled_default_rate_is_told_within_four_months(project, smtp):
    project.load(book(range(17), rate=lambda number: 0.12 if number >= 12 else 0.06))
    age(project, 9, alerts={"remind_after": "1 year"})
    said = []
    for number in range(9, 17):
        run(project, number)
        said += [(number, message) for message in smtp.take()]
    number, message = said[0]
    assert 13 <= number <= 16
    assert "more early defaults in defaulted_on" in message["Subject"]
    worst = project.result(month(number - 1), "defaulted_on", "vintage_excess")["detail"]["worst"]
    assert f"of {worst['name']} have had {worst['observed']} defaults so far" in message.text
    days = [row["sent_on"] for row in project.json("alerts", "replay")]
    assert days == [str(month(number + 1)) for number, _ in said]
    assert_verifies(project)


def test_a_daily_book_is_tested_once_a_month_even_if_its_last_day_is_empty(project, smtp):
    frame = book(range(6), 3000, rate=lambda number: 0.6 if number == 3 else 0.1)
    project.load(frame[frame.day != date(2022, 4, 30)])
    age(project, 3, period="day", holidays=[date(2022, 4, 30)])
    project.cli("backfill", "--from", "2022-04-01", "--to", "2022-06-08", "--as-of", "2022-06-09")
    project.cli("run", "--as-of", "2022-06-10")
    tested = project.results(metric="vintage_excess")
    assert [(r["period"], r["band"]) for r in tested] == [
        ("2022-04-30", "red"),
        ("2022-05-31", None),
    ]
    assert "The 2,9" in smtp.take()[0].text
    assert [len(events(project, date(2022, 5, n))) for n in (9, 10)] == [1, 0]
    assert_verifies(project)


def test_a_long_month_is_no_bad_vintage(project):
    frame = book(range(12), 4000, rate=lambda number: 0.1)
    on_day_91 = (frame.day + timedelta(91)).where(frame.defaulted_on.notna())
    project.load(frame.assign(defaulted_on=on_day_91))
    backfill(project, 6, 11, "--as-of", month(13))
    tested = project.results(metric="vintage_excess", status="ok")
    assert len(tested) >= 5
    assert not any(result["significant"] for result in tested)


def test_a_late_default_restates_its_cohort_and_the_tests_that_used_it(project):
    project.load(book(range(12), 400))
    project.monitor["recheck"] = 1
    backfill(project, 6, 11, "--as-of", month(12))
    before = events(project, month(7))
    tested = project.result(month(10), "defaulted_on", "vintage_excess")["detail"]["overall"]
    late = f"day = '{month(7)}' AND defaulted_on IS NULL"
    ((added,),) = project.sql(f"SELECT count(*) FROM loans WHERE {late}")
    project.sql(f"UPDATE loans SET defaulted_on = '{month(9)}' WHERE {late}")
    project.cli("run", "--as-of", month(12) + timedelta(1))
    assert events(project, month(7)) == [before[0], *(number + added for number in before[1:])]
    again = project.result(month(10), "defaulted_on", "vintage_excess")["detail"]["overall"]
    assert again["observed"] == tested["observed"] + added
    assert_verifies(project)


@pytest.mark.parametrize("new_baseline", [False, True])
def test_loans_that_leave_the_source_stay_in_the_denominator(project, new_baseline):
    project.load(book(range(12), 400))
    project.monitor["exposure"] = "amount"
    backfill(project, 6, 8, "--as-of", month(9))
    exposure = cells(project, "vintage_by_exposure", month(6), field="detail")[1,]["exposure"]
    project.sql(f"DELETE FROM loans WHERE defaulted_on IS NULL AND x > 1 AND day >= '{month(6)}'")
    project.monitor["features"] |= {"amount": "numeric"} if new_baseline else {}
    run(project, 10)
    assert [*cells(project, "vintage", month(6), field="rows").values()].count(400) == 4
    assert (
        cells(project, "vintage_by_exposure", month(6), field="detail")[4,]["exposure"] == exposure
    )
    assert_verifies(project)
    backfill(project, 6, 6, "--restate")
    assert cells(project, "vintage", month(6), field="rows")[1,] < 400


def test_defaults_that_are_written_off_stay_in_the_curve(project):
    project.load(frame := book(range(7), 400, rate=lambda number: 0.6))
    project.monitor["exposure"] = "amount"
    for number in range(6, 12):
        gone = f"day >= '{month(6)}' AND defaulted_on < '{month(number + 1) - timedelta(70)}'"
        project.sql(f"DELETE FROM loans WHERE {gone}")
        project.load(book([number + 1], 400, rate=lambda number: 0.6))
        run(project, number)
    own = frame[frame.day >= month(6)]
    is_in = [
        bool(e) and e <= add_months(d, 5) for d, e in zip(own.day, own.defaulted_on, strict=True)
    ]
    assert cells(project, "vintage", month(6))[5,] == sum(is_in) / 400
    by_exposure = cells(project, "vintage_by_exposure", month(6))[5,]
    assert by_exposure == pytest.approx(own.amount[is_in].sum() / own.amount.sum())
    assert_verifies(project)


def test_an_event_before_its_loan_is_that_cohorts_error(project, smtp):
    project.load(book(range(11), 400))
    early = f"day = '{month(7)}'"
    project.sql(f"UPDATE loans SET defaulted_on = '{month(7) - timedelta(1)}' WHERE {early}")
    run(project, 7)
    assert "defaulted_on is before day in" in run(project, 8, fails=True).err
    assert "vintages could not be measured" in smtp.take()[0]["Subject"]
    assert project.result(month(8))["status"] == "ok"
    run(project, 9)
    assert "2022-08 is left out: defaulted_on is before day" in smtp.take()[0].text
    project.sql(f"UPDATE loans SET defaulted_on = NULL WHERE {early}")
    run(project, 10)
    assert len(events(project, month(7))) == 3
    assert smtp.take()[0]["Subject"].startswith("[Recovered]")
    assert_verifies(project)


def test_a_reference_that_failed_is_counted_once_it_is_mended(project):
    project.load(book(range(10), 400))
    project.sql(f"UPDATE loans SET defaulted_on = '2021-01-01' WHERE day = '{month(0)}'")
    run(project, 6)
    assert "In the reference, defaulted_on is before day" in run(project, 7, fails=True).err
    project.sql(f"UPDATE loans SET defaulted_on = NULL WHERE day = '{month(0)}'")
    run(project, 8)
    assert project.result(month(7), "defaulted_on", "vintage_excess")["status"] == "ok"
    assert_verifies(project)


def test_events_that_stop_being_recorded_are_not_green(project):
    project.load(book(range(11)))
    project.sql(f"UPDATE loans SET defaulted_on = NULL WHERE defaulted_on >= '{month(8)}'")
    backfill(project, 9, 10, "--as-of", month(12))
    result = project.result(month(10), "defaulted_on", "vintage_excess")
    assert (result["status"], result["band"]) == ("no_data", None)
    assert result["detail"]["message"].endswith("Are events still being recorded?")


def test_lending_club_may_2010(lending_club):
    query = (
        "SELECT *, CASE WHEN bad = 1 THEN coalesce(last_pymnt_d, issue_d) + interval '3 months' "
        "END AS defaulted_on FROM loans"
    )
    lending_club.monitor["source"] = {
        "url": lending_club.warehouse,
        "query": query,
        "time": "issue_d",
    }
    target = {"event_date": "defaulted_on", "horizon": "12 months", "vintage_months": 24}
    lending_club.monitor |= {"target": target, "exposure": "loan_amnt"}
    lending_club.cli("backfill", "--from", "2010-05-01", "--to", "2010-05-31")
    for metric, expected in (
        ("vintage", [0.002022, 0.011122, 0.039434, 0.098079]),
        ("vintage_by_exposure", [0.002225, 0.013065, 0.042736, 0.103062]),
    ):
        found = cells(lending_club, metric, "2010-05-01")
        assert [round(found[number,], 6) for number in (3, 6, 12, 24)] == expected
    assert_verifies(lending_club)
