"""The demo, with its latest day run by the real DAG in a throwaway Airflow on SQLite."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from monitoring.cli import demo
from monitoring.model.errors import MonitoringError

DAG_ID = "monitoring_loans"
DAG_FILE = """from monitoring_airflow.dags import build_dags

globals().update(build_dags(default_args={"retries": 0}))
"""
TASKS = [
    *("wait_for_data", "extract_reference", "extract_production", "evaluate"),
    *("persist", "send_alerts", "finish"),
]


def environment(home: Path, config: Path) -> dict[str, str]:
    """None of the user's own Airflow settings, which could point at a real installation."""
    return {
        **{key: value for key, value in os.environ.items() if not key.startswith("AIRFLOW")},
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "MONITORING_CONFIG": str(config),
    }


def run_latest(config: Path, day: date) -> None:
    home, log = config.parent / "airflow", config.parent / "airflow.log"
    shutil.rmtree(home, ignore_errors=True)
    (home / "dags").mkdir(parents=True)
    (home / "dags" / "monitoring_dags.py").write_text(DAG_FILE, encoding="utf-8")
    console, env = Console(stderr=True), environment(home, config)
    with console.status(f"Running {day} through Airflow"), log.open("w") as output:
        for arguments in (["db", "migrate"], ["dags", "test", DAG_ID, str(day)]):
            command = [sys.executable, "-m", "airflow", *arguments]
            if subprocess.run(command, env=env, stdout=output, stderr=output).returncode:
                raise MonitoringError(f"`airflow {' '.join(arguments)}` failed. See {log}.")
    with closing(sqlite3.connect(home / "airflow.db")) as db:
        ran = db.execute("SELECT task_id, state FROM task_instance").fetchall()
    if set(ran) != {(task, "success") for task in TASKS}:
        raise MonitoringError(f"Airflow did not run every task of {DAG_ID}. See {log}.")
    console.print(f"Airflow ran {day} as {len(ran)} tasks of {DAG_ID}. Log: {log}", soft_wrap=True)


def main(folder: Annotated[Path, typer.Argument()] = Path("demo")) -> None:
    """Monitor three synthetic books, and leave their config, store and emails in FOLDER."""
    try:
        demo.run(folder, run_latest)
    except MonitoringError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    typer.run(main)
