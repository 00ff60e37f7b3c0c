import subprocess
import sys
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pendulum
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from monitoring.config.loading import load
from monitoring.model.periods import DAY, today
from monitoring.pipeline import timing
from monitoring_airflow import dates, demo

ZONES = ["UTC", "America/Los_Angeles", "Europe/London", "Asia/Kolkata", "Pacific/Kiritimati"]


@given(st.dates(date(2000, 1, 1), date(2024, 12, 31)), st.sampled_from(ZONES))
def test_a_scheduled_or_a_bare_date_is_run_as_of_the_next_day(day, zone):
    scheduled = datetime.combine(day, time(), ZoneInfo(zone)).astimezone(UTC)
    bare = datetime.combine(day, time(), UTC)
    assert dates.as_of(scheduled, zone) == dates.as_of(bare, zone) == day + DAY


@given(
    st.dates(date(2000, 1, 1), date(2024, 12, 31)),
    st.sampled_from(ZONES),
    st.sampled_from([*ZONES, "Europe/Berlin", "Pacific/Honolulu"]),
)
@example(date(2010, 5, 31), "UTC", "Europe/Berlin")
@example(date(2010, 5, 31), "Pacific/Kiritimati", "Pacific/Honolulu")
@example(date(2018, 11, 4), "America/Los_Angeles", "America/Sao_Paulo")  # it had no midnight
def test_a_bare_date_is_that_date_whatever_airflows_zone(day, zone, airflows):
    typed = pendulum.parse(str(day), tz=airflows)
    assert dates.as_of(typed.in_timezone("UTC"), zone, typed.tzinfo) == day + DAY


def test_any_other_moment_is_read_in_the_monitors_zone():
    moment, berlin = datetime(2010, 5, 31, 20, tzinfo=UTC), ZoneInfo("Europe/Berlin")
    assert dates.as_of(moment, "Asia/Kolkata", berlin) == date(2010, 6, 2)


def test_airflows_command_line_in_berlin_evaluates_the_day_typed(mailed):
    home = mailed.folder / "airflow"
    (home / "dags").mkdir(parents=True)
    (home / "dags" / "dags.py").write_text(demo.DAG_FILE)
    env = demo.environment(home, mailed.write())
    env["AIRFLOW__CORE__DEFAULT_TIMEZONE"] = "Europe/Berlin"
    for arguments in (["db", "migrate"], ["dags", "test", demo.DAG_ID, "2024-01-16"]):
        command = [sys.executable, "-m", "airflow", *arguments]
        subprocess.run(command, env=env, check=True, capture_output=True)
    assert max(result["period"] for result in mailed.results()) == "2024-01-16"


@pytest.mark.parametrize("zone", ZONES)
def test_no_date_or_one_not_over_means_today(zone):
    now = datetime.now(UTC)
    assert {dates.as_of(when, zone) for when in (None, now, now + 9 * DAY)} == {today(zone)}


def test_backfills_and_stale_scheduled_runs_are_quiet():
    types, now = ("scheduled", "manual", "backfill"), today("UTC")
    assert [dates.kind(one, now, "UTC") for one in types] == ["run", "run", "quiet"]
    assert [dates.kind(one, now - DAY, "UTC") for one in types] == ["quiet", "run", "quiet"]


def test_the_wait_counts_real_hours_from_the_periods_end(project):
    project.monitor |= {"timezone": "Europe/Paris"}
    daily = load(project.write()).monitor("loans")
    # The clocks go forward at 02:00 that night.
    assert timing.deadline(daily, date(2024, 3, 31)) == datetime(2024, 3, 31, 5, tzinfo=UTC)
    project.monitor["period"] = "month"
    monthly = load(project.write()).monitor("loans")
    assert timing.deadline(monthly, date(2024, 3, 31)) == datetime(2024, 3, 1, 5, tzinfo=UTC)
