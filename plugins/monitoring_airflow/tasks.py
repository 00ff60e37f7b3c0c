"""What each task does. The tasks pass on a run's number; all else is in the store."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from airflow.sdk import Connection, get_current_context, timezone
from airflow.sdk.exceptions import (
    AirflowFailException,
    AirflowNotFoundException,
    AirflowSkipException,
)

from monitoring.config.loading import load
from monitoring.model.errors import ConfigError, InputError, MonitoringError
from monitoring.notify import delivery
from monitoring.pipeline import staging, steps
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.failures import failure_is_alerted, recording_failure
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.job import Job, open_job
from monitoring.store import runs
from monitoring.store.runs import Run, RunKind
from monitoring_airflow import dates

log = logging.getLogger(__name__)


def lookup(connection: str) -> str:
    try:
        return str(Connection.get(connection).as_json())
    except AirflowNotFoundException:
        raise ConfigError(f"Airflow has no connection {connection!r}.") from None


class Tasks:
    """The tasks of one monitor, each a method named as it is in the DAG."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        self.context: Any = get_current_context()
        self.ti, self.dag_run = self.context["ti"], self.context["dag_run"]

    def wait_for_data(self) -> bool:
        with self._job() as job:
            day = self._as_of(job)
            return not steps.waits_for_data(job, self._kind(job, day), day)

    def extract_reference(self) -> int:
        with self._job() as job:
            run = self._start(job)
            with recording_failure(job, run):
                ensure_baseline(job, run.as_of)
            return run.id

    def extract_production(self) -> list[list[int]]:
        """Returns the arguments of each `evaluate` task."""
        with self._job() as job:
            run = staging.resume(job, self.ti.xcom_pull("extract_reference"))
            staging.extract(job, run)
            self.ti.xcom_push("run", run.id)
            return [[run.id, batch] for batch in range(len(staging.batches(job.monitor)))]

    def evaluate(self, number: int, batch: int) -> None:
        with self._job() as job:
            with job.store.reading() as db:
                names = staging.batches(runs.rules(db, runs.load(db, number).definition))[batch]
            ends = dict.fromkeys([names[0], names[-1]])
            self.context["features"] = " … ".join(name[:120] for name in ends)
            evaluated = staging.evaluate_batch(job, number, batch)
            if causes := dict.fromkeys(r.message for r in evaluated if r.status == "error"):
                raise InputError(" ".join(filter(None, causes)))

    def persist(self) -> str:
        """Returns "clean"; or, if features failed, whether that is "covered" or yet to be told."""
        if self._states()["extract_production"] != "success":
            raise AirflowSkipException("Nothing was extracted.")
        with self._job() as job:
            run = staging.persist(job, self.ti.xcom_pull("extract_production", key="run"))
            with job.store.reading() as db:
                if not runs.error(db, run):
                    return "clean"
            covered = run.kind == "quiet" or failure_is_alerted(job, run)
            return "covered" if covered else "untold"

    def send_alerts(self) -> None:
        with self._job() as job:
            steps.send_alerts(job)

    def backfill(self) -> None:
        params = self.context["params"]
        with self._job() as job:
            backfill(
                job,
                date.fromisoformat(params["from"]),
                date.fromisoformat(params["to"]),
                restate=params["restate"],
                progress=lambda done, total: log.info("%s of %s periods are stored.", done, total),
            )

    def finish(self) -> None:
        """Airflow judges a run by its last task, so this one fails if anything did."""
        states = self._states()
        failed = sorted(task for task, state in states.items() if state == "failed")
        stored = self.ti.xcom_pull("persist") if states.get("persist") == "success" else None
        if not failed and stored in ("clean", None):
            return
        # A mapped task's key ends in its index.
        tasks = sorted({task.rstrip("0123456789").rstrip("_") for task in failed}) or ["evaluate"]
        lines = [
            f"Failed in {self.ti.dag_id}, run {self.ti.run_id}: {', '.join(tasks)}.",
            *self._causes(),
        ]
        if (tasks, stored) != (["evaluate"], "covered"):
            with _final_errors():
                details = f"The tasks' logs: {self.ti.log_url.partition('/tasks/')[0]}"
                delivery.send_failure(load(self.path), self.name, [*lines, details], lookup)
        raise AirflowFailException(" ".join(lines))

    def check_config(self) -> None:
        with _final_errors():
            load(self.path).monitor(self.name)

    def _causes(self) -> list[str]:
        """A config or a store that is still at fault gives its own reason."""
        try:
            with open_job(load(self.path), self.name) as job, job.store.reading() as db:
                last = runs.latest(db, self.name, ended_since=self.dag_run.start_date)
        except MonitoringError as error:
            return str(error).splitlines()
        return [f"As of {last['as_of']}: {last['error']}"] if last and last["error"] else []

    def _as_of(self, job: Job) -> date:
        airflows_zone = timezone.parse("2000-01-01").tzinfo  # as its command line reads a date
        typed_in = airflows_zone if self.dag_run.run_type == "manual" else None
        return dates.as_of(self.dag_run.logical_date, job.monitor.timezone, typed_in)

    def _kind(self, job: Job, day: date) -> RunKind:
        return dates.kind(self.dag_run.run_type, day, job.monitor.timezone)

    def _start(self, job: Job) -> Run:
        day = self._as_of(job)
        return steps.start(job, self._kind(job, day), day)

    def _states(self) -> dict[str, str]:
        found = self.ti.get_task_states(self.ti.dag_id, run_ids=[self.ti.run_id])
        return dict(found[self.ti.run_id])

    @contextmanager
    def _job(self) -> Iterator[Job]:
        with _final_errors(), open_job(load(self.path), self.name, lookup) as job:
            yield job


@contextmanager
def _final_errors() -> Iterator[None]:
    """Another try can mend a connection, but not the config or the data."""
    try:
        yield
    except (ConfigError, InputError) as error:
        raise AirflowFailException(str(error)) from None
