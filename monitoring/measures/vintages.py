"""Each cohort's events by month on book, and what young cohorts are set against."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

import numpy as np

from monitoring.config.outcomes import Target
from monitoring.config.rules import Rules
from monitoring.measures.exposure import weights
from monitoring.measures.feature_bins import BINS
from monitoring.measures.measure import SummedMeasure, due_on
from monitoring.measures.windows import Comparison, Window
from monitoring.model import amounts
from monitoring.model.alerts import VINTAGE_FAILURE
from monitoring.model.arrays import Array
from monitoring.model.baseline import OF_REFERENCE, Baseline
from monitoring.model.bins import Bins
from monitoring.model.counts import ByMeasure, Counts, Layout, Track
from monitoring.model.faults import Fault
from monitoring.model.periods import DAY, add_months
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE, Segment
from monitoring.model.sums import ByAge, Term

# The baseline gains a measure of this name and a number whenever the reference reaches that age.
REFERENCE = f"{OF_REFERENCE}vintages to age "
# The months of cohorts that are looked at together: the oldest age, within these bounds.
LEAST_MONTHS, MOST_MONTHS = 12, 24
NAMED_FAILURES = 5


def dated_target(rules: Rules) -> Target:
    assert rules.target and rules.target.event_date, "only event dates give vintages"
    return rules.target


def event_dates(rules: Rules) -> list[str]:
    return [rules.target.event_date] if rules.target and rules.target.event_date else []


def ages_of(rules: Rules, terms: tuple[Term, ...] = ()) -> ByAge:
    return ByAge(event_dates(rules)[0], terms=terms, months=dated_target(rules).months)


def _by_count(rules: Rules, _: Mapping[str, Bins]) -> dict[str, ByAge]:
    return {column: ages_of(rules) for column in event_dates(rules)}


def _by_exposure(rules: Rules, _: Mapping[str, Bins]) -> dict[str, ByAge]:
    terms = weights(rules)
    return {column: ages_of(rules, terms) for column in event_dates(rules) if terms}


VINTAGES = SummedMeasure("vintages", Track.vintages, _by_count)
VINTAGES_BY_EXPOSURE = SummedMeasure("vintages_by_exposure", Track.vintages, _by_exposure)


def ages_reached(rules: Rules, cohort: date, as_of: date) -> int:
    return dated_target(rules).ages_reached(rules.period.span(cohort).end, as_of)


def _table(rules: Rules, counts: Array) -> Array:
    """A view of one segment's counts as (age, events or all rows, rows and then terms)."""
    ages = ages_of(rules)
    return ages.by_age(counts[0, 1:].reshape(ages.size, -1))


def ages_counted(rules: Rules, counts: Counts) -> int:
    return int(np.count_nonzero(_table(rules, counts.segments[WHOLE])[:, 1, 0]))


def cut_to(rules: Rules, counts: Counts, reached: int) -> None:
    """Empty the later ages, whose events have not all happened."""
    for own in counts.segments.values():
        _table(rules, own)[reached:] = 0


def as_originated(rules: Rules, old: Counts, new: Counts) -> Counts:
    """Loans that have gone from the source stay in their cohort, with the events that they had.

    Each month on book keeps the most events that it has been seen with.
    """
    if new.errors or new.rows >= old.rows:
        return new
    if not new.rows:
        return old
    reached, segments = max(ages_counted(rules, old), ages_counted(rules, new)), {}
    for segment, before in old.segments.items():
        segments[segment] = kept = before.copy()
        table, now = _table(rules, kept), _table(rules, new.segments.get(segment, 0 * before))
        sides = (_new_events(one[:reached]) for one in (table, now))
        events = np.cumsum([max(each) for each in zip(*sides, strict=True)], axis=0, dtype=object)
        for age, (rows, *summed) in enumerate(events.tolist()):
            parts = [summed[0], *amounts.in_parts(summed[1])] if summed else []
            table[age] = [rows, *parts], table[0, 1]
    return replace(old, segments=segments)


def _new_events(table: Array) -> list[list[int]]:
    """Each month's own events: their rows and, if weighted, those with a weight and its sum."""
    events = table[:, 0].astype(object)
    if events.shape[1] > 1:
        events = np.column_stack([events[:, :2], events[:, 2:] @ amounts.PARTS])
    is_counted = table[:, 1, :1] > 0
    return list((np.diff(events, axis=0, prepend=0) * is_counted).tolist())


def reference_age(rules: Rules, as_of: date) -> int:
    span = rules.reference.span
    return dated_target(rules).ages_reached(span.end, as_of) if span else 0


