"""Which periods a run must look at, and in what chunks."""

from collections.abc import Iterator
from datetime import date
from enum import Flag, auto

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, today
from monitoring.model.results import METHOD
from monitoring.store import results
from monitoring.store.runs import Run

MAX_PERIODS = 20_000
# A chunk is held in memory and commits as one.
CHUNK_PERIODS, CHUNK_RESULTS, CHUNK_COUNTS = 122, 25_000, 1_000_000


class Need(Flag):
    COUNT = auto()  # count it afresh
    CHECK = auto()  # count it if it has changed
    REUSE = auto()  # evaluate its stored counts under today's rules
    MATURE = auto()  # count its outcomes
    SPARE = auto()  # leave it as it is if its rows have all gone


Plan = dict[date, Need]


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


def is_mature(rules: Rules, baseline: Baseline, period: date, as_of: date) -> bool:
    """A cohort waits for the reference too, since that is what it is judged against."""
    end = rules.period.span(period).end
    return bool(
        rules.target and rules.target.matures_on(end) <= as_of and baseline.is_mature(as_of)
    )


def daily(db: sa.Connection, rules: Rules, baseline: Baseline, run: Run) -> Plan:
    period = period_for(rules, run.as_of)
    plan = dict.fromkeys(rules.period.before(period, rules.recheck), Need.CHECK | Need.SPARE)
    latest = results.latest_period(db, rules.name)
    gap = rules.period.between(latest, period)[1:] if latest else []
    plan |= dict.fromkeys([*gap, period], Need.COUNT)
    if latest and period < latest:
        plan[period] |= Need.SPARE
    waiting = results.evaluated(db, rules.name, Track.outcomes, status=["pending", "error"])
    for cohort in waiting:
        if is_mature(rules, baseline, cohort, run.as_of):
            plan[cohort] = plan.get(cohort, Need(0)) | Need.MATURE
    return plan


def backfill(
    db: sa.Connection,
    rules: Rules,
    baseline: Baseline,
    run: Run,
    periods: list[date],
    restate: bool,
) -> Plan:
    """Periods that are done are left alone, which is how an interrupted backfill resumes."""
    drift, outcomes = (
        results.evaluated(db, rules.name, track, periods[0], periods[-1]) for track in Track
    )
    plan = {}
    for period in periods:
        done, cohort, need = drift.get(period), outcomes.get(period), Need(0)
        if restate or not done or done.evaluation.baseline != baseline.version or done.failed:
            need = Need.COUNT
        elif (done.definition, done.method) != (run.definition, METHOD):
            need = Need.REUSE
        elif done.evaluation.status != "ok":
            need = Need.CHECK
        waiting = cohort and (cohort.failed or cohort.evaluation.status == "pending")
        if waiting and is_mature(rules, baseline, period, run.as_of):
            need |= Need.MATURE
        if need:
            plan[period] = need | Need.SPARE if done and not restate else need
    return plan


def chunks(plan: Plan, baseline: Baseline) -> Iterator[Plan]:
    """Oldest first, with the last one full, so that a usual daily run is a single chunk."""
    layout, segments = baseline.layouts[Track.outcomes], len(baseline.counts[Track.drift].segments)
    most = min(CHUNK_RESULTS // len(layout.slices), CHUNK_COUNTS // layout.width) // segments
    size, periods = min(max(most, 1), CHUNK_PERIODS), sorted(plan)
    for stop in reversed(range(len(periods), 0, -size)):
        yield {period: plan[period] for period in periods[max(stop - size, 0) : stop]}
