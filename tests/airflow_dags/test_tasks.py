from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from tests import accounts
from tests.airflow_dags import driver
from tests.pipeline.test_public_data import LENDING_CLUB
from tests.project import Project, day, loans
from tests.servers import free_port

UNMAPPED = ["wait_for_data", "extract_reference", "extract_production"]
UNMAPPED += ["persist", "send_alerts", "finish"]


def failed(run):
    return {task for task, state in run.tasks.items() if state == "failed"}


def test_lending_club_stores_may_2010_and_mails_it_once(airflow, lending_club, smtp):
    features = list(lending_club.monitor["features"])
    for _ in range(2):
        run = airflow(driver.run, lending_club.write(), "2010-05-31")
        tasks = [*UNMAPPED, *(f"evaluate[{name}]" for name in features)]
        assert (run.state, run.tasks) == ("success", dict.fromkeys(tasks, "success"))

    stored = {(r["feature"], r["metric"]): r for r in lending_club.results(period="2010-05-01")}
    keys = [*((name, "psi") for name in features), ("grade", "iv"), ("dti", "iv")]
    rows, *values = LENDING_CLUB["2010-05-01"]
    assert [stored[key]["value"] for key in keys] == pytest.approx(values, abs=1e-6)
    assert {stored[key]["rows"] for key in keys} == {rows}
    (message,) = smtp.messages
    assert message["Subject"] == "[RED] loans 2010-05: unknown values in term; drift in purpose"
    assert "New value: 60" in message.text


def test_the_portfolio_is_stored_as_by_one_process_and_mailed(airflow, tmp_path, smtp):
    rows = accounts.snapshots(5, accounts=1000, worse=lambda month: 3 if month == 4 else 1)
    defaults = rows.index % np.where(rows["day"] < accounts.month(3), 50, 8) == 0
    rows["defaulted_on"] = (rows["day"] + timedelta(days=10)).where(defaults, None)
    staged, whole = projects = Project(tmp_path / "staged"), Project(tmp_path / "whole")
    for project in projects:
        project.load(rows)
        accounts.follow(project, 3, exposure="balance", segments=["region"])
        project.monitor["target"] = {"event_date": "defaulted_on", "horizon": "3 months"}
        project.monitor["indicators"] = {"arrears": {"share": "bucket <> 'current'", "red": 0.12}}
        accounts.backfill(project, 3, 3, "--as-of", accounts.month(4))
    accounts.run(whole, 4)
    staged.settings["email"], staged.monitor["notify"] = smtp.settings, ["ops@example.com"]
    assert airflow(driver.run, staged.write(), "2022-05-31").state == "success"
    assert staged.results() == whole.results()
    (message,) = smtp.messages
    for said in ("arrears is", "moved to a worse bucket", "defaults so far"):
        assert said in message.text


def test_a_failed_feature_fails_the_run_with_one_mail(airflow, mailed, smtp):
    mailed.run(14)
    mailed.sql("ALTER TABLE loans DROP COLUMN y")
    run = airflow(driver.run, mailed.write(), day(15))
    assert (run.state, failed(run), run.retried) == ("failed", {"evaluate[y]", "finish"}, set())
    assert mailed.result(15, "x")["band"] == "red"
    assert mailed.result(15, "y")["status"] == "error"
    (digest,) = smtp.messages
    assert digest["Subject"].startswith("[RED]")


def test_a_dead_store_is_retried_and_mailed(airflow, mailed, smtp):
    mailed.settings["store"] = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/store"
    run = airflow(driver.run, mailed.write(), day(15))
    assert run.state == "failed"
    assert run.retried == {"wait_for_data", "send_alerts"}
    (message,) = smtp.messages
    assert message["Subject"].startswith("[FAILED] loans")
    assert "Cannot use the store" in message.text
    assert "hunter2" not in message.text + run.log + run.xcom


def test_mail_outlasts_an_outage_and_does_not_wait_for_the_warehouse(airflow, mailed, smtp):
    smtp.stop()
    run = airflow(driver.run, mailed.write(), day(15))
    assert run.state == "failed"
    assert failed(run) == run.retried == {"send_alerts", "finish"}
    assert mailed.result(15)["band"] == "red"

    smtp.start()
    mailed.sql("DROP TABLE loans")
    run = airflow(driver.run, mailed.write(), day(16))
    assert (run.state, failed(run)) == ("failed", {"extract_production", "finish"})
    digest, failure = smtp.messages
    assert "drift in x" in digest["Subject"]
    assert "no such table" in failure.text