def frozen_curves(baseline: Baseline) -> list[tuple[int, Counts]]:
    named = baseline.counts.items()
    found = {int(n.removeprefix(REFERENCE)): own for n, own in named if n.startswith(REFERENCE)}
    return sorted(found.items())


def reference_error(baseline: Baseline, age: int) -> str | None:
    """Why the reference's curve up to that age could not be counted."""
    for reached, counts in frozen_curves(baseline):
        if counts.errors or reached >= age:
            return next(iter(counts.errors.values()), None)
    return None


def reference_curve(rules: Rules, baseline: Baseline, segment: Segment) -> Array:
    """(age, events or all rows). Each age is as it was first counted, so it never changes."""
    curve = np.zeros((dated_target(rules).months, 2), dtype=np.int64)
    for reached, counts in reversed(frozen_curves(baseline)):
        own = counts.segments.get(segment, counts.layout.zeros())
        curve[:reached] = _table(rules, own)[:reached, :, 0]
    return curve


def is_checkpoint(rules: Rules, cohort: date) -> bool:
    """Young cohorts are tested once a month: as its last cohort reaches its first age."""
    days, reference = rules.period.span(cohort), rules.reference.span
    closes_a_month = days.end.replace(day=1) > days.start
    return closes_a_month and bool(reference and reference.end <= days.start)


def months_tested(rules: Rules, cohort: date) -> list[list[date]]:
    """A checkpoint's cohort and those before it, by the month in which they begin, newest first."""
    if not is_checkpoint(rules, cohort):
        return []
    months = min(max(dated_target(rules).months, LEAST_MONTHS), MOST_MONTHS)
    first, found = add_months(cohort.replace(day=1), 1 - months), dict[date, list[date]]()
    for one in reversed(rules.period.between(first - DAY, cohort)[1:]):
        found.setdefault(one.replace(day=1), []).append(one)
    return [*found.values()]


def inputs(rules: Rules, cohort: date) -> list[date]:
    return [one for month in months_tested(rules, cohort) for one in month if one != cohort]


def seen_from(rules: Rules, checkpoint: date, cohort: date, counts: Counts) -> dict[Segment, Array]:
    """Each segment's events and rows at the age that a cohort had at that checkpoint, by age."""
    day = due_on(rules, Track.vintages, checkpoint)
    age = min(
        ages_reached(rules, cohort, day), reference_age(rules, day), ages_counted(rules, counts)
    )
    at_age = (np.arange(1, dated_target(rules).months + 1) == age)[:, None]
    return {
        segment: _table(rules, own)[..., 0] * at_age for segment, own in counts.segments.items()
    }


def compare(
    rules: Rules,
    baseline: Baseline,
    verdict: Evaluation,
    layouts: dict[str, Layout],
    counted: Mapping[date, ByMeasure],
) -> Comparison:
    """At a checkpoint, each window's `series` is (month, age, events or all rows)."""
    cohort, zeros = verdict.period, {name: layout.zeros() for name, layout in layouts.items()}
    own = {} if verdict.status == "pending" else counted[cohort]
    months = months_tested(rules, cohort) if own else []
    held = baseline.counts[BINS.name], *(counted[one][VINTAGES.name] for m in months for one in m)
    segments = sorted({segment for one in (*held, *own.values()) for segment in one.segments})
    series = {one: np.zeros((len(months), ages_of(rules).months, 2), np.int64) for one in segments}
    for number, month in enumerate(months):
        for one in month:
            for segment, seen in seen_from(rules, cohort, one, counted[one][VINTAGES.name]).items():
                series[segment][number] += seen
    windows = [
        Window(
            segment,
            [cohort],
            {n: own[n].segments.get(segment, none) if own else none for n, none in zeros.items()},
            zeros,
            series=series[segment] if months else None,
        )
        for segment in segments
    ]
    used = [one for month in months for one in month if one != cohort]
    failed = {
        one: why for one in sorted(used) for why in counted[one][VINTAGES.name].errors.values()
    }
    faults = [
        Fault(
            VINTAGE_FAILURE, "", f"{rules.period.label(one)} is left out: {why}".removesuffix(".")
        )
        for one, why in [*failed.items()][:NAMED_FAILURES]
    ]
    inputs, left_out = sorted(map(str, used)), [*map(str, failed)]
    verdict = replace(verdict, inputs=inputs, left_out=left_out, faults=faults)
    return Comparison(verdict, layouts, windows, {n: own[n].errors for n in layouts if own})
