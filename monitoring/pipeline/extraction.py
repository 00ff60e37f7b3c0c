"""Take from the warehouse all that a chunk of periods needs, from one snapshot of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from monitoring.measures.completeness import lacking_outcomes
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.vintages import event_dates
from monitoring.measures.windows import Comparison
from monitoring.model.counts import ByMeasure, Track, Volume
from monitoring.model.faults import REPEATED_IDS, SURPLUS
from monitoring.model.results import Evaluation
from monitoring.pipeline.ageing import Ageing
from monitoring.pipeline.bases import Bases, Basis
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.judging import Judge
from monitoring.pipeline.planning import Need, Plan, needing
from monitoring.pipeline.recounting import recount, without_purged
from monitoring.store import evaluations

_NO_REFERENCE = "The reference's outcomes could not be counted; `monitoring check` says why."
# A cohort that failed one of these is expected to shrink when it is corrected.
_TOO_MANY = {(SURPLUS, ""), (REPEATED_IDS, "")}


@dataclass(frozen=True)
class Extract:
    """Counts and volumes to store, and the comparisons to evaluate.

    `elsewhere` are the cohorts that another baseline is to judge, with their rows.
    `latest_basis` is the baseline of the latest cohort that is due, which outcome alerts follow.
    """

    baseline: int
    counts: dict[Track, dict[date, ByMeasure]]
    volumes: dict[date, Volume]
    comparisons: list[Comparison]
    elsewhere: dict[date, int]
    latest_basis: int


def extract(bases: Bases, plan: Plan) -> Extract:
    """Under today's baseline."""
    job, history = bases.today.job, History(*bases.today)
    judge, drift = Judge(history), _stored(job, Track.drift, period=list(plan))
    mature = _mature(bases, bases.today, plan)
    plan = without_purged(history, plan, drift)
    plan, changed = recount(history, plan, drift, mature)

    asked = needing(plan, Need.COUNT | Need.JUDGE_AGAIN)
    by_rows = judge.volumes(sorted(asked | (needing(plan, Need.COUNT_IF_CHANGED) & drift.keys())))
    recounted = set().union(*changed.values())
    periods = {p for p, new in by_rows.items() if p in asked or _differs(drift[p], new, recounted)}
    verdicts = judge.with_faults({period: by_rows[period] for period in sorted(periods)}, drift)
    for period in needing(plan, Need.NEWEST) & asked:
        verdicts[period] = judge.with_undated(verdicts[period], Need.LIVE in plan[period])
    comparisons = [*map(judge.compare, verdicts.values())]

    later = _dependent(history, Track.drift, changed[Track.drift], periods)
    # What is usual for them has changed too.
    comparisons += map(judge.compare, judge.with_faults(judge.volumes(list(later)), later).values())

    cohorts = periods | needing(plan, Need.COUNT_OUTCOMES) if job.monitor.target else set()
    rows = {period: (verdicts.get(period) or drift[period]).rows for period in sorted(cohorts)}
    if event_dates(job.monitor):
        ageing = {
            period: drift[period].rows for period in needing(plan, Need.COUNT_VINTAGE) - cohorts
        }
        restated = needing(plan, Need.COUNT) - needing(plan, Need.KEEP_IF_PURGED)
        restated |= {p for p in periods & drift.keys() if drift[p].failed_checks & _TOO_MANY}
        comparisons += Ageing(history, bases.as_of).comparisons(rows | ageing, restated)
    return _with_cohorts(bases, judge, comparisons, rows, mature, changed[Track.outcomes])


def extract_cohorts(bases: Bases, basis: Basis, rows: Mapping[date, int]) -> Extract:
    """The outcomes alone, of cohorts that an earlier baseline judges."""
    history, mature = History(*basis), _mature(bases, basis, rows)
    _, changed = recount(history, dict.fromkeys(rows, Need.COUNT_OUTCOMES), {}, mature)
    return _with_cohorts(bases, Judge(history), [], rows, mature, changed[Track.outcomes])


def _mature(bases: Bases, basis: Basis, periods: Collection[date]) -> set[date]:
    """Those whose outcomes can be counted and judged on this basis."""
    if not basis.has_outcomes:
        return set()
    # Running an old date again must not undo outcomes that a later run filled in.
    filled = _stored(basis.job, Track.outcomes, period=list(periods), status="ok")
    own = (period for period in periods if bases.of(period).job is basis.job)
    return {period for period in own if period in filled or bases.is_mature(period)}


def _with_cohorts(
    bases: Bases,
    judge: Judge,
    comparisons: list[Comparison],
    rows: Mapping[date, int],
    mature: set[date],
    changed: set[date],
) -> Extract:
    """Add these cohorts, and those that depend on counts that have changed."""
    history, job, elsewhere = judge.history, judge.job, {}
    later = _dependent(history, Track.outcomes, changed, rows)
    for period, size in {**rows, **{p: one.rows for p, one in later.items()}}.items():
        pending = Evaluation(Track.outcomes, period, history.baseline.version, "pending", size)
        if bases.of(period).job is not job:
            elsewhere[period] = size
        elif period in later:
            comparisons.append(judge.compare(later[period]))
        elif period in mature:
            comparisons.append(_matured(judge, pending))
        else:
            failed = job.monitor.features if bases.is_mature(period) else ()
            comparisons.append(_unjudged(judge, pending, dict.fromkeys(failed, _NO_REFERENCE)))
    counted, latest = (history.new_counts, history.new_volumes), bases.latest().baseline.version
    bases.today.job.release()
    return Extract(history.baseline.version, *counted, comparisons, elsewhere, latest)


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
    history: History, track: Track, changed: set[date], done: Collection[date]
) -> dict[date, Evaluation]:
    """Other stored periods that have, pooled, or were set against, counts that have changed."""
    if not changed:
        return {}
    later = _stored(history.job, track, first=min(changed), baseline=history.baseline.version)
    names = set(map(str, changed))
    return {
        period: one
        for period, one in later.items()
        if period not in done and names.intersection([str(period), *one.inputs])
    }
