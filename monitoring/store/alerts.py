"""Alert state in the store: open alerts, what ops were told, silences and the log."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date
from functools import partial
from typing import Any

import sqlalchemy as sa

from monitoring.alerts.announcements import AnnouncedAlert
from monitoring.alerts.loop import Clock, Memory
from monitoring.model.alerts import Alert, Place
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.plain import plain
from monitoring.model.segments import Segment
from monitoring.store.database import now, replace
from monitoring.store.segments import segment_reader
from monitoring.store.tables import alert_clocks, alert_log, alerts, silences

_COLUMNS = [field.name for field in fields(Alert) if field.name in alerts.c]


@dataclass(frozen=True)
class OpenAlert:
    alert: Alert
    acknowledged_by: str | None
    acknowledged_until: date | None
    silenced_until: date | None


def _row(alert: Alert) -> dict[str, Any]:
    places = [
        [str(place.segment), place.part, size, alert.unseen.get(place, 0)]
        for place, size in alert.sizes.items()
    ]
    row = {name: getattr(alert, name) for name in _COLUMNS}
    return row | {"segments": [*map(str, alert.segments)], "places": places}


def _as_json(alert: Alert) -> dict[str, Any]:
    return {name: plain(value) for name, value in _row(alert).items()}


def _alert(stated: Mapping[Any, Any], segment: Callable[[str], Segment]) -> Alert:
    values = {name: stated[name] for name in _COLUMNS}
    values |= {name: date.fromisoformat(str(stated[name])) for name in ("since", "period")}
    values["segments"] = tuple(map(segment, stated["segments"]))
    places = [(Place(segment(text), part), *rest) for text, part, *rest in stated["places"]]
    values["sizes"] = {place: size for place, size, _ in places}
    values["unseen"] = {place: unseen for place, _, unseen in places if unseen}
    return Alert(**values)


def load(db: sa.Connection, monitor: str) -> Memory:
    memory, read = Memory(), partial(_alert, segment=segment_reader(db, monitor))
    found = sa.select(alerts).where(alerts.c.monitor == monitor).order_by("metric", "feature")
    for row in db.execute(found).mappings().all():
        alert = read(row)
        memory.open[alert.key] = alert
        if row.told:
            memory.announced[alert.key] = AnnouncedAlert(
                read(row.told), row.told_on, row.acknowledged_by, row.acknowledged_until
            )
    for clock in db.execute(sa.select(alert_clocks).where(alert_clocks.c.monitor == monitor)).all():
        before = {alert.key: alert for alert in map(read, clock.alerts_before)}
        memory.clocks[Track(clock.track)] = Clock(clock.period, clock.baseline, before)
    return memory


def save(db: sa.Connection, monitor: str, memory: Memory) -> None:
    rows = [
        _row(alert)
        | {
            "told": (heard := memory.announced.get(key)) and _as_json(heard.alert),
            "told_on": heard and heard.on,
            "acknowledged_by": heard and heard.acknowledged_by,
            "acknowledged_until": heard and heard.acknowledged_until,
        }
        for key, alert in memory.open.items()
    ]
    replace(db, alerts, rows, monitor=monitor)
    clocks = [
        {"track": track, "period": clock.period, "baseline": clock.baseline}
        | {"alerts_before": [*map(_as_json, clock.before.values())]}
        for track, clock in memory.clocks.items()
    ]
    replace(db, alert_clocks, clocks, monitor=monitor)


def open_alerts(db: sa.Connection, monitor: str, today: date) -> list[OpenAlert]:
    """Red before amber, the whole portfolio before segments, and the latest first."""
    memory, until = load(db, monitor), silenced(db, monitor, today)
    acknowledged = {
        key: (heard.acknowledged_by, heard.acknowledged_until)
        for key, heard in memory.announced.items()
        if heard.is_acknowledged(today)
    }
    worst_first = sorted(
        memory.open.values(), key=lambda a: (RANK[a.severity], a.whole, a.period), reverse=True
    )
    return [
        OpenAlert(
            alert,
            *acknowledged.get(alert.key, (None, None)),
            until.get(alert.feature) or until.get(None),
        )
        for alert in worst_first
    ]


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
    found = sa.select(*silences.c["feature", "until"]).where(silences.c.monitor == monitor)
    # A feature may have been silenced under its old name and its new one. The later silence stands.
    latest: dict[str | None, date] = dict(db.execute(found.order_by(silences.c.id)).all())
    return {feature: until for feature, until in latest.items() if until >= today}
