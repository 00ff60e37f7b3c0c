"""The values behind categorical bins: a column's most frequent ones, and those with no bin."""

from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from monitoring.bins.kinds import MAX_CATEGORIES, CategoryBins
from monitoring.periods import Span
from monitoring.warehouse.relation import Relation
from monitoring.warehouse.tallies import known_values

NAMED_VALUES = 5


def frequencies(relation: Relation, name: str, spans: Sequence[Span] | None) -> dict[str, int]:
    """The most frequent categories. Ties at the cut go by text, on every engine."""
    key = relation.key(name)
    rows = relation.category_rows(name, spans)
    order = rows.c.n.desc(), relation.dialect.exact_text(rows.c.k)
    statement = sa.select(rows).order_by(*order).limit(MAX_CATEGORIES)
    found: Counter[str] = Counter()
    for value, count in relation.warehouse.rows(statement):
        found[key.label(value)] += int(count)
    return found


def other_values(
    relation: Relation, name: str, bins: CategoryBins, spans: Sequence[Span]
) -> list[dict[str, int]]:
    """For each sorted span, the main values in the other bin, with their rows."""
    key = relation.key(name, bins.names)
    known = [relation.dialect.literal(one) for one in known_values(key, bins)]
    rows = (
        relation.select(
            relation.time.position(spans).label("span"), key.value.label("k"), spans=spans
        )
        .where(key.value.not_in(known) if known else key.value.is_not(None))
        .subquery("others")
    )
    place = sa.func.row_number().over(
        partition_by=rows.c.span, order_by=[sa.func.count().desc(), rows.c.k]
    )
    ranked = (
        sa.select(rows.c.span, rows.c.k, sa.func.count().label("n"), place.label("place"))
        .group_by(rows.c.span, rows.c.k)
        .subquery("ranked")
    )
    statement = sa.select(ranked).where(ranked.c.place <= NAMED_VALUES).order_by(ranked.c.place)
    found: list[dict[str, int]] = [{} for _ in spans]
    for position, value, count, _ in relation.warehouse.rows(statement):
        label = key.label(value)[:200]
        found[position][label] = found[position].get(label, 0) + count
    return found
