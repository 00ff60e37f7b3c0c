"""The cheap questions: how many rows a period has, and whether it is loaded."""

import re
from collections.abc import Sequence
from datetime import date

import sqlalchemy as sa

from monitoring.model.counts import Volume
from monitoring.model.periods import Span
from monitoring.model.privacy import fingerprint
from monitoring.sources.warehouse.expressions import ONE, Expression, users_sql, verbatim
from monitoring.sources.warehouse.relation import Relation


def _per_span(relation: Relation, spans: Sequence[Span]) -> list[Volume]:
    if not spans:
        return []
    updated = relation.monitor.source.updated
    inputs = [relation.time.position(spans).label("span")]
    latest: list[sa.ColumnElement[object]] = []
    if updated:
        inputs.append(relation.column(updated)[0].label("updated"))
        latest.append(sa.func.max(sa.column("updated")))
    rows = relation.select(*inputs, spans=spans).subquery("dated")
    statement = sa.select(rows.c.span, sa.func.count(), *latest).group_by(rows.c.span)
    volumes = [Volume(0)] * len(spans)
    for position, count, *stamp in relation.warehouse.rows(statement):
        volumes[position] = Volume(count, str(stamp[0]) if stamp else None)
    return volumes


def measure(relation: Relation, spans: Sequence[Span]) -> list[tuple[Span, Volume]]:
    """For each sorted span, the days that stand for it and their volume.

    A flow takes all of them. A snapshot table takes the last day that has rows.
    """
    snapshot = relation.monitor.kind == "snapshot"
    parts = {span: span.days() if snapshot else _halves(span) for span in spans}
    flat = [part for own in parts.values() for part in own]
    volumes, measured = dict(zip(flat, _per_span(relation, flat), strict=True)), []
    for span, own in parts.items():
        taken = [max((d for d in own if volumes[d].rows), default=own[-1])] if snapshot else own
        closing = span.closing().start
        # The latest stamp is one row's, and all that matters is whether it has changed.
        stamps = ", ".join(filter(None, (volumes[part].updated for part in taken)))
        volume = Volume(
            sum(volumes[part].rows for part in taken),
            fingerprint(stamps) if stamps else None,
            sum(volumes[part].rows for part in taken if part.start >= closing > span.start),
        )
        measured.append((Span(taken[0].start, taken[-1].end), volume))
    return measured


def _halves(span: Span) -> list[Span]:
    closing = span.closing()
    return [span] if closing == span else [Span(span.start, closing.start), closing]


def declared_ready(relation: Relation, period: date) -> bool | None:
    """What the readiness query says of a period; None where there is no such query."""
    if not (sql := relation.monitor.source.ready):
        return None
    bounds = relation.monitor.period.span(period)._asdict()
    days = {name: relation.dialect.date_literal(day) for name, day in bounds.items()}
    sql = re.sub(r"(?<![:\w]):(start|end)\b", lambda found: days[found[1]], sql)
    answer = relation.warehouse.rows(users_sql(sql))
    return bool(answer and answer[0][0])


def undated_rows(relation: Relation, or_from: date | None = None) -> int:
    """The rows that have no real date, or one from that day on. An index can find them."""
    time = relation.time
    lost = time.value.is_(None) | ~time.is_dated
    if or_from:
        lost |= time.value >= time.start(or_from)
    return int(relation.warehouse.rows(relation.select(sa.func.count()).where(lost))[0][0])


def account_id(relation: Relation, column: str) -> Expression:
    """Null for a row that has none."""
    held, is_text = relation.key(column).held, relation.column(column)[1] in ("text", "any")
    return sa.func.nullif(held, relation.dialect.literal("")) if is_text else held


def _identified(relation: Relation, column: str, spans: Sequence[Span]) -> sa.Subquery:
    account, span = account_id(relation, column), relation.time.position(spans)
    rows = relation.select(span.label("span"), account.label("k"), spans=spans)
    return rows.where(account.is_not(None)).subquery("identified")


def repeated_within(relation: Relation, column: str, spans: Sequence[Span]) -> list[int]:
    """For each sorted span, the rows that repeat an id of its own."""
    account = account_id(relation, column)
    extra = sa.func.count(account) - sa.func.count(account.distinct())
    if len(spans) <= 2:  # as in a daily run. Apart, they can be sorted side by side.
        each = (relation.select(verbatim(i), extra, spans=[span]) for i, span in enumerate(spans))
        found = relation.warehouse.rows(sa.union_all(*each))
    else:
        span, key = _identified(relation, column, spans).c
        extra = sa.func.count() - sa.func.count(key.distinct())
        found = relation.warehouse.rows(sa.select(span, extra).group_by(span))
    extras = dict(map(tuple, found))
    return [int(extras.get(position, 0)) for position in range(len(spans))]


def repeated_ids(relation: Relation, column: str, spans: Sequence[Span]) -> list[tuple[int, int]]:
    """As `repeated_within`, and also the rows that repeat an id of the span before."""
    span, key = _identified(relation, column, spans).c
    before = sa.func.lag(span).over(partition_by=key, order_by=span)
    each = sa.select(span, (sa.func.count() - ONE).label("extra"), before.label("seen"))
    span, extra, seen = each.group_by(key, span).subquery("ids").c
    again = sa.func.count(sa.case((seen == span - ONE, ONE)))
    found = [(0, 0)] * len(spans)
    for position, own, earlier in relation.warehouse.rows(
        sa.select(span, sa.func.sum(extra), again).group_by(span)
    ):
        found[position] = int(own), int(earlier)
    return found
