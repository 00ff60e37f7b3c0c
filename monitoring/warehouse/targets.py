"""Which rows are events, non-events or unknown."""

from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from monitoring.config.outcomes import Target
from monitoring.counts import EVENTS, NON_EVENTS, UNKNOWN
from monitoring.errors import InputError
from monitoring.periods import DAY, Span, add_duration
from monitoring.values import outcome
from monitoring.warehouse.expressions import ONE, ZERO, Expression
from monitoring.warehouse.relation import Relation


class Outcome:
    """`values` are the expressions to fetch or group by; `layer` reads what they gave."""

    def __init__(self, relation: Relation, target: Target, spans: Sequence[Span] | None) -> None:
        self.target, self._relation = target, relation
        self._key = relation.key(target.column) if target.column else None
        self.values: list[Expression] = [self._key.value] if self._key else []
        if target.event_date and target.horizon and spans:
            # Each day's cut-off is worked out here, so no engine's date arithmetic is needed.
            when = relation.time_column(target.event_date)
            days = [day for span in spans for day in span.days()]
            ends = [when.start(add_duration(day.start, target.horizon) + DAY) for day in days]
            in_time = sa.case((when.value < relation.time.choose(days, ends), ONE), else_=ZERO)
            self.values.append(sa.case((when.is_dated, in_time)))

    def label(self, fetched: Sequence[Any]) -> str | None:
        if self._key is None or fetched[0] is None:
            return None
        return outcome(self._key.label(fetched[0]))

    def layer(self, fetched: Sequence[Any]) -> int:
        if self._key is not None:
            label = self.label(fetched)
            if label is None:
                return UNKNOWN
            if label != outcome(self.target.event):
                return NON_EVENTS
            if not self.target.event_date:
                return EVENTS
            if fetched[-1] is None:
                return UNKNOWN
        return EVENTS if fetched[-1] else NON_EVENTS

    def check_binary(self, fetched: Iterable[Sequence[Any]]) -> None:
        labels = {label for row in fetched if (label := self.label(row)) is not None}
        if len(labels - {outcome(self.target.event)}) > 1:
            shown = ", ".join(map(repr, sorted(labels)[:5])) + (", ..." if len(labels) > 5 else "")
            raise InputError(
                f"The target {self.target.name} must be binary, with the event "
                f"{self.target.event!r} and one other value, but it holds {shown}. "
                "Set `target.event`, or recode the column in a `query`."
            )

    def held(self, spans: Sequence[Span] | None) -> Sequence[Any]:
        """The distinct values of a binary target. Any other is refused."""
        held = self._relation.distinct(self.values, spans, 50)
        self.check_binary(held)
        return held

    def as_number(self, spans: Sequence[Span] | None) -> Expression:
        """1 for an event, 0 for a non-event and null for unknown."""
        known = [
            (
                sa.and_(*map(self._equals, self.values, row)),
                ONE if self.layer(row) == EVENTS else ZERO,
            )
            for row in self.held(spans)
            if self.layer(row) != UNKNOWN
        ]
        return sa.case(*known) if known else sa.null()

    def _equals(self, value: Expression, one: Any) -> Expression:
        return value.is_(None) if one is None else value == self._relation.dialect.literal(one)
