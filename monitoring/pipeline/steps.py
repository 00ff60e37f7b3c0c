"""The steps of a run. The DAG gives each a task; `run` and `backfill` take them in one go."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.errors import AlertedError, InputError, MonitoringError
from monitoring.model.periods import DAY
from monitoring.model.results import Result
from monitoring.notify import delivery, digest
from monitoring.pipeline import alerting as live
from monitoring.pipeline import onsets, planning, revisits, timing
from monitoring.pipeline.extraction import Extract, extract
from monitoring.pipeline.failures import failure_is_alerted, recording_failure
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.reference import ensure_baseline
from monitoring.sources.warehouse import volumes
from monitoring.store import baselines, counts, results, runs
from monitoring.store.database import now
from monitoring.store.runs import Run, RunKind

log = logging.getLogger(__name__)


def data_is_ready(job: Job, as_of: date) -> bool:
    """Whether the period has its usual rows or, given a readiness query, that says so."""
    period = planning.period_for(job.monitor, as_of)
    with job.store.reading() as db:
        baseline = baselines.load(db, job.monitor.name)
    history = History(job, baseline or Baseline(0, {}, {}, {}))
    history.measure([period])
    return not history.judge([period])[period].alarm


def start(job: Job, kind: RunKind, as_of: date) -> Run:
    with job.store.writing(job.monitor.name) as db:
        return runs.start(db, job.monitor, kind, as_of)


def waits_for_data(job: Job, kind: RunKind, as_of: date) -> bool:
    """Whether the period is not loaded yet, and may still be before it counts as missing."""
    if now() >= timing.deadline(job.monitor, as_of):
        return False
    try:
        return not data_is_ready(job, as_of)
    except MonitoringError:
        with recording_failure(job, start(job, kind, as_of)):
            raise


def extract_production(job: Job, run: Run, baseline: Baseline) -> tuple[Extract, list[str]]:
    """The run's period, late data, matured cohorts and any gap since the last stored period.

    A gap too long to hold is stored on the way, as a backfill would; its failures are returned.
    """
    with job.store.reading() as db:
        plan = planning.daily(db, job.monitor, baseline, run)
    plan = revisits.add_to(plan, job, baseline, run.as_of)
    _note_undated(job)
    *earlier, last = planning.chunks(plan, baseline)
    failures = [failure for chunk in earlier for failure in _store_chunk(job, run, baseline, chunk)]
    return extract(job, baseline, run.as_of, last), failures


def persist(
    job: Job,
    run: Run,
    baseline: Baseline,
    extracted: Extract,
    evaluated: Sequence[Result],
    failures: Sequence[str] = (),
) -> None:
    """Counts, results, alert state and outgoing messages, in one transaction."""
    with job.store.writing(run.monitor) as db:
        rules = runs.rules(db, run.definition)
        failures = [*failures, *_save(db, rules, run, baseline, extracted, evaluated)]
        if run.kind == "run":
            period = rules.period.latest_ended(run.as_of)
            notices = live.advance(db, rules, baseline.version, run)
            digest.enqueue(db, job.config.settings, job.monitor, period, notices)
        runs.unstage(db, run)
        runs.finish(db, run, _summary(failures))


def complete(job: Job, run: Run) -> None:
    """Every step from the baseline to the commit."""
    with recording_failure(job, run):
        baseline = ensure_baseline(job, run.as_of)
        extracted, failures = extract_production(job, run, baseline)
        features = list(job.monitor.features)
        evaluated = evaluate(job.monitor, baseline, extracted.comparisons, features)
        persist(job, run, baseline, extracted, evaluated, failures)


def send_alerts(job: Job) -> None:
    delivery.send_pending(job.store, job.config, job.monitor, job.lookup)


def raise_if_failed(job: Job, run: Run) -> None:
    with job.store.reading() as db:
        error = runs.error(db, run)
    if error:
        alerted = run.kind == "run" and failure_is_alerted(job, run)
        raise AlertedError(error) if alerted else InputError(error)


def run(job: Job, as_of: date | None = None) -> date:
    """What the schedule does on that day. Returns the period evaluated."""
    monitor, as_of = job.monitor, timing.day_of_run(job.monitor, as_of)
    period = planning.period_for(monitor, as_of)
    started = start(job, "run", as_of)
    try:
        complete(job, started)
    except MonitoringError:
        with suppress(MonitoringError):  # mail from earlier runs need not wait for the warehouse
            send_alerts(job)
        raise
    send_alerts(job)
    raise_if_failed(job, started)
    return period


def catch_up(job: Job, as_of: date) -> date | None:
    """While a period is awaited, evaluate the one before if no run has. Returns it if so.

    Otherwise a schedule that always fires before the load would never report anything.
    """
    yesterday = as_of - DAY
    with job.store.reading() as db:
        latest = results.latest_period(db, job.monitor.name)
    owed = job.monitor.period.latest_ended(yesterday)
    if latest < owed if latest else data_is_ready(job, yesterday):
        return run(job, yesterday)
    send_alerts(job)
    return None


def backfill(
    job: Job,
    first: date,
    last: date,
    *,
    as_of: date | None = None,
    restate: bool = False,
    summary: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Evaluate every period of a range, in chunks that commit. Alert state is left alone."""
    monitor, as_of = job.monitor, timing.day_of_run(job.monitor, as_of)
    periods = planning.periods_between(monitor, first, last)
    started, failures = start(job, "backfill", as_of), []
    with recording_failure(job, started):
        baseline = ensure_baseline(job, as_of)
        with job.store.reading() as db:
            plan = planning.backfill(db, monitor, baseline, started, periods, restate)
        _note_undated(job)
        done = len(periods) - len(plan)
        progress(done, len(periods))
        for chunk in planning.chunks(plan, baseline):
            failures += _store_chunk(job, started, baseline, chunk)
            progress(done := done + len(chunk), len(periods))
        with job.store.writing(monitor.name) as db:
            if summary:
                digest.enqueue_summary(db, job.config.settings, monitor, periods)
            runs.finish(db, started, _summary(failures))
    if summary:
        send_alerts(job)
    raise_if_failed(job, started)


