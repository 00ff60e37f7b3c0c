"""Which segment a row is in. A period's rare values share the segment `column=(other)`."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from monitoring.config.rules import MAX_SEGMENTS
from monitoring.model.bins import MISSING, OTHER, CategoryBins
from monitoring.model.periods import Span
from monitoring.model.privacy import printable
from monitoring.model.segments import Segment
from monitoring.sources.warehouse import census
from monitoring.sources.warehouse.census import Question, Values
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.tallies import known_values


class SegmentColumn:
    """The `known` values are the baseline's, which keep their names however few their rows."""

    def __init__(self, relation: Relation, name: str, known: Collection[str] = ()) -> None:
        self.name, self._known = name, set(known)
        self._relation, self._key = relation, relation.key(name, sorted(known))
        self._literal = relation.dialect.literal
        values = known_values(self._key, CategoryBins((tuple(sorted(self._known)),)))
        self.question = Question(self._key.value, MAX_SEGMENTS, known=[*map(self._literal, values)])

    def error(self, held: Values, span: Span | None) -> str | None:
        if held.distinct <= MAX_SEGMENTS:
            return None
        return (
            f"{self.name} has more than {MAX_SEGMENTS} values{f' in {span}' if span else ''} "
            f"({held.distinct:,}), too many for segments. "
            "Correct them, group them in a `query`, or make it a categorical feature instead."
        )

    def errors(self, spans: Sequence[Span] | None) -> list[str]:
        """The error of each span, or of the whole relation, that has too many values."""
        answers = census.take(self._relation, {self.name: self.question}, spans)
        found = (
            self.error(answer[self.name], spans[i] if spans else None)
            for i, answer in enumerate(answers)
        )
        return [*filter(None, found)]

    def group_by(self, held: Sequence[Values]) -> list[Expression]:
        """The value. If these periods have rare ones, null in their place, and a flag for them."""
        value = self._key.value
        if not any(one.hidden_rows for one in held):
            return [value]
        named = sorted({v for one in held for v in one.fetched if v is not None})
        is_named = value.in_([*map(self._literal, named)]) if named else ONE == ZERO
        is_rare = sa.case((is_named | value.is_(None), ZERO), else_=ONE)
        return [sa.case((is_named, value)), is_rare]

    def segment(self, fetched: Sequence[Any], held: Values) -> Segment:
        """From what `group_by` gave. A value is judged by its own period's rows alone."""
        value, *is_rare = fetched
        if value is None:
            return Segment(self.name, OTHER if any(is_rare) else MISSING)
        if value not in held.fetched:
            return Segment(self.name, OTHER)
        label = self._key.label(value)
        return Segment(self.name, label if label in self._known else printable(label))
