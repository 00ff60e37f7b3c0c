"""Alerts gain ids and sizes, results their method, and runs and mail the marks that bound waits."""

import hashlib
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The size of an alert that nothing stored measures. It cannot be outgrown.
LARGEST = 1e9


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    _add("runs", heartbeat_at=moment)
    _add("baselines", reader=sa.JSON)
    _add("evaluations", checked_on=sa.Date, method=sa.Integer)
    _add("alerts", id=sa.Text, places=sa.JSON)
    _add("alert_log", alert=sa.Text)
    _add("outbox", refused=sa.JSON, claimed_until=moment)
    op.execute("UPDATE monitoring_evaluations SET method = 1")
    _complete_alerts(op.get_bind())


def _add(table: str, **columns: Any) -> None:
    for name, kind in columns.items():
        op.add_column(f"monitoring_{table}", sa.Column(name, kind))


def _complete_alerts(db: sa.Connection) -> None:
    """Size each alert by the largest results that ops know of, so that only worse is told."""
    alerts, clocks, log, metrics = (
        sa.Table(f"monitoring_{name}", sa.MetaData(), autoload_with=db)
        for name in ("alerts", "alert_clocks", "alert_log", "metrics")
    )
    ids: dict[tuple[str, ...], str] = {}

    def completed(
        monitor: str, alert: Mapping[Any, Any], acknowledged: bool = False
    ) -> dict[str, Any]:
        key = monitor, alert["metric"], alert["feature"]
        opening = " ".join([*key, str(alert["since"])])
        first, last = (date.fromisoformat(str(alert[name])) for name in ("since", "period"))
        if acknowledged:
            seen = sa.select(log.c.period).where(_is(log, key), log.c.event == "acknowledged")
            last = max([last, *db.scalars(seen)])
        results = sa.select(metrics).where(
            _is(metrics, key),
            metrics.c.period.between(first, last),
            metrics.c.band.in_(["amber", "red"]),
        )
        known = (pair for result in db.execute(results) for pair in _sizes(result))
        sizes = {(segment, ""): LARGEST for segment in alert["segments"]}
        sizes.update(sorted(known, key=lambda pair: pair[1]))
        return {
            "id": ids.setdefault(key, hashlib.sha256(opening.encode()).hexdigest()[:8]),
            "places": [[*at, min(size, LARGEST), alert["clean"]] for at, size in sizes.items()],
        }

    for row in db.execute(sa.select(alerts)).mappings().all():
        values = completed(row["monitor"], row)
        if row["told"]:
            values["told"] = row["told"] | completed(
                row["monitor"], row["told"], bool(row["acknowledged_by"])
            )
        db.execute(_update(alerts, row).values(values))
    for row in db.execute(sa.select(clocks)).mappings().all():
        before = [alert | completed(row["monitor"], alert) for alert in row["alerts_before"]]
        db.execute(_update(clocks, row).values(alerts_before=before))


def _is(table: sa.Table, key: tuple[str, ...]) -> sa.ColumnElement[bool]:
    return sa.tuple_(*table.c["monitor", "metric", "feature"]) == key


def _update(table: sa.Table, row: sa.RowMapping) -> sa.Update:
    return table.update().where(*(column == row[column.name] for column in table.primary_key))


def _sizes(result: sa.Row[Any]) -> Iterator[tuple[tuple[str, str], float]]:
    size, detail = result.value, result.detail
    if result.metric == "gini":
        size = result.reference_value - result.value
    elif result.metric == "iv":
        size = abs(1 - detail["unbiased"] / max(detail["reference_unbiased"], 0.02))
    elif result.metric == "calibration":
        size = max(result.value - 1, 0.2)
        worst = detail["worst"]  # the only grade that was named
        if worst != detail["overall"]:
            excess = worst["defaults"] / max(worst["expected"], 1e-12) - 1
            yield (result.segment, worst["grade"]), excess
    yield (result.segment, ""), size
