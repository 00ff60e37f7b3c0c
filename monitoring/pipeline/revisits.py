"""Rows and outcomes that arrive long after their period, found at a bounded cost.

Each run asks the warehouse for the totals of some old periods, and recounts those that differ.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from monitoring.measures.completeness import lacking_outcomes
from monitoring.metrics.declared import applying
from monitoring.model.baseline import MONITORED_ROWS, Baseline
from monitoring.model.counts import EVENTS, Track
from monitoring.model.results import JUDGED, Evaluation
from monitoring.pipeline.ageing import Ageing
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.planning import Need, Plan, needing
from monitoring.pipeline.reference import KEPT_SHARE
from monitoring.sources.warehouse import volumes
from monitoring.store import baselines, counts, evaluations
from monitoring.store.evaluations import Stored

# What one run looks at, on each track. A large book still gets its least number of periods.
MOST_ROWS, MOST_PERIODS, LEAST_PERIODS = 2_000_000, 366, 7
MOST_VINTAGES = 92  # fewer, since each is also counted again at every new age
# How much sooner a period is due when it is known to lack rows or outcomes.
LACKING_SOONER = 30
# Added to every age, so that the newest few periods do not take every turn.
YOUNG_DAYS = 30

# A period of an earlier baseline is revisited only if these have not changed since.
_UNCHANGED = dict.fromkeys(Track, (*MONITORED_ROWS, "target")) | {Track.drift: MONITORED_ROWS}


def add_to(plan: Plan, job: Job, baseline: Baseline, as_of: date) -> Plan:
    """The plan, with the old periods that have gained rows or changed their outcomes."""
    name, history, plan = job.monitor.name, History(job, baseline), dict(plan)
    with job.store.reading() as db:
        latest = evaluations.latest_period(db, name)
    if not job.monitor.recheck or latest is None or latest > max(plan):
        return plan

    periods = choose(_candidates(job, baseline, Track.drift, plan), as_of)
    grown = _grown(history, periods)
    plan |= dict.fromkeys(grown, Need.COUNT_IF_CHANGED | Need.KEEP_IF_PURGED)

    counted = needing(plan, Need.COUNT | Need.COUNT_OUTCOMES)
    cohorts = choose(_candidates(job, baseline, Track.outcomes, counted), as_of)
    restated = _restated(history, cohorts)
    plan |= {cohort: plan.get(cohort, Need(0)) | Need.COUNT_OUTCOMES for cohort in restated}

    counted = needing(plan, Need.COUNT | Need.COUNT_OUTCOMES | Need.COUNT_VINTAGE)
    aged = choose(_candidates(job, baseline, Track.vintages, counted), as_of, MOST_VINTAGES)
    changed = Ageing(history, as_of).restated(aged) if aged else set()
    plan |= {cohort: plan.get(cohort, Need(0)) | Need.COUNT_VINTAGE for cohort in changed}

    if periods or cohorts or aged:
        with job.store.writing(name) as db:
            evaluations.mark_checked(db, name, Track.drift, periods.keys() - grown, as_of)
            evaluations.mark_checked(db, name, Track.outcomes, cohorts.keys() - restated, as_of)
            evaluations.mark_checked(db, name, Track.vintages, aged.keys() - changed, as_of)
    return plan


def _candidates(
    job: Job, baseline: Baseline, track: Track, planned: Collection[date]
) -> dict[date, Stored]:
    if not applying(job.monitor, track):
        return {}
    with job.store.reading() as db:
        keys = baselines.keys(db, job.monitor.name)
        judged = evaluations.load(db, job.monitor.name, track, status=JUDGED)
    alike = [
        version
        for version, key in keys.items()
        if all(key.get(part) == baseline.key.get(part) for part in _UNCHANGED[track])
    ]
    return {
        period: stored
        for period, stored in judged.items()
        if period not in planned and stored.evaluation.baseline in alike
    }


def choose(
    candidates: Mapping[date, Stored], as_of: date, most: int = MOST_PERIODS
) -> dict[date, Stored]:
    """Those that have waited longest for their age, since late data thins out with time."""
    newest = max(candidates, default=as_of)

    def urgency(period: date) -> float:
        stored = candidates[period]
        waited, age = max((as_of - stored.checked_on).days, 0), (newest - period).days
        sooner = LACKING_SOONER if stored.evaluation.alarm else 1
        return sooner * (waited + 1) / (age + YOUNG_DAYS)

    chosen, rows, filled = [], 0, 0
    for period in sorted(candidates, key=urgency, reverse=True)[:most]:
        size = candidates[period].evaluation.rows
        rows, filled = rows + size, filled + bool(size)
        if rows > MOST_ROWS and filled > LEAST_PERIODS:
            break
        chosen.append(period)
    return {period: candidates[period] for period in sorted(chosen)}


def _grown(history: History, periods: Mapping[date, Stored]) -> set[date]:
    """Fewer rows look like a purge. But a later snapshot may well have a few less."""
    history.measure(periods)
    least = KEPT_SHARE if history.job.monitor.kind == "snapshot" else 1

    def has_grown(period: date, then: Evaluation) -> bool:
        rows = history.new_volumes[period].rows
        if rows != then.rows and rows >= least * then.rows:
            return True
        return bool(then.alarm and volumes.declared_ready(history.job.production, period))

    return {period for period, stored in periods.items() if has_grown(period, stored.evaluation)}


def _restated(history: History, cohorts: Mapping[date, Stored]) -> set[date]:
    with history.job.store.reading() as db:
        before = counts.outcome_totals(db, history.job.monitor.name, list(cohorts))
    return {
        cohort
        for cohort, now in history.outcome_totals(list(cohorts)).items()
        if (then := before.get((cohorts[cohort].evaluation.baseline, cohort)))
        if _has_news(now, then)
    }


def _has_news(now: Sequence[int], then: Sequence[int]) -> bool:
    """Each is (events, non-events, unknown). Loans or outcomes that were purged are no news."""
    if sum(now) >= sum(then):
        return now != then and not lacking_outcomes(now, then)
    return now[EVENTS] > then[EVENTS] and sum(now) >= KEPT_SHARE * sum(then)
