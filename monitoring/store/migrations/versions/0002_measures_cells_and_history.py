"""Measures get layers of their own, results a cell, alerts ids and sizes, and the past is kept."""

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
MOMENT, JSON = sa.DateTime(timezone=True), sa.JSON(none_as_null=True)
# Format 0001 kept these among the features' bins.
MOVED = {"score_bins": ["(score)"], "pd_by_grade": ["(graded)", "(expected)"]}
METRICS = {
    "drift": "psi js_distance null_share score_effect score_shift",
    "outcomes": "iv woe_flips auc gini ks calibration event_rate unknown_share",
}
RESULTS = """
CREATE VIEW monitoring_results AS
SELECT monitor, feature, metric, period, NULLIF(segment, '') AS segment,
    status, value, band, p_value, significant,
    "rows", reference_rows, baseline, window_start,
    reference_value, low, high, bins, smoothing, since, detail, cell
FROM monitoring_metrics""" + "".join(
    f"""
UNION ALL
SELECT monitor, feature, '{name}', period, NULLIF(segment, ''),
    CASE WHEN {name} IS NULL THEN status ELSE 'ok' END, {name}, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi'"""
    for name in ("js_distance", "null_share")
)


def upgrade() -> None:
    _add("runs", heartbeat_at=MOMENT)
    _add("baselines", reader=JSON)
    _add("evaluations", checked_on=sa.Date, definition=sa.Text, versions=JSON)
    _add("evaluations", stored_at=MOMENT, judged_at=MOMENT)
    _add("revisions", previous=JSON)
    _add("alerts", id=sa.Text, places=JSON)
    _add("alert_log", alert=sa.Text)
    _add("outbox", refused=JSON, claimed_until=MOMENT)
    _add_cells()
    _add_replaced_counts()
    db = op.get_bind()
    op.execute("DELETE FROM monitoring_staging")  # a DAG run under way extracts again
    _complete_evaluations(db)
    _complete_alerts(db)
    _split_measures(db)


def _table(db: sa.Connection, name: str) -> sa.Table:
    table = sa.Table(f"monitoring_{name}", sa.MetaData(), autoload_with=db)
    for column in table.c:
        column.type = JSON if isinstance(column.type, sa.JSON) else column.type
    return table


def _add_cells() -> None:
    """Users' own views may read the table or the results, and must outlast the change."""
    if sqlite := op.get_bind().dialect.name == "sqlite":
        op.execute("DROP VIEW monitoring_results")
        # The table is copied, dropped and renamed. Without this, a view on it stops the renaming.
        op.execute("PRAGMA legacy_alter_table = ON")
    key = ["monitor", "period", "track", "segment", "feature", "metric", "cell_key"]
    named = {"pk": "%(table_name)s_pkey"}  # as Postgres names it
    with op.batch_alter_table("monitoring_metrics", naming_convention=named) as table:
        table.add_column(sa.Column("cell", JSON))
        table.add_column(sa.Column("cell_key", sa.Text, nullable=False, server_default=""))
        table.drop_constraint("monitoring_metrics_pkey", type_="primary")
        table.create_primary_key("monitoring_metrics_pkey", key)
    if sqlite:
        op.execute("PRAGMA legacy_alter_table = OFF")
        op.execute(RESULTS)
    else:
        op.execute(RESULTS.replace("CREATE VIEW", "CREATE OR REPLACE VIEW"))


def _add_replaced_counts() -> None:
    key = {"monitor": sa.Text, "baseline": sa.Integer, "layer": sa.Text, "period": sa.Date}
    op.create_table(
        "monitoring_replaced_counts",
        *(sa.Column(name, kind, primary_key=True) for name, kind in key.items()),
        sa.Column("segment", sa.Text, primary_key=True),
        sa.Column("replaced_at", MOMENT, primary_key=True),
        sa.Column("rows", sa.BigInteger, nullable=False),
        sa.Column("bins", JSON, nullable=False),
        sa.Column("notes", JSON),
    )


def _complete_evaluations(db: sa.Connection) -> None:
    """Each takes what it needs from its run. Its metrics are all at version 0."""
    evaluations, runs, revisions = (_table(db, n) for n in ("evaluations", "runs", "revisions"))

    def of_run(column: str, run: Any = evaluations.c.run) -> Any:
        return sa.select(runs.c[column]).where(runs.c.id == run).scalar_subquery()

    same = (revisions.c[name] == evaluations.c[name] for name in ("monitor", "track", "period"))
    earliest = sa.select(sa.func.min(revisions.c.previous_run)).where(*same).correlate(evaluations)
    first = of_run("started_at", sa.func.coalesce(earliest.scalar_subquery(), evaluations.c.run))
    for track, names in METRICS.items():
        update = evaluations.update().where(evaluations.c.track == track)
        values = {"definition": of_run("definition"), "checked_on": of_run("as_of")}
        values |= {"stored_at": first, "versions": dict.fromkeys(names.split(), 0)}
        db.execute(update.values(values))
    judged = evaluations.update().where(evaluations.c.status != "pending")
    db.execute(judged.values(judged_at=evaluations.c.stored_at))


def _split_measures(db: sa.Connection) -> None:
    """Move the score's counts out of the features' rows, a baseline and a period at a time."""
    baselines, counts, reference = (
        _table(db, n) for n in ("baselines", "counts", "reference_counts")
    )
    for baseline in db.execute(sa.select(baselines)).mappings().all():
        if "(score)" not in (bins := baseline["bins"]):
            continue
        kept = {name: one for name, one in bins.items() if name not in MOVED["pd_by_grade"]}
        db.execute(_update(baselines, baseline).values(bins=kept))
        moved = {measure: names for measure, names in MOVED.items() if names[0] in bins}
        for table in (reference, counts):
            own = sa.and_(
                table.c.monitor == baseline["monitor"],
                table.c.baseline == baseline["version"],
                table.c.layer.in_(["events", "non_events", "unknown"]),
            )
            parts = [own]
            if table is counts:
                periods = db.scalars(sa.select(counts.c.period).where(own).distinct()).all()
                parts = [own & (counts.c.period == period) for period in periods]
            for part in parts:
                rows = db.execute(sa.select(table).where(part)).mappings().all()
                score = baseline["meaning"]["score"]["column"]
                db.execute(table.delete().where(part))
                if new := [row for old in rows for row in _split(dict(old), score, moved)]:
                    db.execute(table.insert(), new)


def _split(
    row: dict[str, Any], score: str, moved: dict[str, list[str]]
) -> Iterator[dict[str, Any]]:
    errors = (row["notes"] or {}).get("errors", {})
    for measure, names in moved.items():
        cells = [count for name in names for count in row["bins"].pop(name, ())]
        error, *_ = [errors.pop(name, None) for name in names]
        yield row | {
            "layer": f"{measure}: {row['layer']}",
            "bins": {score: cells} if cells else {},
            "notes": {"errors": {score: error}} if error else None,
        }
    yield row


def _add(table: str, **columns: Any) -> None:
    for name, kind in columns.items():
        op.add_column(f"monitoring_{table}", sa.Column(name, kind))


def _complete_alerts(db: sa.Connection) -> None:
    """Size each alert by the largest results that ops know of, so that only worse is told."""
    alerts, clocks, log, metrics = (
        _table(db, name) for name in ("alerts", "alert_clocks", "alert_log", "metrics")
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
        own = _is(log, (row["monitor"], row["metric"], row["feature"]))
        db.execute(log.update().where(own, log.c.period >= row["since"]).values(alert=values["id"]))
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
