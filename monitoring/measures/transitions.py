"""Accounts' moves between states, from an earlier snapshot to a period's own."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from datetime import date

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.exposure import weights
from monitoring.measures.measure import SummedMeasure
from monitoring.measures.windows import Comparison
from monitoring.model.baseline import OF_REFERENCE
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.counts import ByMeasure, Counts, Track
from monitoring.model.faults import NO_MATRIX, SEGMENT_STOPPED, VOLUME, Fault
from monitoring.model.results import Evaluation
from monitoring.model.sums import ByMove, Term
from monitoring.model.values import category

# The baseline's counts of the reference's moves.
REFERENCE = f"{OF_REFERENCE}transitions"
# So many earlier matrices show how much roll rates move in an ordinary period.
PAST_MATRICES = 9


def move_of(rules: Rules, column: str, terms: tuple[Term, ...] = ()) -> ByMove:
    stated = rules.transitions[column]
    states = CategoryBins(tuple((category(state),) for state in stated.order))
    return ByMove(column, states, terms=terms, states=len(stated.order))


def _by_count(rules: Rules, _: Mapping[str, Bins]) -> dict[str, ByMove]:
    return {column: move_of(rules, column) for column in rules.transitions}


def _by_exposure(rules: Rules, _: Mapping[str, Bins]) -> dict[str, ByMove]:
    terms = weights(rules)
    return {column: move_of(rules, column, terms) for column in rules.transitions if terms}


TRANSITIONS = SummedMeasure("transitions", Track.drift, _by_count)
TRANSITIONS_BY_EXPOSURE = SummedMeasure("transitions_by_exposure", Track.drift, _by_exposure)
MEASURES = TRANSITIONS.name, TRANSITIONS_BY_EXPOSURE.name


def start_of(rules: Rules, column: str, period: date) -> date:
    """The period that a period's accounts are followed from."""
    return rules.period.shift(period, -rules.transitions[column].over)


def ending_later(rules: Rules, periods: Collection[date]) -> set[date]:
    """The periods whose accounts are followed from these."""
    steps = {one.over for one in rules.transitions.values()}
    return {rules.period.shift(period, step) for period in periods for step in steps}


def past(rules: Rules, period: date, column: str | None = None) -> list[date]:
    """The ends of the earlier matrices, which do not overlap: nearest first."""
    steps = {one.over for name, one in rules.transitions.items() if column in (name, None)}
    back = {step * times for step in steps for times in range(1, PAST_MATRICES + 1)}
    return [rules.period.shift(period, -number) for number in sorted(back)]


FailedChecks = set[tuple[str, str]]


def obstacle(
    rules: Rules, start: date, end: date, failed: Callable[[date], FailedChecks]
) -> str | None:
    """Why two snapshots give no matrix, if they do not. Missing rows are not accounts that left."""
    for period in (start, end):
        if (VOLUME, "") in failed(period):
            return f"The snapshot of {rules.period.label(period)} is missing or short of rows"
    stopped = sorted(
        name for check, name in failed(end) - failed(start) if check == SEGMENT_STOPPED
    )
    return (
        f"A segment of {stopped[0]} has stopped in {rules.period.label(end)}" if stopped else None
    )


def faults(
    rules: Rules, verdict: Evaluation, failed: Callable[[date], FailedChecks]
) -> Iterator[Fault]:
    """They raise no alert, as the checks that they follow from have."""
    for column in rules.transitions:
        start = start_of(rules, column, verdict.period)
        if finding := obstacle(rules, start, verdict.period, failed):
            yield Fault(
                NO_MATRIX, column, f"{finding}, so {column} has no matrix", state="doubtful"
            )


def with_past(
    rules: Rules, comparison: Comparison, counted: Mapping[date, ByMeasure]
) -> Comparison:
    """Each window's `series` gains its segment's earlier matrices, in the order of `past`."""
    verdict, zeros = comparison.evaluation, comparison.layouts[TRANSITIONS.name].zeros()
    earlier = [counted[period][TRANSITIONS.name] for period in past(rules, verdict.period)]
    windows = [
        replace(one, series=np.vstack([own.segments.get(one.segment, zeros) for own in earlier]))
        for one in comparison.windows
    ]
    inputs = sorted({*verdict.inputs, *map(str, counted)})
    return replace(comparison, evaluation=replace(verdict, inputs=inputs), windows=windows)


def without_accounts(rules: Rules, counts: Counts) -> set[str]:
    """The columns of which one snapshot or the other had no rows."""

    def has_both(column: str) -> bool:
        move, cells = move_of(rules, column), counts.of(column)[0]
        table = move.table(cells)
        return bool(table.any() and (table[:, : move.states].any() or move.new(cells).any()))

    return {column for column in rules.transitions if not has_both(column)}


def unless_purged(rules: Rules, old: ByMeasure, new: ByMeasure) -> ByMeasure:
    """The new counts, but with the old matrix of a column that has lost a snapshot."""
    if TRANSITIONS.name not in old.keys() & new.keys():
        return new
    before, now = old[TRANSITIONS.name], new[TRANSITIONS.name]
    lost = without_accounts(rules, now) - without_accounts(rules, before) - now.errors.keys()
    others = rules.transitions.keys() - lost
    return new | {
        name: Counts.joined(new[name].layout, [new[name].only(others), old[name].only(lost)])
        for name in MEASURES
        if lost and name in old.keys() & new.keys()
    }
