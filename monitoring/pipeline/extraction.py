"""Take from the warehouse all that a chunk of periods needs, from one snapshot of it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from monitoring.measures.completeness import lacking_outcomes
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.windows import Comparison
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Track, Volume
from monitoring.model.results import Evaluation
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.judging import Judge
from monitoring.pipeline.planning import Need, Plan, is_mature, needing
from monitoring.pipeline.recounting import recount, without_purged
from monitoring.store import evaluations

_NO_REFERENCE = "The reference's outcomes could not be counted; `monitoring check` says why."


@dataclass(frozen=True)
class Extract:
    """Counts and volumes to store, and the comparisons to evaluate."""

    baseline: int
    counts: dict[Track, dict[date, ByMeasure]]
    volumes: dict[date, Volume]
    comparisons: list[Comparison]


def extract(job: Job, baseline: Baseline, as_of: date, plan: Plan) -> Extract:
    rules, history = job.monitor, History(job, baseline)
    judge = Judge(history)
    drift, outcomes = (_stored(job, track, period=list(plan)) for track in Track)
    due = {period for period in plan if is_mature(rules, baseline, period, as_of)}
    # Running an old date again must not undo outcomes that a later run filled in.
    filled = {period for period, verdict in outcomes.items() if verdict.status == "ok"}
    mature = due | filled if BINS_BY_OUTCOME.name in baseline.counts else set()

    plan = without_purged(history, plan, drift)
    changed = recount(history, plan, drift, mature)

    asked = needing(plan, Need.COUNT | Need.JUDGE_AGAIN)
    by_rows = judge.volumes(sorted(asked | (needing(plan, Need.COUNT_IF_CHANGED) & drift.keys())))
    recounted = set().union(*changed.values())
    periods = {p for p, new in by_rows.items() if p in asked or _differs(drift[p], new, recounted)}
    verdicts = judge.with_faults({period: by_rows[period] for period in sorted(periods)}, drift)
    for period in needing(plan, Need.NEWEST) & asked:
        verdicts[period] = judge.with_undated(verdicts[period], Need.LIVE in plan[period])
    comparisons = [*map(judge.compare, verdicts.values())]

    cohorts = periods | needing(plan, Need.COUNT_OUTCOMES) if rules.target else set()
    for period in sorted(cohorts):
        rows = (verdicts.get(period) or drift[period]).rows
        pending = Evaluation(Track.outcomes, period, baseline.version, "pending", rows)
        if period in mature:
            comparisons.append(_matured(judge, pending))
        else:
            errors = dict.fromkeys(rules.features, _NO_REFERENCE) if period in due else {}
            comparisons.append(_unjudged(judge, pending, errors))

    for track, done in zip(Track, (periods, cohorts), strict=True):
        dependent = _dependent(history, track, changed[track], done)
        if track is Track.drift:  # what is usual for them has changed too
            dependent = judge.with_faults(judge.volumes(list(dependent)), dependent)
        comparisons += map(judge.compare, dependent.values())
    job.warehouse.release()
    return Extract(baseline.version, history.new_counts, history.new_volumes, comparisons)


def _stored(job: Job, track: Track, **where: Any) -> dict[date, Evaluation]:
    with job.store.reading() as db:
        found = evaluations.load(db, job.monitor.name, track, **where)
    return {period: one.evaluation for period, one in found.items()}


def _differs(old: Evaluation, new: Evaluation, recounted: set[date]) -> bool:
    if old.baseline != new.baseline:  # it keeps its version unless its rows have changed
        return old.rows != new.rows
    return new.period in recounted or (old.status, old.rows) != (new.status, new.rows)


def _unjudged(judge: Judge, verdict: Evaluation, errors: dict[str, str]) -> Comparison:
    """A cohort with no outcomes to judge. With `errors`, that is a failure."""
    comparison = judge.compare(verdict)
    if errors:
        return replace(comparison, evaluation=replace(verdict, status="error")).failing(errors)
    return comparison


def _matured(judge: Judge, pending: Evaluation) -> Comparison:
    history, measure = judge.history, BINS_BY_OUTCOME.name
    counts = history.fetch(Track.outcomes, [pending.period])[measure]
    if not counts.rows:
        gone = pending.rows and not counts.errors
        alarm = "Its rows went from the source before their outcomes matured." if gone else None
        empty = replace(pending, status="no_data", rows=0, alarm=alarm)
        return _unjudged(judge, empty, counts.errors)
    verdict = replace(pending, status="ok", rows=counts.rows)
    comparison, usual = judge.compare(verdict), history.baseline.counts[measure].totals
    # A small book's dead feed shows only over the pooled window.
    pooled = comparison.windows[0].counts[measure][:, 0].tolist()
    if alarm := lacking_outcomes(counts.totals, usual) or lacking_outcomes(pooled, usual):
        return judge.compare(replace(verdict, alarm=alarm))
    return comparison


def _dependent(
    history: History, track: Track, changed: set[date], done: set[date]
) -> dict[date, Evaluation]:
    """Other stored periods that pooled, or were set against, counts that have changed."""
    if not changed:
        return {}
    later = _stored(history.job, track, first=min(changed), baseline=history.baseline.version)
    names = set(map(str, changed))
    return {p: one for p, one in later.items() if names.intersection(one.inputs) and p not in done}
