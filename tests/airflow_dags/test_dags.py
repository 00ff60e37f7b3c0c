import os
import subprocess
import sys

from tests.airflow_dags import driver

ORDER = ["wait_for_data", "extract_reference", "extract_production", "evaluate"]
ORDER += ["persist", "send_alerts", "finish"]


def test_the_daily_dag_is_a_chain_in_the_monitors_zone(airflow, project):
    project.monitor |= {"timezone": "Asia/Tokyo", "period": "month"}
    dags = airflow(driver.describe, project.write())
    assert list(dags) == ["monitoring_loans", "monitoring_loans_backfill"]
    daily = dags["monitoring_loans"]
    tasks = {task["__var"]["task_id"]: task["__var"] for task in daily["tasks"]}
    assert [tasks[name]["downstream_task_ids"] for name in ORDER[:-1]] == [[n] for n in ORDER[1:]]
    assert tasks["wait_for_data"]["reschedule"]
    assert daily["timetable"]["__var"] == {"expression": "0 0 * * *", "timezone": "Asia/Tokyo"}
    assert not daily.get("catchup")
    assert project.warehouse not in str(dags)


def test_a_monitors_owner_owns_its_dags_even_when_it_is_broken(airflow, project):
    cards = project.monitor | {"name": "cards", "owner": None}
    project.settings["defaults"] = {"owner": "Retail risk"}
    project.settings["monitors"] = [project.monitor, cards, {"name": "broken"}]
    owners = {
        dag_id.removeprefix("monitoring_"): dag.get("default_args")["__var"].get("owner")
        for dag_id, dag in airflow(driver.describe, project.write()).items()
    }
    assert owners == {
        **dict.fromkeys(["loans", "loans_backfill", "broken"], "Retail risk"),
        **dict.fromkeys(["cards", "cards_backfill"]),
    }


def test_no_monitor_hides_another(airflow, project):
    names = ["loans", "loans_backfill", "a..b", "bad name", "bad/name", "é" * 300]
    project.settings["monitors"] = [project.monitor | {"name": name} for name in names]
    project.settings["monitors"] += [{"name": "empty"}, 5]
    dags = airflow(driver.describe, project.write())
    sizes = sorted(len(dag["tasks"]) for dag in dags.values())
    assert sizes == [2] * 8 + [7] * 3
    assert len(dags["monitoring_loans_backfill"]["tasks"]) == 7


def test_parsing_opens_no_database_and_imports_no_pipeline(project, tmp_path):
    heavy = "{'monitoring.pipeline', 'monitoring.store', 'pandas', 'scipy', 'duckdb'}"
    code = f"import sys, monitoring_dags; print('heavy:', {heavy} & set(sys.modules))"
    env = os.environ | {
        "AIRFLOW_HOME": str(tmp_path / "home"),
        "MONITORING_CONFIG": str(project.write()),
        "PYTHONPATH": str(driver.ROOT / "dags"),
    }
    assert "heavy: set()" in subprocess.check_output([sys.executable, "-c", code], env=env).decode()
    assert not list(tmp_path.rglob("*.db"))


def test_each_plugin_loads_once(airflow):
    names, errors = airflow(driver.plugins)
    assert "monitoring_preload" in names
    assert not errors
