"""Alerts gain ids and sizes, results their method, and runs and mail the marks that bound waits."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    _add("runs", heartbeat_at=moment)
    _add("baselines", reader=sa.JSON)
    _add("evaluations", checked_on=sa.Date, method=sa.Integer)
    _add("alerts", id=sa.Text, places=sa.JSON)
    _add("alert_log", alert=sa.Text)
    _add("outbox", refused=sa.JSON, claimed_until=moment)
    op.execute("UPDATE monitoring_evaluations SET method = 1")


def _add(table: str, **columns: Any) -> None:
    for name, kind in columns.items():
        op.add_column(f"monitoring_{table}", sa.Column(name, kind))