def test_bad_input_is_not_retried(airflow, mailed, smtp):
    mailed.monitor["reference"] = {"from": day(-9), "to": day(-1)}
    run = airflow(driver.run, mailed.write(), day(15))
    assert (failed(run), run.retried) == ({"extract_reference", "finish"}, set())
    (message,) = smtp.messages
    assert "is empty" in message.text


def test_the_sensor_waits_for_data_until_its_deadline(airflow, mailed, smtp):
    mailed.monitor["features"] = {"x": "numeric"}
    later = datetime.now(UTC) + timedelta(hours=1)
    passed = later - timedelta(hours=2)
    patches = {"monitoring.pipeline.timing.deadline": [later, later, passed]}
    run = airflow(driver.run, mailed.write(), day(16), patches=patches)
    assert (run.state, run.log.count("Rescheduling task")) == ("success", 2)
    assert mailed.result(16)["status"] == "no_data"
    assert len(smtp.messages) == 1

    patches = {"monitoring.pipeline.timing.deadline": [later]}
    run = airflow(driver.run, mailed.write(), day(15), patches=patches)
    assert (run.state, run.log.count("Rescheduling task")) == ("success", 0)


def test_airflow_connections_reach_the_warehouse_and_mail(airflow, postgres_project, smtp):
    project, password = postgres_project, "p@ss/w:rd %41"
    project.load(loans(range(15)), loans(15, shift=1))
    port, database = project.warehouse.rpartition(":")[2].split("/")
    fields = {"login": "postgres", "password": password, "port": int(port), "schema": database}
    extra = {"sslmode": "disable", "cursor": "dictcursor"}
    fields |= {"conn_type": "postgres", "host": "127.0.0.1", "extra": extra}
    airflow(driver.add_connection, conn_id="risk", **fields)
    extra = {"disable_ssl": True, "disable_tls": "true", "from_email": "m@example.com"}
    fields = {"conn_type": "smtp", "host": "127.0.0.1", "port": smtp.port, "extra": extra}
    airflow(driver.add_connection, conn_id="mail", **fields)
    project.settings["email"] = {"airflow_connection": "mail"}
    project.monitor |= {
        "source": {"airflow_connection": "risk", "table": "loans", "time": "day"},
        "features": {"x": "numeric"},
        "notify": ["ops@example.com"],
    }
    run = airflow(driver.run, project.write(), day(15))
    assert (run.state, len(smtp.take())) == ("success", 1)
    assert password not in run.log + run.xcom

    project.monitor["source"]["airflow_connection"] = "absent"
    run = airflow(driver.run, project.write(), day(15))
    assert (run.state, run.retried) == ("failed", set())
    assert "Airflow has no connection 'absent'" in smtp.messages[0].text


def test_the_backfill_dag_stores_a_range_and_sends_nothing(airflow, mailed, smtp):
    path = str(mailed.folder / "warehouse.db")
    airflow(driver.add_connection, conn_id="lite", conn_type="sqlite", host=path)
    mailed.monitor["source"] = {"airflow_connection": "lite", "table": "loans", "time": "day"}
    conf = {"from": str(day(14)), "to": str(day(15))}
    run = airflow(driver.run, mailed.write(), None, "monitoring_loans_backfill", conf)
    assert run.tasks == {"backfill": "success", "finish": "success"}
    assert [result["band"] for result in mailed.results(feature="x", metric="psi")] == [
        *("green", "red")
    ]
    assert not smtp.messages

    conf["to"] = str(day(1))
    run = airflow(driver.run, mailed.write(), None, "monitoring_loans_backfill", conf)
    assert (run.state, run.retried, len(smtp.messages)) == ("failed", set(), 1)
    assert "The range is reversed" in run.log


def test_a_broken_monitor_fails_with_its_message_and_mails_it(airflow, mailed, smtp):
    mailed.monitor["name"] = "{{ my }} loans"
    run = airflow(driver.run, mailed.write(), day(15), "monitoring____my____loans")
    assert (run.state, failed(run), run.retried) == ("failed", {"check_config", "finish"}, set())
    (message,) = smtp.messages
    assert all("monitor {{ my }} loans: name:" in text for text in (run.log, message.text))


def test_a_crashed_feature_of_an_old_period_is_an_error_and_is_mailed(airflow, mailed, smtp):
    mailed.monitor["features"] = {"y": "numeric"}
    mailed.run(15)
    patches = {"monitoring.pipeline.staging.evaluate_batch": MemoryError}
    run = airflow(driver.run, mailed.write(), day(14), patches=patches)
    assert (failed(run), run.retried) == ({"evaluate[y]", "finish"}, {"evaluate[y]"})
    assert mailed.result(14, "y")["status"] == "error"
    (message,) = smtp.messages  # no digest covers an old period
    assert message["Subject"].startswith("[FAILED]")
    assert "ended without a result" in message.text
