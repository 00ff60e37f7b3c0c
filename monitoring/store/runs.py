"""Runs, the rules that each ran under, and what a DAG's tasks hand to one another."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

import monitoring
from monitoring.config.rules import Rules
from monitoring.store.database import matching, now, replace
from monitoring.store.tables import definitions, runs, staging

# A quiet run is a daily run that leaves alerts alone.
RunKind = Literal["run", "quiet", "backfill"]
STAGING_KEPT = timedelta(days=7)
# A run is lost when its heartbeat stops. Between a DAG's tasks it has none, and gets longer.
LOST_AFTER, LOST_BETWEEN_TASKS_AFTER = timedelta(minutes=2), timedelta(days=1)
LOST = "It stopped without a word: its process was killed, or its machine was lost."


@dataclass(frozen=True)
class Run:
    id: int
    monitor: str
    kind: RunKind
    as_of: date
    definition: str


def define(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The rules as they are stored, after their fingerprint."""
    # A former name changes no result, so periods are not judged again when `was` comes or goes.
    fields, former = set(Rules.model_fields), {"features": {"__all__": {"was"}}}
    stated = rules.model_dump(mode="json", by_alias=True, include=fields, exclude=former)
    return hashlib.sha256(json.dumps(stated).encode()).hexdigest()[:16], stated


def save_definition(db: sa.Connection, rules: Rules) -> str:
    definition, stated = define(rules)
    if not db.scalar(sa.select(definitions.c.id).where(definitions.c.id == definition)):
        db.execute(definitions.insert().values(id=definition, rules=stated))
    return definition


def definitions_of(db: sa.Connection, monitor: str) -> list[str]:
    """Those that the monitor's runs have had, the latest first."""
    used = sa.select(runs.c.definition).where(runs.c.monitor == monitor)
    return list(
        db.scalars(used.group_by(runs.c.definition).order_by(sa.func.max(runs.c.id).desc()))
    )


def start(db: sa.Connection, rules: Rules, kind: RunKind, as_of: date) -> Run:
    definition = save_definition(db, rules)
    abandoned = sa.select(runs.c.id).where(
        runs.c.monitor == rules.name, runs.c.started_at < now() - STAGING_KEPT
    )
    db.execute(staging.delete().where(staging.c.run.in_(abandoned)))
    lost = runs.update().where(runs.c.monitor == rules.name, _is_lost())
    db.execute(lost.values(status="failed", error=LOST, finished_at=_last_seen()))
    inserted = runs.insert().values(
        monitor=rules.name,
        kind=kind,
        as_of=as_of,
        definition=definition,
        package_version=monitoring.__version__,
        status="running",
        started_at=now(),
        heartbeat_at=now(),
    )
    number = db.execute(inserted.returning(runs.c.id)).scalar_one()
    return Run(number, rules.name, kind, as_of, definition)


def beat(db: sa.Connection, run: Run) -> None:
    db.execute(runs.update().where(runs.c.id == run.id).values(heartbeat_at=now()))


def rest(db: sa.Connection, run: Run) -> None:
    """No process works on the run now, so no heartbeat is due."""
    db.execute(runs.update().where(runs.c.id == run.id).values(heartbeat_at=None))


def _last_seen() -> sa.ColumnElement[datetime]:
    return sa.func.coalesce(runs.c.heartbeat_at, runs.c.started_at)


def _is_lost() -> sa.ColumnElement[bool]:
    silent = runs.c.heartbeat_at < now() - LOST_AFTER
    forgotten = _last_seen() < now() - LOST_BETWEEN_TASKS_AFTER
    return sa.and_(runs.c.status == "running", silent | forgotten)


def finish(db: sa.Connection, run: Run, error: str | None = None) -> None:
    status = "failed" if error else "succeeded"
    update = runs.update().where(runs.c.id == run.id)
    db.execute(update.values(status=status, error=error, finished_at=now()))


def load(db: sa.Connection, number: int) -> Run:
    columns = runs.c["id", "monitor", "kind", "as_of", "definition"]
    return Run(*db.execute(sa.select(*columns).where(runs.c.id == number)).one())


def latest(
    db: sa.Connection, monitor: str, ended_since: datetime | None = None
) -> sa.RowMapping | None:
    """The last run to have ended. One that was lost is `running` until the next one starts."""
    ended = sa.select(runs).where(runs.c.monitor == monitor)
    ended = ended.where((runs.c.status != "running") | _is_lost())
    if ended_since:
        ended = ended.where(runs.c.finished_at >= ended_since)
    return db.execute(ended.order_by(runs.c.id.desc()).limit(1)).mappings().first()


def rules(db: sa.Connection, definition: str) -> Rules:
    stated = db.scalar(sa.select(definitions.c.rules).where(definitions.c.id == definition))
    return Rules.model_validate(stated)


def rules_in_force(db: sa.Connection, today: Rules, definition: str) -> Rules:
    """Those that gave a period's results, with the alert settings of today."""
    return rules(db, definition).model_copy(update={"alerts": today.alerts})


def stage(db: sa.Connection, run: Run, part: str, payload: str) -> None:
    replace(db, staging, [{"payload": payload}], run=run.id, part=part)


def staged(db: sa.Connection, run: Run, part: str) -> str | None:
    where = matching(staging, run=run.id, part=part)
    payload: str | None = db.scalar(sa.select(staging.c.payload).where(where))
    return payload


def all_staged(db: sa.Connection, run: Run) -> dict[str, str]:
    found = db.execute(sa.select(*staging.c["part", "payload"]).where(staging.c.run == run.id))
    return dict(found.all())


def unstage(db: sa.Connection, run: Run) -> None:
    replace(db, staging, [], run=run.id)


def error(db: sa.Connection, run: Run) -> str | None:
    cause: str | None = db.scalar(sa.select(runs.c.error).where(runs.c.id == run.id))
    return cause


def status(db: sa.Connection, run: Run) -> str:
    return str(db.scalar(sa.select(runs.c.status).where(runs.c.id == run.id)))


def particulars(db: sa.Connection, number: int) -> sa.Row[Any] | None:
    """A run's row, unless it has been removed."""
    return db.execute(sa.select(runs).where(runs.c.id == number)).first()