def _note_undated(job: Job) -> None:
    """A file is already in hand. A warehouse would need a full scan, which `check` does."""
    source = job.monitor.source
    if source.file and (rows := volumes.undated_rows(job.production)):
        log.warning(
            "%s: %s rows have no %s, and are in no period.", job.monitor.name, rows, source.time
        )


def _store_chunk(job: Job, run: Run, baseline: Baseline, chunk: planning.Plan) -> list[str]:
    extracted = extract(job, baseline, run.as_of, chunk)
    evaluated = evaluate(job.monitor, baseline, extracted.comparisons, list(job.monitor.features))
    with job.store.writing(run.monitor) as db:
        return _save(db, job.monitor, run, baseline, extracted, evaluated)


def _save(
    db: sa.Connection,
    rules: Rules,
    run: Run,
    baseline: Baseline,
    extracted: Extract,
    evaluated: Sequence[Result],
) -> list[str]:
    """Returns the causes of any results that are errors, each with its first period."""
    # Every run tries a failed cohort again, but only the first one fails for it.
    retried = results.evaluated(db, run.monitor, Track.outcomes, failed=True)
    causes: dict[str, date] = {}
    for result in evaluated:
        is_known = result.track is Track.outcomes and result.period in retried
        if result.status == "error" and result.message and (run.kind == "backfill" or not is_known):
            causes.setdefault(result.message, result.period)
    by_period = defaultdict(list)
    for result in evaluated:
        by_period[result.track, result.period].append(result)
    counts.save_volumes(db, run.monitor, baseline.version, extracted.volumes)
    for track in Track:
        if extracted.counts[track]:
            counts.save(db, run.monitor, baseline, track, extracted.counts[track])
        own = {c.evaluation.period: c for c in extracted.comparisons if c.evaluation.track is track}
        if concluded := {p: conclude(rules, own[p], by_period[track, p]) for p in sorted(own)}:
            onsets.link(db, run.monitor, track, concluded)
            results.save(db, run.monitor, run.id, [c.evaluation for c in own.values()], concluded)
    return [f"{rules.period.label(period)}: {cause}" for cause, period in causes.items()]


def _summary(failures: Sequence[str]) -> str | None:
    causes = list(dict.fromkeys(failures))
    more = f" ({len(causes) - 5} more.)" if len(causes) > 5 else ""
    return f"{' '.join(causes[:5])}{more} The other results are stored." if causes else None
