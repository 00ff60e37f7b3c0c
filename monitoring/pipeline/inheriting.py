"""Hand the counts of purged periods on to a new baseline, for its windows and noise."""

from datetime import date

import sqlalchemy as sa

from monitoring.config.settings import Monitor
from monitoring.measures import past
from monitoring.measures.feature_bins import bins_name
from monitoring.measures.measure import CountingOrder
from monitoring.measures.transitions import TRANSITIONS
from monitoring.measures.vintages import VINTAGES, VINTAGES_BY_EXPOSURE
from monitoring.metrics.declared import counting_order, summing_order
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track, Volume
from monitoring.pipeline import unchanged
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.store import counts, evaluations


def purged_periods(job: Job, previous: Baseline) -> dict[date, Volume]:
    """Those that have lost rows, as far back as the latest results reach, with what they had."""
    rules, reach = job.monitor, list[date]()
    with job.store.reading() as db:
        for track in Track:
            judged = [*evaluations.load(db, rules.name, track, status="ok").values()]
            for latest in (one.evaluation for one in judged[-1:]):
                reach += [latest.period, *map(date.fromisoformat, latest.inputs)]
    history = History(job, previous)
    had = history.stored_volumes(rules.period.between(min(reach), max(reach)) if reach else [])
    history.measure(had)
    job.warehouse.release()
    return {
        period: one for period, one in had.items() if history.new_volumes[period].rows < one.rows
    }


def hand_on(
    db: sa.Connection, monitor: Monitor, old: Baseline, new: Baseline, purged: dict[date, Volume]
) -> None:
    """A subject with new bins has no rows in these periods."""
    same = unchanged.part(monitor, old, ()).bins
    changed = {name for name, bins in new.bins.items() if same.get(name) != bins}
    changed |= {n for n, own in (new.known or {}).items() if (old.known or {}).get(n) != own}
    order = {**counting_order(monitor, new.bins, *Track), **past.counting_order(monitor, new)}
    if old.key.get("exposure") == new.key.get("exposure"):
        order |= _same_sums(monitor, old, new)
    for measure, subjects in order.items():
        kept = {
            subject
            for subject, cells in subjects.items()
            if changed.isdisjoint(cells.columns | {bins_name(measure, c) for c in cells.columns})
        }
        layout = measure.layout(subjects)
        counts.copy(db, monitor.name, old.version, new.version, layout, kept, purged)
    counts.save_volumes(db, monitor.name, new.version, purged)


def _same_sums(monitor: Monitor, old: Baseline, new: Baseline) -> CountingOrder:
    """The summed measures that a later period's results can rest on, if they are as they were."""
    order = summing_order(monitor, new.bins, *Track)
    parts = {
        TRANSITIONS: "transitions",
        VINTAGES: "vintage_months",
        VINTAGES_BY_EXPOSURE: "vintage_months",
    }
    return {
        measure: sums
        for measure, sums in order.items()
        if measure.pooled
        or (measure in parts and old.key.get(parts[measure]) == new.key.get(parts[measure]))
    }
