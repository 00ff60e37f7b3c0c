"""The steps of a run. The DAG gives each a task; `run` takes them in one go."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from monitoring.metrics.evaluation import evaluate
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.errors import AlertedError, InputError, MonitoringError
from monitoring.model.faults import VOLUME
from monitoring.model.periods import DAY
from monitoring.model.results import Evaluation, Result
from monitoring.notify import delivery, digest
from monitoring.pipeline import alerting, planning, revisits, saving, timing
from monitoring.pipeline.bases import Bases, Basis
from monitoring.pipeline.extraction import Extract, extract, extract_cohorts
from monitoring.pipeline.failures import failure_is_alerted, recording_failure
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.judging import Judge
from monitoring.sources.warehouse import volumes
from monitoring.store import baselines, evaluations, runs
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
    return (VOLUME, "") not in Judge(history).volumes([period])[period].failed_checks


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

    A gap too long to hold is stored on the way, as a backfill would, and so are cohorts that an
    earlier baseline judges. Their failures are returned.
    """
    bases = Bases(job, baseline, run.as_of)
    plan = revisits.add_to(planning.daily(bases), job, baseline, run.as_of)
    note_undated(job)
    *earlier, last = planning.chunks(plan, baseline)
    failures = [failure for chunk in earlier for failure in store_chunk(bases, run, chunk)]
    extracted = extract(bases, last)
    return extracted, failures + _store_elsewhere(bases, run, extracted.elsewhere)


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
        failures = [*failures, *saving.save(db, rules, run, extracted, evaluated)]
        if run.kind == "run":
            period = rules.period.latest_ended(run.as_of)
            versions = dict.fromkeys(Track, baseline.version)
            versions[Track.outcomes] = extracted.latest_basis
            notices = alerting.advance(db, rules, versions, run)
            digest.enqueue(db, job.config.settings, job.monitor, period, notices)
        runs.unstage(db, run)
        runs.finish(db, run, error_of(failures))


def complete(job: Job, run: Run) -> None:
    """Every step from the baseline to the commit."""
    with recording_failure(job, run):
        baseline = ensure_baseline(job, run.as_of)
        extracted, failures = extract_production(job, run, baseline)
        evaluated = evaluate(job.monitor, baseline, extracted.comparisons)
        persist(job, run, baseline, extracted, evaluated, failures)


def dry_run(job: Job, baseline: Baseline, as_of: date) -> tuple[Evaluation, list[str]]:
    """A run's steps up to the commit. Returns its verdict on its period, and its failures."""
    bases = Bases(job, baseline, as_of, can_store=False)
    plan, period = planning.daily(bases), planning.period_for(job.monitor, as_of)
    plan[period] &= ~planning.Need.KEEP_IF_PURGED
    chunk = next(chunk for chunk in planning.chunks(plan, baseline) if period in chunk)
    comparisons = extract(bases, chunk).comparisons
    verdict = next(one.evaluation for one in comparisons if one.evaluation.period == period)
    return verdict, saving.causes(job.monitor, evaluate(job.monitor, baseline, comparisons))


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
        latest = evaluations.latest_period(db, job.monitor.name)
    owed = job.monitor.period.latest_ended(yesterday)
    if latest < owed if latest else data_is_ready(job, yesterday):
        return run(job, yesterday)
    send_alerts(job)
    return None


def note_undated(job: Job) -> None:
    """A file is already in hand. A warehouse would need a full scan, which `check` does."""
    source = job.monitor.source
    if source.file and (rows := volumes.undated_rows(job.production)):
        log.warning(
            "%s: %s rows have no %s, and are in no period.", job.monitor.name, rows, source.time
        )


def store_chunk(bases: Bases, run: Run, chunk: planning.Plan) -> list[str]:
    """Extract, evaluate and commit some periods, without alerts. Returns their failures."""
    extracted = extract(bases, chunk)
    return _store(bases.today, run, extracted) + _store_elsewhere(bases, run, extracted.elsewhere)


def _store_elsewhere(bases: Bases, run: Run, cohorts: Mapping[date, int]) -> list[str]:
    """Cohorts that other baselines judge. One that is not mature yet stays as it is stored."""
    waiting, failures = {p: rows for p, rows in cohorts.items() if bases.is_mature(p)}, []
    while waiting:
        basis = bases.of(min(waiting))
        own = {p: waiting.pop(p) for p in sorted(waiting) if bases.of(p).job is basis.job}
        extracted = extract_cohorts(bases, basis, own)
        failures += _store(basis, run, extracted)
        waiting |= extracted.elsewhere
    return failures


def _store(basis: Basis, run: Run, extracted: Extract) -> list[str]:
    job, baseline = basis
    evaluated = evaluate(job.monitor, baseline, extracted.comparisons)
    with job.store.writing(run.monitor) as db:
        run = replace(run, definition=runs.save_definition(db, job.monitor))
        return saving.save(db, job.monitor, run, extracted, evaluated)


def error_of(failures: Sequence[str]) -> str | None:
    causes = list(dict.fromkeys(failures))
    more = f" ({len(causes) - 5} more.)" if len(causes) > 5 else ""
    return f"{' '.join(causes[:5])}{more} The other results are stored." if causes else None
