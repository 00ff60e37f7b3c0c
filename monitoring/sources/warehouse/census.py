"""Which values some columns hold in each period: one scan, and a small answer whatever they are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sa

from monitoring.model.periods import Span
from monitoring.model.privacy import MIN_ROWS
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression, verbatim
from monitoring.sources.warehouse.relation import Relation


class Question(NamedTuple):
    """Asks for null, the `known` values, and those that `min_rows` of the period's rows hold.

    None is fetched from a period that has more than `max_values`.
    """

    value: Expression
    max_values: int
    min_rows: int = MIN_ROWS
    known: Sequence[Expression] = ()


@dataclass
class Values:
    """One column in one period. `fetched` has each value's rows; the rest are `hidden_rows`.

    `combinations` is the number of ways in which the values of all the columns occur together.
    """

    fetched: dict[Any, int] = field(default_factory=dict)
    hidden_rows: int = 0
    distinct: int = 0
    combinations: int = 0

    @property
    def rows(self) -> int:
        return sum(self.fetched.values()) + self.hidden_rows


def take(
    relation: Relation, questions: Mapping[str, Question], spans: Sequence[Span] | None
) -> list[dict[str, Values]]:
    """Each question's answer for each sorted span, or for the whole relation."""
    names = list(questions)
    answers = [{name: Values() for name in names} for _ in range(len(spans or ()) or 1)]
    if not questions:
        return answers
    asked = list(questions.values())
    statement = _masked(_by_value(_combinations(relation, asked, spans), len(asked)), asked)
    for row in relation.warehouse.rows(statement):
        span, question, distinct, combinations, hidden, *values, rows = row
        answer = answers[span][names[question]]
        answer.distinct, answer.combinations = distinct, int(combinations)
        if hidden:
            answer.hidden_rows = int(rows)
        else:
            answer.fetched[values[question]] = int(rows)
    return answers


def _combinations(
    relation: Relation, asked: Sequence[Question], spans: Sequence[Span] | None
) -> sa.Subquery:
    """The rows of each combination of values. This is the only step that reads the table."""
    span = relation.time.position(spans) if spans else ZERO
    values = (question.value.label(f"k{i}") for i, question in enumerate(asked))
    # As a subquery, this would nest deeper than SQLite can parse.
    rows = relation.select(span.label("span"), *values, spans=spans).cte("monitoring_asked")
    return sa.select(*rows.c, sa.func.count().label("n")).group_by(*rows.c).subquery("combined")


def _by_value(combined: sa.Subquery, questions: int) -> sa.Subquery:
    """The rows of each column's values: GROUPING SETS, which SQLite and MariaDB lack."""
    numbers = (sa.select(verbatim(i).label("question")) for i in range(questions))
    each = sa.union_all(*numbers).subquery("questions")
    own = (
        sa.case((each.c.question == verbatim(i), combined.c[f"k{i}"])).label(f"k{i}")
        for i in range(questions)
    )
    apart = (
        sa.select(combined.c.span, each.c.question, *own, combined.c.n)
        .select_from(combined.join(each, ONE == ONE))
        .subquery("apart")
    )
    *keys, rows = apart.c
    column = [apart.c.span, apart.c.question]
    return (
        sa.select(
            *keys,
            sa.func.sum(rows).label("n"),
            sa.func.count().over(partition_by=column).label("n_values"),
            sa.func.sum(sa.func.count()).over(partition_by=column).label("n_combinations"),
        )
        .group_by(*keys)
        .subquery("held")
    )


def _masked(held: sa.Subquery, asked: Sequence[Question]) -> sa.Select[Any]:
    """The values that were not asked for become one row, before anything is fetched."""
    shown, values = [], []
    for i, question in enumerate(asked):
        value = held.c[f"k{i}"]
        wanted = (held.c.n >= verbatim(question.min_rows)) | value.is_(None)
        if question.known:
            wanted |= value.in_(question.known)
        few = held.c.n_values <= verbatim(question.max_values)
        shown.append((held.c.question == verbatim(i)) & few & wanted)
        values.append(sa.case((shown[-1], value)).label(f"k{i}"))
    hidden = sa.case((sa.or_(*shown), ZERO), else_=ONE).label("is_hidden")
    about = held.c["span", "question", "n_values", "n_combinations"]
    *keys, rows = sa.select(*about, hidden, *values, held.c.n).subquery("masked").c
    return sa.select(*keys, sa.func.sum(rows)).group_by(*keys)
