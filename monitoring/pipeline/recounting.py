"""Count what a plan asks for, without losing results whose rows or columns have since gone."""

import logging
from collections.abc import Iterable, Mapping
from datetime import date

from monitoring.config.rules import Rules
from monitoring.measures import transitions
from monitoring.measures.feature_bins import BINS, LEADING_MEASURE
from monitoring.metrics.declared import METRICS
from monitoring.model.counts import ByMeasure, Counts, Track, Volume
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE
from monitoring.pipeline.history import History
from monitoring.pipeline.planning import Need, Plan, needing
from monitoring.store import results

log = logging.getLogger(__name__)

# Up to this many rows, recent periods are simply recounted, which also finds edited values.
RECOUNT_ROWS = 100_000


def without_purged(history: History, plan: Plan, stored: Mapping[date, Evaluation]) -> Plan:
    """The plan, less the periods whose rows have all gone. Many tables keep recent rows only."""
    periods = needing(plan, Need.KEEP_IF_PURGED) & needing(plan, Need.COUNT | Need.COUNT_IF_CHANGED)
    had = {period: Volume(verdict.rows) for period, verdict in stored.items()}
    had |= {period: one for period, one in history.stored_volumes(periods).items() if one.rows}
    history.measure(periods)
    gone = [p for p in periods if not history.new_volumes[p].rows and had.get(p, Volume(0)).rows]
    history.new_volumes |= {period: had[period] for period in gone}
    if asked := needing(plan, Need.COUNT).intersection(gone):
        log.warning(
            "%s: %s period(s) from %s no longer have rows, and keep their results.",
            *(history.job.monitor.name, len(asked), min(asked)),
        )
    return plan | {period: plan[period] & Need.COUNT_OUTCOMES for period in gone}


def recount(
    history: History, plan: Plan, stored: Mapping[date, Evaluation], mature: set[date]
) -> tuple[Plan, dict[Track, set[date]]]:
    """Count into the history. Returns what is left of the plan, and the periods that differ."""
    doubtful = _maybe_changed(history, needing(plan, Need.COUNT_IF_CHANGED), stored)
    periods = needing(plan, Need.COUNT) | doubtful
    asked = needing(plan, Need.COUNT | Need.COUNT_OUTCOMES)
    # A period that is only another's past has no use for its outcomes.
    unjudged = (periods & mature) - asked - stored.keys()
    mature = mature - (unjudged - history.stored(Track.outcomes, unjudged).keys())
    history.count(periods & mature, [Track.drift, Track.outcomes])
    history.count(periods - mature, [Track.drift])
    history.count((needing(plan, Need.COUNT_OUTCOMES) & mature) - periods, [Track.outcomes])
    # A snapshot is also where a later period's accounts are followed from.
    later = history.stored(Track.drift, transitions.ending_later(history.job.monitor, periods))
    history.count(later.keys() - periods, [Track.drift], only=transitions.MEASURES)
    plan = _without_spoilt(history, plan, stored)
    return plan, {track: _keep_changed(history, track, asked) for track in LEADING_MEASURE}


def _without_spoilt(history: History, plan: Plan, stored: Mapping[date, Evaluation]) -> Plan:
    """The plan, less the periods where a new baseline failed to count a column that has results."""
    job, version = history.job, history.baseline.version
    older = [
        period
        for period in needing(plan, Need.KEEP_IF_PURGED) & needing(plan, Need.COUNT)
        if period in stored and stored[period].baseline != version
    ]
    errors = {period: _lost(job.monitor, history.fetch(Track.drift, [period])) for period in older}
    if not (failed := [period for period in older if errors[period]]):
        return plan
    with job.store.reading() as db:
        had = results.load(db, job.monitor.name, Track.drift, period=failed, segment=WHOLE)
    spoilt = {
        one.period: why
        for one in had
        if (why := errors[one.period].get((METRICS[one.metric].measures[0].name, one.feature)))
        if one.status == "ok"
    }
    if spoilt:
        log.warning(
            "%s: %s period(s) from %s cannot be counted again, and keep their results: %s",
            *(job.monitor.name, len(spoilt), min(spoilt), spoilt[min(spoilt)]),
        )
    for period in spoilt.keys() - needing(plan, Need.COUNT_OUTCOMES):
        history.new_counts[Track.outcomes].pop(period, None)
    return plan | {period: plan[period] & Need.COUNT_OUTCOMES for period in spoilt}


def _lost(rules: Rules, counted: ByMeasure) -> dict[tuple[str, str], str]:
    """Each measure and subject that has no counts, with the reason."""
    matrices = counted.get(name := transitions.TRANSITIONS.name)
    purged = transitions.without_accounts(rules, matrices) if matrices else ()
    found = {(name, column): "One of its two snapshots has gone." for column in purged}
    return found | {(m, n): why for m, own in counted.items() for n, why in own.errors.items()}


def _maybe_changed(
    history: History, periods: set[date], stored: Mapping[date, Evaluation]
) -> set[date]:
    before, counted = history.stored_volumes(periods), history.stored(Track.drift, periods)
    history.measure(periods)
    now = history.new_volumes
    small = sum(now[period].rows for period in counted) <= RECOUNT_ROWS
    failed = {p for p, old in counted.items() if _faults(old.values())}
    return {
        *(p for p in counted if small or p in failed or before.get(p) != now[p]),
        *(p for p in periods if p in stored and stored[p].rows != now[p].rows),
    }


def _faults(counted: Iterable[Counts]) -> set[str]:
    return {name for one in counted for name in (*one.errors, *one.segment_errors)}


def _keep_changed(history: History, track: Track, asked: set[date]) -> set[date]:
    """Drop the new counts that need not be stored. Returns the stored periods that have changed."""
    new = history.new_counts[track]
    old = history.stored(track, new)
    for period, before in old.items():
        # Keep the stored counts if a recount failed only because a column was dropped.
        newly_failed = _faults(new[period].values()) - _faults(before.values())
        if BINS.name in new[period]:
            same_rows = before[BINS.name].rows == new[period][BINS.name].rows
        else:
            same_rows = track is Track.outcomes
        if newly_failed and same_rows and period not in asked:
            new[period] = {}
        new[period] = transitions.unless_purged(history.job.monitor, before, new[period])
        new[period] = {name: one for name, one in new[period].items() if one != before.get(name)}
    return {period for period in old if new[period].keys() & old[period].keys()}
