"""Marks daily leagues, and counts the meetings of the same players."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "meetings",
        sa.Column("league_key", sa.Text(), nullable=False),
        sa.Column("meeting", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("league_key", "meeting"),
    )
    op.create_index("meetings_by_age", "meetings", ["changed_at"])
    op.add_column(
        "leagues", sa.Column("daily", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
