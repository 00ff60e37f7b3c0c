"""The vintage table: cohorts by age. Days and weeks are pooled by month, as they are tested."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from monitoring.measures.vintages import dated_target, reference_curve
from monitoring.metrics.metric import Metric
from monitoring.metrics.vintages import VINTAGE, VINTAGE_BY_EXPOSURE
from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.model.segments import Segment
from monitoring.web.scope import Scope
from monitoring.web.states import State


class Rate(NamedTuple):
    """`part` of `whole`, in rows or in exposure. With no `whole`, its state says why not."""

    state: State
    part: float = 0
    whole: float = 0

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


class Curve(NamedTuple):
    """The cohorts from `first` to `last`, with a rate for each age."""

    first: date
    last: date
    rates: list[Rate]


@dataclass(frozen=True)
class Vintages:
    """Curves come newest first."""

    reference: list[Rate]
    by_count: list[Curve]
    by_exposure: list[Curve]
    errors: list[str]


def vintages(scope: Scope, segment: Segment) -> Vintages | None:
    if not (stored := scope.stored[Track.vintages]):
        return None
    newest, column = max(stored), dated_target(scope.rules).event_date or ""
    baseline = scope.archive.baseline(stored[newest].evaluation.baseline)
    curve = reference_curve(scope.rules_at(Track.vintages, newest), baseline, segment).tolist()
    by_count, by_exposure = (
        scope.series(metric, column, segment) for metric in (VINTAGE, VINTAGE_BY_EXPOSURE)
    )
    errors = (r.message or "" for r in (*by_count, *by_exposure) if r.status == "error")
    return Vintages(
        [Rate(State.reference if rows else State.none, events, rows) for events, rows in curve],
        _curves(by_count, VINTAGE, len(curve)),
        _curves(by_exposure, VINTAGE_BY_EXPOSURE, len(curve)),
        list(dict.fromkeys(errors)),
    )


def _curves(series: Sequence[Result], metric: Metric, ages: int) -> list[Curve]:
    curves = []
    for _, month in groupby(series, lambda result: result.period.replace(day=1)):
        results, by_age = list(month), defaultdict(list)
        for result in results:
            by_age[(result.cell or {}).get("age")].append(result)
        rates = [_pooled(by_age[age], metric) for age in range(1, ages + 1)]
        curves.append(Curve(results[0].period, results[-1].period, rates))
    return curves[::-1]


def _pooled(results: Sequence[Result], metric: Metric) -> Rate:
    """An age has a rate only once all the cohorts have reached it."""
    for state in (State.error, State.pending):
        if any(result.status == state.name for result in results):
            return Rate(state)
    known = [(r.rows or 0, r.detail or {}) for r in results if r.status == "ok"]
    if metric is VINTAGE:
        pairs = [(detail["events"], rows) for rows, detail in known]
    else:
        pairs = [(detail["amount"], detail["exposure"]) for _, detail in known]
    part, whole = sum(part for part, _ in pairs), sum(whole for _, whole in pairs)
    return Rate(State.unjudged if whole else State.none, part, whole)
