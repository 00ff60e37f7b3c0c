"""The DAGs of every monitor in the config. Building them reads that file and nothing else."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import pendulum
from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, CronDataIntervalTimetable, Param, chain, get_parsing_context

from monitoring.config.loading import load
from monitoring.config.settings import Config
from monitoring.model.errors import ConfigError
from monitoring_airflow.dashboard import MonitorLink

# Airflow gives a run before the start date no tasks, and calls it a success.
EARLIEST = date(1970, 1, 1)
RETRIES = {"retries": 2, "retry_delay": timedelta(minutes=1)}
POKE_SECONDS = 300


def build_dags(
    config: Path | str | None = None,
    *,
    catchup: bool = False,
    start_date: date = EARLIEST,
    default_args: dict[str, Any] | None = None,
    **dag_args: Any,
) -> dict[str, DAG]:
    """The DAGs by id. `default_args` go to every task, and other arguments to every DAG."""
    if catchup and start_date == EARLIEST:
        raise ConfigError("`catchup` needs a `start_date`: the first day to catch up on.")
    loaded, dags = load(config), {}
    wanted = get_parsing_context().dag_id  # a task needs its own DAG alone
    for dag_id, name, add_tasks in _planned(loaded):
        if wanted not in (None, dag_id):
            continue
        zone = loaded.monitors[name].timezone if name in loaded.monitors else "UTC"
        owner = loaded.audience(name).owner
        settings: dict[str, Any] = {
            "start_date": pendulum.datetime(*start_date.timetuple()[:3], tz=zone),
            "default_args": RETRIES | (default_args or {}) | ({"owner": owner} if owner else {}),
            "tags": ["monitoring"],
            **dag_args,
        }
        if add_tasks is _backfill:
            settings |= {"schedule": None, "params": _range(), "max_active_runs": 1}
        else:
            daily = CronDataIntervalTimetable("0 0 * * *", zone)
            settings |= {"schedule": daily, "catchup": catchup and name in loaded.monitors}
        with DAG(dag_id, description=loaded.broken.get(name, "")[:1000], **settings) as dag:
            add_tasks(_Operators(loaded.path, name))
        dags[dag_id] = dag
    return dags


class MonitorStep(PythonOperator):
    operator_extra_links = (MonitorLink(),)


class MonitorSensor(PythonSensor):
    operator_extra_links = (MonitorLink(),)


class _Operators:
    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name

    def arguments(self, task_id: str) -> dict[str, Any]:
        def call(*keys: int) -> Any:
            from monitoring_airflow.tasks import Tasks  # too heavy to import at every parse

            return getattr(Tasks(self.path, self.name), task_id)(*keys)

        return {"task_id": task_id, "python_callable": call}

    def task(self, task_id: str, **options: Any) -> PythonOperator:
        return MonitorStep(**self.arguments(task_id), **options)


def _daily(make: _Operators) -> None:
    chain(
        MonitorSensor(
            **make.arguments("wait_for_data"), mode="reschedule", poke_interval=POKE_SECONDS
        ),
        make.task("extract_reference"),
        extracted := make.task("extract_production"),
        MonitorStep.partial(
            **make.arguments("evaluate"), map_index_template="{{ features }}"
        ).expand(op_args=extracted.output),
        make.task("persist", trigger_rule="all_done"),
        make.task("send_alerts", trigger_rule="all_done"),
        make.task("finish", trigger_rule="all_done"),
    )


def _backfill(make: _Operators) -> None:
    chain(make.task("backfill"), make.task("finish", trigger_rule="all_done"))


def _broken(make: _Operators) -> None:
    chain(make.task("check_config"), make.task("finish", trigger_rule="all_done"))


def _range() -> dict[str, Param]:
    return {
        "from": Param(type="string", format="date", description="The first day."),
        "to": Param(type="string", format="date", description="The last day, included."),
        "restate": Param(False, type="boolean", description="Recount periods already stored."),
    }


def _planned(config: Config) -> Iterator[tuple[str, str, Callable[[_Operators], None]]]:
    """An invalid or repeated DAG id would fail the whole file, so such ids are mended."""
    taken = set()
    for names, suffix, add_tasks in (
        (config.monitors, "", _daily),
        (config.monitors, "_backfill", _backfill),
        (config.broken, "", _broken),
    ):
        for name in names:
            dag_id = re.sub(r"[^A-Za-z0-9_.-]|\.(?=\.)", "_", f"monitoring_{name[:100]}{suffix}")
            while dag_id in taken:
                dag_id += "_"
            taken.add(dag_id)
            yield dag_id, name, add_tasks
