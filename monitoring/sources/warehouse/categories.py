"""The values behind categorical bins: a column's most frequent ones, and those with no bin."""

from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from monitoring.model.bins import MAX_CATEGORIES, CategoryBins
from monitoring.model.periods import Span
from monitoring.model.privacy import MIN_ROWS, RARE, printable
from monitoring.model.values import category
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression, verbatim
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.tallies import known_values

NAMED_VALUES = 5


def frequencies(
    relation: Relation,
    name: str,
    spans: Sequence[Span] | None,
    given: Sequence[str] = (),
    most: int = MAX_CATEGORIES,
) -> dict[str, int]:
    """The most frequent categories. A rare one stays in the warehouse, unless it is `given`."""
    key, rows = relation.key(name), relation.category_rows(name, spans)
    wanted = rows.c.n >= verbatim(MIN_ROWS)
    if named := known_values(key, CategoryBins((tuple(map(category, given)),))):
        wanted |= rows.c.k.in_([*map(relation.dialect.literal, named)])
    # Ties at the cut go by text, on every engine.
    order = rows.c.n.desc(), relation.dialect.exact_text(rows.c.k)
    statement = sa.select(rows).where(wanted).order_by(*order).limit(most)
    found: Counter[str] = Counter()
    for value, count in relation.warehouse.rows(statement):
        found[key.label(value)] += int(count)
    return found


def commonest(
    relation: Relation, name: str, where: Expression, spans: Sequence[Span] | None
) -> tuple[str, int] | None:
    """The most frequent value among some rows, however rare, and how many hold it."""
    rows = relation.select(relation.key(name).held.label("k"), spans=spans).where(where)
    (held,) = rows.subquery("held").c
    order = sa.func.count().desc(), relation.dialect.exact_text(held)
    statement = sa.select(held, sa.func.count()).group_by(held).order_by(*order).limit(1)
    found = relation.warehouse.rows(statement)
    return (str(found[0][0]), found[0][1]) if found else None


def other_values(
    relation: Relation, name: str, bins: CategoryBins, spans: Sequence[Span]
) -> list[dict[str, int]]:
    """For each sorted span, the main values in the other bin, then all rare ones, with rows."""
    key = relation.key(name, bins.names)
    known = [relation.dialect.literal(one) for one in known_values(key, bins)]
    rows = (
        relation.select(
            relation.time.position(spans).label("span"), key.value.label("k"), spans=spans
        )
        .where(key.value.not_in(known) if known else key.value.is_not(None))
        .cte("monitoring_others")
    )
    held = (
        sa.select(
            rows.c.span,
            sa.case((sa.func.count() >= verbatim(MIN_ROWS), rows.c.k)).label("k"),
            sa.func.count().label("n"),
        )
        .group_by(rows.c.span, rows.c.k)
        .subquery("held")
    )
    # The rare values are now one null, which is ranked apart from the rest.
    is_rare = sa.case((held.c.k.is_(None), ONE), else_=ZERO)
    place = sa.func.row_number().over(
        partition_by=[held.c.span, is_rare], order_by=[sa.func.sum(held.c.n).desc(), held.c.k]
    )
    ranked = (
        sa.select(held.c.span, held.c.k, sa.func.sum(held.c.n).label("n"), place.label("place"))
        .group_by(held.c.span, held.c.k)
        .subquery("ranked")
    )
    fetched = relation.warehouse.rows(sa.select(ranked).where(ranked.c.place <= NAMED_VALUES))
    found: list[dict[str, int]] = [{} for _ in spans]
    for position, value, count, _ in sorted(fetched, key=lambda row: (row[1] is None, row[3])):
        label = RARE if value is None else printable(key.label(value))
        found[position][label] = found[position].get(label, 0) + int(count)
    return found
