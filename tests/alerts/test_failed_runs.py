"""A run that fails, is killed, or comes before its data."""

import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest

from monitoring.config.loading import load
from monitoring.pipeline import staging, steps
from monitoring.pipeline.job import open_job
from monitoring.store import heartbeat, runs
from tests.project import day, loans
from tests.servers import free_port

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


def statuses(project):
    rows = project.sql("SELECT status FROM monitoring_runs ORDER BY id", store=True)
    return [status for (status,) in rows]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("warehouse", "no such table"), ("store", "Cannot use the store"), ("config", "unknown key")],
)
def test_a_failed_run_is_mailed_once(watched, smtp, fault, cause):
    if fault == "warehouse":
        watched.sql("DROP TABLE loans")
    elif fault == "store":
        watched.settings["store"] = f"postgresql://127.0.0.1:{free_port()}/store"
    else:
        watched.monitor["bnis"] = 5
    assert cause in watched.run(14, fails=True).err
    (message,) = smtp.messages
    assert message["Subject"] == "[FAILED] loans: the monitoring run failed"
    assert cause in message.text


def test_a_failed_feature_is_told_by_the_digest_or_else_by_the_failure_mail(watched, smtp):
    watched.play(0)
    watched.load(loans([15, 16], rows=1000))
    watched.sql("ALTER TABLE loans DROP COLUMN y")
    watched.run(16, fails=True)
    watched.run(15, fails=True)  # an old period has no digest
    assert [message["Subject"].split()[0] for message in smtp.messages] == ["[RED]", "[FAILED]"]


def test_a_killed_run_is_shown_and_then_stored_as_failed(watched, monkeypatch):
    watched.play(0)
    watched.monitor["source"]["ready"] = ENDLESS
    command = ["-m", "monitoring", "run", "--as-of", str(day(15)), "--config", watched.write()]
    with subprocess.Popen([sys.executable, *command]) as process:
        while "running" not in statuses(watched) and process.poll() is None:
            time.sleep(0.05)
        process.kill()
    watched.cli("status", "--as-of", day(15))
    monkeypatch.setattr(runs, "LOST_AFTER", timedelta(0))
    assert "was killed" in watched.cli("status", "--as-of", day(15), fails=True).out
    del watched.monitor["source"]["ready"]
    watched.play(0)
    assert statuses(watched) == ["succeeded", "failed", "succeeded"]


def test_a_run_beats_while_it_works_and_is_not_lost_between_tasks(watched, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.01)
    monkeypatch.setattr(runs, "LOST_AFTER", timedelta(0))
    with open_job(load(watched.write()), "loans") as job:
        run, beats = steps.start(job, "run", day(14)), set()
        with steps.recording_failure(job, run):
            while len(beats) < 3:
                beats |= {*watched.sql("SELECT heartbeat_at FROM monitoring_runs", store=True)}
        staging.extract(job, run)
        steps.start(job, "backfill", day(14))
    assert statuses(watched) == ["running", "running"]


@pytest.fixture
def early(watched, monkeypatch):
    """Makes it an hour after this day's end, for a monitor with a readiness query."""
    watched.monitor["source"]["ready"] = "SELECT count(*) FROM loans WHERE day >= :start"

    def at(number):
        moment = datetime.fromisoformat(f"{day(number + 1)} 01:00").replace(tzinfo=UTC)
        monkeypatch.setattr(steps, "now", lambda: moment)

    return at


def test_without_a_readiness_query_missing_data_is_told_at_once(watched, early):
    del watched.monitor["source"]["ready"]
    early(14)
    assert watched.play(None) == ["RED"]


def test_a_period_is_awaited_for_wait_hours_and_then_missing(watched, smtp, early):
    watched.play(0)
    early(15)
    assert f"{day(15)}: not loaded yet. From {day(16)} 06:00 UTC" in watched.run(15).err
    assert (smtp.messages, watched.results(period=day(15))) == ([], [])
    watched.monitor["source"]["wait_hours"] = 1
    watched.run(15)
    assert "missing data" in smtp.messages[0]["Subject"]


def test_a_schedule_that_always_fires_early_still_reports_a_dead_feed(watched, smtp, early):
    for number in (14, 15, 16):
        early(number)
        assert "not loaded yet" in watched.run(number).err
    (message,) = smtp.messages
    assert f"{day(14)}: missing data" in message["Subject"]


def test_a_loaded_period_is_not_awaited(watched, early):
    early(14)
    assert watched.play(1) == ["RED"]
