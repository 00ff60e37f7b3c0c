"""Take from the warehouse all that a chunk of periods needs, from one snapshot of it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from monitoring.measures import windows
from monitoring.measures.completeness import lacking_outcomes
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.windows import Comparison
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Track, Volume
from monitoring.model.results import Evaluation
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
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
    drift, outcomes = (_stored(job, track, period=list(plan)) for track in Track)
    due = {period for period in plan if is_mature(rules, baseline, period, as_of)}
    # Running an old date again must not undo outcomes that a later run filled in.
    filled = {period for period, verdict in outcomes.items() if verdict.status == "ok"}
    mature = due | filled if BINS_BY_OUTCOME.name in baseline.counts else set()

    plan = without_purged(history, plan, drift)
    changed = recount(history, plan, drift, mature)

    asked = needing(plan, Need.COUNT | Need.JUDGE_AGAIN)
    verdicts = history.judge(sorted(asked | (needing(plan, Need.COUNT_IF_CHANGED) & drift.keys())))
    recounted = set().union(*changed.values())
    periods = {p for p, new in verdicts.items() if p in asked or _differs(drift[p], new, recounted)}
    comparisons = [_compare(history, verdicts[period]) for period in sorted(periods)]

    cohorts = periods | needing(plan, Need.COUNT_OUTCOMES) if rules.target else set()
    for period in sorted(cohorts):
        rows = (verdicts.get(period) or drift[period]).rows
        pending = Evaluation(Track.outcomes, period, baseline.version, "pending", rows)
        if period in mature:
            comparisons.append(_matured(history, pending))
        else:
            errors = dict.fromkeys(rules.features, _NO_REFERENCE) if period in due else {}
            comparisons.append(_unjudged(history, pending, errors))

    for track, done in zip(Track, (periods, cohorts), strict=True):
        dependent = _dependent(history, track, changed[track])
        comparisons += [_compare(history, one) for one in dependent if one.period not in done]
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


def _compare(history: History, verdict: Evaluation) -> Comparison:
    layouts = history.layouts[verdict.track]
    return windows.compare(history.job.monitor, history.baseline, verdict, layouts, history.fetch)


def _unjudged(history: History, verdict: Evaluation, errors: dict[str, str]) -> Comparison:
    """A cohort with no outcomes to judge. With `errors`, that is a failure."""
    comparison = _compare(history, verdict)
    if errors:
        return replace(comparison, evaluation=replace(verdict, status="error")).failing(errors)
    return comparison


def _matured(history: History, pending: Evaluation) -> Comparison:
    measure = BINS_BY_OUTCOME.name
    counts = history.fetch(Track.outcomes, [pending.period])[measure]
    if not counts.rows:
        gone = pending.rows and not counts.errors
        alarm = "Its rows went from the source before their outcomes matured." if gone else None
        empty = replace(pending, status="no_data", rows=0, alarm=alarm)
        return _unjudged(history, empty, counts.errors)
    verdict = replace(pending, status="ok", rows=counts.rows)
    comparison, usual = _compare(history, verdict), history.baseline.counts[measure].totals
    # A small book's dead feed shows only over the pooled window.
    pooled = comparison.windows[0].counts[measure][:, 0].tolist()
    if alarm := lacking_outcomes(counts.totals, usual) or lacking_outcomes(pooled, usual):
        return _compare(history, replace(verdict, alarm=alarm))
    return comparison


def _dependent(history: History, track: Track, changed: set[date]) -> list[Evaluation]:
    """Stored periods that pooled, or were set against, counts that have changed."""
    if not changed:
        return []
    later = _stored(history.job, track, first=min(changed), baseline=history.baseline.version)
    names = set(map(str, changed))
    return [verdict for verdict in later.values() if names.intersection(verdict.inputs)]
