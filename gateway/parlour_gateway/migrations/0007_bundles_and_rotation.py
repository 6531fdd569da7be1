"""Adds compacted versions, and the secrets that have been rotated out."""

import sqlalchemy as sa
from alembic import context, op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    # Moves wait while the index is built. Stopping the pulse too gives that time back to clocks.
    op.execute("UPDATE pulse SET id = id")
    op.add_column("apps", sa.Column("old_secrets", sa.Text()))
    op.add_column("apps", sa.Column("first_public_key", sa.Text()))
    op.add_column(
        "matches", sa.Column("first_step", sa.Integer(), server_default="1", nullable=False)
    )
    due = sa.text("due_at IS NULL AND first_step < version")
    op.create_index(
        "matches_to_compact",
        "matches",
        ["created_at", "id"],
        sqlite_where=due,
        postgresql_where=due,
    )
    op.add_column("webhooks", sa.Column("old_secrets", sa.Text()))
    op.create_table(
        "bundles",
        sa.Column("match_id", sa.Text(), primary_key=True),
        sa.Column("last_version", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
    )
    compaction = op.create_table(
        "compaction",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("by_default", sa.Boolean(), nullable=False),
    )
    # Release 0.1.0 cannot read bundles, and may still be running on tables that it made.
    op.bulk_insert(compaction, [{"id": 1, "by_default": context.config.attributes["is_new"]}])
