"""Which rows are events, non-events or unknown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from monitoring.config.outcomes import Target
from monitoring.model.counts import EVENTS, NON_EVENTS, UNKNOWN
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, Span, add_duration
from monitoring.model.privacy import RareValueError, example, quoted
from monitoring.model.values import outcome
from monitoring.sources.warehouse import census
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression
from monitoring.sources.warehouse.relation import Relation

TARGET = ""  # where its values and errors are filed: no column has this name
# Two values and null can be written in many ways: Bad, BAD, n/a. With more, none is fetched.
MAX_SPELLINGS = 50


class Outcome:
    """`values` are the expressions to fetch or group by; `layer` reads what they gave."""

    def __init__(self, relation: Relation, target: Target, spans: Sequence[Span] | None) -> None:
        self.target, self._relation = target, relation
        self._key = relation.key(target.column) if target.column else None
        self.values: list[Expression] = [self._key.value] if self._key else []
        # Rare values are asked for too: a period may have a single event.
        self.questions = (
            {TARGET: census.Question(self._key.value, MAX_SPELLINGS, 1)} if self._key else {}
        )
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

    def refusal(self, answers: Mapping[str, census.Values]) -> InputError | None:
        """The error for a target that is not binary, from one span's answers to `questions`."""
        held, event = answers.get(TARGET, census.Values()), outcome(self.target.event)
        if held.hidden_rows:
            return InputError(self._not_binary([f"{held.distinct:,} values"]))
        rows = Counter[str]()
        for value, count in held.fetched.items():
            if (label := self.label([value])) is not None:
                rows[label] += count
        if len(rows.keys() - {event}) <= 1:
            return None
        labels = sorted(rows, key=lambda label: (-rows[label], label))
        said = [
            quoted(label) if label == event else example(label, rows[label]) for label in labels
        ]
        return RareValueError(self._not_binary(said), self._not_binary([*map(quoted, labels)]))

    def _not_binary(self, held: Sequence[str]) -> str:
        shown = ", ".join(held[:5]) + (", ..." if len(held) > 5 else "")
        return (
            f"The target {self.target.name} must be binary, with the event "
            f"{self.target.event!r} and one other value, but it holds {shown}. "
            "Set `target.event`, or recode the column in a `query`."
        )

    def held(self, spans: Sequence[Span] | None) -> Sequence[Any]:
        """The distinct values of a binary target. Any other is refused."""
        for answers in census.take(self._relation, self.questions, spans):
            if refusal := self.refusal(answers):
                raise refusal
        # An event date is in time, too late or absent.
        return self._relation.distinct(self.values, spans, 3 * MAX_SPELLINGS)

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
