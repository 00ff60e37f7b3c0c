"""Which class of `model/sums.py` a row is in."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from monitoring.metrics.metric import target_of
from monitoring.model import ages
from monitoring.model.errors import InputError, WarehouseError
from monitoring.model.periods import DAY, Span, add_months
from monitoring.model.sums import MET, NOT_MET, UNDECIDED, ByAge, ByCondition, ByOutcome, Sums
from monitoring.model.values import outcome
from monitoring.sources.warehouse.expressions import ONE, Expression, Filled, users_sql, verbatim
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.tallies import bin_number
from monitoring.sources.warehouse.targets import Outcome
from monitoring.sources.warehouse.times import TimeColumn

Joined = tuple[sa.FromClause, Sequence[Expression]]


class Classifier(NamedTuple):
    """Rows are grouped by `keys`, and `read` gives a group's class. Bad rows have a negative one.

    `problem` says what is wrong with so many bad rows of a span.
    `join` takes the rows, their span's position and their keys. It gives a table and keys to use.
    """

    keys: Sequence[Expression]
    read: Callable[[Sequence[Any]], int] = itemgetter(0)
    problem: Callable[[Span | None, int], str] = lambda span, rows: ""
    join: Callable[[sa.Subquery, Expression, Sequence[Expression]], Joined] | None = None


def classifier(relation: Relation, sums: Sums, spans: Sequence[Span]) -> Classifier:
    if isinstance(sums, ByCondition):
        return _by_condition(relation, sums.sql)
    if isinstance(sums, ByAge):
        return _by_age(relation, sums, spans)
    if isinstance(sums, ByOutcome):
        outcomes = Outcome(relation, target_of(relation.monitor), spans)
        return Classifier(outcomes.values, outcomes.layer)
    return Classifier([bin_number(relation, sums)])


def condition_error(sql: str, error: WarehouseError) -> str:
    return f"The condition `{' '.join(sql.split())}` cannot be used. {error}"


def _by_condition(relation: Relation, sql: str) -> Classifier:
    condition = Filled("({})", users_sql(sql))
    try:
        # As a filter, it may not be an aggregate, which would quietly turn all rows into one.
        relation.warehouse.try_out(relation.select(ONE).where(condition))
    except WarehouseError as error:
        relation.warehouse.try_out(relation.select(ONE))  # if this fails, the source is at fault
        raise InputError(condition_error(sql, error)) from None
    template = f"CASE WHEN {{0}} THEN {MET} WHEN NOT {{0}} THEN {NOT_MET} ELSE {UNDECIDED} END"
    return Classifier([Filled(template, condition)])


def _day_number(column: TimeColumn, days: Sequence[Span]) -> Expression:
    """Found from each day's bounds, so that no engine's date arithmetic or time zone is needed."""
    return column.choose(days, [verbatim(ages.day_number(day.start)) for day in days])


def _by_age(relation: Relation, sums: ByAge, spans: Sequence[Span]) -> Classifier:
    target, event = target_of(relation.monitor), relation.time_column(sums.column)
    days = [day for span in spans for day in span.days()]
    # One more day at each end takes the events that are earlier or later.
    reach = Span(spans[0].start - DAY, add_months(spans[-1].end, sums.months + 1) + DAY)
    numbers = _day_number(event, reach.days()), _day_number(relation.time, days)
    month = Filled(f"floor(({{}} - {{}}) / {ages.MONTH_ON_BOOK}e0)", *numbers)
    flags = Outcome(relation, target, None)
    no_event, undated = sums.months, sums.months + 1
    # In a snapshot, an account that has defaulted is still there afterwards.
    may_be_earlier = relation.monitor.kind == "snapshot"

    def read(fetched: Sequence[Any]) -> int:
        if target.column and flags.label(fetched) != outcome(target.event):
            return no_event
        if fetched[-1] is None:
            return undated if target.column else no_event
        return 0 if may_be_earlier and fetched[-1] < 0 else min(int(fetched[-1]), no_event)

    def problem(_: Span | None, rows: int) -> str:
        time = relation.monitor.source.time
        return f"{sums.column} is before {time} in {rows:,} of the rows. Correct their dates."

    return Classifier([*flags.values, sa.case((event.is_dated, month))], read, problem)
