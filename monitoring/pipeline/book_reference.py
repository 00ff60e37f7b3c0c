"""The reference's vintage curve and roll rates, which a baseline keeps beside its other counts.

What was counted stays as it is. What failed, or had no rows to count, is tried again on each run.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from monitoring.measures import transitions, vintages
from monitoring.measures.feature_bins import BINS
from monitoring.measures.transitions import TRANSITIONS
from monitoring.measures.vintages import VINTAGES
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Counts, Track
from monitoring.model.periods import DAY
from monitoring.model.segments import WHOLE
from monitoring.pipeline import unchanged
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.judging import Judge
from monitoring.pipeline.reference import intact
from monitoring.sources.warehouse import summing
from monitoring.sources.warehouse.relation import Relation

# The most matrices that are pooled, since each one is a join.
MOST_MATRICES = 24
# Where the reference has no dates, a stand-in is looked for in so many of the latest periods.
SEARCHED = 36


def counts(job: Job, baseline: Baseline, previous: Baseline | None, as_of: date) -> ByMeasure:
    """All that the baseline should have by that day, taken from the previous one if it can be."""
    if not (previous and unchanged.counting(previous, baseline.key)):
        previous = replace(baseline, counts={})
    found = dict(_curves(job, baseline, previous, as_of))
    if job.monitor.transitions:
        found[transitions.REFERENCE] = _roll_rates(job, baseline, previous, as_of)
    job.release()
    return found


def _curves(
    job: Job, baseline: Baseline, previous: Baseline, as_of: date
) -> Iterator[tuple[str, Counts]]:
    if not vintages.event_dates(job.monitor):
        return
    is_alike = previous.key.get("vintage_months") == baseline.key.get("vintage_months")
    held: dict[int, Counts | None] = dict(vintages.frozen_curves(previous) if is_alike else ())
    if (reached := vintages.reference_age(job.monitor, as_of)) > max(held, default=0):
        held[reached] = None
    for age, curve in held.items():
        if not curve or curve.errors:
            again = _curve(job, baseline, age)
            curve = curve if curve and again.errors else again
        yield f"{vintages.REFERENCE}{age}", curve


def _curve(job: Job, baseline: Baseline, age: int) -> Counts:
    """It is empty if the reference has lost its rows."""
    rules, measure = job.monitor, replace(VINTAGES, name=f"{vintages.REFERENCE}{age}")
    subjects = measure.sums(rules, baseline.bins)
    rows = intact(Relation(job.warehouse, reference=True), baseline)
    if not (rows and rows.spans):
        return Counts(measure.layout(subjects), {WHOLE: measure.layout(subjects).zeros()})
    known = baseline.counts[BINS.name].segments
    (found,) = summing.add_up(rows.relation, {measure: subjects}, rows.spans, known_segments=known)
    vintages.cut_to(rules, curve := found[measure.name], age)
    return replace(curve, errors={n: f"In the reference, {why}" for n, why in curve.errors.items()})


def _roll_rates(job: Job, baseline: Baseline, previous: Baseline, as_of: date) -> Counts:
    rules, held, parts = job.monitor, previous.counts.get(transitions.REFERENCE), []
    for column, stated in baseline.key["transitions"].items():
        is_alike = previous.key.get("transitions", {}).get(column) == stated
        judge = Judge(History(job, replace(baseline, version=0)))  # so nothing stored is used
        if held and is_alike and any((pooled := held.other_values.get(column, {})).values()):
            failed = [date.fromisoformat(period) for period, rows in pooled.items() if not rows]
            parts += [held.only([column]), *_matrices(judge, column, _whole(judge, column, failed))]
        else:
            parts += _pooled(judge, column, as_of)
    measure = replace(TRANSITIONS, name=transitions.REFERENCE)
    return Counts.joined(measure.layout(measure.sums(rules, baseline.bins)), parts)


def _pooled(judge: Judge, column: str, as_of: date) -> list[Counts]:
    """The matrices that end in the reference. If it has none, the first later one stands in."""
    rules, span = judge.rules, judge.rules.reference.span
    latest, over = rules.period.latest_ended(as_of), rules.transitions[column].over
    first = span.end if span else rules.period.shift(latest, -SEARCHED)
    inside = rules.period.between(span.start, span.end - DAY) if span else []
    found = _matrices(judge, column, _whole(judge, column, inside)[::-over][:MOST_MATRICES])
    if _has_accounts(found, column):
        return found
    later = _whole(judge, column, rules.period.between(first, latest))
    tries = (_matrices(judge, column, [period]) for period in dict.fromkeys(later[:3] + later[-1:]))
    return found + next((one for one in tries if _has_accounts(one, column)), [])


def _whole(judge: Judge, column: str, periods: list[date]) -> list[date]:
    """Those whose snapshot, and the one that it is followed from, have their usual rows."""
    starts = {period: transitions.start_of(judge.rules, column, period) for period in periods}
    verdicts = judge.volumes(sorted({*starts, *starts.values()}), ask=False)
    whole = {period for period, one in verdicts.items() if one.rows and not one.failed_checks}
    return [period for period in periods if {period, starts[period]} <= whole]


def _matrices(judge: Judge, column: str, periods: list[date]) -> list[Counts]:
    """Each notes its period in `other_values`, with its rows. One that fails has none."""
    counted = judge.history.gathered(Track.drift, [TRANSITIONS.name], periods)
    own = {period: counted[period][TRANSITIONS.name].only([column]) for period in periods}
    return [
        replace(one, errors={}, other_values={column: {str(period): one.rows * (not one.errors)}})
        for period, one in own.items()
    ]


def _has_accounts(matrices: list[Counts], column: str) -> bool:
    return any(any(one.other_values[column].values()) for one in matrices)
