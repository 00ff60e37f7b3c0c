"""Store a baseline when there is none, or when the config no longer fits the last."""

import logging
from dataclasses import replace
from datetime import date

from monitoring.measures.past import lookback
from monitoring.model.baseline import OF_REFERENCE, Baseline
from monitoring.model.counts import ByMeasure, Track
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, Span
from monitoring.pipeline import book_reference, inheriting, unchanged
from monitoring.pipeline.job import Job
from monitoring.pipeline.reference import (
    due_measures,
    fit_baseline,
    fit_known,
    for_config,
)
from monitoring.pipeline.renaming import follow_renames
from monitoring.pipeline.rereading import carried_over
from monitoring.sources.warehouse.relation import Relation
from monitoring.store import baselines, evaluations

log = logging.getLogger(__name__)


def ensure_baseline(job: Job, as_of: date) -> Baseline:
    """The stored baseline for today's config, with every measure that is due."""
    name = job.monitor.name
    follow_renames(job)
    with job.store.reading() as db:
        stored = baselines.load(db, name)
    carried = stored and carried_over(job.warehouse, stored)
    if carried and carried is not stored:
        with job.store.writing(name) as db:
            baselines.save_reader(db, name, carried)
    baseline = for_config(job, carried, as_of)
    book = book_reference.counts(job, baseline, carried, as_of)
    # A version's counts never change, so a reference that can now be counted takes a new one.
    if not baseline.version or any(baseline.counts.get(m, own) != own for m, own in book.items()):
        baseline = _freeze(job, carried, replace(baseline, counts=baseline.counts | book))
    elif book.keys() - baseline.counts.keys():
        baseline = _add(job, baseline, book)
    if baseline.known is None:
        baseline = _with_known(job, baseline, as_of)
    return with_due_measures(job, baseline, as_of)


def with_due_measures(job: Job, baseline: Baseline, as_of: date) -> Baseline:
    try:
        added = due_measures(job, baseline, as_of)
    except InputError as error:
        # Drift is still monitored. Mature cohorts report the failure, and are tried again.
        log.warning("%s: %s", job.monitor.name, error)
        return baseline
    return _add(job, baseline, added) if added else baseline


def _freeze(job: Job, previous: Baseline | None, fitted: Baseline) -> Baseline:
    name, why = job.monitor.name, _changes(previous, fitted)
    is_extended = previous and unchanged.counting(previous, fitted.key)
    purged = inheriting.purged_periods(job, previous) if previous and is_extended else {}
    with job.store.writing(name) as db:
        baseline = baselines.load(db, name)  # another run may have got there first
        is_same = baseline and previous and baseline.version == previous.version
        if baseline is None or is_same or baseline.key != fitted.key:
            baseline = baselines.add(db, name, fitted, "monitoring", why)
            if previous and purged:
                inheriting.hand_on(db, job.monitor, previous, baseline, purged)
            log.info("%s: froze baseline %s. %s", name, baseline.version, why)
    return baseline


def _with_known(job: Job, baseline: Baseline, as_of: date) -> Baseline:
    """If the reference has gone, the latest stored periods stand in; failing them, the run's."""
    rules, own = job.monitor, job.monitor.period.latest_ended(as_of)
    with job.store.reading() as db:
        stored = evaluations.load(db, rules.name, Track.drift, last=own - DAY, status="ok")
    periods = [*stored][-len(lookback(rules, own)) :]
    third = len(periods) // 3
    older = Span(periods[0], periods[third]) if third else None
    latest = [Span(first, own) for first in periods[:1]] + [rules.period.span(own)]
    if (known := fit_known(job, baseline, older, latest)) is None:
        return baseline
    with job.store.writing(rules.name) as db:
        baselines.check_names(db, rules, baseline.version)
        return replace(baseline, known=baselines.add_known(db, rules.name, baseline.version, known))


def _add(job: Job, baseline: Baseline, counted: ByMeasure) -> Baseline:
    name = job.monitor.name
    with job.store.writing(name) as db:
        baselines.check_names(db, job.monitor, baseline.version)
        stored = baselines.loader(db, name)(baseline.version).counts  # another run's, perhaps
        new = (counts for measure, counts in counted.items() if measure not in stored)
        baselines.add_counts(db, name, baseline.version, new)
    return replace(baseline, counts=counted | stored)


def new_baseline(job: Job, as_of: date, who: str, why: str) -> Baseline:
    """Fit everything afresh, on the reference as it is now."""
    follow_renames(job)
    with job.store.reading() as db:
        previous = baselines.load(db, job.monitor.name)
    fitted = fit_baseline(Relation(job.warehouse, reference=True), as_of, previous, afresh=True)
    with job.store.writing(job.monitor.name) as db:
        return baselines.add(db, job.monitor.name, fitted, who, why)


def _changes(old: Baseline | None, new: Baseline) -> str:
    if old is None:
        return "First run."
    changed = sorted(part for part in old.key | new.key if old.key.get(part) != new.key.get(part))
    if changed:
        return f"The config changed: {', '.join(changed)}."
    if taken := [name for name, span in new.stand_ins.items() if span != old.stand_ins.get(name)]:
        return f"A new stand-in reference for {', '.join(taken)}."
    if any(n.startswith(OF_REFERENCE) and old.counts.get(n, c) != c for n, c in new.counts.items()):
        return "The reference's roll rates or vintages can now be counted."
    return "A stand-in reference's outcomes matured."
