"""An acknowledgement gets a last day. Those made before have none, and so last as they did."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("monitoring_alerts", sa.Column("acknowledged_until", sa.Date))
