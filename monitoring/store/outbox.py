"""Messages that wait to be sent. Recipients come from the config at the time of sending."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from monitoring.model.message import Message
from monitoring.store.database import now
from monitoring.store.tables import outbox

EVERYONE = "everyone"
REACHABLE = "reachable"  # everyone but those who are refused
# A sender renews its claim while it lives, so this is how long a dead one holds a message up.
CLAIM = timedelta(seconds=30)
RESENT_FOR = timedelta(days=30)


def add(db: sa.Connection, monitor: str, route: str, message: Message) -> None:
    row = {"monitor": monitor, "route": route, "delivered": [], "attempts": 0}
    db.execute(outbox.insert().values(row | asdict(message)))


def unsent(db: sa.Connection, monitor: str) -> Sequence[sa.Row[Any]]:
    waiting = sa.select(outbox).where(outbox.c.monitor == monitor, outbox.c.sent_at.is_(None))
    return db.execute(waiting.order_by(outbox.c.id)).all()


def message(row: sa.Row[Any]) -> Message:
    return Message(row.subject, row.text, row.html, row.message_id, row.created_at)


def claim(db: sa.Connection, number: int) -> None:
    _update(db, number, claimed_until=now() + CLAIM)


def is_claimed(row: sa.Row[Any]) -> bool:
    return bool(row.claimed_until and row.claimed_until > now())


def record(
    db: sa.Connection,
    row: sa.Row[Any],
    delivered: Sequence[str],
    refused: Mapping[str, str],
    error: str | None,
) -> None:
    """With an `error` the message waits for another try. Those `refused` get none."""
    _update(
        db,
        row.id,
        delivered=[*row.delivered, *delivered],
        refused={**(row.refused or {}), **refused} or None,
        attempts=row.attempts + 1,
        error=error,
        sent_at=None if error else now(),
        claimed_until=None,
    )


def refusals(db: sa.Connection, monitor: str) -> dict[str, str]:
    """The recipients who refused a message and have taken none since, with why."""
    first = sa.select(sa.func.min(outbox.c.id)).where(_was_refused(monitor)).scalar_subquery()
    since = sa.select(outbox.c.delivered, outbox.c.refused).where(
        outbox.c.monitor == monitor, outbox.c.id >= first
    )
    standing: dict[str, str] = {}
    for delivered, refused in db.execute(since.order_by(outbox.c.id)):
        standing = {who: why for who, why in standing.items() if who not in delivered}
        standing |= refused or {}
    return standing


def reopen_corrected(db: sa.Connection, monitor: str, recipients: Collection[str]) -> None:
    """Forget refusals by those no longer `recipients`. Their successors get recent messages."""
    columns = outbox.c["id", "refused", "created_at", "sent_at"]
    for row in db.execute(sa.select(*columns).where(_was_refused(monitor))).all():
        kept = {who: why for who, why in row.refused.items() if who in recipients}
        if kept != row.refused:
            recent = now() - row.created_at < RESENT_FOR
            _update(db, row.id, refused=kept or None, sent_at=None if recent else row.sent_at)


def _was_refused(monitor: str) -> sa.ColumnElement[bool]:
    return sa.and_(outbox.c.monitor == monitor, outbox.c.refused.is_not(None))


def _update(db: sa.Connection, number: int, **values: Any) -> None:
    db.execute(outbox.update().where(outbox.c.id == number).values(values))
