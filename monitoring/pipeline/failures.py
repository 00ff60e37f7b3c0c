"""A failed run is recorded in the store, and someone is told of it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from monitoring.config.connections import from_environment
from monitoring.config.settings import Config
from monitoring.model.alerts import FAILURE, OUTCOME_FAILURE, VINTAGE_FAILURE
from monitoring.model.errors import (
    AlertedError,
    DeliveryError,
    FutureDayError,
    MonitoringError,
    StoreError,
)
from monitoring.notify import delivery
from monitoring.pipeline.job import Job
from monitoring.store import alerts, evaluations, runs
from monitoring.store.heartbeat import beating
from monitoring.store.runs import Run

log = logging.getLogger(__name__)


@contextmanager
def recording_failure(job: Job, run: Run) -> Iterator[None]:
    """An error ends the run as failed. If the process is killed, its heartbeat stops."""
    lock = f"run {run.id}"
    try:
        with job.store.writing(lock) as db:
            runs.beat(db, run)
        with beating(job.store, lock, partial(runs.beat, run=run)):
            yield
    except BaseException as error:
        with suppress(StoreError), job.store.writing(lock) as db:
            runs.finish(db, run, _cause(error))
        raise
    with suppress(StoreError), job.store.writing(lock) as db:
        runs.rest(db, run)


@contextmanager
def mailing_failure(config: Config, name: str) -> Iterator[None]:
    """For the command line, what the DAG's last task does."""
    try:
        yield
    except (AlertedError, DeliveryError, FutureDayError):
        raise  # the digest tells of it, or mail is what failed, or no run began
    except Exception as error:
        lines = ["Failed in `monitoring run`.", *_cause(error).splitlines()]
        try:
            delivery.send_failure(config, name, lines, from_environment)
        except DeliveryError as unsent:
            log.warning("No one could be told that the run failed. %s", unsent)
        raise


def failure_is_alerted(job: Job, run: Run) -> bool:
    """Whether an open alert stands for the features that failed in this run."""
    with job.store.reading() as db:
        state = alerts.load(db, run.monitor).open
        latest = evaluations.latest_period(db, run.monitor)
    return (
        latest == job.monitor.period.latest_ended(run.as_of)
        and any(a.metric in (FAILURE, OUTCOME_FAILURE, VINTAGE_FAILURE) for a in state.values())
        and any("data" in route.kinds for route in job.monitor.notify)
    )


def _cause(error: BaseException) -> str:
    """Only our own messages are known to hold no password and no customer's value."""
    return str(error) if isinstance(error, MonitoringError) else type(error).__name__
