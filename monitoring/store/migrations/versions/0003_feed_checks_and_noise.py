"""Baselines get their known values, evaluations the feed's faults, and results a noise level."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

JSON = sa.JSON(none_as_null=True)
RESULTS = """VIEW monitoring_results AS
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


def upgrade() -> None:
    op.add_column("monitoring_baselines", sa.Column("known", JSON))
    op.add_column("monitoring_evaluations", sa.Column("faults", JSON))
    op.add_column("monitoring_evaluations", sa.Column("left_out", JSON))
    op.add_column("monitoring_evaluations", sa.Column("undated", sa.BigInteger))
    op.add_column("monitoring_metrics", sa.Column("noise_level", sa.Double))
    op.execute("UPDATE monitoring_evaluations SET faults = '[]', left_out = '[]'")
    op.execute("DELETE FROM monitoring_staging")  # a DAG run under way extracts again
    # Postgres would not drop a view that users have built on, and SQLite cannot replace one.
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP VIEW monitoring_results")
        op.execute(f"CREATE {RESULTS}")
    else:
        op.execute(f"CREATE OR REPLACE {RESULTS}")
