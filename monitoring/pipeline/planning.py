"""Which periods a run must look at, and in what chunks."""

import logging
from collections.abc import Iterator
from datetime import date
from enum import Flag, auto
from functools import partial

from monitoring.config.rules import Rules
from monitoring.measures import vintages
from monitoring.measures.feature_bins import BINS
from monitoring.metrics.declared import versions
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, today
from monitoring.pipeline.bases import Bases
from monitoring.store import evaluations
from monitoring.store.evaluations import Stored
from monitoring.store.runs import Run

log = logging.getLogger(__name__)

MAX_PERIODS = 20_000
# A chunk is held in memory and commits as one.
CHUNK_PERIODS, CHUNK_RESULTS, CHUNK_COUNTS = 122, 25_000, 1_000_000


class Need(Flag):
    """What is to be done about one period."""

    COUNT = auto()
    COUNT_IF_CHANGED = auto()
    COUNT_OUTCOMES = auto()
    COUNT_VINTAGE = auto()
    JUDGE_AGAIN = auto()  # from its stored counts, under today's rules
    KEEP_IF_PURGED = auto()  # leave its results as they are if its rows have all gone
    NEWEST = auto()  # no later period is stored, so note how many rows are undated now
    LIVE = auto()  # and take any new ones as its own


Plan = dict[date, Need]


def needing(plan: Plan, need: Need) -> set[date]:
    return {period for period, needs in plan.items() if need & needs}


def period_for(rules: Rules, as_of: date) -> date:
    """The period that a run on that day evaluates."""
    period = rules.period.latest_ended(as_of)
    _check_range(rules, period, period)
    return period


def periods_between(rules: Rules, first: date, last: date) -> list[date]:
    _check_range(rules, first, last)
    return rules.period.between(first, last)


def _check_range(rules: Rules, first: date, last: date) -> None:
    if first > last:
        raise InputError(f"The range is reversed: {first} is after {last}.")
    newest = rules.period.latest_ended(today(rules.timezone))
    if rules.period.containing(last) > newest:
        raise InputError(
            f"The {rules.period} of {last} is in the future or not over yet. "
            f"The last one ended on {rules.period.span(newest).end - DAY}."
        )
    if first.year < 1900 or len(rules.period.between(first, last)) > MAX_PERIODS:
        raise InputError(
            f"A range starts in 1900 or later, and has at most {MAX_PERIODS:,} periods."
        )


def daily(bases: Bases) -> Plan:
    job, rules = bases.today.job, bases.today.job.monitor
    with job.store.reading() as db:
        latest = evaluations.latest_period(db, rules.name)
        waiting = evaluations.load(db, rules.name, Track.outcomes, status=["pending", "error"])
    period = period_for(rules, bases.as_of)
    plan = dict.fromkeys(
        rules.period.before(period, rules.recheck), Need.COUNT_IF_CHANGED | Need.KEEP_IF_PURGED
    )
    gap = rules.period.between(latest, period)[1:] if latest else []
    plan |= dict.fromkeys([*gap, period], Need.COUNT)
    if latest and period < latest:
        plan[period] |= Need.KEEP_IF_PURGED
    else:
        plan[period] |= Need.NEWEST | Need.LIVE
    for cohort in _ageing(bases):
        plan[cohort] = plan.get(cohort, Need(0)) | Need.COUNT_VINTAGE
    due = list(filter(bases.is_due, waiting))
    for cohort in filter(bases.is_mature, due):
        plan[cohort] = plan.get(cohort, Need(0)) | Need.COUNT_OUTCOMES
    if held_up := [cohort for cohort in due if not bases.is_mature(cohort)]:
        log.warning(
            "%s: %s mature cohort(s) are not judged until their reference matures, on %s.",
            *(rules.name, len(held_up), bases.of(held_up[-1]).baseline.matures_on),
        )
    return plan


