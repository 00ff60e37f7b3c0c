"""Alert state in the store: open alerts, what ops were told, silences and the log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.alerts.decisions import State, Told
from monitoring.alerts.findings import Alert, Key, Place
from monitoring.model.counts import Track
from monitoring.model.plain import plain
from monitoring.store.database import matching, now, replace
from monitoring.store.tables import alert_clocks, alert_log, alerts, silences


@dataclass(frozen=True)
class Clock:
    """The last period that alerts have seen, and the state before it, for judging it again."""

    period: date
    baseline: int
    before: State


_COLUMNS = [field.name for field in fields(Alert) if field.name in alerts.c]


def _row(alert: Alert) -> dict[str, Any]:
    places = [[*place, size, alert.unseen.get(place, 0)] for place, size in alert.sizes.items()]
    return {name: getattr(alert, name) for name in _COLUMNS} | {"places": places}


def _stated(alert: Alert) -> dict[str, Any]:
    return {name: plain(value) for name, value in _row(alert).items()}


def _alert(stated: Mapping[Any, Any]) -> Alert:
    values = {name: stated[name] for name in _COLUMNS}
    values |= {name: date.fromisoformat(str(stated[name])) for name in ("since", "period")}
    values["segments"] = tuple(stated["segments"])
    places = [(Place(segment, grade), *rest) for segment, grade, *rest in stated["places"]]
    values["sizes"] = {place: size for place, size, _ in places}
    values["unseen"] = {place: unseen for place, _, unseen in places if unseen}
    return Alert(**values)


def load(db: sa.Connection, monitor: str) -> tuple[dict[Key, Alert], dict[Key, Told]]:
    """The open alerts, and those of them that ops have heard of."""
    found = sa.select(alerts).where(alerts.c.monitor == monitor).order_by("metric", "feature")
    rows = db.execute(found).mappings().all()
    told = [Told(_alert(row.told), row.told_on, row.acknowledged_by) for row in rows if row.told]
    return {a.key: a for a in map(_alert, rows)}, {heard.alert.key: heard for heard in told}


def save(db: sa.Connection, monitor: str, state: State, told: Mapping[Key, Told]) -> None:
    rows = [
        _row(alert)
        | {
            "told": (heard := told.get(key)) and _stated(heard.alert),
            "told_on": heard and heard.on,
            "acknowledged_by": heard and heard.acknowledged_by,
        }
        for key, alert in state.items()
    ]
    replace(db, alerts, rows, monitor=monitor)


def clock(db: sa.Connection, monitor: str, track: Track) -> Clock | None:
    where = matching(alert_clocks, monitor=monitor, track=track)
    if (row := db.execute(sa.select(alert_clocks).where(where)).first()) is None:
        return None
    return Clock(row.period, row.baseline, {a.key: a for a in map(_alert, row.alerts_before)})


def save_clock(db: sa.Connection, monitor: str, track: Track, at: Clock) -> None:
    before = [_stated(alert) for alert in at.before.values()]
    row = {"period": at.period, "baseline": at.baseline, "alerts_before": before}
    replace(db, alert_clocks, [row], monitor=monitor, track=track)


def log(
    db: sa.Connection, monitor: str, event: str, about: Iterable[Alert], **who_and_why: Any
) -> None:
    for alert in about:
        facts = {name: getattr(alert, name) for name in ("metric", "feature", "severity", "period")}
        entry = {"monitor": monitor, "logged_at": now(), "event": event, "alert": alert.id}
        db.execute(alert_log.insert().values(entry | facts | who_and_why))


def logged(db: sa.Connection, monitor: str) -> Sequence[sa.RowMapping]:
    entries = sa.select(alert_log).where(alert_log.c.monitor == monitor).order_by(alert_log.c.id)
    return db.execute(entries).mappings().all()


def silence(
    db: sa.Connection, monitor: str, feature: str | None, until: date, who: str, why: str
) -> None:
    """Silence a feature, or the whole monitor, in place of any earlier silence of it."""
    facts = {"monitor": monitor, "feature": feature}
    replace(db, silences, [{"until": until, "who": who, "why": why}], **facts)
    entry = {"logged_at": now(), "event": f"silenced until {until}", "who": who, "why": why}
    db.execute(alert_log.insert().values(facts | entry))


def silenced(db: sa.Connection, monitor: str, today: date) -> dict[str | None, date]:
    """Until when each feature is silenced. None stands for the whole monitor."""
    active = sa.select(*silences.c["feature", "until"]).where(
        silences.c.monitor == monitor, silences.c.until >= today
    )
    return dict(db.execute(active).all())
