"""Evaluate every period of a range, in chunks that commit. Alert state is left alone."""

from collections.abc import Callable
from datetime import date

from monitoring.notify import summary as summaries
from monitoring.pipeline import planning, steps, timing
from monitoring.pipeline.bases import Bases
from monitoring.pipeline.failures import recording_failure
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.job import Job
from monitoring.store import runs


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
    monitor, as_of = job.monitor, timing.day_of_run(job.monitor, as_of)
    periods = planning.periods_between(monitor, first, last)
    started, failures = steps.start(job, "backfill", as_of), []
    with recording_failure(job, started):
        bases = Bases(job, baseline := ensure_baseline(job, as_of), as_of)
        plan = planning.backfill(bases, started, periods, restate)
        steps.note_undated(job)
        done = len(periods) - len(plan)
        progress(done, len(periods))
        for chunk in planning.chunks(plan, baseline):
            failures += steps.store_chunk(bases, started, chunk)
            progress(done := done + len(chunk), len(periods))
        with job.store.writing(monitor.name) as db:
            if summary:
                summaries.enqueue(db, job.config.settings, monitor, periods)
            runs.finish(db, started, steps.error_of(failures))
    if summary:
        steps.send_alerts(job)
    steps.raise_if_failed(job, started)