def _ageing(bases: Bases) -> list[date]:
    """The cohorts that have reached a new age, and young ones stored before there were vintages."""
    job, rules = bases.today.job, bases.today.job.monitor
    if not vintages.event_dates(rules):
        return []
    with job.store.reading() as db:
        periods = evaluations.periods(db, rules.name)
        counted = evaluations.load(db, rules.name, Track.vintages)
    oldest = vintages.dated_target(rules).months
    return [
        period
        for period in periods
        if (
            _has_aged(bases, counted[period])
            if period in counted
            else vintages.ages_reached(rules, period, bases.as_of) < oldest
        )
    ]


def _has_aged(bases: Bases, stored: Stored) -> bool:
    age_on = partial(vintages.ages_reached, bases.today.job.monitor, stored.evaluation.period)
    return age_on(stored.checked_on) < age_on(bases.as_of)


def backfill(bases: Bases, run: Run, periods: list[date], restate: bool) -> Plan:
    """Periods that are done are left alone, which is how an interrupted backfill resumes."""
    (job, baseline), rules = bases.today, bases.today.job.monitor
    with job.store.reading() as db:
        latest = evaluations.latest_period(db, rules.name)
        drift, outcomes, aged = (
            evaluations.load(db, rules.name, track, periods[0], periods[-1]) for track in Track
        )
    plan, current = {}, versions(rules, Track.drift)
    for period in periods:
        done, cohort, need = drift.get(period), outcomes.get(period), Need(0)
        if restate or not done or done.evaluation.baseline != baseline.version or done.failed:
            need = Need.COUNT
        elif done.definition != run.definition or done.versions != current:
            need = Need.JUDGE_AGAIN
        elif done.evaluation.status != "ok":
            need = Need.COUNT_IF_CHANGED
        if cohort:
            need |= _for_cohort(bases, cohort)
        if vintages.event_dates(rules):
            need |= _for_vintage(bases, run, aged.get(period))
        if need:
            plan[period] = need | Need.KEEP_IF_PURGED if done and not restate else need
    if latest is None or latest < periods[-1]:
        plan[periods[-1]] |= Need.NEWEST
    return plan


def _for_cohort(bases: Bases, stored: Stored) -> Need:
    verdict = stored.evaluation
    job, baseline = bases.of(verdict.period)
    is_waiting = stored.failed or verdict.status == "pending"
    if (is_waiting or verdict.baseline != baseline.version) and bases.is_mature(verdict.period):
        # One that has results is counted as a whole, and so keeps them if its rows have gone.
        return Need.COUNT if verdict.status == "ok" else Need.COUNT_OUTCOMES
    # Other metrics, or other versions of them, may have given its results.
    return Need(0) if stored.versions == versions(job.monitor, Track.outcomes) else Need.JUDGE_AGAIN


def _for_vintage(bases: Bases, run: Run, stored: Stored | None) -> Need:
    job, baseline = bases.today
    today = baseline.version, run.definition, versions(job.monitor, Track.vintages)
    is_current = (
        stored and (stored.evaluation.baseline, stored.definition, stored.versions) == today
    )
    is_done = stored and is_current and not (stored.failed or _has_aged(bases, stored))
    return Need(0) if is_done else Need.COUNT_VINTAGE


def chunks(plan: Plan, baseline: Baseline) -> Iterator[Plan]:
    """Oldest first, with the last one full, so that a usual daily run is a single chunk."""
    counts, width = baseline.counts[BINS.name], sum(bins.size for bins in baseline.bins.values())
    matrices = baseline.key.get("transitions", {}).values()
    results = len(baseline.bins) + sum(len(one["order"]) ** 2 for one in matrices)
    most = min(CHUNK_RESULTS // results, CHUNK_COUNTS // width) // len(counts.segments)
    size, periods = min(max(most, 1), CHUNK_PERIODS), sorted(plan)
    for stop in reversed(range(len(periods), 0, -size)):
        yield {period: plan[period] for period in periods[max(stop - size, 0) : stop]}
