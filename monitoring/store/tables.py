"""The current schema. Change it together with a migration; a test holds the two equal."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Date, Double, Integer, Text

SCHEMA_VERSION = "0004"
VERSION_TABLE = "monitoring_schema_version"

metadata = sa.MetaData()
Json = sa.JSON(none_as_null=True)


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC, which SQLite would otherwise hand back without its zone."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


def _table(name: str, key: dict[str, Any], required: dict[str, Any], **optional: Any) -> sa.Table:
    return sa.Table(
        f"monitoring_{name}",
        metadata,
        *(sa.Column(column, kind, primary_key=True) for column, kind in key.items()),
        *(sa.Column(column, kind, nullable=False) for column, kind in required.items()),
        *(sa.Column(column, kind) for column, kind in optional.items()),
    )


definitions = _table("definitions", {"id": Text}, {"rules": Json})
runs = _table(
    "runs",
    {"id": Integer},
    {
        "monitor": Text,
        "kind": Text,
        "as_of": Date,
        "definition": Text,
        "package_version": Text,
        "status": Text,
        "started_at": Moment,
    },
    finished_at=Moment,
    error=Text,
    heartbeat_at=Moment,
)
staging = _table("staging", {"run": Integer, "part": Text}, {"payload": Text})
baselines = _table(
    "baselines",
    {"monitor": Text, "version": Integer},
    {"meaning": Json, "bins": Json, "created_at": Moment, "created_by": Text, "reason": Text},
    matures_on=Date,
    reader=Json,
    known=Json,
)
reference_counts = _table(
    "reference_counts",
    {"monitor": Text, "baseline": Integer, "layer": Text, "segment": Text},
    {"rows": BigInteger, "bins": Json},
    notes=Json,
)
counts = _table(
    "counts",
    {"monitor": Text, "baseline": Integer, "layer": Text, "period": Date, "segment": Text},
    {"rows": BigInteger, "bins": Json},
    notes=Json,
)
replaced_counts = _table(
    "replaced_counts",
    {"monitor": Text, "baseline": Integer, "layer": Text, "period": Date, "segment": Text}
    | {"replaced_at": Moment},
    {"rows": BigInteger, "bins": Json},
    notes=Json,
)
volumes = _table(
    "volumes",
    {"monitor": Text, "baseline": Integer, "period": Date},
    {"rows": BigInteger, "closing_rows": BigInteger},
    updated=Text,
)
evaluations = _table(
    "evaluations",
    {"monitor": Text, "track": Text, "period": Date},
    {
        "baseline": Integer,
        "run": Integer,
        "status": Text,
        "rows": BigInteger,
        "failed": Boolean,
        "inputs": Json,
    },
    expected_rows=Double,
    alarm=Text,
    checked_on=Date,
    definition=Text,
    versions=Json,
    stored_at=Moment,
    judged_at=Moment,
    faults=Json,
    left_out=Json,
    undated=BigInteger,
)
metrics = _table(
    "metrics",
    {
        "monitor": Text,
        "period": Date,
        "track": Text,
        "segment": Text,
        "feature": Text,
        "metric": Text,
    },
    {"baseline": Integer, "status": Text, "window_start": Date},
    rows=BigInteger,
    reference_rows=BigInteger,
    value=Double,
    band=Text,
    p_value=Double,
    significant=Boolean,
    reference_value=Double,
    low=Double,
    high=Double,
    bins=Integer,
    smoothing=Text,
    js_distance=Double,
    null_share=Double,
    since=Date,
    detail=Json,
    cell=Json,
)
metrics.append_column(sa.Column("cell_key", Text, primary_key=True, server_default=""))
metrics.append_column(sa.Column("noise_level", Double))
metrics.primary_key.name = "monitoring_metrics_pkey"
revisions = _table(
    "revisions",
    {"monitor": Text, "track": Text, "period": Date, "run": Integer},
    {
        "revised_at": Moment,
        "previous_run": Integer,
        "rows_before": BigInteger,
        "rows_after": BigInteger,
        "changes": Json,
    },
    previous=Json,
)
alerts = _table(
    "alerts",
    {"monitor": Text, "metric": Text, "feature": Text},
    {
        "kind": Text,
        "severity": Text,
        "whole": Boolean,
        "since": Date,
        "period": Date,
        "segments": Json,
        "clean": Integer,
    },
    told=Json,
    told_on=Date,
    acknowledged_by=Text,
    id=Text,
    places=Json,
    acknowledged_until=Date,
)
alert_clocks = _table(
    "alert_clocks",
    {"monitor": Text, "track": Text},
    {"period": Date, "baseline": Integer, "alerts_before": Json},
)
alert_log = _table(
    "alert_log",
    {"id": Integer},
    {"monitor": Text, "logged_at": Moment, "event": Text},
    metric=Text,
    feature=Text,
    severity=Text,
    period=Date,
    who=Text,
    why=Text,
    alert=Text,
)
silences = _table(
    "silences",
    {"id": Integer},
    {"monitor": Text, "until": Date, "who": Text, "why": Text},
    feature=Text,
)
outbox = _table(
    "outbox",
    {"id": Integer},
    {
        "monitor": Text,
        "route": Text,
        "message_id": Text,
        "created_at": Moment,
        "subject": Text,
        "text": Text,
        "html": Text,
        "delivered": Json,
        "attempts": Integer,
    },
    sent_at=Moment,
    error=Text,
    refused=Json,
    claimed_until=Moment,
)
sa.Index("monitoring_runs_by_monitor", runs.c.monitor, runs.c.id)
sa.Index("monitoring_alert_log_by_monitor", alert_log.c.monitor, alert_log.c.id)
sa.Index("monitoring_outbox_unsent", outbox.c.monitor, outbox.c.sent_at)

# As Alembic makes it. It is no part of the format that it names.
version = sa.Table(
    VERSION_TABLE,
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name=f"{VERSION_TABLE}_pkc"),
)

CREATE_RESULTS = """CREATE VIEW monitoring_results AS
SELECT monitor, feature, metric, period, NULLIF(segment, '') AS segment,
    status, value, band, p_value, significant,
    "rows", reference_rows, baseline, window_start,
    reference_value, low, high, bins, smoothing, since, detail, cell, noise_level
FROM monitoring_metrics""" + "".join(
    f"""
UNION ALL
SELECT monitor, feature, '{name}', period, NULLIF(segment, ''),
    CASE WHEN {name} IS NULL THEN status ELSE 'ok' END, {name}, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi'"""
    for name in ("js_distance", "null_share")
)
results = sa.table(
    "monitoring_results",
    *(
        sa.column(name, metrics.c[name].type)
        for name in (
            *("monitor", "feature", "metric", "period", "segment", "status", "value", "band"),
            *("p_value", "significant", "rows", "reference_rows", "baseline", "window_start"),
            *("reference_value", "low", "high", "bins", "smoothing", "since", "detail", "cell"),
            "noise_level",
        )
    ),
)
