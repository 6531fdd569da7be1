"""Lets a ticket name a partner, and those whom it must not meet."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tickets", sa.Column("partner_id", sa.Text()))
    op.add_column("waiting", sa.Column("partner_id", sa.Text()))
    op.add_column("waiting", sa.Column("avoids", sa.Text()))
