"""Marks the standings that have entries for every metric."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "standings", sa.Column("listed", sa.Integer(), server_default="0", nullable=False)
    )
    op.create_index(
        "standings_unlisted",
        "standings",
        ["league_key"],
        sqlite_where=sa.text("listed <> played"),
        postgresql_where=sa.text("listed <> played"),
    )
