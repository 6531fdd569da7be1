"""Keeps with each delivery the trace of its cause."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # Release 0.1.0 would send an app anything that was kept in `data`.
    op.add_column("deliveries", sa.Column("traceparent", sa.Text()))
